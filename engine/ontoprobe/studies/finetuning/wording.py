"""The sentences that training uses, and how a word is found in one."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from ontoprobe.io.documents import Spec, TextList, read_document
from ontoprobe.probes import Family, LinksFile, link_templates

# Not `taxonomy`, which asks nothing about an attribute.
FAMILIES: tuple[Family, ...] = ("attribute", "quality", "grounded", "comparison")


class TeachingFile(Spec):
    attribute: TextList
    quality: TextList
    grounded: TextList
    comparison: TextList
    replay: TextList
    text: TextList


@cache
def teaching() -> TeachingFile:
    return read_document(files("ontoprobe.bundled_templates") / "teaching.yaml").parse(TeachingFile)


@cache
def teaching_templates() -> LinksFile:
    return link_templates().model_copy(update={family: getattr(teaching(), family) for family in FAMILIES})


class PhraseFinder:
    """Finds whole words and names in a text, whatever their case and punctuation."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {_words(phrase) for phrase in phrases} - {()}
        self._lengths = set(map(len, self._phrases))

    def occur_in(self, text: str) -> bool:
        words = _words(text)
        return any(words[i : i + n] in self._phrases for n in self._lengths for i in range(len(words)))


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))
