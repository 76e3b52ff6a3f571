"""Reads a user's table, from delimited text, a workbook, Parquet or JSON Lines, into cells of text.

The row that names the columns is searched for, so that a title above it is passed over.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import IO

import polars as pl

from ontoprobe.errors import InputError, Source, unreadable
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.documents import decode_lines, read_lines
from ontoprobe.io.tables.numbers import spill_error, split_number
from ontoprobe.io.tables.table import CUT_DOWN, ROWS_AT_ONCE, Table, check_shape, column_key
from ontoprobe.io.tables.typed import (
    JSON_SUFFIXES,
    PARQUET_SIGNATURE,
    TypedRows,
    as_text,
    json_rows,
    parquet_rows,
)
from ontoprobe.io.tables.workbooks import SAVE_AS, ZIP_SIGNATURE, read_sheets
from ontoprobe.io.tables.writer import unguard

ROWS_SEARCHED = 50

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")  # for picking the tables out of a folder

_SEPARATORS = ",;\t|"
_OPENS_WITH_QUOTATION = re.compile(r'(?<![^\t])"(?:[^"\t]|"")*+"[^\t\n]+')
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook that has a password
_GZIP = b"\x1f\x8b"
_FENCE = re.compile(r"```\w*")  # Markdown's, around a table copied from a page


class MissingColumnError(InputError):
    """The table lacks a column that is needed, so it may be a table of something else."""


@dataclass(frozen=True)
class Header:
    line: int
    separator: str  # "" in a workbook
    names: tuple[str, ...]  # "" for a column that has no name
    cells: tuple[str, ...]  # the names as the user wrote them

    @property
    def width(self) -> int:
        """The number of columns up to the last one that has a name."""
        return max((at for at, name in enumerate(self.names, start=1) if name), default=0)

    @property
    def places(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names) if name}

    @property
    def own_names(self) -> list[str]:
        """The user's name for each column. One with none, like pandas' index, is named by its place."""
        return [cell.strip() or f"column_{at}" for at, cell in enumerate(self.cells[: self.width], start=1)]


class HeaderSearch:
    def __init__(
        self, layouts: Sequence[Sequence[str]], optional: Sequence[str], *, reads_others: bool = True
    ) -> None:
        """Each layout is a set of columns that will do. Messages ask for the first.

        Other columns that are only copied may have names as alike as `RT` and `rt`.
        """
        self._layouts, self._reads_others = layouts, reads_others
        self._known = {name.replace("_", ""): name for names in (*layouts, optional) for name in names}

    def as_header(self, line: int, separator: str, cells: Sequence[str]) -> Header:
        names = (self._known.get(key.replace("_", ""), key) for key in map(column_key, cells))
        return Header(line, separator, tuple(names), tuple(cells))

    def n_expected(self, header: Header) -> int:
        return max(len(set(layout) & set(header.names)) for layout in self._layouts)

    def merit(self, header: Header) -> tuple[bool, int, int, int]:
        return self._is_whole(header), self.n_expected(header), -header.line, len(header.names)

    def choose(self, candidates: Sequence[Header], file: str) -> Header:
        """Picks the candidate row with most of the expected names. It must have all the names of a layout."""
        required = self._layouts[0]
        remedy = f"The header must name the columns {', '.join(required)}."
        if not any(header.width for header in candidates):
            raise InputError("The file is empty.", remedy, Source(file))
        header = max((header for header in candidates if header.width), key=self.merit)
        source = Source(file, header.line)
        if not self._is_whole(header):
            missing = [column for column in required if column not in header.names]
            raise MissingColumnError(f"No column is named {' or '.join(missing)}.", remedy, source)
        check_shape(0, len(header.names), source)
        read = [name for name in header.names if self._reads_others or name in self._known.values()]
        twice = [
            name for names in (read, header.own_names) for name in names if name and names.count(name) > 1
        ]
        if twice:
            raise InputError(f"Two columns are named {twice[0]}.", "Rename or remove one.", source)
        return header

    def _is_whole(self, header: Header) -> bool:
        return any(set(layout) <= set(header.names) for layout in self._layouts)


def read_table(
    path: Path,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    or_else: Sequence[Sequence[str]] = (),
) -> Table:
    """Reads a table in any format. Other columns are kept, and an absent optional one is empty.

    `or_else` has other sets of columns that will do in place of the required ones.
    """
    content = _read_bytes(path)
    search = HeaderSearch((required, *or_else), optional)
    n_lines = max(content.count(b"\n"), content.count(b"\r"))
    parts = list(_parts(io.BufferedReader(io.BytesIO(content)), path, search, n_lines))
    whole = replace(
        parts[0],
        frame=pl.concat((part.frame for part in parts), how="diagonal"),
        given=pl.concat((part.given for part in parts), how="diagonal_relaxed"),
        lines=pl.concat(part.lines for part in parts),
    )
    return _cleaned(whole, optional)


def stream_table(path: Path, *, required: Sequence[str]) -> Iterator[Table]:
    """Yields what `read_table` gives in parts, so that a table of any length fits. A workbook is one part."""
    with _opened(path) as stream:
        for part in _parts(stream, path, HeaderSearch([required], (), reads_others=False), None):
            yield _cleaned(part, ())


def is_workbook(path: Path) -> bool:
    """Whether the file's first bytes are a workbook's. `read_table` says why it cannot read an old one."""
    return _signature(path) in (ZIP_SIGNATURE, _OLD_WORKBOOK)


def is_binary_table(path: Path) -> bool:
    """Whether the file is a workbook or Parquet, and so can be nothing but a table."""
    return is_workbook(path) or _signature(path) == PARQUET_SIGNATURE


def top_rows(path: Path) -> list[list[str]]:
    """The cells of each row that `read_table` would try as the header, by each separator or sheet."""
    if is_workbook(path):
        sheets = read_sheets(_read_bytes(path), str(path)).values()
        return [list(row) for sheet in sheets for row in sheet.cells.head(ROWS_SEARCHED).rows()]
    if is_binary_table(path):
        return [next(stream_table(path, required=())).given.columns]
    lines = [line for line, _ in islice(read_lines(path), ROWS_SEARCHED)]
    return [cells for _, _, cells in _splittings(lines)]


def _signature(path: Path) -> bytes:
    return _read_bytes(path, len(ZIP_SIGNATURE)) if path.is_file() else b""


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise unreadable(path, error) from error


def _read_bytes(path: Path, n_bytes: int = MAX_BYTES + 1) -> bytes:
    with _opened(path) as stream:
        return _within_limit(stream.read(n_bytes), str(path))


def _within_limit(content: bytes, file: str) -> bytes:
    if len(content) > MAX_BYTES:
        raise InputError(f"The table is over the limit of {MAX_BYTES // 10**6} MB.", CUT_DOWN, Source(file))
    return content


def _parts(
    stream: io.BufferedReader, path: Path, search: HeaderSearch, n_lines: int | None
) -> Iterator[Table]:
    """Yields at least one part. `n_lines` is given for a table that is held whole, and so has limits."""
    file, start = str(path), stream.peek(len(ZIP_SIGNATURE))
    if start.startswith((_OLD_WORKBOOK, _GZIP)):
        raise InputError("This is an archive, or a workbook that is old or locked.", SAVE_AS, Source(file))
    if start.startswith(ZIP_SIGNATURE):
        yield _from_workbook(_within_limit(stream.read(MAX_BYTES + 1), file), search, file)
    elif start.startswith(PARQUET_SIGNATURE):
        yield from (
            _from_typed(rows, search, file)
            for rows in parquet_rows(stream, file, is_held=n_lines is not None)
        )
    elif path.suffix.lower() in JSON_SUFFIXES:
        for rows in json_rows(stream, file):
            check_shape(n_lines or 0, rows[0].width, Source(file))
            yield _from_typed(rows, search, file)
    else:
        yield from _from_text(stream, search, file, n_lines or 0)


def _cleaned(table: Table, optional: Sequence[str]) -> Table:
    # A detached accent or a no-break space looks the same, but is other tokens.
    cells = (
        pl.all()
        .fill_null("")
        .str.strip_chars()
        .str.normalize("NFC")
        .str.replace_all("\N{NO-BREAK SPACE}", " ")
    )
    frame = table.frame.select(cells)
    absent = [pl.repeat("", pl.len()).alias(name) for name in optional if name not in frame.columns]
    return replace(table, frame=frame.with_columns(absent))


def _from_typed(rows: TypedRows, search: HeaderSearch, file: str) -> Table:
    given, lines = rows
    try:
        header = search.choose([search.as_header(1, "", given.columns)], file)
    except InputError as error:  # No line holds the names.
        raise type(error)(error.cause, error.remedy, Source(file)) from error
    frame = pl.DataFrame([as_text(given.to_series(at)).alias(name) for name, at in header.places.items()])
    return Table(file, frame, lines.alias("line"), "", given, has_types=True)


def _from_cells(cells: pl.DataFrame, header: Header, lines: pl.Series, file: str) -> Table:
    """Makes a table of the cells below a header, in a text file or on a sheet."""
    given = cells.select(unguard(pl.nth(at)).alias(name) for at, name in enumerate(header.own_names))
    frame = given.select(pl.nth(at).alias(name) for name, at in header.places.items())
    return Table(file, frame, lines.alias("line"), header.separator, given)


def _from_workbook(content: bytes, search: HeaderSearch, file: str) -> Table:
    sheets = read_sheets(content, file)
    headers = {
        name: max(
            (
                search.as_header(n, "", row)
                for n, row in enumerate(sheet.cells.head(ROWS_SEARCHED).rows(), start=1)
            ),
            key=lambda header: (bool(header.width), search.merit(header)),
        )
        for name, sheet in sheets.items()
    }
    header = search.choose(list(headers.values()), file)
    # A sheet of notes is passed over, but not one that may hold more rows, with a header or without.
    holding = [
        name
        for name, other in headers.items()
        if search.n_expected(other) >= min(2, search.n_expected(header))
        or len(other.places) == len(header.places) > 1
    ]
    if len(holding) > 1:
        cause = f"The sheets {' and '.join(map(repr, holding))} may each hold rows of the table."
        raise InputError(cause, "Put all rows on one sheet, or save the one you mean apart.", Source(file))
    worksheet = sheets[holding[0]]
    sheet = worksheet.cells.slice(header.line)
    is_filled = sheet.select(pl.all().str.strip_chars() != "")
    beyond = [row for cells in is_filled.get_columns()[header.width :] for row in cells.arg_true()[:1]]
    if beyond:
        source = Source(file, header.line + 1 + min(beyond))
        raise InputError("The row has a cell in a column with no name.", "Name it, or empty it.", source)
    kept = is_filled.select(pl.any_horizontal(pl.all())).to_series()
    table = _from_cells(sheet.filter(kept), header, kept.arg_true().cast(pl.Int64) + header.line + 1, file)
    doubtful = frozenset(name for name, at in header.places.items() if at in worksheet.doubtful_points)
    return replace(table, doubtful_points=doubtful)


def _from_text(stream: IO[bytes], search: HeaderSearch, file: str, n_lines: int) -> Iterator[Table]:
    text = decode_lines(stream, file, MAX_BYTES)
    top = list(islice(text, ROWS_SEARCHED))
    header = search.choose([search.as_header(*splitting) for splitting in _splittings(top)], file)
    check_shape(n_lines, len(header.names), Source(file))
    rows = _rows(chain(top[header.line :], text), header, file)
    if header.separator == ",":
        rows = _without_spills(rows, header, file)
    padding = [""] * header.width
    first = list(islice(rows, ROWS_AT_ONCE))
    for batch in chain([first], iter(lambda: list(islice(rows, ROWS_AT_ONCE)), [])):
        padded = [row + padding[len(row) :] for _, row in batch]
        cells = [pl.Series(str(at), [row[at] for row in padded], pl.String) for at in range(header.width)]
        lines = pl.Series([line for line, _ in batch], dtype=pl.Int64)
        yield _from_cells(pl.DataFrame(cells), header, lines, file)


def _splittings(lines: Iterable[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Each line's number, with its cells under each separator."""
    for number, line in enumerate(lines, start=1):
        for separator in _SEPARATORS if line.strip() else ():
            yield (
                number,
                separator,
                next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True)),
            )


