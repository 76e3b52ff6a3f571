"""Finds flaws that do not keep frames from running, but make their findings hard to trust."""

from collections.abc import Iterator

from ontoprobe.english import name_senses
from ontoprobe.errors import InputError
from ontoprobe.frames.conditions import role_under, slots_of
from ontoprobe.frames.lexicon import has_word
from ontoprobe.frames.loading import Frames
from ontoprobe.frames.naming import senses_taken
from ontoprobe.frames.notation import Concept, Event, Facet, Fillers, Given, describe_given, slot_name
from ontoprobe.frames.property_kinds import property_kind, property_templates
from ontoprobe.io.documents import KeyPath


def review(frames: Frames) -> Iterator[InputError]:
    for concept in frames.own_concepts:
        place = ("CONCEPTS", concept.name)
        if not (has_word(concept) or (*place, "WORDNET") in frames.document.lines):
            remedy = "Give it words or a wordnet anchor."
            yield InputError(
                f"{concept.name} has no word for a sentence.", remedy, frames.document.source(*place)
            )
    yield from review_properties(frames)
    for event in frames.events.values():
        seen = set()
        for role, given in slots_of(event):
            for default, sem in _outside_sem(role_under(event, role, given, frames.ontology).fillers, frames):
                if (role, default, sem) not in seen:
                    seen.add((role, default, sem))
                    where = slot_name(event.name, role, describe_given(given))
                    cause = f"In {where}, the default {default} is outside sem ({', '.join(sem)})."
                    source = frames.document.source(*_place(event, role, given), "DEFAULT")
                    remedy = _other_sense(sem, frames) or f"Widen sem, or {_placing(default, sem, frames)}"
                    yield InputError(cause, remedy, source)


def review_properties(frames: Frames) -> Iterator[InputError]:
    """Finds properties that seem meant to override what a concept inherits, and do not."""
    for concept in (concept for concept in frames.own_concepts if concept.properties):
        held = frames.ontology.properties(concept.name)
        for name, own in concept.properties.items():
            if (kind := property_kind(name)) is None or name in concept.sentences:
                continue
            source = frames.document.source("CONCEPTS", concept.name, name)
            is_choice = property_templates(kind).is_choice
            twins = [n for n in held if n not in concept.properties and property_kind(n) == kind]
            if twins and (is_choice or Facet.NOT in own) and not _inherits(concept, name, frames):
                cause = (
                    f"{concept.name} states {name}, and so does not override the {twins[0]} that it inherits."
                )
                yield InputError(cause, f"Call the property {twins[0]} here too.", source)
            defaults = held.get(name, {}).get(Facet.DEFAULT, ())
            if (
                is_choice
                and own.keys() == {Facet.SEM}
                and own[Facet.SEM]
                and any(_outside_sem(held[name], frames))
            ):
                stated = f"{name}: {{default: [{', '.join(own[Facet.SEM])}]}}"
                cause = (
                    f"{concept.name} states only the sem of {name}, and so keeps the default"
                    f" {', '.join(defaults)} that it inherits."
                )
                yield InputError(cause, f"Write {stated}, or state the default that you mean.", source)


def _inherits(concept: Concept, name: str, frames: Frames) -> bool:
    above = (other for other in frames.ontology.lineage(concept.name) if other.name != concept.name)
    return any(name in other.properties for other in above)


def _other_sense(sem: tuple[str, ...], frames: Frames) -> str:
    """The remedy where `sem` is an undeclared word, whose one sense in WordNet may not be the author's."""
    taken = senses_taken(concept for concept in frames.own_concepts if concept.name in sem)
    return " ".join(
        f"{name} was taken as {sense}. If you mean something else, declare {name} under concepts:"
        f" `ontoprobe frames lookup {name}` lists senses. Otherwise widen sem."
        for name, sense in taken.items()
    )


def _placing(name: str, sem: tuple[str, ...], frames: Frames) -> str:
    """The remedy that puts a concept below `sem`. A new entry with `is-a` must repeat the anchors."""
    concept, above = frames.ontology.concepts.get(name), frames.ontology.ancestors
    parent = max(sem, key=lambda filler: len(above(filler).keys() & above(name)))  # the most alike
    if concept and not concept.synsets and ("CONCEPTS", name) in frames.document.lines:
        within = (sense for sense in name_senses(name) if not above(sense).keys().isdisjoint(sem))
        if sense := next(within, None):
            return f"add `wordnet: {sense}` to the entry of {name}, which has no sense without it."
    if concept is None or ("CONCEPTS", name) in frames.document.lines:
        return f"add {parent} to its is-a under concepts."
    entry = {"is-a": (*concept.parents, parent), "wordnet": concept.synsets}
    fields = (f"{key}: [{', '.join(names)}]" for key, names in entry.items() if names)
    return f"write under concepts:  {name}: {{{', '.join(fields)}}}"


def _outside_sem(fillers: Fillers, frames: Frames) -> Iterator[tuple[str, tuple[str, ...]]]:
    sem = fillers.get(Facet.SEM, ())
    for default in fillers.get(Facet.DEFAULT, ()):
        is_understood = frames.unknown.isdisjoint((*frames.ontology.ancestors(default), *sem))
        if sem and is_understood and not any(frames.ontology.is_a(default, name) for name in sem):
            yield default, sem


def _place(event: Event, role: str, given: Given) -> KeyPath:
    """The role in the event, or in the `when` entry that has this condition."""
    n = next((case.position for case in event.cases if case.given == given), None)
    return ("EVENTS", event.name, role) if n is None else ("EVENTS", event.name, "WHEN", n, role)
