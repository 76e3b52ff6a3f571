"""A query as passes, and their readings as an answer.

A filler of n pieces stands as n masks that are filled from left to right, so candidates share a pass
whenever they have the same number of pieces and the same pieces so far.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source, quote
from ontoprobe.masks import split_at_slot
from ontoprobe.scoring.passes import NO_IDS, NO_SCORES, Job, Pass, Reading, Request, left_to_right
from ontoprobe.scoring.records import Answer, Query
from ontoprobe.scoring.spelling import MID_SENTENCE, Speller, Spelling, Surroundings
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import Place, Vocabulary

_MOST_PLANS = 128


class _Plan(NamedTuple):
    """Candidates in their surroundings. All sentences that have both in common share it."""

    spellings: list[Spelling]
    pieces: NDArray[np.int16]
    longest: int  # in tokens, with the surroundings
    empty: str | None  # a candidate of which the tokenizer leaves nothing
    steps: list[Request]  # over the surroundings only
    owners: NDArray[np.int64]  # for each target of the steps, its candidate


class Fillers:
    def __init__(self, encoder: Encoder, vocabulary: Vocabulary) -> None:
        self._encoder, self._vocabulary = encoder, vocabulary
        self._speller = Speller(encoder)
        self._plan = lru_cache(_MOST_PLANS)(self._make_plan)

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        return self._count(self._speller.spell(words, MID_SENTENCE))

    def token_ids(self, words: Sequence[str]) -> list[int]:
        return [spelling.pieces[0] for spelling in self._speller.spell(words, MID_SENTENCE)]

    def open_slot(self, text: str, source: Source | None = None, top: int = 0) -> Request:
        """The pass with one mask in the slot."""
        before, after = split_at_slot(text, source)
        tokens, slot = self._encoder.with_mask(before, after, source)
        self._encoder.check_length(len(tokens.ids), text, source)
        return Request(Pass(tokens.ids, slot), NO_IDS, top, Place.after(before))

    def job(self, query: Query) -> Job[Answer]:
        """Raises InputError for a query that cannot be scored."""
        if query.top < 0:
            raise InputError(f"Cannot list the top {query.top} words.", "Ask for 0 or more.", query.source)
        requests, owners, pieces = self._candidates(query)
        if not query.top:
            return Job(requests, partial(self._answer, owners, pieces, None))
        slot = self.open_slot(query.text, query.source, query.top)
        return Job([*requests, slot], partial(self._answer, owners, pieces, slot.place))

    def _candidates(self, query: Query) -> tuple[list[Request], NDArray[np.int64], NDArray[np.int16]]:
        before, after = split_at_slot(query.text, query.source)
        if not query.words:
            return [], NO_IDS, np.empty(0, np.int16)
        head, surroundings, tail = self._speller.cut(before, after)
        plan = self._plan(tuple(query.words), surroundings)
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

    def _make_plan(self, words: tuple[str, ...], surroundings: Surroundings) -> _Plan:
        spellings = self._speller.spell(words, surroundings)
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
                (word for word, found in zip(words, spellings, strict=True) if not found.pieces), None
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
        steps = np.concatenate([NO_SCORES, *(reading.logprobs for reading in readings)])
        logprobs = np.bincount(owners, steps, len(pieces)).astype(np.float32)
        logprobs[pieces == 0] = np.nan
        if place is None:
            return Answer(logprobs, pieces.copy(), (), NO_SCORES)
        words, slot = self._vocabulary.words(place), readings[-1]
        stray = "" if words[slot.best_id] else self._encoder.name(slot.best_id)
        top_words = tuple(words[token_id] for token_id in slot.top_ids.tolist())
        return Answer(logprobs, pieces.copy(), top_words, slot.top_logprobs, stray)
