"""`kb pull`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, note_left_out, print_json

app = Typer(help="Get facts from Wikidata.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def pull(
    names: Annotated[list[str], Argument(help="Links, like net-worth or length.", metavar="LINK...")],
    out: Annotated[Path, Option(help="The fact table to write (CSV).", metavar="FILE")],
    endpoint: Annotated[
        str | None, Option(help="A SPARQL endpoint. Default: Wikidata's.", metavar="URL")
    ] = None,
    limit: Annotated[int, Option(help="How many of each class's best-known items.")] = 500,
    links: options.Links = None,
    frames: options.Frames = None,
    json: options.Json = False,
) -> None:
    """Write the facts that links need, best-known items first."""
    pulled = ontoprobe.pull(
        names, endpoint=endpoint, limit=limit, links=links, frames=frames, out=out, on_progress=note
    )
    note_left_out(left.reason for left in pulled.left_out)
    if pulled.not_found:
        note(f"Nothing found for {', '.join(f'{wanted} of {kind}' for kind, wanted in pulled.not_found)}.")
    counts = {
        "facts": len(pulled.frame),
        "items": pulled.frame["item"].n_unique(),
        "left_out": len(pulled.left_out),
    }
    if json:
        print_json([{"file": str(out), **counts}])
    else:
        print(f"Wrote {counts['facts']:,} facts about {counts['items']:,} items to {out}.")
