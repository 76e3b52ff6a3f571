"""Finds the best-known items of a class, with queries that read as few triples as they can.

A search may start from the class, from one of the properties, or from a range of sitelinks. People number
millions, but few have a net worth, and few have a hundred sitelinks. So the starts are counted, and the
smallest goes first. Ranges are taken from the top, and end the search as soon as they give enough items.
"""

import math
from itertools import pairwise

from ontoprobe.facts import queries
from ontoprobe.facts.claims import item_in
from ontoprobe.facts.endpoint import Endpoint
from ontoprobe.facts.queries import Members, SearchStart, SitelinkRange
from ontoprobe.facts.replies import QueryTimeout

_FLOORS = (100, 70, 50, 35, 25, 18, 12, 8, 5, 3, 2, 1)
_RANGES = [SitelinkRange(_FLOORS[0], None), *(SitelinkRange(low, high) for high, low in pairwise(_FLOORS))]
_MOST_COUNTED = 200_000  # items of subclasses

Sitelinks = dict[str, int | None]  # by item


def find_best_known(service: Endpoint, members: Members, limit: int) -> Sitelinks:
    sizes = {name: _size(service, members, name) for name in members.properties}
    # Subclasses make a count slow, and all that matters is whether the class is the smallest start.
    enough = min(*sizes.values(), _MOST_COUNTED) + 1 if members.subclasses else math.inf
    sizes[members.class_id] = _size(service, members, members.class_id, up_to=enough)
    starts, ranges = sorted(sizes, key=sizes.__getitem__), list(_RANGES)
    found: Sitelinks = {}
    last_cause = ""
    while len(found) < limit and all(sizes.values()):
        if not (starts or ranges):
            lower = f"Lower the limit to {len(found)}" if found else "Try again later"
            cause = f"The search for items of {members.class_id} timed out. {last_cause}"
            raise service.error(cause, f"{lower}, or use another endpoint.")
        smallest = sizes[starts[0]] if starts else math.inf
        by_range = ranges and (not starts or _size(service, members, ranges[0], up_to=smallest) < smallest)
        try:
            if not by_range:
                return _whole(service, members, starts[0], limit)
            found |= _ranked(service, members, ranges[0], limit - len(found))
            del ranges[0]
        except QueryTimeout as error:
            last_cause = error.cause
            service.notify(f"The search from {'the sitelinks' if by_range else starts[0]} timed out")
            # A range cannot be skipped, since its items are better known than those of the next.
            starts, ranges = (starts, []) if by_range else (starts[1:], ranges)
    return found


def _size(service: Endpoint, members: Members, start: SearchStart, up_to: float = math.inf) -> float:
    """The number of triples to start from, which is infinite if it is `up_to` or more, or cannot be had."""
    query = queries.size(members, start, up_to=int(up_to) if math.isfinite(up_to) else None)
    try:
        size = sum(int(row["size"]) for row in service.fetch(query).answer.rows())
    except QueryTimeout:
        return math.inf
    return size if size < up_to else math.inf


def _ranked(service: Endpoint, members: Members, start: SearchStart, limit: int) -> Sitelinks:
    rows = service.fetch(queries.best_known(members, start, limit)).answer.rows()
    return {item_in(row): int(row["sitelinks"]) for row in rows}


def _whole(service: Endpoint, members: Members, start: str, limit: int) -> Sitelinks:
    """Searches all of a class or property. Items with no count of sitelinks fill the places that are left."""
    found = _ranked(service, members, start, limit)
    if len(found) < limit:
        others = map(item_in, service.fetch(queries.any_known(members, start, limit)).answer.rows())
        found |= dict.fromkeys([item for item in others if item not in found][: limit - len(found)])
    return found
