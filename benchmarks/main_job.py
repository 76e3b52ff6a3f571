"""Times the default run from a cold cache, and again into the same folder.

python benchmarks/main_job.py [further options of `ontoprobe run`]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "run")
        command = [sys.executable, "-m", "ontoprobe", "run", "--out", str(out), *sys.argv[1:]]
        for name in ("first run", "second run"):
            started = time.perf_counter()
            subprocess.run(
                command, env={**os.environ, "ONTOPROBE_CACHE": scratch}, check=True, capture_output=True
            )
            seconds = time.perf_counter() - started
            models = json.loads((out / "run.json").read_text())["models"]
            inside, passes = (sum(model[key] for model in models) for key in ("model_seconds", "passes"))
            print(f"{name}: {seconds:.1f} s, {inside / seconds:.0%} of it in the model, {passes:,} passes")


if __name__ == "__main__":
    main()
