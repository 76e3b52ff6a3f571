"""Finds the header and the separator of a user's table, and splits it into cells."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.tables.formulas import unguard
from ontoprobe.tables.table import Table

MAX_BYTES = 100_000_000
MAX_COLUMNS = 200
MAX_ROWS = 5_000_000
MAX_CELLS = 30_000_000
_SEPARATORS = ",;\t|"
_OPENS_WITH_QUOTATION = re.compile(r'(?<![^\t])"(?:[^"\t]|"")*+"[^\t\n]+')
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")  # .xlsx, .ods and .zip; .xls; .gz
_FENCE = re.compile(r"```\w*")  # Markdown's, around a table copied from a page
_LINES_SEARCHED = 50
_ROWS_AT_ONCE = 20_000
_CUT_DOWN = "Keep only the rows and columns that you need."


@dataclass(frozen=True)
class _Header:
    line: int
    separator: str
    names: tuple[str, ...]  # "" for a column that has no name


def read_table(
    path: Path,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    or_else: Sequence[Sequence[str]] = (),
) -> Table:
    """Reads a delimited UTF-8 table. Other columns are kept, and an absent optional one is empty.

    `or_else` has other sets of columns that will do in place of the required ones.
    """
    file = str(path)
    content = _read_utf8(path)
    text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig")
    header = _find_header(list(islice(text, _LINES_SEARCHED)), (required, *or_else), optional, file)
    check_shape(max(content.count(b"\n"), content.count(b"\r")), len(header.names), Source(file))
    text.seek(0)
    rows = _rows(islice(text, header.line, None), header, file)
    places = {name: header.names.index(name) for name in header.names if name}
    parts, lines = [pl.DataFrame(schema=dict.fromkeys(places, pl.String))], pl.Series("line", [], pl.Int64)
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        lines.append(pl.Series([line for line, _ in batch]))
        parts.append(pl.DataFrame({name: [row[at] for _, row in batch] for name, at in places.items()}))
    frame = pl.concat(parts).select(unguard(pl.all().str.strip_chars()))
    if not content.isascii():  # a detached accent or a no-break space looks the same, but is other tokens
        frame = frame.select(pl.all().str.normalize("NFC").str.replace_all("\N{NO-BREAK SPACE}", " "))
    absent = [pl.repeat("", pl.len()).alias(name) for name in optional if name not in places]
    return Table(file, frame.with_columns(absent), lines, header.separator)


def check_shape(n_rows: int, n_columns: int, source: Source) -> None:
    if n_columns > MAX_COLUMNS:
        raise InputError(f"The table has over {MAX_COLUMNS} columns.", _CUT_DOWN, source)
    if n_rows > MAX_ROWS or n_rows * n_columns > MAX_CELLS:
        cause = f"The table has over {MAX_CELLS // 10**6} million cells or {MAX_ROWS // 10**6} million rows."
        raise InputError(cause, _CUT_DOWN, source)


def _read_utf8(path: Path) -> bytes:
    source = Source(str(path))
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", "Check the path.", source) from error
    if len(content) > MAX_BYTES:
        raise InputError(f"The table is over the limit of {MAX_BYTES // 10**6} MB.", _CUT_DOWN, source)
    if content.startswith(_PACKED):
        raise InputError("This is a workbook or an archive.", 'Save the table as "CSV UTF-8".', source)
    try:
        content.decode()
        fault = content.find(b"\0")
    except UnicodeDecodeError as error:
        fault = error.start
    if fault >= 0:
        line = Source(source.file, content.count(b"\n", 0, fault) + 1)
        raise InputError("This is not UTF-8 text.", 'Save the table as "CSV UTF-8".', line)
    return content


def header_words(cell: str) -> list[str]:
    """A column is known by its letters and digits alone."""
    return re.findall(r"[^\W_]+", cell.lower())


def _find_header(
    lines: list[str], layouts: Sequence[Sequence[str]], optional: Sequence[str], file: str
) -> _Header:
    """The line and the separator that give most of the expected names, so that a title is passed over."""
    required = layouts[0]
    known = {name.replace("_", ""): name for names in (*layouts, optional) for name in names}

    def name(cell: str) -> str:
        words = header_words(cell)
        return known.get("".join(words), "_".join(words))

    def is_whole(header: _Header) -> bool:
        return any(set(layout) <= set(header.names) for layout in layouts)

    def merit(header: _Header) -> tuple[int, int, int, int]:
        return is_whole(header), len(set(required) & set(header.names)), -header.line, len(header.names)

    candidates = [
        _Header(number, separator, tuple(map(name, next(_split([line[:20_000]], separator)))))
        for number, line in enumerate(lines, start=1)
        if line.strip()
        for separator in _SEPARATORS
    ]
    remedy = f"The header must name the columns {', '.join(required)}."
    if not candidates:
        raise InputError("The file is empty.", remedy, Source(file))
    header = max(candidates, key=merit)
    source = Source(file, header.line)
    if not is_whole(header):
        missing = [column for column in required if column not in header.names]
        raise InputError(f"No column is named {' or '.join(missing)}.", remedy, source)
    check_shape(0, len(header.names), source)
    if twice := [column for column in header.names if column and header.names.count(column) > 1]:
        raise InputError(f"Two columns are named {twice[0]}.", "Rename or remove one.", source)
    return header


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _quoted(line: str) -> str:
    """Much tab-separated text has no quoting: a cell that goes on after a quotation is plain text."""
    return _OPENS_WITH_QUOTATION.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', line)


def _rows(lines: Iterator[str], header: _Header, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds something, as wide as the header, with the line on which it starts."""
    if header.separator == "\t":
        lines = (_quoted(line) if line.count("\t") == len(header.names) - 1 else line for line in lines)
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    width = max(at for at, name in enumerate(header.names, start=1) if name)
    line = header.line + 1
    try:
        for row in reader:
            if len(row) > width and "".join(row[width:]).strip():
                raise InputError(
                    f"The row has {len(row)} cells, but the header names {width}.",
                    f"Put double quotes around a cell that contains {header.separator!r}.",
                    Source(file, line),
                )
            if "".join(row).strip() and (len(row) > 1 or not _FENCE.fullmatch(row[0])):
                yield line, row + [""] * (width - len(row))
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"The row cannot be split into cells ({error}).",
            'Close each opening double quote, and write a quote inside a cell as "".',
            Source(file, line),
        ) from error
