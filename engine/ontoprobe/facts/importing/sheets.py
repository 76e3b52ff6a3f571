"""Query results of any format, as one table of text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import QueryResult
from ontoprobe.facts.importing.options import Columns
from ontoprobe.facts.pasted.labels import HELPER
from ontoprobe.facts.table import check_version
from ontoprobe.io.tables import Table, check_shape, read_table

# They tell the header from a title above it.
_USUAL_NAMES = ("item", "itemlabel", "entity", "label", "property", "value", "unit", "unitlabel", "sitelinks")


@dataclass(frozen=True)
class Sheet:
    table: Table  # its columns are named by `key`
    spelled: Mapping[str, str]  # each column's name, for messages
    is_text: Mapping[str, Sequence[bool]] = field(default_factory=dict)  # where the format has datatypes


def key(name: str) -> str:
    """One name for `?itemLabel`, `item_label` and `Item label`."""
    return re.sub(r"[\W_]", "", name.lower())


def read_sheet(path: Path, columns: Columns) -> Sheet:
    expected = [*_USUAL_NAMES, *(key(name) for name in astuple(columns) if name)]
    table = read_table(path, required=expected, or_else=[()])
    check_version(table)
    spelled = _by_key(table.frame.columns, table.file)
    return Sheet(replace(table, frame=table.frame.rename(key)), spelled)


def sheet_of_rows(rows: Sequence[Mapping[str, object]], file: str, names: Sequence[str] = ()) -> Sheet:
    spelled = _by_key(names or list(dict.fromkeys(name for row in rows for name in row)), file)
    check_shape(len(rows), len(spelled), Source(file))
    cells = {
        column: ["" if row.get(name) is None else str(row[name]).strip() for row in rows]
        for column, name in spelled.items()
    }
    frame = pl.DataFrame(cells, dict.fromkeys(cells, pl.String))
    return Sheet(Table(file, frame, pl.Series("line", [None] * len(frame), pl.Int64), ""), spelled)


def sheet_of_answer(answer: QueryResult, file: str) -> Sheet:
    sheet = sheet_of_rows(answer.rows(), file, [name for name in answer.head.vars if HELPER not in name])
    is_text = {
        column: [name in row and row[name].is_text for row in answer.results.bindings]
        for column, name in sheet.spelled.items()
    }
    return replace(sheet, is_text=is_text)


def _by_key(names: Sequence[str], file: str) -> dict[str, str]:
    spelled: dict[str, str] = {}
    for name in names:
        if (other := spelled.setdefault(key(name), name)) != name:
            raise InputError(f"The columns {other} and {name} have one name.", "Rename one.", Source(file))
    return spelled
