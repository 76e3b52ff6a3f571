"""Roles, properties and conditions, from a class's annotations and restrictions."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from rdflib import OWL, URIRef
from rdflib.term import Node

from ontoprobe.frames import NONE, STANDARD_ROLES, Facet
from ontoprobe.frames.exchange.entries import NAME_PARTS, TEXT_PARTS, Condition, SlotEntry, allowed_in
from ontoprobe.frames.exchange.rdf.class_tree import UNHELD_EXPRESSION, OnlyRestriction
from ontoprobe.frames.exchange.rdf.statements import Statements
from ontoprobe.frames.exchange.rdf.vocabulary import CONCEPT, GIVEN, SLOT, SYNSET, TERMS, name_in, split_part
from ontoprobe.frames.exchange.selection import bundled
from ontoprobe.frames.exchange.spelling import local_name, name_from
from ontoprobe.frames.exchange.summary import Losses
from ontoprobe.frames.specs import ConceptSpec

_RESERVED = [str(field.alias) for field in ConceptSpec.model_fields.values()]
_PARTS = (*NAME_PARTS, *TEXT_PARTS)


class SlotReader:
    def __init__(self, statements: Statements, concepts: Mapping[str, str], losses: Losses) -> None:
        self._statements, self._concepts, self._losses = statements, concepts, losses

    def slots(
        self, iri: URIRef, restrictions: Iterable[OnlyRestriction], *, is_event: bool
    ) -> dict[str, SlotEntry]:
        annotated = self._annotated(iri)
        added: dict[str, SlotEntry] = {}
        for only in restrictions:
            name = name_in(SLOT, only.slot) or _slot_name(only.slot)
            fillers = tuple(dict.fromkeys(filter(None, map(self._concept, only.fillers))))
            if name in annotated:
                if not _repeats(annotated[name], fillers, only.is_negated):
                    self._losses.left_out.add("a restriction that differs from the class's facets", iri)
                continue
            is_usable = all(map(self._concept, only.fillers)) and (name in STANDARD_ROLES or not is_event)
            if is_usable and (slot := _with_facet(added.get(name, {}), fillers, only.is_negated)):
                added[name] = slot
            else:
                self._losses.left_out.add(UNHELD_EXPRESSION, iri)
        return annotated | added

    def given(self, iri: URIRef) -> dict[str, Condition]:
        bound = {}
        for predicate in self._statements.predicates(iri):
            match split_part(str(predicate)):
                case [part, *names] if part == GIVEN and len(names) in (1, 2):
                    value = self._statements.take_one(iri, predicate)
                    for name in (NONE,) if value == OWL.Nothing else self._fillers(iri, [value]):
                        bound[tuple(names)] = name
        return {
            key[0]: Condition(name, {k[1]: value for k, value in bound.items() if k[1:] and k[:1] == key})
            for key, name in sorted(bound.items())
            if len(key) == 1
        }

    def _annotated(self, iri: URIRef) -> dict[str, SlotEntry]:
        listed = (name_in(SLOT, str(slot)) for slot in self._statements.take(iri, TERMS.slot))
        slots: dict[str, dict[str, tuple[str, ...]]] = {name: {} for name in listed if name}
        for predicate in self._statements.predicates(iri):
            match split_part(str(predicate)):
                case ["preposition" as part, name]:
                    slots.setdefault(name, {})[part] = (str(self._statements.take_one(iri, predicate)),)
                case [part, name] if part in _PARTS:
                    values = self._statements.take(iri, predicate)
                    found = tuple(map(str, values)) if part in TEXT_PARTS else self._fillers(iri, values)
                    slots.setdefault(name, {})[part] = found
        return {name: {part: slot[part] for part in _PARTS if part in slot} for name, slot in slots.items()}

    def _fillers(self, iri: URIRef, values: Iterable[Node | None]) -> tuple[str, ...]:
        names = [self._concept(str(value)) for value in values if value != OWL.Nothing]
        self._losses.left_out.add("a filler that is no concept", iri, names.count(None))
        return tuple(dict.fromkeys(filter(None, names)))

    def _concept(self, iri: str) -> str | None:
        """A bundled concept or a synset needs no class in the file."""
        name = name_in(CONCEPT, iri)
        known = name if name in bundled().concepts else name_in(SYNSET, iri)
        return self._concepts.get(str(iri), known)


def _slot_name(iri: URIRef) -> str:
    name = name_from(local_name(iri))
    return name if name and not get_close_matches(name, _RESERVED, cutoff=0.7) else f"PROPERTY-{name}"


def _repeats(slot: SlotEntry, fillers: tuple[str, ...], is_negated: bool) -> bool:
    return {*fillers} <= {*slot.get(Facet.NOT, ())} if is_negated else {*fillers} == {*allowed_in(slot)}


def _with_facet(slot: SlotEntry, fillers: tuple[str, ...], is_negated: bool) -> SlotEntry | None:
    """None where frames cannot say both: two ranges mean their intersection."""
    sem, excluded = slot.get(Facet.SEM, ()), slot.get(Facet.NOT, ())
    if is_negated:
        return None if {*fillers} & {*sem} else {**slot, Facet.NOT.value: (*excluded, *fillers)}
    return None if sem or {*fillers} & {*excluded} else {Facet.SEM.value: fillers, **slot}
