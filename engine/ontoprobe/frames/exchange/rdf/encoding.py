"""Writes frames as an RDF file: classes, subclass axioms and labels, with facets as annotations."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from io import BytesIO
from itertools import count

from rdflib import OWL, RDF, RDFS, BNode, Graph, Literal, URIRef
from rdflib.plugins.serializers.jsonld import from_rdf
from rdflib.term import Node

from ontoprobe.errors import InputError, Source
from ontoprobe.frames import NONE
from ontoprobe.frames.exchange.entries import TEXT_PARTS, FrameEntry, SlotEntry, When
from ontoprobe.frames.exchange.rdf.foreign_iris import with_foreign_iris
from ontoprobe.frames.exchange.rdf.vocabulary import (
    BUNDLED,
    CASE,
    EVENT,
    GIVEN,
    ONTOLOGY,
    PREFIXES,
    SLOT,
    STANDARD_PREFIXES,
    STEM,
    TERMS,
    concept_iri,
    iri_in,
    part_iri,
)
from ontoprobe.frames.exchange.selection import (
    FrameSelection,
    Restriction,
    concept_restrictions,
    event_restrictions,
)
from ontoprobe.frames.exchange.sources import Syntax

_LOST_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def encode(selection: FrameSelection) -> Graph:
    writer = _TripleWriter()
    frames, own = selection.frames, selection.own
    writer.add(ONTOLOGY, RDF.type, OWL.Ontology)
    for term, value in ((TERMS.semMu, own.scale.sem), (TERMS.relaxableToMu, own.scale.relaxable_to)):
        writer.add(ONTOLOGY, term, Literal(Decimal(repr(value))))
    restrictions = concept_restrictions(selection)
    for n, (name, entry) in enumerate(selection.concepts.items(), 1):
        iri = concept_iri(name)
        writer.add_class(iri, n if name in own.concepts else None, entry, frames.ontology.words_of(name))
        writer.add_list(iri, RDFS.subClassOf, map(concept_iri, entry.parents))
        for parent in map(concept_iri, selection.implied_parents[name]):
            writer.add(iri, RDFS.subClassOf, parent)
            writer.add(iri, TERMS.impliedParent, parent)
        writer.add_restrictions(iri, restrictions[name])
    restrictions = event_restrictions(selection)
    for n, (name, entry) in enumerate(selection.events.items(), 1):
        iri = iri_in(EVENT, name)
        writer.add(TERMS.Event, RDF.type, OWL.Class)
        writer.add_class(iri, n if name in own.events else None, entry, frames.all_events[name].verbs)
        writer.add_list(iri, RDFS.subClassOf, [iri_in(EVENT, up) for up in entry.parents] or [TERMS.Event])
        writer.add_restrictions(iri, restrictions[name])
        for position, case in enumerate(entry.cases, 1):
            writer.add_case(iri_in(CASE, f"{name}-WHEN-{position}"), position, case, iri)
    return with_foreign_iris(writer.graph, own.iris) if any(own.iris.values()) else writer.graph


def _first_matters(subject: Node, predicate: URIRef) -> bool:
    """Whether the first value gives the word, sense or verbs, so that a later one must not take its place."""
    is_event_link = predicate == RDFS.subClassOf and str(subject).startswith(EVENT)
    return is_event_link or predicate in (RDFS.label, TERMS.wordnet)


class _TripleWriter:
    def __init__(self) -> None:
        # This store keeps its order, so that equal frames give equal files.
        self.graph = Graph(store="SimpleMemory")
        for prefix, namespace in PREFIXES.items():
            self.graph.bind(prefix, namespace)
        self._blanks = (BNode(f"b{n}") for n in count())

    def add(self, subject: Node, predicate: URIRef, value: Node) -> None:
        self.graph.add((subject, predicate, value))
        if predicate.startswith(STEM):
            self.graph.add((predicate, RDF.type, OWL.AnnotationProperty))

    def add_list(self, subject: Node, predicate: URIRef, values: Iterable[Node]) -> None:
        """Triples have no order, so each gets its position as an axiom annotation."""
        distinct = list(dict.fromkeys(values))
        for position, value in enumerate(distinct, 1):
            self.add(subject, predicate, value)
            if len(distinct) > 1 or _first_matters(subject, predicate):
                axiom = self._blank(OWL.Axiom, {OWL.annotatedSource: subject, OWL.annotatedTarget: value})
                self.add(axiom, OWL.annotatedProperty, predicate)
                self.add(axiom, TERMS.position, Literal(position))

    def add_class(self, iri: URIRef, position: int | None, entry: FrameEntry, words: Sequence[str]) -> None:
        """Adds a class, which is bundled if it has no position. `words` stand in where the entry has none."""
        self.add(iri, RDF.type, OWL.Class)
        if position is None:
            self.add(iri, RDFS.isDefinedBy, BUNDLED)
        else:
            self.add(iri, TERMS.position, Literal(position))
        self.add_list(iri, RDFS.label, (Literal(word, lang="en") for word in entry.words or words))
        for word in () if entry.words else words:
            self.add(iri, TERMS.impliedLabel, Literal(word))
        self.add_list(iri, TERMS.wordnet, map(Literal, entry.synsets))
        self.add_list(iri, TERMS.wikidata, map(Literal, entry.wikidata))
        self.add_list(iri, TERMS.memberWord, map(Literal, entry.member_words))
        if entry.is_class is not None:
            self.add(iri, TERMS.isClass, Literal(entry.is_class))
        self._add_slots(iri, entry.slots)

    def add_case(self, iri: URIRef, position: int, case: When, event: URIRef) -> None:
        self.add_class(iri, position, FrameEntry(slots=case.slots), ())
        self.add(iri, RDFS.subClassOf, event)
        self.add(iri, TERMS.caseOf, event)
        for role, condition in case.given.items():
            filler = OWL.Nothing if condition.concept == NONE else concept_iri(condition.concept)
            self.add(iri, part_iri(GIVEN, role), filler)
            for name, value in condition.properties.items():
                self.add(iri, part_iri(GIVEN, role, name), concept_iri(value))

    def add_restrictions(self, iri: URIRef, restrictions: Iterable[Restriction]) -> None:
        for restriction in restrictions:
            members = [concept_iri(name) for name in restriction.fillers]
            allowed: Node = members[0]
            if restriction.is_negated:
                allowed = self._blank(OWL.Class, {OWL.complementOf: allowed})
            elif len(members) > 1:
                allowed = self._blank(OWL.Class, {OWL.unionOf: self._collection(members)})
            parts = {OWL.onProperty: iri_in(SLOT, restriction.slot), OWL.allValuesFrom: allowed}
            self.add(iri, RDFS.subClassOf, self._blank(OWL.Restriction, parts))

    def _add_slots(self, iri: URIRef, slots: Mapping[str, SlotEntry]) -> None:
        self.add_list(iri, TERMS.slot, (iri_in(SLOT, name) for name in slots))
        for name, slot in slots.items():
            self.add(iri_in(SLOT, name), RDF.type, OWL.ObjectProperty)
            for part, values in slot.items():
                nodes = [Literal(value) if part in TEXT_PARTS else concept_iri(value) for value in values]
                self.add_list(iri, part_iri(part, name), nodes or [OWL.Nothing])

    def _blank(self, kind: URIRef, parts: Mapping[URIRef, Node]) -> BNode:
        node = next(self._blanks)
        for predicate, value in {RDF.type: kind, **parts}.items():
            self.add(node, predicate, value)
        return node

    def _collection(self, members: Sequence[Node]) -> Node:
        rest: Node = RDF.nil
        for member in reversed(members):
            cell = next(self._blanks)
            self.add(cell, RDF.first, member)
            self.add(cell, RDF.rest, rest)
            rest = cell
        return rest


def serialize(graph: Graph, syntax: Syntax, source: Source) -> bytes:
    if syntax is Syntax.TURTLE:
        return graph.serialize(format="turtle", encoding="utf-8")
    return _json_ld(graph) if syntax is Syntax.JSON_LD else _rdf_xml(graph, source)


def _json_ld(graph: Graph) -> bytes:
    prefixes = {**STANDARD_PREFIXES, **PREFIXES}
    context = {prefix: str(namespace) for prefix, namespace in prefixes.items()}
    document = from_rdf(graph, context)  # type: ignore[no-untyped-call]
    document.get("@graph", []).sort(key=lambda node: (node["@id"].startswith("_:"), node["@id"]))
    return json.dumps({"@context": context, **document}, indent=1, ensure_ascii=False).encode()


def _rdf_xml(graph: Graph, source: Source) -> bytes:
    from owlready2 import World

    for value in graph.objects():
        if isinstance(value, Literal) and _LOST_IN_XML.search(value):
            cause = f"XML cannot hold the control character in {str(value)!r}."
            raise InputError(cause, "Remove it, or export to .ttl or .jsonld.", source)
    world, file = World(), BytesIO()
    try:
        # load() follows imports and runs modules, so it sees only these triples, and never a user's file.
        triples = BytesIO(graph.serialize(format="xml", encoding="utf-8"))
        world.get_ontology(f"{ONTOLOGY}#").load(fileobj=triples, format="rdfxml").save(file, format="rdfxml")
    finally:
        world.close()
    return file.getvalue()
