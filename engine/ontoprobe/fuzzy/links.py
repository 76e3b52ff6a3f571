"""Whether a model has a link, family by family."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.fuzzy.settings import Settings
from ontoprobe.fuzzy.trials import N_OPEN, Trial
from ontoprobe.probes import LINK_FAMILIES
from ontoprobe.stats import Verdict, bar_for, crossed_share, verdict_for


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
    swapped: float | None = None  # the score of the trials with swapped values alone
    direction: float | None = None  # quality: how often the right pole gains on the wrong one; chance is 0.5
    top5: float | None = None  # a right answer among the open top five, where one is a single token
    unwinnable: int = 0  # probes left out of top5, since no right answer is a single token
    unscored: int = 0  # probes with a candidate that the model cannot spell


def judge_links(
    links: Sequence[str], trials: Sequence[Trial], one_token: Collection[str], settings: Settings
) -> list[LinkResult]:
    grouped: dict[tuple[str, str], list[Trial]] = defaultdict(list)
    for trial in trials:
        grouped[trial.probes[0].link, trial.probes[0].family].append(trial)
    # Bonferroni: the intervals of a family's links all hold together with probability 1 - alpha.
    n_tested = {family: sum(key[1] == family for key in grouped) for family in LINK_FAMILIES}
    return [
        _judge(link, family, grouped.get((link, family), []), one_token, n_tested[family], settings)
        for link in links
        for family in LINK_FAMILIES
    ]


def _judge(
    link: str, family: str, every: list[Trial], one_token: Collection[str], n_tested: int, settings: Settings
) -> LinkResult:
    trials = [trial for trial in every if trial.asked]
    unscored = sum(probe.variant != "prior" for trial in every if not trial.asked for probe in trial.probes)
    if not trials:
        return LinkResult(link=link, family=family, unscored=unscored)
    entities = [trial.probes[0].entities for trial in trials]
    templates = [trial.probes[0].template for trial in trials]
    estimate = crossed_share(
        [trial.outcome for trial in trials], templates, entities, settings.alpha / n_tested
    )
    asked = [one for trial in trials for one in trial.asked]
    chance = float(np.mean([one.chance for one in asked]))
    bar = bar_for(chance, settings.bar)
    n_entities = len({item for items in entities for item in items})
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
        verdict=verdict_for(estimate, bar) if n_entities >= settings.min_entities else "undecided",
        bar=bar,
        trials=len(trials),
        entities=n_entities,
        raw=_mean([one.raw for one in asked]),
        swapped=_mean([one.right for one in asked if one.probe.variant == "swapped"]),
        direction=_mean([trial.direction for trial in trials if family == "quality"]),
        top5=_mean([any(map(one.is_right, one.answer.top_words[:N_OPEN])) for one in winnable]),
        unwinnable=len(listable) - len(winnable),
        unscored=unscored,
    )


def _mean(values: Sequence[float]) -> float | None:
    return float(np.mean(values)) if values else None
