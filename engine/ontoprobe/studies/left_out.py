"""What a study did not score, as a table and in words."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from ontoprobe.errors import Source
from ontoprobe.io.omissions import Omission, describe_omissions
from ontoprobe.runs import Measure

_UNSCORED = pl.Schema({"kind": pl.String, "name": pl.String, "reason": pl.String})


def place_of(source: Source) -> str:
    """Gives a file's name and line without its folder, since users publish the page."""
    return str(replace(source, file=Path(source.file).name))


def left_out_table(left_out: Sequence[Omission]) -> pl.DataFrame:
    rows = [(omission.kind, omission.item, omission.reason) for omission in left_out]
    return pl.DataFrame(rows, _UNSCORED, orient="row")


def left_out_notes(left_out: Sequence[Omission]) -> list[str]:
    return [f"Left out {line}." for line in describe_omissions(left_out, listed_in="unscored.csv")]


def with_unscored(measure: Measure, kind: str, n: int) -> Measure:
    """Notes beside a figure that `n` items were not scored, since another model may leave out others."""
    return replace(measure, note=f"Unscored {kind}s: {n:,}. {measure.note}".strip()) if n else measure
