"""Which files an export writes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

import polars as pl

from ontoprobe.charts import IMAGE_FORMATS, Chart, draw
from ontoprobe.io.tables import write_table
from ontoprobe.report.charts import FileNames
from ontoprobe.report.export.captions import TableCaption
from ontoprobe.report.export.graphs import dot, graphml, slot_graphs
from ontoprobe.report.export.tables import latex_table
from ontoprobe.report.property_tables import as_event_rows

TABLE_FORMATS = ("csv", "tex")
FORMATS = (*IMAGE_FORMATS, *TABLE_FORMATS, "graphml", "dot", "ttl")
RDF_FILE = "membership.ttl"
FileWriter = Callable[[Path], None]


def export_files(
    charts: Iterable[Chart],
    tables: Mapping[str, pl.DataFrame],
    captions: Mapping[str, TableCaption],
    formats: Collection[str],
) -> dict[str, FileWriter]:
    """Maps each path in the export to a function that writes it. Nothing is drawn until that is called."""
    files = dict(_table_files(tables, captions))
    if any(form in formats for form in IMAGE_FORMATS):
        for chart in charts:
            for form in IMAGE_FORMATS:
                files[f"figures/{chart.name}.{form}"] = _writing(partial(draw, chart, form))
    if len(tables.get("membership", ())) or len(tables.get("properties", ())):
        files[RDF_FILE] = _writing(partial(_turtle, tables["membership"], tables["properties"]))
        if "graphml" in formats or "dot" in formats:
            files |= _graph_files("graphs", tables["membership"], tables["violations"])
            held = (as_event_rows(tables[name]) for name in ("properties", "property_findings"))
            files |= _graph_files("graphs/properties", *held)
    return {name: write for name, write in files.items() if name.rpartition(".")[2] in formats}


def _table_files(
    tables: Mapping[str, pl.DataFrame], captions: Mapping[str, TableCaption]
) -> Iterator[tuple[str, FileWriter]]:
    """A caption in a CSV file would break its readers, so those files' captions are a table of their own."""
    described = []
    for name, table in tables.items():
        flat = table.with_columns(pl.col(pl.List(pl.String)).list.join("|"))
        if len(flat):
            yield f"tables/{name}.csv", partial(write_table, flat)
            yield f"tables/{name}.tex", _writing(partial(latex_table, flat, captions[name]))
            described.append((name, captions[name].caption, " ".join(captions[name].legend)))
    yield (
        "tables/captions.csv",
        partial(write_table, pl.DataFrame(described, ["table", "caption", "legend"], orient="row")),
    )


def _graph_files(
    folder: str, membership: pl.DataFrame, violations: pl.DataFrame
) -> Iterator[tuple[str, FileWriter]]:
    names = FileNames()
    for graph in slot_graphs(membership, violations):
        stem = names.new(f"{graph.graph['model']} {graph.name}")
        yield f"{folder}/{stem}.graphml", _writing(partial(graphml, graph))
        yield f"{folder}/{stem}.dot", _writing(partial(dot, graph))


def _turtle(membership: pl.DataFrame, properties: pl.DataFrame) -> bytes:
    from ontoprobe.report.export.rdf import turtle

    return turtle(membership, properties)


def _writing(make: Callable[[], bytes]) -> FileWriter:
    def write(path: Path) -> None:
        path.write_bytes(make())

    return write
