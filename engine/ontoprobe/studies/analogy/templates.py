"""The sentences that state an analogy."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from ontoprobe.errors import InputError, did_you_mean
from ontoprobe.io.documents import Phrases, Spec, read_document

ALL_TEMPLATES = "all"
_SLOT = re.compile(r"\{([abcd])\}")


class _File(Spec):
    templates: dict[str, str]
    levels: Phrases


@cache
def _bundled() -> _File:
    return read_document(files("ontoprobe.bundled_templates") / "analogies.yaml").parse(_File)


@cache
def named_templates() -> dict[str, str]:
    return {name.lower(): text for name, text in _bundled().templates.items()}


def difficulty_levels() -> tuple[str, ...]:
    return _bundled().levels


@cache
def template_texts(template: str) -> tuple[str, ...]:
    """For a template's name, `all`, or a user's own sentence."""
    named = named_templates()
    if template.lower() == ALL_TEMPLATES:
        return tuple(named.values())
    if template.lower() in named:
        return (named[template.lower()],)
    if set(_SLOT.findall(template)) != set("abcd"):
        remedy = f"Use {', '.join(named)}, {ALL_TEMPLATES}, or a sentence with {{a}}, {{b}}, {{c}} and {{d}}."
        raise InputError(f"There is no template {template!r}.", did_you_mean(template, named) + remedy)
    return (template,)


def fill(text: str, words: Sequence[str]) -> str:
    """In one pass, so that braces in a word stay text."""
    return _SLOT.sub(lambda slot: words["abcd".index(slot[1])], text)
