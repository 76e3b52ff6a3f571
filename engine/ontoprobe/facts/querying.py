"""Runs a user's own query, and makes a fact table of its results."""

from pathlib import Path

from ontoprobe.callbacks import Notify
from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import QueryResult
from ontoprobe.facts.endpoint import Endpoint, QueryTimeout
from ontoprobe.facts.gathered import Gathered
from ontoprobe.facts.graph import open_graph
from ontoprobe.facts.importing.collector import collecting
from ontoprobe.facts.importing.options import FactSelection
from ontoprobe.facts.importing.results import collect_results
from ontoprobe.facts.importing.sheets import sheet_of_answer
from ontoprobe.facts.pasted import PastedQuery, read_query
from ontoprobe.facts.pasted.rewriting import syntax_error
from ontoprobe.io.output import Output

_RANKS = "p: also matches deprecated and outranked statements. Add `a wikibase:BestRank` to the query."


def query_facts(
    file_or_text: Path | str,
    target: Endpoint | Path,
    selection: FactSelection,
    out: Output | None,
    note: Notify,
) -> Gathered:
    """Runs a query at `target`, which is an endpoint or a local RDF file."""
    query = read_query(file_or_text)
    answer, source = _ask_graph(query, target) if isinstance(target, Path) else _ask_endpoint(query, target)
    with collecting(selection, note) as collector:
        if query.ignores_ranks:
            collector.note(_RANKS)
        collect_results(sheet_of_answer(answer, query.file), collector, source, query.pattern)
        return collector.finish(out, query.file)


def _ask_graph(query: PastedQuery, path: Path) -> tuple[QueryResult, str]:
    text = query.offline()
    with open_graph(path) as graph:
        try:
            return graph.answer(text), path.name
        except SyntaxError as error:
            raise syntax_error(error, query.file) from error
        except RuntimeError as error:
            remedy = "Keep to standard SPARQL 1.1."
            raise InputError(f"The query cannot be run: {error}.", remedy, Source(query.file)) from error


def _ask_endpoint(query: PastedQuery, endpoint: Endpoint) -> tuple[QueryResult, str]:
    try:
        fetched = endpoint.fetch(query.text)
    except QueryTimeout as error:
        remedy = "Narrow it: add a LIMIT or a floor on sitelinks, or drop ORDER BY."
        raise InputError(f"The query timed out at {endpoint.url}.", remedy, Source(query.file)) from error
    if not fetched.answer.results.bindings:
        endpoint.cache.forget()
    endpoint.note_reuse()
    return fetched.answer, endpoint.source(fetched)
