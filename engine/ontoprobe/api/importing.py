"""Facts from files and from the user's own queries."""

import re
from collections.abc import Sequence

from ontoprobe.api.paths import File, as_path, listed, listed_files, output_path
from ontoprobe.callbacks import Notify, no_notes
from ontoprobe.errors import InputError, Source
from ontoprobe.facts import (
    DEFAULT_DEADLINE_SECONDS,
    DEFAULT_ENDPOINT,
    Columns,
    Endpoint,
    FactSelection,
    Gathered,
    import_files,
    query_facts,
)
from ontoprobe.facts.table import SCHEMA
from ontoprobe.io.tables import Output, check_table_name

_QUERY_TEXT = re.compile(r"\n|\s\{|[?$]\w+\{")  # what a query has, and a file's name does not


def import_facts(
    files: File | Sequence[File],
    *,
    classes: str | Sequence[str] = (),
    properties: str | Sequence[str] = (),
    unit: str | None = None,
    columns: Columns | None = None,
    out: File | None = None,
    force: bool = False,
    notify: Notify = no_notes,
) -> Gathered:
    """A fact table from entity JSON, dumps, Wikibase RDF or downloaded query results."""
    paths = [as_path(file) for file in listed_files(files)]
    target = fact_output(out, *paths, force=force)
    selection = FactSelection.of(listed(classes), listed(properties), unit, columns)
    return import_files(paths, selection, target, notify)


def query(
    file: File,
    *,
    endpoint: str | None = None,
    graph: File | None = None,
    classes: str | Sequence[str] = (),
    properties: str | Sequence[str] = (),
    unit: str | None = None,
    columns: Columns | None = None,
    refresh: bool = False,
    deadline: float | None = None,
    out: File | None = None,
    force: bool = False,
    notify: Notify = no_notes,
) -> Gathered:
    """A fact table from a SELECT query, as pasted from Wikidata's site, on an endpoint or an RDF file.

    `file` may also be the query's text.
    """
    if endpoint is not None and graph is not None:
        raise InputError("A query runs in one place.", "Give --endpoint or --graph.")
    given = file if isinstance(file, str) and _QUERY_TEXT.search(file) else as_path(file)
    target = fact_output(out, None if isinstance(given, str) else given, graph, force=force)
    selection = FactSelection.of(listed(classes), listed(properties), unit, columns)
    place = as_path(graph) or connect(endpoint, refresh, deadline, notify)
    return query_facts(given, place, selection, target, notify)


def fact_output(out: File | None, *inputs: File | None, force: bool) -> Output | None:
    """Checked before any facts are gathered, which may take hours."""
    if out is None:
        return None
    output = Output(output_path(out, *inputs), "fact table", force)
    check_table_name(output.path)
    if (ending := output.path.suffix.lower()) in (".parquet", ".json", ".jsonl", ".ndjson"):
        remedy = "End its name in .csv, .tsv or .xlsx."
        raise InputError(f"A run reads no facts from {ending}.", remedy, Source(str(output.path)))
    output.check(start=",".join(SCHEMA).encode() if ending == ".csv" else b"")
    return output


def connect(url: str | None, refresh: bool, deadline: float | None, notify: Notify) -> Endpoint:
    seconds = DEFAULT_DEADLINE_SECONDS if deadline is None else deadline
    return Endpoint(
        DEFAULT_ENDPOINT if url is None else url, notify, refresh=refresh, deadline_seconds=seconds
    )
