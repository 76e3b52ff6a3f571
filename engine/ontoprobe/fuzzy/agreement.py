"""How often two tiers come in the frame's order."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from ontoprobe.frames import Tier
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.emergent import SlotScores
from ontoprobe.stats import share_above


@dataclass(frozen=True)
class Agreement:
    """Each is None where the slot has no two tiers to compare."""

    model: float | None
    one_token: float | None  # the model, on words of one piece alone
    frequency: float | None  # word frequency in the model's place


def agreement_of(scores: SlotScores, prior_weight: float) -> Agreement:
    fits = scores.fits(prior_weight)
    frequencies = np.array([candidate.zipf for candidate in scores.candidates])
    scored = scores.pieces > 0
    return Agreement(
        _ordered_share(scores, fits, scored),
        _ordered_share(scores, fits, scores.pieces == 1),
        _ordered_share(scores, frequencies, scored),
    )


def _ordered_share(scores: SlotScores, values: Floats, included: NDArray[np.bool_]) -> float | None:
    """Every pair of tiers counts the same, however many words they have."""
    tiers: dict[Tier, list[float]] = defaultdict(list)
    for candidate, value, include in zip(scores.candidates, values, included, strict=True):
        if include and not (candidate.doubtful or candidate.suggested):
            tiers[candidate.tier].append(value)
    shares = [
        share_above(tiers[high], tiers[low]) for high, low in permutations(tiers, 2) if high.outranks(low)
    ]
    return float(np.mean(shares)) if shares else None
