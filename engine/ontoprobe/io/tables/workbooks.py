"""The sheets of an Excel workbook, with each cell spelled as it would be in a CSV file."""

import re
import zlib
from dataclasses import dataclass
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import fastexcel
import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables.table import CUT_DOWN, check_shape

ZIP_SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED = 500_000_000  # bytes
SAVE_AS = 'Save the table as .xlsx with no password, or as "CSV UTF-8".'

_CELL_KINDS: tuple[fastexcel.DType, ...] = ("string", "float", "boolean")
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')


@dataclass(frozen=True)
class Worksheet:
    cells: pl.DataFrame  # from the sheet's first row on; an empty cell is ""
    has_typed_points: tuple[bool, ...]  # by column: among its numbers is text like 1.200


def read_sheets(content: bytes, file: str) -> dict[str, Worksheet]:
    """By name, each sheet that holds something."""
    try:
        _check_extent(content, Source(file))
        workbook = fastexcel.read_excel(content)
        sheets = {name: _worksheet(workbook, name) for name in workbook.sheet_names}
    except (BadZipFile, zlib.error, fastexcel.FastExcelError) as error:
        cause = "This is a damaged workbook, or another kind of archive."
        raise InputError(cause, SAVE_AS, Source(file)) from error
    return {name: sheet for name, sheet in sheets.items() if not sheet.cells.is_empty()}


def _check_extent(content: bytes, source: Source) -> None:
    """The library makes room for all cells up to the farthest one, so a tiny file could fill the memory."""
    with ZipFile(BytesIO(content)) as archive:
        parts = archive.infolist()
        if "xl/workbook.xml" not in archive.namelist() or any(part.flag_bits & 1 for part in parts):
            raise InputError("This is an archive, or a workbook that is not .xlsx.", SAVE_AS, source)
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise InputError(f"The workbook unpacks to over {MAX_UNPACKED // 10**6} MB.", CUT_DOWN, source)
        n_rows_in_all = 0
        for part in parts:
            if part.filename.startswith("xl/worksheets/"):
                last_rows = {cell[1]: cell[2] for cell in _FILLED_CELL.finditer(archive.read(part))}
                n_rows_in_all += max(map(int, last_rows.values()), default=0)
                check_shape(n_rows_in_all, max(map(_column_number, last_rows), default=0), source)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _worksheet(workbook: fastexcel.ExcelReader, name: str) -> Worksheet:
    """As text, the library rounds a number to nine decimals. As a truth value, text alone is null."""
    texts, numbers, truths = (
        workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes=kind).to_polars()
        for kind in _CELL_KINDS
    )
    has_typed_points = tuple(
        truth.count() > 0 and text.filter(truth.is_null()).str.contains(r"^\s*-?\d{1,3}\.\d{3}\s*$").any()
        for text, truth in zip(texts, truths, strict=True)
    )
    return Worksheet(_spelled(texts, numbers), has_typed_points)


def _spelled(texts: pl.DataFrame, numbers: pl.DataFrame) -> pl.DataFrame:
    return texts.select(
        pl.when(pl.col(name).cast(pl.Float64, strict=False) != numbers[name])
        .then(numbers[name].cast(pl.String))
        .otherwise(pl.col(name).str.replace(r"^(\d{4}-\d\d-\d\d) 00:00:00$", "${1}"))
        .fill_null("")
        .alias(name)
        for name in texts.columns
    )
