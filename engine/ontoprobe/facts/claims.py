"""What one Wikibase statement puts into the fact table, or why it puts nothing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ontoprobe.facts.answers import Solution
from ontoprobe.facts.ids import UNKNOWN_VALUE, find_id, find_item
from ontoprobe.facts.table import spell_number
from ontoprobe.facts.times import DAY, from_rdf
from ontoprobe.io.tables import Date

DEPRECATED = "deprecated statement"
OUTRANKED = "statement below a preferred one"
NO_VALUE = "no value"
SOME_VALUE = "unknown value"
OTHER_TYPE = "value that is not a number, a date or an item"
BAD_DATE = "date that is not valid"
INSTANCE_OF = "P31"
POINT_IN_TIME = "P585"
_NO_UNIT = ("1", "Q199")  # in JSON and in RDF


class Claim(NamedTuple):
    """The usable content of one statement. Its fields are columns of the fact table."""

    value: str
    unit: str | None = None
    precision: int | None = None
    date: str | None = None


def quantity(amount: str, unit: str) -> Claim | str:
    name = find_id(unit) or unit
    if name != "1" and find_item(name) is None:
        return "unit that is not an item"
    if not math.isfinite(number := float(amount)):
        return "number that is too large"
    return Claim(spell_number(number), None if name in _NO_UNIT else name)


def moment(time: tuple[Date, int] | None) -> Claim | str:
    return Claim(str(time[0]), precision=time[1]) if time else BAD_DATE


def dated(claim: Claim | str, time: tuple[Date, int] | None) -> Claim | str:
    if isinstance(claim, str):
        return claim
    return claim._replace(date=str(time[0])) if time else BAD_DATE


def claim_in(row: Solution) -> Claim | str:
    """Reads a row of one of the queries for statements."""
    claim = _value_in(row)
    date = row.get("date") or row.get("plainDate")
    return dated(claim, from_rdf(date, int(row.get("datePrecision", DAY)))) if date else claim


def labels_in(rows: Iterable[Solution]) -> dict[str, str]:
    """Each item's English label, or else its multilingual one, from the rows of the query for labels."""
    labels: dict[str, str] = {}
    for row in rows:
        if (item := item_in(row)) not in labels or row["language"] == "en":
            labels[item] = row["label"]
    return labels


def item_in(row: Solution) -> str:
    item = find_item(row["item"])
    if item is None:
        raise ValueError(f"{row['item']!r} is not an item")
    return item


def _value_in(row: Solution) -> Claim | str:
    if "time" in row:
        return moment(from_rdf(row["time"], int(row["precision"])))
    if "amount" in row:
        return quantity(row["amount"], row["unit"])
    if "plain" not in row:
        return NO_VALUE
    if UNKNOWN_VALUE.search(row["plain"]):
        return SOME_VALUE
    item = find_item(row.get("target") or row.get("stated", ""))
    return Claim(item) if item else OTHER_TYPE
