"""From a slot's fillers up the concept tree, to the few classes that describe them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ontoprobe.english import frequent_nouns
from ontoprobe.frames import Lexicon
from ontoprobe.fuzzy.vocabulary import Prediction

MIN_SHARE = 0.08  # of the probability on concepts, for a class to be worth naming
MIN_MEMBERS = 3  # fillers below it
MAX_CLASSES = 4


@dataclass(frozen=True)
class Generalisation:
    concept: str
    share: float  # of the probability on concepts, not counting what earlier classes cover
    members: tuple[Prediction, ...]


def generalise(predictions: Sequence[Prediction], lexicon: Lexicon) -> list[Generalisation]:
    """Greedily takes the class that tells most: its share p, times log of p over its share of all nouns."""
    ontology = lexicon.ontology
    total, left = sum(prediction.probability for prediction in predictions), list(predictions)
    found: list[Generalisation] = []

    def information(option: Generalisation) -> float:
        n_words = len(lexicon.common_words_below(option.concept))
        return option.share * math.log(
            option.share * len(frequent_nouns()) / max(n_words, len(option.members))
        )

    while len(found) < MAX_CLASSES:
        below = defaultdict(list)
        for prediction in left:
            for ancestor in ontology.ancestors(prediction.concept):
                if ancestor in ontology.concepts:
                    below[ancestor].append(prediction)
        options = [
            Generalisation(name, sum(member.probability for member in members) / total, tuple(members))
            for name, members in below.items()
            if len(members) >= MIN_MEMBERS and lexicon.is_class(name)
            if not any(ontology.is_a(earlier.concept, name) for earlier in found)
        ]
        best = max((option for option in options if option.share >= MIN_SHARE), key=information, default=None)
        if best is None or information(best) <= 0:
            break
        found.append(best)
        left = [prediction for prediction in left if prediction not in best.members]
    return found
