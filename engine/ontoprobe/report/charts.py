"""The page's figures, each with its data, for export."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from ontoprobe.charts import Chart
from ontoprobe.report.contents import contents_of
from ontoprobe.report.figures import Figure, figures
from ontoprobe.runs import Results

MAX_NAME = 120


class FileNames:
    """Gives file stems that are safe on any disk, and all different."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def new(self, text: str) -> str:
        stem = "-".join(re.findall(r"[a-z0-9]+", text.lower()))[:MAX_NAME]
        self._seen[stem] += 1
        return stem if self._seen[stem] == 1 else f"{stem}_{self._seen[stem]}"


def charts_of(runs: Sequence[Results]) -> Iterator[Chart]:
    """Makes each chart when it is asked for. Its name starts with its figure's: `graph-bert-eat-theme`."""
    tables = contents_of(runs).tables
    names = FileNames()
    notes = tables["notes"].select("figure", "key", "n", "terms").rows_by_key(["figure", "key"], unique=True)
    for figure in figures():
        for key, data in _cuts(figure, tables):
            subject = ", ".join(
                value for column, value in zip(figure.by, key, strict=True) if column != "twins"
            )
            spec = {
                **figure.spec,
                "autosize": "pad",  # A file has no column to fit, and fitting lays the figure out twice.
                "data": [*data, *figure.spec.get("data", [])],
            }
            moves = any(row.get("base", row.get("change")) is not None for row in data[0]["values"])
            described = f"{figure.caption} {figure.moved}" if figure.moved and moves else figure.caption
            name = names.new(f"{figure.name} {subject}")
            n, terms = notes[figure.name, "\t".join(key)]
            yield Chart(name, described, spec).captioned(f"{figure.title}: {subject}", n, terms)


def _cuts(
    figure: Figure, tables: dict[str, pl.DataFrame]
) -> Iterator[tuple[tuple[str, ...], list[dict[str, Any]]]]:
    parts = {name: tables[table].partition_by(figure.by, as_dict=True) for name, table in figure.data.items()}
    for key, first in next(iter(parts.values())).items():
        if not figure.across or first[figure.across].n_unique() > 1:
            rows = {name: cut[key].to_dicts() if key in cut else [] for name, cut in parts.items()}
            yield key, [{"name": name, "values": values} for name, values in rows.items()]
