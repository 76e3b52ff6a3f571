"""Turns the verdicts before and after training, and the scores of ordinary text, into figures.

A test is one link in one family, in one set of probes.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.fuzzy import Settings, paired_differences
from ontoprobe.runs import SCHEMAS, Measure
from ontoprobe.stats import mean_share, paired_difference
from ontoprobe.studies.measures import resampled, share_of

STAGES = ("before", "after", "shuffled")


def side_by_side(tests: pl.DataFrame) -> pl.DataFrame:
    """Gives a row for each scored test, with a `score_STAGE` and a `linked_STAGE` for each stage.

    `linked_STAGE` is null where the test has too few entities for a verdict.
    """
    is_decidable = pl.col("entities") >= Settings().min_entities
    return (
        tests.drop_nulls("score")
        .with_columns(linked=pl.when(is_decidable).then(pl.col("verdict") == "linked"))
        .pivot("stage", index=["set", "link", "family", "chance"], values=["score", "linked"])
    )


def stages_of(wide: pl.DataFrame) -> list[str]:
    return [stage for stage in STAGES if f"score_{stage}" in wide.columns]


def set_measures(wide: pl.DataFrame) -> Iterator[Measure]:
    for (name,), rows in wide.group_by("set", maintain_order=True):
        for metric, figures in _figures(rows).items():
            yield Measure(set=str(name), metric=metric, **figures)


def family_table(wide: pl.DataFrame) -> pl.DataFrame:
    """Gives the figures of `set_measures` for each family of probes apart."""
    rows = [
        {"set": name, "family": family, "metric": metric, **figures}
        for (name, family), group in wide.group_by("set", "family", maintain_order=True)
        for metric, figures in _figures(group).items()
    ]
    return pl.DataFrame(
        rows,
        pl.Schema(
            {
                "set": pl.String,
                "family": pl.String,
                "metric": pl.String,
                "n": pl.Int64,
                "value": pl.Float64,
                "ci_low": pl.Float64,
                "ci_high": pl.Float64,
                "chance": pl.Float64,
            }
        ),
    )


def trial_changes(trials: pl.DataFrame) -> pl.DataFrame:
    """Gives the trained model's score less each other stage's, on the same trials, as a run pairs models.

    These intervals speak of the tested links alone, so one link is enough, where `gain` needs many.
    A row with no `link` is that of the family's links together.
    """
    nothing = {name: schema.to_frame() for name, schema in SCHEMAS.items()}
    stages = dict.fromkeys(("after", *trials["stage"].unique(maintain_order=True)), 0)
    return pl.concat(
        paired_differences({**nothing, "trials": rows.rename({"stage": "model"})}, stages)
        .filter(pl.col("n") > 0, model_a="after")
        .select(
            pl.lit(name).alias("set"),
            pl.col("model_b").alias("against"),
            *("family", "link", "n", "difference", "ci_low", "ci_high", "clear"),
        )
        for (name,), rows in trials.group_by("set", maintain_order=True)
    )


def _figures(rows: pl.DataFrame) -> dict[str, dict[str, Any]]:
    stages = stages_of(rows)
    # A link's families are alike, so links are the independent units of a score.
    links = rows.group_by("link", maintain_order=True).agg(pl.col("^score_.*$", "chance").mean())
    figures: dict[str, dict[str, Any]] = {}
    for stage in stages:
        score = Measure.estimated(mean_share(links[f"score_{stage}"].to_numpy()))
        figures[f"score_{stage}"] = {**score, "n": len(links), "chance": links["chance"].mean()}
    for metric, stage in (("gain", "before"), ("gain_over_shuffled", "shuffled")):
        if stage in stages:
            gain = paired_difference(links["score_after"].to_numpy(), links[f"score_{stage}"].to_numpy())
            figures[metric] = {**Measure.estimated(gain), "n": len(links)}
    figures |= {f"linked_{stage}": _share(rows[f"linked_{stage}"]) for stage in stages}
    failing, passing = rows.filter(~pl.col("linked_before")), rows.filter("linked_before")
    figures["mended"] = _share(failing["linked_after"])
    if "shuffled" in stages:
        figures["mended_shuffled"] = _share(failing["linked_shuffled"])
    figures["broken"] = _share(~passing["linked_after"])
    return figures


def _share(outcomes: pl.Series) -> dict[str, Any]:
    known = outcomes.drop_nulls().to_list()
    return {**share_of(known), "n": len(known)}


def pseudo_perplexity(logprobs: NDArray[np.float64], n_tokens: NDArray[np.int64]) -> float:
    return math.exp(-logprobs.sum() / n_tokens.sum())


def text_measures(logprobs: dict[str, NDArray[np.float64]], lengths: Sequence[int]) -> list[Measure]:
    """Gives each stage's pseudo-perplexity on ordinary text, and its rise, which is called the loss.

    `logprobs` has each sentence's pseudo-log-likelihood by stage, and `lengths` its number of tokens.
    """
    n_tokens, n = np.array(lengths), len(lengths)

    def measure(metric: str, values: NDArray[np.float64], less: int = 0) -> Measure:
        figures = resampled(lambda rows: pseudo_perplexity(values[rows], n_tokens[rows]) - less, n)
        return Measure(set="text", metric=metric, n=n, **figures)

    # The ratio of two perplexities is the perplexity of the differences.
    losses = {"after": "loss", "shuffled": "loss_shuffled"}
    return [
        *(measure(f"pseudo_perplexity_{stage}", values) for stage, values in logprobs.items()),
        *(
            measure(name, logprobs[stage] - logprobs["before"], 1)
            for stage, name in losses.items()
            if stage in logprobs
        ),
    ]
