"""Building blocks for the schemas of YAML files."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

_SYNSET = re.compile(r".+\.n\.\d+", re.IGNORECASE)


def canonical_name(name: str) -> str:
    """One spelling for a key or name: `Relaxable_To` is `RELAXABLE-TO`. A synset stays like `comb.n.01`."""
    name = name.strip()
    if _SYNSET.fullmatch(name):
        return name.lower().replace(" ", "_")
    return re.sub(r"[\s_]+", "-", name).upper()


def _split_at_commas(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


_OneOrMany = str | list[str] | None
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

Names = Annotated[
    tuple[Annotated[_Text, AfterValidator(canonical_name)], ...],
    BeforeValidator(_split_at_commas, _OneOrMany),
]
Phrases = Annotated[tuple[_Text, ...], BeforeValidator(_split_at_commas, _OneOrMany)]
Texts = Annotated[tuple[_Text, ...], BeforeValidator(_listed, _OneOrMany)]  # may hold commas of their own


class Spec(BaseModel):
    """A mapping in a file. The reader hands over its keys in their canonical spelling."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=canonical_name)
