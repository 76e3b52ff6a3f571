"""`audit`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, print_json, progress_bar

if TYPE_CHECKING:
    from ontoprobe.runs import StudyResults

_N_SUSPECTS = 10


def audit(
    file: Annotated[Path, Argument(help="An OWL, RDFS, SKOS, OBO or frames file.", metavar="FILE")],
    model: options.ModelOption = defaults.MODEL,
    out: Annotated[
        Path | None,
        Option(
            help="The folder for the results. Scores found there are reused.  [default: runs/audit]",
            metavar="DIR",
        ),
    ] = None,
    seed: Annotated[int, Option(help="Decides which errors are planted.")] = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """List an ontology's likely mistakes.

    Each subclass, equivalence, disjointness, domain, range and simple restriction is compared with errors
    that are planted in a copy of the same file. Its support is the share of those errors that score lower.
    The folder gets a report, axioms.csv, and annotated.ttl to open beside the ontology.
    """
    with progress_bar() as progress:
        results = ontoprobe.audit(
            file,
            model=model,
            out=out,
            seed=seed,
            device=device,
            precision=precision,
            progress=progress,
            notify=note,
        )
    if json:
        for table in ("axioms", "measures"):
            print_json({"table": table, **row} for row in results.tables[table].iter_rows(named=True))
    (note if json else print)("\n".join(_screen(results)))


def _screen(results: "StudyResults") -> Iterator[str]:
    suspects = results.tables["axioms"].filter("suspect")
    n_shown = min(len(suspects), _N_SUSPECTS)
    can_accuse = results.tables["kinds"]["can_accuse"]
    if n_shown:
        yield f"Suspects, {n_shown} of {len(suspects):,}, with their support:"
    elif can_accuse.any():
        yield "No axiom is a suspect" + (
            "." if can_accuse.all() else ", among the kinds that could be tested."
        )
    else:
        yield "The audit cannot tell whether this file has mistakes."
    for row in suspects.head(n_shown).iter_rows(named=True):
        advice = "looks reversed" if row["reversed"] else row["better"] and f"better: {row['better']}"
        yield f"  {row['support']:.2f}  {row['statement']}" + (f"  ({advice})" if advice else "")
    yield ""
    yield from results.tables["kinds"]["statement"]
    if n_left_out := results.tables["unscored"]["count"].sum():
        yield f"Statements and terms left out: {n_left_out:,}. unscored.csv has the reasons."
    yield f"\nEvidence and the class tree: {results.folder / 'report.html'}"
    yield f"Annotations for an ontology editor: {results.folder / 'annotated.ttl'}"
