"""Hands each file to the reader of its kind."""

from collections.abc import Sequence
from pathlib import Path

from ontoprobe.callbacks import Notify
from ontoprobe.errors import InputError, Source
from ontoprobe.facts.gathered import Gathered
from ontoprobe.facts.graph import RDF_SUFFIXES, read_tsv_results
from ontoprobe.facts.importing.collector import Collector, collecting
from ontoprobe.facts.importing.json_files import collect_json
from ontoprobe.facts.importing.options import FactSelection
from ontoprobe.facts.importing.rdf import collect_rdf
from ontoprobe.facts.importing.results import collect_results
from ontoprobe.facts.importing.sheets import read_sheet, sheet_of_answer
from ontoprobe.io.archives import inner_suffix, is_packed, unpacked
from ontoprobe.io.output import Output
from ontoprobe.io.tables import is_workbook


def import_files(
    paths: Sequence[Path], selection: FactSelection, out: Output | None, note: Notify
) -> Gathered:
    if not paths:
        raise InputError("There is nothing to import.", "Name a file.")
    for path in paths:  # a slip in the last name should not cost the hours of the first file
        with unpacked(path):
            pass
    with collecting(selection, note) as collector:
        for path in dict.fromkeys(paths):
            _collect(path, collector)
        return collector.finish(out, ", ".join(map(str, paths)))


def _collect(path: Path, collector: Collector) -> None:
    if is_workbook(path):
        collect_results(read_sheet(path, collector.selection.columns), collector, path.name)
        return
    if inner_suffix(path) in RDF_SUFFIXES:
        collect_rdf(path, collector)
        return
    with unpacked(path) as stream:
        start = stream.peek().lstrip()
        if start.startswith((b"[", b"{")):
            collect_json(stream, path, collector)
            return
    if not start:
        raise InputError("The file is empty.", "Download it again.", Source(str(path)))
    if start.startswith(b"?") and b"\t<" in start.replace(b"\n", b"\t"):
        sheet = sheet_of_answer(read_tsv_results(path), str(path))
    elif is_packed(path):
        remedy = f"Unpack a table first, and end the name of RDF like {RDF_SUFFIXES[0]}{path.suffix}."
        raise InputError("The packed file is not JSON.", remedy, Source(str(path)))
    else:
        sheet = read_sheet(path, collector.selection.columns)
    collect_results(sheet, collector, path.name)
