"""The scorer against its peers, side by side. Prints one Markdown row for each model and kind of work."""

import argparse
import json
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from rows import CAUSAL_ROWS, CHOICES, ROWS, SENTENCES, Comparison, Row
from workloads import Workloads

from ontoprobe import defaults
from ontoprobe.scoring import Scorer, load_scorer

HERE = Path(__file__).resolve().parent
PEERS_ENVIRONMENT = HERE.parent / ".venv-peers"
DATA = HERE.parents[1] / "shared" / "data"
MODELS = [defaults.MODEL, "FacebookAI/roberta-base", "answerdotai/ModernBERT-base"]
CAUSAL_MODEL = "HuggingFaceTB/SmolLM2-135M"
ANSWERS_WHEN_TUNING = 8
HEADER = (
    "| Model | Work | Peer (batch) | Peer, items/s | `exact` (range) | `fast` "
    "| Same best: `exact`, `fast` | Largest difference: `exact`, `fast` |\n" + "|---" * 8 + "|"
)


@cache
def peers_python() -> str:
    python = PEERS_ENVIRONMENT / "bin" / "python"
    if not python.exists():
        venv.create(PEERS_ENVIRONMENT, with_pip=True)
    # OpenVINO needs nothing more to run, and the one other package that it asks for reports its use.
    for wanted in (["-r", HERE / "peers.txt"], ["--no-deps", "openvino>=2026.5,<2027"]):
        subprocess.run([python, "-m", "pip", "install", "-qq", *wanted], check=True)
    return str(python)


class Worker:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def time(self, method: str, items: list[Any], batch_size: int) -> tuple[float, list[Any]]:
        print(json.dumps([method, items, batch_size]), file=self._process.stdin, flush=True)
        assert self._process.stdout is not None
        reply = self._process.stdout.readline()
        if not reply:
            raise SystemExit(f"The peer {method} failed. Its error is above.")
        return tuple(json.loads(reply))


@contextmanager
def start_worker(python: str, model: str, kind: str) -> Iterator[Worker]:
    command = [python, "-W", "ignore", str(HERE / "peers.py"), model, kind]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield Worker(process)


def choose_peer(row: Row, worker: Worker, items: list[Any]) -> tuple[str, int]:
    for method, sizes in row.peers.items():
        worker.time(method, items[:2], sizes[0])  # loads it
    options = [(method, size) for method, sizes in row.peers.items() for size in sizes]
    if len(options) == 1:
        return options[0]
    return min(options, key=lambda option: worker.time(option[0], items, option[1])[0])


def measure(row: Row, worker: Worker, scorers: list[Scorer], data: Path, repeats: int) -> list[str]:
    trial = list(islice(row.items(Workloads(data, "tuning"), scorers[0]), max(1, row.n_items // 2)))
    if row.task is CHOICES:
        trial = [choice[:ANSWERS_WHEN_TUNING] for choice in trial]
    for scorer in scorers:
        row.task.run(scorer, trial)
    method, batch_size = choose_peer(row, worker, trial)
    unseen = row.items(Workloads(data, "report"), scorers[0])
    speeds = []
    ratios: list[list[float]] = [[] for _ in scorers]
    comparisons: list[list[Comparison]] = [[] for _ in scorers]
    for _ in range(repeats):
        items = list(islice(unseen, row.n_items))
        peer_seconds, theirs = worker.time(method, items, batch_size)
        speeds.append(len(items) / peer_seconds)
        for scorer, its_ratios, its_comparisons in zip(scorers, ratios, comparisons, strict=True):
            began = perf_counter()
            ours = row.task.run(scorer, items)
            its_ratios.append(peer_seconds / (perf_counter() - began))
            its_comparisons += [row.task.compare(scorer, *pair) for pair in zip(ours, theirs, strict=True)]
    exact, fast = ratios
    same = ", ".join(f"{sum(same for same, _ in items)}" for items in comparisons)
    return [
        f"{method} ({batch_size})",
        f"{median(speeds):.3g}",
        f"{median(exact):.2f}x ({min(exact):.2f}–{max(exact):.2f})",
        f"{median(fast):.2f}x",
        "" if row.task is SENTENCES else f"{same} of {len(comparisons[0])}",
        ", ".join(f"{max(error for _, error in items):.1g}" for items in comparisons),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only fill-mask as users call it, on one model")
    parser.add_argument("--models", nargs="+", default=[*MODELS, CAUSAL_MODEL])
    parser.add_argument("--rows", nargs="+", choices=ROWS | CAUSAL_ROWS, default=list(ROWS | CAUSAL_ROWS))
    parser.add_argument("--peers", help="the Python of an environment that has peers.txt; default: make one")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--data", type=Path, default=DATA, help="holds treebank/, BEAR and BLiMP")
    options = parser.parse_args()
    if not (options.data / "treebank").is_dir():
        parser.error(f"{options.data} has no treebank folder. docs/scoring.md says what --data needs.")
    print(HEADER, flush=True)
    for model in options.models[:1] if options.quick else options.models:
        scorers = [load_scorer(model, device="cpu", precision=precision) for precision in ("exact", "fast")]
        kind, rows = ("causal", CAUSAL_ROWS) if scorers[0].is_causal else ("masked", ROWS)
        with ExitStack() as stack:
            workers: dict[str, Worker] = {}
            for name in ["unbatched"] if options.quick else filter(rows.get, options.rows):
                python = (
                    sys.executable if "fill_mask" in rows[name].peers else options.peers or peers_python()
                )
                if python not in workers:
                    workers[python] = stack.enter_context(start_worker(python, model, kind))
                cells = measure(rows[name], workers[python], scorers, options.data, options.repeats)
                print("|", " | ".join([Path(model).name, name, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
