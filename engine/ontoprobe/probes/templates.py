"""The bundled sentence templates."""

from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Annotated

from pydantic import AfterValidator

from ontoprobe.io.documents import Phrases, Spec, TextList, read_document
from ontoprobe.masks import has_slot

IS_A = "IS-A"  # a role for `fit` alone: being a kind of something

_ROLE_FIELDS = (
    *("agent", "by_agent", "for_agent", "theme", "given", "setting"),
    *("the", "The", "preposition", "Preposition"),
    *("verb", "past", "participle", "kind", "kinds", "a_kind"),
)


def _with_fields(*known: str) -> AfterValidator:
    """Bare names only: str.format would also pad to any width, and look into attributes."""

    def check(templates: tuple[str, ...]) -> tuple[str, ...]:
        for template in templates:
            fields = [parts[1:] for parts in Formatter().parse(template) if parts[1] is not None]
            if not has_slot(template) or any(name not in known or any(rest) for name, *rest in fields):
                raise ValueError(f"{template!r} needs [MASK], and in braces only {', '.join(known)}")
        if not templates:
            raise ValueError("it needs a sentence")
        return templates

    return AfterValidator(check)


class RoleTemplates(Spec):
    preposition: str = ""
    sentences: Annotated[TextList, _with_fields(*_ROLE_FIELDS)]
    for_passive: Annotated[TextList, _with_fields(*_ROLE_FIELDS)] = ()  # where the verb has no passive
    placeless: Annotated[TextList, _with_fields(*_ROLE_FIELDS)] = ()  # where no one preposition suits
    background: str  # which list of background verbs


class RolesFile(Spec):
    roles: dict[str, RoleTemplates]
    backgrounds: dict[str, dict[str, str]]  # list -> verb -> its object

    def of(self, role: str) -> RoleTemplates:
        return self.roles.get(role, self.roles["OTHER"])


class LinksFile(Spec):
    neutral_names: Phrases
    strangers: dict[str, Phrases]
    generic_words: Phrases
    attribute: Annotated[TextList, _with_fields("a", "b", "quality")]
    quality: Annotated[TextList, _with_fields("a", "attribute")]
    grounded: Annotated[TextList, _with_fields("a", "b", "x", "y")]
    comparison: Annotated[TextList, _with_fields("a", "b", "respect")]
    hypernym: Annotated[TextList, _with_fields("a", "b")]
    co_hyponym: Annotated[TextList, _with_fields("a", "b")]


@cache
def role_templates() -> RolesFile:
    return read_document(files("ontoprobe.bundled_templates") / "roles.yaml").parse(RolesFile)


@cache
def link_templates() -> LinksFile:
    return read_document(files("ontoprobe.bundled_templates") / "links.yaml").parse(LinksFile)
