"""Trained probes and their results in the run folder, named after everything that they depend on."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ontoprobe.io.drafts import replacing
from ontoprobe.probes import stable_id
from ontoprobe.runs import WHOLE_TABLES, KeyedStore, RunFolder, model_folder, shown_name
from ontoprobe.scoring import Scorer

_METHOD = 1  # changes whenever the same input could get another probe or another result
_CHECKSUM = "sha256"

Tensors = dict[str, NDArray[np.float32]]


class ProbeWeights(NamedTuple):
    tensors: Tensors
    details: Mapping[str, Any]


class SavedProbes:
    """The files of the probes that one model yields from one `recipe` of data and settings."""

    def __init__(self, folder: RunFolder, scorer: Scorer, kind: str, **recipe: object) -> None:
        identity = scorer.identity
        self.scores = model_folder(folder.scores, identity)
        self._name = f"{kind}-{stable_id(self.scores.name, _METHOD, recipe)}"
        self._origin = {"model": shown_name(identity), "revision": identity.revision, **recipe}
        self.probes = folder.path / "probes" / f"{self._name}.safetensors"

    def write_probes(self, tensors: Tensors, **details: object) -> None:
        metadata = {name: json.dumps(value) for name, value in {**self._origin, **details}.items()}
        arrays = {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
        with replacing(self.probes) as draft:
            draft.write_bytes(save(arrays, {**metadata, _CHECKSUM: _checksum(arrays, metadata)}))

    def read_probes(self) -> ProbeWeights | None:
        """Gives None where the probes are missing or damaged, and so have to be trained."""
        try:
            with safe_open(self.probes, "numpy") as file:
                tensors, metadata = file.get_tensors(), dict(file.metadata() or {})
        except (SafetensorError, OSError):
            return None
        if metadata.pop(_CHECKSUM, None) != _checksum(tensors, metadata):
            return None
        return ProbeWeights(tensors, {name: json.loads(value) for name, value in metadata.items()})

    def results(self, test_digest: str, compute: Callable[[], pl.DataFrame]) -> pl.DataFrame:
        """Gives the probes' results on a test set. Stored results count only while their probes are whole."""
        store = KeyedStore(self.scores, self._name, WHOLE_TABLES)
        if self.read_probes() and (stored := store.get(test_digest)) is not None:
            return stored
        store.put(test_digest, table := compute())
        return table


def _checksum(tensors: Tensors, metadata: Mapping[str, str]) -> str:
    """The checksum is written as JSON, like the rest of the metadata."""
    digest = hashlib.sha256(json.dumps(metadata, sort_keys=True).encode())
    for name, tensor in sorted(tensors.items()):
        digest.update(f"{name} {tensor.dtype} {tensor.shape}".encode() + tensor.tobytes())
    return json.dumps(digest.hexdigest())
