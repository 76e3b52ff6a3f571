"""Fillers for several slots at once, and open fillers of several tokens.

All the slots' tokens are predicted from left to right, as one candidate's are. A masked model sees a mask for
each token that is still open. A causal model must also predict the text that follows the first slot.

The best fillers are found by a beam search. A sum of log-probabilities can only fall, so the search is exact
if nothing that it dropped had a higher partial sum than the last of its results.
"""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe import defaults
from ontoprobe.errors import InputError, Source, quote
from ontoprobe.masks import CutSentence, joins_a_word, split_at_slots
from ontoprobe.scoring.passes import (
    WORD_END,
    Ids,
    Pass,
    Reading,
    Request,
    best_tokens,
    left_to_right,
    one_each,
)
from ontoprobe.scoring.schedule import Search
from ontoprobe.scoring.tokens import ANCHOR, Encoder
from ontoprobe.scoring.vocabulary import Place, Vocabulary

MOST_OPEN_TOKENS = 8  # in all the slots of a sentence
MOST_BEAM = 4096
_FIRST_BEAM = 16  # A narrow search comes first, since its results let a wide one drop most of its work.
_STAND_IN = "word"


@dataclass(frozen=True, slots=True)
class PhraseQuery:
    """A sentence with slots. It asks for its `candidates`' scores, or else for its best fillers."""

    text: str
    candidates: tuple[tuple[str, ...], ...] = ()  # each with a word or a phrase for every slot
    top: int = defaults.TOP
    n_tokens: range = range(1, 2)  # how many tokens an open filler may have
    beam: int = defaults.BEAM
    source: Source | None = None


class Phrase(NamedTuple):
    fillers: tuple[str, ...]  # one for each slot
    logprob: float  # NaN if the vocabulary cannot spell a filler
    n_tokens: int


class FoundPhrases(NamedTuple):
    phrases: list[Phrase]  # The candidates keep their order, and open fillers come best first.
    is_exact: bool = True  # False if the search may have missed a better filler


class _Gaps(NamedTuple):
    """A sentence's tokens around its slots, with how many tokens each slot takes."""

    between: tuple[Ids, ...]  # one more than there are slots
    lengths: tuple[int, ...]

    def split(self, pieces: Ids) -> list[Ids]:
        return [pieces[end - n : end] for end, n in zip(accumulate(self.lengths), self.lengths, strict=True)]

    def row(self, pieces: Ids) -> Ids:
        """Returns the sentence with `pieces` in its slots. It stops where they do."""
        row = self.between[0]
        for filler, length, following in zip(self.split(pieces), self.lengths, self.between[1:], strict=True):
            row += filler
            if len(filler) < length:
                break
            row += following
        return row


class _Partial(NamedTuple):
    bound: float
    pieces: Ids


