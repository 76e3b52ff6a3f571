"""What a study did not score, as a table and in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from ontoprobe.errors import Source
from ontoprobe.runs import Measure

_MOST_NAMED = 8
_MOST_REASONS = 8
_LONGEST_NAME = 80  # characters


@dataclass(frozen=True)
class LeftOut:
    kind: str  # a noun: file, relation, fact
    name: str
    reason: str


def place_of(source: Source) -> str:
    """Without the file's folder, since users publish the page."""
    return str(replace(source, file=Path(source.file).name))


def left_out_table(left_out: Sequence[LeftOut]) -> pl.DataFrame:
    return pl.DataFrame(
        [vars(one) for one in left_out],
        pl.Schema({"kind": pl.String, "name": pl.String, "reason": pl.String}),
    )


def left_out_notes(left_out: Sequence[LeftOut]) -> Iterator[str]:
    by_reason = defaultdict(list)
    for one in left_out:
        by_reason[one.kind, one.reason].append(_shortened(one.name))
    groups = list(by_reason.items())
    for (kind, reason), names in groups[:_MOST_REASONS]:
        shown = "; ".join(names[:_MOST_NAMED]) + ("; the rest in unscored.csv" if names[_MOST_NAMED:] else "")
        yield f"Left out {len(names):,} {kind}{'s' if names[1:] else ''} ({reason}): {shown}."
    if n_others := sum(len(names) for _, names in groups[_MOST_REASONS:]):
        yield f"Left out {n_others:,} more, for other reasons: see unscored.csv."


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


def with_unscored(measure: Measure, kind: str, n: int) -> Measure:
    """The count goes beside the figure, since another model may leave out other items."""
    return replace(measure, note=f"Unscored {kind}s: {n:,}. {measure.note}".strip()) if n else measure
