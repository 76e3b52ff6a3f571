"""The shape of a frames file."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from ontoprobe.documents import Names, Phrases, Spec, Texts
from ontoprobe.frames.declared import Scale


def _bare_value_means(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str | list) else value)


class FacetsSpec(Spec):
    default: Names = ()
    sem: Names = ()
    relaxable_to: Names = ()
    excluded: Names = Field((), alias="NOT")


class RoleSpec(FacetsSpec):
    preposition: str = ""
    sentences: Texts = ()


_Property = Annotated[FacetsSpec, _bare_value_means("SEM")]
_Role = Annotated[RoleSpec, _bare_value_means("SEM")]


class OpenSpec(Spec):
    """A mapping whose further keys the author chooses: roles, or properties."""

    model_config = ConfigDict(extra="allow")

    @property
    def chosen(self) -> dict[str, Any]:
        return self.model_extra or {}


class ConceptSpec(OpenSpec):
    __pydantic_extra__: dict[str, _Property]
    is_a: Names = ()
    wordnet: Names = ()
    words: Phrases = ()
    wikidata: Names = ()


class BindingSpec(OpenSpec):
    __pydantic_extra__: dict[str, str]
    is_a: str


class CaseSpec(OpenSpec):
    __pydantic_extra__: dict[str, _Role]
    given: dict[str, Annotated[BindingSpec, _bare_value_means("IS-A")]] = Field(min_length=1)


class EventSpec(OpenSpec):
    __pydantic_extra__: dict[str, _Role]
    is_a: Names = ()
    verbs: Phrases = ()
    when: Annotated[tuple[CaseSpec, ...], BeforeValidator(lambda v: [v] if isinstance(v, dict) else v)] = ()


class ScaleSpec(Spec):
    sem: float = Scale.sem
    relaxable_to: float = Scale.relaxable_to

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if not 0 < self.relaxable_to < self.sem < 1:
            raise ValueError("it must keep 0 < relaxable-to < sem < 1")
        return self


_Section = BeforeValidator(lambda value: value or {})


class FramesSpec(Spec):
    concepts: Annotated[dict[str, Annotated[ConceptSpec, _Section]], _Section] = {}
    events: Annotated[dict[str, EventSpec], _Section] = {}
    membership: ScaleSpec = ScaleSpec()
