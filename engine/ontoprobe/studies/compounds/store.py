"""Rows of numbers on disk. Hidden states are never kept: a sample's estimates take 28 kB for BERT-base."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.probes import stable_id
from ontoprobe.runs import Advance, Shards
from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.store import Remembered

T = TypeVar("T")
StoredVector = NDArray[np.float32]


class RowStore(Generic[T]):
    """Remembers what `measure` yields, in any order, with the index of each item."""

    def __init__(
        self, folder: Path, kind: str, measure: Callable[[list[T]], Iterator[tuple[int, Floats]]]
    ) -> None:
        self._measure = measure
        self._stored = Remembered[StoredVector](
            Shards(folder, kind),
            lambda rows: pl.DataFrame({"row": np.array(rows)}),
            lambda shard: shard["row"].to_numpy(),
        )

    def rows(self, items: Sequence[T], advance: Advance) -> StoredVector:
        def measure(new: list[T]) -> Iterator[tuple[int, StoredVector]]:
            return ((n, row.astype(np.float32)) for n, row in self._measure(new))

        return np.array(self._stored.results(list(map(stable_id, items)), items, measure, advance))
