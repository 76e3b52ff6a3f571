"""The sheets of an Excel workbook, with each cell spelled as it would be in a CSV file."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import fastexcel
import polars as pl

from ontoprobe.errors import InputError, Source
from ontoprobe.tables.limits import CUT_DOWN, check_shape

ZIP_SIGNATURE = b"PK\x03\x04"
MAX_UNPACKED = 500_000_000  # bytes
SAVE_AS = 'Save the table as .xlsx with no password, or as "CSV UTF-8".'

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')


def read_sheets(content: bytes, file: str) -> dict[str, pl.DataFrame]:
    """By name, each sheet that holds something, from its first row on. An empty cell is ""."""
    try:
        _check_extent(content, Source(file))
        workbook = fastexcel.read_excel(content)
        sheets = {name: _cells(workbook, name) for name in workbook.sheet_names}
    except (BadZipFile, zlib.error, fastexcel.FastExcelError) as error:
        cause = "This is a damaged workbook, or another kind of archive."
        raise InputError(cause, SAVE_AS, Source(file)) from error
    return {name: cells for name, cells in sheets.items() if not cells.is_empty()}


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


def _cells(workbook: fastexcel.ExcelReader, sheet: str) -> pl.DataFrame:
    """As text, the library rounds a number to nine decimals, so the numbers are asked for too."""
    texts = workbook.load_sheet(sheet, header_row=None, skip_rows=0, dtypes="string").to_polars()
    numbers = workbook.load_sheet(sheet, header_row=None, skip_rows=0, dtypes="float").to_polars()
    return texts.select(
        pl.when(pl.col(name).cast(pl.Float64, strict=False) != numbers[name])
        .then(numbers[name].cast(pl.String))
        .otherwise(pl.col(name).str.replace(r"^(\d{4}-\d\d-\d\d) 00:00:00$", "${1}"))
        .fill_null("")
        .alias(name)
        for name in texts.columns
    )
