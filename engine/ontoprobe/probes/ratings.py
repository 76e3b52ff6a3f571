"""Tables of fillers to rate: ontoprobe's own layout, DTFit's and Rosch's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from unicodedata import normalize

import polars as pl

from ontoprobe.documents import canonical_name
from ontoprobe.errors import InputError, Source, did_you_mean
from ontoprobe.frames import AGENT, STANDARD_ROLES, THEME, is_dictionary_noun
from ontoprobe.probes.frameless import frameless_sentences
from ontoprobe.probes.templates import IS_A
from ontoprobe.tables import BLANKS, Table, read_table

Typical = Literal["low", "high"]

_ROSCHS_CATEGORIES = {
    "bird",
    "clothing",
    "fruit",
    "furniture",
    "sport",
    "tool",
    "toy",
    "vegetable",
    "vehicle",
    "weapon",
}
_OWN = ("event", "role", "filler")
_DTFIT = ("subject", "verb", "mean_rat")
_ROSCH = ("item", "category")
_DTFIT_ROLES = {"time": "TIME", "recipient": "RECIPIENT", "location": "LOCATION", "instrument": "INSTRUMENT"}
_CLEARLY_MORE = 1.25
_SYNONYMS = {"PATIENT": THEME, "OBJECT": THEME, "SUBJECT": AGENT, "ISA": IS_A}


@dataclass(frozen=True)
class RatedFiller:
    role: str
    word: str
    sentences: tuple[str, ...]
    rating: float | None  # higher fits better
    source: Source


@dataclass(frozen=True)
class Ratings:
    frame: pl.DataFrame  # the file's rows, with its column of ratings as numbers
    fillers: tuple[RatedFiller, ...]
    lower_is_better: bool  # in the file; `RatedFiller.rating` is turned round


def read_ratings(path: Path, role: str | None = None, typical: Typical | None = None) -> Ratings:
    """`role` says which of a DTFit file's columns was rated; `typical`, which ratings are the good ones."""
    table = read_table(path, required=_OWN, or_else=(_DTFIT, _ROSCH))
    columns = set(table.frame.columns)
    if table.frame.is_empty():
        raise InputError("The table has no rows.", "Add one.", Source(table.file))
    is_rosch = not (columns >= set(_OWN) or columns >= set(_DTFIT))
    if columns >= set(_DTFIT) and not columns >= set(_OWN):
        frame, rated = _from_dtfit(table, role), "mean_rat"
    elif role:
        raise InputError("This table says itself which role is rated.", "Drop --role.", Source(table.file))
    elif is_rosch:
        frame = table.frame.select(event="category", role=pl.lit(IS_A), filler="item")
        rated = "rating" if "rating" in columns else "rank"
    else:
        frame, rated = table.frame, "rating"

    ratings = table.numbers(rated) if rated in columns else [None] * len(frame)
    if is_rosch and typical is None and rated in columns:
        typical = _typical_end(table, rated, ratings)
    sign = -1 if typical == "low" else 1
    # Capitals mark names, unless they are just the table's style.
    is_styled = 2 * sum(cell[:1].isupper() for cell in frame["filler"]) > len(frame)
    fillers = tuple(
        _filler(row, None if rating is None else sign * rating, is_styled, table.source(n))
        for n, (row, rating) in enumerate(zip(frame.iter_rows(named=True), ratings, strict=True))
    )
    numbers = [pl.Series(rated, ratings, pl.Float64)] if rated in columns else []
    return Ratings(table.frame.with_columns(numbers), fillers, typical == "low")


def _typical_end(table: Table, rated: str, ratings: Sequence[float | None]) -> Typical:
    """Rosch's ratings rise within each of her ten categories. Others with her columns may run either way."""
    rows = table.frame.with_columns(rating=pl.Series(ratings, dtype=pl.Float64))
    is_hers = set(rows["category"].str.to_lowercase()) <= _ROSCHS_CATEGORIES
    if rated == "rank" or "rosch" in Path(table.file).stem.lower():
        return "low"
    if (
        is_hers
        and len(rows) > 9
        and rows.select(pl.col("rating").diff().over("category").ge(0).mean()).item() > 0.9
    ):
        return "low"
    remedy = "Give --typical low, as for Rosch's, or --typical high."
    raise InputError(
        "It is not clear whether low or high ratings are the typical ones.", remedy, Source(table.file)
    )


def _from_dtfit(table: Table, typed_role: str | None) -> pl.DataFrame:
    roles = {"subject": AGENT, "object": THEME, **_DTFIT_ROLES}
    held = {role: column for column, role in roles.items() if column in table.frame.columns}
    if typed_role:
        role = _role_name(typed_role)
    elif list(held) != [AGENT, THEME]:
        role = list(held)[-1]
    else:
        role = _agent_or_theme(table)
    if role not in held:
        remedy = f"Give --role {' or '.join(held)}."
        raise InputError("It is not clear which column was rated.", remedy, Source(table.file))
    return table.frame.select(
        *(pl.col(column).alias(name.lower()) for name, column in held.items()),
        event="verb",
        role=pl.lit(role),
        filler=held[role],
        preposition="lm" if "lm" in table.frame.columns else pl.lit(""),
    )


def _agent_or_theme(table: Table) -> str:
    """The files for agents and for patients have the same columns. The rated role clearly varies more."""
    n_agents, n_themes = (table.frame.n_unique(["verb", column]) for column in ("subject", "object"))
    if max(n_agents, n_themes) >= _CLEARLY_MORE * min(n_agents, n_themes) + 2:
        return AGENT if n_agents > n_themes else THEME
    name = Path(table.file).stem.lower()  # a few rows do not show it, but the authors' names do
    return (
        AGENT if "sbj" in name or "agent" in name else THEME if "triples" in name or "patient" in name else ""
    )


def _role_name(typed: str) -> str:
    return _SYNONYMS.get(canonical_name(typed), canonical_name(typed))


def _filler(row: dict[str, str], rating: float | None, is_styled: bool, source: Source) -> RatedFiller:
    for column in _OWN:
        if not row[column]:
            raise InputError(f"The {column} is empty.", "Fill it in, or remove the row.", source)
    cells = {_role_name(name): cell for name, cell in row.items() if cell.lower() not in BLANKS}
    role, preposition = _role_name(row["role"]), cells.get("PREPOSITION", "").lower()
    known = (*STANDARD_ROLES, IS_A)
    if role not in known and not preposition:
        remedy = f"{did_you_mean(role, known)}Use one of {', '.join(known)}, or give a preposition."
        raise InputError(f"No sentences can be made for the role {role}.", remedy, source)
    others = {name: _plain(cells[name], is_styled) for name in STANDARD_ROLES if name in cells}
    sentences = frameless_sentences(
        _plain(row["event"], is_styled=True).removesuffix("."), role, others, preposition
    )
    # The templates bring their own article.
    word = re.sub(r"(?i)^(an?|the|some) ", "", _plain(row["filler"], is_styled))
    return RatedFiller(role, word, tuple(sentences), rating, source)


def _plain(cell: str, is_styled: bool) -> str:
    """In a table that capitalises everything, `Knife` is `knife`, but `London` stays a name."""
    words = " ".join(normalize("NFKC", cell).replace("_", " ").split()) or cell
    is_common = words.isupper() or is_dictionary_noun(re.split("[ -]", words.lower())[-1])
    return words.lower() if is_styled and is_common else words
