"""An RDF or OWL file as declarations, with an account of every statement that they do not hold."""

from pathlib import Path

from rdflib import OWL, RDF, URIRef
from rdflib.term import Node

from ontoprobe.errors import InputError, Source
from ontoprobe.frames import Scale
from ontoprobe.frames.exchange.entries import Declarations
from ontoprobe.frames.exchange.rdf.decoding import Decoder
from ontoprobe.frames.exchange.rdf.parsing import parse_triples
from ontoprobe.frames.exchange.rdf.statements import Statements
from ontoprobe.frames.exchange.rdf.vocabulary import STEM, TERMS
from ontoprobe.frames.exchange.sources import Content, Syntax
from ontoprobe.frames.exchange.spelling import split_name
from ontoprobe.frames.exchange.summary import Losses


def read_ontology(content: Content, syntax: Syntax, losses: Losses) -> tuple[Declarations, tuple[str, ...]]:
    """With the ontologies that it imports."""
    statements, source = Statements(parse_triples(content, syntax)), Source(content.file)
    subjects = statements.subjects()
    imports = tuple(str(other) for node in subjects for other in statements.take(node, OWL.imports))
    headers = [node for node in subjects if statements.discard(node, RDF.type, OWL.Ontology)]
    exports = [node for node in headers if statements.values(node, TERMS.semMu)]
    scale = _scale(statements, exports[0], source) if exports else Scale()
    prefix = next(iter(split_name(Path(content.file).stem)), "imported").upper()
    decoder = Decoder(statements, prefix, losses)
    found = Declarations(decoder.entries(events=False), decoder.entries(events=True), scale)
    if not (found.concepts or found.events or exports):
        remedy = (
            f"Import the ones that it only names: {', '.join(imports)}" if imports else "Name an ontology."
        )
        raise InputError(f"This {syntax} file has no OWL or RDFS class and no SKOS concept.", remedy, source)
    for subject, predicate, value in statements.remaining():
        if predicate != RDF.type:
            losses.left_out.add("a statement with this property", str(predicate))
        elif not (str(subject).startswith(STEM) and value in (OWL.AnnotationProperty, OWL.ObjectProperty)):
            losses.left_out.add("a thing of this type", value if isinstance(value, URIRef) else "anonymous")
    return found, imports


def _scale(statements: Statements, header: Node, source: Source) -> Scale:
    sem, relaxable_to = (statements.take_one(header, term) for term in (TERMS.semMu, TERMS.relaxableToMu))
    try:
        return Scale(float(str(sem)), float(str(relaxable_to)))
    except ValueError as error:
        remedy = "Give the ontology both, like 0.7 and 0.3."
        raise InputError("semMu or relaxableToMu is no number.", remedy, source) from error
