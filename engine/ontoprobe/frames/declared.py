"""Declared μ: how well a concept fills a role, by what the frame says."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ontoprobe.frames.notation import Facet, Fillers
from ontoprobe.frames.ontology import Ontology


class Tier(StrEnum):
    """The levels that findings compare, best first. WordNet's depth plays no part in them."""

    DEFAULT = "default"
    BELOW_DEFAULT = "below-default"
    SEM = "sem"
    RELAXABLE_TO = "relaxable-to"
    NOT = "not"
    CONTRAST = "contrast"  # Unrelated words, which show how a slot treats what does not belong in it.
    UNSPECIFIED = "unspecified"

    def outranks(self, other: "Tier") -> bool:
        """The frame's silence is on neither side of any order, and only what it expects is above contrast."""
        if other is Tier.CONTRAST:
            return self.is_expected
        return other is not Tier.UNSPECIFIED and _RANKS[self] < _RANKS[other]

    @property
    def is_typical(self) -> bool:
        return self in _TYPICAL

    @property
    def is_expected(self) -> bool:
        """Allowed without relaxing anything."""
        return self in _EXPECTED


_TYPICAL = (Tier.DEFAULT, Tier.BELOW_DEFAULT)
_EXPECTED = (*_TYPICAL, Tier.SEM)
_RANKS = {tier: rank for rank, tier in enumerate(Tier)}
_TIERS = {facet: Tier(facet) for facet in Facet}


@dataclass(frozen=True)
class Scale:
    sem: float = 0.7
    relaxable_to: float = 0.3

    def mu(self, facet: Facet, steps: int) -> float:
        if facet is Facet.DEFAULT:
            return round(self.sem + (1 - self.sem) * 0.5**steps, 15)
        return {Facet.SEM: self.sem, Facet.RELAXABLE_TO: self.relaxable_to}.get(facet, 0.0)


class Standing(NamedTuple):
    """Where a concept stands in a role."""

    facet: Facet
    filler: str = ""  # the filler that decided
    steps: int = 0  # from the concept up to that filler

    @property
    def tier(self) -> Tier:
        return Tier.BELOW_DEFAULT if self.facet is Facet.DEFAULT and self.steps else _TIERS[self.facet]


_UNSPECIFIED = Standing(Facet.UNSPECIFIED)
_PRECEDENCE = (Facet.NOT, Facet.DEFAULT, Facet.SEM, Facet.RELAXABLE_TO)


def standing_of(concept: str, fillers: Fillers, ontology: Ontology) -> Standing:
    """The most specific filler decides. Among unrelated ones `not` wins, else the highest."""
    above = ontology.ancestors(concept)
    matches = [
        Standing(facet, name, above[name])
        for facet, names in fillers.items()
        for name in names
        if name in above
    ]
    if len(matches) < 2:
        return matches[0] if matches else _UNSPECIFIED
    specific = [
        a for a in matches if not any(b is not a and ontology.is_below(b.filler, a.filler) for b in matches)
    ]
    if len(specific) == 1:
        return specific[0]
    return min(specific, key=lambda match: (_PRECEDENCE.index(match.facet), match.steps))
