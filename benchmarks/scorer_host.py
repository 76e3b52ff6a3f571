"""How many items a second one core of a GPU's host can feed, if the device's work is free.

Prints a Markdown row for each kind of work. `free_device.py` says what is stubbed out.

The scorer keeps the tokens of each word that it has met. The row `new-probes` starts with none kept, and has
each sentence once. The other rows are timed after a first turn on the same items, as late in a long job.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import harmonic_mean
from typing import Any, NamedTuple, get_args

from scorer import DATA, HERE
from workloads import Split, Workloads

from ontoprobe import defaults
from ontoprobe.scoring import load_scorer

CAUSAL_MODEL = "openai-community/gpt2"


class HostWork(NamedTuple):
    task: str  # of free_device.py
    items: Callable[[Workloads], Iterable[Any]]
    most: int
    model: str = defaults.MODEL
    is_cold: bool = False


WORKS = {
    "probes": HostWork("top", Workloads.all_probes, 40_000),
    "new-probes": HostWork(
        "top", lambda work: islice(work.probes(), len(list(work.sentences()))), 40_000, is_cold=True
    ),
    "candidates": HostWork("candidates", lambda work: work.candidates(load_scorer(device="cpu")), 1500),
    "sentences": HostWork("sentences", Workloads.sentences, 2500),
    "fill --input": HostWork("fill", Workloads.all_probes, 2500),
    "score --input": HostWork("score", Workloads.sentences, 2500),
    "causal sentences": HostWork("sentences", Workloads.sentences, 2500, CAUSAL_MODEL),
    "causal score --input": HostWork("score", Workloads.sentences, 2500, CAUSAL_MODEL),
}


def take_turn(worker: "subprocess.Popen[str]", work: HostWork, items: list[Any]) -> tuple[float, float]:
    """Returns the items a second, and the calls to torch for each item."""
    print(json.dumps([work.model, work.task, items, work.is_cold]), file=worker.stdin, flush=True)
    assert worker.stdout is not None
    seconds, n_calls = json.loads(worker.stdout.readline())
    return len(items) / seconds, n_calls / len(items)


def report(name: str, items: list[Any], workers: list["subprocess.Popen[str]"], repeats: int) -> None:
    work = WORKS[name]
    turns = [
        [take_turn(worker, work, items) for worker in workers] for _ in range(repeats + (not work.is_cold))
    ]
    ours, *others = zip(*turns[-repeats:], strict=True)
    # A median would leave out the turns into which a full garbage collection falls.
    mean = harmonic_mean(rate for rate, _ in ours)
    cells = [name, f"{len(items):,}", f"{mean:,.0f}", f"{ours[0][1]:.2f}"]
    for theirs in others:
        ratios = [mine / other for (mine, _), (other, _) in zip(ours, theirs, strict=True)]
        their_mean = harmonic_mean(rate for rate, _ in theirs)
        cells += [f"{their_mean:,.0f}", f"{mean / their_mean:.1f}x ({min(ratios):.1f}–{max(ratios):.1f})"]
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="the interpreter of another installed version")
    parser.add_argument("--rows", nargs="+", choices=WORKS, default=list(WORKS))
    parser.add_argument("--split", choices=get_args(Split), default="report")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--data", type=Path, default=DATA)
    options = parser.parse_args()
    columns = ["Work", "Items", "Items/s", "Calls to torch an item"]
    columns += ["The other's items/s", "Ratio (range)"] if options.against else []
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    with ExitStack() as stack:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        started = [
            stack.enter_context(subprocess.Popen([python, HERE / "free_device.py"], **pipes))
            for python in filter(None, [sys.executable, options.against])
        ]
        for row in options.rows:
            every = WORKS[row].items(Workloads(options.data, options.split, is_large=True))
            report(row, list(islice(every, WORKS[row].most)), started, options.repeats)
