"""A run's tables."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import polars as pl

from ontoprobe.fuzzy import SHARES
from ontoprobe.runs.manifest import Manifest, changed_file
from ontoprobe.runs.notebook import Shown
from ontoprobe.tables import read_written, replacing, write_csv

Row = Mapping[str, object]
SENTENCE_SEPARATOR = " | "
_ROWS_AT_ONCE = 10_000  # as dictionaries, rows take several times their room in a table


def schema_of(columns: str) -> pl.Schema:
    """A bare name is text; `:f` marks a number, `:i` a count, `:b` a flag and `:l` a list."""
    types = {"": pl.String(), "f": pl.Float64(), "i": pl.Int64(), "b": pl.Boolean(), "l": pl.List(pl.String)}
    return pl.Schema(
        {name: types[kind] for name, _, kind in (column.partition(":") for column in columns.split())}
    )


SCHEMAS = {
    "membership": schema_of(
        "model event role given concept facet declared:f emergent:f tier word fit:f pieces:i"
        " parent member_of members:i sampled:b doubtful:b suggested:b"
    ),
    "violations": schema_of(
        "model event role given kind concept outranked size:f ci_low:f ci_high:f agreeing:i templates:i"
        " holds_at status other_sense sentences"
    ),
    "slots": schema_of(
        "model event role given agreement:f agreement_one_token:f agreement_frequency:f unscored:i "
        + " ".join(f"{share}:f" for share in SHARES)
        + " sentences"
    ),
    "predictions": schema_of("model event role given concept word facet probability:f"),
    "agreement": schema_of("model measure score:f ci_low:f ci_high:f events:i"),
    "links": schema_of(
        "model link family probes:i score:f chance:f ci_low:f ci_high:f verdict bar:f trials:i entities:i"
        " raw:f direction:f top5:f unwinnable:i unscored:i"
    ),
    "failures": schema_of("model link family text expected predicted kind chosen one_token:b probe"),
    "controls": schema_of("model link family control score:f ci_low:f ci_high:f trials:i"),
    "strata": schema_of("model link family by stratum:i median:f score:f ci_low:f ci_high:f trials:i"),
    "unscored": schema_of("model subject item reason"),
    "items": schema_of(
        "model probe family text template event role given link trial variant entities:l order concept"
        " popularity:f gap:f popularity_stratum:i gap_stratum:i"
        " candidate forms:l expected:b pieces:i logprob:f prior:f rank:f"
    ),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Results(Shown):
    """Each table is a polars DataFrame, and a file of the same name in `folder`."""

    folder: Path
    manifest: Manifest
    membership: pl.DataFrame
    violations: pl.DataFrame
    slots: pl.DataFrame
    predictions: pl.DataFrame
    agreement: pl.DataFrame
    links: pl.DataFrame
    failures: pl.DataFrame
    controls: pl.DataFrame
    strata: pl.DataFrame
    unscored: pl.DataFrame
    items: pl.DataFrame

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(getattr(self, name)):,} rows" for name in SCHEMAS)
        return f"Results({self.folder.name}; {sizes})"

    def write(self, folder: Path) -> None:
        self.write_page(folder)
        for name in SCHEMAS.keys() - {"items"}:
            write_csv(getattr(self, name), folder / f"{name}.csv")
        with replacing(folder / "items.parquet") as draft:
            self.items.write_parquet(draft)

    @classmethod
    def read(cls, folder: Path, manifest: Manifest) -> "Results":
        # CSV has one empty cell for no text and for empty text. Only a concept's `word` can be missing.
        empty = pl.col(pl.String).exclude("word").fill_null("")
        tables = {
            name: read_written(manifest.verified(folder, f"{name}.csv"), SCHEMAS[name]).with_columns(empty)
            for name in SCHEMAS.keys() - {"items"}
        }
        items = read_result(manifest.verified(folder, "items.parquet"))
        tables["items"] = pl.concat(
            [SCHEMAS["items"].to_frame(), items], how="diagonal"
        )  # method 1 has fewer
        if not manifest.checksums:
            _check_whole(folder, tables)
        return cls(folder=folder, manifest=manifest, page="", **tables)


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
    for name in sorted(tables.keys() - {"items"}):
        path, keys = folder / f"{name}.csv", covered.get(name)
        lacks_rows = keys is not None and len(keys.join(tables[name], on=keys.columns, how="anti"))
        if lacks_rows or not path.read_bytes().endswith(b"\n"):
            raise changed_file(path)


class TableBuilder:
    def __init__(self) -> None:
        self._parts: dict[str, list[pl.DataFrame]] = defaultdict(list)

    def add(self, table: str, model: str, rows: Iterable[Row]) -> None:
        """A column that a row lacks, and a number that is not one, are empty."""
        waiting, numbers = iter(rows), pl.col(pl.Float64).fill_nan(None)
        while chunk := list(islice(waiting, _ROWS_AT_ONCE)):
            frame = pl.DataFrame(chunk, schema=SCHEMAS[table])
            self._parts[table].append(frame.with_columns(numbers, model=pl.lit(model)))

    def extend(self, tables: Mapping[str, pl.DataFrame]) -> None:
        for name, rows in tables.items():
            self._parts[name].append(rows)

    def results(self, folder: Path, manifest: Manifest) -> Results:
        tables = {
            name: pl.concat([schema.to_frame(), *self._parts[name]]) for name, schema in SCHEMAS.items()
        }
        return Results(folder=folder, manifest=manifest, page="", **tables)
