"""A run's tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import polars as pl

from ontoprobe.fuzzy import DIAGNOSIS_SCHEMA, LAYER_SCHEMA, SHARES, STEP_SCHEMA, TRIAL_SCHEMA
from ontoprobe.io.drafts import replacing
from ontoprobe.io.tables import read_written, write_table
from ontoprobe.runs.answers import ANSWERS
from ontoprobe.runs.finding_rows import CAUSE_COLUMNS, COMPARISON_SCHEMA, EVIDENCE_SCHEMA, VIOLATION_SCHEMA
from ontoprobe.runs.life_cycle import RunResults
from ontoprobe.runs.manifest import Manifest, changed_file
from ontoprobe.runs.migration import derive_trials
from ontoprobe.runs.property_schemas import PROPERTY_SCHEMAS

TableRow = Mapping[str, object]
SENTENCE_SEPARATOR = " | "
# Tied candidates share their mean rank.
_RANK = pl.col("logprob").fill_nan(None).rank(descending=True).over("probe")
_ROWS_AT_ONCE = 10_000  # As dictionaries, rows take several times their room in a table.
_PARQUET_TABLES = ("items", "trials")  # These hold lists. The other tables are CSV.
# A folder of format 1 lacks these tables, and these columns of others. They open empty.
_NEWER_TABLES = ("diagnosis", "steps", "layers", "comparisons", "evidence", *PROPERTY_SCHEMAS)
_NEWER_COLUMNS = {
    "links": ("caution",),
    "controls": ("concept",),
    "membership": ("logprob", "reverse", "repeated"),
    "slots": ("wording", "untested", "fillers", "untested_fillers"),
    "violations": tuple(CAUSE_COLUMNS),
}

SCHEMAS = {
    "membership": pl.Schema(
        {
            "model": pl.String(),
            "event": pl.String(),
            "role": pl.String(),
            "given": pl.String(),
            "concept": pl.String(),
            "facet": pl.String(),
            "declared": pl.Float64(),
            "emergent": pl.Float64(),
            "tier": pl.String(),
            "word": pl.String(),
            "fit": pl.Float64(),
            "pieces": pl.Int64(),
            "parent": pl.String(),
            "member_of": pl.String(),
            "members": pl.Int64(),
            "sampled": pl.Boolean(),
            "doubtful": pl.Boolean(),
            "suggested": pl.Boolean(),
            "repeated": pl.Boolean(),
            "logprob": pl.Float64(),
            "reverse": pl.Float64(),
        }
    ),
    "violations": VIOLATION_SCHEMA,
    "comparisons": COMPARISON_SCHEMA,
    "evidence": EVIDENCE_SCHEMA,
    "slots": pl.Schema(
        {
            **dict.fromkeys(("model", "event", "role", "given"), pl.String()),
            "agreement": pl.Float64(),
            "agreement_one_token": pl.Float64(),
            "agreement_frequency": pl.Float64(),
            "unscored": pl.Int64(),
            "untested": pl.String(),
            "fillers": pl.Int64(),
            "untested_fillers": pl.Int64(),
            **dict.fromkeys(SHARES, pl.Float64()),
            "sentences": pl.String(),
            "wording": pl.String(),
        }
    ),
    "predictions": pl.Schema(
        {
            "model": pl.String(),
            "event": pl.String(),
            "role": pl.String(),
            "given": pl.String(),
            "concept": pl.String(),
            "word": pl.String(),
            "facet": pl.String(),
            "probability": pl.Float64(),
        }
    ),
    "agreement": pl.Schema(
        {
            "model": pl.String(),
            "measure": pl.String(),
            "score": pl.Float64(),
            "ci_low": pl.Float64(),
            "ci_high": pl.Float64(),
            "events": pl.Int64(),
        }
    ),
    **PROPERTY_SCHEMAS,
    "links": pl.Schema(
        {
            "model": pl.String(),
            "link": pl.String(),
            "family": pl.String(),
            "probes": pl.Int64(),
            "score": pl.Float64(),
            "chance": pl.Float64(),
            "ci_low": pl.Float64(),
            "ci_high": pl.Float64(),
            "verdict": pl.String(),
            "bar": pl.Float64(),
            "trials": pl.Int64(),
            "entities": pl.Int64(),
            "raw": pl.Float64(),
            "direction": pl.Float64(),
            "top5": pl.Float64(),
            "unwinnable": pl.Int64(),
            "unscored": pl.Int64(),
            "caution": pl.String(),
        }
    ),
    "diagnosis": DIAGNOSIS_SCHEMA,
    "steps": STEP_SCHEMA,
    "layers": LAYER_SCHEMA,
    "failures": pl.Schema(
        {
            "model": pl.String(),
            "link": pl.String(),
            "family": pl.String(),
            "text": pl.String(),
            "expected": pl.String(),
            "predicted": pl.String(),
            "kind": pl.String(),
            "chosen": pl.String(),
            "one_token": pl.Boolean(),
            "probe": pl.String(),
        }
    ),
    "controls": pl.Schema(
        {
            "model": pl.String(),
            "link": pl.String(),
            "family": pl.String(),
            "control": pl.String(),
            "score": pl.Float64(),
            "ci_low": pl.Float64(),
            "ci_high": pl.Float64(),
            "trials": pl.Int64(),
            "concept": pl.String(),
        }
    ),
    "strata": pl.Schema(
        {
            "model": pl.String(),
            "link": pl.String(),
            "family": pl.String(),
            "by": pl.String(),
            "stratum": pl.Int64(),
            "median": pl.Float64(),
            "score": pl.Float64(),
            "ci_low": pl.Float64(),
            "ci_high": pl.Float64(),
            "trials": pl.Int64(),
        }
    ),
    "unscored": pl.Schema(
        {"model": pl.String(), "subject": pl.String(), "item": pl.String(), "reason": pl.String()}
    ),
    "trials": pl.Schema({"model": pl.String(), **TRIAL_SCHEMA}),
    "items": pl.Schema(
        {
            "model": pl.String(),
            "probe": pl.String(),
            "family": pl.String(),
            "text": pl.String(),
            "template": pl.String(),
            "event": pl.String(),
            "role": pl.String(),
            "given": pl.String(),
            "link": pl.String(),
            "trial": pl.String(),
            "variant": pl.String(),
            "entities": pl.List(pl.String),
            "order": pl.String(),
            "concept": pl.String(),
            "popularity": pl.Float64(),
            "gap": pl.Float64(),
            "popularity_stratum": pl.Int64(),
            "gap_stratum": pl.Int64(),
            "candidate": pl.String(),
            "forms": pl.List(pl.String),
            "expected": pl.Boolean(),
            "pieces": pl.Int64(),
            "logprob": pl.Float64(),
            "prior": pl.Float64(),
            "rank": pl.Float64(),
        }
    ),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Results(RunResults):
    """Each table is a polars DataFrame, and a file of the same name in `folder`."""

    membership: pl.DataFrame
    violations: pl.DataFrame
    comparisons: pl.DataFrame
    evidence: pl.DataFrame
    slots: pl.DataFrame
    predictions: pl.DataFrame
    agreement: pl.DataFrame
    properties: pl.DataFrame
    property_slots: pl.DataFrame
    property_findings: pl.DataFrame
    property_evidence: pl.DataFrame
    inheritance: pl.DataFrame
    links: pl.DataFrame
    diagnosis: pl.DataFrame
    steps: pl.DataFrame
    layers: pl.DataFrame
    failures: pl.DataFrame
    controls: pl.DataFrame
    strata: pl.DataFrame
    unscored: pl.DataFrame
    trials: pl.DataFrame
    items: pl.DataFrame
    answers: pl.DataFrame | None = None  # only in a run of a user's own table

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(getattr(self, name)):,} rows" for name in SCHEMAS)
        return f"Results({self.folder.name}; {sizes})"

    def named_tables(self) -> Mapping[str, pl.DataFrame]:
        return {name: getattr(self, name) for name in SCHEMAS}

    def write(self, folder: Path) -> None:
        self.write_page(folder)
        for name in SCHEMAS.keys() - _PARQUET_TABLES:
            write_table(getattr(self, name), folder / f"{name}.csv")
        for name in _PARQUET_TABLES:
            with replacing(folder / f"{name}.parquet") as draft:
                getattr(self, name).write_parquet(draft)

    @classmethod
    def read(cls, folder: Path, manifest: Manifest) -> "Results":
        # CSV has one empty cell for no text and for empty text. Only a concept's `word` can be missing.
        empty = pl.col(pl.String).exclude("word").fill_null("")
        tables = {
            name: _read_csv(folder, manifest, name).with_columns(empty)
            for name in SCHEMAS.keys() - _PARQUET_TABLES
        }
        items = read_result(manifest.verified(folder, "items.parquet"))
        # A run of method 1 has fewer columns.
        tables["items"] = pl.concat([SCHEMAS["items"].to_frame(), items], how="diagonal")
        if not manifest.checksums:
            _check_whole(folder, tables)
        if manifest.format_version == 1:
            tables["trials"] = derive_trials(tables["items"], tables["failures"])
        else:
            tables["trials"] = read_result(manifest.verified(folder, "trials.parquet"))
        if ANSWERS in manifest.checksums:
            tables["answers"] = read_result(manifest.verified(folder, ANSWERS))
        return cls(folder=folder, manifest=manifest, page="", **tables)


def _read_csv(folder: Path, manifest: Manifest, name: str) -> pl.DataFrame:
    schema, is_first_format = SCHEMAS[name], manifest.format_version == 1
    if is_first_format and name in _NEWER_TABLES:
        return schema.to_frame()
    lacking = _NEWER_COLUMNS.get(name, ()) if is_first_format else ()
    stored = pl.Schema({column: kind for column, kind in schema.items() if column not in lacking})
    table = read_written(manifest.verified(folder, f"{name}.csv"), stored)
    return pl.concat([schema.to_frame(), table], how="diagonal")


def read_result(path: Path) -> pl.DataFrame:
    try:
        return pl.read_parquet(path, glob=False)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise changed_file(path) from error


def _check_whole(folder: Path, tables: Mapping[str, pl.DataFrame]) -> None:
    """A run of method 1 has no checksums. Its CSV files must end a line, and cover what was scored."""
    of_roles = pl.col("family") == "role"
    roles, links = tables["items"].filter(of_roles), tables["items"].filter(~of_roles)
    slot = "model", "event", "role", "given"
    covered = {
        "membership": roles.select(*slot, "concept"),
        "slots": roles.select(slot),
        "agreement": tables["slots"].drop_nulls("agreement").select("model", measure=pl.lit("frequency")),
        "links": links.select("model", "link", "family"),
    }
    for name in sorted(SCHEMAS.keys() - {*_PARQUET_TABLES, *_NEWER_TABLES}):
        path, keys = folder / f"{name}.csv", covered.get(name)
        lacks_rows = keys is not None and len(keys.join(tables[name], on=keys.columns, how="anti"))
        if lacks_rows or not path.read_bytes().endswith(b"\n"):
            raise changed_file(path)


class TableBuilder:
    """Gathers the rows of a run's tables, model by model."""

    def __init__(self) -> None:
        self._parts: dict[str, list[pl.DataFrame]] = defaultdict(list)
        # Rows are converted many at a time, since a small table costs as much as a hundred rows.
        self._waiting: dict[str, list[TableRow]] = defaultdict(list)
        self._waiting_models: dict[str, str] = {}

    def add(self, table: str, model: str, rows: Iterable[TableRow]) -> None:
        """A column that a row lacks is empty, and so is NaN."""
        waiting = self._waiting[table]
        if waiting and self._waiting_models[table] != model:
            self._convert(table)
        self._waiting_models[table] = model
        for row in rows:
            waiting.append(row)
            if len(waiting) == _ROWS_AT_ONCE:
                self._convert(table)

    def add_items(
        self, model: str, probes: pl.DataFrame, counts: Sequence[int], scores: Mapping[str, pl.Series]
    ) -> None:
        """Each row of `probes` is repeated for its count of candidates. `scores` has the other columns."""
        items = probes[np.repeat(np.arange(len(probes)), counts)].with_columns(**scores)
        self._append("items", model, items.with_columns(pl.col("pieces").replace(0, None), rank=_RANK))

    def extend(self, tables: Mapping[str, pl.DataFrame]) -> None:
        for name, rows in tables.items():
            self._convert(name)
            self._parts[name].append(rows)

    def table(self, name: str) -> pl.DataFrame:
        self._convert(name)
        return pl.concat([SCHEMAS[name].to_frame(), *self._parts[name]])

    def results(self, folder: Path, manifest: Manifest) -> Results:
        return Results(
            folder=folder, manifest=manifest, page="", **{name: self.table(name) for name in SCHEMAS}
        )

    def _convert(self, table: str) -> None:
        if rows := self._waiting[table]:
            self._append(table, self._waiting_models[table], pl.DataFrame(rows, schema=SCHEMAS[table]))
            rows.clear()

    def _append(self, table: str, model: str, rows: pl.DataFrame) -> None:
        whole = pl.concat([SCHEMAS[table].to_frame(), rows], how="diagonal")
        self._parts[table].append(whole.with_columns(pl.col(pl.Float64).fill_nan(None), model=pl.lit(model)))


def item_columns(rows: Sequence[TableRow], names: Iterable[str]) -> pl.DataFrame:
    """Some columns of the table `items`, which many of its rows will share."""

    def column(name: str) -> pl.Series:
        cells, kind = [row[name] for row in rows], SCHEMAS["items"][name]
        if kind != pl.List:
            return pl.Series(name, cells, kind)
        # Polars takes lists ten times faster from JSON than from Python.
        whole = pl.Series(name, [msgspec.json.encode(cells).decode()])
        return whole.str.json_decode(pl.List(kind)).explode()

    return pl.DataFrame(list(map(column, names)))
