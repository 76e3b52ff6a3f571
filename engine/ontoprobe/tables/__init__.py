"""The one reader and writer of users' tables."""

from ontoprobe.tables.dates import Date, parse_date
from ontoprobe.tables.formulas import guard
from ontoprobe.tables.numbers import NUMBER
from ontoprobe.tables.reader import MAX_BYTES, MAX_ROWS, check_shape, header_words, read_table
from ontoprobe.tables.table import BLANKS, Table
from ontoprobe.tables.writer import (
    cache_folder,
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
    "Date",
    "Table",
    "cache_folder",
    "check_shape",
    "drafting",
    "guard",
    "header_words",
    "is_draft",
    "parse_date",
    "read_table",
    "read_written",
    "replacing",
    "sweep_drafts",
    "sync",
    "write_csv",
]
