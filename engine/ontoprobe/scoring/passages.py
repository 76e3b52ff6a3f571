"""A text's score token by token, and added up over its words or over the regions that a user marks.

A causal model's tokenizer puts the space before a word into the word's first token. So that token also says
that the word before it has ended, and a word's tokens do not say that the word itself ends. Pimentel and
Meister (2024) move that probability to where it belongs:

    log P(word) = log P(its tokens) + log P(a word starts after it) - log P(a word starts before it)
"""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from ontoprobe import defaults
from ontoprobe.errors import InputError, Source, quote
from ontoprobe.scoring.passes import (
    TEXT_START,
    WORD_START,
    Ids,
    Pass,
    Reading,
    ScoringTask,
    one_each,
    prefixes,
)
from ontoprobe.scoring.queries import SentenceMethod
from ontoprobe.scoring.schedule import stream
from ontoprobe.scoring.sentences import check_method, masked_passes
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import Vocabulary

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner

Per = Literal["text", "word", "token", "region"]

_WORD = re.compile(r"\S+")
_NOT_SPACE = re.compile(r"\S|\Z")
_MASKS_AT_ONCE = 128  # Each holds a whole window, so a long text's passes are made a few at a time.
_LEAST_WINDOW = 8


class Region(NamedTuple):
    """A named stretch of a text, in characters."""

    name: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Passage:
    """A text to score. The model reads `prefix` before it, and that is not scored."""

    text: str
    prefix: str = ""  # A space joins the two, unless one of them brings its own.
    regions: tuple[Region, ...] = ()
    source: Source | None = None


@dataclass(frozen=True)
class Breakdown:
    """How texts are scored, and into which parts their scores are split."""

    per: Per = "text"
    method: SentenceMethod = defaults.SENTENCE_METHOD
    ranked: bool = False  # Each part also gets an entropy and a rank.
    corrected: bool = True  # A causal model's words and regions get the correction for leading spaces.
    windows: bool = False  # A text that is too long is read in overlapping windows, and not refused.
    window_size: int | None = None  # in tokens; it implies `windows`, and is the model's limit by default


@dataclass(frozen=True, slots=True)
class PartScore:
    """A token, word or region. It has no score if the vocabulary cannot spell it."""

    text: str
    start: int
    end: int
    logprob: float | None
    n_tokens: int
    name: str = ""  # a region's name, or the tokenizer's own name for a token
    entropy: float | None = None  # in bits, of the prediction of its first token
    rank: int | None = None  # among all tokens, from 1; only a part of one token has a rank

    @property
    def surprisal(self) -> float | None:
        return in_bits(self.logprob)


class PassageScore(NamedTuple):
    logprob: float | None  # the plain sum over the text's tokens; None if the vocabulary cannot spell one
    n_tokens: int
    parts: tuple[PartScore, ...]


class _Part(NamedTuple):
    region: Region
    tokens: range


class _Encoded(NamedTuple):
    """A passage as the model's tokens, of which those from `first` on are scored."""

    text: str
    ids: Ids
    words: list[int | None]
    first: int
    parts: list[_Part]


@dataclass(slots=True)
class _TokenScores:
    """What has been read of a passage so far. Each list has an entry for each token that is scored."""

    logprobs: list[float] = field(default_factory=list)
    entropies: list[float] = field(default_factory=list)  # in nats; with `ranked` only
    ranks: list[int] = field(default_factory=list)  # with `ranked` only
    # By a token's index: the log-probability that a word starts there, where the correction needs it.
    boundaries: dict[int, float] = field(default_factory=dict)

    def add(self, edges: list[int], reading: Reading) -> None:
        """Takes the reading of a run of tokens, which ends with the scores at its edges."""
        logprobs = reading.logprobs.tolist()
        n_tokens = len(logprobs) - len(edges)
        self.logprobs += logprobs[:n_tokens]
        self.boundaries.update(zip(edges, logprobs[n_tokens:], strict=True))
        self.entropies += reading.entropies.tolist()[:n_tokens]
        self.ranks += reading.ranks.tolist()[:n_tokens]


_Run = tuple[list[int], _Encoded | None, Reading]  # its edges, the passage if it ends here, and its reading


