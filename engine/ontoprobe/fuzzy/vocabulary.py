"""The open vocabulary of a slot: the model's own best concepts, and where its probability goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ontoprobe.frames import Facet, Fillers, Lexicon, Ontology, lexicon_of, standing_of
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.senses import SenseTable, largest

NO_CONCEPT = "no-concept"
SHARES = (*(facet.value for facet in Facet), NO_CONCEPT)
N_BEST = 10


@dataclass(frozen=True)
class Prediction:
    concept: str
    word: str  # This is the concept's likeliest word.
    facet: Facet
    probability: float


@dataclass(frozen=True)
class OpenView:
    best: tuple[Prediction, ...]
    shares: dict[str, float]  # The keys are the facets and NO_CONCEPT, and the shares add up to 1.


class VocabularyReader:
    def __init__(self, lexicon: Lexicon, vocabulary: Sequence[str]) -> None:
        self._ontology, self._vocabulary = lexicon.ontology, vocabulary
        self._senses = SenseTable(lexicon).of(vocabulary)
        self._concepts = [concept or "" for concept in self._senses.concepts]  # The first is no concept.
        self._numbers = {concept: n for n, concept in enumerate(self._concepts)}
        self._below: dict[str, NDArray[np.int64]] = {}

    def read(self, probabilities: Floats, fillers: Fillers, n_best: int = N_BEST) -> OpenView:
        probabilities = probabilities / probabilities.sum()
        numbers = self._senses.choose_numbers(probabilities)
        mass = np.asarray(np.bincount(numbers, probabilities, len(self._concepts)), np.float64)
        places = self._places_in_shares(fillers)
        is_meant = np.bincount(numbers, minlength=len(mass)) > 0
        meant = 1 + np.flatnonzero(is_meant[1:])

        def prediction(n: int) -> Prediction:
            tokens = np.flatnonzero(numbers == n)
            word = self._vocabulary[tokens[probabilities[tokens].argmax()]]
            return Prediction(self._concepts[n], word, Facet(SHARES[places[n]]), float(mass[n]))

        return OpenView(
            tuple(map(prediction, meant[largest(mass[meant], n_best)])),
            dict(zip(SHARES, np.bincount(places, mass, len(SHARES)).tolist(), strict=True)),
        )

    def _places_in_shares(self, fillers: Fillers) -> NDArray[np.int64]:
        """Gives each concept's facet. Concepts below the very same fillers share it, so one is asked."""
        groups, n_groups = np.zeros(len(self._concepts), np.int64), 1
        for name in {name for names in fillers.values() for name in names}:
            below = self._numbers_below(name)
            is_split = np.zeros(n_groups, bool)
            is_split[groups[below]] = True
            groups[below] = n_groups - 1 + is_split.cumsum()[groups[below]]
            n_groups += int(is_split.sum())
        examples = np.zeros(n_groups, np.int64)
        examples[groups] = np.arange(len(groups))
        facets = [Facet.UNSPECIFIED] + [
            standing_of(self._concepts[n], fillers, self._ontology).facet if n else Facet.UNSPECIFIED
            for n in examples[1:].tolist()
        ]
        places = np.array(list(map(SHARES.index, facets)))[groups]
        places[0] = SHARES.index(NO_CONCEPT)
        return places

    def _numbers_below(self, filler: str) -> NDArray[np.int64]:
        """The vocabulary's concepts at or below a filler."""
        if filler not in self._below:
            reached = level = {filler}
            while level := {child for node in level for child in self._children.get(node, ())} - reached:
                reached = reached | level
            self._below[filler] = np.array(
                [self._numbers[name] for name in reached & self._numbers.keys()], int
            )
        return self._below[filler]

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        return self._ontology.children_toward(self._concepts[1:])


@lru_cache(maxsize=2)
def reader_for(ontology: Ontology, vocabulary: tuple[str, ...]) -> VocabularyReader:
    """Callers share a reader, since making one looks up every word of the vocabulary."""
    return VocabularyReader(lexicon_of(ontology), vocabulary)
