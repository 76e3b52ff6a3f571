"""How alike terms are, by a model's states or by their letters, and each term's nearest neighbours."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]
Floats32 = NDArray[np.float32]

N_NEIGHBOURS = 40
# Up to this many terms are all compared with one another. More are cut into blocks of alike terms, in several
# ways, so that the work grows with their number and not with its square.
BLOCK = 3000
_N_CUTS = 4
_HASHED_WIDTH = 1024
_ROWS_AT_ONCE = 1024


class Likeness:
    """Terms as unit vectors, whose products are their likeness."""

    def __init__(self, vectors: Floats32) -> None:
        self.vectors = unit(vectors)
        self.neighbours, self.cosines = _nearest(self.vectors)  # Both are [terms, k], with the nearest first.

    def between(self, a: Indices, b: Indices) -> Floats32:
        return paired_products(self.vectors, a, self.vectors, b)


def by_states(states: Floats32) -> Likeness:
    """`states` is [readings, terms, width]. Each dimension is scaled, since a few are far the largest."""
    return Likeness(np.sum([(reading - reading.mean(0)) / (reading.std(0) + 1e-6) for reading in states], 0))


def by_letters(names: Sequence[str], texts: Sequence[str]) -> Likeness:
    """Compares names by their runs of four letters, and whole texts by their words."""
    spelled = (f" {' '.join(stems(name))} " for name in names)
    runs = [{name[n : n + 4] for n in range(len(name) - 3)} for name in spelled]
    return Likeness(_hashed(runs, 1) + _hashed([set(stems(text)) for text in texts], 2))


def stems(text: str) -> list[str]:
    return [word.removesuffix("s") or word for word in re.findall(r"[^\W_]+", text.lower())]


def rarities(bags: Sequence[set[str]]) -> dict[str, float]:
    """Each item's inverse document frequency."""
    counts = Counter(item for bag in bags for item in bag)
    return {item: math.log((len(bags) + 1) / count) for item, count in counts.items()}


def paired_products(left: Floats32, a: Indices, right: Floats32, b: Indices) -> Floats32:
    products = np.empty(len(a), np.float32)
    for rows in _slices(len(a)):
        products[rows] = np.einsum("ij,ij->i", left[a[rows]], right[b[rows]])
    return products


def _hashed(bags: Sequence[set[str]], salt: int) -> Floats32:
    """Signed hashing keeps the products of vectors, at a width that does not grow with the vocabulary."""
    weights = rarities(bags)
    vectors = np.zeros((len(bags), _HASHED_WIDTH), np.float32)
    for vector, bag in zip(vectors, bags, strict=True):
        for item in sorted(bag):
            sign, column = divmod(crc32(item.encode(), salt) % (2 * _HASHED_WIDTH), _HASHED_WIDTH)
            vector[column] += weights[item] if sign else -weights[item]
    return unit(vectors)


def unit(vectors: Floats32) -> Floats32:
    vectors /= np.maximum(np.sqrt(np.einsum("ij,ij->i", vectors, vectors)), 1e-9)[:, None]
    return vectors


def _slices(n: int) -> Iterator[slice]:
    return (slice(start, start + _ROWS_AT_ONCE) for start in range(0, n, _ROWS_AT_ONCE))


def _nearest(vectors: Floats32) -> tuple[Indices, Floats32]:
    n, generator = len(vectors), np.random.default_rng(0)
    k = max(1, min(N_NEIGHBOURS, n - 1))
    neighbours, cosines = np.full((n, k), -1), np.full((n, k), -2, np.float32)
    for _ in range(1 if n <= BLOCK else _N_CUTS):
        # Ties go to the earlier term, so a file's order must not decide which is earlier.
        for block in _blocks(vectors, generator.permutation(n), generator):
            members = vectors[block]
            for rows in _slices(len(block)):
                terms, products = block[rows], members[rows] @ members.T
                products[terms[:, None] == block] = -2
                best = np.argpartition(-products, k - 1)[:, :k]
                is_known = (block[best][:, :, None] == neighbours[terms][:, None, :]).any(2)
                found = np.where(is_known, -3, np.take_along_axis(products, best, 1))
                pooled = np.hstack([found, cosines[terms]])
                order = np.argsort(-pooled, kind="stable")[:, :k]
                cosines[terms] = np.take_along_axis(pooled, order, 1)
                neighbours[terms] = np.take_along_axis(np.hstack([block[best], neighbours[terms]]), order, 1)
    return neighbours, cosines


def _blocks(vectors: Floats32, terms: Indices, generator: np.random.Generator) -> Iterator[Indices]:
    """Halves the terms along a direction in which they spread widely, until each part is a block."""
    if len(terms) <= BLOCK:
        yield terms
        return
    sample = vectors[generator.choice(terms, 256)]
    sample -= sample.mean(0)
    direction = sample.T @ (sample @ (sample[0] - sample[1]))
    places = np.concatenate([vectors[terms[rows]] @ direction for rows in _slices(len(terms))])
    for half in np.array_split(terms[np.argsort(places, kind="stable")], 2):
        yield from _blocks(vectors, half, generator)
