"""The raw view of a model: fillers for a slot, and scores for whole sentences."""

import json
import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import chain, tee
from os.path import isfile
from tempfile import TemporaryFile
from typing import TypeVar

import numpy as np
import polars as pl

from ontoprobe.api.paths import File, as_path
from ontoprobe.errors import InputError, Source, quote
from ontoprobe.frames import Ontology, lexicon_of, load_frames
from ontoprobe.fuzzy import N_SUPPORTING, SenseTable
from ontoprobe.io.tables.texts import Texts, given_texts, read_sentences
from ontoprobe.masks import MASK, cut_at_word, has_slot, without_escapes
from ontoprobe.runs import UNSPELLABLE
from ontoprobe.scoring import (
    DEFAULT_MODEL,
    Answer,
    Precision,
    Query,
    Scorer,
    Sentence,
    SentenceMethod,
    load_scorer,
)

DEFAULT_TOP = 10

_Input = TypeVar("_Input", Query, Sentence)


@dataclass(frozen=True)
class Filler:
    word: str
    logprob: float
    concept: str | None  # None for a word that is no noun here, or whose sense is in doubt
    is_a: str | None  # the nearest declared concept above it


@dataclass(frozen=True)
class Filled:
    text: str
    fillers: tuple[Filler, ...]  # best first
    unscored: dict[str, str]  # candidate -> reason
    note: str = ""  # why the fillers may not be what the sentence's author expects


@dataclass(frozen=True)
class Scored:
    text: str
    logprob: float | None
    unscored: str | None  # the reason


def iter_fill(
    texts: Texts = (),
    *,
    input: File | None = None,
    candidates: Texts = (),
    top: int | None = None,
    frames: File | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
) -> Iterator[Filled]:
    """Each sentence's `top` one-token fillers, or the `candidates` ranked. Input of any length streams."""
    ontology = load_frames(as_path(frames)).ontology
    scorer = load_scorer(model, device=device, precision=precision)
    yield from fill_with(scorer, ontology, texts, input, candidates, top)


def fill_with(
    scorer: Scorer, ontology: Ontology, texts: Texts, input: File | None, candidates: Texts, top: int | None
) -> Iterator[Filled]:
    words = tuple(dict.fromkeys(word.strip() for word in given_texts(candidates, "candidate")))
    if top is not None and top < 1:
        raise InputError(f"top cannot be {top}.", "Give a number of at least 1.")
    n_shown = top or len(words) or DEFAULT_TOP
    senses = SenseTable(lexicon_of(ontology))
    # The open vocabulary says which sense a filler has, so it is asked for beside candidates too.
    n_open = 0 if words and scorer.is_causal else max(0 if words else n_shown, N_SUPPORTING)
    queries, again = tee(
        _checked(texts, input, scorer, lambda text, source: Query(text, words, n_open, source))
    )
    for (_, query), answer in zip(queries, scorer.fill(query for _, query in again), strict=True):
        logprobs = _logprobs(words, answer)
        shown = sorted((word for word in words if word in logprobs), key=lambda word: -logprobs[word])
        chosen = senses.of(list(logprobs)).choose(np.exp(list(logprobs.values()))) if logprobs else []
        concepts = dict(zip(logprobs, chosen, strict=True))
        fillers = tuple(
            Filler(
                word, logprobs[word], (concept := concepts[word]), concept and ontology.nearest_class(concept)
            )
            for word in (shown if words else answer.top_words)[:n_shown]
        )
        unscored = {word: UNSPELLABLE for word in words if word not in logprobs}
        yield Filled(query.text, fillers, unscored, _note(query, answer))


def _note(query: Query, answer: Answer) -> str:
    _, prefix, suffix, after = cut_at_word(query.text)
    notes = []
    if not (suffix or after.strip()) and not all(word[:1].isalnum() for word in answer.top_words[:1]):
        notes.append(
            "The sentence ends at the slot, so the model expects its punctuation there."
            f" To ask for a word, put a full stop after {MASK}."
        )
    if prefix or suffix:
        listed = "" if query.words else " Only words of one token are listed."
        notes.append(
            f"Letters touch the slot, so a filler X is scored as the word {prefix}X{suffix}.{listed}"
        )
    return " ".join(notes)


