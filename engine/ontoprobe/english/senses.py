"""What a word may mean by WordNet's counts, whatever the ontology."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ontoprobe.english.morphology import noun_lemmas
from ontoprobe.english.wordnet import MOST_WORDS_KEPT, NounSense, wordnet

# Fields 3 to 28 are WordNet's lexicographer files for nouns; the numbers around them are ours.
OTHER_FIELDS = {"adjective": 0, "function": 1, "adverb": 2, "verb": 29, "name": 30, "own": 31}
N_FIELDS = 32
NOUN_FIELDS = [*range(3, 29), OTHER_FIELDS["name"], OTHER_FIELDS["own"]]
OTHER_CLASS_FIELDS = [OTHER_FIELDS[part] for part in ("adjective", "adverb", "verb")]
_ANIMALS, _FOODS, _PEOPLE, _PLANTS = 5, 13, 18, 20
_SHIFTED = {_FOODS, _PEOPLE}
FIGURATIVE_ODDS = 0.05  # of an uncounted sense for a person: WordNet has one for dog, wolf, sun and shrimp
MIN_FOOD_ODDS = 0.5  # English names most foods after their animal or plant, whatever the corpus counted


class Sense(NamedTuple):
    concept: str | None  # None: not a noun
    field: int  # a broad field, such as foods or verbs
    weight: float


@lru_cache(maxsize=MOST_WORDS_KEPT)
def counted_senses(word: str) -> Sequence[Sense]:
    """A word's noun senses by WordNet alone. Its order of senses stands in where nothing was counted."""
    merged: dict[str, Sense] = {}
    lemmas = noun_lemmas(word.lower())
    by_lemma = [wordnet().common_senses(lemma) for lemma in lemmas]
    for lemma_senses in [senses for senses in by_lemma if not senses[0].is_name] or by_lemma:
        for rank, sense in enumerate(lemma_senses, 1):
            merged.setdefault(sense.synset, Sense(sense.synset, _field(sense), sense.n_tagged + 1 / rank))
    return list(merged.values())


def with_known_shifts(senses: Sequence[Sense]) -> list[Sense]:
    """Corrects the counts for two regular shifts of meaning: to a food, and to a kind of person."""
    if _SHIFTED.isdisjoint(sense.field for sense in senses):
        return list(senses)
    living = max((sense.weight for sense in senses if sense.field in (_ANIMALS, _PLANTS)), default=0.0)
    food = max(
        (sense for sense in senses if sense.field == _FOODS), key=lambda sense: sense.weight, default=None
    )
    is_thing = any(sense.field != _PEOPLE and (living or sense.weight > 1) for sense in senses)

    def weight(sense: Sense) -> float:
        if sense is food:
            return max(sense.weight, MIN_FOOD_ODDS * living)
        is_figurative = is_thing and sense.field == _PEOPLE and sense.weight <= 1
        return sense.weight * FIGURATIVE_ODDS if is_figurative else sense.weight

    return [Sense(sense.concept, sense.field, weight(sense)) for sense in senses]


def _field(sense: NounSense) -> int:
    return OTHER_FIELDS["name"] if sense.is_name else wordnet().field(sense.synset)
