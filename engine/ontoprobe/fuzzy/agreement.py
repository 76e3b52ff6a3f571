"""How often two tiers come in the frame's order."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ontoprobe.frames import Tier
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.emergent import SlotScores
from ontoprobe.stats import mean_share, share_above

_COLUMNS = {"model": "agreement", "one-token": "agreement_one_token", "frequency": "agreement_frequency"}


@dataclass(frozen=True)
class Agreement:
    """The share of a slot's word pairs that come in the frame's order. It is None without two tiers."""

    model: float | None
    one_token: float | None  # Only words of one piece are compared.
    frequency: float | None  # Word frequency stands in for the model.


def agreement_of(scores: SlotScores, prior_weight: float) -> Agreement:
    fits = scores.fits(prior_weight)
    frequencies = np.array([candidate.zipf for candidate in scores.candidates])
    scored = scores.pieces > 0
    return Agreement(
        _ordered_share(scores, fits, scored),
        _ordered_share(scores, fits, scores.pieces == 1),
        _ordered_share(scores, frequencies, scored),
    )


def overall_agreement(slots: Sequence[Mapping[str, Any]]) -> Iterator[dict[str, object]]:
    """Averages rows of the table `slots`. Each event counts once, however many slots it has."""
    for measure, column in _COLUMNS.items():
        events: dict[str, list[float]] = defaultdict(list)
        for slot in slots:
            if slot[column] is not None:
                events[slot["event"]].append(slot[column])
        if events:
            estimate = mean_share([float(np.mean(shares)) for shares in events.values()])
            interval = {"ci_low": estimate.low, "ci_high": estimate.high}
            yield {"measure": measure, "score": estimate.value, **interval, "events": len(events)}


def _ordered_share(scores: SlotScores, values: Floats, included: NDArray[np.bool_]) -> float | None:
    """Every pair of tiers counts the same, however many words they have."""
    tiers: dict[Tier, list[float]] = defaultdict(list)
    for candidate, value, include in zip(scores.candidates, values, included, strict=True):
        if include and not (candidate.doubtful or candidate.suggested or candidate.repeated):
            tiers[candidate.tier].append(value)
    if len({candidate.tier for candidate in scores.candidates} - {Tier.CONTRAST, Tier.UNSPECIFIED}) > 1:
        # The frame has an order of its own, which such easy pairs would flatter.
        tiers.pop(Tier.CONTRAST, None)
    shares = [
        share_above(tiers[high], tiers[low]) for high, low in permutations(tiers, 2) if high.outranks(low)
    ]
    return float(np.mean(shares)) if shares else None
