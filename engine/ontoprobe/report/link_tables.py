"""The links' tables, shaped for the page and its figures."""

import polars as pl

from ontoprobe.probes import N_STRATA
from ontoprobe.report.joining import Joined
from ontoprobe.report.outcomes import IS_TEST, TEST
from ontoprobe.runs import schema_of
from ontoprobe.stats import mean_share

N_EXAMPLES = 3  # of each test: right answers, and failures of each kind
_STRATUM = ("model", "family", "by", "stratum")


def link_tables(joined: Joined, probes: pl.DataFrame) -> dict[str, pl.DataFrame]:
    failures = joined["failures"]
    counts = failures.group_by("model", *TEST, "kind", maintain_order=True).len("count")
    kinds = counts.group_by("model", "kind").agg(pl.col("count").sum())
    rights = _spread_over(probes.filter(right=1), "model", *TEST)
    # A link that lacks a third would weigh on the others alone.
    strata = joined["strata"].filter(pl.len().over("model", *TEST, "by") == N_STRATA)
    chance = pl.col("chance").fill_null(0)
    gain = (pl.col("score") - chance) / (1 - chance)
    return {
        "links": joined["links"].filter(pl.col("probes") > 0).with_columns(is_test=IS_TEST, gain=gain),
        "controls": joined["controls"],
        "strata": strata,
        "trends": _trends(strata.join(joined["links"].select("model", *TEST, "chance"), on=["model", *TEST])),
        "kinds": kinds.sort(pl.col("kind") == "artefact", -pl.col("count").cast(pl.Int64), "kind"),
        "failure_counts": counts,
        "failures": _spread_over(failures, "model", *TEST, "kind").drop("probe"),
        "rights": rights.select("model", *TEST, "text", "expected"),
    }


def _spread_over(rows: pl.DataFrame, *group: str) -> pl.DataFrame:
    """A few of each group. Ids are hashes, so the lowest are a fair sample, and the same in every report."""
    return rows.filter(pl.col("probe").rank("ordinal").over(group) <= N_EXAMPLES)


def _trends(strata: pl.DataFrame) -> pl.DataFrame:
    """Each stratum's mean over links, with Student's interval over them. A single link keeps its own."""
    groups = (
        strata.group_by(_STRATUM).agg("score", pl.col("ci_low", "ci_high", "chance").mean()).sort(_STRATUM)
    )
    rows = []
    for row in groups.iter_rows(named=True):
        mean, n = mean_share(row["score"]), len(row["score"])
        interval = {"ci_low": mean.low, "ci_high": mean.high} if n > 1 else {}
        rows.append({**row, **interval, "score": mean.value, "links": n})
    return pl.DataFrame(
        rows, schema_of("model family by stratum:i score:f ci_low:f ci_high:f chance:f links:i")
    )
