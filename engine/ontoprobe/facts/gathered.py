"""What a pull, a query and an import return: a table that shows itself, and stands for its file."""

import html
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from ontoprobe.errors import InputError


def left_out_lines(reasons: Mapping[str, int]) -> list[str]:
    return [f"Left out: {reason} ({count:,})" for reason, count in reasons.items()]


@dataclass(frozen=True, kw_only=True, repr=False)
class Gathered:
    facts: int
    items: int
    reasons: Mapping[str, int]  # counts of what was left out, the most frequent first
    file: Path | None = None
    notes: tuple[str, ...] = ()  # how the input was read, and what may be wrong with it
    _read: Callable[[], pl.DataFrame]

    @property
    def frame(self) -> pl.DataFrame:
        """The fact table. An import that was written to a file is read only now."""
        return self._read()

    def __fspath__(self) -> str:
        if self.file is None:
            remedy = 'Get them again with out="facts.csv"; an endpoint\'s replies are reused.'
            raise InputError("These facts are in no file, and a run records the file that it read.", remedy)
        return str(self.file)

    def __repr__(self) -> str:
        place = f", in {self.file.name}" if self.file else ""
        left_out = left_out_lines(self.reasons)
        return "\n".join([f"{self.facts:,} facts about {self.items:,} items{place}.", *self.notes, *left_out])

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>{self.frame._repr_html_()}"
