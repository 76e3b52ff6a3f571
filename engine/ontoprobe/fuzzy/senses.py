"""Which concept a predicted word means. The slot's other fillers decide, never the frame under test."""

import struct
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, pairwise
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import N_FIELDS, NOUN_FIELDS, OTHER_CLASS_FIELDS, Sense
from ontoprobe.frames import Lexicon
from ontoprobe.fuzzy.background import Floats

N_SUPPORTING = 100  # So many of a slot's best fillers say what kind of thing it takes.
N_ROUNDS = 3
MIN_SUPPORT = 0.002  # A field that no other filler is in still has this support.
COUNT_POWER = 0.75  # WordNet's counts come from a small corpus, and overstate the commonest sense
MIN_NOUN_SHARE = 0.1  # In a slot for nouns, a word is a noun if its noun senses have this share.
MIN_CERTAINTY = 0.4  # A word whose chosen field is less certain is doubtful, and means nothing.
_TINY = 1e-30

# A word has a cell for each of WordNet's fields that it is in, with the weight of all its senses there and
# the number of its main concept. Cells are kept as bytes, so that those of many words join in one step.
_PACKING = struct.Struct("dqq")
_CELL = np.dtype([("weight", np.float64), ("field", np.int64), ("concept", np.int64)])
_IS_NOUN, _IS_OTHER_CLASS = (np.isin(range(N_FIELDS), fields) for fields in (NOUN_FIELDS, OTHER_CLASS_FIELDS))

_Indices = NDArray[np.int64]


class WordSenses:
    """The senses of the words of one or more slots. The words lie end to end, and so do their cells."""

    def __init__(self, words: list[bytes], n_by_slot: list[int], concepts: list[str | None]) -> None:
        self.concepts = concepts  # The first is None.
        counts = np.fromiter(map(len, words), np.int64, len(words)) // _CELL.itemsize
        cells = np.frombuffer(b"".join(words), _CELL)
        self._fields, self._numbers = cells["field"].copy(), cells["concept"].copy()
        self._cell_weights = cells["weight"] ** COUNT_POWER
        self._rows = np.repeat(np.arange(len(words)), counts)  # each cell's word
        self._is_known = counts > 0
        self._edges = np.cumsum([0, *n_by_slot]).tolist()
        self._slots = np.repeat(np.arange(len(n_by_slot)), n_by_slot)  # each word's slot
        self._cell_slots = self._slots[self._rows]
        self._slot_fields = self._cell_slots * N_FIELDS + self._fields

        shares, is_other = _shares(self._cell_weights, self._rows), _IS_OTHER_CLASS[self._fields]
        nouns = np.bincount(self._rows, shares * _IS_NOUN[self._fields], len(words))
        others = np.bincount(self._rows, shares * is_other, len(words))
        self._sure_nouns = np.flatnonzero((nouns > 0) & (others == 0))
        self._sure_others = np.flatnonzero((nouns == 0) & (others > 0))
        self._is_no_noun = (nouns >= MIN_NOUN_SHARE)[self._rows] & is_other

    @property
    def weights(self) -> Floats:
        """This has a row for each word and a column for each field."""
        weights = np.zeros((len(self._is_known), N_FIELDS))
        weights[self._rows, self._fields] = self._cell_weights
        return weights

    def choose(self, probabilities: Floats) -> list[str | None]:
        """Gives each word's concept, or None."""
        return [self.concepts[n] for n in self.choose_numbers(probabilities).tolist()]

    def choose_numbers(self, probabilities: Floats) -> _Indices:
        """Gives each word's index in `concepts`. A field counts by its weight times the slot's support."""
        beliefs, n_words = self._beliefs(probabilities), len(self._is_known)
        highest = np.zeros(n_words)
        np.maximum.at(highest, self._rows, beliefs)
        is_certain = highest >= MIN_CERTAINTY * np.bincount(self._rows, beliefs, n_words)
        tied = np.flatnonzero(beliefs == np.where(is_certain, highest, np.nan)[self._rows])
        chosen = tied[np.diff(self._rows[tied], prepend=-1) > 0]  # Among equals, the first field wins.
        numbers = np.zeros(n_words, np.int64)
        numbers[self._rows[chosen]] = self._numbers[chosen]
        return numbers

    def _beliefs(self, probabilities: Floats) -> Floats:
        """How far each cell's field is what its word means in its slot."""
        n_slots = len(self._edges) - 1
        # Where sure nouns outweigh sure verbs, adjectives and adverbs, `hook` and `order` are no verbs.
        nouns, others = (
            np.bincount(self._slots[sure], probabilities[sure], n_slots)
            for sure in (self._sure_nouns, self._sure_others)
        )
        weights = self._cell_weights * ~(self._is_no_noun & (nouns > others)[self._cell_slots])
        known, is_best = probabilities * self._is_known, np.zeros(len(probabilities), bool)
        for start, stop in pairwise(self._edges):
            is_best[start + largest(known[start:stop], N_SUPPORTING)] = True
        own = np.flatnonzero(is_best[self._rows])
        rows = self._rows[own]
        voters = _Voters(weights[own], (np.cumsum(is_best) - 1)[rows], self._slot_fields[own], n_slots)
        votes = voters.votes(probabilities[rows])
        totals = voters.totals(votes)
        support = MIN_SUPPORT + totals / np.maximum(totals.sum(axis=1, keepdims=True), _TINY)
        beliefs: Floats = weights * support.ravel()[self._slot_fields]
        beliefs[own] = voters.supported(votes)
        return beliefs


