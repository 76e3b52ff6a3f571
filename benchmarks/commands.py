"""Times each command on small and large input, beside the time that its model's passes take.

    python benchmarks/commands.py [--data FOLDER] [--match TEXT]

Each row is a new process. A command is one call of its public function, so a cheap one is called again in
that process, with a new output: that is the time in a notebook. Rows run in order, from an
empty cache, and later ones use what earlier ones wrote.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
KB = Path(__file__).resolve().parents[1] / "kb"
AGAIN_BELOW_SECONDS = 8
TINY_MODEL = "google/bert_uncased_L-2_H-128_A-2"
PROBE = "'She brushed her [MASK] with a comb.'"
STUDIES = (
    ("pairs", "pairs/blimp", (10, 100)),
    ("diagnostics", "diagnostics", (20, 200)),
    ("facts", "benchmarks/bear", (2, 12)),
    ("facts", "benchmarks/pararel", (20, 200)),
    ("facts", "benchmarks/lama-relations.jsonl", (200, 2000)),
    ("analogy", "analogy/u4", (5, 40)),
    ("compounds", "compounds", (5, 30)),
    ("syntax", "treebank", (30, 120)),
)
SMALL_COURSE = "--link area --hold-out depth --sentences 240 --pairs 16 --limit 10"
COMMANDS = (
    "--help",
    "frames check --library",
    "frames check 100000-concepts.yaml",
    "frames show BRUSH",
    "frames mu --library BRUSH THEME TOOTH poodle",
    "frames schema",
    "frames import {data}/ontologies/pizza.owl --out {out}.yaml",
    "frames import {data}/ontologies/schemaorg-30.0.ttl --out {out}.yaml",
    "frames export stir.yaml --out {out}.ttl",
    "kb check {kb}/links.yaml",
    "kb import {data}/wikidata/entities/Q42.json --out {out}.csv",
    "kb import {data}/wikidata/exports/river_length.csv --class Q4022 --property P2043 --out {out}.csv",
    "kb query {kb}/mountain-elevations.rq --graph {data}/wikidata/rdf/Q513-munged.ttl --out {out}.csv",
    "generate --out {out}.jsonl",
    "generate --library --out {out}.jsonl",
    "run",
    "run --out runs/latest",
    "run --frames stir.yaml --only events --out {out}",
    "run --frames birds.yaml --only events --out {out}",
    "audit {data}/ontologies/primer.ofn --out {out}",
    "audit {data}/ontologies/uo.obo --out {out}",
    f"run --model {TINY_MODEL} --out runs/tiny",
    "report runs/tiny",
    "report runs/tiny --export {out} --format svg --format csv --format graphml",
    f"fill {PROBE}",
    "fill 'The [MASK] chased the [MASK].'",
    "fill --input 1000-probes.txt",
    "score 'The cats are asleep.'",
    "score --input 100-sentences.txt",
    "score --input 100-sentences.txt --per word --model openai-community/gpt2",
    *(
        f"study {study} {{data}}/{path} --limit {limit} --out {{out}}"
        for study, path, limits in STUDIES
        for limit in limits
    ),
    f"finetune --model {TINY_MODEL} {SMALL_COURSE} --out {{out}}",
)


def write_inputs(folder: Path, data: Path) -> None:
    concepts = (
        f"  C{n}: {{is-a: {f'C{n // 8}' if n else 'FOOD'}, words: [dish {n}]}}" for n in range(100_000)
    )
    event = "events: {EAT: {THEME: {default: C1, sem: C0}}}"
    (folder / "100000-concepts.yaml").write_text("\n".join(["concepts:", *concepts, event]))
    (folder / "stir.yaml").write_text("events: {STIR: {verbs: [stir], THEME: {default: SOUP, sem: FOOD}}}")
    birds = "{BIRD: {ABILITY: {default: FLY}}, PENGUIN: {is-a: BIRD, ABILITY: {default: SWIM, not: FLY}}}"
    (folder / "birds.yaml").write_text(f"concepts: {birds}")
    sentences = list(_sentences(data / "treebank" / "en_ewt-ud-dev.conllu"))
    probes = (" ".join([*words[:3], "[MASK]", *words[4:]]) for words in sentences[:1000])
    (folder / "1000-probes.txt").write_text("\n".join(probes))
    (folder / "100-sentences.txt").write_text("\n".join(map(" ".join, sentences[-100:])))


def _sentences(treebank: Path) -> Iterator[list[str]]:
    for line in treebank.read_text(encoding="utf-8").splitlines():
        if line.startswith("# text = ") and 5 <= len(words := line.split()[3:]) <= 20:
            yield words


def time_calls(result: Path, first: list[str], second: list[str]) -> None:
    """In the process that is timed. It notes when the first call ended, and what the model took of it."""
    from ontoprobe.cli import main
    from ontoprobe.scoring import Usage

    usages, start = [], Usage.__init__

    def noted(usage: Usage) -> None:
        start(usage)
        usages.append(usage)

    def call(arguments: list[str]) -> float:
        sys.argv, started = ["ontoprobe", *arguments], time.perf_counter()
        try:
            main()
        except SystemExit as stop:
            if stop.code:
                raise
        return time.perf_counter() - started

    Usage.__init__ = noted  # type: ignore[assignment, method-assign]
    seconds = call(first)
    times = {"ended": time.time(), "model": sum(usage.seconds for usage in usages)}
    result.write_text(json.dumps(times | ({"again": call(second)} if seconds < AGAIN_BELOW_SECONDS else {})))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--match", default="", help="a regular expression for the commands to time")
    options = parser.parse_args()
    print("| Command | Seconds | In the model | As a function |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        write_inputs(Path(scratch), options.data)
        result = Path(scratch, "times.json")
        for n, command in enumerate(COMMANDS):
            if not re.search(options.match, command):
                continue
            calls = [
                [
                    word.format(data=options.data.resolve(), kb=KB, out=f"{call}{n}")
                    for word in shlex.split(command)
                ]
                for call in "ab"
            ]
            started = time.time()
            done = subprocess.run(
                [sys.executable, __file__, "time", result, json.dumps(calls)],
                cwd=scratch,
                env={**os.environ, "ONTOPROBE_CACHE": f"{scratch}/cache"},
                capture_output=True,
                text=True,
            )
            if done.returncode:
                sys.exit(f"{command} failed:\n{done.stderr}")
            times = json.loads(result.read_text())
            seconds = times["ended"] - started
            shown = re.sub(r" --out \{out\}\S*|\{\w+\}\S*/", "", command)
            model = f"{times['model'] / seconds:.0%}" if times["model"] else ""
            again = f"{times['again']:.2f}" if "again" in times else ""
            print(f"| `{shown}` | {seconds:.2f} | {model} | {again} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["time"]:
        time_calls(Path(sys.argv[2]), *json.loads(sys.argv[3]))
    else:
        main()
