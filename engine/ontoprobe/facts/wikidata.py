"""Pulls a fact table from an endpoint that holds Wikidata: the ids first, then their values in batches."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.facts import queries
from ontoprobe.facts.endpoint import Endpoint, QueryTimeout, Row
from ontoprobe.facts.ids import UNKNOWN_VALUE, find_id, require_id
from ontoprobe.facts.records import DATE_OF_BIRTH, DATE_OF_DEATH, LeftOut
from ontoprobe.facts.table import SCHEMA, spell_number
from ontoprobe.tables import parse_date

DEFAULT_ENDPOINT = "https://query.wikidata.org/sparql"
MAX_LIMIT = 100_000
# Sorting all of a large class times out. Where enough items pass a floor, they are the best-known of all.
_SITELINK_FLOORS = (100, 30, 0)
_BATCH_SIZES = (200, 40, 8)  # the first fits a URL; the others follow timeouts
_NO_UNIT = "Q199"

_Fact = dict[str, str | int | None]


@dataclass(frozen=True)
class Pulled:
    frame: pl.DataFrame  # in the fact table's columns
    left_out: tuple[LeftOut, ...]
    not_found: tuple[tuple[str, str], ...]  # the wanted pairs that gave no fact


def pull_facts(
    wanted: Sequence[tuple[str, str]],
    *,
    endpoint: str,
    limit: int,
    on_progress: Callable[[str], None] | None = None,
    contact: str | None = None,
) -> Pulled:
    """For each class and property, the `limit` best-known items that state it.

    An item chosen for one property brings the others wanted for its class, so a ratio has both sides.
    """
    if not 1 <= limit <= MAX_LIMIT:
        raise InputError(f"The limit is {limit}.", f"Give a number of items from 1 to {MAX_LIMIT}.")
    pairs = list(dict.fromkeys((require_id(kind, "Q"), require_id(name, "P")) for kind, name in wanted))
    service = Endpoint(endpoint, on_progress or (lambda _: None), contact)
    properties = defaultdict(list)
    for class_id, property_id in pairs:
        properties[class_id].append(property_id)
    try:
        pulls = [_pull_class(service, class_id, own, limit) for class_id, own in properties.items()]
    except (KeyError, ValueError) as error:
        cause = f"The reply does not answer the query ({type(error).__name__}: {error})."
        raise service.error(cause, "Check that the endpoint holds Wikidata.") from error
    source = pl.lit(f"{endpoint} {datetime.date.today()}").alias("source")
    frame = pl.DataFrame([fact for facts, _ in pulls for fact in facts], schema=SCHEMA).with_columns(source)
    if frame.is_empty():
        asked = ", ".join(f"{name} of {class_id}" for class_id, name in pairs)
        raise service.error(
            f"No facts were found for {asked}.", "Check the ids, and that the endpoint holds Wikidata."
        )
    found = set(frame.select("class", "property").iter_rows())
    not_found = tuple(pair for pair in pairs if pair not in found)
    for class_id, name in not_found:
        service.on_progress(f"No facts were found for {name} of {class_id}")
    order = (
        "class",
        "property",
        -pl.col("popularity").fill_null(0),
        "item",
        "date",
        "value",
        "unit",
        "precision",
    )
    return Pulled(frame.unique().sort(order), tuple(one for _, own in pulls for one in own), not_found)


def _pull_class(
    service: Endpoint, class_id: str, properties: list[str], limit: int
) -> tuple[list[_Fact], list[LeftOut]]:
    sitelinks: dict[str, int | None] = {}
    for group in dict.fromkeys([*((name,) for name in properties), tuple(properties)]):
        service.on_progress(f"Finding the best-known items of {class_id} with {' and '.join(group)}")
        sitelinks |= _best_known(service, class_id, group, limit)
    labels = _labels(service, sitelinks)
    left_out = [LeftOut(item, "", "no label") for item in sitelinks if item not in labels]
    # Ages are compared only between people whose lives overlap.
    implied = [DATE_OF_DEATH] if DATE_OF_BIRTH in properties else []
    facts = []
    for name in dict.fromkeys(properties + implied):
        service.on_progress(f"Fetching {name} for {len(labels)} items of {class_id}")
        for row in _in_batches(service, partial(queries.values, name), labels):
            item, cells = _item(row), _cells(row)
            if not isinstance(cells, str):
                about: _Fact = {"item": item, "label": labels[item], "popularity": sitelinks[item]}
                facts.append(about | {"class": class_id, "property": name} | cells)
            elif name in properties:
                left_out.append(LeftOut(item, labels[item], cells))
    return facts, sorted(left_out, key=lambda one: (one.item, one.reason))


def _best_known(
    service: Endpoint, class_id: str, properties: Sequence[str], limit: int
) -> dict[str, int | None]:
    rows: list[Row] = []
    for floor in _SITELINK_FLOORS:
        try:
            rows = service.select(queries.best_known(class_id, properties, min_sitelinks=floor, limit=limit))
        except QueryTimeout as error:
            remedy = f"Lower the limit to {len(rows)}, or use another endpoint." if rows else error.remedy
            raise service.error(f"The search for items of {class_id} timed out.", remedy) from error
        if len(rows) >= limit:
            break
    return {
        _item(row): count if (count := int(row["sitelinks"])) >= 0 else None for row in rows if "item" in row
    }


def _labels(service: Endpoint, items: Iterable[str]) -> dict[str, str]:
    rows = _in_batches(service, queries.labels, items)
    english_last = sorted(rows, key=lambda row: row["language"] == "en")
    return {_item(row): row["label"] for row in english_last}


def _in_batches(service: Endpoint, query: Callable[[list[str]], str], items: Iterable[str]) -> list[Row]:
    rows, waiting, sizes = [], sorted(items), list(_BATCH_SIZES)
    while waiting:
        batch = waiting[: sizes[0]]
        try:
            rows += service.select(query(batch))
        except QueryTimeout:
            if not (sizes := [size for size in sizes if size < len(batch)]):
                raise
            service.on_progress(f"The query timed out; asking for {sizes[0]} items at a time")
        else:
            del waiting[: len(batch)]
    return rows


def _item(row: Row) -> str:
    item = find_id(row["item"])
    if item is None or not item.startswith("Q"):
        raise ValueError(f"{row['item']!r} is not an item")
    return item


def _cells(row: Row) -> _Fact | str:
    """A statement's own cells in the fact table, or why it has none."""
    try:
        cells: _Fact = {"date": str(parse_date(row["date"])) if "date" in row else None}
        if "time" in row:
            return cells | {"value": str(parse_date(row["time"])), "precision": int(row["precision"])}
    except InputError:
        return "date that is not valid"
    if "amount" in row:
        unit = find_id(row["unit"])
        if unit is None:
            return "unit that is not an item"
        return cells | {
            "value": spell_number(float(row["amount"])),
            "unit": None if unit == _NO_UNIT else unit,
        }
    if "plain" not in row:
        return "no value"
    return "unknown value" if UNKNOWN_VALUE.search(row["plain"]) else "neither a quantity nor a date"
