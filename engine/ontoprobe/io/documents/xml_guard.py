"""Refuses XML that names other files or blows up as it is read.

Ontologies use entities as short names for namespaces, so those cannot simply be forbidden.
"""

import re
from xml.parsers import expat

from ontoprobe.errors import InputError, Source

MAX_ENTITY_LENGTH = 1_000
MAX_EXPANSION = 300_000_000  # characters that all uses of entities may add

_BUILT_IN = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)


def checked_root(data: bytes, file: str) -> str:
    """The root element, as `namespace name`, of a well-formed document with a harmless DOCTYPE."""
    return _Guard(data, file).root()


class _Guard:
    def __init__(self, data: bytes, file: str) -> None:
        self._data, self._file = data, file
        self._n_references = data.count(b"&")
        self._lengths = dict(_BUILT_IN)
        self._root = ""
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.EntityDeclHandler = self._on_entity
        self._parser.SkippedEntityHandler = self._on_undefined_entity
        self._parser.AttlistDeclHandler = self._on_attribute
        self._parser.StartElementHandler = self._on_root

    def root(self) -> str:
        try:
            self._parser.Parse(self._data, True)
        except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: an unknown encoding
            cause = f"This is not well-formed XML: {str(error).partition(': line')[0]}."
            raise self._error(cause, "Mend it there, or save the file again.") from error
        return self._root

    def _on_root(self, name: str, attributes: object) -> None:
        self._root = name
        self._parser.StartElementHandler = None

    def _on_entity(self, name: str, is_parameter: bool, value: str | None, *location: str | None) -> None:
        if value is None or is_parameter:
            raise self._error(f"The entity '{name}' is external or a parameter entity, and is not read.")
        inner = re.findall(r"&([^#;&][^;&]*);", value)
        length = len(value) + sum(self._lengths.get(other, MAX_ENTITY_LENGTH) for other in inner)
        if length > MAX_ENTITY_LENGTH or length * self._n_references > MAX_EXPANSION:
            raise self._error(f"The entity '{name}' expands too far.")
        self._lengths[name] = length

    def _on_undefined_entity(self, name: str, is_parameter: bool) -> None:
        raise self._error(f"The entity '{name}' is not defined in this file.")

    def _on_attribute(self, element: str, name: str, kind: str, default: str | None, required: bool) -> None:
        if default and len(default) > MAX_ENTITY_LENGTH:
            raise self._error(f"The default of the attribute '{name}' expands too far.")

    def _error(self, cause: str, remedy: str = "Write the text in its place.") -> InputError:
        return InputError(cause, remedy, Source(self._file, self._parser.CurrentLineNumber))
