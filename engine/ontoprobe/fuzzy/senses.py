"""Which concept a predicted word means. The slot's other fillers decide, never the frame under test."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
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

# These are a word's fields in their order, each with its main concept and the weight of all its senses.
_Fields = Sequence[Sense]


class WordSenses:
    """The senses of a list of words, with a row for each word and a column for each of WordNet's fields."""

    def __init__(self, words: Sequence[_Fields]) -> None:
        # Most words have a few of the fields, so the cells that have a weight are listed, word by word.
        counts = np.array(list(map(len, words)), np.int64)
        self._rows = np.repeat(np.arange(len(words)), counts)
        self._is_known = counts > 0
        cells = list(chain.from_iterable(words))
        self._fields = np.array([cell.field for cell in cells], np.int64)
        self.concepts = [None, *dict.fromkeys(cell.concept for cell in cells if cell.concept)]
        numbers = {concept: n for n, concept in enumerate(self.concepts)}
        self._numbers = np.array([numbers[cell.concept] for cell in cells], np.int64)

        self.weights = np.zeros((len(words), N_FIELDS))
        self.weights[self._rows, self._fields] = np.array([cell.weight for cell in cells]) ** COUNT_POWER
        shares = _normalized(self.weights)
        nouns, others = shares[:, NOUN_FIELDS].sum(axis=1), shares[:, OTHER_CLASS_FIELDS].sum(axis=1)
        self._sure_nouns = np.flatnonzero((nouns > 0) & (others == 0))
        self._sure_others = np.flatnonzero((nouns == 0) & (others > 0))
        self._cell_weights = self.weights[self._rows, self._fields]
        is_no_noun = (nouns >= MIN_NOUN_SHARE)[self._rows] & np.isin(self._fields, OTHER_CLASS_FIELDS)
        self._as_nouns = np.where(is_no_noun, 0.0, self._cell_weights)

    def choose(self, probabilities: Floats) -> list[str | None]:
        """Gives each word's concept, or None."""
        return [self.concepts[n] for n in self.choose_numbers(probabilities).tolist()]

    def choose_numbers(self, probabilities: Floats) -> NDArray[np.int64]:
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
        """How far each cell's field is what its word means in this slot."""
        # Where sure nouns outweigh sure verbs, adjectives and adverbs, `hook` and `order` are no verbs.
        takes_nouns = probabilities[self._sure_nouns].sum() > probabilities[self._sure_others].sum()
        cell_weights = self._as_nouns if takes_nouns else self._cell_weights
        best = largest(probabilities * self._is_known, N_SUPPORTING)
        places = np.full(len(probabilities), -1)
        places[best] = np.arange(len(best))
        own = np.flatnonzero(places[self._rows] >= 0)
        cells = places[self._rows[own]], self._fields[own]
        weights = np.zeros((len(best), N_FIELDS))
        weights[cells] = cell_weights[own]
        votes = _votes(weights, probabilities[best])
        support = MIN_SUPPORT + _normalized(votes.sum(axis=0, keepdims=True))[0]
        beliefs: Floats = cell_weights * support[self._fields]
        beliefs[own] = _supported(weights, votes)[cells]
        return beliefs


class SenseTable:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._fields = lru_cache(maxsize=50_000)(self._look_up)

    def of(self, words: Sequence[str]) -> WordSenses:
        return WordSenses([self._fields(word) if word else () for word in words])

    def _look_up(self, word: str) -> _Fields:
        by_field: dict[int, Sense] = {}
        for concept, field, weight in sorted(self._lexicon.senses(word), key=attrgetter("weight")):
            total = by_field[field].weight + weight if field in by_field else weight
            by_field[field] = Sense(concept and self._lexicon.ontology.name_of(concept), field, total)
        return [by_field[field] for field in sorted(by_field)]


def largest(values: Floats, n: int) -> NDArray[np.int64]:
    """The indices of the `n` largest values, the largest first. Among equals, the earlier comes first."""
    least = np.partition(values, -n)[-n] if 0 < n < len(values) else -np.inf
    kept = np.flatnonzero(values >= least)
    return kept[np.argsort(-values[kept], kind="stable")[:n]]


def _votes(weights: Floats, probabilities: Floats) -> Floats:
    """Gives each best filler's vote on what the slot takes, in the shape [word, field]."""
    strengths = np.sqrt(probabilities)[:, None]  # One sure word must not decide alone.
    votes = strengths * _normalized(weights)
    for _ in range(N_ROUNDS):
        votes = strengths * _normalized(_supported(weights, votes))
    return np.asarray(votes)


def _supported(weights: Floats, votes: Floats) -> Floats:
    """Weighs each word's fields by the votes of the other words."""
    return weights * (MIN_SUPPORT + _normalized(votes.sum(axis=0) - votes))


def _normalized(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-30))
