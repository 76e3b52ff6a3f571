"""The links' part of a run's tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray

from ontoprobe.fuzzy import Settings, find_failures, judge_links, judge_trials
from ontoprobe.probes import LinkProbe
from ontoprobe.runs.event_rows import UNSPELLABLE
from ontoprobe.runs.results import Row, TableBuilder
from ontoprobe.scoring import Answer
from ontoprobe.stats import mean_ranks


def add_links(
    tables: TableBuilder,
    model: str,
    links: Sequence[str],
    scored: tuple[Sequence[LinkProbe], Sequence[Answer]],
    one_token: Collection[str],
    settings: Settings,
) -> None:
    trials = judge_trials(*scored)
    tables.add("links", model, map(asdict, judge_links(links, trials, one_token, settings)))
    failures = (
        {
            **vars(failure.probe),
            **vars(failure),
            "probe": failure.probe.id,
            "expected": "|".join(failure.probe.expected),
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
    unspellable = dict.fromkeys(
        (probe.link, probe.candidates[n])
        for probe, answer in pairs
        for n in np.flatnonzero(np.isnan(answer.logprobs))
    )
    tables.add(
        "unscored", model, ({"subject": link, "item": w, "reason": UNSPELLABLE} for link, w in unspellable)
    )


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