class PhraseSearch:
    def __init__(self, encoder: Encoder, vocabulary: Vocabulary) -> None:
        self._encoder, self._vocabulary = encoder, vocabulary
        self._anchor = list(encoder.ids(ANCHOR))

    def check(self, query: PhraseQuery) -> None:
        texts, source = split_at_slots(query.text, query.source), query.source
        beside = [text[-1:] for text in texts[:-1]] + [text[:1] for text in texts[1:]]
        if not all(texts[1:-1]) or any(joins_a_word(letter) for letter in beside if letter):
            cause = f"In {quote(query.text)}, a blank touches letters or another blank."
            raise InputError(cause, "Put a space there, or fill one blank with candidates.", source)
        for fillers in query.candidates:
            if len(fillers) != len(texts) - 1 or not all(fillers):
                cause = f"{quote(' | '.join(fillers))} does not fit the blanks of {quote(query.text)}."
                raise InputError(cause, "Give a word for each blank, with | between them.", source)
        most = 0 if query.candidates else (len(texts) - 1) * query.n_tokens[-1]
        if most > MOST_OPEN_TOKENS:
            cause = f"The blanks of {quote(query.text)} may take over {MOST_OPEN_TOKENS} tokens in all."
            raise InputError(cause, "Ask for fewer tokens, or give candidates.", source)
        for fillers in query.candidates or [(_STAND_IN,) * (len(texts) - 1)]:
            gaps, pieces = self._cut(texts, fillers)
            if not all(gaps.lengths):
                raise InputError(f"A candidate for {quote(query.text)} is empty.", "Remove it.", source)
            n_tokens = sum(map(len, gaps.between)) + (most or len(pieces))
            self._encoder.check_length(n_tokens, query.text, source)

    def find(self, query: PhraseQuery) -> Search[FoundPhrases]:
        self.check(query)
        texts = split_at_slots(query.text)
        if query.candidates:
            return FoundPhrases((yield from self._score(texts, query.candidates)))
        between = self._cut(texts, (_STAND_IN,) * (len(texts) - 1))[0].between
        shapes = sorted(product(query.n_tokens, repeat=len(texts) - 1), key=sum)
        best = _BestPhrases(query.top)
        dropped = dict.fromkeys(shapes, math.inf)  # for each shape, the best partial sum that was dropped
        for width in sorted({min(max(_FIRST_BEAM, query.top), query.beam), query.beam}):
            for shape in shapes:
                if dropped[shape] > best.bar:
                    dropped[shape] = yield from self._search(texts, _Gaps(between, shape), width, best)
        return FoundPhrases(best.phrases, max(dropped.values()) <= best.bar)

    def _score(self, texts: list[str], candidates: Sequence[tuple[str, ...]]) -> Search[list[Phrase]]:
        cuts = [self._cut(texts, fillers) for fillers in candidates]
        steps = [
            [
                request
                for i, piece in enumerate(pieces)
                for request in (
                    one_each([self._next_pass(gaps, pieces[:i])], [piece]),
                    *self._following(gaps, pieces[: i + 1]),
                )
            ]
            for gaps, pieces in cuts
        ]
        return [
            Phrase(fillers, math.nan if self._encoder.is_unspellable(pieces) else logprob, len(pieces))
            for fillers, (_, pieces), logprob in zip(candidates, cuts, (yield from _sums(steps)), strict=True)
        ]

    def _search(self, texts: list[str], gaps: _Gaps, width: int, best: "_BestPhrases") -> Search[float]:
        """Offers `best` the fillers of one shape, and returns the highest partial sum that it dropped."""
        beam, dropped = [_Partial(0.0, ())], -math.inf
        allowed = [
            self._first_pieces(before) if i == 0 else self._letters
            for before, length in zip(texts, gaps.lengths, strict=False)
            for i in range(length)
        ]
        for is_allowed in allowed:
            n_listed = 2 * max(width, best.size) + 64  # Some of these will be punctuation.
            readings = yield [
                best_tokens(self._next_pass(gaps, pieces), n_listed, None) for _, pieces in beam
            ]
            beam, lost = _extended(beam, readings, is_allowed, max(width, best.size), best.bar)
            if beam and self._following(gaps, beam[0].pieces):
                rests = yield from _sums([self._following(gaps, pieces) for _, pieces in beam])
                beam = [
                    _Partial(bound + rest, pieces) for (bound, pieces), rest in zip(beam, rests, strict=True)
                ]
            beam, dropped = [partial for partial in beam if partial.bound > best.bar], max(dropped, lost)
            if not beam:
                break
        for bound, pieces in beam:
            fillers = tuple(self._spelled(filler).strip() for filler in gaps.split(pieces))
            # Other tokens may spell the same letters, but the model never meets a text in those.
            if bound > best.bar and self._cut(texts, fillers) == (gaps, pieces):
                best.offer(Phrase(fillers, bound, len(pieces)))
        return dropped

    def _cut(self, texts: list[str], fillers: Sequence[str]) -> tuple[_Gaps, Ids]:
        """Tokenises the filled sentence, and parts the fillers' tokens from the others."""
        filled, edges = texts[0], []
        for filler, following in zip(fillers, texts[1:], strict=True):
            edges.append((len(filled.removesuffix(" ")), len(filled) + len(filler)))
            filled += filler + following
        encoding = self._encoder.backend.encode(
            filled if texts[-1].strip() else filled.rstrip(), add_special_tokens=False
        )
        ids, spans = tuple(encoding.ids), encoding.offsets
        firsts = [sum(end <= edge for _, end in spans) for edge, _ in edges]
        stops = [sum(start < edge for start, _ in spans) for _, edge in edges]
        between = [ids[start:stop] for start, stop in zip([0, *stops], [*firsts, len(ids)], strict=True)]
        between[0], between[-1] = self._encoder.opening + between[0], between[-1] + self._encoder.closing
        pieces = [ids[first:stop] for first, stop in zip(firsts, stops, strict=True)]
        return _Gaps(tuple(between), tuple(map(len, pieces))), sum(pieces, ())

    def _next_pass(self, gaps: _Gaps, pieces: Ids) -> Pass:
        """Returns the pass that predicts the token after `pieces`."""
        before, mask = gaps.row(pieces), self._encoder.mask_id
        if mask is None:
            return Pass(before, len(before) - 1)
        return Pass(gaps.row(pieces + (mask,) * (sum(gaps.lengths) - len(pieces))), len(before))

    def _following(self, gaps: _Gaps, pieces: Ids) -> list[Request]:
        """Where `pieces` end a slot, a causal model must predict the text after it, or the word's end."""
        if self._encoder.mask_id is not None:
            return []
        row, start = gaps.row(pieces), len(gaps.row(pieces[:-1])) + 1
        is_last = len(pieces) == sum(gaps.lengths) and not gaps.between[-1]
        rest = left_to_right((*row, WORD_END) if is_last else row, start)
        return [rest] if rest.passes else []

    def _spelled(self, pieces: Sequence[int]) -> str:
        return self._encoder.backend.decode([*self._anchor, *pieces]).lstrip().removeprefix(ANCHOR)

    @cached_property
    def _letters(self) -> NDArray[np.bool_]:
        """Says for each token whether it is letters and digits alone, perhaps after a space."""
        return np.array([text.removeprefix(" ").isalnum() for text in self._vocabulary.continuations])

    def _first_pieces(self, before: str) -> NDArray[np.bool_]:
        words = self._vocabulary.words(Place.of(CutSentence(before, "", "", "")))
        return np.fromiter(map(bool, words), np.bool_) & self._letters


