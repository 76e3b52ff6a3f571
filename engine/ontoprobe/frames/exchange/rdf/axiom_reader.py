"""Reads a file's axioms as statements about two named terms, and counts those that are more than that."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rdflib import OWL, RDF, RDFS, SKOS, BNode, Literal, URIRef
from rdflib.term import Node

from ontoprobe.frames.exchange.axioms import Axiom, AxiomKind, AxiomSet, Quantifier, Term
from ontoprobe.frames.exchange.rdf.class_tree import CLASS_TYPES, TOPS, is_nameable, take_deprecated
from ontoprobe.frames.exchange.rdf.labels import is_in_english, take_labels
from ontoprobe.frames.exchange.rdf.statements import Statements, Triple
from ontoprobe.frames.exchange.rdf.vocabulary import CASE, OBO, TERMS
from ontoprobe.frames.exchange.spelling import is_code, local_name, singular_heading, word_from_name
from ontoprobe.frames.exchange.summary import Losses, OmissionCounter

MAX_DISJOINT_PARTNERS = 20  # A list of disjoint classes has pairs by the square of its length.
PLURAL_SHARE = 0.25  # With so many plural names, the plural is the file's convention, and means nothing.
MAX_LABEL = 200  # characters

_SCHEMA_ORG = ("http://schema.org/", "https://schema.org/")
_OF_PROPERTIES: dict[URIRef, AxiomKind] = {
    RDFS.domain: "domain",
    RDFS.range: "range",
    **{URIRef(f"{stem}domainIncludes"): "domain" for stem in (*_SCHEMA_ORG, "http://purl.org/dc/dcam/")},
    **{URIRef(f"{stem}rangeIncludes"): "range" for stem in (*_SCHEMA_ORG, "http://purl.org/dc/dcam/")},
}
_QUANTIFIERS: dict[URIRef, Quantifier] = {OWL.someValuesFrom: "some", OWL.allValuesFrom: "only"}
_DEFINITIONS = (
    OBO.IAO_0000115,
    SKOS.definition,
    RDFS.comment,
    URIRef("http://purl.org/dc/terms/description"),
)
_PROPERTY_TYPES = (OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty, RDF.Property)
_TYPES = (*CLASS_TYPES, *_PROPERTY_TYPES)
_UNSCORED_PREDICATES = {
    *(RDFS.subPropertyOf, OWL.inverseOf, OWL.equivalentProperty, OWL.propertyChainAxiom, OWL.hasKey),
    *(OWL.propertyDisjointWith, OWL.sameAs, OWL.differentFrom, OWL.oneOf, OWL.complementOf, SKOS.related),
    *(SKOS.broaderTransitive, SKOS.narrowerTransitive, SKOS.broadMatch, SKOS.narrowMatch),
    *(SKOS.exactMatch, SKOS.closeMatch, SKOS.relatedMatch),
}
_NO_AXIOM_TYPES = {*_TYPES, OWL.Ontology, OWL.Restriction, OWL.Annotation, RDFS.Datatype, RDF.List}
_COMPLEX = "a class expression that is no named class and no simple some or only"


def read_axioms(triples: Iterable[Triple], format: str, losses: Losses) -> AxiomSet:
    reader = _AxiomReader(Statements(triples), losses.left_out)
    return reader.axiom_set(format)


def _in_the_singular(classes: Sequence[Term]) -> dict[str, Term]:
    """A thesaurus names its classes in the plural. The plural stays as a synonym.

    A model splits many plurals into pieces, and then finds `scarves` more like `topazes` than like `coats`.
    """
    names = {term: singular_heading(term.words[0]) for term in classes}
    changed = {term: name for term, name in names.items() if name != term.words[0]}
    if len(changed) < PLURAL_SHARE * len(classes):
        return {}
    return {
        term.iri: replace(term, words=tuple(dict.fromkeys((name, *term.words))))
        for term, name in changed.items()
    }


class _AxiomReader:
    def __init__(self, statements: Statements, left_out: OmissionCounter) -> None:
        self._statements, self._left_out = statements, left_out
        self._deprecated = take_deprecated(statements, left_out)
        self._classes: dict[URIRef, None] = {}
        # A file may state one thing in two ways, such as broader and narrower. The first way is kept.
        self._axioms: dict[tuple[str, ...], Axiom] = {}
        for subject in statements.subjects():
            if self._is_named(subject):
                self._read_about(URIRef(str(subject)))
            elif isinstance(subject, BNode):
                self._read_anonymous(subject)
            self._count_unscored(subject)

    def axiom_set(self, format: str) -> AxiomSet:
        used = (iri for axiom in self._axioms.values() for iri in _terms_of(axiom))
        terms = {iri: self._term(iri) for iri in dict.fromkeys([*map(str, self._classes), *used])}
        axioms = []
        for axiom in self._axioms.values():
            if wordless := next((iri for iri in _terms_of(axiom) if not terms[iri].words), None):
                self._left_out.add("an axiom about a term that has no word", wordless)
            else:
                axioms.append(axiom)
        for iri, term in terms.items():
            self._left_out.add("a term that has no word", iri, not term.words)
        terms = {iri: term for iri, term in terms.items() if term.words}
        classes = tuple(iri for iri in map(str, self._classes) if iri in terms)
        return AxiomSet(
            format,
            terms | _in_the_singular([terms[iri] for iri in classes]),
            classes,
            tuple(axioms),
            self._left_out.omissions(),
        )

    def _is_named(self, node: Node | None) -> bool:
        is_scaffolding = node == TERMS.Event or str(node) in CASE  # An export of frames adds these.
        return is_nameable(self._statements, node) and node not in self._deprecated and not is_scaffolding

    def _read_about(self, iri: URIRef) -> None:
        statements = self._statements
        for predicate in statements.predicates(iri):
            values = statements.values(iri, predicate)
            if predicate == RDF.type and any(value in CLASS_TYPES for value in values):
                self._classes[iri] = None
            elif predicate in (RDFS.subClassOf, SKOS.broader):
                self._put_under(iri, values, predicate)
            elif predicate == SKOS.narrower:
                for child in values:
                    self._add("subclass", child, iri, predicate)
            elif predicate == OWL.disjointWith:
                for other in values:
                    self._add("disjoint", iri, other, predicate)
            elif predicate == OWL.equivalentClass:
                for other in values:
                    if isinstance(other, BNode):
                        self._read_definition(iri, other)
                    else:
                        self._add("equivalent", iri, other, predicate)
            elif predicate in (OWL.intersectionOf, OWL.unionOf):  # as OWL 1 writes a definition
                self._read_definition(iri, iri)
            elif predicate == OWL.disjointUnionOf:
                members = statements.members(iri, predicate)
                self._read_disjoint(members)
                for member in members:
                    self._add("subclass", member, iri, RDFS.subClassOf)
            elif isinstance(predicate, URIRef) and predicate in _OF_PROPERTIES:
                for value in values:
                    self._add_each(_OF_PROPERTIES[predicate], iri, value, predicate)

    def _read_anonymous(self, node: BNode) -> None:
        if self._statements.discard(node, RDF.type, OWL.AllDisjointClasses):
            self._read_disjoint(self._statements.members(node, OWL.members))
        for predicate in (RDFS.subClassOf, OWL.equivalentClass, OWL.disjointWith):
            for value in self._statements.values(node, predicate):
                if predicate == OWL.equivalentClass and self._is_named(value):
                    self._read_definition(URIRef(str(value)), node)
                else:
                    self._left_out.add("an axiom about a class expression", str(predicate))

    def _read_disjoint(self, members: Sequence[Node]) -> None:
        for n, member in enumerate(members, 1):
            for other in members[n : n + MAX_DISJOINT_PARTNERS]:
                self._add("disjoint", member, other, OWL.disjointWith)
            n_further = max(0, len(members) - n - MAX_DISJOINT_PARTNERS)
            self._left_out.add("a further pair in a long list of disjoint classes", _item(member), n_further)

    def _read_definition(self, iri: URIRef, expression: Node) -> None:
        """A definition is tested through the simple axioms that follow from it."""
        self._left_out.add("the claim that a definition is sufficient (its parts are scored)", iri)
        if members := self._statements.members(expression, OWL.unionOf):
            for member in members:
                self._add("subclass", member, iri, RDFS.subClassOf)
        else:
            parts = self._statements.members(expression, OWL.intersectionOf) or [expression]
            self._put_under(iri, parts, RDFS.subClassOf)

    def _put_under(self, iri: URIRef, expressions: list[Node], predicate: Node) -> None:
        seen: set[Node] = set()
        for expression in expressions:  # which grows by the parts of intersections
            if expression in seen:
                continue
            seen.add(expression)
            if not isinstance(expression, BNode):
                self._add("subclass", iri, expression, predicate)
            elif parts := self._statements.members(expression, OWL.intersectionOf):
                expressions += parts
            else:
                self._read_restriction(iri, expression)

    def _read_restriction(self, iri: URIRef, expression: BNode) -> None:
        relation = self._statements.value(expression, OWL.onProperty)
        for term, quantifier in _QUANTIFIERS.items():
            filler = self._statements.value(expression, term)
            if filler is not None and self._is_named(relation):
                self._add_each("restriction", iri, filler, RDFS.subClassOf, str(relation), quantifier)
                return
        self._left_out.add(_COMPLEX, iri)

    def _add_each(
        self,
        kind: AxiomKind,
        subject: URIRef,
        value: Node,
        predicate: Node,
        relation: str = "",
        quantifier: Quantifier = "",
    ) -> None:
        """Adds an axiom for a named class, or one for each member of a union of named classes."""
        members = self._statements.members(value, OWL.unionOf) if isinstance(value, BNode) else []
        union = tuple(map(str, members)) if all(isinstance(member, URIRef) for member in members) else ()
        for member in members if union else [value]:
            self._add(kind, subject, member, predicate, relation, quantifier, union)

    def _add(
        self,
        kind: AxiomKind,
        subject: Node,
        value: Node,
        predicate: Node,
        relation: str = "",
        quantifier: Quantifier = "",
        union: tuple[str, ...] = (),
    ) -> None:
        classes = [value] if kind in ("domain", "range") else [subject, value]
        self._classes |= dict.fromkeys(URIRef(str(node)) for node in classes if self._is_named(node))
        if reason := self._fault(subject) or self._fault(value):
            self._left_out.add(reason, _item(subject))
        elif subject == value and kind != "restriction":
            self._left_out.add("an axiom that ties a class to itself", _item(subject))
        else:
            pair = str(subject), str(value)
            key = kind, relation, quantifier, *(sorted(pair) if kind in ("equivalent", "disjoint") else pair)
            self._axioms.setdefault(key, Axiom(kind, *pair, str(predicate), relation, quantifier, union))

    def _fault(self, node: Node) -> str | None:
        if self._is_named(node):
            return None
        if node in TOPS or node == TERMS.Event:
            return "an axiom that names the top class, and so cannot be wrong"
        if node in self._deprecated:
            return "an axiom about a deprecated term"
        return _COMPLEX if isinstance(node, BNode) else "an axiom about a datatype or a built-in term"

    def _count_unscored(self, subject: Node) -> None:
        for predicate in _UNSCORED_PREDICATES.intersection(self._statements.predicates(subject)):
            if isinstance(subject, URIRef):
                n_values = len(self._statements.values(subject, predicate))
                self._left_out.add("an axiom with this property", str(predicate), n_values)
        for value in self._statements.values(subject, RDF.type):
            self._left_out.add("a thing of this type", _item(value), value not in _NO_AXIOM_TYPES)
        for value in self._statements.values(subject, OWL.imports):
            self._left_out.add("an imported ontology, which is not opened", str(value))

    def _term(self, iri: str) -> Term:
        node, local = URIRef(iri), local_name(iri)
        # A label in another language is no axiom, so its loss is not reported.
        labels = take_labels(self._statements, node, Losses())
        words = labels.words or (() if is_code(local) else (word_from_name(local),))
        texts = (text for term in _DEFINITIONS for text in self._statements.values(node, term))
        definition = next((text for text in texts if isinstance(text, Literal) and is_in_english(text)), "")
        types = tuple(str(value) for value in self._statements.values(node, RDF.type) if value in _TYPES)
        words = tuple(word[:MAX_LABEL] for word in words)
        return Term(iri, words, _as_prose(definition), types, labels.is_foreign)


def _terms_of(axiom: Axiom) -> tuple[str, ...]:
    return (axiom.subject, axiom.object, axiom.relation) if axiom.relation else (axiom.subject, axiom.object)


def _item(node: Node) -> str:
    return str(node) if isinstance(node, URIRef) else "anonymous"


def _as_prose(text: str) -> str:
    """Comments hold HTML, wiki links and addresses."""
    text = re.sub(r"<[^<>]*>|\[\[|\]\]|\(?https?://\S+|\\n|[\ud800-\udfff]", " ", html.unescape(text))
    return " ".join(text.split())
