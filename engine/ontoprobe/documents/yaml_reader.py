"""YAML to plain data. Every scalar stays text, so NO, ON and NULL are names like any other."""

from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from ontoprobe.documents.files import Readable, read_lines
from ontoprobe.documents.schema import canonical_name
from ontoprobe.errors import InputError, Source, did_you_mean

MAX_DEPTH = 30
MAX_NODES = 2_000_000  # counted after aliases are expanded

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string_type": "a single name or text",
    "string_too_short": "some text",
    "tuple_type": "a name, or a list in [brackets]",
    "too_short": "at least one entry",
    "dict_type": "keys with values, like {key: value}",
    "model_type": "keys with values, like {key: value}",
    "float_parsing": "a number, like 0.5",
    "bool_parsing": "true or false",
}


@dataclass(frozen=True)
class Document:
    file: str
    data: object
    lines: dict[Place, int]

    def source(self, *place: str | int) -> Source:
        """The line of a key or item, or of the nearest one around it."""
        while place not in self.lines:
            place = place[:-1]
        return Source(self.file, self.lines[place])

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            # A misspelt key also makes the right one missing; the misspelling says more.
            problem = min(error.errors(), key=lambda found: found["type"] == "missing")
        place, kind = problem["loc"], problem["type"]
        key = next((part for part in reversed(place) if isinstance(part, str)), "the file").lower()
        if kind == "extra_forbidden":
            keys = _keys_of(model)
            cause, remedy = (
                f"Unknown key '{key}'.",
                did_you_mean(key, keys) or "Remove it, or check its indent.",
            )
        elif kind == "missing":
            cause, remedy = f"The key '{key}' is missing.", "Add it."
        elif kind in _EXPECTED:
            cause, remedy = f"The value of '{key}' has the wrong form.", f"Write {_EXPECTED[kind]}."
        else:
            cause, remedy = f"The value of '{key}' is not valid:", f"{problem['msg']}."
        raise InputError(cause, remedy.strip().removeprefix("Value error, "), self.source(*place))


def read_document(file: Readable) -> Document:
    text = "".join(f"{line}\n" for line, _ in read_lines(file))
    try:
        root = YAML(typ="base", pure=True).compose(text)
    except (YAMLError, RecursionError) as error:
        raise _syntax_error(str(file), error) from error
    if root is None:
        raise InputError("The file is empty.", "See docs/ for what it should hold.", Source(str(file), 1))
    builder = _Builder(str(file), text)
    return Document(str(file), builder.build(root, ()), builder.lines)


def _keys_of(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    return [
        key.lower()
        for part in (schema, *schema.get("$defs", {}).values())
        for key in part.get("properties", ())
    ]


def _syntax_error(file: str, error: Exception) -> InputError:
    cause, line = "it is nested too deeply" if isinstance(error, RecursionError) else str(error), None
    if isinstance(error, MarkedYAMLError):
        # An unclosed bracket or quote is only noticed further down, so point at where it opens.
        unclosed = any(kind in str(error.context) for kind in ("flow", "quoted"))
        mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
        cause, line = error.problem, mark.line + 1
    remedy = (
        "Close every bracket, indent with spaces, and quote a sentence that has [MASK], a colon or a comma."
    )
    return InputError(f"This is not valid YAML: {cause}.", remedy, Source(file, line))


class _Builder:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        self.lines: dict[Place, int] = {}

    def build(self, node: Node, place: Place) -> object:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > MAX_DEPTH or len(self.lines) > MAX_NODES:
            cause = f"With its aliases, the file is over {MAX_DEPTH} levels deep or has over {MAX_NODES:,} values."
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
                raise InputError(cause, "Merge the two.", self._source(key_node))
            self.lines[*place, key] = key_node.start_mark.line + 1
            found[key] = self.build(value, (*place, key))
        return found

    def _has_colon(self, key: Node) -> bool:
        end = key.end_mark.index
        return self.text[end : end + 80].lstrip().startswith(":")

    def _source(self, node: Node) -> Source:
        return Source(self.file, node.start_mark.line + 1)
