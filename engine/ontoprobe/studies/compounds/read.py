"""Reads compounds with people's ratings of them, and draws their sentences from a corpus."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import noun_forms, noun_lemmas
from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import read_lines
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import BLANKS, NUMBER, TABLE_SUFFIXES, Table, is_workbook, read_table
from ontoprobe.probes import stable_id
from ontoprobe.studies.corpus import Corpus, words_in
from ontoprobe.studies.correlations import FEWEST_CORRELATED
from ontoprobe.studies.folders import column_names, possible_headers

TARGETS = ("compound", "head", "modifier")  # what people rate: the whole compound, and each word in it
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

SIZES = (10, 100, 1000)
LENGTHS = {"any": 0, "long": 20}  # the fewest words in a sentence
_MOST_LETTERS_BESIDE = 240  # on each side of the compound, which keeps a sentence within a model's limit
MIN_FOR_GRID = FEWEST_CORRELATED  # rated compounds


@dataclass(frozen=True)
class Compound:
    """A noun compound. `ratings` says how literal people find each of TARGETS; equality ignores it."""

    modifier: str
    head: str
    ratings: tuple[float | None, ...] = field(default=(None,) * len(TARGETS), compare=False)
    origin: str = field(default="", compare=False)  # whose ratings they are, by the column `source`

    def __str__(self) -> str:
        return f"{self.modifier} {self.head}"

    @property
    def is_rated(self) -> bool:
        return any(rating is not None for rating in self.ratings)

    def unrated(self) -> "Compound":
        return Compound(self.modifier, self.head)


@dataclass(frozen=True)
class CompoundSet:
    compounds: list[Compound]
    left_out: list[Omission]


def ratings_of(compounds: Iterable[Compound], target: str) -> NDArray[np.float64]:
    """Returns each compound's rating for one of TARGETS, or NaN where it has none."""
    return np.array([compound.ratings[TARGETS.index(target)] for compound in compounds], np.float64)


def check_scale(compounds: Iterable[Compound], scale: RatingScale) -> None:
    low, high = scale
    if low >= high:
        raise InputError(f"A scale cannot run from {low} to {high}.", "Give its lower end first.")
    for compound in compounds:
        if any(rating is not None and not low <= rating <= high for rating in compound.ratings):
            raise InputError(f"{compound} has a rating outside {low} to {high}.", "Mend it, or --scale.")


def parse_compound(text: str, source: Source | None = None) -> Compound:
    """Reads a compound whose last word is its head. A hyphen parts words only where nothing else does."""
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
    """Sorts a folder into lists of compounds and a corpus, by their headers. A file may be both."""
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
    left_out: list[Omission] = []
    for file in files:
        rows = _table_rows(file, left_out) if _header(file) or is_workbook(file) else _list_rows(file)
        for compound, is_original, source in rows:
            if not is_original:
                left_out.append(
                    Omission.of("compound", str(compound), "another spelling of a rated compound")
                )
            elif compound not in kept:
                kept[compound] = compound
            elif kept[compound].ratings == compound.ratings:
                left_out.append(Omission.of("compound", str(compound), "listed before"))
            else:
                raise InputError(f"{compound} was rated otherwise before.", "Keep one of its rows.", source)
            if len(kept) > MAX_COMPOUNDS:
                raise InputError(f"There are over {MAX_COMPOUNDS:,} compounds.", "Split the list.", source)
    return CompoundSet(list(kept), left_out)


def _header(file: Path) -> set[str]:
    """Returns the cells of the first line that could head a table of compounds, or none."""
    return next(
        (cells for cells in possible_headers(file) if "compound" in cells or {"modifier", "head"} <= cells),
        set(),
    )


def _list_rows(file: Path) -> Iterator[tuple[Compound, bool, Source]]:
    for line, source in read_lines(file):
        text = line.strip().strip(',;"') if file.suffix.lower() in TABLE_SUFFIXES else line.strip()
        if text and not text.startswith("#"):
            yield parse_compound(text, source), True, source


def _table_rows(file: Path, left_out: list[Omission]) -> Iterator[tuple[Compound, bool, Source]]:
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
    left_out += [Omission.of("column", f"{file.name}: {name}", reason) for name in unread]
    for n, row in enumerate(table.frame.iter_rows(named=True)):
        words = row["modifier"], row["head"]
        has_words = all(any(map(str.isalpha, word)) and word.lower() not in BLANKS for word in words)
        parts = parse_compound(" ".join(words) if has_words else row["compound"], table.source(n))
        rated = tuple(column[n] for column in ratings)
        is_original = row["is_original"].lower() not in ("false", "no", "0")
        yield replace(parts, ratings=rated, origin=row["source"]), is_original, table.source(n)


def _ratings(table: Table, target: str) -> list[float | None]:
    """Reads the ratings of `target`. A column named head or modifier holds ratings if it has numbers."""
    names = _RATING_COLUMNS[target]
    filled = [name for name in names if not table.frame[name].str.to_lowercase().is_in(BLANKS).all()]
    if len(filled) > 1:
        cause = f"Both {filled[0]} and {filled[1]} hold ratings of the {target}."
        raise InputError(cause, "Rename or remove one.", Source(table.file))
    if not filled and target != "compound" and table.frame[target].str.contains(NUMBER).any():
        return table.numbers(target)
    return table.numbers((filled or names)[0])


def _unread_ratings(table: Table) -> list[str]:
    """Names the columns that look like ratings, but whose names do not say of what."""
    return [
        column.name
        for column in table.frame.drop(_EVERY_RATING_COLUMN)
        if _LIKE_RATING.search(column.name) and column.str.contains(NUMBER).any()
    ]


