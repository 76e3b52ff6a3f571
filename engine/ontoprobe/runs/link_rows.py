"""The links' part of a run's tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict

import polars as pl

from ontoprobe.fuzzy import (
    Failure,
    Floats,
    PartialScore,
    Settings,
    controls_of,
    find_failures,
    judge_links,
    judge_trials,
    strata_of,
    trial_table,
)
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import LinkProbe
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.results import RANK, TableBuilder, TableRow
from ontoprobe.scoring import Answer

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
    """Judges one model's answers to the link probes, and adds their rows to the tables."""
    probes, answers = scored
    judged = judge_trials(probes, answers)
    trials = trial_table(judged, one_token)
    tables.extend({"trials": trials.select(pl.lit(model).alias("model"), pl.all())})
    tables.add("links", model, map(asdict, judge_links(tests, trials, settings)))
    tables.add("controls", model, (_partial_score(part, "control") for part in controls_of(trials)))
    tables.add("strata", model, (_partial_score(part, "by") for part in strata_of(trials)))
    tables.add("failures", model, (_failure(failure, one_token) for failure in find_failures(judged)))
    log_priors = {outcome.probe.id: outcome.log_priors for trial in judged for outcome in trial.outcomes}
    items = (
        row
        for probe, answer in zip(probes, answers, strict=True)
        for row in _items(probe, answer, log_priors.get(probe.id))
    )
    tables.add("items", model, items, rank=RANK)
    tables.add("unscored", model, map(Omission.row, _omissions(probes, trials, unspellable)))


def _omissions(
    probes: Sequence[LinkProbe], trials: pl.DataFrame, unspellable: Collection[str]
) -> Iterator[Omission]:
    """Yields each link's unspellable words, and then how many of its trials they cost."""
    yield from dict.fromkeys(
        Omission(probe.link, word, UNSPELLABLE)
        for probe in probes
        for word in (*probe.candidates, *probe.labels)
        if word in unspellable
    )
    totals = dict(trials["link"].value_counts().rows())
    lost = trials.filter(pl.col("correct").is_null()).group_by("link", maintain_order=True).len()
    for link, n_lost in lost.rows():
        yield Omission(link, f"{n_lost:,} of {totals[link]:,} trials", _UNSPELLED_TRIAL)


def _partial_score(part: PartialScore, name_column: str) -> TableRow:
    interval = {"ci_low": part.estimate.low, "ci_high": part.estimate.high}
    return {**vars(part), name_column: part.name, "score": part.estimate.value, **interval}


def _failure(failure: Failure, one_token: Collection[str]) -> TableRow:
    return {
        **vars(failure.probe),
        **vars(failure),
        "probe": failure.probe.id,
        "expected": "|".join(failure.probe.expected),
        "one_token": any(word in one_token for word in failure.probe.expected),
    }


def _items(probe: LinkProbe, answer: Answer, log_priors: Floats | None) -> Iterator[TableRow]:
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
        }
