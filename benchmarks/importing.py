"""Times the import of a JSON dump against unpacking and parsing it alone, and compares peak memory.

python benchmarks/importing.py HEAD_OF_A_DUMP [--copies 10] [--repeats 3]

Some of the entities must state a population.
"""

import argparse
import gzip
import json
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from ontoprobe import import_facts
from ontoprobe.io.archives import unpacked

_COPY_ID = "Q9999999999"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    count: int


def write_dump(head: Path, copies: int, path: Path) -> int:
    """Repeats the entities under new ids. Returns the unpacked size."""
    with unpacked(head) as lines:
        entities = [json.loads(line.rstrip(b",\r\n")) for line in lines if line.startswith(b"{")]
    spelled = [json.dumps(entity | {"id": _COPY_ID}, separators=(",", ":")) for entity in entities]
    with gzip.open(path, "wt", compresslevel=1) as dump:
        size = dump.write("[")
        for number, line in enumerate(spelled * copies):
            size += dump.write(f"{',' if number else ''}\n{line.replace(_COPY_ID, f'Q{number + 1}')}")
        return size + dump.write("\n]\n")


def parse_alone(path: Path) -> int:
    with unpacked(path) as lines:
        return sum(bool(json.loads(line.rstrip(b",\n"))) for line in lines if line.startswith(b"{"))


def import_all(path: Path) -> int:
    return import_facts(path, out=path.with_name("facts.csv")).facts


def import_populations(path: Path) -> int:
    return import_facts(path, properties="P1082", out=path.with_name("facts.csv")).facts


def _measure(job: Callable[[Path], int], path: Path) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    count = job(path)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return Cost(time.perf_counter() - start, time.process_time() - cpu_start, peak, count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("head", type=Path)
    parser.add_argument("--copies", type=int, default=10)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    jobs = (parse_alone, import_all, import_populations)
    # A process for each step, so that each has a peak of its own.
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, fresh:
        path = Path(folder) / "dump.json.gz"
        for copies, repeats in ((options.copies, options.repeats), (10 * options.copies, 1)):
            print(f"{fresh.submit(write_dump, options.head, copies, path).result() / 1e6:,.0f} MB unpacked")
            rounds = [[fresh.submit(_measure, job, path).result() for job in jobs] for _ in range(repeats)]
            best = [min(costs, key=lambda cost: cost.seconds) for costs in zip(*rounds, strict=True)]
            for job, cost in zip(jobs, best, strict=True):
                print(
                    f"  {job.__name__:20} {cost.seconds:6.2f} s ({cost.seconds / best[0].seconds:.2f}×)"
                    f"  CPU {cost.cpu_seconds:6.2f} s ({cost.cpu_seconds / best[0].cpu_seconds:.2f}×)"
                    f"  {cost.peak_megabytes:4.0f} MB  {cost.count:,} read",
                    flush=True,
                )


if __name__ == "__main__":
    main()
