"""`study compounds`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, SeedOption, print_study

_NUMBERS = ("compound_estimate", "head_estimate", "modifier_estimate", "chance_under_head")


def compounds(
    path: Annotated[
        str | None,
        Argument(
            help="Compounds, rated or not: a table, a list, a folder with sentences, or the set `compounds`."
        ),
    ] = None,
    corpus: Annotated[
        Path | None, Option(help="Plain text, a table of sentences, or a folder of them.", metavar="PATH")
    ] = None,
    rate: Annotated[Path | None, Option(help="More compounds to rate, one a line.", metavar="FILE")] = None,
    compound: Annotated[
        list[str] | None,
        Option("--compound", "-c", help="A compound to rate; repeat it for more.", metavar="TEXT"),
    ] = None,
    sentences: Annotated[
        int, Option(help="The largest sample per compound: 10, 100 or 1000.", metavar="N")
    ] = 1000,
    scale: Annotated[
        tuple[int, int] | None,
        Option(help="The ends of the ratings' scale. Default: their range.", metavar="LOW HIGH"),
    ] = None,
    model: options.ModelOption = options.DEFAULT_MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    seed: SeedOption = 0,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Rate how literal noun compounds are, and whether each belongs under its head."""
    with progress_bar() as progress:
        results = ontoprobe.study_compounds(
            path,
            corpus=corpus,
            rate=rate,
            compounds=compound or (),
            sentences=sentences,
            scale=scale,
            model=model,
            out=out,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            progress=progress,
            notify=note,
        )
    verdicts = results.tables["verdicts"].to_dicts() if "verdicts" in results.tables else []
    if json:
        print_json(verdicts)
    elif verdicts:
        heads = ["compound", "whole", "head", "modifier", "chance", "verdict", "in WordNet", "sentences"]
        print(*columns([heads, *map(_cells, verdicts)]), "", sep="\n")
    print_study(results, json)


def _cells(row: dict[str, Any]) -> list[str]:
    numbers = ("" if row[name] is None else f"{row[name]:.2f}" for name in _NUMBERS)
    return [row["compound"], *numbers, row["verdict"], row["wordnet"], f"{row['sentences']:,}"]
