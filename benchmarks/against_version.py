"""Times the commands that users wait for, in this version and in another, which take turns.

    python benchmarks/against_version.py OTHER_ONTOPROBE [--match TEXT] [--model M] [--repeats N]

Each is a new process in a new folder, with an empty cache. A "stored" row is first run once, untimed.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from commands import DATA

from ontoprobe import defaults

WORK = {
    "default run": "run --out run",
    "fit": "fit {data}/ratings/dtfit/TypicalityRatings_Recipient.tsv",
    "guess": "guess 'The vet gave the zzz an injection.'",
    "suggest": "frames suggest polish",
    "library, stored": "run --library --out run",
}


def seconds(program: str, arguments: list[str], folder: Path) -> float:
    started = time.perf_counter()
    environment = {**os.environ, "ONTOPROBE_CACHE": str(folder / "cache")}
    done = subprocess.run([program, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{program} {shlex.join(arguments)} failed:\n{done.stderr}")
    return time.perf_counter() - started


def compare(programs: list[str], arguments: list[str], repeats: int, *, is_stored: bool) -> list[list[float]]:
    """Returns each program's seconds in each repeat."""
    times: list[list[float]] = [[] for _ in programs]
    with tempfile.TemporaryDirectory() as scratch:
        for repeat in range(repeats):
            for n, program in enumerate(programs):
                folder = Path(scratch, f"{n}-{0 if is_stored else repeat}")
                if not folder.exists():
                    folder.mkdir()
                    if is_stored:
                        seconds(program, arguments, folder)
                times[n].append(seconds(program, arguments, folder))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the command `ontoprobe` of another installation")
    parser.add_argument("--match", default="", help="a regular expression for the rows to time")
    parser.add_argument("--model", default=defaults.MODEL)
    parser.add_argument("--repeats", type=int, default=1)
    parser.add_argument("--data", type=Path, default=DATA)
    options = parser.parse_args()
    programs = [options.other, str(Path(sys.executable).with_name("ontoprobe"))]
    print("| Work | The other, seconds | This, seconds | Times as fast |\n|---|---|---|---|")
    for name, command in WORK.items():
        if re.search(options.match, name):
            arguments = [word.format(data=options.data.resolve()) for word in shlex.split(command)]
            arguments += ["--model", options.model]
            other, this = map(
                median, compare(programs, arguments, options.repeats, is_stored="stored" in name)
            )
            print(f"| {name} | {other:.1f} | {this:.1f} | {other / this:.1f} |", flush=True)


if __name__ == "__main__":
    main()