class Occurrence(NamedTuple):
    """A sentence that holds a compound, with the character spans of the compound's two parts."""

    text: str
    modifier: tuple[int, int]
    head: tuple[int, int]

    @property
    def sides(self) -> tuple[str, str]:
        """Returns the text before the compound and the text after it."""
        return self.text[: self.modifier[0]], self.text[self.head[1] :]


class SentenceSample(NamedTuple):
    """A sample takes up to `size` of a compound's sentences, of a `length` named in LENGTHS."""

    size: int
    length: str


EVERY_SAMPLE = [SentenceSample(size, length) for size in SIZES for length in LENGTHS]


@dataclass(frozen=True)
class DrawnSentences:
    """A compound's sentences of each length, in a seeded order. A sample takes them from the front."""

    by_length: dict[str, list[Occurrence]]

    def take(self, sample: SentenceSample) -> list[Occurrence]:
        """Returns the sample, or as much of it as there is. If no sentence is long, any length serves."""
        return (self.by_length[sample.length] or self.by_length["any"])[: sample.size]

    def __len__(self) -> int:
        return len(self.by_length["any"])


def fewest_for_grid(drawn: Iterable[DrawnSentences]) -> int:
    """Returns how many sentences the grid asks of a compound: ten, or the median of a thinner corpus."""
    return min(SIZES[0], median_low([len(sentences) for sentences in drawn if len(sentences)] or [1]))


def allowed_samples(drawn: Sequence[DrawnSentences]) -> list[SentenceSample]:
    """Returns the smallest sample, and the others that at least half of the compounds can fill."""
    return EVERY_SAMPLE[:1] + [
        sample
        for sample in EVERY_SAMPLE[1:]
        if 2 * sum(len(sentences.by_length[sample.length]) >= sample.size for sentences in drawn)
        >= len(drawn)
    ]


def head_forms(head: str) -> tuple[str, ...]:
    """Returns a noun's singular and plural forms."""
    return tuple(dict.fromkeys((head, *noun_forms(noun_lemmas(head)[:1] or (head,)), f"{head}s")))


def draw(
    compounds: Sequence[Compound], sentences: Iterable[str], most: int, seed: int
) -> dict[Compound, DrawnSentences]:
    """Finds up to `most` sentences of each length for each compound, in one pass over a corpus.

    It keeps the distinct sentences with the lowest hashes, so the corpus's order does not matter.
    """
    patterns = defaultdict(list)
    for compound in compounds:
        patterns[words_in(compound.modifier)[0]].append((compound, _pattern(compound)))
    kept: dict[tuple[Compound, str], dict[str, Occurrence]] = defaultdict(dict)
    for text in sentences:
        for word in patterns.keys() & words_in(text.lower()):
            for compound, pattern in patterns[word]:
                match = pattern.search(text)
                if match is None or not words_in(text[: match.start()] + text[match.end() :]):
                    continue
                key, occurrence = stable_id(str(seed), text), _cropped(match)
                for length in (name for name, fewest in LENGTHS.items() if len(text.split()) >= fewest):
                    pool = kept[compound, length]
                    pool[key] = occurrence
                    if len(pool) > 2 * most:
                        kept[compound, length] = dict(sorted(pool.items())[:most])
    return {
        compound: DrawnSentences(
            {
                name: [occurrence for _, occurrence in sorted(kept[compound, name].items())[:most]]
                for name in LENGTHS
            }
        )
        for compound in compounds
    }


def _pattern(compound: Compound) -> re.Pattern[str]:
    modifier = "[ -]".join(map(re.escape, re.split("[ -]", compound.modifier)))
    modifier = re.sub("['’]", "['’]", modifier)
    head = "|".join(map(re.escape, head_forms(compound.head)))
    return re.compile(rf"(?<!\w)({modifier})(?: - |[ _–-])({head})(?!\w)", re.IGNORECASE)


def _cropped(match: re.Match[str]) -> Occurrence:
    """Cuts a long sentence, at spaces, to the text on either side of the matched compound."""
    text, start, end = match.string, match.start() - _MOST_LETTERS_BESIDE, match.end() + _MOST_LETTERS_BESIDE
    start = max(start, text.find(" ", start, match.start()) + 1) if start > 0 else 0
    end = space if end < len(text) and (space := text.rfind(" ", match.end() + 1, end)) > 0 else end
    modifier, head = ((match.start(n) - start, match.end(n) - start) for n in (1, 2))
    return Occurrence(text[start:end], modifier, head)


@dataclass(frozen=True)
class CompoundsPlan:
    """The compounds under study with their sentences, and the part of them that the grid can use."""

    drawn: Mapping[Compound, DrawnSentences]
    fewest: int  # the sentences that a compound needs to be in the grid
    in_grid: list[Compound]
    samples: list[SentenceSample]
    scale: RatingScale | None  # the ratings' scale, if the user stated it

    @classmethod
    def of(
        cls, drawn: Mapping[Compound, DrawnSentences], scale: RatingScale | None = None
    ) -> "CompoundsPlan":
        # They are sorted so that the files' order does not decide the folds.
        rated = sorted((compound for compound in drawn if compound.is_rated), key=str)
        fewest = fewest_for_grid(drawn[compound] for compound in rated)
        in_grid = [compound for compound in rated if len(drawn[compound]) >= fewest]
        if len(in_grid) < MIN_FOR_GRID:
            return cls(drawn, fewest, [], [], scale)
        return cls(drawn, fewest, in_grid, allowed_samples([drawn[compound] for compound in in_grid]), scale)
