"""Which entities a link's probes ask about."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ontoprobe.facts import DATE, DATE_OF_BIRTH, Entity, Link

MAX_BIRTH_GAP = 30.0  # years; where no death is known, people born this close were alive together
MAX_ROUNDS = 12
MIN_POOL = 60


@dataclass(frozen=True)
class Pair:
    """Two entities of one concept that clearly differ in the attribute."""

    more: Entity
    less: Entity


def ordered(a: Entity, b: Entity, link: Link) -> Pair | None:
    """The pair, if the whole range of one lies clearly above the other's."""
    low, high = sorted((a, b), key=lambda entity: entity.median)
    is_date = link.measure.unit == DATE
    needed = link.gap if is_date else link.gap * max(abs(high.low), abs(low.high))
    if high.low - low.high <= needed:
        return None
    if link.measure.property == DATE_OF_BIRTH and high.high > (
        low.low + MAX_BIRTH_GAP if low.died is None else low.died
    ):
        return None
    return Pair(low, high) if link.inverse else Pair(high, low)


def sample_pairs(entities: Sequence[Entity], link: Link, n_pairs: int, rng: random.Random) -> list[Pair]:
    """Up to `n_pairs` among the best-known entities, each entity in about as many as any other."""
    size = max(MIN_POOL, n_pairs)
    while True:
        pairs = list(dict.fromkeys(_rounds(entities[:size], link, rng)))[:n_pairs]
        if len(pairs) == n_pairs or size >= len(entities):
            return pairs
        size *= 2


def _rounds(entities: Sequence[Entity], link: Link, rng: random.Random) -> Iterator[Pair]:
    """In a round every entity meets one other, so that pairs are never all listed."""
    pool = list(entities)
    for _ in range(MAX_ROUNDS):
        rng.shuffle(pool)
        yield from filter(None, (ordered(a, b, link) for a, b in zip(pool[::2], pool[1::2], strict=False)))
