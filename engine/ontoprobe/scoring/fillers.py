"""A query as passes, and their readings as an answer.

A filler of n pieces stands as n masks that are filled from left to right, so candidates share a pass
whenever they have the same number of pieces and the same pieces so far. Letters that touch the slot are
scored as part of the filler, so that every filler meets the same sentence.

A causal model reads a filler's pieces from left to right, and then the rest of the sentence, which it can
take into account only by predicting it. Where there is no rest, it must predict that the word ends.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, quote
from ontoprobe.masks import cut_at_word, goes_on
from ontoprobe.scoring.passes import (
    NO_IDS,
    NO_SCORES,
    WORD_END,
    Ids,
    Pass,
    Reading,
    Request,
    ScoringTask,
    best_tokens,
    make_passes,
)
from ontoprobe.scoring.queries import Answer, Query
from ontoprobe.scoring.spelling import MID_SENTENCE, Speller, Spelling, Surroundings
from ontoprobe.scoring.tokens import Encoder
from ontoprobe.scoring.vocabulary import MOST_PLACES, Place, Vocabulary

# So many of a causal model's best words for a slot are tried, at least, against the rest of a sentence.
N_TRIED = 200
_MOST_PLANS = 128
_MOST_PIECES = np.iinfo(np.int16).max
_NO_PIECES: NDArray[np.int16] = np.empty(0, np.int16)


class _Plan(NamedTuple):
    """Candidates in their surroundings. All sentences that have both in common share it."""

    pieces: NDArray[np.int16]
    longest: int  # in tokens, with the surroundings
    empty: str | None  # a candidate of which the tokenizer leaves nothing
    rows: list[Ids]  # With `positions`, these are the passes, over the surroundings only.
    positions: list[int]
    targets: list[int]
    n_targets: list[int]
    owners: NDArray[np.int64]  # for each target, its candidate


class FillerPlanner:
    """Turns queries into passes, and reuses the plan of candidates that it has met before."""

    def __init__(self, encoder: Encoder, vocabulary: Vocabulary) -> None:
        self._encoder, self._vocabulary = encoder, vocabulary
        self._speller, self.is_causal = Speller(encoder), encoder.mask_id is None
        self._plan = lru_cache(_MOST_PLANS)(self._make_plan)
        self._top_only = lru_cache(MOST_PLACES)(partial(self._finish, NO_IDS, _NO_PIECES))

    def count_pieces(self, words: Sequence[str]) -> NDArray[np.int16]:
        return self._count(self._speller.spell(words, MID_SENTENCE))

    def token_ids(self, words: Sequence[str]) -> list[int]:
        return [spelling.pieces[0] for spelling in self._speller.spell(words, MID_SENTENCE)]

    def open_slot(self, query: Query) -> tuple[Pass, Place]:
        """Returns the pass with one mask in place of the filler's word, or with the text before it."""
        sentence = cut_at_word(query.text, query.source)
        head, surroundings, tail = self._speller.cut(sentence.before, sentence.after)
        left, mask, right = self._speller.around_mask(surroundings)
        ids = head + left + mask + right + tail
        self._encoder.check_length(len(ids), query.text, query.source)
        slot = len(head) + len(left)
        model_input = Pass(ids[:slot], slot - 1) if self.is_causal else Pass(ids, slot)
        return model_input, Place.of(sentence)

    def job(self, query: Query) -> ScoringTask[Answer]:
        """Plans the passes of a query, or raises InputError if it cannot be scored."""
        if query.top < 0:
            raise InputError(f"Cannot list the top {query.top} words.", "Ask for 0 or more.", query.source)
        if not query.top:
            request, owners, pieces = self._candidates(query)
            return ScoringTask(request, self._finish(owners, pieces, None))
        is_reranked = self.is_causal and (query.word_end or goes_on(query.text))
        n_tried = max(N_TRIED, 2 * query.top) if is_reranked else query.top
        if query.words:
            (passes, targets, n_targets, *_), owners, pieces = self._candidates(query)
            slot, place = self.open_slot(query)
            request = Request([*passes, slot], targets, [*n_targets, 0], n_tried, place)
            answer = self._finish(owners, pieces, place)
        else:
            slot, place = self.open_slot(query)
            request, answer = best_tokens(slot, n_tried, place), self._top_only(place)
        if not is_reranked:
            return ScoringTask(request, answer)
        return self._reranking(query, request, answer)

    def _reranking(
        self, query: Query, request: Request, answer: Callable[[Reading], Answer]
    ) -> ScoringTask[Answer]:
        return ScoringTask(
            request,
            lambda reading: self._rerank(query, answer(reading), NO_SCORES),
            n_later_tokens=request.top * len(cut_at_word(query.text).after.split()) or query.top,
        )

    def _rerank(
        self, query: Query, answer: Answer, scores: NDArray[np.float32]
    ) -> Answer | ScoringTask[Answer]:
        """Scores a causal model's top words as candidates, in order, until no other can be among the best.

        A word's end or the rest of the sentence can only lower its score. `scores` has those found so far.
        """
        if len(scores) < query.top:
            n_needed = query.top + query.top // 4 + 2  # A few spare words mostly save a round.
        else:
            n_needed = int((answer.top_logprobs > np.sort(scores)[-query.top]).sum())
        if words := answer.top_words[len(scores) : n_needed]:
            request, owners, pieces = self._candidates(replace(query, words=words))
            return ScoringTask(
                request,
                lambda reading: self._rerank(
                    query, answer, np.append(scores, self._answer(owners, pieces, None, reading).logprobs)
                ),
            )
        best = np.argsort(-scores, kind="stable")[: query.top]
        return replace(answer, top_words=tuple(answer.top_words[n] for n in best), top_logprobs=scores[best])

    def _candidates(self, query: Query) -> tuple[Request, NDArray[np.int64], NDArray[np.int16]]:
        before, prefix, suffix, after = cut_at_word(query.text, query.source)
        if not query.words:
            return Request(), NO_IDS, _NO_PIECES
        is_last = self.is_causal and not after.strip()
        head, surroundings, tail = self._speller.cut(before, "" if is_last else after)
        ending = (WORD_END,) if is_last and query.word_end else tail if self.is_causal else ()
        plan = self._plan(tuple(query.words), prefix, suffix, surroundings, ending)
        if plan.empty is not None:
            cause = f"The candidate {plan.empty!r} for {quote(query.text)} is empty."
            raise InputError(cause, "Remove it.", query.source)
        self._encoder.check_length(len(head) + plan.longest + len(tail), query.text, query.source)
        unscored = () if self.is_causal else tail
        passes = make_passes(
            [head + ids + unscored for ids in plan.rows], map(len(head).__add__, plan.positions)
        )
        return Request(passes, plan.targets, plan.n_targets), plan.owners, plan.pieces

    def _make_plan(
        self, words: tuple[str, ...], prefix: str, suffix: str, surroundings: Surroundings, ending: Ids
    ) -> _Plan:
        """`ending` is what a causal model must predict after the surroundings."""
        spellings = bare = self._speller.spell(words, surroundings)
        if prefix or suffix:
            # Left in the sentence, the `s` of `carrot` + `s` would give that word away, but not `onions`.
            spellings = self._speller.spell([prefix + word.strip() + suffix for word in words], surroundings)
        counts = self._count(spellings)
        longest = max([len(left) + len(pieces) + len(right) for left, pieces, right in spellings])
        fits = longest + len(ending) - (ending == (WORD_END,)) <= self._encoder.limit
        shared = self._steps(spellings, np.flatnonzero(counts).tolist() if fits else [], ending)
        pairs = list(chain.from_iterable(shared.values()))
        return _Plan(
            counts,
            longest,
            empty=next(
                (word for word, spelling in zip(words, bare, strict=True) if not spelling.pieces), None
            ),
            rows=[ids for ids, _ in shared],
            positions=[position for _, position in shared],
            targets=[target for target, _ in pairs],
            n_targets=list(map(len, shared.values())),
            owners=np.array([owner for _, owner in pairs], np.int64),
        )

    def _steps(
        self, spellings: list[Spelling], owners: list[int], ending: Ids
    ) -> dict[tuple[Ids, int], list[tuple[int, int]]]:
        """Maps each pass that these candidates need to its targets, each with its candidate."""
        shared, mask = defaultdict(list), self._encoder.mask_id
        for owner in owners:
            left, pieces, right = spellings[owner]
            if mask is None:
                ids = left + pieces + right + ending
                for i in range(len(left), len(ids)):
                    shared[ids[:i], i - 1].append((ids[i], owner))
            else:
                for i, piece in enumerate(pieces):
                    row = left + pieces[:i] + (mask,) * (len(pieces) - i) + right
                    shared[row, len(left) + i].append((piece, owner))
        return shared

    def _count(self, spellings: list[Spelling]) -> NDArray[np.int16]:
        counts = np.array(self._speller.count_pieces(spellings), np.int64)
        return np.minimum(counts, _MOST_PIECES).astype(np.int16)

    def _finish(
        self, owners: NDArray[np.int64], pieces: NDArray[np.int16], place: Place | None
    ) -> Callable[[Reading], Answer]:
        return partial(self._answer, owners, pieces, place)

    def _answer(
        self,
        owners: NDArray[np.int64],
        pieces: NDArray[np.int16],
        place: Place | None,
        reading: Reading,
    ) -> Answer:
        logprobs = NO_SCORES
        if len(pieces):
            logprobs = np.bincount(owners, reading.logprobs, len(pieces)).astype(np.float32)
            pieces = pieces.copy()
            logprobs[pieces == 0] = np.nan
        if place is None:
            return Answer(logprobs, pieces, (), NO_SCORES)
        words, best = self._vocabulary.words(place), reading.best_id
        stray = "" if words[best] or self._vocabulary.words(place.bare)[best] else self._encoder.name(best)
        return Answer(
            logprobs, pieces, tuple([words[i] for i in reading.top_ids]), reading.top_logprobs, stray
        )
