"""What Dask costs, and what a run holds in memory.

    python benchmarks/cluster.py [scheduling] [command] [memory] [--model M] [--pairs N]

scheduling: two warm workers, beside two plain processes that were each handed half of the same sentences.
command: `ontoprobe run` from start to end, without and with `--workers 2`.
memory: the client's peak memory and CPU time at two sizes, with a tiny random model on a worker.
"""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import psutil

import ontoprobe
from ontoprobe import defaults
from ontoprobe.english import frequent_nouns
from ontoprobe.probes import LinkProbe
from ontoprobe.runs import open_cluster
from ontoprobe.runs.link_scores import link_queries
from ontoprobe.scoring import ModelOptions, Query, Scorer, load_scorer

N_WORKERS = 2
SPAWN = multiprocessing.get_context("spawn")


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU in this process and its children."""

    def cpu() -> float:
        return float(
            sum(sum(process.cpu_times()[:2]) for process in (psutil.Process(), *psutil.Process().children()))
        )

    wall, used = time.perf_counter(), cpu()
    work()
    return time.perf_counter() - wall, cpu() - used


@cache
def scorer_for(model: str) -> Scorer:
    return load_scorer(model, device="cpu")


def score(model: str, queries: list[Query]) -> None:
    list(scorer_for(model).fill(queries))


def scheduling(model: str, pairs: int) -> None:
    probes = ontoprobe.generate(only="links", sampling=ontoprobe.Sampling(pairs=pairs)).probes
    asked = (link_queries(probe, False, None) for probe in probes if isinstance(probe, LinkProbe))
    queries = list({query.text: query for own in asked for query in own}.values())
    halves = [[q for n, q in enumerate(queries) if n // 16 % N_WORKERS == half] for half in range(N_WORKERS)]

    with open_cluster(None, N_WORKERS) as cluster:
        assert cluster
        backend = cluster.backend(scorer_for(model), ModelOptions(model, "cpu"))
        while backend.n_workers < N_WORKERS:
            list(backend.fill(queries[:100]))
        dask = timed(lambda: list(backend.fill(queries)))

    os.environ["OMP_NUM_THREADS"] = str(max(1, len(os.sched_getaffinity(0)) // N_WORKERS))
    with ProcessPoolExecutor(1, SPAWN) as first, ProcessPoolExecutor(1, SPAWN) as second:

        def share(parts: list[list[Query]]) -> None:
            for done in [first.submit(score, model, parts[0]), second.submit(score, model, parts[1])]:
                done.result()

        share([queries[:50]] * N_WORKERS)
        plain = timed(lambda: share(halves))
    del os.environ["OMP_NUM_THREADS"]
    for kind, with_dask, without in zip(("clock", "CPU"), dask, plain, strict=True):
        figures = f"{with_dask:.1f} s on Dask, {without:.1f} s on plain processes"
        print(f"{len(queries):,} sentences, {kind}: {figures} ({with_dask / without - 1:+.1%})")


def command(model: str, pairs: int) -> None:
    for options in ([], [f"--workers={N_WORKERS}"]):
        with tempfile.TemporaryDirectory() as out:
            job = ["run", "--only=links", f"--pairs={pairs}", f"--model={model}", f"--out={out}", *options]
            began = time.perf_counter()
            subprocess.run([sys.executable, "-m", "ontoprobe", *job], check=True, capture_output=True)
            print(f"{' '.join(['run', *options])}: {time.perf_counter() - began:.1f} s")


def save_tiny_model(folder: Path) -> None:
    from transformers import AutoTokenizer, BertConfig, BertForMaskedLM

    config = BertConfig(hidden_size=16, num_hidden_layers=1, num_attention_heads=1, intermediate_size=16)
    BertForMaskedLM(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(defaults.MODEL).save_pretrained(folder)


def client_cost(scratch: Path, pairs: int) -> tuple[int, float, float, float]:
    """Probes; and the bytes of memory, CPU seconds and bytes of disk that they took."""
    results = ontoprobe.run(
        only="links",
        link="length",
        facts=scratch / "rivers.csv",
        sampling=ontoprobe.Sampling(pairs=pairs),
        models=str(scratch / "model"),
        out=scratch / str(pairs),
        workers=1,
    )
    disk = sum(path.stat().st_size for path in results.folder.rglob("*"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    return results.manifest.n_probes, peak, time.process_time(), disk


def memory() -> None:
    with tempfile.TemporaryDirectory() as name, ProcessPoolExecutor(1, SPAWN, max_tasks_per_child=1) as fresh:
        scratch = Path(name)
        rivers = enumerate((noun.word.title() for noun in frequent_nouns()[:2000]), 1)
        rows = "".join(f"Q{n},{label},Q4022,P2043,{1.005**n:.1f},km\n" for n, label in rivers)
        (scratch / "rivers.csv").write_text("item,label,class,property,value,unit\n" + rows)
        fresh.submit(save_tiny_model, scratch / "model").result()
        # In a smaller run, a fixed cost sets the peak and would hide that of the probes.
        small, large = (fresh.submit(client_cost, scratch, pairs).result() for pairs in (18_000, 54_000))
    for n_probes, peak, seconds, _ in (small, large):
        print(f"{n_probes:,} probes: a peak of {peak / 1e6:,.0f} MB, {seconds:.1f} s of CPU")
    n_more, held, cpu, disk = (b - a for a, b in zip(small, large, strict=True))
    print(
        f"per probe: {held / n_more:,.0f} B held, {cpu / n_more * 1e3:.2f} ms, {disk / n_more:,.0f} B on disk"
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["scheduling", "command"])
    parser.add_argument("--model", default=defaults.MODEL)
    parser.add_argument("--pairs", type=int, default=48)
    given = parser.parse_args()
    parts = {
        "scheduling": lambda: scheduling(given.model, given.pairs),
        "command": lambda: command(given.model, given.pairs),
        "memory": memory,
    }
    for part in given.parts:
        parts[part]()


if __name__ == "__main__":
    main()
