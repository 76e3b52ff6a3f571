"""Pulls a fact table from an endpoint that holds Wikidata: the ids first, then their values in batches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.facts import queries
from ontoprobe.facts.answers import Solution
from ontoprobe.facts.claims import claim_in, item_in, labels_in
from ontoprobe.facts.endpoint import Endpoint, QueryTimeout
from ontoprobe.facts.gathered import Gathered
from ontoprobe.facts.ids import DATE_OF_BIRTH, DATE_OF_DEATH, find_item, require_id
from ontoprobe.facts.table import SCHEMA
from ontoprobe.io.omissions import Omission

MAX_LIMIT = 100_000
# Sorting all of a large class times out. Where enough items pass a floor, they are the best-known of all.
_SITELINK_FLOORS = (100, 30, 0)
_BATCH_SIZES = (200, 40, 8)  # the first fits a URL; the others follow timeouts
_TIE_BREAKERS = ("item", "date", "value", "unit", "precision", "source")

_FactRow = dict[str, str | int | None]


@dataclass(frozen=True, kw_only=True, repr=False)
class Pulled(Gathered):
    left_out: tuple[Omission, ...]


def pull_facts(wanted: Sequence[tuple[str, str]], service: Endpoint, *, limit: int) -> Pulled:
    """For each class and property, the `limit` best-known items that state it.

    An item chosen for one property brings the others wanted for its class, so a ratio has both sides.
    """
    if not 1 <= limit <= MAX_LIMIT:
        raise InputError(f"The limit is {limit}.", f"Give a number of items from 1 to {MAX_LIMIT}.")
    pairs = list(dict.fromkeys((require_id(kind, "Q"), require_id(name, "P")) for kind, name in wanted))
    properties = defaultdict(list)
    for class_id, property_id in pairs:
        properties[class_id].append(property_id)
    try:
        pulls = [_pull_class(service, class_id, names, limit) for class_id, names in properties.items()]
    except (KeyError, ValueError) as error:
        service.cache.forget()
        cause = f"The reply does not answer the query ({type(error).__name__}: {error})."
        raise service.error(cause, "Check that the endpoint holds Wikidata.") from error
    frame = pl.DataFrame([fact for facts, _ in pulls for fact in facts], schema=SCHEMA)
    if frame.is_empty():
        service.cache.forget()
        asked = ", ".join(f"{name} of {class_id}" for class_id, name in pairs)
        raise service.error(
            f"No facts were found for {asked}.", "Check the ids, and that the endpoint holds Wikidata."
        )
    service.note_reuse()
    answered = set(frame.select("class", "property").iter_rows())
    notes = tuple(
        f"No facts were found for {name} of {kind}" for kind, name in pairs if (kind, name) not in answered
    )
    for note in notes:
        service.notify(note)
    best_known = -pl.col("popularity").fill_null(0)
    frame = frame.unique().sort("class", "property", best_known, *_TIE_BREAKERS)
    left_out = tuple(omission for _, omissions in pulls for omission in omissions)
    return Pulled(
        facts=len(frame),
        items=frame["item"].n_unique(),
        reasons=dict(Counter(omission.reason for omission in left_out).most_common()),
        notes=notes,
        _read=frame.clone,
        left_out=left_out,
    )


def _pull_class(
    service: Endpoint, class_id: str, properties: list[str], limit: int
) -> tuple[list[_FactRow], list[Omission]]:
    sitelinks = _choose_items(service, class_id, properties, limit)
    if not sitelinks and (moved := service.fetch(queries.redirect(class_id)).answer.rows()):
        service.notify(f"{class_id} redirects to {item_in(moved[0])}")
        sitelinks = _choose_items(service, item_in(moved[0]), properties, limit)
    labels = _labels(service, sitelinks)
    left_out = [Omission("", item, "no label") for item in sitelinks if item not in labels]
    # Ages are compared only between people whose lives overlap.
    implied = [DATE_OF_DEATH] if DATE_OF_BIRTH in properties else []
    facts: list[_FactRow] = []
    for name in dict.fromkeys(properties + implied):
        service.notify(f"Fetching {name} for {len(labels)} items of {class_id}")
        for row, source in _in_batches(service, partial(queries.values, name), labels):
            item, claim = item_in(row), claim_in(row)
            if not isinstance(claim, str):
                about: _FactRow = {"item": item, "label": labels[item], "popularity": sitelinks[item]}
                facts.append(
                    about | {"class": class_id, "property": name, "source": source} | claim._asdict()
                )
            elif name in properties:
                left_out.append(Omission("", item, claim, label=labels[item]))
    names = _labels(service, filter(None, (find_item(str(fact["value"])) for fact in facts)))
    labelled = [fact | {"value_label": names.get(str(fact["value"]))} for fact in facts]
    return labelled, sorted(left_out, key=lambda omission: (omission.item, omission.reason))


def _choose_items(
    service: Endpoint, class_id: str, properties: Sequence[str], limit: int
) -> dict[str, int | None]:
    """The best-known items of a class that state the properties, each with its sitelink count."""
    sitelinks: dict[str, int | None] = {}
    for group in dict.fromkeys([*((name,) for name in properties), tuple(properties)]):
        service.notify(f"Finding the best-known items of {class_id} with {' and '.join(group)}")
        sitelinks |= _best_known(service, class_id, group, limit)
    return sitelinks


def _best_known(
    service: Endpoint, class_id: str, properties: Sequence[str], limit: int
) -> dict[str, int | None]:
    rows: list[Solution] = []
    for floor in _SITELINK_FLOORS:
        try:
            query = queries.best_known(class_id, properties, min_sitelinks=floor, limit=limit)
            # Some engines answer a grouping of nothing with one empty row.
            rows = [row for row in service.fetch(query).answer.rows() if "item" in row]
        except QueryTimeout as error:
            remedy = f"Lower the limit to {len(rows)}, or use another endpoint." if rows else error.remedy
            raise service.error(f"The search for items of {class_id} timed out.", remedy) from error
        if len(rows) >= limit:
            break
    return {item_in(row): count if (count := int(row["sitelinks"])) >= 0 else None for row in rows}


def _labels(service: Endpoint, items: Iterable[str]) -> dict[str, str]:
    return labels_in(row for row, _ in _in_batches(service, queries.labels, items))


def _in_batches(
    service: Endpoint, query: Callable[[list[str]], str], items: Iterable[str]
) -> Iterator[tuple[Solution, str]]:
    """Asks about the items in batches, which shrink after a timeout, and yields each row with its source."""
    waiting, sizes = sorted(set(items)), list(_BATCH_SIZES)
    while waiting:
        batch = waiting[: sizes[0]]
        try:
            fetched = service.fetch(query(batch))
        except QueryTimeout:
            if not (sizes := [size for size in sizes if size < len(batch)]):
                raise
            service.notify(f"The query timed out; asking for {sizes[0]} items at a time")
        else:
            yield from zip(fetched.answer.rows(), repeat(service.source(fetched)))
            del waiting[: len(batch)]
