"""Records on disk, in Parquet files that are written whole or not at all, and named with their checksums."""

import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import polars as pl

from ontoprobe.errors import InputError
from ontoprobe.io.cache import checksum
from ontoprobe.io.drafts import replacing
from ontoprobe.probes import stable_id
from ontoprobe.scoring import ModelIdentity

METHOD = "pieces-l2r-1"  # changes whenever the same input could get another score
SECONDS_PER_SHARD = 5.0
_CHECKSUM_DIGITS = 16

_unsaved: dict[Path, bytes] = {}  # what a cache would not take, kept for as long as this process lives

T = TypeVar("T")
R = TypeVar("R")
Advance = Callable[[int, int], None]  # done, of how many


def model_folder(root: Path, identity: ModelIdentity) -> Path:
    """Holds the scores that this model would give again, and no others."""
    return root / stable_id(identity.revision, identity.precision, identity.arithmetic, METHOD)


def by_window(
    score: Callable[[Iterable[T]], Iterator[R]], inputs: Iterable[T]
) -> Iterator[list[tuple[T, R]]]:
    """Inputs with their results, in the runs that the scorer reads ahead and batches together.

    A score's last digits depend on its batch. If only whole runs are saved, a resumed job forms the same
    batches as an unbroken one.
    """
    read: list[T] = []
    results: list[R] = []

    def reading() -> Iterator[T]:
        for one in inputs:
            read.append(one)
            yield one

    for result in score(reading()):
        results.append(result)
        if len(results) == len(read):
            yield list(zip(read, results, strict=True))
            read.clear()
            results.clear()


class Shards:
    """The files `KIND-KEY.CHECKSUM.parquet` of a folder. A damaged one is removed, and so is made again."""

    def __init__(
        self, folder: Path, kind: str, schema: pl.Schema | None = None, *, is_cache: bool = False
    ) -> None:
        """A shard from before checksums is held to the `schema`. A cache may refuse to be written."""
        self._folder, self._kind, self._schema, self._is_cache = folder, kind, schema, is_cache

    def __iter__(self) -> Iterator[pl.DataFrame]:
        return (table for table in map(self.read, self.files()) if table is not None)

    def files(self) -> list[Path]:
        names = [path.name for path in _unsaved if path.parent == self._folder]
        with suppress(OSError):
            names += [path.name for path in self._folder.iterdir()]
        own = (name for name in names if name.startswith(f"{self._kind}-") and name.endswith(".parquet"))
        return [self._folder / name for name in sorted(own)]

    def key_of(self, file: Path) -> str:
        return file.name.removeprefix(f"{self._kind}-").partition(".")[0]

    def read(self, file: Path) -> pl.DataFrame | None:
        try:
            data = _unsaved.get(file) or file.read_bytes()
        except OSError:
            return None
        expected = Path(file.name.removeprefix(self._kind)).with_suffix("").suffix[1:]
        if checksum(data).startswith(expected):
            with suppress(pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
                table = pl.read_parquet(data)
                if expected or self._schema is None or dict(table.schema) == dict(self._schema):
                    return table
        with suppress(OSError):
            file.unlink()
        return None

    def write(self, table: pl.DataFrame, key: str = "") -> Path:
        """Without a key, under one that sorts by time and never clashes."""
        table.write_parquet(buffer := BytesIO())
        data, key = buffer.getvalue(), key or f"{time.time_ns()}-{uuid.uuid4().hex[:8]}"
        file = self._folder / f"{self._kind}-{key}.{checksum(data)[:_CHECKSUM_DIGITS]}.parquet"
        try:
            with replacing(file) as draft:
                draft.write_bytes(data)
        except InputError:
            if not self._is_cache:
                raise
            _unsaved[file] = data
        return file

    def record(
        self, records: Iterable[T], total: int, as_table: Callable[[list[T]], pl.DataFrame], advance: Advance
    ) -> list[T]:
        """Saves the records as they come, and those at hand if the stream breaks."""
        return self.record_groups(([record] for record in records), total, as_table, advance)

    def record_groups(
        self,
        groups: Iterable[list[T]],
        total: int,
        as_table: Callable[[list[T]], pl.DataFrame],
        advance: Advance,
    ) -> list[T]:
        """The same, for records that are saved together or not at all."""
        seen: list[T] = []
        n_saved, due = 0, time.monotonic() + SECONDS_PER_SHARD
        try:
            for group in groups:
                seen.extend(group)
                if time.monotonic() > due:
                    self.write(as_table(seen[n_saved:]))
                    n_saved, due = len(seen), time.monotonic() + SECONDS_PER_SHARD
                for done in range(len(seen) - len(group), len(seen)):
                    advance(done + 1, total)
        finally:
            if n_saved < len(seen):
                self.write(as_table(seen[n_saved:]))
        return seen
