"""The one reader and writer of users' tables."""

from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.cache import cache_folder, checksum, read_cached, write_cached
from ontoprobe.io.drafts import drafting, is_draft, replacing, sweep_drafts, sync
from ontoprobe.io.output import Output, free_name
from ontoprobe.io.tables.dates import Date, parse_date
from ontoprobe.io.tables.numbers import NUMBER, spill_error, split_number
from ontoprobe.io.tables.reader import TABLE_SUFFIXES, header_words, is_workbook, read_table, top_rows
from ontoprobe.io.tables.table import BLANKS, MAX_ROWS, Table, check_shape
from ontoprobe.io.tables.writer import check_table_name, guard, read_written, write_csv, write_table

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