class _Voters:
    """The cells of the slots' best fillers, which vote on the fields that their slots take."""

    def __init__(self, weights: Floats, words: _Indices, slot_fields: _Indices, n_slots: int) -> None:
        self._weights, self._words, self._slot_fields, self._n_slots = weights, words, slot_fields, n_slots
        self._slots = slot_fields // N_FIELDS

    def votes(self, probabilities: Floats) -> Floats:
        """Gives each cell's vote, from the probability of its word."""
        strengths = np.sqrt(probabilities)  # One sure word must not decide alone.
        votes: Floats = strengths * _shares(self._weights, self._words)
        for _ in range(N_ROUNDS):
            votes = strengths * _shares(self.supported(votes), self._words)
        return votes

    def totals(self, votes: Floats) -> Floats:
        """Adds up the votes, in the shape [slot, field]."""
        totals = np.bincount(self._slot_fields, votes, self._n_slots * N_FIELDS)
        return np.asarray(totals, np.float64).reshape(-1, N_FIELDS)

    def supported(self, votes: Floats) -> Floats:
        """Weighs each word's fields by the votes of its slot's other words."""
        totals = self.totals(votes)
        for_field = totals.ravel()[self._slot_fields] - votes
        in_all = totals.sum(axis=1)[self._slots] - np.bincount(self._words, votes)[self._words]
        # Rounding can leave the whole below its part, where one word has nearly all the votes.
        return np.asarray(
            self._weights * (MIN_SUPPORT + for_field / np.maximum(in_all, for_field.clip(_TINY)))
        )


class SenseTable:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._cells = lru_cache(maxsize=50_000)(self._look_up)
        self._concepts: list[str | None] = [None]  # of all the words so far
        self._numbers: dict[str | None, int] = {None: 0}

    def of(self, *slots: Collection[str]) -> WordSenses:
        """Takes the words of each slot. Many slots together cost little more than one."""
        words = list(map(self._cells, chain.from_iterable(slots)))
        return WordSenses(words, list(map(len, slots)), self._concepts)

    def _look_up(self, word: str) -> bytes:
        by_field: dict[int, Sense] = {}
        senses = self._lexicon.senses(word) if word else []
        for concept, field, weight in sorted(senses, key=attrgetter("weight")):
            total = by_field[field].weight + weight if field in by_field else weight
            by_field[field] = Sense(concept and self._lexicon.ontology.name_of(concept), field, total)
        return b"".join(
            _PACKING.pack(weight, field, self._number(concept))
            for concept, field, weight in map(by_field.__getitem__, sorted(by_field))
        )

    def _number(self, concept: str | None) -> int:
        if concept not in self._numbers:
            self._numbers[concept] = len(self._concepts)
            self._concepts.append(concept)
        return self._numbers[concept]


def largest(values: Floats, n: int) -> NDArray[np.int64]:
    """The indices of the `n` largest values, the largest first. Among equals, the earlier comes first."""
    least = np.partition(values, -n)[-n] if 0 < n < len(values) else -np.inf
    kept = np.flatnonzero(values >= least)
    return kept[np.argsort(-values[kept], kind="stable")[:n]]


def _shares(weights: Floats, words: _Indices) -> Floats:
    """Gives each cell's share of its word's weight."""
    return np.asarray(weights / np.maximum(np.bincount(words, weights), _TINY)[words])
