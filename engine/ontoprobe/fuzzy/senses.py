"""Which concept a predicted word means. The slot's other fillers decide, never the frame under test."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ontoprobe.frames import N_FIELDS, NOUN_FIELDS, OTHER_CLASS_FIELDS, Lexicon
from ontoprobe.fuzzy.background import Floats

N_SUPPORTING = 100  # the slot's best fillers, which say what kind of thing it takes
N_ROUNDS = 3
MIN_SUPPORT = 0.002  # of a field that no other filler is in
COUNT_POWER = 0.75  # WordNet's counts come from a small corpus, and overstate the commonest sense
MIN_NOUN_SHARE = 0.1  # of a word's weight, for it to be taken as a noun in a slot for nouns
MIN_CERTAINTY = 0.6  # of the chosen field; below it the word is doubtful, and means nothing


@dataclass(frozen=True)
class WordSenses:
    """For a list of words, a row each and a column per field."""

    weights: Floats  # the count of the word's senses in the field, to COUNT_POWER
    concepts: NDArray[np.object_]  # its main sense there

    def choose(self, probabilities: Floats) -> list[str | None]:
        """Each word's concept, or None. A field counts by its weight times the other fillers' support."""
        weights = _as_nouns(self.weights, probabilities)
        beliefs = _normalized(weights * (MIN_SUPPORT + _support(weights, probabilities)))
        concepts = self.concepts[np.arange(len(beliefs)), beliefs.argmax(axis=1)]
        concepts[beliefs.max(axis=1) < MIN_CERTAINTY] = None
        return list(concepts)


class SenseTable:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._row = lru_cache(maxsize=50_000)(self._look_up)

    def of(self, words: Sequence[str]) -> WordSenses:
        weights, concepts = zip(*map(self._row, words), strict=True)
        return WordSenses(np.array(weights), np.array(concepts))

    def _look_up(self, word: str) -> tuple[Floats, NDArray[np.object_]]:
        weights, concepts = np.zeros(N_FIELDS), np.full(N_FIELDS, None, dtype=object)
        for sense in sorted(self._lexicon.senses(word) if word else (), key=lambda sense: sense.weight):
            weights[sense.field] += sense.weight
            concepts[sense.field] = sense.concept and self._lexicon.ontology.name_of(sense.concept)
        return weights**COUNT_POWER, concepts


def _as_nouns(weights: Floats, probabilities: Floats) -> Floats:
    """Where sure nouns outweigh sure verbs, adjectives and adverbs, `hook` and `order` are no verbs."""
    shares = _normalized(weights)
    nouns, others = shares[:, NOUN_FIELDS].sum(axis=1), shares[:, OTHER_CLASS_FIELDS].sum(axis=1)
    if probabilities[(nouns > 0) & (others == 0)].sum() <= probabilities[(nouns == 0) & (others > 0)].sum():
        return weights
    kept = weights.copy()
    kept[np.ix_(nouns >= MIN_NOUN_SHARE, OTHER_CLASS_FIELDS)] = 0
    return kept


def _support(weights: Floats, probabilities: Floats) -> Floats:
    """[word, field]: the field's share among the best fillers, leaving the word itself out."""
    best = np.argsort(-probabilities * weights.any(axis=1), kind="stable")[:N_SUPPORTING]
    votes = np.sqrt(probabilities[best])[:, None]  # so that one sure word does not decide alone
    cast = votes * _normalized(weights[best])
    for _ in range(N_ROUNDS):
        cast = votes * _normalized(weights[best] * (MIN_SUPPORT + _normalized(cast.sum(axis=0) - cast)))
    support = np.tile(_normalized(cast.sum(axis=0, keepdims=True)), (len(weights), 1))
    support[best] = _normalized(cast.sum(axis=0) - cast)
    return support


def _normalized(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-30))
