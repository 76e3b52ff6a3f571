"""A class's words, from its labels or else from its IRI."""

import re
from dataclasses import dataclass

from rdflib import RDFS, SKOS, Literal, URIRef

from ontoprobe.frames.exchange.rdf.statements import Statements
from ontoprobe.frames.exchange.rdf.vocabulary import TERMS
from ontoprobe.frames.exchange.spelling import is_identifier, local_name, word_from_label
from ontoprobe.frames.exchange.summary import Losses

_ENGLISH = re.compile(r"(en(-.*)?)?", re.IGNORECASE)


@dataclass(frozen=True)
class Labels:
    words: tuple[str, ...]
    are_implied: bool  # they are still those that an export gave to an entry with no words of its own


def take_labels(statements: Statements, iri: URIRef, losses: Losses, *, verbatim: bool) -> Labels:
    found = [
        label for term in (SKOS.prefLabel, RDFS.label, SKOS.altLabel) for label in statements.take(iri, term)
    ]
    texts = [label for label in found if isinstance(label, Literal) and _is_text(label)]
    losses.left_out.add("a label that is empty or no text", iri, len(found) - len(texts))
    local = local_name(iri)
    kept = [label for label in texts if _ENGLISH.fullmatch(label.language or "")]
    if texts and not kept and is_identifier(local):
        kept = texts[:1]
        losses.changed.add("has a word that is not English, for want of another", iri)
    losses.left_out.add("a label in another language", iri, len(texts) - len(kept))
    words = dict.fromkeys(str(label) if verbatim else word_from_label(str(label), local) for label in kept)
    implied = set(map(str, statements.take(iri, TERMS.impliedLabel)))
    return Labels(tuple(words), bool(words) and words.keys() == implied)


def _is_text(label: str) -> bool:
    """A frames file can hold neither half a surrogate pair nor the mark of a wrong encoding."""
    return bool(label.strip()) and not re.search("[\ud800-\udfff\ufffd]", label)
