"""The command `study compounds`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, StudySeedOption, print_study

_NUMBERS = ("compound_estimate", "head_estimate", "modifier_estimate", "chance_under_head")


def compounds(
    path: Annotated[
        str | None,
        Argument(
            help="A list or table of compounds, with or without people's ratings of how literal they are, or"
            " a folder that also holds their sentences. The name `compounds` downloads the public ratings."
        ),
    ] = None,
    corpus: Annotated[
        Path | None,
        Option(
            help="Where to find sentences that use the compounds: plain text, a table of sentences, or a"
            " folder of them. With sentences, fewer compounds stay undecided.",
            metavar="PATH",
        ),
    ] = None,
    rate: Annotated[
        Path | None, Option(help="A file of more compounds to rate, one a line.", metavar="FILE")
    ] = None,
    compound: Annotated[
        list[str] | None,
        Option("--compound", "-c", help="A compound to rate. Repeat the option for more.", metavar="TEXT"),
    ] = None,
    sentences: Annotated[
        int, Option(help="The most sentences to use for each compound: 10, 100 or 1000.", metavar="N")
    ] = defaults.COMPOUND_SENTENCES,
    scale: Annotated[
        tuple[int, int] | None,
        Option(
            help="The ratings that mean wholly figurative and wholly literal. A head that is rated above"
            " their middle counts as literal. Default: the range of the ratings.",
            metavar="LOW HIGH",
        ),
    ] = None,
    model: options.ModelOption = defaults.MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    seed: StudySeedOption = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Rate how literal noun compounds are, and whether each is a kind of its last word.

    A compound's last word is its head, and the rest is its modifier. Car insurance is insurance, so it
    belongs under its head; a paper tiger is no tiger. Given people's ratings, the command reports how well
    the model agrees with them. A compound without a rating gets an estimate and a verdict.
    """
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
