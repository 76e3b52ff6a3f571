"""Reads ahead in a stream of inputs, just far enough to share passes and fill batches."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from operator import call
from typing import TYPE_CHECKING, Generic

from ontoprobe.scoring.agenda import Agenda
from ontoprobe.scoring.passes import Reading, Request, ScoringTask, T

if TYPE_CHECKING:
    from ontoprobe.scoring.runner import Runner

# Bounds the memory of a window whose many inputs share few passes, in numbers held.
_MOST_HELD = 1 << 21
_MOST_SEARCHES = 256

Search = Generator[Sequence[Request], Sequence[Reading], T]


def windows(items: Iterable[T], share: Callable[[T], float]) -> Iterator[list[T]]:
    """Cuts the items into runs, and closes a run once its items' shares add up to 1."""
    window, filled = [], 0.0
    for item in items:
        window.append(item)
        filled += share(item)
        if filled >= 1:
            yield window
            window, filled = [], 0.0
    if window:
        yield window


def overlapped(runner: Runner, started: Iterator[Callable[[], Iterable[T]]]) -> Iterator[T]:
    """Yields the results of windows that start as they are drawn, each as a function that waits for them.

    A GPU is handed the next window first. It works on that one while the host reads the last and plans more.
    """
    wait = next(started, None)
    while wait:
        try:
            following = next(started, None) if runner.is_asynchronous else None
        except Exception:  # Bad input must not cost the results of the window before it.
            yield from wait()
            raise
        yield from wait()
        wait = following or next(started, None)


def stream(runner: Runner, jobs: Iterable[ScoringTask[T]]) -> Iterator[T]:
    """Yields the jobs' results in order."""
    return overlapped(runner, _started_windows(runner, iter(jobs)))


def _started_windows(runner: Runner, jobs: Iterator[ScoringTask[T]]) -> Iterator[Callable[[], Iterator[T]]]:
    for first in jobs:  # Without a job the runner is left alone, since it may not have been loaded.
        agenda, finishes = Agenda(shares_prefixes=runner.budget.shares_prefixes), []
        most_tokens, n_later = runner.budget.window_tokens, 0
        for request, finish, n_later_tokens in chain([first], jobs):
            agenda.add(request)
            finishes.append(finish)
            n_later += n_later_tokens
            if (agenda.n_tokens + n_later) / most_tokens + agenda.n_held / _MOST_HELD >= 1:
                break
        yield partial(_results, runner, finishes, runner.start(agenda))


def _results(
    runner: Runner,
    finishes: Sequence[Callable[[Reading], T | ScoringTask[T]]],
    wait: Callable[[], Iterator[Reading]],
) -> Iterator[T]:
    """Finishes a window's jobs one by one. Those that need a further round run it together."""
    outcomes = map(call, finishes, wait())
    for outcome in outcomes:
        if not isinstance(outcome, ScoringTask):
            yield outcome
            continue
        rest: list[T | ScoringTask[T]] = [outcome, *outcomes]
        further: list[ScoringTask[T]] = [job for job in rest if isinstance(job, ScoringTask)]
        started = runner.start(Agenda(job.request for job in further))
        later: Iterator[T] = _results(runner, [job.finish for job in further], started)
        for job in rest:
            yield next(later) if isinstance(job, ScoringTask) else job


def interleave(runner: Runner, searches: Iterable[Search[T]]) -> Iterator[T]:
    """Yields the searches' results in order. Several advance together, so that their rounds fill a batch."""
    waiting = map(_Running, searches)
    running: deque[_Running[T]] = deque()
    while True:
        tokens = sum(search.n_tokens() for search in running)
        while tokens < runner.budget.batch_tokens and len(running) < _MOST_SEARCHES:
            if (new := next(waiting, None)) is None:
                break
            running.append(new)
            tokens += new.n_tokens()
        if not running:
            return
        asking = [search for search in running if search.requests]
        replies = _read_all(runner, [search.requests for search in asking])
        for search, readings in zip(asking, replies, strict=True):
            search.advance(readings)
        while running and not running[0].requests:
            yield running.popleft().result


class _Running(Generic[T]):
    result: T

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.advance(None)

    def advance(self, readings: Sequence[Reading] | None) -> None:
        try:
            self.requests = next(self._search) if readings is None else self._search.send(readings)
        except StopIteration as end:
            self.requests, self.result = (), end.value

    def n_tokens(self) -> int:
        return sum(len(ids) for request in self.requests for ids, _ in request.passes)


def _read_all(runner: Runner, groups: Sequence[Sequence[Request]]) -> list[list[Reading]]:
    readings = iter(runner.read([request for group in groups for request in group]))
    return [list(islice(readings, len(group))) for group in groups]
