"""Frames as OWL classes, and class trees as frames. Everything here needs the `rdf` extra."""

from ontoprobe.frames.exchange.rdf.vocabulary import EVENT, PREFIXES, STEM, concept_iri, iri_in

__all__ = ["EVENT", "PREFIXES", "STEM", "concept_iri", "iri_in"]
