"""The one reader and writer of users' tables."""

from ontoprobe.io.tables.dates import Date, parse_date
from ontoprobe.io.tables.numbers import NUMBER, spill_error, split_number
from ontoprobe.io.tables.reader import (
    TABLE_SUFFIXES,
    MissingColumnError,
    is_binary_table,
    is_workbook,
    read_table,
    stream_table,
    top_rows,
)
from ontoprobe.io.tables.table import (
    BLANKS,
    MAX_ROWS,
    ROWS_AT_ONCE,
    Table,
    check_shape,
    clashing_names,
    column_key,
    column_letters,
)
from ontoprobe.io.tables.typed import JSON_SUFFIXES, frame_file, is_frame, number_types
from ontoprobe.io.tables.writer import (
    WorkbookError,
    check_table_name,
    csv_text,
    keeps_types,
    read_written,
    write_parts,
    write_table,
)

__all__ = [
    "BLANKS",
    "JSON_SUFFIXES",
    "MAX_ROWS",
    "NUMBER",
    "ROWS_AT_ONCE",
    "TABLE_SUFFIXES",
    "Date",
    "MissingColumnError",
    "Table",
    "WorkbookError",
    "check_shape",
    "check_table_name",
    "clashing_names",
    "column_key",
    "column_letters",
    "csv_text",
    "frame_file",
    "is_binary_table",
    "is_frame",
    "is_workbook",
    "keeps_types",
    "number_types",
    "parse_date",
    "read_table",
    "read_written",
    "spill_error",
    "split_number",
    "stream_table",
    "top_rows",
    "write_parts",
    "write_table",
]