class _BestPhrases:
    """The best fillers so far. Only one that scores above `bar` could join them."""

    def __init__(self, size: int) -> None:
        self.size, self.bar = size, -math.inf
        self.phrases: list[Phrase] = []

    def offer(self, phrase: Phrase) -> None:
        if all(phrase.fillers != other.fillers for other in self.phrases):
            self.phrases = sorted([*self.phrases, phrase], key=lambda kept: -kept.logprob)[: self.size]
            self.bar = self.phrases[-1].logprob if len(self.phrases) == self.size else self.bar


def _extended(
    beam: list[_Partial], readings: Sequence[Reading], is_allowed: NDArray[np.bool_], width: int, bar: float
) -> tuple[list[_Partial], float]:
    """Returns the best extensions by one token that stay above `bar`, and the best sum among all others."""
    tokens = np.array([reading.top_ids for reading in readings])
    sums = np.array([[bound] for bound, _ in beam]) + np.array([reading.top_logprobs for reading in readings])
    unlisted = float(sums[:, -1].max()) if tokens.shape[1] < len(is_allowed) else -math.inf
    rows, columns = np.nonzero(is_allowed[tokens] & (sums > bar))
    order = np.argsort(-sums[rows, columns], kind="stable")[: width + 1]
    ranked = [
        _Partial(float(sums[row, column]), (*beam[row].pieces, int(tokens[row, column])))
        for row, column in zip(rows[order], columns[order], strict=True)
    ]
    return ranked[:width], max([unlisted, *(bound for bound, _ in ranked[width:])])


def _sums(steps: list[list[Request]]) -> Generator[Sequence[Request], Sequence[Reading], list[float]]:
    """Runs all the requests in one round, and adds up the scores of each list."""
    readings = iter((yield [request for requests in steps for request in requests]))
    return [math.fsum(score for _ in requests for score in next(readings).logprobs) for requests in steps]
