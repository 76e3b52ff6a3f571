"""Probes and results in the run folder, named after everything that they depend on."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ontoprobe.errors import InputError, Source
from ontoprobe.probes import stable_id
from ontoprobe.runs import RunFolder, Shards, model_folder
from ontoprobe.scoring import Scorer
from ontoprobe.tables import replacing

_METHOD = 1  # changes whenever the same input could get another probe or another result

Tensors = dict[str, NDArray[np.float32]]


class Saved:
    """The place of what one model yields from one recipe: data and settings."""

    def __init__(self, folder: RunFolder, scorer: Scorer, kind: str, **recipe: object) -> None:
        identity = scorer.identity
        self.scores = model_folder(folder.scores, identity)
        self._name = f"{kind}-{stable_id(self.scores.name, _METHOD, recipe)}"
        self._origin = {"model": identity.name, "revision": identity.revision, **recipe}
        self.probes = folder.path / "probes" / f"{self._name}.safetensors"

    def write_probes(self, tensors: Tensors, **details: object) -> None:
        metadata = {name: json.dumps(value) for name, value in {**self._origin, **details}.items()}
        with replacing(self.probes) as draft:
            draft.write_bytes(
                save({name: np.ascontiguousarray(one) for name, one in tensors.items()}, metadata)
            )

    def read_probes(self) -> tuple[Tensors, Mapping[str, Any]]:
        try:
            with safe_open(self.probes, "numpy") as file:
                details = {name: json.loads(value) for name, value in file.metadata().items()}
                return file.get_tensors(), details
        except (SafetensorError, OSError) as error:
            remedy = "Delete it, and they will be trained again."
            raise InputError("This file of probes is damaged.", remedy, Source(str(self.probes))) from error

    def results(self, test_digest: str, compute: Callable[[], pl.DataFrame]) -> pl.DataFrame:
        shards = Shards(self.scores, f"{self._name}-{test_digest}")
        if (stored := next(iter(shards), None)) is not None:
            return stored
        return shards.record([compute()], 1, pl.concat, lambda done, total: None)[0]
