"""OWL/XML as triples, as far as they concern classes. Any other axiom stays as a node of its kind.

rdflib has no parser for it, and owlready2's fails on relative IRIs and drops some axioms without a word.
"""

from urllib.parse import urljoin
from xml.etree.ElementTree import Element, fromstring

from rdflib import OWL, RDF, RDFS, BNode, Literal, URIRef
from rdflib.term import Node

from ontoprobe.frames.exchange.rdf.statements import Triple

_XML = "{http://www.w3.org/XML/1998/namespace}"
_LISTS = {"ObjectIntersectionOf": OWL.intersectionOf, "ObjectUnionOf": OWL.unionOf}


def owl_xml_triples(data: bytes, base: str) -> list[Triple]:
    root = fromstring(data)
    translator = _Translator(root, root.get(f"{_XML}base") or root.get("ontologyIRI") or base)
    for element in root:
        translator.add_axiom(element)
    return translator.triples


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _kind(element: Element) -> URIRef:
    return URIRef(f"{OWL}{_tag(element)}")


class _Translator:
    def __init__(self, root: Element, base: str) -> None:
        self._base = base
        self._prefixes = {e.get("name", ""): e.get("IRI", "") for e in root if _tag(e) == "Prefix"}
        self._ontology = URIRef(root.get("ontologyIRI", base))
        self.triples: list[Triple] = [(self._ontology, RDF.type, OWL.Ontology)]

    def add_axiom(self, element: Element) -> None:
        parts = [child for child in element if _tag(child) != "Annotation"]
        stated: list[Triple] = []
        match _tag(element), parts:
            case "Prefix", _:
                pass
            case "Import", _:
                stated = [(self._ontology, OWL.imports, self._node(element))]
            case "Annotation", [key, value]:
                stated = [(self._ontology, self._node(key), self._node(value))]
            case "Declaration", [entity]:
                stated = [(self._node(entity), RDF.type, _kind(entity))]
            case "AnnotationAssertion", [key, subject, value]:
                stated = [(self._node(subject), self._node(key), self._node(value))]
            case "SubClassOf", [child, parent]:
                stated = [(self._node(child), RDFS.subClassOf, self._node(parent))]
            case "EquivalentClasses", [_, _, *_]:
                first, *others = sorted(map(self._node, parts), key=lambda node: isinstance(node, BNode))
                stated = [(first, OWL.equivalentClass, other) for other in others]
            case _:
                self._blank((RDF.type, _kind(element)))
        self.triples += stated
        notes = [(self._node(note[-2]), self._node(note[-1])) for note in element if note not in parts]
        for triple in stated if notes else ():
            terms = (OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget)
            self._blank(*zip(terms, triple, strict=True), *notes)

    def _node(self, element: Element) -> Node:
        tag, text = _tag(element), element.text or ""
        if tag == "Literal":
            return Literal(text, lang=element.get(f"{_XML}lang"))
        if tag in ("IRI", "Import") or "IRI" in element.attrib:
            iri = element.get("IRI", text).strip()
            return URIRef(self._base.rstrip("#") + iri if iri.startswith("#") else urljoin(self._base, iri))
        if tag == "AbbreviatedIRI" or "abbreviatedIRI" in element.attrib:
            prefix, _, name = element.get("abbreviatedIRI", text).strip().partition(":")
            if prefix not in self._prefixes:
                raise ValueError(f"the prefix '{prefix}' is not declared")
            return URIRef(self._prefixes[prefix] + name)
        return self._expression(tag, [self._node(child) for child in element])

    def _expression(self, tag: str, parts: list[Node]) -> Node:
        match tag, parts:
            case "ObjectAllValuesFrom", [slot, allowed]:
                return self._blank((OWL.onProperty, slot), (OWL.allValuesFrom, allowed))
            case "ObjectComplementOf", [excluded]:
                return self._blank((OWL.complementOf, excluded))
        if tag not in _LISTS:
            return self._blank()
        rest: Node = RDF.nil
        for member in reversed(parts):
            rest = self._blank((RDF.first, member), (RDF.rest, rest))
        return self._blank((_LISTS[tag], rest))

    def _blank(self, *about: tuple[Node, Node]) -> BNode:
        node = BNode()
        self.triples += [(node, predicate, value) for predicate, value in about]
        return node
