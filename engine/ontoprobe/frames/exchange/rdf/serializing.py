"""Triples as the bytes of a file."""

import json
import re
from io import BytesIO

from rdflib import OWL, RDF, RDFS, XSD, Graph, Literal
from rdflib.plugins.serializers.jsonld import from_rdf

from ontoprobe.errors import InputError, Source
from ontoprobe.frames.exchange.rdf.vocabulary import ONTOLOGY, PREFIXES
from ontoprobe.frames.exchange.sources import Syntax

_LOST_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def serialize(graph: Graph, syntax: Syntax, source: Source) -> bytes:
    if syntax is Syntax.TURTLE:
        return graph.serialize(format="turtle", encoding="utf-8")
    return _json_ld(graph) if syntax is Syntax.JSON_LD else _rdf_xml(graph, source)


def _json_ld(graph: Graph) -> bytes:
    prefixes = {"owl": OWL, "rdf": RDF, "rdfs": RDFS, "xsd": XSD, **PREFIXES}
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
