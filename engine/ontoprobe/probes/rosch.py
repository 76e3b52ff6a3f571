"""Knows Rosch's (1975) typicality ratings by their values, in any order and any selection of rows."""

import hashlib
import json
from collections.abc import Iterable
from importlib.resources import files

DIGESTS = "rosch-digests.json"  # as scripts/build_rosch_digests.py writes it; the ratings are not bundled

RatedItem = tuple[str, str, float]  # an item, its category and its rating


def row_digest(item: str, category: str, rating: float) -> str:
    return hashlib.sha256(f"{item.lower()}|{category.lower()}|{rating:.2f}".encode()).hexdigest()[:8]


def are_roschs(rows: Iterable[RatedItem]) -> bool:
    """Most rows must have her very rating, since copies respell a few items. One alone may be chance."""
    known = set(json.loads(files(__package__).joinpath(DIGESTS).read_bytes()))
    digests = {row_digest(*row) for row in rows}
    n_hers = len(digests & known)
    return n_hers > 1 and 2 * n_hers > len(digests)
