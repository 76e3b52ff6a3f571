"""What every study works with: a model, its stored scores, and a run folder for the findings."""

import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import polars as pl

from ontoprobe.callbacks import Notify, Progress
from ontoprobe.charts import Chart
from ontoprobe.errors import InputError
from ontoprobe.io.tables import replacing
from ontoprobe.report import render_studies
from ontoprobe.runs import (
    Advance,
    InputRecord,
    Manifest,
    Measure,
    ModelRecord,
    RunFolder,
    StudyResults,
    measures_table,
    shown_name,
)
from ontoprobe.scoring import Scorer

T = TypeVar("T")

_TRIAL_SECONDS = 1.0
_WORTH_SAYING_SECONDS = 20


def seeded_sample(
    items: Sequence[T], limit: int | None, seed: int, usable: Sequence[bool] | None = None
) -> list[T]:
    """In the items' own order. A larger limit keeps a smaller one's items, and so their scores."""
    if limit is not None and limit < 1:
        raise InputError(f"A limit of {limit} leaves nothing to study.", "Give --limit 1 or more.")
    order = [n for n in _shuffled(len(items), seed) if usable is None or usable[n]]
    return [items[n] for n in sorted(order[:limit])]


def sample_in_words(n: int, n_all: int, what: str, seed: int) -> str:
    return f"A sample of {n:,} of the {n_all:,} {what} (seed {seed})"


def _shuffled(n: int, seed: int) -> list[int]:
    return random.Random(seed).sample(range(n), n)


@dataclass(frozen=True, kw_only=True)
class Findings:
    title: str
    measures: Sequence[Measure]
    notes: Sequence[str] = ()
    charts: Sequence[Chart] = ()
    tables: Mapping[str, pl.DataFrame] = field(default_factory=dict)  # flat columns only
    # Other files of the run folder, by name. None removes the one that an earlier run wrote.
    files: Mapping[str, bytes | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Bench:
    scorer: Scorer
    folder: RunFolder
    progress: Progress
    notify: Notify
    is_shared: bool = False  # whether the folder itself is made to be passed on, and so may hold no path

    def stage(self, name: str) -> Advance:
        return partial(self.progress, name)

    def announce(self, what: str, items: Sequence[T], score: Callable[[list[T], Advance], object]) -> None:
        """Says how long the items will take, from a second's trial. `score` stores, so nothing is wasted."""
        waiting = [items[n] for n in _shuffled(len(items), 0)]
        size, seconds = 1, 0.0
        while waiting and seconds < _TRIAL_SECONDS:
            size *= 2
            before = self.scorer.usage.seconds
            score(waiting[:size], lambda done, total: None)
            seconds, waiting = self.scorer.usage.seconds - before, waiting[size:]
        self.announce_seconds(f"{len(items):,} {what}", seconds * len(waiting) / size)

    def announce_seconds(self, work: str, seconds: float) -> None:
        if seconds >= _WORTH_SAYING_SECONDS:
            device = self.scorer.identity.device
            self.notify(f"{work}: about {_duration(seconds)} on {device}. --limit N takes a sample.")

    def conduct(
        self,
        study: str,
        work: Callable[[], Findings],
        *,
        inputs: Mapping[str, Path],
        settings: dict[str, object],
        seed: int | None,
        n_items: int,
    ) -> StudyResults:
        """Holds the folder while `work` runs, then writes what it found, with the report."""
        started = time.monotonic()
        manifest = Manifest(
            study=study,
            models=(self._model_record(),),
            seed=seed,
            settings=settings,
            inputs={name: self._input_record(path) for name, path in inputs.items()},
            n_probes=n_items,
        )
        with self.folder.writing(study):
            self.folder.begin(manifest)
            found = work()
            model = self._model_record()
            seconds = round(time.monotonic() - started, 2)
            tables = {"measures": measures_table(model.name, found.measures), **found.tables}
            results = StudyResults(
                folder=self.folder.path,
                manifest=replace(manifest, finished=True, models=(model,), seconds=seconds),
                title=found.title,
                notes=tuple(found.notes),
                charts=tuple(found.charts),
                tables={name: _with_model(table, model.name) for name, table in tables.items()},
            )
            results = replace(results, page=render_studies([results]))
            stale = results.stale_files()
            with self.folder.publishing(results.manifest) as draft:
                results.write(draft)
                for name, content in found.files.items():
                    if content is None:
                        self.folder.spare(name, "", manifest)
                        stale.append(self.folder.path / name)
                    else:
                        with replacing(draft / name) as file:
                            file.write_bytes(content)
            for path in stale:
                path.unlink(missing_ok=True)
        return results

    def _model_record(self) -> ModelRecord:
        record = ModelRecord.of(self.scorer)
        return replace(record, name=shown_name(record)) if self.is_shared else record

    def _input_record(self, path: Path) -> InputRecord:
        record = InputRecord.of(path)
        return replace(record, file=path.name) if self.is_shared else record


def _with_model(table: pl.DataFrame, model: str) -> pl.DataFrame:
    if "model" in table.columns:
        return table
    return table.with_columns(model=pl.lit(model)).select("model", pl.exclude("model"))


def _duration(seconds: float) -> str:
    for unit, size in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {unit}"
    return f"{round(seconds, -1):.0f} seconds"
