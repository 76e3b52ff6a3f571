"""Tables for a paper: the verdicts on one page, and any table as LaTeX for booktabs."""

import re
from collections.abc import Iterable, Iterator

import polars as pl
from pylatexenc.latexencode import UnicodeToLatexEncoder

from ontoprobe.charts import wrapped
from ontoprobe.fuzzy import TEST
from ontoprobe.report.export.captions import TableCaption
from ontoprobe.report.figures.notes import least_to_most

MAX_ROWS_ON_A_PAGE = 40
_NOTE_LETTERS = 76  # So many small letters fit the line of a printed page.
_SIGNS = {"linked": " +", "not-linked": " –", "undecided": " ?"}

_encode = UnicodeToLatexEncoder(unknown_char_policy="keep", unknown_char_warning=False).unicode_to_latex
_OPENING_QUOTE = re.compile(r'(?<!\S)"(?=\w)')  # It would be set as a closing one.
# TeX takes `[` after a line's end as an option, prints `|` as a dash, and ends a paragraph at a blank line.
_ALSO = str.maketrans({"[": "{[}", "]": "{]}", "|": r"\textbar{}", "*": "{*}", "\n": " ", "\r": " "})


def verdict_table(links: pl.DataFrame) -> pl.DataFrame:
    """Gives a row to each link and family, and a column to each model: `89 (72 to 96) +`, in percent."""
    score, low, high, chance = (
        (pl.col(name) * 100).round(mode="half_away_from_zero").cast(pl.Int64)
        for name in ("score", "ci_low", "ci_high", "chance")
    )
    sign = pl.when(chance.is_not_null()).then(pl.col("verdict").replace_strict(_SIGNS, default=None))
    cell = pl.concat_str(score, pl.format(" ({} to {})", low, high), sign, ignore_nulls=True)
    cells = links.filter(pl.col("probes") > 0).select("model", *TEST, "trials", chance=chance, cell=cell)
    row = [*TEST, "chance"]
    sizes = cells.group_by(row).agg(n=least_to_most(pl.col("trials")))
    # Runs on other samples may differ in chance, and then get a row each.
    sized = cells.join(sizes, on=row, nulls_equal=True, maintain_order="left")
    return sized.pivot("model", index=[*row, "n"], values="cell")


def latex_table(table: pl.DataFrame, caption: TableCaption) -> bytes:
    """Writes a `tabular`, or a `longtable` where the rows would not fit a page.

    The caption and the legend are rows of the table, so the file works in a float or without one.
    """
    is_long = len(table) > MAX_ROWS_ON_A_PAGE
    environment = "longtable" if is_long else "tabular"
    alignment = "".join("r" if dtype.is_numeric() else "l" for dtype in table.dtypes)
    rows = pl.DataFrame(list(map(_cells, table))).select(pl.concat_str(pl.all(), separator=" & ") + r" \\")
    head = [r"\toprule", " & ".join(map(_text, table.columns)) + r" \\", r"\midrule"]
    lines = [
        rf"% Needs \usepackage{{booktabs{', longtable' if is_long else ''}}}",
        rf"\begin{{{environment}}}{{{alignment}}}",
        *_note_rows([caption.caption], table.width, "small"),
        *head,
        *([r"\endfirsthead", *head, r"\endhead"] if is_long else []),
        *rows.to_series(),
        r"\bottomrule",
        *_note_rows(caption.legend, table.width, "footnotesize"),
        rf"\end{{{environment}}}",
    ]
    return "\n".join([*lines, ""]).encode()


def _note_rows(paragraphs: Iterable[str], n_columns: int, size: str) -> Iterator[str]:
    for line in wrapped(paragraphs, _NOTE_LETTERS):
        yield rf"\multicolumn{{{n_columns}}}{{@{{}}l}}{{\{size} {_text(line)}}} \\"


def _cells(column: pl.Series) -> pl.Series:
    if column.dtype.is_float():
        return pl.Series(column.name, ["" if x is None else _number(x) for x in column], pl.String)
    text = column.cast(pl.String).fill_null("")
    return text.replace({cell: _text(cell) for cell in text.unique()})


def _number(x: float) -> str:
    """A number gets three decimals, but a small probability must not read as zero."""
    if x and abs(x) < 0.001:
        digits, _, power = f"{x:.1e}".partition("e")
        return rf"${digits} \times 10^{{{int(power)}}}$"
    return f"${x:.3f}$"


def _text(cell: str) -> str:
    return str(_encode(_OPENING_QUOTE.sub("“", cell))).translate(_ALSO)
