"""What a study finds, and its files in a run folder."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import msgspec
import polars as pl

from ontoprobe.charts import Chart
from ontoprobe.errors import InputError
from ontoprobe.io.drafts import replacing
from ontoprobe.io.tables import write_table
from ontoprobe.runs.life_cycle import RunResults
from ontoprobe.runs.manifest import Manifest, changed_file
from ontoprobe.runs.results import read_result
from ontoprobe.stats import Estimate

AUDIT = "audit"  # An audit is stored as a study of this name, with one file more.
ANNOTATED = "annotated.ttl"

_MEASURES = pl.Schema(
    {
        "model": pl.String,
        "set": pl.String,
        "metric": pl.String,
        "value": pl.Float64,
        "n": pl.Int64,
        "ci_low": pl.Float64,
        "ci_high": pl.Float64,
        "chance": pl.Float64,
        "published": pl.Float64,
        "note": pl.String,
    }
)
_CONTENTS = "study.json"


@dataclass(frozen=True, kw_only=True)
class Measure:
    """A number that a study reports: one metric on one set of `n` items."""

    set: str
    metric: str
    value: float | None  # It is None where the metric is undefined.
    n: int
    ci_low: float | None = None
    ci_high: float | None = None
    chance: float | None = None
    published: float | None = None
    note: str = ""  # It may say whose the published number is, and how their setting differs.

    @staticmethod
    def estimated(estimate: Estimate | None) -> dict[str, Any]:
        """The value and interval of an estimate, as keyword arguments for a Measure."""
        if estimate is None:
            return {"value": None}
        return {"value": estimate.value, "ci_low": estimate.low, "ci_high": estimate.high}


@dataclass(frozen=True)
class _StudyContents:
    """What study.json holds: all of a study's results but the rows of its tables."""

    title: str
    notes: tuple[str, ...]
    charts: tuple[Chart, ...]
    tables: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class StudyResults(RunResults):
    title: str
    notes: tuple[str, ...]  # They say the findings in plain words, then the sample and what was left out.
    charts: tuple[Chart, ...]
    tables: Mapping[str, pl.DataFrame]  # `measures` is first. Each is a file of the same name in `folder`.

    @property
    def measures(self) -> pl.DataFrame:
        return self.tables["measures"]

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(table):,} rows" for name, table in self.tables.items())
        return f"StudyResults({self.folder.name}; {sizes})"

    def named_tables(self) -> Mapping[str, pl.DataFrame]:
        return self.tables

    def stale_files(self) -> list[Path]:
        """An earlier study in the folder may have written tables that this study lacks."""
        try:
            before = _read_contents(self.folder / _CONTENTS).tables
        except InputError:
            return []
        return [path for name in before if name not in self.tables for path in _files(self.folder, name)]

    def write(self, folder: Path) -> None:
        self.write_page(folder)
        contents = _StudyContents(self.title, self.notes, self.charts, tuple(self.tables))
        with replacing(folder / _CONTENTS) as draft:
            draft.write_bytes(msgspec.json.encode(contents))
        for name, table in self.tables.items():
            parquet, csv = _files(folder, name)
            write_table(table, csv)
            with replacing(parquet) as draft:
                table.write_parquet(draft)

    @classmethod
    def read(cls, folder: Path, manifest: Manifest) -> "StudyResults":
        contents = _read_contents(manifest.verified(folder, _CONTENTS))
        files = {name: _files(Path(), name)[0].as_posix() for name in contents.tables}
        tables = {name: read_result(manifest.verified(folder, file)) for name, file in files.items()}
        return cls(folder=folder, manifest=manifest, **{**vars(contents), "tables": tables})


def measures_table(model: str, measures: Iterable[Measure]) -> pl.DataFrame:
    rows = [{"model": model, **asdict(measure)} for measure in measures]
    return pl.DataFrame(rows, _MEASURES).fill_nan(None)


def _files(folder: Path, table: str) -> tuple[Path, Path]:
    """Parquet keeps the types, for reading back; CSV is for people."""
    name = Path(table).name
    return folder / "tables" / f"{name}.parquet", folder / f"{name}.csv"


def _read_contents(path: Path) -> _StudyContents:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_StudyContents)
    except (msgspec.DecodeError, UnicodeDecodeError, OSError) as error:
        raise changed_file(path) from error
