"""Runs as they may be shared: with the names of local files and folders, and none of their paths."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, TypeVar

import polars as pl

from ontoprobe.runs import (
    LOCAL_PATH,
    SCHEMAS,
    InputRecord,
    Manifest,
    ModelRecord,
    Results,
    StudyResults,
    last_name,
    shown_name,
)

ResultsT = TypeVar("ResultsT", Results, StudyResults)

_SLASH = re.compile(r"[/\\]")


class PathRemover:
    """Cuts the given paths, their parents and all below those down to their last names, within any text."""

    def __init__(self, paths: Iterable[str], labels: Mapping[str, str]) -> None:
        """`labels` has what to say for the paths that have more than a last name."""
        self._labels = labels
        known = {start for path in (*paths, *labels) for start in _starts(path)}
        choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<![\w./\\])(?:{choices})(?![\w-])(?:[/\\]+[^\s/\\'\",;:()]+)*")

    def text(self, text: str) -> str:
        return self._pattern.sub(lambda path: self._labels.get(path[0]) or last_name(path[0]), text)

    def nested(self, value: Any) -> Any:
        if isinstance(value, str | PathLike):
            return self.text(str(value))
        if isinstance(value, dict):
            return {self.nested(key): self.nested(inner) for key, inner in value.items()}
        return type(value)(map(self.nested, value)) if type(value) in (list, tuple) else value

    def table(self, table: pl.DataFrame) -> pl.DataFrame:
        for column in table.select(pl.col(pl.String)):
            if cells := column.filter(column.str.contains(_SLASH.pattern)).unique().to_list():
                table = table.with_columns(column.replace(cells, list(map(self.text, cells))))
        return table


def shareable(runs: Sequence[ResultsT]) -> list[ResultsT]:
    """Removes local paths from runs, as every page and export must. Doing it twice changes nothing."""
    models = [model for run in runs for model in run.manifest.models]
    return [_shareable(run, _labels(run.manifest.models, models)) for run in runs]


def _labels(run_models: Sequence[ModelRecord], models: Sequence[ModelRecord]) -> dict[str, str]:
    """Maps each typed name to a label. Namesakes are told apart by revision, and copies by number."""
    labels: dict[str, str] = {}
    seen = Counter[str]()
    for model in run_models:
        label = shown_name(model)
        namesakes = [other for other in models if shown_name(other) == label and other.name != model.name]
        if any(other.revision != model.revision for other in namesakes):
            label = f"{label} ({model.revision[:8]})"
        seen[label] += 1
        labels[model.name] = label if seen[label] == 1 else f"{label} ({seen[label]})"
    return labels


def _shareable(run: ResultsT, labels: Mapping[str, str]) -> ResultsT:
    manifest: Manifest = run.manifest
    paths = [
        str(run.folder),
        *(record.file for record in manifest.inputs.values()),
        *_paths(manifest.settings),
    ]
    remover = PathRemover(paths, {name: label for name, label in labels.items() if name != label})
    manifest, model = _manifest(manifest, labels, remover), pl.col("model").replace(dict(labels))
    if isinstance(run, Results):
        tables: dict[str, Any] = {name: getattr(run, name).with_columns(model) for name in SCHEMAS}
        tables["unscored"] = remover.table(tables["unscored"])
        return replace(run, manifest=manifest, **tables)
    return replace(
        run,
        manifest=manifest,
        title=remover.text(run.title),
        notes=remover.nested(run.notes),
        charts=tuple(replace(chart, **remover.nested(vars(chart))) for chart in run.charts),
        tables={name: remover.table(table.with_columns(model)) for name, table in run.tables.items()},
    )


def _manifest(manifest: Manifest, labels: Mapping[str, str], remover: PathRemover) -> Manifest:
    models = tuple(
        replace(model, name=labels[model.name], folder_name="", note=remover.text(model.note))
        for model in manifest.models
    )
    inputs = {
        kind: InputRecord(last_name(record.file), record.sha256) for kind, record in manifest.inputs.items()
    }
    return replace(manifest, models=models, inputs=inputs, settings=remover.nested(manifest.settings))


def _paths(setting: object) -> Iterator[str]:
    if isinstance(setting, PathLike) or (isinstance(setting, str) and LOCAL_PATH.match(setting)):
        yield str(setting)
    elif isinstance(setting, dict | list | tuple):
        for inner in setting.values() if isinstance(setting, dict) else setting:
            yield from _paths(inner)


def _starts(path: str) -> Iterator[str]:
    """Yields the path and its parents, down to the last that has a folder's name before its own."""
    for start in (path, *(path[: slash.start()] for slash in _SLASH.finditer(path))):
        if _SLASH.search(start if start == path else start[1:]) and last_name(start):
            yield start
