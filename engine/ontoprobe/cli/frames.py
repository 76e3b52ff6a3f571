"""The `frames` commands that need no model."""

import re
from itertools import groupby
from json import dumps
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, emit, print_json
from ontoprobe.errors import InputError

N_SAMPLES = 3

app = Typer(help="Author frames.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    files: Annotated[
        list[Path] | None, Argument(help="Default: the bundled core.", metavar="[FILE]...")
    ] = None,
    frames: Annotated[Path | None, Option(help="The same as FILE.", metavar="FILE")] = None,
    library: options.LibraryOption = False,
    json: options.JsonOption = False,
) -> None:
    """List every problem in frames, with its line."""
    named: list[Path | None] = [*(files or ()), *([frames] if frames else ())]
    for file in named or [None]:
        found = ontoprobe.check_frames(file, library=library)
        if json:
            print_json([vars(found)])
        else:
            print(
                f"{file or 'The bundled set'} is sound. Concepts: {found.concepts}, events: {found.events},"
                f" slots: {found.slots}."
            )


@app.command()
def mu(
    event: str,
    role: str,
    concepts: Annotated[list[str], Argument(help="Concepts, synsets like dog.n.01, or words of one sense.")],
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    given: Annotated[
        list[str] | None, Option(help="Like INSTRUMENT=COMB. Repeat it for more.", metavar="ROLE=CONCEPT")
    ] = None,
    json: options.JsonOption = False,
) -> None:
    """Show the μ that a frame declares for concepts in a role."""
    rows = ontoprobe.declared_mu(
        event, role, concepts, frames=frames, library=library, given=_pairs(given or [])
    ).to_dicts()
    if json:
        print_json(rows)
    else:
        cells = [
            (row["concept"], row["facet"], f"{row['declared']:.4g}", row["filler"] or "") for row in rows
        ]
        print(*columns([("concept", "facet", "declared", "decided by"), *cells]), sep="\n")


@app.command()
def show(
    events: Annotated[
        list[str] | None, Argument(help="Events, or a frames file. Default: all.", metavar="[EVENT]...")
    ] = None,
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    json: options.JsonOption = False,
) -> None:
    """Print frames with what they inherit, and sample sentences: all, for events that you name."""
    if events and not frames and Path(events[0]).suffix.lower() in (".yaml", ".yml", ".json"):
        frames, events = Path(events[0]), events[1:]
    rows = ontoprobe.show_frames(events or (), frames=frames, library=library).to_dicts()
    if json:
        print_json(rows)
        return
    for (event, verbs), slots in groupby(rows, lambda row: (row["event"], row["verbs"])):
        print(f"{event} ({', '.join(verbs)})")
        for (role, given, sentences), facets in groupby(
            slots, lambda row: (row["role"], row["given"], row["sentences"])
        ):
            cells = [
                (
                    f"{row['facet']}:",
                    ", ".join(row["fillers"]),
                    f"from {row['inherited_from']}" if row["inherited_from"] else "",
                )
                for row in facets
            ]
            print(f"  {role}" + (f" given {given}" if given else ""), *columns(cells, "    "), sep="\n")
            print(*(f"    > {sentence}" for sentence in sentences[: None if events else N_SAMPLES]), sep="\n")


@app.command()
def schema(
    out: Annotated[Path | None, Option(help="Write it here. Default: print it.", metavar="FILE")] = None,
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Give editors a JSON Schema of frames files."""
    emit(dumps(ontoprobe.frames_schema(), indent=None if json else 2) + "\n", out, "frames schema", force)


def _pairs(given: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for part in (part for text in given for part in re.split("[;,]", text) if part.strip()):
        role, _, concept = (side.strip() for side in part.partition("="))
        if not concept or role.upper() in pairs:
            raise InputError(f"--given cannot take '{part}'.", "Give each role once, like INSTRUMENT=COMB.")
        pairs[role.upper()] = concept
    return pairs
