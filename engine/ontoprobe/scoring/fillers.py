"""A query as passes, and their readings as an answer.

A filler of n pieces stands as n masks that are filled from left to right, so candidates share a pass
whenever they have the same number of pieces and the same pieces so far. Letters that touch the slot are
scored as part of the filler, so that every filler meets the same sentence.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, quote
from ontoprobe.masks import cut_at_word
from ontoprobe.scoring.passes import NO_IDS, NO_SCORES, Pass, Reading, Request, ScoringTask, left_to_right
from ontoprobe.scoring.queries import Answer, Query
from ontoprobe.scoring.spelling import MID_SENTENCE, Speller, Spelling, Surroundings
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import Place, Vocabulary

_MOST_PLANS = 128
_NO_PIECES: NDArray[np.int16] = np.empty(0, np.int16)


class _Plan(NamedTuple):
    """Candidates in their surroundings. All sentences that have both in common share it."""

    spellings: list[Spelling]
    pieces: NDArray[np.int16]
    longest: int  # in tokens, with the surroundings
    empty: str | None  # a candidate of which the tokenizer leaves nothing
    steps: list[Request]  # over the surroundings only
    owners: NDArray[np.int64]  # for each target of the steps, its candidate


class FillerPlanner:
    """Turns queries into passes, and reuses the plan of candidates that it has met before."""

    def __init__(self, encoder: Encoder, vocabulary: Vocabulary) -> None:
        self._encoder, self._vocabulary = encoder, vocabulary
        self._speller = Speller(encoder)
        self._plan = lru_cache(_MOST_PLANS)(self._make_plan)

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        return self._count(self._speller.spell(words, MID_SENTENCE))

    def token_ids(self, words: Sequence[str]) -> list[int]:
        return [spelling.pieces[0] for spelling in self._speller.spell(words, MID_SENTENCE)]

    def open_slot(self, query: Query) -> Request:
        """Returns the request that has a single mask in place of the filler's word."""
        self._encoder.require_mask(query.source)
        sentence = cut_at_word(query.text, query.source)
        head, surroundings, tail = self._speller.cut(sentence.before, sentence.after)
        left, mask, right = self._speller.around_mask(surroundings)
        ids = head + left + mask + right + tail
        self._encoder.check_length(len(ids), query.text, query.source)
        return Request(Pass(ids, len(head) + len(left)), NO_IDS, query.top, Place.of(sentence))

    def job(self, query: Query) -> ScoringTask[Answer]:
        """Plans the passes of a query, or raises InputError if it cannot be scored."""
        if query.top < 0:
            raise InputError(f"Cannot list the top {query.top} words.", "Ask for 0 or more.", query.source)
        wants_candidates = query.words or not query.top
        requests, owners, pieces = self._candidates(query) if wants_candidates else ([], NO_IDS, _NO_PIECES)
        if not query.top:
            return ScoringTask(requests, partial(self._answer, owners, pieces, None))
        slot = self.open_slot(query)
        return ScoringTask([*requests, slot], partial(self._answer, owners, pieces, slot.place))

    def _candidates(self, query: Query) -> tuple[list[Request], NDArray[np.int64], NDArray[np.int16]]:
        before, prefix, suffix, after = cut_at_word(query.text, query.source)
        if not query.words:
            return [], NO_IDS, _NO_PIECES
        head, surroundings, tail = self._speller.cut(before, after)
        plan = self._plan(tuple(query.words), prefix, suffix, surroundings)
        if plan.empty is not None:
            cause = f"The candidate {plan.empty!r} for {quote(query.text)} is empty."
            raise InputError(cause, "Remove it.", query.source)
        self._encoder.check_length(len(head) + plan.longest + len(tail), query.text, query.source)
        if self._encoder.mask_id is not None:
            requests = [
                Request(Pass(head + ids + tail, len(head) + position), targets)
                for (ids, position), targets, _, _ in plan.steps
            ]
            return requests, plan.owners, plan.pieces
        # A causal model sees the text after the slot only by predicting it, so that text is scored too.
        chains = [
            left_to_right(head + left + pieces + right + tail, len(head) + len(left)) if count else []
            for (left, pieces, right), count in zip(plan.spellings, plan.pieces, strict=True)
        ]
        owners = np.repeat(np.arange(len(chains)), [len(chain) for chain in chains])
        return [request for chain in chains for request in chain], owners, plan.pieces

    def _make_plan(
        self, words: tuple[str, ...], prefix: str, suffix: str, surroundings: Surroundings
    ) -> _Plan:
        spellings = bare = self._speller.spell(words, surroundings)
        if prefix or suffix:
            # Left in the sentence, the `s` of `carrot` + `s` would give that word away, but not `onions`.
            spellings = self._speller.spell([prefix + word.strip() + suffix for word in words], surroundings)
        counts = self._count(spellings)
        shared: defaultdict[Pass, list[tuple[int, int]]] = defaultdict(list)
        longest = max(len(left) + len(pieces) + len(right) for left, pieces, right in spellings)
        if (mask := self._encoder.mask_id) is not None and longest <= self._encoder.limit:
            for owner, ((left, pieces, right), n) in enumerate(zip(spellings, counts.tolist(), strict=True)):
                for i in range(n):
                    step = Pass(left + pieces[:i] + (mask,) * (n - i) + right, len(left) + i)
                    shared[step].append((pieces[i], owner))
        return _Plan(
            spellings,
            counts,
            longest,
            empty=next(
                (word for word, spelling in zip(words, bare, strict=True) if not spelling.pieces), None
            ),
            steps=[Request(step, np.array([piece for piece, _ in pairs])) for step, pairs in shared.items()],
            owners=np.array([owner for pairs in shared.values() for _, owner in pairs], np.int64),
        )

    def _count(self, spellings: list[Spelling]) -> NDArray[np.int16]:
        counts = np.array([self._speller.count_pieces(spelling) for spelling in spellings], np.int64)
        return counts.clip(max=np.iinfo(np.int16).max).astype(np.int16)

    def _answer(
        self,
        owners: NDArray[np.int64],
        pieces: NDArray[np.int16],
        place: Place | None,
        readings: Sequence[Reading],
    ) -> Answer:
        logprobs = NO_SCORES
        if len(pieces):
            steps = np.concatenate([NO_SCORES, *(reading.logprobs for reading in readings)])
            logprobs, pieces = np.bincount(owners, steps, len(pieces)).astype(np.float32), pieces.copy()
            logprobs[pieces == 0] = np.nan
        if place is None:
            return Answer(logprobs, pieces, (), NO_SCORES)
        words, slot = self._vocabulary.words(place), readings[-1]
        is_word = words[slot.best_id] or self._vocabulary.words(place.bare)[slot.best_id]
        stray = "" if is_word else self._encoder.name(slot.best_id)
        return Answer(logprobs, pieces, tuple(map(words.__getitem__, slot.top_ids)), slot.top_logprobs, stray)
