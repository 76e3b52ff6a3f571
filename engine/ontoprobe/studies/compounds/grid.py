"""The grid of Miletić and Schulte im Walde (2023): ways to read literalness from hidden states.

A setting chooses a sample of sentences, a span of layers, a pooling, and the vectors whose cosine it takes.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.fuzzy import Floats
from ontoprobe.scoring import Activations, Scorer
from ontoprobe.studies.compounds.read import Occurrence, SentenceSample

VECTORS = ("modifier", "head", "compound", "context", "cls")
POOLINGS = ("mean", "sum")
LEVELS = ("token", "type")
_PAIRS = list(combinations(VECTORS, 2))
_ANCHORS = VECTORS[2:]
# An estimate is a measure of literalness. Each maps to the vectors under which the paper counts it.
ESTIMATES = {f"cos({a}, {b})": (a, b) for a, b in _PAIRS} | {
    f"{function}({anchor})": (anchor,) for function in ("ADD", "MULT", "COMB") for anchor in _ANCHORS
}
_LEFT, _RIGHT = np.triu_indices(len(VECTORS), 1)
_WITH_MODIFIER, _WITH_HEAD = ([_PAIRS.index((word, anchor)) for anchor in _ANCHORS] for word in VECTORS[:2])


def _layer_spans(n_layers: int) -> list[tuple[int, int]]:
    """Lists every run of layers as (first, last). Layer 0 is the embeddings."""
    return [(first, last) for first in range(n_layers + 1) for last in range(first, n_layers + 1)]


def _pieces_of(states: Activations, occurrence: Occurrence) -> NDArray[np.bool_]:
    """Marks the tokens that make up each of VECTORS, as [vector, token]."""
    starts, ends = np.array(states.spans).T
    modifier, head = (
        (starts < end) & (ends > start) for start, end in (occurrence.modifier, occurrence.head)
    )
    context = (ends > starts) & ((ends <= occurrence.modifier[0]) | (starts >= occurrence.head[1]))
    return np.stack([modifier, head, modifier | head, context, np.arange(len(starts)) == 0])


def _span_estimates(vectors: Floats) -> Floats:
    """Turns [layer, vector, width] into each of ESTIMATES for each span of layers, as [span, estimate].

    The dot product of two sums over layers is a block of the layers' Gram matrix, read off its prefix sums.
    """
    n_layers, n_vectors, width = vectors.shape
    flat = vectors.reshape(-1, width)
    gram = (flat @ flat.T).reshape(n_layers, n_vectors, n_layers, n_vectors).transpose(0, 2, 1, 3)
    sums = np.zeros((n_layers + 1, n_layers + 1, n_vectors, n_vectors))
    sums[1:, 1:] = gram.cumsum(0).cumsum(1)
    first, stop = np.triu_indices(n_layers + 1, 1)
    dots = sums[stop, stop] - sums[first, stop] - sums[stop, first] + sums[first, first]
    norms = np.sqrt(dots.diagonal(axis1=1, axis2=2))
    cosines = dots[:, _LEFT, _RIGHT] / (norms[:, _LEFT] * norms[:, _RIGHT])
    modifier, head = cosines[:, _WITH_MODIFIER], cosines[:, _WITH_HEAD]
    return np.hstack([cosines, modifier + head, modifier * head, modifier + head + modifier * head])


class _RunningSample:
    """Sums up one sample of one compound, in memory that does not grow with the sample."""

    def __init__(self) -> None:
        self.n = 0
        self._pooled: Floats = np.zeros(1)
        self._estimates: Floats = np.zeros(1)

    def add(self, pooled: Floats, estimates: Floats) -> None:
        """Adds a sentence, with its vectors as [pooling, layer, vector, width] and their estimates."""
        self.n += 1
        self._pooled, self._estimates = self._pooled + pooled, self._estimates + estimates

    def estimates(self) -> Floats:
        """Returns [pooling, level, span, estimate]. At token level, pooling cannot change a cosine."""
        by_type = (_span_estimates(self._pooled[n]) for n in range(len(POOLINGS)))
        return np.array([[self._estimates / self.n, estimates] for estimates in by_type])


def sample_estimates(scorer: Scorer, samples: Sequence[Sequence[Occurrence]]) -> Iterator[tuple[int, Floats]]:
    """Yields a sample's index and flattened estimates as soon as its last sentence has run.

    A sentence runs once, however many samples hold it.
    """
    wanted: dict[str, dict[Occurrence, list[int]]] = defaultdict(lambda: defaultdict(list))
    for n, sample in enumerate(samples):
        for occurrence in sample:
            wanted[occurrence.text][occurrence].append(n)
    tallies: dict[int, _RunningSample] = defaultdict(_RunningSample)
    for occurrences, states in zip(wanted.values(), scorer.hidden_states(wanted), strict=True):
        for occurrence, owners in occurrences.items():
            pieces = _pieces_of(states, occurrence)
            sums = (pieces.astype(np.float32) @ states.values).astype(np.float64)
            pooled, estimates = np.stack([sums / pieces.sum(1)[:, None], sums]), _span_estimates(sums)
            for n in owners:
                tallies[n].add(pooled, estimates)
                if tallies[n].n == len(samples[n]):
                    yield n, tallies.pop(n).estimates().ravel()


def settings_table(samples: list[SentenceSample], n_layers: int) -> pl.DataFrame:
    """Lists the settings, a row each, in the order of the samples' flattened estimates."""
    table = pl.DataFrame(samples, ["sentences", "length"], orient="row")
    for choices in (
        pl.DataFrame({"pooling": POOLINGS}),
        pl.DataFrame({"level": LEVELS}),
        pl.DataFrame(_layer_spans(n_layers), ["first_layer", "last_layer"], orient="row"),
        pl.DataFrame({"estimate": list(ESTIMATES)}),
    ):
        table = table.join(choices, how="cross", maintain_order="left_right")
    return table
