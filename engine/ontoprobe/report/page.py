"""report.html: one file, with no script and nothing to fetch."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import polars as pl
from jinja2 import Environment, PackageLoader, StrictUndefined

from ontoprobe.frames import slot_name
from ontoprobe.fuzzy import SHARES
from ontoprobe.probes import stable_id
from ontoprobe.report.graph import Graph, lay_out
from ontoprobe.report.summary import Row, Summary, describe, evidence, rows_of, summarize
from ontoprobe.runs import SENTENCE_SEPARATOR, Results
from ontoprobe.tables import replacing

N_EXAMPLES = 4  # failures shown per kind


@dataclass(frozen=True)
class SlotView:
    row: Row  # of slots.csv
    graph: Graph
    findings: list[Row]
    predictions: list[Row]


@dataclass(frozen=True)
class ModelView:
    summary: Summary
    events: dict[str, list[SlotView]]
    links: list[Row]
    controls: list[Row]
    failures: list[tuple[str, int, list[Row]]]  # kind, how many, examples
    left_out: list[tuple[tuple[str, str], int]]  # subject and reason, how many


def write_report(results: Results, path: Path) -> None:
    environment = Environment(
        loader=PackageLoader("ontoprobe.report", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html").render(
        manifest=results.manifest,
        models=[_view(results, model.name) for model in results.manifest.models],
        shares=SHARES,
        separator=SENTENCE_SEPARATOR,
        anchor=lambda *parts: f"at-{stable_id(*parts)}",
        describe=describe,
        evidence=evidence,
        slot_name=slot_name,
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _view(results: Results, model: str) -> ModelView:
    membership, findings, predictions = (
        _by_slot(table, model) for table in (results.membership, results.violations, results.predictions)
    )
    events = defaultdict(list)
    for key, (row,) in _by_slot(results.slots, model).items():
        events[row["event"]].append(
            SlotView(row, lay_out(membership[key], findings[key]), findings[key], predictions[key])
        )
    by_kind = defaultdict(list)
    for row in rows_of(results.failures, model):
        by_kind[row["kind"]].append(row)
    failures = [
        (kind, len(rows), rows[:: max(1, len(rows) // N_EXAMPLES)][:N_EXAMPLES])
        for kind, rows in by_kind.items()
    ]
    return ModelView(
        summarize(results, model),
        events,
        rows_of(results.links, model),
        rows_of(results.controls, model),
        sorted(failures, key=lambda entry: (entry[0] == "artefact", -entry[1])),
        list(Counter((row["subject"], row["reason"]) for row in rows_of(results.unscored, model)).items()),
    )


def _by_slot(table: pl.DataFrame, model: str) -> dict[tuple[str, str, str], list[Row]]:
    grouped = defaultdict(list)
    for row in rows_of(table, model):
        grouped[row["event"], row["role"], row["given"]].append(row)
    return grouped
