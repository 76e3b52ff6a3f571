"""Reads minimal pairs from BLiMP's files, COMPS's files or a user's own table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source, did_you_mean, quote
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import (
    JSON_SUFFIXES,
    TABLE_SUFFIXES,
    MissingColumnError,
    Table,
    column_key,
    read_table,
)
from ontoprobe.masks import MASK, has_slot, without_escapes
from ontoprobe.scoring import Passage
from ontoprobe.studies.folders import visible_files

MAX_GROUPS = 200
_EMPTY_GROUP = "(empty)"

_OWN = ("good", "bad")
_BLIMP = ("sentence_good", "sentence_bad")
_COMPS = ("prefix_acceptable", "prefix_unacceptable", "property_phrase")


@dataclass(frozen=True)
class PairColumns:
    """The columns that the user named."""

    good: str | None = None
    bad: str | None = None
    prefix: str | None = None
    item: str | None = None  # Pairs that share its value are not independent.
    by: Sequence[str] = ()


@dataclass(frozen=True)
class MinimalPair:
    good: Passage
    bad: Passage
    file: str  # the name of its set
    row: int  # in `PairFiles.rows`
    item: str  # Pairs of one item count as one observation.
    groups: tuple[str, ...]  # its value in each column of `PairColumns.by`


@dataclass(frozen=True)
class PairFiles:
    files: dict[str, Path]  # by the name of each set
    pairs: list[MinimalPair]
    rows: pl.DataFrame  # the files' own rows, end to end
    left_out: list[Omission]


def read_pairs(path: Path, columns: PairColumns) -> PairFiles:
    if (columns.good is None) != (columns.bad is None):
        raise InputError("A pair has two sentences.", "Give both --good-column and --bad-column.")
    found = (
        visible_files(path, *(f"**/*{end}" for end in (*TABLE_SUFFIXES, *JSON_SUFFIXES)))
        if path.is_dir()
        else [path]
    )
    tables, left_out = {}, []
    for file in found:
        try:
            tables[file] = _read_table(file, columns)
        except MissingColumnError as error:
            if file == path:
                remedy = f"{error.remedy} Name yours with --good-column and --bad-column."
                raise MissingColumnError(error.cause, remedy, error.source) from None
            left_out.append(
                Omission.of("file", file.relative_to(path).as_posix(), "it has no columns of pairs")
            )
    if not tables:
        raise InputError(
            "This folder has no table of pairs.", "Name its columns good and bad.", Source(str(path))
        )
    _check_named(list(tables.values()), columns)

    stems = Counter(file.stem for file in tables)
    files = {
        file.stem if stems[file.stem] == 1 else file.relative_to(path).as_posix(): file for file in tables
    }
    pairs: list[MinimalPair] = []
    for name, file in files.items():
        pairs += _pairs(tables[file], name, columns, len(pairs))
    for n, column in enumerate(columns.by):
        if len({pair.groups[n] for pair in pairs}) > MAX_GROUPS:
            cause = f"The column {column} has over {MAX_GROUPS} different values."
            raise InputError(cause, "Group by a column with fewer, such as one of ranges.", Source(str(path)))
    rows = pl.concat((table.given for table in tables.values()), how="diagonal_relaxed")
    return PairFiles(files, pairs, rows, left_out)


def _layouts(columns: PairColumns) -> list[tuple[str, ...]]:
    if columns.good is None or columns.bad is None:
        return [_OWN, _BLIMP, _COMPS]
    return [(column_key(columns.good), column_key(columns.bad))]


def _read_table(file: Path, columns: PairColumns) -> Table:
    required, *or_else = _layouts(columns)
    table = read_table(file, required=required, or_else=or_else)
    if table.frame.is_empty():
        raise InputError("The table has no pairs.", "Add a row.", Source(table.file))
    return table


def _check_named(tables: list[Table], columns: PairColumns) -> None:
    """A file that lacks a column to group by has no value there. The other columns must be in every file."""
    for name in filter(None, (columns.prefix, columns.item, *columns.by)):
        lacking = [table for table in tables if column_key(name) not in table.frame.columns]
        if len(lacking) == len(tables) or (lacking and name not in columns.by):
            known = lacking[0].given.columns
            remedy = f"{did_you_mean(name, known)}It has {', '.join(known)}."
            raise InputError(f"No column is named {name}.", remedy, Source(lacking[0].file))


def _pairs(table: Table, name: str, columns: PairColumns, first_row: int) -> list[MinimalPair]:
    layout = next(layout for layout in _layouts(columns) if set(layout) <= set(table.frame.columns))
    keys = [column_key(column or "") for column in (columns.prefix, columns.item, *columns.by)]
    pairs = []
    for n, row in enumerate(table.frame.iter_rows(named=True)):
        source, (prefix, item, *groups) = table.source(n), (row.get(key, "") for key in keys)
        if empty := [column for column in layout if not row[column]]:
            raise InputError(f"The cell in {empty[0]} is empty.", "Fill it in, or remove the row.", source)
        if layout == _COMPS:
            good, bad = (
                _passage(row[_COMPS[2]], f"{prefix} {row[side]}".lstrip(), source) for side in _COMPS[:2]
            )
        else:
            good, bad = (_passage(row[side], prefix, source) for side in layout)
        # COMPS sets one good sentence against several bad ones, and their outcomes go together.
        item = item or f"{good.prefix}\n{good.text}"
        pairs.append(
            MinimalPair(
                good, bad, name, first_row + n, item, tuple(group or _EMPTY_GROUP for group in groups)
            )
        )
    return pairs


def _passage(text: str, prefix: str, source: Source) -> Passage:
    if has_slot(whole := f"{prefix} {text}".lstrip()):
        remedy = rf"Write both sentences out. To score these characters as text, write \{MASK}."
        raise InputError(f"{quote(whole)} has a blank.", remedy, source)
    return Passage(without_escapes(text), without_escapes(prefix), source=source)
