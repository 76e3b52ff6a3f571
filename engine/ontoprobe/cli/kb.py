"""The `kb` commands."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, print_json

if TYPE_CHECKING:
    from ontoprobe.facts import Gathered

app = Typer(
    help="Get facts from Wikidata, and check links.\n\nA link ties an attribute to a quality, such as net"
    " worth to rich. It is tested on a table of facts, which `run --facts` reads.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

FactTableOption = Annotated[Path, Option(help="The fact table to write (CSV, TSV or .xlsx).", metavar="FILE")]
EndpointOption = Annotated[str | None, Option(help="A SPARQL endpoint. Default: Wikidata's.", metavar="URL")]
RefreshOption = Annotated[
    bool, Option("--refresh", help="Ask the endpoint again, even if its answer is in the cache.")
]
DeadlineOption = Annotated[
    float | None,
    Option(help=f"Stop after this long.  [default: {defaults.DEADLINE_SECONDS}]", metavar="SECONDS"),
]
ClassesOption = Annotated[
    list[str] | None,
    Option(
        "--class",
        help="Keep only items of this Wikidata class, such as Q515 (city), and assume it where none is"
        " stated. Repeatable.",
        metavar="Q",
    ),
]
SubclassesOption = Annotated[
    bool, Option("--subclasses", help="Take the items of the classes' subclasses too.")
]
PropertiesOption = Annotated[
    list[str] | None,
    Option(
        "--property",
        help="Keep only this Wikidata property, such as P1082 (population), and assume it where none is"
        " stated. Repeatable.",
        metavar="P",
    ),
]
UnitOption = Annotated[
    str | None, Option(help="The unit of numbers that state none, such as km.", metavar="NAME")
]
LanguageOption = Annotated[
    str | None,
    Option(
        help="The language of the labels, such as de. Default: en, or in a pull the links' own.",
        metavar="CODE",
    ),
]
ColumnOption = Annotated[
    str | None,
    Option(help="Name it if not recognised; '' for none.", metavar="NAME"),
]


@app.command()
def pull(
    names: Annotated[list[str], Argument(help="Links, like net-worth or length.", metavar="LINK...")],
    out: FactTableOption,
    classes: Annotated[
        list[str] | None,
        Option(
            "--class",
            help="A Wikidata class, such as Q515, in place of the links' own. Repeatable.",
            metavar="Q",
        ),
    ] = None,
    subclasses: SubclassesOption = False,
    language: LanguageOption = None,
    endpoint: EndpointOption = None,
    limit: Annotated[
        int, Option(help="How many items to fetch of each class, best known first.")
    ] = defaults.PULLED_ITEMS,
    refresh: RefreshOption = False,
    deadline: DeadlineOption = None,
    links: options.LinksOption = None,
    frames: options.FramesOption = None,
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Fetch the facts that links need."""
    pulled = ontoprobe.pull(
        names,
        classes=classes or (),
        subclasses=subclasses,
        language=language,
        endpoint=endpoint,
        limit=limit,
        refresh=refresh,
        deadline=deadline,
        links=links,
        frames=frames,
        out=out,
        force=force,
        notify=note,
    )
    _print_gathered(out, pulled, json)


@app.command()
def query(
    file: Annotated[
        Path, Argument(help="A SELECT query, as pasted from Wikidata's site.", metavar="FILE.rq")
    ],
    out: FactTableOption,
    endpoint: EndpointOption = None,
    graph: Annotated[
        Path | None, Option(help="Run the query on this RDF file instead.", metavar="FILE")
    ] = None,
    classes: ClassesOption = None,
    properties: PropertiesOption = None,
    unit: UnitOption = None,
    language: LanguageOption = None,
    item_column: ColumnOption = None,
    label_column: ColumnOption = None,
    value_column: ColumnOption = None,
    unit_column: ColumnOption = None,
    date_column: ColumnOption = None,
    precision_column: ColumnOption = None,
    popularity_column: ColumnOption = None,
    property_column: ColumnOption = None,
    class_column: ColumnOption = None,
    refresh: RefreshOption = False,
    deadline: DeadlineOption = None,
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Write the facts that your own SPARQL query finds."""
    gathered = ontoprobe.query(
        file,
        endpoint=endpoint,
        graph=graph,
        classes=classes or (),
        properties=properties or (),
        unit=unit,
        language=language,
        columns=_columns(locals()),
        refresh=refresh,
        deadline=deadline,
        out=out,
        force=force,
        notify=note,
    )
    _print_gathered(out, gathered, json)


@app.command("import")
def import_facts(
    files: Annotated[list[Path], Argument(help="JSON, dumps, RDF, CSV or TSV.", metavar="FILE...")],
    out: FactTableOption,
    classes: ClassesOption = None,
    subclasses: SubclassesOption = False,
    properties: PropertiesOption = None,
    unit: UnitOption = None,
    language: LanguageOption = None,
    item_column: ColumnOption = None,
    label_column: ColumnOption = None,
    value_column: ColumnOption = None,
    unit_column: ColumnOption = None,
    date_column: ColumnOption = None,
    precision_column: ColumnOption = None,
    popularity_column: ColumnOption = None,
    property_column: ColumnOption = None,
    class_column: ColumnOption = None,
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Read facts from Wikidata's dumps, entities or query results, or from a table of your own."""
    imported = ontoprobe.import_facts(
        files,
        classes=classes or (),
        subclasses=subclasses,
        properties=properties or (),
        unit=unit,
        language=language,
        columns=_columns(locals()),
        out=out,
        force=force,
        notify=note,
    )
    _print_gathered(out, imported, json)


@app.command()
def doctor(
    endpoint: EndpointOption = None, deadline: DeadlineOption = None, json: options.JsonOption = False
) -> None:
    """Say which engine an endpoint runs, and whether a pull will work."""
    checkup = ontoprobe.check_endpoint(endpoint, deadline=deadline, notify=note)
    if json:
        print_json(map(asdict, checkup.checks))
    else:
        print(checkup)
    raise Exit(0 if checkup.passed else 1)


@app.command()
def check(
    file: Annotated[Path, Argument(help="A links file (YAML).")], frames: options.FramesOption = None
) -> None:
    """List every problem in a links file, with its line."""
    print(f"{file} is sound. Links: {', '.join(ontoprobe.check_links(file, frames=frames))}.")


def _columns(arguments: Mapping[str, str | None]) -> "ontoprobe.Columns":
    """Gathers a command's `--NAME-column` options into one record."""
    roles = {name.removesuffix("_column"): column for name, column in arguments.items() if "_column" in name}
    return ontoprobe.Columns(classes=roles.pop("class"), **roles)


def _print_gathered(out: Path, table: "Gathered", json: bool) -> None:
    from ontoprobe.facts.gathered import left_out_lines  # polars would slow every command's start

    facts, items, left_out = table.facts, table.items, table.reasons
    for line in left_out_lines(left_out):
        note(line)
    if json:
        counts = {"facts": facts, "items": items, "left_out": sum(left_out.values())}
        print_json([{"file": str(out), **counts, "reasons": left_out}])
    else:
        print(f"Wrote {facts:,} facts about {items:,} items to {out}.")
