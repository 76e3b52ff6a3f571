"""Thematic roles as frame roles.

Sentences make AGENT the subject and THEME the object, so a class's syntax decides, not its roles' names:
the Stimulus of `amuse` is its AGENT, and that of `admire` its THEME.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from xml.etree.ElementTree import Element

from ontoprobe.frames import AGENT, STANDARD_ROLES, THEME
from ontoprobe.io.documents import canonical_name

_SUBJECTS = (AGENT, "CAUSER")
_OBJECTS = ("PATIENT", THEME, "TOPIC", "STIMULUS")
_PREPOSITIONS = {  # for VerbNet's kinds of preposition
    "loc": "in",
    "at": "at",
    "spatial": "toward",
    "path": "along",
    "dir": "toward",
    "src": "from",
    "src_conf": "out of",
    "dest": "to",
    "gol": "to",
    "dest_dir": "to",
    "dest_conf": "onto",
}
_NOUN_FEATURES = {
    "plural",
    "definite",
}  # any other + feature makes the phrase a clause, an adverb or the like


@dataclass(frozen=True)
class Placement:
    role: str
    preposition: str = ""


def role_name(typed: str | None) -> str:
    return canonical_name((typed or "").strip("? "))


def place_roles(
    roles: Collection[str], syntaxes: Sequence[Element], inherited: Mapping[str, Placement]
) -> dict[str, Placement]:
    """A subclass has its parent's sentence patterns too, so inherited roles keep their places."""
    subjects = [subject for subject in map(_subject, syntaxes) if subject in roles]
    settled = [name for name, placement in inherited.items() if placement.role == AGENT]
    subject = next(iter([*settled, *(name for name in _SUBJECTS if name in subjects), *subjects]), None)
    if subject is None:
        return {}
    placed = {subject: Placement(AGENT), **inherited}
    uses = [use for syntax in syntaxes if _subject(syntax) == subject for use in _complements(syntax)]
    uses = [(name, word) for name, word in uses if name in roles and name not in placed]
    # A direct object goes before one with a preposition, like that of `look at`.
    objects = [use for use in uses if use[0] in _OBJECTS or not use[1]]
    if objects and all(placement.role != THEME for placement in placed.values()):
        name, word = min(objects, key=lambda use: (bool(use[1]), use[0] not in _OBJECTS))
        placed[name] = Placement(THEME, word)
    for name, word in uses:
        if word and name not in placed:
            placed[name] = Placement(f"OBLIQUE-{name}" if name in (AGENT, THEME) else name, word)
    unspoken = (name for name in STANDARD_ROLES[2:] if name in roles and name not in placed)
    return placed | {name: Placement(name) for name in unspoken}


def _subject(syntax: Element) -> str | None:
    tags = [part.tag for part in syntax]
    return role_name(syntax[0].get("value")) if tags[:1] == ["NP"] and "VERB" in tags else None


def _complements(syntax: Element) -> Iterator[tuple[str, str]]:
    """The roles of the noun phrases right after the verb or after a preposition, with that preposition."""
    parts = list(syntax)
    for n, (before, part) in enumerate(pairwise(parts), 2):
        if part.tag != "NP" or not _features(part.iter("SYNRESTR")).keys() <= _NOUN_FEATURES:
            continue
        name = role_name(part.get("value"))
        is_indirect = name not in _OBJECTS and any(after.tag == "NP" for after in parts[n : n + 1])
        if before.tag == "VERB" and not is_indirect:
            yield name, ""
        elif before.tag == "PREP" and (word := _preposition(before)):
            yield name, word


def _preposition(element: Element) -> str:
    listed = re.findall(r"[a-z_]+", element.get("value", ""))
    kinds = filter(None, map(_PREPOSITIONS.get, _features(element.iter("SELRESTR"))))
    return next(iter([*listed, *kinds]), "").replace("_", " ")


def _features(restrictions: Iterable[Element]) -> dict[str, None]:
    return dict.fromkeys(found.get("type", "") for found in restrictions if found.get("Value") == "+")
