"""Numbers with either decimal mark and any thousands separator.

In a comma-separated row, the comma of a number such as 6,9 may split it over two cells. That is a spill.
"""

import math
import re
from collections.abc import Iterable, Mapping

import polars as pl

from ontoprobe.errors import InputError, Source

_SPACERS = " \u00a0\u202f\u2009'’_"

_BEFORE_COMMA = r"^[-+−]?(\d+|\d{1,3}(\.\d{3})+)$"
_AFTER_COMMA = r"^(\d+|\d{3}\.\d+)$"
_SPLIT = re.compile(f"{_BEFORE_COMMA[:-1]},{_AFTER_COMMA[1:]}")
_NAMED_FOR_WORDS = re.compile(
    r"(.*_)?(note|comment|remark|description|label|name|sentence|text|source|preposition|lm"
    r"|agent|theme|instrument|location|recipient)s?"
)


def _spelling(decimal: str, thousands: str) -> str:
    # Groups of two are India's: 12,34,567.
    grouped = (
        rf"[1-9][0-9]{{0,2}}(?:[{thousands}{_SPACERS}][0-9]{{3}})+"
        rf"|[1-9][0-9]?(?:[{thousands}][0-9]{{2}})+[{thousands}][0-9]{{3}}"
    )
    digits = rf"(?:[0-9]+|{grouped})(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+"
    return rf"[-+−–]?(?:{digits})(?:[eE][-+]?[0-9]+)?"


_WITH_MARK = {".": re.compile(_spelling(".", ",")), ",": re.compile(_spelling(",", "."))}
_OTHER_MARK = {".": ",", ",": "."}
_TO_PYTHON = {
    mark: str.maketrans(f"{mark}−–", ".--", other + _SPACERS) for mark, other in _OTHER_MARK.items()
}

NUMBER = f"^(?:{'|'.join(spelling.pattern for spelling in _WITH_MARK.values())})$"


def _readings(cell: str) -> list[str]:
    """The decimal marks under which a cell is a number."""
    marks = [mark for mark, spelling in _WITH_MARK.items() if spelling.fullmatch(cell)]
    if len(marks) == 2 and "e" in cell.lower():  # 1.234e5 has no thousands
        return ["," if "," in cell else "."]
    return marks


def decimal_marks(cells: Iterable[str], *, point_by_default: bool) -> dict[str, str]:
    """Maps the mark in a cell like 1,234 or 1.234 to the decimal mark that the column's other cells prove.

    Only a mark's own use counts. Beside 1.85, a lone 7,874 may well be a row that someone else typed.
    """
    proven: dict[str, set[str]] = {".": set(), ",": set()}
    for cell in cells:
        if (present := [mark for mark in proven if mark in cell]) and len(readings := _readings(cell)) == 1:
            for mark in present:
                proven[mark].update(readings)
    if not proven["."] and (proven[","] == {"."} or (point_by_default and not proven[","])):
        proven["."].add(".")
    return {mark: readings.pop() for mark, readings in proven.items() if len(readings) == 1}


def parse_number(cell: str, marks: Mapping[str, str]) -> float:
    values = {mark: float(cell.translate(_TO_PYTHON[mark])) for mark in _readings(cell)}
    if not values or not all(map(math.isfinite, values.values())):
        raise InputError(f"{cell!r} is not a number.", "Write digits only, like 1234.5, with no unit.")
    if len(set(values.values())) == 1:
        return values.popitem()[1]
    mark = "," if "," in cell else "."
    if mark not in marks:
        whole, fraction = values[_OTHER_MARK[mark]], values[mark]
        raise InputError(
            f"{cell!r} may mean {whole:.0f} or {fraction:g}.", f"Write {whole:.0f} or {fraction:.4f}."
        )
    return values[marks[mark]]


def split_number(pairs: Iterable[tuple[str, str]]) -> str | None:
    """The first pair of neighbouring cells that may be one number, as it was typed."""
    return next(filter(_SPLIT.match, (f"{left.strip()},{right.strip()}" for left, right in pairs)), None)


def first_spilled_row(numbers: pl.Series, beside: pl.Series, blanks: frozenset[str]) -> int | None:
    """The first row in which a whole number is followed by digits in a column that is meant for words."""
    suspects = (numbers.str.contains(_BEFORE_COMMA) & beside.str.contains(_AFTER_COMMA)).arg_true()
    if suspects.is_empty() or "unit" in beside.name:  # a unit may be 1, and is checked with its fact
        return None
    n_words = (~beside.str.contains(r"\d") & ~beside.str.to_lowercase().is_in(blanks)).sum()
    return suspects[0] if _NAMED_FOR_WORDS.fullmatch(beside.name) or n_words >= len(suspects) else None


def spill_error(typed: str, evidence: str, source: Source) -> InputError:
    return InputError(
        f"{typed} looks like one number that its comma has split: {evidence}.",
        "Put double quotes around it, or write it without the comma. "
        "If these are two cells, save the table with tabs or as .xlsx.",
        source,
    )
