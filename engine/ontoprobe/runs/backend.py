"""Where a store's missing scores come from: this process, or a cluster's workers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import tee
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ontoprobe.scoring import Answer, ModelIdentity, Query, Scorer, Usage

T = TypeVar("T")
R = TypeVar("R")
SlotSentences = tuple[str, ...]
ScoredQueries = list[tuple[Query, Answer]]
SlotDistribution = tuple[SlotSentences, NDArray[np.float32]]


class TextSpan(NamedTuple):
    """Some characters of a plain text, such as a name in a sentence."""

    text: str
    start: int
    end: int


SpanStates = list[tuple[TextSpan, NDArray[np.float32]]]


class Backend(Protocol):
    """Scores for a store. Results may come in any order, so each result comes with its input."""

    identity: ModelIdentity
    usage: Usage

    @property
    def n_workers(self) -> int: ...

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]: ...

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[SlotDistribution]: ...

    def span_states(self, spans: Sequence[TextSpan], layers: Sequence[int]) -> Iterator[SpanStates]: ...


class InProcess:
    n_workers = 0

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self.identity, self.usage = scorer, scorer.identity, scorer.usage

    def fill(self, queries: Sequence[Query]) -> Iterator[ScoredQueries]:
        return by_window(self._scorer.fill, queries)

    def mean_distributions(self, slots: Sequence[SlotSentences]) -> Iterator[SlotDistribution]:
        return ((texts, self._scorer.mean_distribution(texts)) for texts in slots)

    def span_states(self, spans: Sequence[TextSpan], layers: Sequence[int]) -> Iterator[SpanStates]:
        return by_window(partial(mean_states, self._scorer, layers), spans)


def mean_states(
    scorer: Scorer, layers: Sequence[int], spans: Iterable[TextSpan]
) -> Iterator[NDArray[np.float32]]:
    """Yields [layers, width] for each span: the mean state of its tokens, or zeros if it has none."""
    read, waiting = tee(spans)
    for found, span in zip(scorer.hidden_states((span.text for span in read), layers), waiting, strict=True):
        inside = [max(start, span.start) < min(end, span.end) for start, end in found.spans]
        yield found.values[:, inside].sum(axis=1) / np.float32(max(1, sum(inside)))


def by_window(
    score: Callable[[Iterable[T]], Iterator[R]], inputs: Iterable[T]
) -> Iterator[list[tuple[T, R]]]:
    """Pairs each input with its result, a window at a time. A window is what the scorer batches together.

    A score's last digits depend on its batch. If only whole windows are saved, a resumed job forms the same
    batches as an unbroken one. The scorer reads on only between windows, and on a GPU it is a window ahead.
    """
    read: list[T] = []
    results: list[R] = []

    def reading() -> Iterator[T]:
        for item in inputs:
            read.append(item)
            yield item

    def finished() -> list[tuple[T, R]]:
        pairs = list(zip(read, results, strict=False))
        del read[: len(results)], results[:]
        return pairs

    n_read = 0
    for result in score(reading()):
        if results and len(read) > n_read:
            yield finished()
        results.append(result)
        if len(results) == len(read):
            yield finished()
        n_read = len(read)
