"""Whether a model has a link, family by family."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.trials import N_OPEN, Trial, estimate_of
from ontoprobe.stats import Verdict, bar_for, verdict_for


@dataclass(frozen=True, kw_only=True)
class LinkResult:
    """A figure of no probes is None."""

    link: str
    family: str
    probes: int = 0  # those that ask; the ones that measure priors are not counted
    score: float | None = None
    chance: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    verdict: Verdict = "undecided"
    bar: float | None = None
    trials: int = 0
    entities: int = 0
    raw: float | None = None  # with no prior taken out
    direction: float | None = None  # quality: how often the right pole gains on the wrong one; chance is 0.5
    top5: float | None = None  # a right answer among the open top five, where one is a single token
    unwinnable: int = 0  # probes left out of top5, since no right answer is a single token
    unscored: int = 0  # probes with a candidate that the model cannot spell


def by_test(trials: Sequence[Trial]) -> dict[tuple[str, str], list[Trial]]:
    """By link and family."""
    grouped: dict[tuple[str, str], list[Trial]] = defaultdict(list)
    for trial in trials:
        grouped[trial.first.link, trial.first.family].append(trial)
    return grouped


def judge_links(
    tests: Sequence[tuple[str, str]], trials: Sequence[Trial], one_token: Collection[str], settings: Settings
) -> list[LinkResult]:
    grouped = by_test([trial for trial in trials if trial.counts])
    # The intervals of a family's links all hold together.
    n_tested = Counter(family for _, family in grouped)
    return [_judge(*test, grouped.get(test, []), one_token, n_tested[test[1]], settings) for test in tests]


def _judge(
    link: str, family: str, every: list[Trial], one_token: Collection[str], n_tested: int, settings: Settings
) -> LinkResult:
    trials = [trial for trial in every if trial.asked]
    unscored = sum(probe.variant != "prior" for trial in every if not trial.asked for probe in trial.probes)
    if not trials:
        return LinkResult(link=link, family=family, unscored=unscored)
    estimate = estimate_of(trials, n_tests=n_tested, alpha=settings.alpha)
    asked = [one for trial in trials for one in trial.asked]
    # A user's own sentences have no rivals, and so no chance level and no verdict.
    chance = _mean([one.chance for one in asked if family != "table"])
    bar = None if chance is None else bar_for(chance, settings.bar)
    n_entities = len({item for trial in trials for item in trial.first.entities})
    listable = [one for one in asked if not one.probe.open_ended]
    winnable = [one for one in listable if any(word in one_token for word in one.probe.expected)]
    return LinkResult(
        link=link,
        family=family,
        probes=len(asked),
        score=estimate.value,
        chance=chance,
        ci_low=estimate.low,
        ci_high=estimate.high,
        verdict=verdict_for(estimate, bar)
        if bar is not None and n_entities >= settings.min_entities
        else "undecided",
        bar=bar,
        trials=len(trials),
        entities=n_entities,
        raw=_mean([one.raw for one in asked]),
        direction=_mean([trial.direction for trial in trials if family == "quality"]),
        top5=_mean([any(map(one.is_right, one.answer.top_words[:N_OPEN])) for one in winnable]),
        unwinnable=len(listable) - len(winnable),
        unscored=unscored,
    )


def _mean(values: Sequence[float]) -> float | None:
    return float(np.mean(values)) if values else None
