"""The `frames` commands."""

import re
from itertools import groupby
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, emit, note, print_json, progress_bar
from ontoprobe.errors import InputError
from ontoprobe.io.omissions import describe_omissions

if TYPE_CHECKING:
    from ontoprobe.frames.exchange import Exchanged

N_SAMPLES = 3  # sentences shown for each slot, unless its event was named

app = Typer(
    help="Write, check and convert frames.\n\nA frame describes an event, such as EAT. For each of its"
    " roles (AGENT, THEME, INSTRUMENT and so on), it says which concepts are typical there (default), allowed"
    " (sem), possible at a stretch (relaxable-to) or ruled out (not).",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def check(
    files: Annotated[
        list[Path] | None,
        Argument(help="Frames files (YAML). Default: the bundled core frames.", metavar="[FILE]..."),
    ] = None,
    frames: Annotated[Path | None, Option(help="The same as FILE.", metavar="FILE")] = None,
    library: options.LibraryOption = False,
    json: options.JsonOption = False,
) -> None:
    """List every problem in a frames file, with its line."""
    named: list[Path | None] = [*(files or ()), *([frames] if frames else ())]
    for file in named or [None]:
        summary = ontoprobe.check_frames(file, library=library)
        if json:
            print_json([vars(summary)])
        else:
            print(
                f"{file or 'The bundled set'} is sound. Concepts: {summary.concepts},"
                f" events: {summary.events}, slots: {summary.slots}."
            )
            for name, sense in summary.senses.items():
                print(f"  {name} is taken as {sense}.")


@app.command()
def lookup(
    typed: Annotated[
        list[str], Argument(help="Words, concepts, or WordNet senses such as dog.n.01.", metavar="WORD...")
    ],
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    definitions: Annotated[
        bool,
        Option(
            "--definitions",
            help="Download WordNet's definitions (12 MB), once. Every list of senses then shows them.",
        ),
    ] = False,
    words: options.WordsOption = defaults.WORDS,
    seed: options.SeedOption = defaults.SEED,
    json: options.JsonOption = False,
) -> None:
    """Show a word's senses, and the words that stand for them.

    The concept of that name comes first, if there is one, and then the noun senses from the commonest on.
    """
    sampling = ontoprobe.Sampling(words=words, seed=seed)
    rows = ontoprobe.lookup(
        typed, frames=frames, library=library, definitions=definitions, sampling=sampling
    ).to_dicts()
    if json:
        print_json(rows)
        return
    for word, senses in groupby(rows, lambda row: row["word"]):
        print(word)
        for row in senses:
            names = " = ".join(filter(None, (row["concept"], row["sense"])))
            print(f"  {names}" + (f" (uses counted: {row['uses']:,})" if row["uses"] else ""))
            fields = (
                ("means:", row["definition"]),
                ("synonyms:", ", ".join(row["synonyms"])),
                ("a kind of:", ", ".join(row["parents"])),
                ("kinds:", ", ".join(row["kinds"])),
                ("measured by:" if row["is_class"] else "scored as:", ", ".join(row["words"])),
            )
            print(*(f"    {label:<13}{text}" for label, text in fields if text), sep="\n")
    if any(row["sense"] and not row["definition"] for row in rows):
        note("Add --definitions to download WordNet's definitions.")


@app.command()
def mu(
    event: Annotated[str, Argument(help="An event such as EAT, or a concept.")],
    role: Annotated[str, Argument(help="One of its roles or properties, such as THEME.")],
    concepts: Annotated[
        list[str],
        Argument(help="Concepts, WordNet senses such as dog.n.01, or words with only one sense."),
    ],
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    given: Annotated[
        list[str] | None,
        Option(
            help="Assume what is in another role, such as INSTRUMENT=COMB. Repeat it for more.",
            metavar="ROLE=CONCEPT",
        ),
    ] = None,
    json: options.JsonOption = False,
) -> None:
    """Show how well a frame says that concepts suit a role.

    This is the declared μ, from 0 (ruled out) to 1 (typical). Each row also names the frame's entry that
    decided it, and the list that the entry is in (its facet). No model is asked.
    """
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
        list[str] | None,
        Argument(
            help="Events, concepts with properties, or a frames file. Default: all.", metavar="[EVENT]..."
        ),
    ] = None,
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    json: options.JsonOption = False,
) -> None:
    """Print frames, and the sentences that test them.

    Each role and property is shown with what it inherits and a few of its sentences. Name an event or a
    concept to see all of them.
    """
    if events and not frames and Path(events[0]).suffix.lower() in (".yaml", ".yml", ".json"):
        frames, events = Path(events[0]), events[1:]
    rows = ontoprobe.show_frames(events or (), frames=frames, library=library).to_dicts()
    if json:
        print_json(rows)
        return
    for (event, verbs), slots in groupby(rows, lambda row: (row["event"], row["verbs"])):
        print(f"{event} ({', '.join(verbs) or 'a concept'})")
        for (role, given, sentences), group in groupby(
            slots, lambda row: (row["role"], row["given"], row["sentences"])
        ):
            facets = list(group)
            cells = [
                (
                    f"{row['facet']}:",
                    ", ".join(row["fillers"]),
                    f"from {row['inherited_from']}" if row["inherited_from"] else "",
                )
                for row in facets
            ]
            print(f"  {role}" + (f" given {given}" if given else ""), *columns(cells, "    "), sep="\n")
            for sense in dict.fromkeys(sense for row in facets for sense in row["senses"]):
                print(f"    {sense}")
            if reason := facets[0]["left_out"]:
                print(f"    A run leaves this out: {reason}.")
            for sentence in sentences[: None if events else N_SAMPLES]:
                print(f"    > {sentence}")


