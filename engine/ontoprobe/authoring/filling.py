"""`fill`: the words that a model puts in a sentence's slots, with the concepts that they stand for."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, groupby, islice, tee
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from ontoprobe import defaults
from ontoprobe.callbacks import Advance, no_advance
from ontoprobe.errors import InputError, Source
from ontoprobe.frames import Ontology, lexicon_of
from ontoprobe.fuzzy import N_SUPPORTING, SenseTable
from ontoprobe.io.text_rows import Cells, TextInput, TextRows
from ontoprobe.masks import MASK, cut_at_word, split_at_slot, split_at_slots
from ontoprobe.runs import UNSPELLABLE
from ontoprobe.scoring import MOST_BEAM, N_TRIED, Answer, FoundPhrases, PhraseQuery, Query, Scorer

BETWEEN_SLOTS = " | "
FILLER_COLUMNS = pl.Schema(
    {
        "word": pl.String,
        "logprob": pl.Float64,
        "concept": pl.String,
        "is_a": pl.String,
        "unscored": pl.String,
        "n_tokens": pl.Int64,
        "exact": pl.Boolean,
    }
)
_NAMED_TOGETHER = 32  # sentences, since naming one alone takes far longer than a GPU takes to score it
_NO_FILLER = "the search found no filler"
_NOT_EXACT = (
    "The search was cut short for a sentence whose `exact` is false. Its scores are right, but a better"
    " filler may be missing. A wider --beam searches further."
)


@dataclass(frozen=True)
class Filler:
    """A word in a slot, with the concept that it stands for there."""

    word: str  # For several slots, it has each slot's word, with " | " between them.
    logprob: float
    concept: str | None  # None for a word that is no noun here, or whose sense is in doubt
    is_a: str | None  # the nearest declared concept above it
    n_tokens: int


@dataclass(frozen=True)
class Filled:
    """A sentence with the fillers of its slots."""

    text: str
    fillers: tuple[Filler, ...]  # best first
    unscored: dict[str, str]  # why each of these candidates has no score
    note: str = ""  # why the fillers may not be what the sentence's author expects
    exact: bool = True  # False if a better filler may be missing
    row: dict[str, Any] = field(default_factory=dict)  # the row of the user's table


@dataclass(frozen=True)
class FillRequest:
    given: TextInput
    candidates: tuple[str, ...]
    candidate_columns: tuple[str, ...]
    top: int | None
    min_tokens: int
    max_tokens: int | None
    beam: int

    def __post_init__(self) -> None:
        if self.min_tokens < 1 or not self.n_tokens:
            cause = f"A filler cannot have {self.min_tokens} to {self.n_tokens.stop - 1} tokens."
            raise InputError(cause, "Give --min-tokens of at least 1, and no less for --max-tokens.")
        if not 1 <= self.beam <= MOST_BEAM:
            raise InputError(f"beam cannot be {self.beam}.", f"Give 1 to {MOST_BEAM}.")
        if self.n_tokens != range(1, 2) and (self.candidates or self.candidate_columns):
            raise InputError(
                "Candidates may have any number of tokens.", "Drop --min-tokens and --max-tokens."
            )

    @property
    def n_tokens(self) -> range:
        return range(self.min_tokens, 1 + (self.min_tokens if self.max_tokens is None else self.max_tokens))

    def query(self, cells: Cells, is_causal: bool, source: Source | None = None) -> Query | PhraseQuery:
        text, *own = cells
        words = tuple(dict.fromkeys((*self.candidates, *filter(None, own))))
        if own and not words:
            raise InputError("This row has no candidate.", "Give it one, or remove it.", source)
        n_slots, n_shown = len(split_at_slots(text, source)) - 1, self.top or len(words) or defaults.TOP
        if n_slots > 1 or self.n_tokens != range(1, 2):
            by_slot = tuple(tuple(part.strip() for part in word.split("|")) for word in words)
            return PhraseQuery(text, tuple(dict.fromkeys(by_slot)), n_shown, self.n_tokens, self.beam, source)
        # The open vocabulary says which sense a filler has, so it is asked for beside candidates too.
        n_open = 0 if words and is_causal else max(0 if words else n_shown, N_SUPPORTING)
        return Query(text, words, n_open, source)


@contextmanager
def filling_rows(
    scorer: Scorer, ontology: Ontology, request: FillRequest, advance: Advance
) -> Iterator[tuple[TextRows, Iterator[Filled]]]:
    """Checks every sentence, and yields the rows with their fillers, which are found as they are read."""
    reader = _AnswerReader(ontology, request.top, scorer.is_causal)

    def check(cells: Cells, source: Source | None) -> None:
        scorer.check([request.query(cells, scorer.is_causal, source)])

    def fill(queries: Iterator[Any]) -> Iterator[Filled]:
        for kind, run in groupby(queries, type):
            asked, again = tee(run)
            if kind is Query:
                answers = map(reader.of_answer, asked, scorer.fill(again))
                while some := list(islice(answers, _NAMED_TOGETHER)):
                    yield from reader.named(some)
            else:  # A search is slow, so its result does not wait for others.
                for found in map(reader.of_phrases, asked, scorer.find_phrases(again)):
                    yield from reader.named([found])

    with TextRows.checked(request.given, request.candidate_columns, check) as rows:
        found = fill(request.query(cells, scorer.is_causal) for cells in rows.cells())
        results = (replace(filled, row=row) for filled, row in zip(found, rows.own_cells(), strict=True))
        yield rows, rows.recorded(results, _table_rows, FILLER_COLUMNS, advance)


def fill_sentence(scorer: Scorer, ontology: Ontology, text: str, candidates: Sequence[str]) -> Filled:
    """Answers at once, and so takes one slot only, for which nothing needs to be searched."""
    split_at_slot(text)
    words = tuple(word.strip() for word in candidates)
    request = FillRequest(
        TextInput(text, None, defaults.TEXT_COLUMN), words, (), None, 1, None, defaults.BEAM
    )
    with filling_rows(scorer, ontology, request, no_advance) as (_, results):
        return next(results)


def _table_rows(filled: Filled) -> Iterator[tuple[object, ...]]:
    for filler in filled.fillers:
        yield filler.word, filler.logprob, filler.concept, filler.is_a, None, filler.n_tokens, filled.exact
    for word, reason in filled.unscored.items():
        yield word, None, None, None, reason, None, filled.exact
    if not (filled.fillers or filled.unscored):
        yield None, None, None, None, _NO_FILLER, None, filled.exact


class _Unnamed(NamedTuple):
    """What the scorer found for a sentence, before its words have concepts."""

    text: str
    logprobs: dict[str, float]  # Words that are not shown are here too, since they help to choose senses.
    shown: list[tuple[str, int]]  # best first, each with its number of tokens
    unscored: list[str]
    note: str
    exact: bool


class _AnswerReader:
    """Ranks what the scorer found, and names each filler's concept."""

    def __init__(self, ontology: Ontology, top: int | None, is_causal: bool) -> None:
        self._nearest_class, self._top, self._is_causal = cache(ontology.nearest_class), top, is_causal
        self._senses = SenseTable(lexicon_of(ontology))

    def of_answer(self, query: Query, answer: Answer) -> _Unnamed:
        logprobs = dict(zip(answer.top_words, answer.top_logprobs.tolist(), strict=True))
        logprobs.update(zip(query.words, answer.logprobs.tolist(), strict=True))
        n_shown = self._top or len(query.words) or defaults.TOP
        pieces = dict(zip(query.words, answer.pieces.tolist(), strict=True))
        pieces = pieces or dict.fromkeys(islice(logprobs, n_shown), 1)
        _, prefix, suffix, after = cut_at_word(query.text)
        notes = self._ending_notes(after, answer.top_words[:1] if not suffix else ())
        is_cut = bool(self._is_causal and after.strip() and not query.words)
        if is_cut:
            notes.append(f"Only its {max(N_TRIED, 2 * query.top)} likeliest next words were tried.")
        if prefix or suffix:
            listed = "" if query.words else " Only words of one token are listed."
            notes.append(
                f"Letters touch the blank, so a filler X is scored as the word {prefix}X{suffix}.{listed}"
            )
        return _ranked(query.text, logprobs, pieces, n_shown, notes, exact=not is_cut)

    def of_phrases(self, query: PhraseQuery, found: FoundPhrases) -> _Unnamed:
        by_word = {BETWEEN_SLOTS.join(phrase.fillers): phrase for phrase in found.phrases}
        logprobs = {word: phrase.logprob for word, phrase in by_word.items()}
        pieces = {word: phrase.n_tokens for word, phrase in by_word.items()}
        notes = self._ending_notes("".join(split_at_slots(query.text)[1:]), ())
        notes += [] if found.is_exact else [_NOT_EXACT]
        return _ranked(query.text, logprobs, pieces, query.top, notes, exact=found.is_exact)

    def named(self, sentences: Sequence[_Unnamed]) -> Iterator[Filled]:
        slots = [sentence.logprobs for sentence in sentences]
        probabilities = np.exp(np.fromiter(chain.from_iterable(map(dict.values, slots)), np.float64))
        chosen = iter(self._senses.of(*slots).choose(probabilities))
        for text, logprobs, shown, unscored, note, exact in sentences:
            concepts = dict(zip(logprobs, chosen, strict=False))
            fillers = tuple(
                Filler(word, logprobs[word], concept, concept and self._nearest_class(concept), n_tokens)
                for word, n_tokens in shown
                for concept in [None if BETWEEN_SLOTS in word else concepts[word]]
            )
            yield Filled(text, fillers, dict.fromkeys(unscored, UNSPELLABLE), note, exact)

    def _ending_notes(self, after: str, best: tuple[str, ...]) -> list[str]:
        """Says how the text after the slot, or the lack of any, makes the fillers other than one expects."""
        if self._is_causal and after.strip():
            what = "the rest of the sentence" if any(map(str.isalnum, after)) else "the closing punctuation"
            return [
                f"This model reads from left to right, so each score is that of the filler and {what}"
                f" together. For the filler's own probability, end the text at {MASK}."
            ]
        if not (self._is_causal or after.strip() or all(word[:1].isalnum() for word in best)):
            return [
                "The sentence ends at the blank, so the model expects its punctuation there."
                f" To ask for a word, put a full stop after {MASK}."
            ]
        return []


def _ranked(
    text: str,
    logprobs: dict[str, float],
    pieces: dict[str, int],
    n_shown: int,
    notes: list[str],
    *,
    exact: bool,
) -> _Unnamed:
    """Shows the best of the words in `pieces`, and takes those that have no score out of `logprobs`."""
    unscored = [word for word in pieces if math.isnan(logprobs[word])]
    for word in unscored:
        del logprobs[word]
    best = sorted(filter(logprobs.__contains__, pieces), key=logprobs.__getitem__, reverse=True)[:n_shown]
    return _Unnamed(text, logprobs, [(word, pieces[word]) for word in best], unscored, " ".join(notes), exact)
