"""`run` and `generate`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, print_json, progress_bar


def run(
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    links: options.LinksOption = None,
    link: options.LinkOption = None,
    facts: options.FactsOption = None,
    probes: Annotated[
        Path | None,
        Option(help="A probe set from `generate`, or a table with text and expected.", metavar="FILE"),
    ] = None,
    as_written: Annotated[
        bool, Option("--as-written", help="Add no full stop after a final slot in your own table.")
    ] = False,
    only: options.OnlyOption = None,
    model: options.ModelsOption = None,
    out: Annotated[
        Path | None,
        Option(help="The run folder. Scores found there are reused.  [default: runs/latest]", metavar="DIR"),
    ] = None,
    prior_weight: options.PriorWeightOption = 0.5,
    seed: options.SeedOption = 0,
    words: options.WordsOption = None,
    pairs: options.PairsOption = None,
    as_of: options.AsOfOption = None,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    scheduler: Annotated[
        str | None, Option(help="Score on the workers of this Dask scheduler.", metavar="ADDRESS")
    ] = None,
    workers: Annotated[
        int | None,
        Option(help="Score in N processes here: one per GPU, or a share of the cores each.", metavar="N"),
    ] = None,
    json: options.JsonOption = False,
) -> None:
    """Probe a model with frames and facts; write tables and a report."""
    with progress_bar() as progress:
        results = ontoprobe.run(
            frames=frames,
            library=library,
            links=links,
            link=link or (),
            facts=facts,
            probes=probes,
            as_written=as_written,
            only=only,
            models=model or options.DEFAULT_MODEL,
            out=out,
            device=device,
            precision=precision,
            sampling=options.sampling(seed, words, pairs, as_of),
            settings=ontoprobe.Settings(prior_weight=prior_weight),
            progress=progress,
            notify=note,
            scheduler=scheduler,
            workers=workers,
        )
    from ontoprobe.cli.screen import screen

    if json:
        for table in ("agreement", "violations", "links"):
            print_json({"table": table, **row} for row in getattr(results, table).iter_rows(named=True))
    (note if json else print)(screen(results))


def generate(
    out: Annotated[Path, Option(help="The probe set to write (JSON Lines).", metavar="FILE")],
    frames: options.FramesOption = None,
    library: options.LibraryOption = False,
    links: options.LinksOption = None,
    link: options.LinkOption = None,
    facts: options.FactsOption = None,
    only: options.OnlyOption = None,
    seed: options.SeedOption = 0,
    words: options.WordsOption = None,
    pairs: options.PairsOption = None,
    as_of: options.AsOfOption = None,
    form: Annotated[
        Literal["jsonl", "bear", "lama"],
        Option("--format", help="bear and lama write relations to a new folder.", case_sensitive=False),
    ] = "jsonl",
    force: options.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Write the probes that `run` would score, with no model."""
    sampling = options.sampling(seed, words, pairs, as_of)
    made = ontoprobe.generate_file(
        out,
        frames=frames,
        library=library,
        links=links,
        link=link or (),
        facts=facts,
        only=only,
        sampling=sampling,
        format=form,
        force=force,
    )
    from ontoprobe.probes import describe_omissions

    if made.omissions:
        note("\n  ".join(["Left out:", *describe_omissions(made.omissions)]))
    kind, rows = ("family", "probes") if form == "jsonl" else ("relation", "facts")
    if json:
        print_json({kind: name, rows: count} for name, count in made.counts.items())
    else:
        counts = ", ".join(f"{n:,} {name}" for name, n in made.counts.items())
        print(f"Wrote {sum(made.counts.values()):,} {rows} to {out}: {counts}.")


def check_links(
    file: Annotated[Path, Argument(help="A links file.")], frames: options.FramesOption = None
) -> None:
    """List every problem in a links file, with its line."""
    print(f"{file} is sound. Links: {', '.join(ontoprobe.check_links(file, frames=frames))}.")
