"""The IRIs of an export. docs/exchange.md explains each."""

import re
from urllib.parse import quote, unquote

from rdflib import OWL, RDF, RDFS, XSD, Namespace, URIRef

from ontoprobe.english import wordnet
from ontoprobe.io.documents import canonical_name

STEM = "urn:ontoprobe:"
ONTOLOGY = URIRef(f"{STEM}frames")
BUNDLED = URIRef(f"{STEM}bundled")
TERMS, CONCEPT, SYNSET, EVENT, CASE, SLOT, PART = (
    Namespace(f"{STEM}{name}#") for name in ("terms", "concept", "synset", "event", "case", "slot", "part")
)
PREFIXES = {
    "frames": TERMS,
    "concept": CONCEPT,
    "synset": SYNSET,
    "event": EVENT,
    "case": CASE,
    "slot": SLOT,
    "part": PART,
}
STANDARD_PREFIXES = {"owl": OWL, "rdf": RDF, "rdfs": RDFS, "xsd": XSD}
OBO = Namespace("http://purl.obolibrary.org/obo/")
OBO_IN_OWL = Namespace("http://www.geneontology.org/formats/oboInOwl#")
NOT_IN_IRIS = re.compile(r'[\x00-\x20<>"{}|^`\\]')
GIVEN = "given"  # the part that holds a condition


def iri_in(namespace: Namespace, name: str) -> URIRef:
    return namespace[quote(name, safe="")]


def concept_iri(name: str) -> URIRef:
    return iri_in(SYNSET if name in wordnet() else CONCEPT, name)


def name_in(namespace: Namespace, iri: str) -> str | None:
    """The name that `iri_in` made this IRI from, if it did."""
    if not str(iri).startswith(namespace):
        return None
    name = unquote(iri[len(namespace) :])
    is_name = name in wordnet() if namespace == SYNSET else name and name == canonical_name(name)
    return name if is_name else None


def part_iri(part: str, *names: str) -> URIRef:
    """The predicate for a part of a slot, like `default.THEME`.

    RDF/XML takes only predicates that end in an XML name, so `_` stands for `%`.
    """
    quoted = (quote(name, safe="").replace(".", "%2E").replace("~", "%7E") for name in names)
    return PART[".".join((part, *quoted)).replace("%", "_")]


def split_part(iri: str) -> list[str]:
    """The part and the names behind `part_iri`; nothing for any other IRI."""
    if not str(iri).startswith(PART):
        return []
    return [unquote(piece.replace("_", "%")) for piece in iri[len(PART) :].split(".")]