def _quoted(line: str) -> str:
    """Much tab-separated text has no quoting: a cell that goes on after a quotation is plain text."""
    return _OPENS_WITH_QUOTATION.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', line)


def _rows(lines: Iterator[str], header: Header, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds something, with the line on which it starts."""
    if header.separator == "\t":
        lines = (_quoted(line) if line.count("\t") == len(header.names) - 1 else line for line in lines)
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    width, line = header.width, header.line + 1
    try:
        for row in reader:
            if len(row) > width and "".join(row[width:]).strip():
                raise InputError(
                    f"The row has {len(row)} cells, but the header names {width}.",
                    f"Put double quotes around a cell that contains {header.separator!r}.",
                    Source(file, line),
                )
            if "".join(row).strip() and (len(row) > 1 or not _FENCE.fullmatch(row[0])):
                yield line, row
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"The row cannot be split into cells ({error}).",
            'Close each opening double quote, and write a quote inside a cell as "".',
            Source(file, line),
        ) from error


def _without_spills(
    rows: Iterable[tuple[int, list[str]]], header: Header, file: str
) -> Iterator[tuple[int, list[str]]]:
    """A number's comma may push its end into a column with no name, or an empty cell off the row."""
    names = header.names
    unnamed = [at for at in range(1, header.width) if names[at - 1] and not names[at]]
    shortest, suspects = MAX_BYTES, dict[int, tuple[str, int]]()  # by its number of cells, a row's number
    for line, row in rows:
        if unnamed and (typed := split_number((row[at - 1], row[at]) for at in unnamed if at < len(row))):
            raise spill_error(typed, "its end is in a column with no name", Source(file, line))
        if len(row) > len(names) and len(row) not in suspects and (typed := split_number(pairwise(row))):
            suspects[len(row)] = typed, line
        shortest = min(shortest, len(row))
        yield line, row
    for length, (typed, line) in suspects.items():
        if length > shortest:  # some programs end every row with a comma
            raise spill_error(typed, "the row has more cells than the header", Source(file, line))
