"""The facets that are also true as OWL restrictions.

A facet can be overridden further down, and a restriction cannot. So a facet becomes one only if nothing
at or below its class, no `when` case either, allows more.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ontoprobe.frames import Facet, Fillers, Ontology, role_under, standing_of
from ontoprobe.frames.exchange.entries import ALLOWING, FrameEntry, allowed_in
from ontoprobe.frames.exchange.selection import FrameSelection

# A slot's name, its fillers with all that they inherit, and the classes at or above it
_Use = tuple[str, Fillers, Iterable[str]]


@dataclass(frozen=True)
class Restriction:
    """`slot only (A or B)`, or with `is_negated`, `slot only (not A)`."""

    slot: str
    fillers: tuple[str, ...]
    is_negated: bool = False


def concept_restrictions(selection: FrameSelection) -> dict[str, list[Restriction]]:
    ontology = selection.frames.ontology
    uses = (
        (slot, fillers, ontology.ancestors(name))
        for name, entry in selection.concepts.items()
        if entry.slots or entry.synsets or len(entry.parents) > 1  # any other has just its parent's
        for slot, fillers in ontology.properties(name).items()
    )
    return _true_throughout(selection.concepts, uses, ontology)


def event_restrictions(selection: FrameSelection) -> dict[str, list[Restriction]]:
    ontology = selection.frames.ontology
    uses = (
        (slot, role_under(event, slot, given, ontology).fillers, (event.name, *event.ancestors))
        for event in map(selection.frames.all_events.__getitem__, selection.events)
        for given in ((), *(case.given for case in event.cases))
        for slot in event.roles
    )
    return _true_throughout(selection.events, uses, ontology)


def _true_throughout(
    entries: Mapping[str, FrameEntry], uses: Iterable[_Use], ontology: Ontology
) -> dict[str, list[Restriction]]:
    below = defaultdict(list)
    for slot, fillers, classes in uses:
        for name in classes:
            below[name, slot].append(fillers)
    return {
        name: [
            restriction
            for restriction in _stated(entry)
            if all(_holds(restriction, fillers, ontology) for fillers in below[name, restriction.slot])
        ]
        for name, entry in entries.items()
    }


def _stated(entry: FrameEntry) -> Iterator[Restriction]:
    for name, slot in entry.slots.items():
        if allowed := allowed_in(slot):
            yield Restriction(name, allowed)
        yield from (Restriction(name, (filler,), is_negated=True) for filler in slot.get(Facet.NOT, ()))


def _holds(restriction: Restriction, fillers: Fillers, ontology: Ontology) -> bool:
    allowed = [name for facet, names in fillers.items() if facet in ALLOWING for name in names]
    inside = [any(ontology.is_a(name, filler) for filler in restriction.fillers) for name in allowed]
    if restriction.is_negated:
        return not any(inside) and standing_of(restriction.fillers[0], fillers, ontology).facet is Facet.NOT
    return all(inside)
