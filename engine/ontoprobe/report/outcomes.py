"""How each link probe and trial came out, read back from a run's items."""

import polars as pl

from ontoprobe.report.joining import Joined

TEST = ("link", "family")
_DESIGN = ("template", "entities", "popularity_stratum", "gap_stratum")
IS_TEST = ~pl.col("family").is_in(["taxonomy", "table"])  # of a link: not the control, nor a user's sentences


def probe_outcomes(joined: Joined) -> pl.DataFrame:
    """The scored probes that count toward a link's score. `right` is shared where candidates tie."""
    lift = pl.col("logprob") - pl.col("prior").fill_null(0)
    is_own = pl.col("family") == "table"
    # A user's own sentence is judged against the open top five, which only its failure records.
    failed = joined["failures"].lazy().select("model", "probe", failed=True).unique()
    return (
        joined["items"]
        .lazy()
        .filter(pl.col("variant").is_in(["ask", "swapped"]))
        .filter(pl.col("prior").is_not_null() | (is_own & pl.col("logprob").is_not_null()))
        .with_columns(wins=lift == lift.max().over("model", "probe"))
        .group_by("model", "probe", maintain_order=True)
        .agg(
            pl.col(*TEST, "trial", *_DESIGN, "text").first(),
            right=(pl.col("wins") & pl.col("expected")).sum() / pl.col("wins").sum(),
            expected=pl.col("candidate").filter(pl.col("expected") & pl.col("wins")).first(),
        )
        .join(failed, on=["model", "probe"], how="left", maintain_order="left")
        .with_columns(
            right=pl.when(is_own).then(pl.col("failed").is_null().cast(pl.Float64)).otherwise("right")
        )
        .drop("failed")
        .collect()
    )


def trial_outcomes(joined: Joined, probes: pl.DataFrame) -> pl.DataFrame:
    """`asked` is equal where a trial has the same sentences, controls, candidates and right answers."""
    question = pl.struct("text", "candidate", "expected").hash().sum()
    return (
        probes.group_by("model", *TEST, "trial", maintain_order=True)
        .agg(pl.col(_DESIGN).first(), score=pl.col("right").mean())
        .join(
            joined["items"].group_by("model", "trial").agg(asked=question),
            on=["model", "trial"],
            maintain_order="left",
        )
    )
