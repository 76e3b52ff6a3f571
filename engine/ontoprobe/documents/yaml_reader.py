"""YAML to plain data. Every scalar stays text, so NO, ON and NULL are names like any other."""

import yaml
from yaml import MappingNode, MarkedYAMLError, Node, ScalarNode, SequenceNode, YAMLError

from ontoprobe.documents.document import Document, Place
from ontoprobe.documents.files import Readable, read_lines
from ontoprobe.documents.schema import canonical_name
from ontoprobe.errors import InputError, Source

MAX_DEPTH = 30
MAX_NODES = 2_000_000  # counted after aliases are expanded


def read_document(file: Readable) -> Document:
    text = "".join(f"{line}\n" for line, _ in read_lines(file))
    try:
        _check_depth(str(file), text)
        root = yaml.compose(text, yaml.CBaseLoader)
    except YAMLError as error:
        raise _syntax_error(str(file), error) from error
    if root is None:
        raise InputError("The file is empty.", "See docs/ for what it should hold.", Source(str(file), 1))
    builder = _Builder(str(file), text)
    return Document(str(file), builder.build(root, ()), builder.lines, builder.problems)


def _check_depth(file: str, text: str) -> None:
    """Ahead of libyaml's composer, which recurses with no limit."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            source = Source(file, event.start_mark.line + 1 if event.start_mark else None)
            raise InputError(f"The file is over {MAX_DEPTH} levels deep.", "Nest less.", source)


def _syntax_error(file: str, error: YAMLError) -> InputError:
    cause, line = str(error).partition("\n")[0], None
    if isinstance(error, MarkedYAMLError):
        # An unclosed bracket or quote is only noticed further down, so point at where it opens.
        unclosed = any(kind in str(error.context) for kind in ("flow", "quoted"))
        mark = error.context_mark if unclosed else error.problem_mark
        cause, line = str(error.problem), mark.line + 1 if mark else None
    remedy = "Close every bracket, indent with spaces, and quote a sentence with [MASK], a colon or a comma."
    return InputError(f"This is not valid YAML: {cause}.", remedy, Source(file, line))


class _Builder:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.lines: dict[Place, int] = {}
        self.problems: list[InputError] = []

    def build(self, node: Node, place: Place) -> object:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > MAX_DEPTH or len(self.lines) > MAX_NODES:
            cause = f"With aliases, the file is over {MAX_DEPTH} levels deep or {MAX_NODES:,} values long."
            raise InputError(cause, "Use fewer aliases.", self._source(node))
        if isinstance(node, MappingNode):
            return self._mapping(node, place)
        if isinstance(node, SequenceNode):
            return [self.build(item, (*place, n)) for n, item in enumerate(node.value)]
        return node.value

    def _mapping(self, node: MappingNode, place: Place) -> dict[str, object]:
        found: dict[str, object] = {}
        for key_node, value in node.value:
            if not isinstance(key_node, ScalarNode):
                raise InputError("A key must be a plain name.", "Quote it.", self._source(key_node))
            previous = next(reversed(found), "")
            if node.flow_style and not self._has_colon(key_node) and isinstance(found.get(previous), str):
                # YAML reads {sem: FOOD, BEVERAGE} as two keys; the author means one list.
                found[previous] = f"{found[previous]}, {key_node.value}"
                continue
            key = canonical_name(key_node.value)
            if key in found:
                cause = f"{key_node.value} is given twice; the first is on line {self.lines[*place, key]}."
                self.problems.append(InputError(cause, "Merge the two.", self._source(key_node)))
                continue
            self.lines[*place, key] = key_node.start_mark.line + 1
            found[key] = self.build(value, (*place, key))
        return found

    def _has_colon(self, key: Node) -> bool:
        end = key.end_mark.index
        return self.text[end : end + 80].lstrip().startswith(":")

    def _source(self, node: Node) -> Source:
        return Source(self.file, node.start_mark.line + 1)
