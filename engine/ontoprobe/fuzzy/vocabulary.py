"""The open vocabulary of a slot: the model's own best concepts, and where its probability goes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest

from ontoprobe.frames import Facet, Fillers, Lexicon, Ontology, lexicon_of, standing_of
from ontoprobe.fuzzy.background import Floats
from ontoprobe.fuzzy.senses import SenseTable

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

    def read(self, probabilities: Floats, fillers: Fillers, n_best: int = N_BEST) -> OpenView:
        probabilities = probabilities / probabilities.sum()
        concepts = self._senses.choose(probabilities)
        mass: dict[str, float] = defaultdict(float)
        likeliest: dict[str, int] = {}  # Each concept maps to the index of its likeliest token.
        shares = dict.fromkeys(SHARES, 0.0)
        values = probabilities.tolist()
        for n, (concept, probability) in enumerate(zip(concepts, values, strict=True)):
            if not concept:
                shares[NO_CONCEPT] += probability
                continue
            mass[concept] += probability
            if probability > values[likeliest.setdefault(concept, n)]:
                likeliest[concept] = n
        named = {name for names in fillers.values() for name in names}

        def facet_of(concept: str) -> Facet:
            if not named or self._ontology.ancestors(concept).keys().isdisjoint(named):
                return Facet.UNSPECIFIED
            return standing_of(concept, fillers, self._ontology).facet

        for concept, probability in mass.items():
            shares[facet_of(concept)] += probability
        best = nlargest(n_best, mass, key=mass.__getitem__)
        return OpenView(
            tuple(
                Prediction(concept, self._vocabulary[likeliest[concept]], facet_of(concept), mass[concept])
                for concept in best
            ),
            shares,
        )


@lru_cache(maxsize=2)
def reader_for(ontology: Ontology, vocabulary: tuple[str, ...]) -> VocabularyReader:
    """Callers share a reader, since making one looks up every word of the vocabulary."""
    return VocabularyReader(lexicon_of(ontology), vocabulary)
