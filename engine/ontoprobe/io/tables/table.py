"""A user's table as text, which can say where each of its cells stands, and the limits on its size."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables.dates import Date, day_comes_first, parse_date
from ontoprobe.io.tables.numbers import decimal_marks, first_spilled_row, parse_number, spill_error

# How R, pandas, databases and spreadsheets spell a missing value, in lower case.
BLANKS = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})

_CellValue = TypeVar("_CellValue")

MAX_COLUMNS = 200
MAX_ROWS = 5_000_000
MAX_CELLS = 30_000_000
MAX_UNPACKED = 500_000_000  # bytes
ROWS_AT_ONCE = 10_000
CUT_DOWN = "Keep only the rows and columns that you need."


@dataclass(frozen=True)
class Table:
    file: str
    frame: pl.DataFrame  # text only, stripped; an empty cell is ""
    lines: pl.Series  # for each row, the line of the file on which it starts
    separator: str  # "" where the file has none, as in a workbook
    given: pl.DataFrame  # the same rows as the user has them: every column, under its own name, with its type
    has_types: bool = False  # If not, `given` is all text, as in a CSV file.
    doubtful_points: frozenset[str] = frozenset()  # a workbook's columns with text like 1.200 among numbers

    def source(self, row: int) -> Source:
        return Source(self.file, self.lines[row])

    def own_name(self, column: str) -> str:
        """The user's name for a column of `frame`."""
        return next(name for name in self.given.columns if column_letters(name) == column_letters(column))

    def where(self, condition: pl.Expr) -> "Table":
        """The rows that meet a condition, with their lines."""
        keep = self.frame.select(condition).to_series()
        frame, given = self.frame.filter(keep), self.given.filter(keep)
        return replace(self, frame=frame, given=given, lines=self.lines.filter(keep))

    def parse(self, column: str, parse_cell: Callable[[str], _CellValue]) -> list[_CellValue]:
        """Parses each distinct cell once. An InputError is given the line of the first cell that fails."""
        cells = self.frame[column].to_list()
        parsed: dict[str, _CellValue] = {}
        for cell in dict.fromkeys(cells):
            try:
                parsed[cell] = parse_cell(cell)
            except InputError as error:
                cause = f"In column {column}, {error.cause}"
                raise InputError(cause, error.remedy, self.source(cells.index(cell))) from error
        return [parsed[cell] for cell in cells]

    def numbers(self, column: str) -> list[float | None]:
        """The column's numbers, None where blank. Its clear cells settle how to read the likes of 1,234."""
        self._check_spill(column)
        needs_proof = self.separator == ";" or column in self.doubtful_points
        marks = decimal_marks(self._distinct(column), point_by_default=not needs_proof)
        return self.parse(column, lambda cell: None if cell.lower() in BLANKS else parse_number(cell, marks))

    def dates(self, column: str) -> list[Date | None]:
        """The column's dates, None where blank. Its clear cells settle how to read 01/02/2024."""
        order = day_comes_first(self._distinct(column))
        return self.parse(column, lambda cell: None if cell.lower() in BLANKS else parse_date(cell, order))

    def _check_spill(self, column: str) -> None:
        following = self.frame.columns[self.frame.get_column_index(column) + 1 :]
        if self.separator == "," and following:
            numbers, beside = self.frame[column], self.frame[following[0]]
            if (row := first_spilled_row(numbers, beside, BLANKS)) is not None:
                evidence = f"a number is no {beside.name}"
                raise spill_error(f"{numbers[row]},{beside[row]}", evidence, self.source(row))

    def _distinct(self, column: str) -> Sequence[str]:
        return self.frame[column].unique().to_list()


def column_key(name: str) -> str:
    """The name under which `Table.frame` has the column that a user calls `name`."""
    return "_".join(re.findall(r"[^\W_]+", name.lower())) or name.strip()


def clashing_names(own: Sequence[str], added: Collection[str]) -> dict[str, str]:
    """Gives a free name to each of a user's columns that has the name of one that a result adds."""
    taken, names = set(map(column_key, own)), {}
    for name in own:
        if column_key(name) in added:
            names[name] = f"input_{name}"
            while column_key(names[name]) in taken:
                names[name] = f"input_{names[name]}"
    return names


def column_letters(name: str) -> str:
    """One name for `?itemLabel`, `item_label` and `Item label`."""
    return column_key(name).replace("_", "")


def check_shape(n_rows: int, n_columns: int, source: Source) -> None:
    if n_columns > MAX_COLUMNS:
        raise InputError(f"The table has over {MAX_COLUMNS} columns.", CUT_DOWN, source)
    if n_rows > MAX_ROWS or n_rows * n_columns > MAX_CELLS:
        cause = f"The table has over {MAX_CELLS // 10**6} million cells or {MAX_ROWS // 10**6} million rows."
        raise InputError(cause, CUT_DOWN, source)