def fill(
    texts: Texts = (),
    *,
    input: File | None = None,
    candidates: Texts = (),
    top: int | None = None,
    frames: File | None = None,
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
) -> pl.DataFrame:
    """`iter_fill` as a table, a row per filler. `unscored` says why a candidate has no score."""
    rows: list[tuple[object, ...]] = []
    notes: dict[str, None] = {}
    for filled in iter_fill(
        texts,
        input=input,
        candidates=candidates,
        top=top,
        frames=frames,
        model=model,
        device=device,
        precision=precision,
    ):
        rows.extend((filled.text, f.word, f.logprob, f.concept, f.is_a, None) for f in filled.fillers)
        rows.extend((filled.text, word, None, None, None, reason) for word, reason in filled.unscored.items())
        notes[filled.note] = None
    for note in filter(None, notes):
        warnings.warn(note, stacklevel=2)
    return _table(rows, "text", "word", "logprob", "concept", "is_a", "unscored")


def iter_score(
    texts: Texts = (),
    *,
    input: File | None = None,
    method: SentenceMethod = "word-l2r",
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
) -> Iterator[Scored]:
    """Each whole sentence's pseudo-log-likelihood, or for a causal model its log-likelihood."""
    scorer = load_scorer(model, device=device, precision=precision)
    sentences, again = tee(_checked(texts, input, scorer, _whole_sentence))
    for (text, _), logprob in zip(
        sentences, scorer.score_sentences((sentence for _, sentence in again), method), strict=True
    ):
        yield Scored(text, None, UNSPELLABLE) if math.isnan(logprob) else Scored(text, logprob, None)


def _whole_sentence(text: str, source: Source | None) -> Sentence:
    if has_slot(text):
        remedy = rf"Use `fill` for a slot. To score these characters as text, write \{MASK}."
        raise InputError(f"{quote(text)} has a slot, and `score` takes whole sentences.", remedy, source)
    return Sentence(without_escapes(text), source)


def score(
    texts: Texts = (),
    *,
    input: File | None = None,
    method: SentenceMethod = "word-l2r",
    model: str = DEFAULT_MODEL,
    device: str | None = None,
    precision: Precision = "exact",
) -> pl.DataFrame:
    """`iter_score` as a table."""
    scores = iter_score(texts, input=input, method=method, model=model, device=device, precision=precision)
    return _table([astuple(scored) for scored in scores], "text", "logprob", "unscored")


def _table(rows: Sequence[tuple[object, ...]], *columns: str) -> pl.DataFrame:
    schema = pl.Schema({name: pl.Float64 if name == "logprob" else pl.String for name in columns})
    return pl.DataFrame(rows, schema=schema, orient="row")


def _logprobs(candidates: tuple[str, ...], answer: Answer) -> dict[str, float]:
    pairs = zip(
        (*answer.top_words, *candidates),
        (*answer.top_logprobs.tolist(), *answer.logprobs.tolist()),
        strict=True,
    )
    return {word: logprob for word, logprob in pairs if not math.isnan(logprob)}


def _typed(text: str) -> tuple[str, None]:
    if "." in text[:-1] and " " not in text and isfile(text):  # noqa: PTH113
        raise InputError(f"{quote(text)} names a file.", "Give it with --input, or input= in Python.")
    return text, None


def _checked(
    texts: Texts, file: File | None, scorer: Scorer, make: Callable[[str, Source | None], _Input]
) -> Iterator[tuple[str, _Input]]:
    """Each text with its input for the scorer.

    All are checked before any is scored. They wait on disk, since a pipe cannot be read twice.
    """
    with TemporaryFile("w+", encoding="utf-8") as waiting:

        def kept() -> Iterator[_Input]:
            lines = () if file is None else read_sentences(as_path(file))
            for text, source in chain(map(_typed, given_texts(texts, "sentence")), lines):
                waiting.write(json.dumps(text) + "\n")
                yield make(text, source)

        scorer.check(kept())
        if not waiting.tell():
            source = None if file is None else Source(str(file))
            raise InputError("There is no sentence.", "Type one, or give a file with one a line.", source)
        waiting.seek(0)
        yield from ((text, make(text, None)) for text in map(json.loads, waiting))
