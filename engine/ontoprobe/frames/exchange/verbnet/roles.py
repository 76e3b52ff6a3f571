"""Turns VerbNet's thematic roles into frame roles, and their restrictions into facets: + is sem, - is not.

Sentences make AGENT the subject and THEME the object, so a class's syntax decides, not its roles' names:
the Stimulus of `amuse` is its AGENT, and that of `admire` its THEME.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from xml.etree.ElementTree import Element

from ontoprobe.frames import AGENT, STANDARD_ROLES, THEME, Facet
from ontoprobe.frames.exchange.entries import FrameEntry, SlotEntry
from ontoprobe.frames.exchange.summary import Losses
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
# Any other + feature makes the phrase a clause, an adverb or the like.
_NOUN_FEATURES = {"plural", "definite"}

ANYTHING = "ANYTHING"

# What the bundled concepts lack. An import declares those that it uses.
EXTRA_CONCEPTS = {
    name: FrameEntry(synsets=synsets, words=(word,))
    for name, word, synsets in (
        (ANYTHING, "thing", ("entity.n.01",)),
        ("CONCRETE-THING", "object", ("physical_entity.n.01",)),
        ("LIVING-THING", "organism", ("living_thing.n.01",)),
        ("MACHINE", "machine", ("machine.n.01",)),
        ("MESSAGE", "message", ("communication.n.02",)),
        ("MONEY", "money", ("medium_of_exchange.n.01",)),
        ("NATURAL-FORCE", "force", ("natural_phenomenon.n.01",)),
        ("OCCURRENCE", "event", ("event.n.01",)),
        ("QUESTION", "question", ("question.n.03",)),
        ("SOUND", "sound", ("sound.n.04",)),
        ("SPATIAL-REGION", "region", ("region.n.01",)),
        ("SUBSTANCE", "substance", ("matter.n.03",)),
    )
}
FILLERS = {
    "abstract": ("ABSTRACT-OBJECT",),
    "animal": ("ANIMAL",),
    "animate": ("HUMAN", "ANIMAL"),
    "artifact": ("ARTIFACT",),
    "biotic": ("LIVING-THING",),
    "body_part": ("BODY-PART",),
    "comestible": ("FOOD", "BEVERAGE"),
    "communication": ("MESSAGE",),
    "concrete": ("CONCRETE-THING",),
    "currency": ("MONEY",),
    "eventive": ("OCCURRENCE",),
    "force": ("NATURAL-FORCE",),
    "garment": ("CLOTHING",),
    "human": ("HUMAN",),
    "int_control": ("HUMAN", "ANIMAL", "MACHINE", "NATURAL-FORCE"),
    "location": ("PLACE",),
    "machine": ("MACHINE",),
    "organization": ("SOCIAL-OBJECT",),
    "plant": ("PLANT",),
    "question": ("QUESTION",),
    "region": ("SPATIAL-REGION",),
    "solid": ("PHYSICAL-OBJECT",),
    "sound": ("SOUND",),
    "substance": ("SUBSTANCE",),
    "tool": ("TOOL",),
    "vehicle": ("VEHICLE",),
}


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
    return dict.fromkeys(
        restriction.get("type", "") for restriction in restrictions if restriction.get("Value") == "+"
    )


def facets_of(role: Element, losses: Losses, item: str) -> SlotEntry:
    """A role's restrictions as facets. There are none if no concept stands for any of its restrictions."""
    signed: dict[bool, dict[str, None]] = {True: {}, False: {}}
    for group in role.iter():
        is_choice = group.get("logic") == "or" and len(group) > 1
        n_positive = 0
        for restriction in group.findall("SELRESTR"):
            kind, is_positive = restriction.get("type", ""), restriction.get("Value") != "-"
            if kind not in FILLERS:
                losses.left_out.add(f"the restriction '{kind}', which no concept stands for", item)
            elif is_choice and not is_positive:
                losses.left_out.add("a negative restriction that is one of several choices", item)
            else:
                signed[is_positive] |= dict.fromkeys(FILLERS[kind])
                n_positive += is_positive
        losses.changed.add("two + restrictions at once became either", item, n_positive > 1 and not is_choice)
    sem = tuple(name for name in signed[True] if name not in signed[False])
    if not signed[False]:
        return {Facet.SEM.value: sem} if sem else {}
    return {Facet.SEM.value: sem or (ANYTHING,), Facet.NOT.value: tuple(signed[False])}
