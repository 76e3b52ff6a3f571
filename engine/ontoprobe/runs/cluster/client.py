"""The connection to a scheduler, which keeps its workers busy and notices when there are none."""

import pickle
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import distributed
from distributed.comm.addressing import get_address_host_port
from distributed.comm.core import CommClosedError

from ontoprobe.errors import InputError, Source
from ontoprobe.runs.backend import Backend
from ontoprobe.runs.cluster.remote import OnWorkers
from ontoprobe.runs.cluster.worker import (
    LacksModel,
    Order,
    WantedModel,
    WorkerReply,
    has_copy,
    keep,
    perform,
    receive,
)
from ontoprobe.scoring import ModelOptions, Scorer, model_files

T = TypeVar("T")

CONNECT_SECONDS = 10.0
PATIENCE_SECONDS = 30.0  # A scheduler may have no workers for this long.
TASKS_PER_WORKER = 2  # One runs and one waits, so that no worker idles for a round trip.
_COUNT_SECONDS = 1.0
_BLOCK_BYTES = 16 << 20
_RESUME = "The same command then resumes."


class _Task:
    """Unpickling a task performs its order. So the scheduler sees only bytes, and needs no ontoprobe."""

    def __init__(self, order: Order) -> None:
        self._order = order

    def __reduce__(self) -> tuple[Callable[[Order], bytes], tuple[Order]]:
        return perform, (self._order,)


class _Client(distributed.Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout leaves out the handshake, on which another program's port would hang."""
        start: Callable[..., None] = super().start
        start(**options, callback_timeout=1.5 * CONNECT_SECONDS)


class Cluster:
    def __init__(self, client: Any, without_workers: Callable[[float], None]) -> None:
        """`without_workers` is told for how many seconds there have been none, and raises to give up."""
        self._client, self._without_workers = client, without_workers
        self._n_workers, self._counted = 0, -_COUNT_SECONDS

    def backend(self, scorer: Scorer, options: ModelOptions) -> Backend:
        """The workers open the model by its `options`. The local scorer's own weights never load."""
        return OnWorkers(self, scorer, options)

    def count_workers(self) -> int:
        """If the scheduler has no worker yet, this waits for the first."""
        began = time.monotonic()
        if began > self._counted + _COUNT_SECONDS:
            with self._reporting():
                while not (threads := self._client.nthreads()):
                    self._without_workers(time.monotonic() - began)
                    time.sleep(0.1)
            self._n_workers, self._counted = len(threads), time.monotonic()
        return self._n_workers

    def run(self, orders: Iterable[Order]) -> Iterator[tuple[Order, WorkerReply]]:
        """Yields the replies as they come. An order is drawn only when a worker has room for it."""
        waiting, finished = iter(orders), SimpleQueue[Any]()
        in_flight: dict[Any, Order] = {}

        def submit(order: Order) -> None:
            future = self._client.submit(pickle.loads, pickle.dumps(_Task(order)), pure=False)
            future.add_done_callback(finished.put)
            in_flight[future] = order

        while True:
            room = TASKS_PER_WORKER * self.count_workers() - len(in_flight)
            with self._reporting():
                for order in islice(waiting, max(0, room)):
                    submit(order)
                if not in_flight:
                    return
                future = self._await(partial(finished.get, timeout=_COUNT_SECONDS))
                # A result that dies with its worker is computed again, so this may wait too.
                reply = pickle.loads(self._await(partial(future.result, timeout=PATIENCE_SECONDS)))
                order = in_flight.pop(future)
                future.release()
                if isinstance(reply, LacksModel):
                    _send_model(self._client, order.model, reply.args[0])
                    submit(order)
                    continue
            if isinstance(reply, InputError):
                raise reply
            yield order, reply

    def _await(self, fetch: Callable[[], T]) -> T:
        while True:
            with suppress(Empty, TimeoutError):
                return fetch()
            self.count_workers()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker as error:
            cause = "Several workers died on the same sentences."
            raise InputError(cause, f"See their logs: they may need more memory. {_RESUME}") from error
        except ImportError as error:
            remedy = "Install this version of ontoprobe, with its dask extra, on every worker."
            raise InputError(f"A worker cannot import {error.name}.", remedy) from error
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
                raise
            raise InputError(
                "The connection to the scheduler is lost.", f"Start it again. {_RESUME}"
            ) from error


@contextmanager
def connect(address: str, without_workers: Callable[[float], None] | None = None) -> Iterator[Cluster]:
    def wait_a_while(seconds: float) -> None:
        if seconds > PATIENCE_SECONDS:
            cause = f"The scheduler at {address} has had no workers for {PATIENCE_SECONDS:.0f} seconds."
            raise InputError(cause, f"Start some with `dask worker {address}`. {_RESUME}")

    new_client: Callable[..., Any] = _Client
    remedy = "Give a running Dask scheduler's address, such as tcp://127.0.0.1:8786."
    try:
        if not get_address_host_port(address)[0]:
            raise ValueError(address)
        client = new_client(address, timeout=CONNECT_SECONDS, set_as_default=False, direct_to_workers=False)
    except ValueError as error:
        raise InputError(f"{address!r} is not a scheduler's address.", remedy) from error
    except OSError as error:
        raise InputError(f"No scheduler answers at {address}.", remedy) from error
    try:
        yield Cluster(client, without_workers or wait_a_while)
    finally:
        client.close()


def _send_model(client: Any, model: WantedModel, address: str) -> None:
    """Sends a model's folder to the worker at `address`, which cannot see it."""

    def call(function: Callable[..., object], *arguments: object) -> object:
        return client.run(function, *arguments, workers=[address])[address]

    files, upload = model_files(Path(model.options.name)), uuid.uuid4().hex
    if not files:
        raise InputError(
            "The model's folder is gone, and a worker needs it.", source=Source(model.options.name)
        )
    with suppress(OSError):  # The worker has died, and its task goes to another.
        if call(has_copy, model.revision):
            return
        for path in files:
            with path.open("rb") as file:
                for _ in range(path.stat().st_size // _BLOCK_BYTES + 1):
                    call(receive, upload, path.name, file.read(_BLOCK_BYTES))
        call(keep, upload, model.revision)
