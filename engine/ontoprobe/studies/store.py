"""What a study works out from a model's output, where the output itself is too large to keep."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

import polars as pl

from ontoprobe.runs import Advance, Shards

T = TypeVar("T")
R = TypeVar("R")


class Remembered(Generic[R]):
    """Results by key. `as_table` makes a shard of some, and `from_table` reads them back."""

    def __init__(
        self,
        shards: Shards,
        as_table: Callable[[list[R]], pl.DataFrame],
        from_table: Callable[[pl.DataFrame], Iterable[R]],
    ) -> None:
        self._shards, self._as_table = shards, as_table
        self._known: dict[str, R] = {}
        for shard in shards:
            self._known.update(zip(shard["key"], from_table(shard.drop("key")), strict=True))

    def results(
        self,
        keys: Sequence[str],
        items: Sequence[T],
        compute: Callable[[list[T]], Iterable[tuple[int, R]]],
        advance: Advance,
    ) -> list[R]:
        """`compute` gets the items that are new, and yields each one's index and result, in any order."""
        missing = {key: item for key, item in zip(keys, items, strict=True) if key not in self._known}
        if new := list(missing):
            found = ((new[n], result) for n, result in compute(list(missing.values())))
            self._known.update(self._shards.record(found, len(new), self._shard, advance))
        return [self._known[key] for key in keys]

    def _shard(self, found: list[tuple[str, R]]) -> pl.DataFrame:
        keys = pl.Series("key", [key for key, _ in found])
        return self._as_table([result for _, result in found]).insert_column(0, keys)
