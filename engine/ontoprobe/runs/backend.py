"""Where a store's missing scores come from: this process, or a cluster's workers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ontoprobe.scoring import Answer, ModelIdentity, Query, Scorer, Usage

T = TypeVar("T")
R = TypeVar("R")
SlotSentences = tuple[str, ...]
ScoredQueries = list[tuple[Query, Answer]]
SlotDistribution = tuple[SlotSentences, NDArray[np.float32]]


class Backend(Protocol):
    """Scores for a store. Results may come in any order, so each result comes with its input."""

    identity: ModelIdentity
    usage: Usage

    @property
    def n_workers(self) -> int: ...

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]: ...

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[SlotDistribution]: ...


class InProcess:
    n_workers = 0

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self.identity, self.usage = scorer, scorer.identity, scorer.usage

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]:
        return by_window(self._scorer.fill, queries)

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[SlotDistribution]:
        return ((texts, self._scorer.mean_distribution(texts)) for texts in slots)


def by_window(
    score: Callable[[Iterable[T]], Iterator[R]], inputs: Iterable[T]
) -> Iterator[list[tuple[T, R]]]:
    """Pairs each input with its result, a window at a time. A window is what the scorer batches together.

    A score's last digits depend on its batch. If only whole windows are saved, a resumed job forms the same
    batches as an unbroken one.
    """
    read: list[T] = []
    results: list[R] = []

    def reading() -> Iterator[T]:
        for item in inputs:
            read.append(item)
            yield item

    for result in score(reading()):
        results.append(result)
        if len(results) == len(read):
            yield list(zip(read, results, strict=True))
            read.clear()
            results.clear()
