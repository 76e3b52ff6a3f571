"""Reads each row of query results as a claim."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.facts import claims
from ontoprobe.facts.claims import Claim
from ontoprobe.facts.ids import UNKNOWN_VALUE, find_id, find_item
from ontoprobe.facts.importing.options import Columns
from ontoprobe.facts.importing.sheets import Sheet
from ontoprobe.facts.table import parse_precision, spell_values
from ontoprobe.facts.times import cut_to, safe_precision
from ontoprobe.facts.units import COUNT, find_unit
from ontoprobe.io.tables import BLANKS, NUMBER, Table, parse_date

# Birth, death, inception, discovery, dissolution, publication, start, end, point in time, opening.
DATE_PROPERTIES = frozenset(f"P{number}" for number in (569, 570, 571, 575, 576, 577, 580, 582, 585, 1619))
_YEAR_COLUMN = re.compile("(?!.*peryear).*year|yearof.*")
_YEAR = re.compile(r"-?\d{1,4}")
_NUMBER = re.compile(NUMBER)
_SPELLED_DATE = re.compile(r"-?\d+-\d\d(-\d\d)?")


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
    found: list[Claim | str] = []
    for fault, name, value, own_unit, precision, date in zip(
        faults, properties, values, units, precisions, dates, strict=True
    ):
        # Beside a date column, a precision may be that column's.
        is_year = holds_years or name in DATE_PROPERTIES or (precision is not None and not (own_unit or date))
        if fault or value is None:
            found.append(fault or claims.NO_VALUE)
        elif find_item(value):
            found.append(Claim(value, date=date))
        elif _SPELLED_DATE.fullmatch(value) or (is_year and _YEAR.fullmatch(value)):
            found.append(_moment(value, precision, date))
        else:
            found.append(Claim(value, own_unit, None, date) if _is_unit(own_unit) else _unknown(own_unit))
    return found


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
