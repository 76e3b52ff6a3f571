"""Samples the pairs of entities that a link's probes ask about, stratified by popularity and by gap."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import TypeVar

from ontoprobe.facts import DATE, DATE_OF_BIRTH, Entity, Link

MAX_BIRTH_GAP = 30.0  # years; where no death is known, people born this close were alive together
MIN_POOL = 60
N_STRATA = 3
MIN_PER_STRATUM = 8  # entities; fewer are not split by popularity
MAX_IDLE_ROUNDS = 10

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Pair:
    """Two entities of one concept that clearly differ in the attribute."""

    more: Entity
    less: Entity
    gap: float  # between their medians: years for dates, else a share of the larger
    popularity_stratum: int = 1  # 1 is the best known
    gap_stratum: int = 1  # 1 is the widest


def ordered(a: Entity, b: Entity, link: Link) -> Pair | None:
    """The pair, if the whole range of one lies clearly above the other's."""
    low, high = (a, b) if a.median < b.median else (b, a)
    is_date = link.measure.unit == DATE
    needed = link.gap if is_date else link.gap * max(abs(high.low), abs(low.high))
    if high.low - low.high <= needed:
        return None
    last_alive = low.low + MAX_BIRTH_GAP if low.died is None else low.died
    if link.measure.property == DATE_OF_BIRTH and high.high > last_alive:
        return None
    gap = (high.median - low.median) / (1 if is_date else max(abs(high.median), abs(low.median)))
    return Pair(low, high, gap) if link.inverse else Pair(high, low, gap)


def sample_pairs(entities: Sequence[Entity], link: Link, n_pairs: int, rng: random.Random) -> list[Pair]:
    """Up to `n_pairs` among the best-known entities. Any first few of them hold every stratum equally."""
    size = max(MIN_POOL, n_pairs)
    while True:
        pool = entities[:size]
        bands = _split(pool) if len(pool) >= N_STRATA * MIN_PER_STRATUM else [pool]
        cells = [
            cell
            for n, band in enumerate(bands, 1)
            for cell in _by_gap(islice(_new_pairs(band, link, rng), n_pairs), n)
        ]
        pairs = list(islice(interleaved(cells), n_pairs))
        if len(pairs) == n_pairs or size >= len(entities):
            return pairs
        size *= 2


def interleaved(lists: Iterable[Iterable[T]]) -> Iterator[T]:
    return (item for row in zip_longest(*lists) for item in row if item is not None)


def _split(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[n * len(items) // N_STRATA : (n + 1) * len(items) // N_STRATA] for n in range(N_STRATA)]


def _by_gap(drawn: Iterable[Pair], popularity_stratum: int) -> Iterator[Iterator[Pair]]:
    pairs = list(drawn)
    widest_first = sorted(range(len(pairs)), key=lambda n: -pairs[n].gap)
    for stratum, part in enumerate(_split(widest_first), 1):
        yield _marked([pairs[n] for n in sorted(part)], popularity_stratum, stratum)


def _marked(pairs: list[Pair], popularity_stratum: int, gap_stratum: int) -> Iterator[Pair]:
    return (replace(pair, popularity_stratum=popularity_stratum, gap_stratum=gap_stratum) for pair in pairs)


def _new_pairs(entities: Sequence[Entity], link: Link, rng: random.Random) -> Iterator[Pair]:
    """In a round every entity meets one other: all come up about equally, and pairs are never all listed."""
    pool, seen, n_idle = list(entities), set[tuple[str, str]](), 0
    while n_idle < MAX_IDLE_ROUNDS:
        rng.shuffle(pool)
        n_idle += 1
        for a, b in zip(pool[::2], pool[1::2], strict=False):
            if (pair := ordered(a, b, link)) and (key := (pair.more.item, pair.less.item)) not in seen:
                seen.add(key)
                n_idle = 0
                yield pair
