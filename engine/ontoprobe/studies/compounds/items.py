"""Compounds, with or without people's ratings, as published files and users' lists give them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import read_lines
from ontoprobe.io.tables import BLANKS, NUMBER, TABLE_SUFFIXES, Table, is_workbook, read_table
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.folders import column_names, possible_headers
from ontoprobe.studies.left_out import LeftOut

TARGETS = ("compound", "head", "modifier")
MAX_COMPOUNDS = 20_000
_MOST_WORDS, _MOST_LETTERS = 4, 80
_RATING_COLUMNS = {
    "compound": ("compositionality", "rating"),
    "head": ("avg_head", "head_rating"),
    "modifier": ("avg_modifier", "modifier_rating"),
}
_EVERY_RATING_COLUMN = [name for names in _RATING_COLUMNS.values() for name in names]
_OF_RATINGS = column_names(_EVERY_RATING_COLUMN)
_OPTIONAL = ("compound", "modifier", "head", "source", "is_original")
_LIKE_RATING = re.compile("rating|score|mean|avg|gold|literal|compositional")
_OF_A_CORPUS = {"sentence", "sentence1", "text"}
_WORD = re.compile(r"[^\W_]+(?:['’.&-][^\W_]+)*['’]?")

RatingScale = tuple[int, int]  # the most figurative rating, and the most literal


@dataclass(frozen=True)
class Compound:
    modifier: str
    head: str
    ratings: tuple[float | None, ...] = field(default=(None,) * len(TARGETS), compare=False)
    origin: str = field(default="", compare=False)  # whose ratings they are, by the column `source`

    def __str__(self) -> str:
        return f"{self.modifier} {self.head}"

    @property
    def is_rated(self) -> bool:
        return any(rating is not None for rating in self.ratings)


@dataclass(frozen=True)
class CompoundSet:
    compounds: list[Compound]
    left_out: list[LeftOut]


def ratings_of(compounds: Iterable[Compound], target: str) -> NDArray[np.float64]:
    """NaN where there is none."""
    return np.array([compound.ratings[TARGETS.index(target)] for compound in compounds], np.float64)


def check_scale(compounds: Iterable[Compound], scale: RatingScale) -> None:
    low, high = scale
    if low >= high:
        raise InputError(f"A scale cannot run from {low} to {high}.", "Give its lower end first.")
    for compound in compounds:
        if any(rating is not None and not low <= rating <= high for rating in compound.ratings):
            raise InputError(f"{compound} has a rating outside {low} to {high}.", "Mend it, or --scale.")


def parse_compound(text: str, source: Source | None = None) -> Compound:
    """The last word is the head. A hyphen parts the words only where nothing else does."""
    words = text.lower().replace("_", " ").split()
    words = words[0].split("-") if len(words) == 1 else words
    if not (
        2 <= len(words) <= _MOST_WORDS and len(text) <= _MOST_LETTERS and all(map(_WORD.fullmatch, words))
    ):
        raise InputError(
            f"{text[:_MOST_LETTERS]!r} is not a compound of 2 to {_MOST_WORDS} words.",
            "Write one compound a line, like guinea pig, or a table with a column named compound.",
            source,
        )
    return Compound(" ".join(words[:-1]), words[-1])


def split_folder(path: Path) -> tuple[list[Path], Corpus]:
    """The files of compounds, and the sentences. In a folder the header tells which a file has, or both."""
    if not path.is_dir():
        return [path], Corpus(path, [])
    whole = Corpus.at(path)
    headers = {file: _header(file) for file in whole.files}
    texts = [file for file, header in headers.items() if not header or header & _OF_A_CORPUS]
    lists = [file for file, header in headers.items() if header & _OF_RATINGS or file not in texts]
    if not lists:
        remedy = "Add a table with a column named compound, or name the list itself and give --corpus."
        raise InputError("This folder has no table of compounds.", remedy, Source(str(path)))
    return lists, replace(whole, files=texts)


def read_compounds(files: Iterable[Path]) -> CompoundSet:
    kept: dict[Compound, Compound] = {}
    left_out: list[LeftOut] = []
    for file in files:
        rows = _table_rows(file, left_out) if _header(file) or is_workbook(file) else _list_rows(file)
        for compound, is_original, source in rows:
            if not is_original:
                left_out.append(LeftOut("compound", str(compound), "another spelling of a rated compound"))
            elif compound not in kept:
                kept[compound] = compound
            elif kept[compound].ratings == compound.ratings:
                left_out.append(LeftOut("compound", str(compound), "listed before"))
            else:
                raise InputError(f"{compound} was rated otherwise before.", "Keep one of its rows.", source)
            if len(kept) > MAX_COMPOUNDS:
                raise InputError(f"There are over {MAX_COMPOUNDS:,} compounds.", "Split the list.", source)
    return CompoundSet(list(kept), left_out)


def _header(file: Path) -> set[str]:
    """The cells of the first line that could head a table of compounds; none if there is no such line."""
    return next(
        (one for one in possible_headers(file) if "compound" in one or {"modifier", "head"} <= one), set()
    )


def _list_rows(file: Path) -> Iterator[tuple[Compound, bool, Source]]:
    for line, source in read_lines(file):
        text = line.strip().strip(',;"') if file.suffix.lower() in TABLE_SUFFIXES else line.strip()
        if text and not text.startswith("#"):
            yield parse_compound(text, source), True, source


def _table_rows(file: Path, left_out: list[LeftOut]) -> Iterator[tuple[Compound, bool, Source]]:
    optional = (*_OPTIONAL, *_EVERY_RATING_COLUMN)
    table = read_table(file, required=["compound"], or_else=[["modifier", "head"]], optional=optional)
    ratings = [_ratings(table, target) for target in TARGETS]
    unread = _unread_ratings(table)
    if unread and all(rating is None for column in ratings for rating in column):
        raise InputError(
            f"The column {unread[0]} may hold ratings, but its name does not say of what.",
            "Name it rating, head_rating or modifier_rating, or remove it.",
            Source(table.file),
        )
    reason = "not named rating, head_rating or modifier_rating"
    left_out += [LeftOut("column", f"{file.name}: {name}", reason) for name in unread]
    for n, row in enumerate(table.frame.iter_rows(named=True)):
        words = row["modifier"], row["head"]
        has_words = all(any(map(str.isalpha, word)) and word.lower() not in BLANKS for word in words)
        parts = parse_compound(" ".join(words) if has_words else row["compound"], table.source(n))
        rated = tuple(column[n] for column in ratings)
        is_original = row["is_original"].lower() not in ("false", "no", "0")
        yield replace(parts, ratings=rated, origin=row["source"]), is_original, table.source(n)


def _ratings(table: Table, target: str) -> list[float | None]:
    """A column named head or modifier holds ratings if it has numbers."""
    names = _RATING_COLUMNS[target]
    filled = [name for name in names if not table.frame[name].str.to_lowercase().is_in(BLANKS).all()]
    if len(filled) > 1:
        cause = f"Both {filled[0]} and {filled[1]} hold ratings of the {target}."
        raise InputError(cause, "Rename or remove one.", Source(table.file))
    if not filled and target != "compound" and table.frame[target].str.contains(NUMBER).any():
        return table.numbers(target)
    return table.numbers((filled or names)[0])


def _unread_ratings(table: Table) -> list[str]:
    return [
        column.name
        for column in table.frame.drop(_EVERY_RATING_COLUMN)
        if _LIKE_RATING.search(column.name) and column.str.contains(NUMBER).any()
    ]
