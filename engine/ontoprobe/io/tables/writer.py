"""Writes a table in the format that its file's name says, so that its text stays text in a spreadsheet."""

import datetime
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import IO

import polars as pl
import polars.selectors as cs

from ontoprobe.errors import InputError, Source
from ontoprobe.io.drafts import replacing
from ontoprobe.io.tables.typed import JSON_SUFFIXES, as_text

_NOT_WRITTEN = re.compile(
    r"\.(xls[mb]?|ods|numbers|gz|bz2|xz|zst|zip|arrow|feather|ipc|pkl|sav|dta|rds|db|sqlite"
    r"|html?|xml|ya?ml|tex|md|pdf|docx|ttl|nt|rdf|owl)"
)
_SHEET_ROWS, _CELL_CHARACTERS = 1_048_575, 32_767  # Excel's limits, below the header

# Apostrophes already there are guarded too, so that reading gives back exactly what was written.
_FORMULA = r"'*[=+\-@\t\r]"
_NEGATIVE_NUMBER = r"^-(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"


class WorkbookError(InputError):
    """A workbook cannot hold the table, though a CSV file can."""


def check_table_name(path: Path) -> None:
    if _NOT_WRITTEN.fullmatch(path.suffix.lower()):
        remedy = "End its name in .csv, .tsv, .xlsx, .parquet or .jsonl."
        raise InputError(f"A table cannot be written as {path.suffix}.", remedy, Source(str(path)))


def write_table(frame: pl.DataFrame, path: Path) -> None:
    """Writes a table in the format of the path's ending, or as CSV if the ending names none."""
    write_parts([frame], path)


def write_parts(parts: Iterable[pl.DataFrame], path: Path) -> None:
    """Writes one or more frames of one schema as one table. Only a workbook or .json is held whole."""
    check_table_name(path)
    with replacing(path) as draft, draft.open("wb") as file:
        match path.suffix.lower():
            case ".xlsx":
                file.write(_workbook(pl.concat(map(_flat, parts))))
            case ".parquet":
                _write_parquet(iter(parts), file)
            case ".jsonl" | ".ndjson":
                for part in parts:
                    part.write_ndjson(file)
            case ".json":
                pl.concat(parts).write_json(file)
            case ending:
                separator = "\t" if ending in (".tsv", ".tab") else ","
                for n, part in enumerate(parts):
                    _guarded(part).write_csv(file, separator=separator, include_header=not n)


def keeps_types(path: Path) -> bool:
    """Whether a table of this name tells a number from text."""
    return path.suffix.lower() in (".xlsx", ".parquet", ".json", *JSON_SUFFIXES)


def _write_parquet(parts: Iterator[pl.DataFrame], file: IO[bytes]) -> None:
    from pyarrow.parquet import ParquetWriter

    first = next(parts).to_arrow()
    with ParquetWriter(file, first.schema, compression="zstd") as writer:
        for part in chain([first], (part.to_arrow() for part in parts)):
            writer.write_table(part)


def _flat(frame: pl.DataFrame) -> pl.DataFrame:
    """Spells as text the columns that a spreadsheet's cell cannot hold."""
    others = (
        cs.nested() | cs.binary() | cs.duration() | cs.categorical() | cs.enum() | cs.datetime(time_zone="*")
    )
    return frame.with_columns(map(as_text, frame.select(others)))


def _guarded(frame: pl.DataFrame) -> pl.DataFrame:
    return _flat(frame).with_columns(_guard(pl.col(pl.String).replace("", None)))


def _workbook(frame: pl.DataFrame) -> bytes:
    from xlsxwriter import Workbook

    # The library would drop what a sheet cannot hold, with no error.
    lengths = (text.str.len_chars().max() for text in frame.select(pl.col(pl.String)))
    if len(frame) > _SHEET_ROWS or any(isinstance(n, int) and n > _CELL_CHARACTERS for n in lengths):
        cause = f"A workbook holds {_SHEET_ROWS:,} rows, and {_CELL_CHARACTERS:,} characters in a cell."
        raise WorkbookError(cause, "Write this table as .csv.")
    if len({name.lower() for name in frame.columns}) < frame.width:
        raise WorkbookError(
            "A workbook's columns must differ in more than case.", "Write this table as .csv."
        )
    # A sheet keeps 15 digits of a number, and would change a longer id.
    whole = frame.select(cs.integer())
    frame = frame.cast({ids.name: pl.String for ids in whole if (ids.cast(pl.Float64).abs() >= 1e15).any()})
    file = BytesIO()
    with Workbook(file, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same table, the same bytes
        sheet = book.add_worksheet()
        sheet.add_write_handler(str, type(sheet).write_string)  # text is never a formula or a link
        frame.write_excel(book, sheet, column_formats={cs.numeric(): "General"}, autofit=True)
    return file.getvalue()


def csv_text(frame: pl.DataFrame) -> str:
    """What `write_table` would put in a CSV file."""
    return _guarded(frame).write_csv()


def read_written(path: Path, schema: pl.Schema) -> pl.DataFrame:
    """Reads back a CSV file that `write_table` wrote."""
    try:
        table = pl.read_csv(path, schema_overrides=dict(schema), infer_schema=False, glob=False)
        return table.select(schema.names()).with_columns(unguard(pl.col(pl.String)))
    except (pl.exceptions.PolarsError, OSError) as error:
        cause = "This table is missing, or is no longer as it was written."
        raise InputError(
            cause, "Run its command again: stored scores are reused.", Source(str(path))
        ) from error


def _guard(text: pl.Expr) -> pl.Expr:
    """Puts an apostrophe before text that a spreadsheet would run as a formula. `unguard` takes it off."""
    risky = text.str.contains(f"^{_FORMULA}") & ~text.str.contains(_NEGATIVE_NUMBER)
    return pl.when(~risky).then(text).otherwise("'" + text)


def unguard(text: pl.Expr) -> pl.Expr:
    return text.str.replace(f"^'({_FORMULA})", "${1}")
