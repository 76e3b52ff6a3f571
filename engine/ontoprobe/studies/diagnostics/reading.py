"""A file or a folder of diagnostics. A table's columns tell which it is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ontoprobe.errors import InputError, Source
from ontoprobe.io.tables import TABLE_SUFFIXES, Table, read_table
from ontoprobe.studies.diagnostics import cloze_tables, priming_tables
from ontoprobe.studies.diagnostics.priming_tables import Reference
from ontoprobe.studies.diagnostics.records import Priming, Stimulus
from ontoprobe.studies.folders import column_names, possible_headers, visible_files
from ontoprobe.studies.left_out import LeftOut

_CLOZE: dict[tuple[str, ...], Callable[[Table], Iterator[Stimulus]]] = {
    cloze_tables.CPRAG: cloze_tables.cprag_items,
    cloze_tables.ROLE: cloze_tables.role_items,
    cloze_tables.NEG: cloze_tables.negation_items,
}
_LAYOUTS = (priming_tables.RESULTS, priming_tables.STIMULI, *_CLOZE)
_TABLES = (*TABLE_SUFFIXES, ".txt")
_FORMS = "A table needs the columns " + "; or ".join(", ".join(layout) for layout in _LAYOUTS[:0:-1]) + "."


@dataclass(frozen=True)
class Stimuli:
    items: tuple[Stimulus, ...]
    primings: tuple[Priming, ...]
    references: tuple[Reference, ...]
    files: dict[str, Path]
    left_out: tuple[LeftOut, ...]


def read_stimuli(path: Path) -> Stimuli:
    """A folder is read with the folders just below it, as the authors' repository has one per set."""
    items: list[Stimulus] = []
    primings: list[Priming] = []
    references: list[Reference] = []
    files, left_out = {}, []
    for file in visible_files(path, "*", "*/*") if path.is_dir() else [path]:
        name = str(file.relative_to(path)) if path.is_dir() else file.name
        if path.is_dir() and not _is_diagnostic(file):
            left_out.append(LeftOut("file", name, "not a table of a diagnostic"))
            continue
        layout, table = _read(file)
        files[name] = file
        if layout == priming_tables.RESULTS:
            references += priming_tables.read_references(table)
        elif layout == priming_tables.STIMULI:
            found, unusable = priming_tables.read_primings(table)
            primings += found
            left_out += unusable
        else:
            items += _CLOZE[layout](table)
    if not (items or primings or references):
        raise InputError("This has no rows of a diagnostic.", _FORMS, Source(str(path)))
    primings = primings or list(dict.fromkeys(one.stimulus for one in references))
    return Stimuli(tuple(items), tuple(primings), tuple(references), files, tuple(left_out))


def _is_diagnostic(file: Path) -> bool:
    """Also one that lacks a column, so that it is refused by name and not passed over."""
    if file.suffix.lower() not in _TABLES:
        return False
    layout, n_named = _nearest_layout(file)
    return n_named >= len(layout) - 1


def _nearest_layout(file: Path) -> tuple[tuple[str, ...], int]:
    """The layout of which a line near the top names all columns but the fewest, and how many it names."""
    headers = possible_headers(file)
    counts = {
        layout: max((len(header & column_names(layout)) for header in headers), default=0)
        for layout in _LAYOUTS
    }
    return max(counts.items(), key=lambda pair: (pair[1] - len(pair[0]), pair[1]))


def _read(file: Path) -> tuple[tuple[str, ...], Table]:
    layout, n_named = _nearest_layout(file)
    if n_named < 2:
        raise InputError("This is not a table of a diagnostic.", _FORMS, Source(str(file)))
    return layout, read_table(file, required=layout)
