"""A file's bytes, and the syntax that they are in. A file's name plays no part."""

import codecs
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from ontoprobe.errors import InputError, Source, unreadable
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.documents import checked_root


class Syntax(StrEnum):
    RDF_XML = "RDF/XML"
    OWL_XML = "OWL/XML"
    TURTLE = "Turtle"  # N-Triples is a part of it
    JSON_LD = "JSON-LD"
    FUNCTIONAL = "OWL functional syntax"
    OBO = "OBO"
    VERBNET = "VerbNet"
    FRAMES = "frames"


@dataclass(frozen=True)
class Content:
    file: str
    data: bytes

    @property
    def is_gzip(self) -> bool:
        return self.data.startswith(b"\x1f\x8b")


_OPENINGS = {
    rb"(Prefix|Ontology)\s*\(": Syntax.FUNCTIONAL,
    rb"(!.*\s+)*+((format-version|data-version|default-namespace):|\[(Term|Typedef)\])": Syntax.OBO,
    rb"(?i)(---\s+)?(concepts|events|membership|iris)\s*:\s": Syntax.FRAMES,
}
_REFUSED = (
    (rb"\Z", "The file is empty.", "Name an OWL, RDF, OBO or VerbNet file."),
    (
        rb'(?s)\{(?!.{0,2000}"@).{0,2000}?"graphs"\s*:\s*\[',
        "This is an OBO graph in JSON, which cannot be read.",
        "Name the ontology's .obo or .owl file.",
    ),
    (
        rb"(Prefix|Ontology):\s",
        "This is OWL Manchester syntax, which cannot be read.",
        "Open it in Protégé and save it as RDF/XML or Turtle.",
    ),
    (rb"PK\x03\x04", "This is a zip archive.", "Unpack it, and name the file or folder."),
    (rb"(?s).{0,8}\x00", "This is not UTF-8 text.", "Save it as UTF-8."),
    (rb"(?i)<(!doctype )?html\b", "This is a web page.", "Download the raw ontology file."),
)
_COMMENTS = re.compile(rb"(?:\s+|#.*)*+")
_XML = re.compile(rb"<[?!]|<[\w.:-]+\s|<(VNCLASS|frameset)>")  # an IRI in Turtle's <> holds no space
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
    for pattern, syntax in _OPENINGS.items():
        if re.match(pattern, start):
            return syntax
    if _XML.match(start):
        return _xml_syntax(content)
    return Syntax.JSON_LD if _JSON.match(start) else Syntax.TURTLE


def _xml_syntax(content: Content) -> Syntax:
    root = checked_root(content.data, content.file)
    if root in _ROOTS or b"http://www.w3.org/1999/02/22-rdf-syntax-ns#" in content.data:
        return _ROOTS.get(root, Syntax.RDF_XML)
    name = root.rpartition(" ")[2]
    what = "a PropBank frameset" if name == "frameset" else f"XML with the root <{name[:80]}>"
    remedy = "Name an OWL, RDF, OBO or VerbNet file."
    raise InputError(f"This is {what}, which cannot be read.", remedy, Source(content.file))
