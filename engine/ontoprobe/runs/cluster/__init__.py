"""The same job on Dask distributed. Importing this package imports no Dask."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from ontoprobe import extras
from ontoprobe.errors import InputError

if TYPE_CHECKING:
    from ontoprobe.runs.cluster.client import Cluster


def open_cluster(scheduler: str | None, workers: int | None) -> AbstractContextManager[Cluster | None]:
    """Connects to a `scheduler`, or starts that many `workers` here. With neither, there is no cluster."""
    if scheduler is not None and workers is not None:
        raise InputError("A scheduler has its own workers.", "Give --scheduler or --workers, not both.")
    if scheduler is not None:
        extras.require("dask", "--scheduler")
        from ontoprobe.runs.cluster.client import connect

        return connect(scheduler)
    if workers is not None:
        extras.require("dask", "--workers")
        from ontoprobe.runs.cluster.local import start_workers

        return start_workers(workers)
    return nullcontext()
