"""What stands beside a link's score: its controls, and the score by stratum."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.fuzzy.trials import Trial, estimate_of
from ontoprobe.probes import stable_id
from ontoprobe.stats import Estimate

_NAMES = {"ask": "true-values", "swapped": "swapped-values"}
_OTHER_WORDS = {
    "attribute": "other-quality",
    "quality": "other-attribute",
    "taxonomy": "no-names",
    "relation": "no-names",
}


@dataclass(frozen=True)
class PartialScore:
    """A score of some trials, with a plain 95% interval."""

    name: str
    estimate: Estimate
    trials: int
    stratum: int | None = None
    median: float | None = None  # of the stratum's popularity or gap


def controls_of(trials: Sequence[Trial]) -> Iterator[PartialScore]:
    """For the trials of one link and family."""
    family = trials[0].first.family
    if family == "grounded":
        by_variant = defaultdict(list)
        for trial in trials:
            by_variant[trial.first.variant].append(trial)
        for variant, part in sorted(by_variant.items()):
            yield PartialScore(_NAMES.get(variant, variant), estimate_of(part), len(part))
    elif family == "comparison":
        yield PartialScore(
            "shuffled-values", estimate_of(trials, [_under_shuffle(trial) for trial in trials]), len(trials)
        )
    elif family in _OTHER_WORDS:
        # How often the right word leads even where the sentence does not call for it; compare it with `raw`.
        yield PartialScore(
            _OTHER_WORDS[family], estimate_of(trials, [trial.unprompted for trial in trials]), len(trials)
        )


def strata_of(trials: Sequence[Trial]) -> Iterator[PartialScore]:
    for by in ("popularity", "gap"):
        strata = defaultdict(list)
        for trial in trials:
            if trial.counts and (stratum := getattr(trial.first, f"{by}_stratum")):
                strata[stratum].append(trial)
        # A link of too few items to split is all in stratum 1, which is not its best known.
        for stratum, part in sorted(strata.items()) if len(strata) > 1 else ():
            median = float(np.median([getattr(trial.first, by) for trial in part]))
            yield PartialScore(by, estimate_of(part), len(part), stratum, median)


def _under_shuffle(trial: Trial) -> float:
    """The outcome if the values were dealt out anew, which needs no new scores."""
    more, less = next(one.probe.entities for one in trial.asked if one.probe.order == "more")
    keeps_order = stable_id(trial.first.link, more) > stable_id(trial.first.link, less)
    return trial.outcome if keeps_order else 1 - trial.outcome