@app.command()
def schema(
    out: Annotated[Path | None, Option(help="Write it here. Default: print it.", metavar="FILE")] = None,
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Write a JSON Schema, with which editors check frames files."""
    emit(dumps(ontoprobe.frames_schema(), indent=None if json else 2) + "\n", out, "frames schema", force)


@app.command()
def suggest(
    verb: Annotated[str, Argument(help="A verb, or an existing event.")],
    role: Annotated[
        list[str] | None,
        Option(
            help="Draft this role; repeat it for more."
            "  [default: AGENT, LOCATION, and for a verb with an object THEME and INSTRUMENT]"
        ),
    ] = None,
    out: Annotated[
        Path | None, Option(help="Write the draft to this file. Default: print it.", metavar="FILE")
    ] = None,
    force: options.ForceOption = False,
    frames: options.FramesOption = None,
    model: options.ModelOption = defaults.MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Draft a verb's frame from the words that a model expects.

    The draft is a frames file, with the model's probabilities in comments. If the verb has a frame already,
    the draft ends with changes to consider there.
    """
    with progress_bar() as progress:
        suggestion = ontoprobe.suggest(
            verb,
            roles=role or (),
            frames=frames,
            model=model,
            device=device,
            precision=precision,
            out=out,
            force=force,
            progress=progress,
        )
    if json:
        print_json([{"yaml": suggestion.yaml, "changes": suggestion.changes.to_dicts()}])
    elif out is None:
        print(suggestion.yaml, end="")
    if out is not None:
        note(f"Wrote {out}.")


@app.command()
def export(
    file: Annotated[Path, Argument(help="A frames file.")],
    out: Annotated[
        Path,
        Option(
            help="The file to write. Its ending decides the format: .owl, .ttl or .jsonld.", metavar="FILE"
        ),
    ],
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Write frames as OWL, Turtle or JSON-LD."""
    _print_exchanged(ontoprobe.export_frames(file, out, force=force), "as", json)


@app.command("import")
def import_(
    file: Annotated[
        Path, Argument(help="An OWL, RDF, SKOS or OBO file; or VerbNet's .tar.gz, folder or .xml file.")
    ],
    out: Annotated[Path, Option(help="The frames file to write (YAML).", metavar="FILE")],
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Read an ontology or VerbNet as frames."""
    _print_exchanged(ontoprobe.import_frames(file, out, force=force), "from", json)


def _print_exchanged(exchanged: "Exchanged", direction: str, json: bool) -> None:
    if json:
        print_json([exchanged.as_json()])
        return
    print(
        f"Wrote {exchanged.out} {direction} {exchanged.format}."
        f" Concepts: {exchanged.concepts:,}, events: {exchanged.events:,}."
    )
    for iri in exchanged.imports:
        note(f"Not followed: owl:imports {iri}")
    for heading, omissions in (("Changed", exchanged.changed), ("Left out", exchanged.left_out)):
        for line in describe_omissions(omissions, listed_in="--json", n_named=3):
            note(f"{heading}: {line}")


def _pairs(given: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for part in (part for text in given for part in re.split("[;,]", text) if part.strip()):
        role, _, concept = (side.strip() for side in part.partition("="))
        if not concept or role.upper() in pairs:
            raise InputError(f"--given cannot take '{part}'.", "Give each role once, like INSTRUMENT=COMB.")
        pairs[role.upper()] = concept
    return pairs
