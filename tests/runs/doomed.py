"""Runs the real command in forked processes, each with a fault. Forking spares the imports' seconds.

A request is a line of JSON on standard input. The reply has the exit code, what the command printed, each
step that it took on the disk, and each window that the model scored.
"""

import gc
import json
import os
import resource
import signal
import sys
import traceback

import ontoprobe
from ontoprobe.cli import main
from ontoprobe.facts import units
from ontoprobe.runs import store
from ontoprobe.scoring import Query, devices, load_scorer, runner

CHANGES = {"os.mkdir", "os.rename", "os.remove", "shutil.rmtree"}


def command(argv, place, own_cache=False, step=None, signal_name=None, file_size=None):
    """Gets the signal just before that step, or can write no file above `file_size`."""
    steps, start = 0, runner.Runner.start

    def take(kind, what):
        nonlocal steps
        steps += 1
        if steps - 1 == step:
            os.kill(os.getpid(), signal.Signals[signal_name])
        os.write(1, f"\n@{kind} {what}\n".encode())

    def on_disk(event, arguments):
        is_change = event in CHANGES or (event == "open" and ".writing" in str(arguments[0]))
        if is_change and str(arguments[0]).startswith(place):
            take(event, arguments[event == "os.rename"])

    def scoring(self, agenda):
        wait = start(self, agenda)
        if agenda.numbers:
            take("window", hash(tuple(agenda.numbers)))
        return wait

    runner.Runner.start = scoring
    sys.addaudithook(on_disk)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if file_size is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
    if own_cache:
        os.environ["ONTOPROBE_CACHE"] = f"{place}/cache"
    sys.argv = ["ontoprobe", *argv]
    try:
        main()
    except SystemExit as end:
        return end.code


def fork(request):
    output, into = os.pipe()
    if not (pid := os.fork()):
        os.dup2(into, 1)
        os.dup2(into, 2)
        code = 1
        try:
            code = command(**request)
        except BaseException:
            traceback.print_exc()
        finally:
            sys.stdout.flush()
            os._exit(code)
    os.close(into)
    with os.fdopen(output) as printed:
        lines = printed.read().splitlines()
    return {
        "code": os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]),
        "printed": "\n".join(line for line in lines if line and not line.startswith("@")),
        "steps": [line[1:] for line in lines if line.startswith("@")],
    }


if __name__ == "__main__":
    store.SECONDS_PER_SHARD = 0  # a shard per window
    devices._BERT_BASE_SIZE = 1  # the smallest windows
    # What is slow to load. None of it may start threads, as a query of polars would: a fork has none.
    assert ontoprobe.run and ontoprobe.generate(only="events") and units._registry()
    assert next(load_scorer(sys.argv[1]).fill([Query("A [MASK].", top=1)]))
    gc.freeze()
    for line in sys.stdin:
        print(json.dumps(fork(json.loads(line))), flush=True)
