"""A file's bytes, and the syntax that they are in. A file's name plays no part."""

import codecs
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.io.documents import checked_root

MAX_BYTES = 100_000_000


class Syntax(StrEnum):
    RDF_XML = "RDF/XML"
    OWL_XML = "OWL/XML"
    TURTLE = "Turtle"  # N-Triples is a part of it
    JSON_LD = "JSON-LD"
    VERBNET = "VerbNet"


@dataclass(frozen=True)
class Content:
    file: str
    data: bytes

    @property
    def is_gzip(self) -> bool:
        return self.data.startswith(b"\x1f\x8b")


_CONVERT = "Open it in Protégé and save it as RDF/XML or Turtle."
_REFUSED = (
    (rb"\Z", "The file is empty.", "Name an OWL, RDF or VerbNet file."),
    (rb"(Prefix|Ontology)\s*\(", "This is OWL functional syntax, which cannot be read.", _CONVERT),
    (rb"(Prefix|Ontology):\s", "This is OWL Manchester syntax, which cannot be read.", _CONVERT),
    (rb"format-version:|\[Term\]", "This is the OBO format, which cannot be read.", _CONVERT),
    (rb"(?i)(concepts|events|membership):\s", "This is a frames file already.", "Use it with --frames."),
    (rb"PK\x03\x04", "This is a zip archive.", "Unpack it, and name the file or folder."),
    (rb"(?s).{0,8}\x00", "This is not UTF-8 text.", "Save it as UTF-8."),
    (rb"(?i)<(!doctype )?html\b", "This is a web page.", "Download the raw ontology file."),
)
_COMMENTS = re.compile(rb"(?:\s+|#.*)*+")
_XML = re.compile(rb"<[?!]|<[\w.:-]+\s|<VNCLASS>")  # an IRI in Turtle's <> holds no space
_JSON = re.compile(rb"\{|\[\s*\{")
_ROOTS = {"http://www.w3.org/2002/07/owl# Ontology": Syntax.OWL_XML, "VNCLASS": Syntax.VERBNET}


def read_content(path: Path) -> Content:
    try:
        check_size(path.stat().st_size, str(path))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)  # a pipe states no size
    except OSError as error:
        raise unreadable(path, error) from error
    check_size(len(data), str(path))
    return Content(str(path), data.removeprefix(codecs.BOM_UTF8))


def unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"It cannot be read: {error.strerror}.", "Check the path.", Source(str(path)))


def check_size(n_bytes: int, file: str) -> None:
    if n_bytes > MAX_BYTES:
        raise InputError(f"It holds over {MAX_BYTES // 10**6} MB.", "Import a part of it.", Source(file))


def syntax_of(content: Content) -> Syntax:
    """Tells a file's syntax from its first bytes. XML that passes is safe to hand to a parser."""
    if content.is_gzip:
        return Syntax.VERBNET
    start = _COMMENTS.sub(b"", content.data[:1_000_000], count=1)
    for pattern, cause, remedy in _REFUSED:
        if re.match(pattern, start):
            raise InputError(cause, remedy, Source(content.file))
    if _XML.match(start):
        return _ROOTS.get(checked_root(content.data, content.file), Syntax.RDF_XML)
    return Syntax.JSON_LD if _JSON.match(start) else Syntax.TURTLE
