"""Sends a model's folder to a worker that cannot see it."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ontoprobe.errors import InputError, Source
from ontoprobe.runs.cluster.worker import WantedModel, has_copy, keep, receive
from ontoprobe.scoring import model_files

_BLOCK_BYTES = 16 << 20


def send_model(client: Any, model: WantedModel, address: str) -> None:
    def call(function: Callable[..., object], *arguments: object) -> object:
        return client.run(function, *arguments, workers=[address])[address]

    files, upload = model_files(Path(model.name)), uuid.uuid4().hex
    if not files:
        raise InputError("The model's folder is gone, and a worker needs it.", source=Source(model.name))
    with suppress(OSError):  # the worker has died, and its task goes to another
        if call(has_copy, model.revision):
            return
        for path in files:
            with path.open("rb") as file:
                for _ in range(path.stat().st_size // _BLOCK_BYTES + 1):
                    call(receive, upload, path.name, file.read(_BLOCK_BYTES))
        call(keep, upload, model.revision)
