"""Keeps a spreadsheet from running text as a formula, by a leading apostrophe that reading takes off."""

import polars as pl

# Apostrophes already there are guarded too, so that reading gives back exactly what was written.
_FORMULA = r"'*[=+\-@\t\r]"
_NEGATIVE_NUMBER = r"^-(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"


def guard(text: pl.Expr) -> pl.Expr:
    risky = text.str.contains(f"^{_FORMULA}") & ~text.str.contains(_NEGATIVE_NUMBER)
    return pl.when(risky).then(text.str.replace("^", "'")).otherwise(text)


def unguard(text: pl.Expr) -> pl.Expr:
    return text.str.replace(f"^'({_FORMULA})", "${1}")
