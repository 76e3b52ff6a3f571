"""`score`: the log-probability of whole texts, and of their words, tokens or marked regions."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import tee
from typing import Any
from unicodedata import normalize

import polars as pl

from ontoprobe.callbacks import Advance
from ontoprobe.errors import InputError, Source, quote
from ontoprobe.io.text_rows import Cells, TextInput, TextRows
from ontoprobe.masks import MASK, has_slot, without_escapes
from ontoprobe.runs import UNSPELLABLE
from ontoprobe.scoring import Breakdown, PartScore, Passage, Region, Scorer, in_bits

_MARK = re.compile(r"\\(?P<escaped>[{}])|(?P<opening>\{(?:\s*(?P<name>[\w-]+)\s*=\s*)?)|\}")
_WORD_OR_SPACE = re.compile(r"\S{1,200}|\s")  # The work on a word grows with the square of its length.
_MARK_REMEDY = r"Mark a region as {words} or {name=words}, and write \{ or \} for a brace."
_MARKED = re.compile(r"(?<!\\)\{[^{}]+\}")
_MARKS_SCORED = "Braces were scored as part of the text. They mark regions only with --per region."
_NO_TOKENS = "the model's tokenizer leaves nothing of it"

_TOTALS = {"logprob": pl.Float64, "surprisal": pl.Float64, "n_tokens": pl.Int64}
# What names a part in a table: each column, with the field of `PartScore` that it holds.
_PART_NAMES = {
    "word": {"word": "text"},
    "token": {"token": "text", "token_name": "name"},
    "region": {"region": "name", "words": "text"},
}


@dataclass(frozen=True)
class Scored:
    """A whole text with its log-probability, or the reason why it has none."""

    text: str  # as it was scored, without the marks of regions; the parts' spans count its characters
    logprob: float | None
    unscored: str | None
    n_tokens: int
    parts: tuple[PartScore, ...] = ()  # its words, tokens or regions, if those were asked for
    row: dict[str, Any] = field(default_factory=dict)  # the row of the user's table
    note: str = ""  # why the score may not be what the text's author expects

    @property
    def surprisal(self) -> float | None:
        return in_bits(self.logprob)


@dataclass(frozen=True)
class ScoreRequest:
    given: TextInput
    how: Breakdown
    prefix: str
    prefix_column: str | None
    entropy: bool
    rank: bool

    def __post_init__(self) -> None:
        if self.prefix and self.prefix_column:
            raise InputError("A text has one prefix.", "Give --prefix or --prefix-column.")

    @property
    def statistics(self) -> list[str]:
        return ["entropy"] * self.entropy + ["rank"] * self.rank

    def passage(self, cells: Cells, source: Source | None = None) -> Passage:
        text, prefix = (_plain(cell, source) for cell in (*cells, self.prefix)[:2])
        text, regions = marked_regions(text, source) if self.how.per == "region" else (text, ())
        return Passage(text, prefix, regions, source)

    def schema(self) -> pl.Schema:
        """The columns that the scores add to a table."""
        if self.how.per == "text":
            return pl.Schema({**_TOTALS, "unscored": pl.String})
        names = dict.fromkeys(_PART_NAMES.get(self.how.per, ()), pl.String)  # The scorer refuses any other.
        statistics = {name: pl.Float64 if name == "entropy" else pl.Int64 for name in self.statistics}
        spans = {"start": pl.Int64, "end": pl.Int64}
        return pl.Schema(
            {"position": pl.Int64, **names, **spans, **_TOTALS, **statistics, "unscored": pl.String}
        )

    def table_rows(self, text_column: str, scored: Scored) -> Iterator[tuple[object, ...]]:
        if self.how.per == "text":
            yield scored.logprob, scored.surprisal, scored.n_tokens, scored.unscored
            return
        places = _places(scored.text, None if self.how.per == "region" else scored.row[text_column])
        for position, part in enumerate(scored.parts, 1):
            names = (getattr(part, name) for name in _PART_NAMES[self.how.per].values())
            statistics = (getattr(part, name) for name in self.statistics)
            totals = part.logprob, part.surprisal, part.n_tokens
            unscored = None if part.logprob is not None else UNSPELLABLE if part.n_tokens else _NO_TOKENS
            yield position, *names, places[part.start], places[part.end], *totals, *statistics, unscored


@contextmanager
def scoring_rows(
    scorer: Scorer, request: ScoreRequest, advance: Advance
) -> Iterator[tuple[TextRows, Iterator[Scored]]]:
    """Checks every text, and yields the rows with their scores, which are worked out as they are read."""
    passages = scorer.passages(request.how)

    def check(cells: Cells, source: Source | None) -> None:
        passages.check(request.passage(cells, source))

    with TextRows.checked(
        request.given, [request.prefix_column] if request.prefix_column else [], check
    ) as rows:
        asked, again = tee(map(request.passage, rows.cells()))
        results = (
            Scored(
                passage.text,
                logprob,
                UNSPELLABLE if logprob is None else None,
                n_tokens,
                parts,
                row,
                _MARKS_SCORED if not passage.regions and _MARKED.search(passage.text) else "",
            )
            for passage, (logprob, n_tokens, parts), row in zip(
                asked, passages.score(again), rows.own_cells(), strict=True
            )
        )
        rows_of = partial(request.table_rows, rows.text_column)
        yield rows, rows.recorded(results, rows_of, request.schema(), advance)


def marked_regions(marked: str, source: Source | None) -> tuple[str, tuple[Region, ...]]:
    """Takes the braces out of a text, and returns it with its regions. One without a name gets its number."""
    text, regions, position = "", list[Region](), 0
    opened: Region | None = None
    for mark in _MARK.finditer(marked):
        text, position = text + marked[position : mark.start()], mark.end()
        if mark["escaped"]:
            text += mark["escaped"]
        elif bool(mark["opening"]) == bool(opened):
            raise InputError(f"The braces in {quote(marked)} do not pair up.", _MARK_REMEDY, source)
        elif opened is None:
            opened = Region(mark["name"] or str(len(regions) + 1), len(text), len(text))
        elif words := text[opened.start :].strip():
            end = len(text.rstrip())
            regions, opened = [*regions, Region(opened.name, end - len(words), end)], None
        else:
            raise InputError(f"A region of {quote(marked)} is empty.", _MARK_REMEDY, source)
    if opened or not regions:
        cause = f"{quote(marked)} has {'a region that is not closed' if opened else 'no region'}."
        raise InputError(cause, _MARK_REMEDY, source)
    return text + marked[position:], tuple(regions)


def _places(text: str, cell: object) -> Sequence[int]:
    """Finds each place of a text in the table's cell, from which it came by trimming and normalising."""
    if not isinstance(cell, str) or without_escapes(cell) == text:
        return range(len(text) + 1)
    n_trimmed = len(cell) - len(cell.lstrip()) - (len(text) - len(text.lstrip()))
    places = []
    for word in _WORD_OR_SPACE.finditer(cell, n_trimmed):
        lengths = [len(normalize("NFC", word[0][:n])) for n in range(len(word[0]) + 1)]
        places += [word.start() + bisect_right(lengths, n) - 1 for n in range(lengths[-1])]
    return [*places, len(cell)]


def _plain(text: str, source: Source | None) -> str:
    if has_slot(text):
        remedy = rf"Use `fill` for a blank. To score these characters as text, write \{MASK}."
        raise InputError(f"{quote(text)} has a blank, and `score` takes whole sentences.", remedy, source)
    return without_escapes(text)
