"""`frames check` and `frames mu`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, print_json
from ontoprobe.errors import InputError

app = Typer(help="Author frames. No model is loaded.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    files: Annotated[
        list[Path] | None, Argument(help="Default: the bundled core.", metavar="[FILE]...")
    ] = None,
    frames: Annotated[Path | None, Option(help="The same as FILE.", metavar="FILE")] = None,
    json: options.Json = False,
) -> None:
    """Check that frames can be run."""
    named: list[Path | None] = [*(files or ()), *([frames] if frames else ())]
    for file in named or [None]:
        found = ontoprobe.check_frames(file)
        if json:
            print_json([vars(found)])
        else:
            print(
                f"{file or 'The bundled core'} is sound. Concepts: {found.concepts}, events: {found.events},"
                f" slots: {found.slots}, sentences: {found.sentences}."
            )


@app.command()
def mu(
    event: str,
    role: str,
    concepts: Annotated[list[str], Argument(help="Concepts, synsets like dog.n.01, or words of one sense.")],
    frames: options.Frames = None,
    given: Annotated[
        list[str] | None, Option(help="Like INSTRUMENT=COMB. Repeat it for more.", metavar="ROLE=CONCEPT")
    ] = None,
    json: options.Json = False,
) -> None:
    """Show the μ that a frame declares for concepts in a role."""
    rows = ontoprobe.declared_mu(event, role, concepts, frames=frames, given=_pairs(given or [])).to_dicts()
    if json:
        print_json(rows)
    else:
        cells = [
            (row["concept"], row["facet"], f"{row['declared']:.4g}", row["filler"] or "") for row in rows
        ]
        print(*columns([("concept", "facet", "declared", "decided by"), *cells]), sep="\n")


def _pairs(given: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for part in (part for text in given for part in re.split("[;,]", text) if part.strip()):
        role, _, concept = (side.strip() for side in part.partition("="))
        if not concept or role.upper() in pairs:
            raise InputError(f"--given cannot take '{part}'.", "Give each role once, like INSTRUMENT=COMB.")
        pairs[role.upper()] = concept
    return pairs
