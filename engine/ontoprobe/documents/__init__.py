"""The one reader of the YAML, JSON and plain text that people write, and the check of any XML."""

from ontoprobe.documents.document import Document, Place
from ontoprobe.documents.files import Readable, decode_lines, plain, read_lines, read_text
from ontoprobe.documents.schema import SEPARATORS, Names, Number, Phrases, Spec, Texts, canonical_name
from ontoprobe.documents.xml_guard import checked_root
from ontoprobe.documents.yaml_reader import read_document

__all__ = [
    "SEPARATORS",
    "Document",
    "Names",
    "Number",
    "Phrases",
    "Place",
    "Readable",
    "Spec",
    "Texts",
    "canonical_name",
    "checked_root",
    "decode_lines",
    "plain",
    "read_document",
    "read_lines",
    "read_text",
]
