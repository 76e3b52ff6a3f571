"""The bundled sentence templates."""

from functools import cache
from importlib.resources import files

from ontoprobe.documents import Phrases, Spec, Texts, read_document

IS_A = "IS-A"  # a role for `fit` alone: being a kind of something


class RoleTemplates(Spec):
    preposition: str = ""
    sentences: Texts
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
    attribute: Texts
    quality: Texts
    grounded: Texts
    comparison: Texts
    hypernym: Texts
    co_hyponym: Texts


@cache
def role_templates() -> RolesFile:
    return read_document(files("ontoprobe.bundled_templates") / "roles.yaml").parse(RolesFile)


@cache
def link_templates() -> LinksFile:
    return read_document(files("ontoprobe.bundled_templates") / "links.yaml").parse(LinksFile)
