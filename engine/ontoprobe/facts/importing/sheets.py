"""Query results of any format as one table of text, and each of its rows as a claim."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from functools import cache
from pathlib import Path
from statistics import mode

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.facts import claims
from ontoprobe.facts.answers import QueryResult
from ontoprobe.facts.claims import Claim
from ontoprobe.facts.ids import UNKNOWN_VALUE, find_id, find_item
from ontoprobe.facts.importing.options import Columns
from ontoprobe.facts.languages import MULTILINGUAL
from ontoprobe.facts.pasted.labels import HELPER
from ontoprobe.facts.table import check_version, parse_precision, spell_values
from ontoprobe.facts.times import cut_to, safe_precision
from ontoprobe.facts.units import COUNT, find_unit
from ontoprobe.io.tables import BLANKS, NUMBER, Table, check_shape, column_letters, parse_date, read_table

# These names tell the header from a title above it.
_USUAL_NAMES = ("item", "itemlabel", "entity", "label", "property", "value", "unit", "unitlabel", "sitelinks")

# Birth, death, inception, discovery, dissolution, publication, start, end, point in time, opening.
DATE_PROPERTIES = frozenset(f"P{number}" for number in (569, 570, 571, 575, 576, 577, 580, 582, 585, 1619))
_YEAR_COLUMN = re.compile("(?!.*peryear).*year|yearof.*")
_YEAR = re.compile(r"-?\d{1,4}")
_NUMBER = re.compile(NUMBER)
_SPELLED_DATE = re.compile(r"-?\d+-\d\d(-\d\d)?")


@dataclass(frozen=True)
class Sheet:
    table: Table  # its columns are named by `column_letters`
    spelled: Mapping[str, str]  # each column's name, for messages
    is_text: Mapping[str, Sequence[bool]] = field(default_factory=dict)  # where the format has datatypes
    languages: Mapping[str, str] = field(default_factory=dict)  # each column's commonest, where it has tags


def read_sheet(path: Path, columns: Columns) -> Sheet:
    expected = [*_USUAL_NAMES, *(column_letters(name) for name in astuple(columns) if name)]
    table = read_table(path, required=expected, or_else=[()])
    check_version(table)
    spelled = _by_key(table.frame.columns, table.file)
    return Sheet(replace(table, frame=table.frame.rename(column_letters)), spelled)


def sheet_of_rows(rows: Sequence[Mapping[str, object]], file: str, names: Sequence[str] = ()) -> Sheet:
    spelled = _by_key(names or list(dict.fromkeys(name for row in rows for name in row)), file)
    check_shape(len(rows), len(spelled), Source(file))
    cells = {
        column: ["" if row.get(name) is None else str(row[name]).strip() for row in rows]
        for column, name in spelled.items()
    }
    frame = pl.DataFrame(cells, dict.fromkeys(cells, pl.String))
    return Sheet(Table(file, frame, pl.Series("line", [None] * len(frame), pl.Int64), "", frame), spelled)


def sheet_of_answer(answer: QueryResult, file: str) -> Sheet:
    sheet = sheet_of_rows(answer.rows(), file, [name for name in answer.head.vars if HELPER not in name])
    is_text = {
        column: [name in row and row[name].is_text for row in answer.results.bindings]
        for column, name in sheet.spelled.items()
    }
    languages = {}
    for column, name in sheet.spelled.items():
        tags = (row[name].language for row in answer.results.bindings if name in row)
        if tagged := [tag for tag in tags if tag not in ("", MULTILINGUAL)]:
            languages[column] = mode(tagged)
    return replace(sheet, is_text=is_text, languages=languages)


def _by_key(names: Sequence[str], file: str) -> dict[str, str]:
    spelled: dict[str, str] = {}
    for name in names:
        if (other := spelled.setdefault(column_letters(name), name)) != name:
            raise InputError(f"The columns {other} and {name} have one name.", "Rename one.", Source(file))
    return spelled


def is_value(cell: str) -> bool:
    if find_item(cell) or _NUMBER.match(cell):
        return True
    try:
        parse_date(cell, day_first=True)
    except InputError:
        return False
    return True


def read_claims(
    sheet: Sheet, columns: Columns, properties: Sequence[str | None], unit: str | None
) -> list[Claim | str]:
    table, absent = sheet.table, [None] * len(properties)
    assert columns.value
    faults = _faults(sheet, columns.value)
    usable = pl.when(pl.Series([fault is None for fault in faults])).then(columns.value).otherwise(pl.lit(""))
    values = spell_values(replace(table, frame=table.frame.with_columns(usable)), columns.value)
    units = (
        table.parse(columns.unit, lambda cell: _unit(cell, unit)) if columns.unit else [unit] * len(values)
    )
    precisions = table.parse(columns.precision, parse_precision) if columns.precision else absent
    dates = _dates(table, columns.date) if columns.date else absent
    holds_years = _YEAR_COLUMN.fullmatch(columns.value) and not (columns.unit or unit)
    row_claims: list[Claim | str] = []
    for fault, name, value, row_unit, precision, date in zip(
        faults, properties, values, units, precisions, dates, strict=True
    ):
        # Beside a date column, a precision may be that column's.
        is_year = holds_years or name in DATE_PROPERTIES or (precision is not None and not (row_unit or date))
        if fault or value is None:
            row_claims.append(fault or claims.NO_VALUE)
        elif find_item(value):
            row_claims.append(Claim(value, date=date))
        elif _SPELLED_DATE.fullmatch(value) or (is_year and _YEAR.fullmatch(value)):
            row_claims.append(_moment(value, precision, date))
        else:
            row_claims.append(
                Claim(value, row_unit, None, date) if _is_unit(row_unit) else _unknown(row_unit)
            )
    return row_claims


def _faults(sheet: Sheet, column: str) -> list[str | None]:
    faults = sheet.table.parse(column, _fault)
    is_text = sheet.is_text.get(column, [False] * len(faults))
    # Text that looks like a number is an identifier, unless a query made the whole column so.
    if all(text and not fault for text, fault in zip(is_text, faults, strict=True) if text or not fault):
        return faults
    return [claims.OTHER_TYPE if text else fault for text, fault in zip(is_text, faults, strict=True)]


def _fault(cell: str) -> str | None:
    if cell.lower() in BLANKS or "/prop/novalue/" in cell:
        return claims.NO_VALUE
    if UNKNOWN_VALUE.search(cell):
        return claims.SOME_VALUE
    return None if is_value(cell) else claims.OTHER_TYPE


def _dates(table: Table, column: str) -> list[str | None]:
    known = table.frame.with_columns(pl.col(column).str.replace(f".*(?:{UNKNOWN_VALUE.pattern}).*", ""))
    return [str(date) if date else None for date in replace(table, frame=known).dates(column)]


def _moment(value: str, precision: int | None, date: str | None) -> Claim:
    parsed = parse_date(value)
    day, known = cut_to(parsed, safe_precision(parsed) if precision is None else precision)
    return Claim(str(day), None, known, date)


def _unit(cell: str, default: str | None) -> str | None:
    if cell.lower() in BLANKS:
        return default
    name = find_id(cell) or cell
    return None if _is_unit(name) and find_unit(name) == COUNT else name


@cache
def _is_unit(name: str | None) -> bool:
    try:
        find_unit(name)
    except InputError:
        return False
    return True


def _unknown(unit: str | None) -> str:
    return f"unit {unit!r}, which is not known"
