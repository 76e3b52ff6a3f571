"""The links' tables, shaped for the page and its figures."""

import polars as pl

from ontoprobe.probes import N_STRATA
from ontoprobe.report.joining import Joined
from ontoprobe.report.outcomes import IS_TEST, TEST, trial_outcomes
from ontoprobe.stats import Estimate, crossed_share, mean_estimate

N_EXAMPLES = 3  # of each test: right answers, and failures of each kind
_STRATUM = ("model", "family", "by", "stratum")


def link_tables(joined: Joined, probes: pl.DataFrame) -> dict[str, pl.DataFrame]:
    failures = joined["failures"]
    counts = failures.group_by("model", *TEST, "kind", maintain_order=True).len("count")
    kinds = counts.group_by("model", "kind").agg(pl.col("count").sum())
    rights = _spread_over(probes.filter(right=1), "model", *TEST)
    # A link that lacks a third would weigh on the others alone.
    strata = joined["strata"].filter(pl.len().over("model", *TEST, "by") == N_STRATA)
    strata_with_chance = strata.join(
        joined["links"].select("model", *TEST, "chance"), on=["model", *TEST], maintain_order="left"
    )
    chance = pl.col("chance").fill_null(0)
    gain = (pl.col("score") - chance) / (1 - chance)
    return {
        "links": joined["links"].filter(pl.col("probes") > 0).with_columns(is_test=IS_TEST, gain=gain),
        "controls": joined["controls"],
        "strata": strata,
        "trends": _trends(strata_with_chance, trial_outcomes(joined, probes)),
        "kinds": kinds.sort(pl.col("kind") == "artefact", -pl.col("count").cast(pl.Int64), "kind", "model"),
        "failure_counts": counts,
        "failures": _spread_over(failures, "model", *TEST, "kind").drop("probe"),
        "rights": rights.select("model", *TEST, "text", "expected"),
    }


def _spread_over(rows: pl.DataFrame, *group: str) -> pl.DataFrame:
    """A few of each group. Ids are hashes, so the lowest are a fair sample, and the same in every report."""
    return rows.filter(pl.col("probe").rank("ordinal").over(group) <= N_EXAMPLES)


def _trends(strata: pl.DataFrame, trials: pl.DataFrame) -> pl.DataFrame:
    """Each stratum over the trials of all of its links, with the same kind of interval as a link's own."""
    rows = []
    for (model, family, by, stratum), links in strata.sort(*_STRATUM, "link").group_by(
        _STRATUM, maintain_order=True
    ):
        own = trials.filter(
            pl.col("link").is_in(links["link"].to_list()),
            pl.col(f"{by}_stratum") == stratum,
            model=model,
            family=family,
        )
        if len(own):
            mean = crossed_share(own["score"].to_list(), own["template"].to_list(), own["entities"].to_list())
        else:  # the items of a run of the first format do not say which stratum they are in
            mean = mean_estimate(
                [Estimate(*row) for row in links.select("score", "ci_low", "ci_high").rows()]
            )
        rows.append(
            (model, family, by, stratum, mean.value, mean.low, mean.high, links["chance"].mean(), len(links))
        )
    schema = pl.Schema(
        {
            "model": pl.String,
            "family": pl.String,
            "by": pl.String,
            "stratum": pl.Int64,
            "score": pl.Float64,
            "ci_low": pl.Float64,
            "ci_high": pl.Float64,
            "chance": pl.Float64,
            "links": pl.Int64,
        }
    )
    return pl.DataFrame(rows, schema, orient="row")
