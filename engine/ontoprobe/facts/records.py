"""What is asked of a fact table, and what it answers."""

from dataclasses import dataclass

from ontoprobe.errors import Source

VALUE, SUBJECT, OBJECT = "{value}", "[X]", "[Y]"  # in templates
MONEY = "money"
DATE = "date"
DATE_OF_BIRTH = "P569"
DATE_OF_DEATH = "P570"


@dataclass(frozen=True)
class LinkQuantity:
    property: str
    per: str | None  # the value is property / per, as a city's density is population per area
    unit: str  # a pint expression, "" for a plain count, "money" or "date"

    def properties(self) -> tuple[str, ...]:
        return (self.property, self.per) if self.per else (self.property,)


@dataclass(frozen=True)
class Entity:
    """An item's value in the measure's unit. Dates are fractional astronomical years."""

    item: str
    label: str
    low: float
    high: float
    median: float
    popularity: float
    died: float | None


@dataclass(frozen=True)
class LeftOut:
    item: str
    label: str
    reason: str  # the same words for the same cause, so that they can be counted


@dataclass(frozen=True)
class Measured:
    entities: tuple[Entity, ...]  # best-known first
    left_out: tuple[LeftOut, ...]
    currency: str  # like "US dollars"; empty unless the measure is money


@dataclass(frozen=True)
class Link:
    """An attribute, the qualities that it measures, and the concepts that have it."""

    name: str
    concepts: tuple[str, ...]
    measure: LinkQuantity
    attribute: tuple[str, ...]  # the first stands in sentences; all are right answers
    more: tuple[str, ...]  # adjectives for much of the attribute
    less: tuple[str, ...]
    stated: str  # a predicate that gives the value: "was born in {value}"
    respect: str  # for a quality that several links share: "in area"
    inverse: bool  # a higher value means less of the attribute, as with a date of birth and age
    gap: float  # how far apart two values must be: a share of the larger, or years for dates
    source: Source


@dataclass(frozen=True)
class Relation:
    """A link whose values are items."""

    name: str
    concepts: tuple[str, ...]
    measure: LinkQuantity
    answers: str  # their concept, which decides their article; may be empty
    templates: tuple[str, ...]
    source: Source
