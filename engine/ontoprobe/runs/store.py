"""The keyed store, which keeps on disk whatever a model's passes gave, so that nothing is computed twice.

Its files, the shards, are Parquet tables that are written whole or not at all. A shard's name holds its
checksum. A damaged shard is removed, and its values are then computed again.
"""

import re
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontoprobe.callbacks import Advance
from ontoprobe.errors import InputError
from ontoprobe.io.cache import checksum
from ontoprobe.io.drafts import replacing
from ontoprobe.probes import stable_id
from ontoprobe.scoring import ModelIdentity

METHOD = "pieces-l2r-1"  # It changes whenever the same input could get another score.
SECONDS_PER_SHARD = 5.0
_CHECKSUM_DIGITS = 16

# The shards that a cache would not take are kept for as long as this process lives.
_unsaved: dict[Path, bytes] = {}

T = TypeVar("T")
V = TypeVar("V")


def model_folder(root: Path, identity: ModelIdentity) -> Path:
    """The folder under `root` that holds the scores that this model would give again, and no others."""
    return root / stable_id(identity.revision, identity.precision, identity.arithmetic, METHOD)


@dataclass(frozen=True)
class ShardLayout(Generic[V]):
    """How values become a shard's columns, and how they are read back. The store adds the keys."""

    to_table: Callable[[list[V]], pl.DataFrame]
    from_table: Callable[[pl.DataFrame], Iterable[V]]
    # None is for large values: each has a file of its own, named after its key, and is read when needed.
    key_column: str | None = "key"
    # A shard whose name has no checksum is trusted only if its values have these columns.
    schema: pl.Schema | None = None

    @staticmethod
    def of_rows(
        schema: pl.Schema,
        to_row: Callable[[T], tuple[object, ...]],
        from_row: Callable[..., T],
        key_column: str = "key",
    ) -> "ShardLayout[T]":
        """Each value is a row. `from_row` takes the row's cells as its arguments."""
        return ShardLayout(
            lambda values: pl.DataFrame(list(map(to_row, values)), schema, orient="row"),
            lambda table: (from_row(*row) for row in table.iter_rows()),
            key_column,
            schema,
        )

    def fits(self, shard: pl.DataFrame) -> bool:
        keys = {self.key_column: pl.String()} if self.key_column else {}
        return self.schema is None or dict(shard.schema) == keys | dict(self.schema)


VECTOR_ROWS: ShardLayout[NDArray[np.float32]] = ShardLayout(
    lambda vectors: pl.DataFrame({"row": np.array(vectors)}), lambda table: table["row"].to_numpy()
)
WHOLE_TABLES: ShardLayout[pl.DataFrame] = ShardLayout(pl.concat, lambda table: [table], key_column=None)


