"""The one reader of YAML and JSON files that people write, with the line of every key."""

from ontoprobe.documents.document import Document, Place
from ontoprobe.documents.files import Readable, read_lines
from ontoprobe.documents.schema import Names, Phrases, Spec, Texts, canonical_name
from ontoprobe.documents.yaml_reader import read_document

__all__ = [
    "Document",
    "Names",
    "Phrases",
    "Place",
    "Readable",
    "Spec",
    "Texts",
    "canonical_name",
    "read_document",
    "read_lines",
]
