"""Notices a number such as 6,9 whose comma has split it over two cells of a comma-separated row."""

import re
from collections.abc import Iterable

import polars as pl

from ontoprobe.errors import InputError, Source

_BEFORE_COMMA = r"^[-+−]?(\d+|\d{1,3}(\.\d{3})+)$"
_AFTER_COMMA = r"^(\d+|\d{3}\.\d+)$"
_SPLIT = re.compile(f"{_BEFORE_COMMA[:-1]},{_AFTER_COMMA[1:]}")
_NAMED_FOR_WORDS = re.compile(
    r"(.*_)?(note|comment|remark|description|label|name|sentence|text|source|preposition|lm"
    r"|agent|theme|instrument|location|recipient)s?"
)


def split_number(pairs: Iterable[tuple[str, str]]) -> str | None:
    """The first pair of neighbouring cells that may be one number, as it was typed."""
    return next(filter(_SPLIT.match, (f"{left.strip()},{right.strip()}" for left, right in pairs)), None)


def first_spilled_row(numbers: pl.Series, beside: pl.Series, blanks: frozenset[str]) -> int | None:
    """Where a whole number is followed by digits in a column that, by its name or its cells, is for words."""
    suspects = (numbers.str.contains(_BEFORE_COMMA) & beside.str.contains(_AFTER_COMMA)).arg_true()
    if suspects.is_empty() or "unit" in beside.name:  # a unit may be 1, and is checked with its fact
        return None
    n_words = (~beside.str.contains(r"\d") & ~beside.str.to_lowercase().is_in(blanks)).sum()
    return suspects[0] if _NAMED_FOR_WORDS.fullmatch(beside.name) or n_words >= len(suspects) else None


def spill_error(typed: str, evidence: str, source: Source) -> InputError:
    return InputError(
        f"{typed} looks like one number that its comma has split: {evidence}.",
        "Put double quotes around it, or write it without the comma. "
        "If these are two cells, save the table with tabs or as .xlsx.",
        source,
    )
