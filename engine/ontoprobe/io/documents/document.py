"""A file's data with its lines, and the problems found in it so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import getitem
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ontoprobe.errors import InputError, InputErrors, Source, did_you_mean

KeyPath = tuple[str | int, ...]
SpecT = TypeVar("SpecT", bound=BaseModel)

MAX_PROBLEMS = 100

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


@dataclass
class Document:
    file: str
    data: Any
    lines: dict[KeyPath, int]
    problems: list[InputError] = field(default_factory=list)
    _incomplete: set[KeyPath] = field(default_factory=set)  # what was removed, and all that held it

    def source(self, *place: str | int) -> Source:
        """The line of a key or item, or of the nearest one around it."""
        return Source(self.file, self.lines[self._existing(place)])

    def complain(self, cause: str, remedy: str, *place: str | int) -> None:
        self.add_problem(InputError(cause, remedy, self.source(*place)))

    def add_problem(self, problem: InputError) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            cause = f"Reading stops after {MAX_PROBLEMS} problems."
            raise InputErrors([InputError(cause, "Mend these first.", Source(self.file)), *self.problems])

    @contextmanager
    def noting(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.complain(error.cause, error.remedy, *place)

    def mark_lost(self, *place: str | int) -> None:
        """Notes that something here was wrong, has had its complaint, and is left out of the data."""
        self._incomplete.update(place[:n] for n in range(len(place) + 1))

    def value_at(self, *place: str | int) -> Any:
        """What the file has there, as it was written."""
        return reduce(getitem, place, self.data)

    def lost_part_of(self, *place: str | int) -> bool:
        """Whether a faulty value was removed at this place, so that its absence needs no second complaint."""
        return place in self._incomplete

    def raise_problems(self) -> None:
        if self.problems:
            raise InputErrors(self.problems)

    def parse(self, model: type[SpecT]) -> SpecT:
        parsed = self.parse_sound_part(model)
        self.raise_problems()
        return parsed

    def parse_sound_part(self, model: type[SpecT]) -> SpecT:
        """Notes each value that does not fit and goes on without it, so that other checks can follow."""
        while True:
            try:
                return model.model_validate(self.data)
            except ValidationError as error:
                # A misspelt key also makes the right one missing; the misspelling says more.
                faults = sorted(error.errors(), key=lambda problem: problem["type"] == "missing")
            places = set()
            for problem in faults:
                place = self._existing(problem["loc"])
                if not self.lost_part_of(*place):
                    self.complain(*_explain(problem, model), *place)
                self.mark_lost(*place)
                places.add(place)
            if () in places:
                raise InputErrors(self.problems)
            whole, self.lines = self.lines, {}
            self.data = self._without(places, self.data, (), (), whole)

    def _existing(self, place: KeyPath) -> KeyPath:
        while place not in self.lines:
            place = place[:-1]
        return place

    def _without(
        self, gone: set[KeyPath], data: Any, old: KeyPath, new: KeyPath, lines: dict[KeyPath, int]
    ) -> Any:
        """A copy of `data` without the places in `gone`. Later list items move up, and keep their lines."""
        self.lines[new] = lines[old]
        if isinstance(data, dict):
            keys = (key for key in data if (*old, key) not in gone)
            return {key: self._without(gone, data[key], (*old, key), (*new, key), lines) for key in keys}
        if isinstance(data, list):
            kept = enumerate(at for at in range(len(data)) if (*old, at) not in gone)
            return [self._without(gone, data[at], (*old, at), (*new, n), lines) for n, at in kept]
        return data


def _explain(problem: ErrorDetails, model: type[BaseModel]) -> tuple[str, str]:
    kind = problem["type"]
    key = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "the file").lower()
    if kind == "extra_forbidden":
        return f"Unknown key '{key}'.", did_you_mean(
            key, _keys_of(model)
        ).strip() or "Remove it, or check its indent."
    if kind == "missing":
        return f"The key '{key}' is missing.", "Add it."
    if kind in _EXPECTED:
        return f"The value of '{key}' has the wrong form.", f"Write {_EXPECTED[kind]}."
    return f"The value of '{key}' is not valid:", f"{problem['msg'].removeprefix('Value error, ')}."


@cache
def _keys_of(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    return [
        key.lower()
        for part in (schema, *schema.get("$defs", {}).values())
        for key in part.get("properties", ())
    ]