class PassageScorer:
    """Scores passages in one way. Options that do not suit the model are refused at once."""

    def __init__(self, encoder: Encoder, vocabulary: Vocabulary, runner: Runner, how: Breakdown) -> None:
        check_method(encoder, how.method)
        if how.per not in get_args(Per):
            raise InputError(f"There are no scores per {how.per!r}.", "Use text, word, token or region.")
        if how.ranked and how.per == "text":
            raise InputError("A whole text has no entropy or rank.", "Give --per word, token or region.")
        size = encoder.limit if how.window_size is None else how.window_size
        if not min(_LEAST_WINDOW, encoder.limit) <= size <= encoder.limit:
            remedy = f"Give {_LEAST_WINDOW} to {encoder.limit}, which is the model's limit."
            raise InputError(f"A window cannot have {size} tokens.", remedy)
        self._encoder, self._vocabulary, self._runner, self._how = encoder, vocabulary, runner, how
        self._room = size - len(encoder.opening) - len(encoder.closing)
        self._is_corrected = how.corrected and encoder.mask_id is None and how.per in ("word", "region")

    def check(self, passage: Passage) -> None:
        """Refuses what `score` would refuse, without loading weights."""
        self._encode(passage)

    def score(self, passages: Iterable[Passage]) -> Iterator[PassageScore]:
        tasks = (task for passage in passages for task in self._tasks(self._encode(passage)))
        scores = _TokenScores()
        for edges, finished, reading in stream(self._runner, tasks):
            scores.add(edges, reading)
            if finished:
                yield self._add_up(finished, scores)
                scores = _TokenScores()

    def _encode(self, passage: Passage) -> _Encoded:
        encoder, text, prefix, source = self._encoder, passage.text, passage.prefix, passage.source
        if prefix and not (prefix[-1].isspace() or text[:1].isspace()):
            prefix += " "
        encoding = encoder.backend.encode(prefix + text, add_special_tokens=False)
        ids, first, parts = tuple(encoding.ids), 0, []
        if prefix or self._how.per != "text":
            spans = [(start - len(prefix), end - len(prefix)) for start, end in encoding.offsets]
            # A space that ends the prefix belongs to the text's first word, even as a token of its own.
            first = sum(end <= -prefix.endswith(" ") for _, end in spans) if prefix else 0
            if first < len(ids) and prefix[len(prefix) + min(spans[first][0], 0) :].strip():
                raise _crossed("the end of the prefix", prefix + text, source)
            parts = self._parts(passage, ids, spans, first)
        if first == len(ids) or not text.strip():
            raise InputError(f"The sentence {quote(text)} is empty.", "Remove it.", source)
        if len(ids) > self._room and not (self._how.windows or self._how.window_size):
            try:
                encoder.check_length(len(encoder.opening + ids + encoder.closing), prefix + text, source)
            except InputError as error:
                raise InputError(error.cause, "Shorten it, or give `score` --windows.", source) from None
        return _Encoded(text, ids, encoding.word_ids, first, parts)

    def _parts(self, passage: Passage, ids: Ids, spans: list[tuple[int, int]], first: int) -> list[_Part]:
        """Finds the tokens of each part. A token that is only spaces goes with what follows it."""
        text, per = passage.text, self._how.per
        if per == "text":
            return []
        starts = [next(_NOT_SPACE.finditer(text, max(start, 0))).start() for start, _ in spans[first:]]
        if per == "token":
            return [
                _Part(
                    Region(self._encoder.name(ids[i]), max(letter if letter < end else start, 0), end),
                    range(i, i + 1),
                )
                for i, (letter, (start, end)) in enumerate(zip(starts, spans[first:], strict=True), first)
            ]
        words = (Region("", *word.span()) for word in _WORD.finditer(text))
        parts = []
        for region in words if per == "word" else passage.regions:
            edges = [first + bisect_left(starts, edge) for edge in (region.start, region.end)]
            for edge, token in zip((region.start, region.end), edges, strict=True):
                if token > first and text[edge : spans[token - 1][1]].strip():
                    raise _crossed(
                        f"an edge of {quote(text[region.start : region.end])}", text, passage.source
                    )
            parts.append(_Part(region, range(*edges)))
        return parts

    def _tasks(self, encoded: _Encoded) -> Iterator[ScoringTask[_Run]]:
        """Yields a task for each run of tokens that share a window. The last one also hands back the text."""
        n_tokens, token_sets = len(encoded.ids), self._edges(encoded)
        window = partial(self._window, n_tokens)
        places = range(encoded.first, n_tokens + (n_tokens in token_sets))
        while places:
            start = window(places[0])
            run = places[: bisect_right(places, start, key=window)]
            run = run if self._encoder.mask_id is None else run[:_MASKS_AT_ONCE]
            places = places[len(run) :]
            passes, targets = self._passes(encoded, start, run), encoded.ids[run.start : run.stop]
            edges = [i for i in run if i in token_sets]
            request = one_each(
                passes[: len(targets)] + [passes[i - run.start] for i in edges],
                [*targets, *map(token_sets.__getitem__, edges)],
                ranked=self._how.ranked,
            )
            yield ScoringTask(request, partial(_read, edges, None if places else encoded))

    def _edges(self, encoded: _Encoded) -> dict[int, int]:
        """Maps each token at which a part starts or stops to the set of tokens that could stand there."""
        if not self._is_corrected:
            return {}
        ids, starts_word = encoded.ids, self._vocabulary.word_starts
        edges = {edge for _, tokens in encoded.parts for edge in (tokens.start, tokens.stop)}
        sets = {edge: WORD_START for edge in edges if edge == len(ids) or starts_word[ids[edge]]}
        return {0: TEXT_START} | sets if 0 in edges else sets

    def _window(self, n_tokens: int, index: int) -> int:
        """Returns the first token of the window in which a token is scored."""
        if self._encoder.mask_id is not None:
            return max(0, min(index - self._room // 2, n_tokens - self._room))
        step = self._room // 2
        return max(0, (min(index, n_tokens - 1) - self._room) // step + 1) * step

    def _passes(self, encoded: _Encoded, start: int, run: range) -> list[Pass]:
        """Returns the pass that predicts each token of a run, in the window from `start` on."""
        encoder, window = self._encoder, slice(start, start + self._room)
        if encoder.mask_id is None:
            shift = len(encoder.opening) - start
            return prefixes(encoder.opening + encoded.ids[window], range(run.start + shift, run.stop + shift))
        indices = range(run.start - start, run.stop - start)
        return masked_passes(encoder, encoded.ids[window], encoded.words[window], indices, self._how.method)

    def _add_up(self, encoded: _Encoded, scores: _TokenScores) -> PassageScore:
        text, ids, _, first, parts = encoded

        def total(tokens: range, *corrections: float) -> float | None:
            if not tokens or self._encoder.is_unspellable(ids[tokens.start : tokens.stop]):
                return None
            logprobs = scores.logprobs[tokens.start - first : tokens.stop - first]
            return min(0.0, math.fsum([*logprobs, *corrections]))

        def part_score(region: Region, tokens: range) -> PartScore:
            boundaries, opening = scores.boundaries, tokens.start - first
            logprob = total(tokens, boundaries.get(tokens.stop, 0.0), -boundaries.get(tokens.start, 0.0))
            is_ranked = self._how.ranked and len(tokens) > 0
            return PartScore(
                text[region.start : region.end],
                region.start,
                region.end,
                logprob,
                len(tokens),
                region.name,
                scores.entropies[opening] / math.log(2) if is_ranked else None,
                scores.ranks[opening] if is_ranked and len(tokens) == 1 and logprob is not None else None,
            )

        whole = range(first, len(ids))
        return PassageScore(total(whole), len(whole), tuple(part_score(*part) for part in parts))


def in_bits(logprob: float | None) -> float | None:
    """Gives the surprisal that goes with a natural logarithm of a probability."""
    return None if logprob is None else abs(logprob) / math.log(2)


def _read(edges: list[int], finished: _Encoded | None, reading: Reading) -> _Run:
    return edges, finished, reading


def _crossed(edge: str, text: str, source: Source | None) -> InputError:
    cause = f"In {quote(text)}, one of the model's tokens lies across {edge}."
    return InputError(cause, "Move the edge to a space, or give --per token.", source)
