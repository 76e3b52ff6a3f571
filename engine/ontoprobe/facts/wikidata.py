"""Pulls a fact table from an endpoint that holds Wikidata: the ids first, then their values in batches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.facts.endpoint import Endpoint
from ontoprobe.facts.gathered import Gathered, left_out_lines
from ontoprobe.facts.ids import DATE_OF_BIRTH, DATE_OF_DEATH, find_item, require_id
from ontoprobe.facts.languages import ENGLISH, label_languages
from ontoprobe.facts.lookups import Lookup
from ontoprobe.facts.queries import Members
from ontoprobe.facts.searching import Sitelinks, find_best_known
from ontoprobe.facts.table import SCHEMA
from ontoprobe.io.omissions import Omission

MAX_LIMIT = 100_000
_FEW_ITEMS = 24  # a class with fewer most likely keeps its items in subclasses
_TIE_BREAKERS = ("item", "date", "value", "unit", "precision", "source")

_FactRow = dict[str, str | int | None]


@dataclass(frozen=True, kw_only=True, repr=False)
class Pulled(Gathered):
    left_out: tuple[Omission, ...]


def pull_facts(
    wanted: Sequence[tuple[str, str]],
    service: Endpoint,
    *,
    limit: int,
    subclasses: bool = False,
    language: str = ENGLISH,
) -> Pulled:
    """For each class and property, the `limit` best-known items that state it.

    An item chosen for one property brings the others wanted for its class, so a ratio has both sides.
    """
    if not 1 <= limit <= MAX_LIMIT:
        raise InputError(f"The limit is {limit}.", f"Give a number of items from 1 to {MAX_LIMIT}.")
    pairs = list(dict.fromkeys((require_id(kind, "Q"), require_id(name, "P")) for kind, name in wanted))
    properties = defaultdict(list)
    for class_id, property_id in pairs:
        properties[class_id].append(property_id)
    with service.expecting_wikidata():
        pulls = [
            _pull_class(service, Members(class_id, tuple(names), subclasses), limit, language)
            for class_id, names in properties.items()
        ]
    frame = pl.DataFrame([fact for facts, _ in pulls for fact in facts], schema=SCHEMA)
    left_out = tuple(omission for _, omissions in pulls for omission in omissions)
    reasons = dict(Counter(omission.reason for omission in left_out).most_common())
    widen = "" if subclasses else "--subclasses takes the items of subclasses too."
    if frame.is_empty():
        service.cache.forget()
        asked = ", ".join(f"{name} of {class_id}" for class_id, name in pairs)
        remedy = "Check the ids, the language, and that the endpoint holds Wikidata."
        counts = "".join(f" {line}." for line in left_out_lines(reasons))
        raise service.error(f"No facts were found for {asked}.{counts}", f"{remedy} {widen}".rstrip())
    service.note_reuse()
    n_items = Counter(row[:2] for row in frame.select("class", "property", "item").unique().iter_rows())
    notes = [f"No facts were found for {name} of {kind}." for kind, name in pairs if not n_items[kind, name]]
    if widen and (few := [kind for kind, name in pairs if n_items[kind, name] < min(limit, _FEW_ITEMS)]):
        notes.append(f"Few items were found directly in {', '.join(dict.fromkeys(few))}. {widen}")
    if frame["popularity"].is_null().all():
        notes.append("The items have no counts of sitelinks here, so they are not the best-known ones.")
    for note in notes:
        service.notify(note)
    most_known = -pl.col("popularity").fill_null(0)
    frame = frame.unique().sort("class", "property", most_known, *_TIE_BREAKERS)
    return Pulled(
        facts=len(frame),
        items=frame["item"].n_unique(),
        reasons=reasons,
        notes=tuple(notes),
        _read=frame.clone,
        left_out=left_out,
    )


def _pull_class(
    service: Endpoint, members: Members, limit: int, language: str
) -> tuple[list[_FactRow], list[Omission]]:
    lookup, class_id, languages = Lookup.at(service), members.class_id, label_languages(language)
    sitelinks = _choose_items(service, members, limit)
    if not sitelinks and (target := lookup.redirects([class_id]).get(class_id)):
        service.notify(f"{class_id} redirects to {target}")
        sitelinks = _choose_items(service, replace(members, class_id=target), limit)
    labels = lookup.labels(sitelinks, languages)
    left_out = [Omission("", item, "no label") for item in sitelinks if item not in labels]
    # Ages are compared only between people whose lives overlap.
    implied = [DATE_OF_DEATH] if DATE_OF_BIRTH in members.properties else []
    facts: list[_FactRow] = []
    for name in dict.fromkeys([*members.properties, *implied]):
        service.notify(f"Fetching {name} for {len(labels)} items of {class_id}")
        for statement, claim in lookup.stated(name, labels, best=True):
            item = statement.item
            if not isinstance(claim, str):
                about: _FactRow = {"item": item, "label": labels[item], "popularity": sitelinks[item]}
                origin = {"source": statement.source, "language": language}
                facts.append(about | {"class": class_id, "property": name} | origin | claim._asdict())
            elif name in members.properties:
                left_out.append(Omission("", item, claim, label=labels[item]))
    names = lookup.labels(filter(None, (find_item(str(fact["value"])) for fact in facts)), languages)
    labelled = [fact | {"value_label": names.get(str(fact["value"]))} for fact in facts]
    return labelled, sorted(left_out, key=lambda omission: (omission.item, omission.reason))


def _choose_items(service: Endpoint, members: Members, limit: int) -> Sitelinks:
    """The best-known items for each property, and for all of them together."""
    sitelinks: Sitelinks = {}
    for group in dict.fromkeys([*((name,) for name in members.properties), members.properties]):
        service.notify(f"Finding the best-known items of {members.class_id} with {' and '.join(group)}")
        sitelinks |= find_best_known(service, replace(members, properties=group), limit)
    return sitelinks
