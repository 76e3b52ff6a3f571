"""The links' part of a run's tables."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

from ontoprobe.fuzzy import (
    PartialScore,
    Settings,
    Trial,
    by_test,
    controls_of,
    find_failures,
    judge_links,
    judge_trials,
    strata_of,
)
from ontoprobe.probes import LinkProbe
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.results import Row, TableBuilder
from ontoprobe.scoring import Answer
from ontoprobe.stats import mean_ranks

_UNSPELLED_TRIAL = "they hold a word or a name that a model cannot spell"


def add_links(
    tables: TableBuilder,
    model: str,
    tests: Sequence[tuple[str, str]],
    scored: tuple[Sequence[LinkProbe], Sequence[Answer]],
    one_token: Collection[str],
    unspellable: Collection[str],
    settings: Settings,
) -> None:
    trials = judge_trials(*scored)
    tables.add("links", model, map(asdict, judge_links(tests, trials, one_token, settings)))
    for (link, family), group in by_test([trial for trial in trials if trial.asked]).items():
        where = {"link": link, "family": family}
        tables.add(
            "controls",
            model,
            ({**where, "control": part.name, **_figures(part)} for part in controls_of(group)),
        )
        tables.add(
            "strata", model, ({**where, "by": part.name, **_figures(part)} for part in strata_of(group))
        )
    failures = (
        {
            **vars(failure.probe),
            **vars(failure),
            "probe": failure.probe.id,
            "expected": "|".join(failure.probe.expected),
            "one_token": any(word in one_token for word in failure.probe.expected),
        }
        for failure in find_failures(trials)
    )
    tables.add("failures", model, failures)
    priors = {asked.probe.id: asked.log_priors for trial in trials for asked in trial.asked}
    pairs = list(zip(*scored, strict=True))
    tables.add(
        "items",
        model,
        (row for probe, answer in pairs for row in _items(probe, answer, priors.get(probe.id))),
    )
    lost = dict.fromkeys(
        (probe.link, word)
        for probe, _ in pairs
        for word in (*probe.candidates, *probe.labels)
        if word in unspellable
    )
    tables.add(
        "unscored", model, ({"subject": link, "item": word, "reason": UNSPELLABLE} for link, word in lost)
    )
    tables.add("unscored", model, _lost_trials(trials))


def _lost_trials(trials: Sequence[Trial]) -> Iterator[Row]:
    totals = Counter(trial.first.link for trial in trials)
    for link, n_lost in Counter(trial.first.link for trial in trials if not trial.asked).items():
        yield {"subject": link, "item": f"{n_lost:,} of {totals[link]:,} trials", "reason": _UNSPELLED_TRIAL}


def _figures(part: PartialScore) -> Row:
    return {
        **vars(part),
        "score": part.estimate.value,
        "ci_low": part.estimate.low,
        "ci_high": part.estimate.high,
    }


def _items(probe: LinkProbe, answer: Answer, log_priors: NDArray[np.float64] | None) -> Iterator[Row]:
    ranks = mean_ranks(answer.logprobs)
    for n, word in enumerate(probe.candidates):
        yield {
            **vars(probe),
            "probe": probe.id,
            "entities": list(probe.entities),
            "candidate": word,
            "expected": word in probe.expected if probe.expected else None,
            "pieces": int(answer.pieces[n]) or None,
            "logprob": float(answer.logprobs[n]),
            "prior": None if log_priors is None else log_priors[n],
            "rank": ranks[n],
        }
