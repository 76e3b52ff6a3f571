"""Several runs as one set of tables, in which every model has a label of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

import polars as pl

from ontoprobe.fuzzy import Settings, paired_differences
from ontoprobe.runs import SCHEMAS, ModelRecord, Results, StudyResults
from ontoprobe.stats import ALPHA


@dataclass(frozen=True)
class Entrant:
    """One model in one run."""

    label: str
    record: ModelRecord
    run: Results


@dataclass(frozen=True)
class Joined:
    entrants: tuple[Entrant, ...]
    tables: dict[str, pl.DataFrame]  # The column `model` holds the entrants' labels.

    def __getitem__(self, table: str) -> pl.DataFrame:
        return self.tables[table]

    def differences(self) -> pl.DataFrame:
        methods = {entrant.label: entrant.run.manifest.method_version for entrant in self.entrants}
        return paired_differences(self.tables, methods, min(self._alphas, default=ALPHA))

    @property
    def note_on_intervals(self) -> str:
        levels = " or ".join(f"{100 * (1 - alpha):g}%" for alpha in sorted(self._alphas))
        return f"The intervals of a family's links hold together at {levels}."

    @property
    def note_on_bar(self) -> str:
        bars = {
            float(str(entrant.run.manifest.settings.get("bar", Settings.bar))) for entrant in self.entrants
        }
        shares = " or ".join(f"{100 * bar:g}%" for bar in sorted(bars))
        return f"In the other families, the bar is {shares} of the way from chance to perfect."

    @property
    def _alphas(self) -> set[float]:
        return {float(str(entrant.run.manifest.settings.get("alpha", ALPHA))) for entrant in self.entrants}


def join_runs(runs: Sequence[Results], *, brief: bool = False) -> Joined:
    """`brief` leaves out a model's owner or folder, where its last name tells it apart."""
    entered = [(record, run) for run in runs for record in run.manifest.models]
    labels = [record.name for record, _ in entered]
    if brief and len({PurePath(name).name for name in labels} - {""}) == len(set(labels)):
        labels = [PurePath(name).name for name in labels]
    labels = labels_of(labels, [run.folder for _, run in entered])
    entrants = tuple(Entrant(label, *pair) for label, pair in zip(labels, entered, strict=True))
    tables = {
        name: pl.concat([schema.to_frame(), *(_rows_of(entrant, name) for entrant in entrants)])
        for name, schema in SCHEMAS.items()
    }
    return Joined(entrants, tables)


def differences(runs: Sequence[Results]) -> pl.DataFrame:
    """Gives the paired differences between every two of the runs' models; see `fuzzy.paired_differences`."""
    return join_runs(runs).differences()


def note_on_methods(runs: Sequence[Results | StudyResults]) -> str:
    """Warns of runs that were made by different methods. The note is empty where there is one method."""
    versions = sorted({run.manifest.method_version for run in runs})
    if not versions[1:]:
        return ""
    listed = "; ".join(
        f"method {version}: "
        + ", ".join(run.folder.resolve().name for run in runs if run.manifest.method_version == version)
        for version in versions
    )
    return (
        f"These runs were made by different methods ({listed}). Each shows its own figures, and those of"
        " different methods are not paired. To compare them, run the older one's command again."
    )


def labels_of(models: list[str], folders: Sequence[Path]) -> list[str]:
    """A model that is in several runs gets its folder's name, and then a number."""
    labels = _told_apart(models, [folder.resolve().name for folder in folders])
    return _told_apart(labels, [str(n) for n in range(1, len(labels) + 1)])


def _told_apart(labels: list[str], marks: list[str]) -> list[str]:
    counts = Counter(labels)
    marked = zip(labels, marks, strict=True)
    return [f"{label} ({mark})" if counts[label] > 1 else label for label, mark in marked]


def _rows_of(entrant: Entrant, table: str) -> pl.DataFrame:
    rows: pl.DataFrame = getattr(entrant.run, table)
    return rows.filter(model=entrant.record.name).with_columns(model=pl.lit(entrant.label))
