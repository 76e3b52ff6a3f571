"""How large a user's table may be."""

from ontoprobe.errors import InputError, Source

MAX_BYTES = 100_000_000
MAX_COLUMNS = 200
MAX_ROWS = 5_000_000
MAX_CELLS = 30_000_000
CUT_DOWN = "Keep only the rows and columns that you need."


def check_shape(n_rows: int, n_columns: int, source: Source) -> None:
    if n_columns > MAX_COLUMNS:
        raise InputError(f"The table has over {MAX_COLUMNS} columns.", CUT_DOWN, source)
    if n_rows > MAX_ROWS or n_rows * n_columns > MAX_CELLS:
        cause = f"The table has over {MAX_CELLS // 10**6} million cells or {MAX_ROWS // 10**6} million rows."
        raise InputError(cause, CUT_DOWN, source)