class KeyedStore(Generic[V]):
    """Values by key, in the files `KIND-NAME.CHECKSUM.parquet` of a folder."""

    def __init__(self, folder: Path, kind: str, layout: ShardLayout[V], *, is_cache: bool = False) -> None:
        """If the folder is a cache and cannot be written, the values are kept in memory."""
        self._folder, self._prefix, self._layout, self._is_cache = folder, f"{kind}-", layout, is_cache

    def fetch(
        self,
        keys: Sequence[str],
        items: Sequence[T],
        compute: Callable[[list[T]], Iterable[tuple[int, V]]],
        advance: Advance,
    ) -> list[V]:
        """The value of each item, which has the key at the same index.

        `compute` gets the items that have no value yet, and yields (index, value) for each, in any order.
        """
        if missing := self.missing(keys, items):
            new_keys = list(missing)
            groups = ([(new_keys[n], value)] for n, value in compute(list(missing.values())))
            self.add(groups, len(missing), advance)
        return [self.values(key)[-1] for key in keys]

    def missing(self, keys: Iterable[str], items: Iterable[T]) -> dict[str, T]:
        """The items that have no value yet, by their keys."""
        return {key: item for key, item in dict(zip(keys, items, strict=True)).items() if not self._has(key)}

    def values(self, key: str) -> Sequence[V]:
        """Every value that was stored under the key, oldest first."""
        if self._layout.key_column:
            return self._values_by_key.get(key, ())
        shards = map(self._read, self._files_by_key.get(key, ()))
        return [value for shard in shards if shard is not None for value in self._layout.from_table(shard)]

    def get(self, key: str) -> V | None:
        values = self.values(key)
        return values[-1] if values else None

    def put(self, key: str, value: V) -> None:
        self._save([(key, value)])

    def add(self, groups: Iterable[list[tuple[str, V]]], total: int, advance: Advance) -> None:
        """Saves (key, value) pairs every few seconds, and the pairs at hand if the stream breaks.

        The pairs of a group are saved together or not at all. `total` is the number of pairs to come.
        """
        if not total:  # Even an empty stream would make its scorer load torch.
            return
        pending: list[tuple[str, V]] = []
        n_done, due = 0, time.monotonic() + SECONDS_PER_SHARD
        try:
            for group in groups:
                pending += group
                if time.monotonic() > due or not self._layout.key_column:
                    self._save(pending)
                    pending, due = [], time.monotonic() + SECONDS_PER_SHARD
                for _ in group:
                    n_done += 1
                    advance(n_done, total)
        finally:
            if pending:
                self._save(pending)

    def _save(self, pairs: list[tuple[str, V]]) -> None:
        # Each index is read before the new shard is written, or it would hold that shard twice.
        if column := self._layout.key_column:
            values_by_key = self._values_by_key
            keys = pl.Series(column, [key for key, _ in pairs])
            shard = self._layout.to_table([value for _, value in pairs]).insert_column(0, keys)
            self._write(shard, f"{time.time_ns()}-{uuid.uuid4().hex[:8]}")  # The names sort by time.
            for key, value in pairs:
                values_by_key[key] += (value,)
        else:
            for key, value in pairs:
                self._files_by_key[key].append(self._write(self._layout.to_table([value]), key))

    @cached_property
    def _values_by_key(self) -> dict[str, tuple[V, ...]]:
        values_by_key: dict[str, tuple[V, ...]] = defaultdict(tuple)
        column = str(self._layout.key_column)
        for shard in map(self._read, self._files()):
            if shard is not None:
                for key, value in zip(
                    shard[column].to_list(), self._layout.from_table(shard.drop(column)), strict=True
                ):
                    values_by_key[key] += (value,)
        return values_by_key

    @cached_property
    def _files_by_key(self) -> dict[str, list[Path]]:
        files_by_key: dict[str, list[Path]] = defaultdict(list)
        for file in self._files():
            files_by_key[re.split(r"[-.]", file.name.removeprefix(self._prefix))[0]].append(file)
        return files_by_key

    def _files(self) -> list[Path]:
        files = {file for file in _unsaved if file.parent == self._folder}
        with suppress(OSError):
            files.update(self._folder.iterdir())
        return sorted(
            file for file in files if file.name.startswith(self._prefix) and file.suffix == ".parquet"
        )

    def _has(self, key: str) -> bool:
        if self._layout.key_column:
            return bool(self.values(key))
        # A checksum vouches for a large value, which then need not be decoded twice.
        return any(
            (self._content(file) if self._checksum_in(file) else self._read(file)) is not None
            for file in self._files_by_key.get(key, ())
        )

    def _read(self, file: Path) -> pl.DataFrame | None:
        """None stands for a shard that is gone or damaged."""
        if (content := self._content(file)) is None:
            return None
        with suppress(pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
            shard = pl.read_parquet(content)
            if self._checksum_in(file) or self._layout.fits(shard):
                return shard
        _discard(file)
        return None

    def _content(self, file: Path) -> bytes | None:
        try:
            content = _unsaved.get(file) or file.read_bytes()
        except OSError:
            return None
        if checksum(content).startswith(self._checksum_in(file)):
            return content
        _discard(file)
        return None

    def _checksum_in(self, file: Path) -> str:
        return file.stem.removeprefix(self._prefix).partition(".")[2]

    def _write(self, shard: pl.DataFrame, name: str) -> Path:
        shard.write_parquet(buffer := BytesIO())
        content = buffer.getvalue()
        file = self._folder / f"{self._prefix}{name}.{checksum(content)[:_CHECKSUM_DIGITS]}.parquet"
        try:
            with replacing(file) as draft:
                draft.write_bytes(content)
        except InputError:
            if not self._is_cache:
                raise
            _unsaved[file] = content
        return file


def _discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
