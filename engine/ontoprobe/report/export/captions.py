"""The caption, n and legend with which an exported table stands alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import polars as pl
import yaml

from ontoprobe.english import counted
from ontoprobe.report.figures.notes import terms_in


@dataclass(frozen=True)
class TableCaption:
    caption: str
    legend: tuple[str, ...]  # These are paragraphs.


@dataclass(frozen=True)
class _Entry:
    caption: str
    note: str = ""
    columns: dict[str, str] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)
    has_joint_intervals: bool = False


def table_captions(
    tables: Mapping[str, pl.DataFrame],
    of: Literal["run", "study"],
    source: str,
    note_on_intervals: str = "",
    note_on_bar: str = "",
) -> dict[str, TableCaption]:
    """`source` is a sentence that names the models, and the study if there is one."""
    captions = {}
    for name, table in tables.items():
        given = _wording()[of].get(name, f"The table of {name.replace('_', ' ')}.")
        entry = _Entry(given) if isinstance(given, str) else _Entry(**given)
        meanings = _wording()["columns"] | entry.columns
        columns = "; ".join(f"{column}: {meanings[column]}" for column in table.columns if column in meanings)
        held = {column: vocabulary for column, vocabulary in entry.terms.items() if column in table.columns}
        legend = (
            entry.note.replace("{bar}", note_on_bar).strip(),
            note_on_intervals * entry.has_joint_intervals,
            columns and f"Columns. {columns}.",
            table.select(terms_in(held)).item(),
        )
        size = counted(len(table), "row")
        captions[name] = TableCaption(f"{entry.caption} {source} {size}.", tuple(filter(None, legend)))
    return captions


@cache
def _wording() -> Any:
    return yaml.load((files(__package__) / "tables.yaml").read_bytes(), yaml.CSafeLoader)
