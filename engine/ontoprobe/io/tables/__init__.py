"""The one reader and writer of users' tables."""

from ontoprobe.io.tables.cache import cache_folder, checksum, read_cached, write_cached
from ontoprobe.io.tables.dates import Date, parse_date
from ontoprobe.io.tables.formats import check_table_name, write_table
from ontoprobe.io.tables.formulas import guard
from ontoprobe.io.tables.header import header_words
from ontoprobe.io.tables.limits import MAX_BYTES, MAX_ROWS, check_shape
from ontoprobe.io.tables.numbers import NUMBER
from ontoprobe.io.tables.output import Output, free_name
from ontoprobe.io.tables.reader import TABLE_SUFFIXES, is_workbook, read_table, top_rows
from ontoprobe.io.tables.spills import spill_error, split_number
from ontoprobe.io.tables.table import BLANKS, Table
from ontoprobe.io.tables.writer import (
    drafting,
    is_draft,
    read_written,
    replacing,
    sweep_drafts,
    sync,
    write_csv,
)

__all__ = [
    "BLANKS",
    "MAX_BYTES",
    "MAX_ROWS",
    "NUMBER",
    "TABLE_SUFFIXES",
    "Date",
    "Output",
    "Table",
    "cache_folder",
    "check_shape",
    "check_table_name",
    "checksum",
    "drafting",
    "free_name",
    "guard",
    "header_words",
    "is_draft",
    "is_workbook",
    "parse_date",
    "read_cached",
    "read_table",
    "read_written",
    "replacing",
    "spill_error",
    "split_number",
    "sweep_drafts",
    "sync",
    "top_rows",
    "write_cached",
    "write_csv",
    "write_table",
]
