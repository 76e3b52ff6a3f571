"""Reads YAML of a bounded size as plain data. Every scalar stays text, so NO, ON and NULL are names too."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import yaml
from yaml import MappingNode, MarkedYAMLError, Node, ScalarNode, SequenceNode, YAMLError

from ontoprobe.errors import InputError, Source, quote
from ontoprobe.io.documents.document import Document, KeyPath
from ontoprobe.io.documents.files import Readable, plain, read_text
from ontoprobe.io.documents.schema import canonical_name

# Neither can be part of a mapping: lines with no colon above its first key, and Markdown's code fences.
# A first key that lacks its colon has indented lines below it, and so is no title.
_TITLE = re.compile(r"\A(?:#.*\n|[\w/=*`][^:\n]*\n|\n)*+(?=[\w{-])")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# How JSON escapes an emoji, which libyaml refuses.
_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_COMMA_IN_NUMBER = re.compile(r"\d,\d")
_COLON = re.compile(r"\s*:")
_MERGE = "<<"

MAX_LENGTH = 30_000_000  # characters of a file
MAX_DEPTH = 30
MAX_VALUES = 2_000_000
MAX_VALUE_LENGTH = 100_000
MAX_ALIASED = 1_000_000  # characters that all aliases together may stand for


def read_document(file: Readable) -> Document:
    text = _as_yaml(read_text(file, max_length=MAX_LENGTH))
    try:
        check_extent(text, str(file))
        root = yaml.compose(text, yaml.CBaseLoader)
    except YAMLError as error:
        raise _syntax_error(str(file), text, error) from error
    if root is None:
        raise InputError("The file is empty.", "See docs/ for what it should hold.", Source(str(file), 1))
    document = Document(str(file), None, {})
    document.data = _Builder(document, text).build(root, ())
    return document


def _as_yaml(text: str) -> str:
    """Blanks out a title and code fences, and mends JSON's escapes. Each line stays where it was."""
    text = _TITLE.sub(lambda title: "\n" * title[0].count("\n"), _FENCE.sub("", text))
    return _SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)


