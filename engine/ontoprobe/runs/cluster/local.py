"""A scheduler and its workers on this machine, on loopback only."""

import logging
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

import distributed
from dask import config
from dask.system import CPU_COUNT

from ontoprobe.errors import InputError
from ontoprobe.runs.cluster.client import Cluster, connect
from ontoprobe.runs.cluster.worker import GPU_VARIABLE

_LOOPBACK = "127.0.0.1"
_MOST_PER_CORE = 4
_WORKER = (
    *(sys.executable, "-P", "-m", "distributed.cli.dask_worker", "--nthreads=1", "--no-nanny"),
    # Dask serves health checks over HTTP even with no dashboard.
    *(f"--host={_LOOPBACK}", "--no-dashboard", f"--dashboard-address={_LOOPBACK}:0"),
    # Torch loads while the client reads its input. A worker ends by itself if its scheduler is killed.
    *("--preload=ontoprobe.scoring.loading", "--memory-limit=0", "--death-timeout=30"),
)
# Nobody reads Dask's own monitors here, so they run seldom or never.
_QUIET = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "10s",
}


@contextmanager
def start_workers(n: int) -> Iterator[Cluster]:
    if not 1 <= n <= _MOST_PER_CORE * CPU_COUNT:
        remedy = f"Give one per GPU, or a number from 1 to the {CPU_COUNT} cores of this machine."
        raise InputError(f"workers cannot be {n}.", remedy)
    dask: Any = distributed
    with ExitStack() as stack:
        with config.set(_QUIET):
            scheduler = dask.LocalCluster(
                n_workers=0,
                host=_LOOPBACK,
                protocol="tcp",
                dashboard_address=f"{_LOOPBACK}:0",
                scheduler_kwargs={"dashboard": False},
                silence_logs=logging.CRITICAL,
            )
        stack.enter_context(scheduler)
        log = stack.enter_context(TemporaryFile())
        address = scheduler.scheduler_address
        workers = [stack.enter_context(_worker(address, index, n, log)) for index in range(n)]

        def while_any_lives(seconds: float) -> None:
            if all(worker.poll() is not None for worker in workers):
                log.seek(0)
                last = log.read().decode(errors="replace").strip().rpartition("\n")[2]
                remedy = "If they ran out of memory, use fewer. The same command resumes."
                raise InputError(f"Every worker has ended (the last line of their log: {last}).", remedy)

        yield stack.enter_context(connect(address, while_any_lives))


@contextmanager
def _worker(address: str, index: int, n_workers: int, log: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    """A worker is a plain subprocess, since multiprocessing would run the caller's script again in it."""
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    threads = str(max(1, (int(allowed) if allowed.isdecimal() else CPU_COUNT) // n_workers))
    share = {"OMP_NUM_THREADS": threads, "MKL_NUM_THREADS": threads, GPU_VARIABLE: str(index)}
    quiet = {
        "DASK_" + key.replace(".", "__").replace("-", "_").upper(): str(value)
        for key, value in _QUIET.items()
    }
    with subprocess.Popen(
        [*_WORKER, address],
        env=quiet | dict(os.environ) | share,
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
    ) as process:
        try:
            yield process
        finally:
            process.kill()  # It holds nothing worth saving.
