"""Runs passes: each distinct one once, in batches that fit, with only what was asked for copied back."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from time import perf_counter
from typing import Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ontoprobe.errors import InputError
from ontoprobe.scoring.devices import Budget, full_precision
from ontoprobe.scoring.network import Network
from ontoprobe.scoring.passes import Ids, Pass, Reading, Request, T
from ontoprobe.scoring.records import Usage
from ontoprobe.scoring.vocabulary import Place, Vocabulary


class Runner:
    def __init__(
        self, load: Callable[[], Network], vocabulary: Vocabulary, device: torch.device, budget: Budget
    ) -> None:
        self.usage = Usage()
        self.budget = budget
        self._load, self._vocabulary, self._device = load, vocabulary, device
        # Not a cached method: its reference cycle would keep the weights in memory after the scorer is gone.
        self._non_words: dict[Place, tuple[Tensor, int]] = {}

    @cached_property
    def network(self) -> Network:
        return self._load()

    def read(self, requests: Sequence[Request]) -> list[Reading]:
        askers: defaultdict[Pass, list[int]] = defaultdict(list)
        for index, request in enumerate(requests):
            askers[request.input].append(index)
            if request.top and request.place not in self._non_words:  # here, so as not to be timed
                self._non_words[request.place] = self._find_non_words(request.place)
        readings: dict[int, Reading] = {}

        def gather(batch: Sequence[Pass], logprobs: Tensor) -> None:
            indices = [index for one in batch for index in askers[one]]
            rows = np.repeat(np.arange(len(batch)), [len(askers[one]) for one in batch])
            readings.update(
                zip(indices, self._gather(logprobs, rows, [requests[i] for i in indices]), strict=True)
            )

        self._predict(list(askers), gather)
        return [readings[index] for index in range(len(requests))]

    def sum_distributions(self, passes: Sequence[Pass]) -> NDArray[np.float64]:
        counts = Counter(passes)
        total = np.zeros(self._vocabulary.size)

        def add(batch: Sequence[Pass], logprobs: Tensor) -> None:
            weights = logprobs.new_tensor([counts[one] for one in batch])
            np.add(total, _finite(weights @ logprobs.exp_()), out=total)

        self._predict(list(counts), add)
        return total

    def inspect(
        self, rows: Sequence[Ids], what: Literal["states", "attention"], layers: Sequence[int]
    ) -> dict[Ids, NDArray[np.float32]]:
        find = self.network.states if what == "states" else self.network.attention
        found: dict[Ids, NDArray[np.float32]] = {}

        def keep(batch: Sequence[Ids]) -> None:
            found.update(zip(batch, map(_finite, find(batch, layers)), strict=True))

        distinct = sorted(dict.fromkeys(rows), key=len)
        self._in_batches(distinct, map(len, distinct), keep)
        return found

    def _predict(self, passes: list[Pass], use: Callable[[Sequence[Pass], Tensor], None]) -> None:
        if passes:
            network = self.network
            passes = network.order(passes)
            self._in_batches(
                passes, network.costs(passes), lambda batch: use(batch, network.logits(batch).log_softmax(1))
            )

    def _in_batches(self, items: list[T], tokens: Iterable[int], run: Callable[[Sequence[T]], None]) -> None:
        costs = np.fromiter(tokens, np.int64)
        start = 0
        while start < len(items):
            stop = start + self.budget.next_batch(costs[start:])
            n_tokens = int(costs[start:stop].sum())
            began = perf_counter()
            try:
                with full_precision(self._device):
                    run(items[start:stop])
            except torch.OutOfMemoryError:
                self.budget = self.budget.below(stop - start, n_tokens)
                continue
            self.usage.seconds += perf_counter() - began
            self.usage.passes += stop - start
            self.usage.tokens += n_tokens
            start = stop

    def _gather(self, logprobs: Tensor, rows: NDArray[np.int64], requests: list[Request]) -> list[Reading]:
        counts = [len(request.targets) for request in requests]
        cells = np.repeat(rows, counts) * logprobs.shape[1] + np.concatenate([r.targets for r in requests])
        values = _finite(logprobs.flatten()[torch.from_numpy(cells).to(self._device)])
        ends = np.cumsum(counts).tolist()
        readings = [Reading(values[end - count : end]) for end, count in zip(ends, counts, strict=True)]
        for place in {request.place for request in requests if request.top}:
            asking = [i for i, request in enumerate(requests) if request.top and request.place is place]
            distinct, row_of = np.unique(rows[asking], return_inverse=True)
            chosen = logprobs[torch.from_numpy(distinct).to(self._device)]
            best = chosen.argmax(1).tolist()
            non_words, n_words = self._non_words[place]
            most = min(n_words, max(requests[i].top for i in asking))
            top = chosen.masked_fill_(non_words, -torch.inf).topk(most)
            ids, scores = top.indices.cpu().numpy(), _finite(top.values)
            for i, row in zip(asking, row_of.tolist(), strict=True):
                k = requests[i].top
                readings[i] = Reading(readings[i].logprobs, ids[row, :k], scores[row, :k].copy(), best[row])
        return readings

    def _find_non_words(self, place: Place) -> tuple[Tensor, int]:
        non_words = [not word for word in self._vocabulary.words(place)]
        return torch.tensor(non_words, device=self._device), non_words.count(False)


def _finite(scores: Tensor) -> NDArray[np.float32]:
    values = scores.cpu().numpy()
    if not np.isfinite(values).all():
        raise InputError(
            "The model gave a score that is not a finite number.",
            "Its weights may be damaged: fetch them again.",
        )
    return values
