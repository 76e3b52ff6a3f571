"""Reads a user's table, from delimited text or from a workbook, into cells of text.

The row that names the columns is searched for, so that a title above it is passed over.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.documents import decode_lines, read_lines
from ontoprobe.io.tables.numbers import spill_error, split_number
from ontoprobe.io.tables.table import CUT_DOWN, Table, check_shape
from ontoprobe.io.tables.workbooks import SAVE_AS, ZIP_SIGNATURE, read_sheets
from ontoprobe.io.tables.writer import unguard

ROWS_SEARCHED = 50

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")  # for picking the tables out of a folder

_SEPARATORS = ",;\t|"
_OPENS_WITH_QUOTATION = re.compile(r'(?<![^\t])"(?:[^"\t]|"")*+"[^\t\n]+')
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook that has a password
_GZIP = b"\x1f\x8b"
_FENCE = re.compile(r"```\w*")  # Markdown's, around a table copied from a page
_ROWS_AT_ONCE = 20_000


@dataclass(frozen=True)
class Header:
    line: int
    separator: str  # "" in a workbook
    names: tuple[str, ...]  # "" for a column that has no name

    @property
    def width(self) -> int:
        """The number of columns up to the last one that has a name."""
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
        """Picks the candidate row with most of the expected names. It must have all the names of a layout."""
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


def read_table(
    path: Path,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    or_else: Sequence[Sequence[str]] = (),
) -> Table:
    """Reads delimited UTF-8 text or a workbook. Other columns are kept, and an absent optional one is empty.

    `or_else` has other sets of columns that will do in place of the required ones.
    """
    content = _read_bytes(path)
    read = _from_workbook if content.startswith(ZIP_SIGNATURE) else _from_text
    table = read(content, HeaderSearch((required, *or_else), optional), str(path))
    frame = table.frame.select(unguard(pl.all().str.strip_chars()))
    if not content.isascii():  # a detached accent or a no-break space looks the same, but is other tokens
        frame = frame.select(pl.all().str.normalize("NFC").str.replace_all("\N{NO-BREAK SPACE}", " "))
    absent = [pl.repeat("", pl.len()).alias(name) for name in optional if name not in frame.columns]
    return replace(table, frame=frame.with_columns(absent))


def is_workbook(path: Path) -> bool:
    """Whether the file's first bytes are a workbook's. `read_table` says why it cannot read an old one."""
    return path.is_file() and _read_bytes(path, len(ZIP_SIGNATURE)) in (ZIP_SIGNATURE, _OLD_WORKBOOK)


def top_rows(path: Path) -> list[list[str]]:
    """The cells of each row that `read_table` would try as the header, by each separator or sheet."""
    if is_workbook(path):
        sheets = read_sheets(_read_bytes(path), str(path)).values()
        return [list(row) for sheet in sheets for row in sheet.cells.head(ROWS_SEARCHED).rows()]
    lines = [line for line, _ in islice(read_lines(path), ROWS_SEARCHED)]
    return [cells for _, _, cells in _splittings(lines)]


def _read_bytes(path: Path, n_bytes: int = MAX_BYTES + 1) -> bytes:
    source = Source(str(path))
    try:
        with path.open("rb") as stream:
            content = stream.read(n_bytes)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", "Check the path.", source) from error
    if len(content) > MAX_BYTES:
        raise InputError(f"The table is over the limit of {MAX_BYTES // 10**6} MB.", CUT_DOWN, source)
    return content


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
    frame = sheet.filter(kept).select(pl.nth(at).alias(name) for name, at in header.places.items())
    lines = (kept.arg_true().cast(pl.Int64) + header.line + 1).alias("line")
    doubtful = frozenset(name for name, at in header.places.items() if at in worksheet.doubtful_points)
    return Table(file, frame, lines, "", doubtful)


def _from_text(content: bytes, search: HeaderSearch, file: str) -> Table:
    if content.startswith((_OLD_WORKBOOK, _GZIP)):
        raise InputError("This is an archive, or a workbook that is old or locked.", SAVE_AS, Source(file))
    text = decode_lines(io.BytesIO(content), file, MAX_BYTES)
    top = list(islice(text, ROWS_SEARCHED))
    header = search.choose([search.as_header(*splitting) for splitting in _splittings(top)], file)
    check_shape(max(content.count(b"\n"), content.count(b"\r")), len(header.names), Source(file))
    rows = _rows(chain(top[header.line :], text), header, file)
    if header.separator == ",":
        rows = _without_spills(rows, header, file)
    places, padding = header.places, [""] * header.width
    parts, lines = [pl.DataFrame(schema=dict.fromkeys(places, pl.String))], pl.Series("line", [], pl.Int64)
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        lines.append(pl.Series([line for line, _ in batch]))
        padded = [row + padding[len(row) :] for _, row in batch]
        parts.append(pl.DataFrame({name: [row[at] for row in padded] for name, at in places.items()}))
    return Table(file, pl.concat(parts), lines, header.separator)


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
