"""Building blocks for the schemas of YAML files."""

import re
from typing import Annotated
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

_SYNSET = re.compile(r".+\.n\.\d+", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(\d+),(\d+)")

# These split a list that has no brackets. A comma between digits, as in 1,000 or 2,4-D, is part of its word.
SEPARATORS = re.compile(r"[;|]|(?<!\d),|,(?!\d)")


def canonical_name(name: str) -> str:
    """One spelling for a key or name: `Relaxable_To` is `RELAXABLE-TO`. A synset stays like `comb.n.01`."""
    name = normalize("NFKC", name).strip()
    if _SYNSET.fullmatch(name):
        return name.lower().replace(" ", "_")
    return re.sub(r"[\s_]+", "-", name).upper()


def _split(value: object) -> object:
    return [part for part in SEPARATORS.split(value) if part.strip()] if isinstance(value, str) else value


def _with_decimal_point(value: object) -> object:
    if not (isinstance(value, str) and (parts := _DECIMAL_COMMA.fullmatch(value))):
        return value
    whole, fraction = parts.groups()
    if len(fraction) == 3 and whole != "0":
        raise ValueError(f"{whole},{fraction} may mean {whole}{fraction} or {whole}.{fraction}; write one")
    return f"{whole}.{fraction}"


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


_OneOrMany = str | list[str] | None
_FilledText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

Names = Annotated[
    tuple[Annotated[_FilledText, AfterValidator(canonical_name)], ...],
    BeforeValidator(_split, _OneOrMany),
]
Phrases = Annotated[tuple[_FilledText, ...], BeforeValidator(_split, _OneOrMany)]
# These texts may hold commas of their own.
TextList = Annotated[tuple[_FilledText, ...], BeforeValidator(_listed, _OneOrMany)]
Number = Annotated[float, BeforeValidator(_with_decimal_point)]


class Spec(BaseModel):
    """A mapping in a file. The reader hands over its keys in their canonical spelling."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=canonical_name)
