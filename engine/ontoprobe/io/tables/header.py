"""Finds the row that names a table's columns, so that a title above it is passed over."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables.limits import check_shape

ROWS_SEARCHED = 50


@dataclass(frozen=True)
class Header:
    line: int
    separator: str  # "" in a workbook
    names: tuple[str, ...]  # "" for a column that has no name

    @property
    def width(self) -> int:
        """Up to the last column that has a name."""
        return max((at for at, name in enumerate(self.names, start=1) if name), default=0)

    @property
    def places(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names) if name}


def header_words(cell: str) -> list[str]:
    """A column is known by its letters and digits alone."""
    return re.findall(r"[^\W_]+", cell.lower())


class HeaderSearch:
    def __init__(self, layouts: Sequence[Sequence[str]], optional: Sequence[str]) -> None:
        """Each layout is a set of columns that will do. Messages ask for the first."""
        self._layouts = layouts
        self._known = {name.replace("_", ""): name for names in (*layouts, optional) for name in names}

    def as_header(self, line: int, separator: str, cells: Iterable[str]) -> Header:
        words = map(header_words, cells)
        return Header(line, separator, tuple(self._known.get("".join(w), "_".join(w)) for w in words))

    def n_expected(self, header: Header) -> int:
        return max(len(set(layout) & set(header.names)) for layout in self._layouts)

    def merit(self, header: Header) -> tuple[bool, int, int, int]:
        return self._is_whole(header), self.n_expected(header), -header.line, len(header.names)

    def choose(self, candidates: Sequence[Header], file: str) -> Header:
        """The one with most of the expected names, if it has all of a layout's."""
        required = self._layouts[0]
        remedy = f"The header must name the columns {', '.join(required)}."
        if not any(header.width for header in candidates):
            raise InputError("The file is empty.", remedy, Source(file))
        header = max((header for header in candidates if header.width), key=self.merit)
        source = Source(file, header.line)
        if not self._is_whole(header):
            missing = [column for column in required if column not in header.names]
            raise InputError(f"No column is named {' or '.join(missing)}.", remedy, source)
        check_shape(0, len(header.names), source)
        if twice := [column for column in header.names if column and header.names.count(column) > 1]:
            raise InputError(f"Two columns are named {twice[0]}.", "Rename or remove one.", source)
        return header

    def _is_whole(self, header: Header) -> bool:
        return any(set(layout) <= set(header.names) for layout in self._layouts)
