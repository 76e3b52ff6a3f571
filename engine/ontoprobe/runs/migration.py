"""Derives the table of trials for a run folder of format 1, which has none. Nothing is written."""

from typing import Any

import numpy as np
import polars as pl

from ontoprobe.fuzzy import TRIAL_SCHEMA, judge_trials, trial_table
from ontoprobe.probes import LinkProbe
from ontoprobe.scoring import Answer

_PROBE_COLUMNS = (
    *("text", "family", "link", "template", "trial", "variant", "order"),
    *("popularity", "popularity_stratum", "gap", "gap_stratum"),
)
# These figures need the model's own best words or a probe's opposite pole, which the items do not hold.
_UNKNOWN = ("direction", "top5", "winnable", "unwinnable")


def derive_trials(items: pl.DataFrame, failures: pl.DataFrame) -> pl.DataFrame:
    """Rebuilds each link probe and its answer from a run's items, and judges them as a new run's are."""
    failed = set(failures["model", "probe"].rows())
    by_probe = (
        items.filter(pl.col("family") != "role")
        .group_by("model", "probe", maintain_order=True)
        .agg(
            pl.col(*_PROBE_COLUMNS, "entities").first(),
            pl.col("candidate"),
            pl.col("logprob").fill_null(np.nan),
            pl.col("pieces").fill_null(0),
            expected=pl.col("candidate").filter("expected"),
        )
    )
    tables = [pl.DataFrame(schema={"model": pl.String(), **TRIAL_SCHEMA})]
    for (model,), stored in by_probe.group_by("model", maintain_order=True):
        rows = stored.to_dicts()
        answers = [_answer(row, has_failed=(model, row["probe"]) in failed) for row in rows]
        trials = trial_table(judge_trials(list(map(_probe, rows)), answers), one_token=())
        tables.append(trials.drop(_UNKNOWN).with_columns(model=pl.lit(model)))
    return pl.concat(tables, how="diagonal")


def _probe(row: dict[str, Any]) -> LinkProbe:
    return LinkProbe(
        **{column: row[column] for column in _PROBE_COLUMNS},
        id=row["probe"],
        entities=tuple(row["entities"]),
        labels=(),
        candidates=tuple(row["candidate"]),
        expected=tuple(row["expected"]),
    )


def _answer(row: dict[str, Any], *, has_failed: bool) -> Answer:
    """A user's own sentence must reach the fifth-best token, and only a failure records that it did not."""
    fifth_best = np.array([np.inf if has_failed else -np.inf], np.float32)
    return Answer(np.array(row["logprob"], np.float32), np.array(row["pieces"], np.int16), ("",), fifth_best)
