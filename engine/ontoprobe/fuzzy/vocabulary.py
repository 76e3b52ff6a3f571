"""The open vocabulary of a slot: the model's own best concepts, and where its probability goes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ontoprobe.frames import Facet, Fillers, Lexicon, standing_of
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.senses import SenseTable

NO_CONCEPT = "no-concept"
SHARES = (*(facet.value for facet in Facet), NO_CONCEPT)
N_BEST = 10


@dataclass(frozen=True)
class Prediction:
    concept: str
    word: str  # its likeliest one
    facet: Facet
    probability: float


@dataclass(frozen=True)
class OpenView:
    best: tuple[Prediction, ...]
    shares: dict[str, float]  # by facet, and NO_CONCEPT; they add up to 1


class VocabularyReader:
    def __init__(self, lexicon: Lexicon, vocabulary: Sequence[str]) -> None:
        self._ontology, self._vocabulary = lexicon.ontology, vocabulary
        self._senses = SenseTable(lexicon).of(vocabulary)

    def read(self, probabilities: Floats, fillers: Fillers, n_best: int = N_BEST) -> OpenView:
        probabilities = probabilities / probabilities.sum()
        concepts = self._senses.choose(probabilities)
        mass: dict[str | None, float] = defaultdict(float)
        for concept, probability in zip(concepts, probabilities.tolist(), strict=True):
            mass[concept] += probability
        shares = dict.fromkeys(SHARES, 0.0) | {NO_CONCEPT: mass.pop(None, 0.0)}
        named = {name for names in fillers.values() for name in names}
        facets = {
            concept: Facet.UNSPECIFIED
            if named.isdisjoint(self._ontology.ancestors(concept))
            else standing_of(concept, fillers, self._ontology).facet
            for concept in mass
            if concept
        }
        for concept, facet in facets.items():
            shares[facet] += mass[concept]
        likeliest_first: list[int] = np.argsort(-probabilities, kind="stable").tolist()

        def word_for(concept: str) -> str:
            return next(self._vocabulary[n] for n in likeliest_first if concepts[n] == concept)

        best = sorted(facets, key=lambda concept: -mass[concept])[:n_best]
        return OpenView(tuple(Prediction(c, word_for(c), facets[c], mass[c]) for c in best), shares)
