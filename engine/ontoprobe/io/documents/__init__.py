"""The one reader of the YAML, JSON and plain text that people write, and the check of any XML."""

from ontoprobe.io.documents.document import Document, KeyPath
from ontoprobe.io.documents.files import MAX_LINE, Readable, decode_lines, plain, read_lines, read_text
from ontoprobe.io.documents.schema import SEPARATORS, Names, Number, Phrases, Spec, TextList, canonical_name
from ontoprobe.io.documents.xml_guard import checked_root
from ontoprobe.io.documents.yaml_reader import read_document

__all__ = [
    "MAX_LINE",
    "SEPARATORS",
    "Document",
    "KeyPath",
    "Names",
    "Number",
    "Phrases",
    "Readable",
    "Spec",
    "TextList",
    "canonical_name",
    "checked_root",
    "decode_lines",
    "plain",
    "read_document",
    "read_lines",
    "read_text",
]
