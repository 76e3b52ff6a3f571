"""Where a store's missing scores come from: this process, or a cluster's workers."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ontoprobe.runs.shards import by_window
from ontoprobe.scoring import Answer, ModelIdentity, Query, Scorer, Usage

SlotSentences = tuple[str, ...]
ScoredQueries = list[tuple[Query, Answer]]
Distribution = tuple[SlotSentences, NDArray[np.float32]]


class Backend(Protocol):
    """Results may come in any order, so each comes with its input."""

    identity: ModelIdentity
    usage: Usage

    @property
    def n_workers(self) -> int: ...

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]: ...

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[Distribution]: ...


class InProcess:
    n_workers = 0

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self.identity, self.usage = scorer, scorer.identity, scorer.usage

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]:
        return by_window(self._scorer.fill, queries)

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[Distribution]:
        return ((texts, self._scorer.mean_distribution(texts)) for texts in slots)
