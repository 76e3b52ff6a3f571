"""`frames export` and `frames import`."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, print_json

if TYPE_CHECKING:
    from ontoprobe.frames.exchange import Exchanged, Note

N_SHOWN = 3


def export(
    file: Annotated[Path, Argument(help="A frames file.")],
    out: Annotated[Path, Option(help="Its ending decides: .owl, .ttl or .jsonld.", metavar="FILE")],
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Write frames as OWL, Turtle or JSON-LD."""
    _report(ontoprobe.export_frames(file, out, force=force), "as", json)


def import_(
    file: Annotated[Path, Argument(help="OWL, RDF or SKOS; or VerbNet's .tar.gz, folder or .xml file.")],
    out: Annotated[Path, Option(help="The frames file to write (YAML).", metavar="FILE")],
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Read an ontology or VerbNet as frames."""
    _report(ontoprobe.import_frames(file, out, force=force), "from", json)


def _report(done: "Exchanged", direction: str, json: bool) -> None:
    if json:
        print_json([asdict(done)])
        return
    print(
        f"Wrote {done.out} {direction} {done.format}. Concepts: {done.concepts:,}, events: {done.events:,}."
    )
    for iri in done.imports:
        note(f"Not followed: owl:imports {iri}")
    _note_by_reason("Changed", done.changed)
    _note_by_reason("Left out", done.left_out)


def _note_by_reason(heading: str, notes: Iterable["Note"]) -> None:
    for reason, group in groupby(notes, key=lambda found: found.reason):
        items = sorted(group, key=lambda found: -found.count)
        note(f"{heading}: {reason} ({sum(found.count for found in items):,})")
        for found in items[:N_SHOWN]:
            note(f"  {found.item}" + (f" ({found.count:,})" if found.count > 1 else ""))
        if len(items) > N_SHOWN:
            note(f"  and {len(items) - N_SHOWN:,} more, which --json lists")
