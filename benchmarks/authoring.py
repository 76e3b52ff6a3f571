"""Times the commands that need no model, as whole processes, and the loading of large ontologies.

python benchmarks/authoring.py
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def seconds(*arguments: str, repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "ontoprobe", *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main() -> None:
    for command in ("--help", "frames check --library", "frames mu --library BRUSH THEME TOOTH poodle"):
        print(f"{command}: {seconds(*command.split()):.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        for size in (10_000, 100_000):
            concepts = (
                f"  C{n}: {{is-a: {f'C{n // 8}' if n else 'FOOD'}, words: [dish {n}]}}" for n in range(size)
            )
            path = Path(scratch, "frames.yaml")
            path.write_text(
                "\n".join(["concepts:", *concepts, "events: {EAT: {THEME: {default: C1, sem: C0}}}"])
            )
            print(
                f"frames check on {size:,} concepts: {seconds('frames', 'check', str(path), repeats=1):.1f} s"
            )


if __name__ == "__main__":
    main()
