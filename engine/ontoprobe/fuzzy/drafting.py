"""Facets from a model's fillers. Each function takes a slot's best concepts in the order of their fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ontoprobe.frames import Facet, Fillers, Lexicon
from ontoprobe.fuzzy.generalising import Generalisation, generalise
from ontoprobe.fuzzy.vocabulary import Prediction

N_DEFAULTS = 3
N_LEADING = 10  # a default is among this many best concepts
MIN_DEFAULT_PROBABILITY = 0.01
SEM_RATIO = 0.5  # a class with this much of the best class's share is `sem`; one with less, `relaxable-to`


@dataclass(frozen=True)
class DraftRole:
    defaults: tuple[Prediction, ...]
    sem: tuple[Generalisation, ...]
    relaxable_to: tuple[Generalisation, ...]


@dataclass(frozen=True)
class Change:
    change: str
    concept: str
    evidence: str


def draft_role(fitted: Sequence[Prediction], lexicon: Lexicon) -> DraftRole:
    classes = generalise(fitted, lexicon)
    largest = max((found.share for found in classes), default=0.0)
    sem = tuple(found for found in classes if found.share >= SEM_RATIO * largest)
    defaults = [
        leader
        for leader in _leaders(fitted, lexicon)
        if not sem or any(lexicon.ontology.is_below(leader.concept, found.concept) for found in sem)
    ]
    return DraftRole(tuple(defaults[:N_DEFAULTS]), sem, tuple(found for found in classes if found not in sem))


def propose_changes(fitted: Sequence[Prediction], fillers: Fillers, lexicon: Lexicon) -> Iterator[Change]:
    ontology = lexicon.ontology
    for leader in _leaders(fitted[:N_DEFAULTS], lexicon):
        evidence = f"number {fitted.index(leader) + 1} by fit: "
        if change := _CHANGES.get(leader.facet):
            yield Change(change, leader.concept, evidence + describe_words([leader]))
    for found in generalise(fitted, lexicon):
        unspecified = [member for member in found.members if member.facet is Facet.UNSPECIFIED]
        if 2 * sum(member.probability for member in unspecified) > sum(
            member.probability for member in found.members
        ):
            yield Change(
                "add to relaxable-to", found.concept, f"the frame is silent on {describe_words(unspecified)}"
            )
    for default in fillers.get(Facet.DEFAULT, ()):
        if not any(ontology.is_a(prediction.concept, default) for prediction in fitted):
            yield Change(
                "review this default", default, f"not among the {len(fitted)} likeliest one-token concepts"
            )


_CHANGES = {
    Facet.SEM: "add to default",
    Facet.RELAXABLE_TO: "move to sem",
    Facet.UNSPECIFIED: "add to sem",
    Facet.NOT: "review this exclusion",
}


def describe_words(predictions: Sequence[Prediction]) -> str:
    likeliest = sorted(predictions, key=lambda prediction: -prediction.probability)[:4]
    return ", ".join(f"{prediction.word} {prediction.probability:.1%}" for prediction in likeliest)


def _leaders(fitted: Sequence[Prediction], lexicon: Lexicon) -> list[Prediction]:
    return [
        prediction
        for prediction in fitted[:N_LEADING]
        if prediction.probability >= MIN_DEFAULT_PROBABILITY and not lexicon.is_class(prediction.concept)
    ]
