"""Facilitation: a target's surprisal after an unrelated prime, less that after a related one, in bits."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import polars as pl

from ontoprobe.runs import Advance, Measure, ScoreStore
from ontoprobe.scoring import Query
from ontoprobe.studies.diagnostics.priming_tables import SCENARIOS, Reference, primed
from ontoprobe.studies.diagnostics.records import Priming, up_to_slot
from ontoprobe.studies.measures import pooled_share, resampled

NEUTRAL = "the last word of this sentence is [MASK]."
N_BINS = 10
SETS = {scenario: f"priming-{scenario}" for scenario in SCENARIOS}

_ROWS = pl.Schema(
    {
        "scenario": pl.String,
        "target": pl.String,
        "related": pl.String,
        "unrelated": pl.String,
        "relation": pl.String,
        "context": pl.String,
        "constraint": pl.Float64,
        "bin": pl.Int64,
        "facilitation": pl.Float64,
    }
)
_GROUPS = pl.Schema(
    {
        "scenario": pl.String,
        "by": pl.String,
        "group": pl.String,
        "metric": pl.String,
        "value": pl.Float64,
        "n": pl.Int64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
    }
)
_COMPARED = pl.Schema(
    {
        "scenario": pl.String,
        "target": pl.String,
        "related": pl.String,
        "unrelated": pl.String,
        "context": pl.String,
        "facilitation": pl.Float64,
        "published": pl.Float64,
    }
)


def primed_queries(one: Priming, scenario: str, is_causal: bool) -> list[Query]:
    """After the related prime, then after the unrelated one."""
    context = up_to_slot(one.context) if is_causal else one.context
    return [
        Query(primed(context, prime, scenario), (one.target,), source=one.source)
        for prime in (one.related, one.unrelated)
    ]


def facilitation(
    store: ScoreStore, asked: Sequence[tuple[Priming, str]], is_causal: bool, advance: Advance
) -> list[float]:
    queries = [query for one, scenario in asked for query in primed_queries(one, scenario, is_causal)]
    logprobs = np.array([answer.logprobs[0] for answer in store.fill(queries, advance)], np.float64)
    return list((logprobs[::2] - logprobs[1::2]) / math.log(2))


def priming_table(
    store: ScoreStore, primings: Sequence[Priming], is_causal: bool, advance: Advance
) -> pl.DataFrame:
    """`constraint` is the probability of the unprimed context's best word. Bin 0 is the neutral context."""
    asked = [(one, scenario) for scenario in SCENARIOS for one in primings]
    found = facilitation(store, asked, is_causal, advance)
    unprimed = [Query(one.context, top=1, source=one.source) for one in ([] if is_causal else primings)]
    answers = zip(unprimed, store.fill(unprimed, advance), strict=True)
    constraints = {query.text: math.exp(answer.top_logprobs[0]) for query, answer in answers}
    rows = [
        (
            *(scenario, one.target, one.related, one.unrelated, one.relation, one.context),
            *(constraints.get(one.context), _bin(one.context, constraints.get(one.context)), value),
        )
        for (one, scenario), value in zip(asked, found, strict=True)
    ]
    return pl.DataFrame(rows, _ROWS, orient="row")


def _bin(context: str, constraint: float | None) -> int | None:
    if context.lower().replace(" ", "") == NEUTRAL.lower().replace(" ", ""):
        return 0
    return None if constraint is None else min(N_BINS, 1 + int(constraint * N_BINS))


def comparison(
    store: ScoreStore, references: Sequence[Reference], is_causal: bool, advance: Advance
) -> pl.DataFrame:
    found = facilitation(store, [(one.stimulus, one.scenario) for one in references], is_causal, advance)
    rows = [
        {
            **asdict(one.stimulus),
            "scenario": one.scenario,
            "facilitation": value,
            "published": one.facilitation,
        }
        for one, value in zip(references, found, strict=True)
    ]
    return pl.DataFrame(rows, _COMPARED)


def priming_measures(table: pl.DataFrame, compared: pl.DataFrame) -> list[Measure]:
    measures = [
        Measure(set=SETS[scenario], metric=metric, n=len(rows), chance=chance, **_estimate(rows, metric))
        for scenario in SCENARIOS
        for metric, chance in (("facilitation", 0.0), ("primed", 0.5))
        if len(rows := table.filter(scenario=scenario))
    ]
    if len(compared):
        largest = compared.select((pl.col("facilitation") - pl.col("published")).abs().max()).item()
        named: dict[str, Any] = {
            "set": "priming-reference",
            "n": len(compared),
            "note": "In bits, on the results file's rows.",
        }
        ours, theirs = compared.select("facilitation", "published").mean().row(0)
        measures.append(Measure(**named, metric="facilitation", value=ours, published=theirs))
        measures.append(Measure(**named, metric="largest_difference", value=largest))
    return measures


def priming_groups(table: pl.DataFrame) -> pl.DataFrame:
    """By constraint, and by relation with the neutral context apart, since it would swamp the others."""
    parts = (
        ("constraint", "bin", table.drop_nulls("bin")),
        ("relation", "relation", table.filter(pl.col("bin").ne_missing(0))),
        ("relation, neutral context", "relation", table.filter(bin=0)),
    )
    rows = [
        {"scenario": scenario, "by": by, "group": str(group), "metric": metric, "n": len(rows)}
        | _estimate(rows, metric)
        for by, column, part in parts
        for (scenario, group), rows in part.sort(column).group_by("scenario", column, maintain_order=True)
        for metric in ("facilitation", "primed")
    ]
    return pl.DataFrame(rows, _GROUPS)


def _estimate(rows: pl.DataFrame, metric: str) -> dict[str, Any]:
    """Rows of one target are alike, so targets are the independent units."""
    value = pl.col("facilitation") if metric == "facilitation" else pl.col("facilitation") > 0
    targets = rows.group_by("target", maintain_order=True).agg(total=value.sum(), n=pl.len())
    totals, counts = targets["total"].to_numpy(), targets["n"].to_numpy()
    if metric == "primed":
        return pooled_share(totals, counts)
    return resampled(lambda n: float(totals[n].sum() / counts[n].sum()), len(targets))
