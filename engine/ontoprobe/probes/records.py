"""Probes: masked sentences that carry all that is needed to judge their scores."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from ontoprobe.frames import Concept, Facet, Fillers, Tier

LinkFamily = Literal["attribute", "quality", "grounded", "comparison", "taxonomy"]
LINK_FAMILIES: tuple[LinkFamily, ...] = get_args(LinkFamily)
PAIRED_FAMILIES: tuple[LinkFamily, ...] = ("grounded", "comparison")


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A concept that is scored in a slot. A class has no forms: it is measured by its members."""

    concept: str
    forms: tuple[str, ...]  # singular and plural of each of its words
    facet: Facet
    tier: Tier
    declared: float
    parent: str = ""  # the nearest candidate above it
    member_of: str = ""  # the class that it was sampled for
    sampled: bool = False  # drawn from common words, not named by the frame
    zipf: float = 0.0
    doubtful: bool = False  # its word may well mean something that the frame likes better
    suggested: bool = False  # its filler came from `frames suggest`
    other_sense: str = ""  # another event of the same verb that expects it


@dataclass(frozen=True, kw_only=True)
class Slot:
    """One role of an event, under one condition."""

    event: str
    role: str
    given: str
    fillers: Fillers
    candidates: tuple[Candidate, ...]

    @property
    def key(self) -> tuple[str, str, str]:
        return self.event, self.role, self.given

    @cached_property
    def forms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(form for candidate in self.candidates for form in candidate.forms))


@dataclass(frozen=True, kw_only=True)
class RoleProbe:
    id: str
    text: str
    family: Literal["role"] = "role"
    template: str
    slot: Slot
    concepts: tuple[Concept, ...] | None = None  # the frames file's own; None if they are on another probe


@dataclass(frozen=True, kw_only=True)
class LinkProbe:
    id: str
    text: str
    family: LinkFamily
    link: str
    template: str
    trial: str  # probes that are judged together
    # `prior` measures how likely each candidate is anyway; `swapped` states each value of the other entity
    variant: Literal["ask", "swapped", "prior"] = "ask"
    entities: tuple[str, ...]
    labels: tuple[str, ...]
    order: str = ""  # which pole is right: "more" or "less"
    candidates: tuple[str, ...]  # the forced choice
    expected: tuple[str, ...] = ()  # every right answer, among the candidates or not
    opposite: tuple[str, ...] = ()  # the right attribute in the wrong direction
    open_ended: bool = False  # more answers are right than `expected` can list


Probe = RoleProbe | LinkProbe


@dataclass(frozen=True)
class Omission:
    """Something that was not probed or not scored, and why."""

    subject: str  # a link, or an event's role
    item: str
    reason: str


@dataclass(frozen=True)
class ProbeSet:
    probes: tuple[Probe, ...]
    omissions: tuple[Omission, ...] = ()
    links: tuple[str, ...] = ()  # all that were asked for, even those with no facts


def stable_id(*parts: object) -> str:
    """The same on every machine and in every run."""
    return hashlib.blake2b("\x1f".join(map(str, parts)).encode(), digest_size=8).hexdigest()