def _syntax_error(file: str, text: str, error: YAMLError) -> InputError:
    cause, line = str(error).partition("\n")[0], None
    remedy = "Close every bracket, indent with spaces, and quote a sentence with [MASK], a colon or a comma."
    if isinstance(error, MarkedYAMLError):
        # A bracket, quote or colon that is missing is only noticed further down.
        unclosed = any(kind in str(error.context) for kind in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        cause, line = str(error.problem), mark.line + 1 if mark else None
        if mark and text[mark.index : mark.index + 1] == "\t":
            cause = "the line is indented with a tab"
        elif "simple key" in str(error.context):
            cause, remedy = "the line has no colon", "Write a colon and a space after its key."
        elif mark and _lacks_colon_above(text, mark.line, cause):
            remedy = "If the line above is a key, give it its colon. Otherwise check the indent."
    return InputError(f"This is not valid YAML: {cause}.", remedy, Source(file, line))


def _lacks_colon_above(text: str, line: int, problem: str) -> bool:
    """YAML joins a key that has no colon to the next line, and stumbles over the colon there."""
    above = [earlier for earlier in text.split("\n", line)[:line] if earlier.partition("#")[0].strip()]
    return (
        bool(above)
        and ":" not in above[-1]
        and problem.startswith(("mapping values", "did not find expected <d"))
    )


class _Builder:
    def __init__(self, document: Document, text: str) -> None:
        self.document, self.lines, self.text = document, document.lines, text

    def build(self, node: Node, place: KeyPath) -> object:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        if isinstance(node, SequenceNode):
            if node.flow_style:
                self._check_commas(node.value, place)
            return [self.build(item, (*place, n)) for n, item in enumerate(node.value)]
        return plain(node.value)

    def _mapping(self, node: MappingNode, place: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        if node.flow_style:
            self._check_commas([part for entry in node.value for part in entry], place)
        for key_node, value, is_merged in self._entries(node):
            if node.flow_style and not self._has_colon(key_node):
                self._refuse_bare_key(key_node, place)
                continue
            key = canonical_name(key_node.value)
            if key not in mapping:
                self.lines[*place, key] = key_node.start_mark.line + 1
                mapping[key] = "" if _is_json_null(key_node, value) else self.build(value, (*place, key))
            elif not is_merged:
                cause = f"{key_node.value} is given twice; the first is on line {self.lines[*place, key]}."
                self.document.add_problem(InputError(cause, "Merge the two.", self._source(key_node)))
        return mapping

    def _entries(self, node: MappingNode, is_merged: bool = False) -> Iterator[tuple[ScalarNode, Node, bool]]:
        """Yields a mapping's own entries, and then the entries that `<<: *other` merges into it."""
        merged: list[Node] = []
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise InputError("A key must be a plain name.", "Quote it.", self._source(key))
            if key.value == _MERGE and not key.style:
                merged += value.value if isinstance(value, SequenceNode) else [value]
            else:
                yield key, value, is_merged
        for other in merged:
            if not isinstance(other, MappingNode):
                raise InputError(f"{_MERGE} merges keys with values.", "Name some.", self._source(other))
            yield from self._entries(other, is_merged=True)

    def _check_commas(self, nodes: list[Node], place: KeyPath) -> None:
        """In brackets and braces, YAML cuts 0,8 and 1,000 in two."""
        for left, right in pairwise(nodes):
            end = left.end_mark.index
            if right.start_mark.index == end + 1 and _COMMA_IN_NUMBER.fullmatch(self.text, end - 1, end + 2):
                typed = self.text[left.start_mark.index : right.end_mark.index]
                cause = f"In brackets or braces, the comma cuts {quote(typed)} in two."
                remedy = "Write a number with a decimal point, like 0.8, and put text in quotes."
                self.document.add_problem(InputError(cause, remedy, self._source(left)))
                self.document.mark_lost(*place)

    def _refuse_bare_key(self, key: ScalarNode, place: KeyPath) -> None:
        """In {sem: FOOD, not HUMAN}, what follows the comma may be a key, a list's entry or more text."""
        start = key.start_mark.index
        if not _COMMA_IN_NUMBER.fullmatch(self.text, start - 2, start + 1):  # that has its own complaint
            remedy = (
                "After a key, write a colon and a space. In {braces}, put a list in [brackets], "
                "and text with a comma in quotes."
            )
            cause = f"{quote(key.value)} has no colon{' with a space after it' * (':' in key.value)}."
            self.document.add_problem(InputError(cause, remedy, self._source(key)))
        self.document.mark_lost(*place)

    def _has_colon(self, key: Node) -> bool:
        end = key.end_mark.index
        return bool(_COLON.match(self.text, end))

    def _source(self, node: Node) -> Source:
        return Source(self.document.file, node.start_mark.line + 1)


def _is_json_null(key: ScalarNode, value: Node) -> bool:
    """JSON quotes every name, so its bare null is none."""
    return key.style == '"' and isinstance(value, ScalarNode) and value.value == "null" and not value.style


@dataclass(slots=True)
class _Extent:
    anchor: str | None
    length: int = 1  # an empty value counts too
    height: int = 0


def check_extent(text: str, file: str) -> None:
    """Refuses YAML that is too deep or too large, before libyaml's composer recurses with no limit."""
    enclosing, anchored = [_Extent(None)], dict[str | None, _Extent]()
    n_values = n_aliased = 0

    def refusal(cause: str, remedy: str) -> InputError:
        return InputError(
            cause, remedy, Source(file, event.start_mark.line + 1 if event.start_mark else None)
        )

    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            value = anchored[event.anchor] = _Extent(event.anchor, 1 + len(event.value))
            if len(event.value) > MAX_VALUE_LENGTH:
                raise refusal(f"A value has over {MAX_VALUE_LENGTH:,} characters.", "Shorten it.")
        elif isinstance(event, yaml.CollectionStartEvent):
            enclosing.append(_Extent(event.anchor, height=1))
            if len(enclosing) > MAX_DEPTH + 1:
                raise refusal(f"The file is over {MAX_DEPTH} levels deep.", "Nest less.")
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            value = enclosing.pop()
            anchored[value.anchor] = value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                cause = f"*{event.anchor} names no value that ends above it."
                raise refusal(cause, "Put aliases after their value, and quote text that starts with *.")
            value = anchored[event.anchor]
            n_aliased += value.length
            if n_aliased > MAX_ALIASED or len(enclosing) + value.height > MAX_DEPTH + 1:
                cause = f"Its aliases stand for over {MAX_ALIASED:,} characters or {MAX_DEPTH} levels."
                raise refusal(cause, "Use fewer aliases.")
        else:
            continue
        enclosing[-1].length += value.length
        enclosing[-1].height = max(enclosing[-1].height, value.height + 1)
        if (n_values := n_values + 1) > MAX_VALUES:
            raise refusal(f"The file has over {MAX_VALUES:,} keys and values.", "Keep only what you need.")
