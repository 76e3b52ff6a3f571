"""Differences between two models, on what both were asked and both scored."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import polars as pl

from ontoprobe.report.joining import SLOT, Joined, join_runs
from ontoprobe.report.outcomes import TEST, probe_outcomes, trial_outcomes
from ontoprobe.runs import Results
from ontoprobe.stats import Estimate, crossed_difference, paired_difference

_SCHEMA = pl.Schema(
    {
        "model_a": pl.String,
        "model_b": pl.String,
        "measure": pl.String,
        "link": pl.String,
        "family": pl.String,
        "score_a": pl.Float64,
        "score_b": pl.Float64,
        "difference": pl.Float64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
        "clear": pl.Boolean,
        "unit": pl.String,
        "n": pl.Int64,
        "n_a": pl.Int64,
        "n_b": pl.Int64,
        "unpaired_slots": pl.Int64,
        "method_a": pl.Int64,
        "method_b": pl.Int64,
    }
)


def differences(runs: Sequence[Results]) -> pl.DataFrame:
    """A's score less B's, for every two models: `agreement`, each `family` of links, and each `link` in it.

    `n` counts the events or trials that both scored, of the `n_a` and `n_b` that each has. With none, there
    are no figures. `clear` says that the interval lies on one side of zero. Runs that were made by
    different versions of the method have nothing in common.
    """
    joined = join_runs(runs)
    return paired(joined, probe_outcomes(joined))


def paired(joined: Joined, probes: pl.DataFrame) -> pl.DataFrame:
    pairs = list(combinations((entrant.label for entrant in joined.entrants), 2))
    if not pairs:
        return _SCHEMA.to_frame()
    methods = {entrant.label: entrant.run.manifest.method_version for entrant in joined.entrants}
    method = pl.col("model").replace_strict(methods, return_dtype=pl.Int64)
    slots = joined["slots"].join(slot_fingerprints(joined), on=["model", *SLOT]).drop_nulls("agreement")
    slots, trials = (rows.with_columns(method=method) for rows in (slots, trial_outcomes(joined, probes)))
    rows = [
        {"model_a": a, "model_b": b, "method_a": methods[a], "method_b": methods[b], **row}
        for a, b in pairs
        for row in (
            *_agreement(slots.filter(model=a), slots.filter(model=b)),
            *_links(trials.filter(model=a), trials.filter(model=b)),
        )
    ]
    return pl.DataFrame(rows, _SCHEMA).with_columns(pl.col("clear").fill_null(False))


def slot_fingerprints(joined: Joined) -> pl.DataFrame:
    """`asked` is equal where a slot has the same sentences, and the same scored forms in the same tiers."""
    word = pl.struct("concept", "word", "forms", "tier", "doubtful", "suggested", pl.col("fit").is_null())
    words = (
        joined["membership"]
        .join(scored_forms(joined), on=["model", *SLOT, "concept"], how="left")
        .with_columns(pl.col("forms").list.sort().list.join("\n"))
        .group_by("model", *SLOT)
        .agg(words=word.hash().bitwise_xor())
    )
    return (
        joined["slots"]
        .join(words, on=["model", *SLOT])
        .select("model", *SLOT, asked=pl.struct("words", "sentences", "unscored").hash())
    )


def scored_forms(joined: Joined) -> pl.DataFrame:
    """The `forms` that each concept of a slot was scored as."""
    concept = ("model", *SLOT, "concept")
    firsts = joined["items"].lazy().filter(family="role").filter(pl.struct(concept).is_first_distinct())
    return firsts.select(*concept, "forms").collect()


def _agreement(a: pl.DataFrame, b: pl.DataFrame) -> Iterator[dict[str, Any]]:
    if not (len(a) or len(b)):
        return
    both = a.join(b, on=[*SLOT, "asked", "method"], suffix="_b")
    events = (
        both.group_by("event")
        .agg(score=pl.col("agreement").mean(), score_b=pl.col("agreement_b").mean())
        .sort("event")
    )
    row = {"measure": "agreement", "unit": "events", **_scores(events)}
    if len(events):
        row |= _interval(paired_difference(events["score"], events["score_b"]))
    unpaired = pl.concat([a, b]).n_unique(SLOT) - len(both)
    yield {**row, "n_a": a["event"].n_unique(), "n_b": b["event"].n_unique(), "unpaired_slots": unpaired}


def _links(a: pl.DataFrame, b: pl.DataFrame) -> Iterator[dict[str, Any]]:
    both = a.join(b, on=[*TEST, "trial", "asked", "method"], suffix="_b", maintain_order="left")

    def compare(measure: str, n_tests: int, **where: str) -> dict[str, Any]:
        trials = both.filter(**where)
        counts = {"n_a": len(a.filter(**where)), "n_b": len(b.filter(**where))}
        row = {"measure": measure, **where, "unit": "trials", **counts, **_scores(trials)}
        if len(trials):
            gaps = (trials["score"] - trials["score_b"]).to_list()
            design = trials["template"].to_list(), trials["entities"].to_list()
            row |= _interval(crossed_difference(gaps, *design, n_tests))
        return row

    for family in pl.concat([a["family"], b["family"]]).unique(maintain_order=True):
        yield compare("family", 1, family=family)
        links = both.filter(family=family)["link"].unique(maintain_order=True)
        # As for the verdicts: the intervals of a family's links hold together.
        yield from (compare("link", len(links), link=link, family=family) for link in links)


def _scores(pairs: pl.DataFrame) -> dict[str, Any]:
    a, b = pl.col("score").mean(), pl.col("score_b").mean()
    return pairs.select(score_a=a, score_b=b, difference=a - b, n=pl.len()).row(0, named=True)


def _interval(difference: Estimate) -> dict[str, Any]:
    return {"ci_low": difference.low, "ci_high": difference.high, "clear": difference.is_clear}
