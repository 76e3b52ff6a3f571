"""Dates as people spell them, to the day, month or year, and before the common era too."""

import calendar
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from dateutil import parser

from ontoprobe.errors import InputError

_TIME = r"(?:(?:T|,? +)\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"([-+]\d{{1,16}}|\d{{3,16}})[-/.](\d\d?)(?:[-/.](\d\d?))?{_TIME}", re.IGNORECASE)
# Other digits, such as full-width ones, are not read as numbers, and must not pass for a date instead.
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)", re.ASCII)
_YEAR = re.compile(r"([-+]?\d{1,4})(?:\.0+)?", re.ASCII)
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}){_TIME}")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[-/](\d{4})")
_WITH_ERA = re.compile(r"(?:(.*[ ,]))?(\d{1,16}) ?(?:(B)\.?C\.?(?:E\.?)?|A\.?D\.?|C\.?E\.?)", re.IGNORECASE)
_LONGEST = 80  # characters; dateutil is slow on long text
_REMEDY = "Write it like 1815-12-10, 1815-12, 1815 or 44 BCE."


@dataclass(frozen=True, order=True)
class Date:
    year: int  # astronomical, as in ISO 8601: 0 is 1 BCE
    month: int = 0  # 0 where it is not known, and likewise the day
    day: int = 0

    def __str__(self) -> str:
        year = f"{self.year:05d}" if self.year < 0 else f"{self.year:04d}"
        if not self.month and abs(self.year) > 9999:  # alone, it would look like a spreadsheet's day number
            return f"{year}-00"
        return "-".join([year, *(f"{part:02d}" for part in (self.month, self.day) if part)])

    def span(self) -> tuple[float, float]:
        """The first and the last day that this may be, as fractional years."""
        lengths = [0, 31, 28 + calendar.isleap(self.year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        last_month = self.month or 12
        first = sum(lengths[: self.month]) + (self.day or 1) - 1
        last = sum(lengths[:last_month]) + min(self.day or 31, lengths[last_month]) - 1
        return self.year + first / sum(lengths), self.year + last / sum(lengths)


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Whether dates like 01/02/2024 start with the day; None where the cells do not prove either order."""
    matches = [match for cell in cells if (match := _YEAR_LAST.fullmatch(cell))]
    day_first = any(int(match[1]) > 12 for match in matches)
    month_first = any(int(match[3]) > 12 for match in matches)
    return None if day_first == month_first else day_first


def parse_date(cell: str, day_first: bool | None = None) -> Date:
    date = _read(cell.replace("−", "-"), day_first) if len(cell) <= _LONGEST else None
    if date is None or date.month > 12 or date.day > _last_day(date):
        raise InputError(f"{cell[:_LONGEST]!r} is not a date with its full year.", _REMEDY)
    return date


def _last_day(date: Date) -> int:
    """The last day of the date's month by the Julian calendar, which has more leap days than ours."""
    return calendar.monthrange(2000 + date.year % 4, date.month)[1] if date.month else 0


def _read(cell: str, day_first: bool | None) -> Date | None:
    if match := _YEAR.fullmatch(cell):
        return Date(int(match[1]))
    if match := _YEAR_FIRST.fullmatch(cell) or _COMPACT.fullmatch(cell):
        return Date(*map(int, match.groups("0")))
    if match := _MONTH_AND_YEAR.fullmatch(cell):
        return Date(int(match[2]), int(match[1]))
    if match := _WITH_ERA.fullmatch(cell):
        day = _with_month_name(f"{match[1]} 2000") if match[1] else Date(2000)
        return day and replace(day, year=1 - int(match[2]) if match[3] else int(match[2]))
    if match := _YEAR_LAST.fullmatch(cell):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        as_day_first, as_month_first = Date(year, second, first), Date(year, first, second)
        if max(first, second) > 12 or first == second:
            return as_day_first if first > 12 else as_month_first
        if day_first is None:
            raise InputError(
                f"{cell!r} may mean {as_day_first} or {as_month_first}.", "Write the one you mean."
            )
        return as_day_first if day_first else as_month_first
    return _with_month_name(cell)


def _with_month_name(cell: str) -> Date | None:
    if not re.search("[A-Za-z]{3}", cell) or re.search(r"[A-Za-z,] -\d", cell):  # dateutil drops a sign
        return None
    try:
        # dateutil fills gaps from a default, so a part is known only where two defaults agree.
        early, late = (parser.parse(cell, default=datetime(2000, n, n), ignoretz=True) for n in (1, 3))
    except (ValueError, OverflowError):
        return None
    if early.month != late.month or str(early.year) not in re.findall(r"\d{3,}", cell):
        return None
    has_day = early.day == late.day and early.day in map(int, re.findall(r"\d+", cell))  # not from a weekday
    return Date(early.year, early.month, early.day if has_day else 0)
