"""The one reader and writer of users' tables."""

from ontoprobe.io.tables.dates import Date, parse_date
from ontoprobe.io.tables.numbers import NUMBER, spill_error, split_number
from ontoprobe.io.tables.reader import TABLE_SUFFIXES, header_words, is_workbook, read_table, top_rows
from ontoprobe.io.tables.table import BLANKS, MAX_ROWS, Table, check_shape
from ontoprobe.io.tables.writer import check_table_name, guard, read_written, write_csv, write_table

__all__ = [
    "BLANKS",
    "MAX_ROWS",
    "NUMBER",
    "TABLE_SUFFIXES",
    "Date",
    "Table",
    "check_shape",
    "check_table_name",
    "guard",
    "header_words",
    "is_workbook",
    "parse_date",
    "read_table",
    "read_written",
    "spill_error",
    "split_number",
    "top_rows",
    "write_csv",
    "write_table",
]
