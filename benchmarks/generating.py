"""Times `generate` on a million probes, beside the time that scoring a hundred thousand would take.

    python benchmarks/generating.py FACTS.csv

Scoring is timed on a seeded sample of the same probes, and scaled up.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

N_PROBES = 1_000_000
N_SCORED = 1_000


def main(facts: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "probes.jsonl")
        links = [f"--link={name}" for name in ("age", "length", "area", "population")]
        command = [
            "generate",
            "--only=links",
            f"--facts={facts}",
            *links,
            "--pairs=44200",
            f"--out={out}",
            "--json",
        ]
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "ontoprobe", *command], check=True, capture_output=True)
        generating = time.perf_counter() - started
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        n_probes = sum(json.loads(line)["probes"] for line in done.stdout.splitlines())
        sampled = set(random.Random(0).sample(range(n_probes), N_SCORED))
        with out.open(encoding="utf-8") as lines:
            probes = [json.loads(line) for n, line in enumerate(lines) if n in sampled]

    # Imported late, since a child process starts with its parent's peak memory.
    from ontoprobe.scoring import Query, load_scorer

    scorer = load_scorer()
    list(scorer.fill(Query(probe["text"], tuple(probe["candidates"]), top=5) for probe in probes))
    scoring = scorer.usage.seconds * 100_000 / N_SCORED
    print(f"generated {n_probes:,} probes in {generating:.1f} s, with a peak of {peak:.0f} MB")
    ratio = generating * N_PROBES / n_probes / scoring
    print(f"scoring 100,000 takes {scoring:.0f} s; a million are generated in {ratio:.3f} of that")


if __name__ == "__main__":
    main(sys.argv[1])
