"""What is asked of a fact table, and what it answers."""

from dataclasses import dataclass

MONEY = "money"
DATE = "date"
DATE_OF_BIRTH = "P569"
DATE_OF_DEATH = "P570"


@dataclass(frozen=True)
class Measure:
    property: str
    per: str | None  # the value is property / per, as a city's density is population per area
    unit: str  # a pint expression, "" for a plain count, "money" or "date"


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
