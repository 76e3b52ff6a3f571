"""OWL's functional syntax, which py-horned-owl turns into OWL/XML."""

import re

import pyhornedowl

from ontoprobe.errors import InputError, Source
from ontoprobe.frames.exchange.rdf.vocabulary import STANDARD_PREFIXES
from ontoprobe.frames.exchange.sources import Content, Syntax

MAX_DEPTH = 100  # of brackets; the parser recurses, and would take the process down with its stack

_BRACKET_OR_TEXT = re.compile(r'"(?:[^"\\]|\\.)*+"|<[^<>\s]*+>|#.*|[()]')


def as_owl_xml(content: Content) -> bytes:
    """No import is opened. The library's RDF is not used, since it drops disjoint pairs."""
    text = content.data.decode()
    _check_depth(text, content.file)
    # OWL lets a file use these without declaring them, and the parser does not.
    text = "".join(f"Prefix({name}:=<{iri}>) " for name, iri in STANDARD_PREFIXES.items()) + text
    try:
        return pyhornedowl.open_ontology_from_string(text, "ofn").save_to_string("owx").encode()
    except BaseException as error:
        # A panic of the Rust library is no Exception, and its class cannot be imported.
        if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
            raise
        raise _refusal(str(error), text, content.file) from error


def _check_depth(text: str, file: str) -> None:
    depth = 0
    for token in _BRACKET_OR_TEXT.finditer(text):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth > MAX_DEPTH:
            source = Source(file, text.count("\n", 0, token.start()) + 1)
            raise InputError("It is nested too deeply.", f"Keep within {MAX_DEPTH} levels.", source)


def _refusal(message: str, text: str, file: str) -> InputError:
    named = re.search(r'ValidityError\("(.*?)"', message)
    why = named[1] if named else "this line breaks its grammar" if "ParserError" in message else message[:200]
    placed = re.search(r"Byte(?:Position|Span)\((\d+)", message)
    line = text.encode().count(b"\n", 0, int(placed[1])) + 1 if placed else None
    remedy = "Mend it, or save it again as RDF/XML or Turtle."
    return InputError(f"This is not valid {Syntax.FUNCTIONAL}: {why}.", remedy, Source(file, line))
