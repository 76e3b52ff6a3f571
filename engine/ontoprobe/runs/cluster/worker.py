"""What runs on a worker."""

import os
import pickle
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

from distributed import Worker, get_worker

from ontoprobe.errors import InputError
from ontoprobe.runs.backend import SlotSentences
from ontoprobe.runs.manifest import METHOD_VERSION
from ontoprobe.runs.shards import METHOD
from ontoprobe.scoring import ModelIdentity, Precision, Query, Scorer, Usage, load_scorer

GPU_VARIABLE = "ONTOPROBE_WORKER_GPU"  # which GPU a worker takes, where it sees several
_METHOD = f"{METHOD}, {METHOD_VERSION}"

_one_at_a_time = Lock()  # a worker may have several threads, and a scorer takes one


@dataclass(frozen=True, kw_only=True)
class WantedModel:
    """The model that the client means."""

    name: str  # on the hub, or a folder's absolute path
    is_folder: bool
    revision: str
    precision: Precision
    device: str | None
    method: str = _METHOD


@dataclass(frozen=True)
class Order:
    model: WantedModel
    arithmetic: str | None = None  # None asks what the worker would use
    queries: Sequence[Query] = ()
    slots: Sequence[SlotSentences] = ()


@dataclass(frozen=True)
class WorkerReply:
    worker: str
    identity: ModelIdentity
    results: list[Any]  # an answer per query, then a distribution per slot
    usage: Usage
    seconds: float


class LacksModel(Exception):
    """The worker at this address cannot see the client's folder."""


def perform(order: Order) -> bytes:
    """A pickled Reply, LacksModel or InputError. Dask would walk through every answer of a plain one."""
    address = get_worker().address
    try:
        with _one_at_a_time:
            return pickle.dumps(_score(order, address))
    except LacksModel as lack:
        return pickle.dumps(lack)
    except InputError as error:
        return pickle.dumps(InputError(f"On the worker {address}: {error.cause}", error.remedy, error.source))


def _score(order: Order, address: str) -> WorkerReply:
    if order.model.method != _METHOD:
        raise InputError("Its ontoprobe scores by another method.", "Install the same version everywhere.")
    # A scorer is kept only once it scores: until then its files could change behind its revision.
    scorer = (_open if order.arithmetic is None else _open_once)(order.model)
    if order.arithmetic not in (None, scorer.identity.arithmetic):
        cause = f"It computes in {scorer.identity.arithmetic}, and another worker in {order.arithmetic}."
        raise InputError(cause, "Use --precision exact, or workers of one kind.")
    before, began = replace(scorer.usage), time.perf_counter()
    results = [*scorer.fill(order.queries), *map(scorer.mean_distribution, order.slots)]
    after = scorer.usage
    usage = Usage(after.passes - before.passes, after.tokens - before.tokens, after.seconds - before.seconds)
    return WorkerReply(address, scorer.identity, results, usage, time.perf_counter() - began)


def _open(model: WantedModel) -> Scorer:
    copy = _copy_of(model.revision, get_worker())
    if model.is_folder and not copy.exists():
        with suppress(InputError):
            if (shared := _load(model.name, model)).identity.revision == model.revision:
                return shared
        raise LacksModel(get_worker().address)
    scorer = _load(str(copy) if model.is_folder else model.name, model)
    if (found := scorer.identity.revision) == model.revision:
        return scorer
    if model.is_folder:
        shutil.rmtree(copy)
        raise InputError(f"{model.name} changed while it was sent.", "Run the command again.")
    raise InputError(
        f"It has revision {found[:12]} of {model.name}, and this machine has {model.revision[:12]}.",
        "Download the model again on both, or give it as a folder.",
    )


_open_once = lru_cache(maxsize=1)(_open)


def _load(name: str, model: WantedModel) -> Scorer:
    scorer = load_scorer(name, device=model.device, precision=model.precision)
    if scorer.identity.device == "cuda" and (gpu := os.environ.get(GPU_VARIABLE)):
        return load_scorer(name, device=f"cuda:{gpu}", precision=model.precision)
    return scorer


def _copy_of(name: str, worker: Worker) -> Path:
    """In the worker's scratch folder, which Dask removes with the worker."""
    return Path(worker.local_directory, f"ontoprobe-{name}")


def has_copy(revision: str, dask_worker: Worker) -> bool:
    return _copy_of(revision, dask_worker).exists()


def receive(upload: str, file: str, block: bytes, dask_worker: Worker) -> None:
    folder = _copy_of(upload, dask_worker)
    try:
        folder.mkdir(exist_ok=True)
        with (folder / file).open("ab") as target:
            target.write(block)
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        cause = f"The worker {dask_worker.address} cannot keep the model: {error.strerror}."
        raise InputError(cause, "Give it a --local-directory with room.") from error


def keep(upload: str, revision: str, dask_worker: Worker) -> None:
    _copy_of(upload, dask_worker).rename(_copy_of(revision, dask_worker))
