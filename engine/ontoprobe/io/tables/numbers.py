"""Numbers with either decimal mark and any thousands separator."""

import math
import re
from collections.abc import Iterable, Mapping

from ontoprobe.errors import InputError

_SPACERS = " \u00a0\u202f\u2009'’_"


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
    """For a cell like 1,234 or 1.234, by the mark in it: the decimal mark that the other cells prove.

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
