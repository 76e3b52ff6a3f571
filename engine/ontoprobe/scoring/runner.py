"""Runs passes: each distinct one once, in batches that fit, with only what was asked for copied back."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from time import perf_counter
from typing import Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ontoprobe.scoring.agenda import Agenda
from ontoprobe.scoring.devices import Budget, full_precision, start_download, upload
from ontoprobe.scoring.network import Network
from ontoprobe.scoring.passes import Ids, Pass, Reading, Request
from ontoprobe.scoring.picking import Collect, Picker, Readings, finite, refuse_unless, together
from ontoprobe.scoring.queries import Usage
from ontoprobe.scoring.vocabulary import Vocabulary

_MOST_WAITING = 16  # batches whose results have not been collected


class Runner:
    def __init__(
        self, load: Callable[[], Network], vocabulary: Vocabulary, device: torch.device, budget: Budget
    ) -> None:
        self.usage = Usage()
        self.budget = budget
        self.is_asynchronous = device.type == "cuda"  # Its work goes on after `start` has returned.
        self._load, self._vocabulary, self._device = load, vocabulary, device
        self._picker = Picker(vocabulary, device)

    @cached_property
    def network(self) -> Network:
        return self._load()

    def read(self, requests: Iterable[Request]) -> list[Reading]:
        return list(self.start(Agenda(requests))())

    def start(self, agenda: Agenda) -> Callable[[], Iterator[Reading]]:
        """Hands the device the agenda's work. Returns a function that waits for the readings."""
        for place in {place.bare for place, _ in agenda.top_kinds if place}:
            self._vocabulary.words(place)  # worked out here, so as not to be timed
        passes = self.network.order(list(agenda.numbers)) if agenda.numbers else []
        readings = Readings(self._picker, agenda, passes)
        collect = self._predict(passes, readings.start) if passes else lambda: None

        def wait() -> Iterator[Reading]:
            collect()
            return iter(readings)

        return wait

    def sum_distributions(
        self, passes: Sequence[Pass], without: Mapping[Pass, Sequence[int]] | None = None
    ) -> NDArray[np.float64]:
        """Adds up the passes' probabilities. `without` has for each pass as many tokens to leave out."""
        counts = Counter(passes)
        total = np.zeros(self._vocabulary.size)
        ordered = self.network.order(list(counts))

        def start(first: int, logprobs: Tensor) -> Collect:
            batch = ordered[first : first + len(logprobs)]
            weights = upload(np.array(list(map(counts.__getitem__, batch)), np.float32), self._device)
            if without:
                left_out = np.array(list(map(without.__getitem__, batch)), np.int64)
                logprobs.scatter_(1, upload(left_out, self._device), -torch.inf)
            wait = start_download(weights @ logprobs.exp_())

            def collect() -> None:
                np.add(total, finite(wait()), out=total)

            return collect

        self._predict(ordered, start)()
        return total

    def start_inspecting(
        self, rows: Sequence[Ids], what: Literal["states", "attention"], layers: Sequence[int]
    ) -> Callable[[], Iterator[NDArray[np.float32]]]:
        """Like `start`. The function gives each row's values."""
        find = self.network.states if what == "states" else self.network.attention
        distinct = sorted(dict.fromkeys(rows), key=len)
        values: dict[Ids, NDArray[np.float32]] = {}

        def start(first: int, stop: int) -> Collect:
            runs = find(distinct[first:stop], layers)
            waits = list(map(start_download, runs))
            # Asking the tensor itself would wait for all the work that a GPU has been handed since.
            is_finite = start_download(torch.stack([run.isfinite().all() for run in runs]))

            def collect() -> None:
                refuse_unless(bool(is_finite().all()))
                found = chain.from_iterable(wait() for wait in waits)
                values.update(zip(distinct[first:stop], found, strict=True))

            return collect

        lengths = list(map(len, distinct))
        collect_rest = self._in_batches(lengths, lengths, start)

        def wait_for_all() -> Iterator[NDArray[np.float32]]:
            collect_rest()
            return (values[ids].copy() for ids in rows)

        return wait_for_all

    def _predict(self, ordered: list[Pass], start: Callable[[int, Tensor], Collect]) -> Collect:
        """Gives `start` the log-probabilities of each run of passes, with the index of its first."""
        network = self.network

        def start_parts(first: int, stop: int) -> Collect:
            collects = []
            for logits in network.logits_in_parts(ordered[first:stop]):
                logprobs = torch.log_softmax(logits, 1, out=logits)  # Fresh memory costs more than this does.
                collects.append(start(first, logprobs))
                first += len(logits)
            return together(collects)

        return self._in_batches([len(ids) for ids, _ in ordered], network.costs(ordered), start_parts)

    def _in_batches(
        self, lengths: list[int], tokens: Iterable[int], start: Callable[[int, int], Collect]
    ) -> Collect:
        """Starts each batch, given as a range of items, and returns what collects those that still wait.

        `tokens` counts what each item adds to the one before. The rest of its length is shared with it.
        """
        costs, began = np.fromiter(tokens, np.int64), perf_counter()
        shared = np.array(lengths) - costs
        first, waiting = 0, deque[Collect]()
        with full_precision(self._device):
            while first < len(costs):
                stop = first + self.budget.next_batch(costs[first:], shared[first:])
                n_tokens = int(costs[first:stop].sum())
                try:
                    waiting.append(start(first, stop))
                except torch.OutOfMemoryError:
                    self.budget = self.budget.below(stop - first, n_tokens)
                    continue
                self.usage.passes += stop - first
                self.usage.tokens += n_tokens
                first = stop
                if len(waiting) > _MOST_WAITING:
                    waiting.popleft()()
        self.usage.seconds += perf_counter() - began

        def collect_rest() -> None:
            began = perf_counter()
            together(waiting)()
            self.usage.seconds += perf_counter() - began

        return collect_rest
