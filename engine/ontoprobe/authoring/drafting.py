"""Facets from a model's fillers."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ontoprobe.english import frequent_nouns, noun_lemmas, wordnet
from ontoprobe.frames import Facet, Fillers, Lexicon
from ontoprobe.fuzzy import Prediction
from ontoprobe.runs import FitRanking

N_DEFAULTS = 3
N_LEADING = 10  # a default is among this many best concepts
MIN_DEFAULT_PROBABILITY = 0.01
SEM_RATIO = 0.5  # a class with this much of the best class's share is `sem`; one with less, `relaxable-to`
MIN_SHARE = 0.08  # of the probability on concepts, for a class to be worth naming
MIN_MEMBERS = 3  # fillers that must lie below such a class
MAX_CLASSES = 4


@dataclass(frozen=True)
class ModelFillers:
    """A slot's likeliest concepts. Their order by fit keeps any from leading just by being common."""

    predictions: Sequence[Prediction]
    ranking: FitRanking  # Its rows are the predictions.

    def leaders(
        self, is_wanted: Callable[[Prediction], bool], among: int, lexicon: Lexicon
    ) -> list[Prediction]:
        """Returns the best wanted concepts that could be defaults: well fitting, likely, and no classes."""
        rows = {
            row
            for row, prediction in enumerate(self.predictions)
            if prediction.probability >= MIN_DEFAULT_PROBABILITY and not lexicon.is_class(prediction.concept)
            if is_wanted(prediction)
        }
        return [self.predictions[row] for row in self.ranking.leaders(rows, N_DEFAULTS, among)]

    def number_by_fit(self, prediction: Prediction) -> int:
        return self.ranking.place(self.predictions.index(prediction)) + 1


@dataclass(frozen=True)
class Generalisation:
    """A class that describes several of a slot's fillers."""

    concept: str
    share: float  # of the probability on concepts, not counting what earlier classes cover
    members: tuple[Prediction, ...]


@dataclass(frozen=True)
class DraftRole:
    """The facets that are drafted for one role."""

    defaults: tuple[Prediction, ...]
    sem: tuple[Generalisation, ...]
    relaxable_to: tuple[Generalisation, ...]


@dataclass(frozen=True)
class Change:
    """An edit to an existing slot that the model's fillers suggest."""

    change: str
    concept: str
    evidence: str


def draft_role(found: ModelFillers, lexicon: Lexicon) -> DraftRole:
    """The largest classes become `sem`, the others `relaxable-to`, and leading words in `sem` defaults."""
    classes = generalise(found.predictions, lexicon)
    largest = max((group.share for group in classes), default=0.0)
    sem = tuple(group for group in classes if group.share >= SEM_RATIO * largest)

    def is_in_sem(leader: Prediction) -> bool:
        return not sem or any(lexicon.ontology.is_below(leader.concept, group.concept) for group in sem)

    defaults = found.leaders(is_in_sem, N_LEADING, lexicon)
    return DraftRole(tuple(defaults), sem, tuple(group for group in classes if group not in sem))


def propose_changes(found: ModelFillers, fillers: Fillers, lexicon: Lexicon) -> Iterator[Change]:
    """Yields the edits that would bring a slot's declared `fillers` closer to the model's."""
    ontology, predictions = lexicon.ontology, found.predictions
    for leader in found.leaders(lambda leader: leader.facet in _CHANGES, N_DEFAULTS, lexicon):
        evidence = f"number {found.number_by_fit(leader)} by fit: {describe_words([leader])}"
        yield Change(_CHANGES[leader.facet], leader.concept, evidence)
    for group in generalise(predictions, lexicon):
        unspecified = [member for member in group.members if member.facet is Facet.UNSPECIFIED]
        if 2 * sum(member.probability for member in unspecified) > sum(
            member.probability for member in group.members
        ):
            yield Change(
                "add to relaxable-to", group.concept, f"the frame is silent on {describe_words(unspecified)}"
            )
    for default in fillers.get(Facet.DEFAULT, ()):
        if not any(ontology.is_a(prediction.concept, default) for prediction in predictions):
            evidence = f"not among the {len(predictions)} likeliest one-token concepts"
            yield Change("review this default", default, evidence)


_CHANGES = {
    Facet.SEM: "add to default",
    Facet.RELAXABLE_TO: "move to sem",
    Facet.UNSPECIFIED: "add to sem",
    Facet.NOT: "review this exclusion",
}


def name_by_word(default: Prediction) -> str:
    """A run scores the word in a synset's name, so `seal` gives seal.n.01 and not sealing_wax.n.01."""
    names = (
        f"{lemma.replace(' ', '_')}.n.{n:02}"
        for lemma in noun_lemmas(default.word.lower())
        for n, sense in enumerate(wordnet().senses(lemma), 1)
        if sense.synset == default.concept
    )
    return next(names, default.concept)


def describe_words(predictions: Sequence[Prediction]) -> str:
    likeliest = sorted(predictions, key=lambda prediction: -prediction.probability)[:4]
    return ", ".join(f"{prediction.word} {prediction.probability:.1%}" for prediction in likeliest)


def generalise(predictions: Sequence[Prediction], lexicon: Lexicon) -> list[Generalisation]:
    """Greedily takes the class that tells most: its share p, times log of p over its share of all nouns."""
    ontology = lexicon.ontology
    total, left = sum(prediction.probability for prediction in predictions), list(predictions)
    chosen: list[Generalisation] = []

    def information(option: Generalisation) -> float:
        n_words = len(lexicon.common_words_below(option.concept))
        return option.share * math.log(
            option.share * len(frequent_nouns()) / max(n_words, len(option.members))
        )

    while len(chosen) < MAX_CLASSES:
        below = defaultdict(list)
        for prediction in left:
            for ancestor in ontology.ancestors(prediction.concept):
                if ancestor in ontology.concepts:
                    below[ancestor].append(prediction)
        options = [
            Generalisation(name, sum(member.probability for member in members) / total, tuple(members))
            for name, members in below.items()
            if len(members) >= MIN_MEMBERS and lexicon.is_class(name)
            if not any(ontology.is_a(earlier.concept, name) for earlier in chosen)
        ]
        best = max((option for option in options if option.share >= MIN_SHARE), key=information, default=None)
        if best is None or information(best) <= 0:
            break
        chosen.append(best)
        left = [prediction for prediction in left if prediction not in best.members]
    return chosen
