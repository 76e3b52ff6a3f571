"""`finetune`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import print_study

_TEXT = "Plain text, a table of sentences or CoNLL-U. Default: a few bundled sentences."


def finetune(
    frames: options.FramesOption = None,
    library: Annotated[
        bool, Option("--library", help="Teach all the bundled links, not just the core.")
    ] = False,
    links: options.LinksOption = None,
    link: Annotated[
        list[str] | None, Option(help="Teach just this link; repeat it for more.", metavar="NAME")
    ] = None,
    hold_out: Annotated[
        list[str] | None,
        Option(
            help="A link to test on and not to teach; repeat it for more. Default: chosen.", metavar="NAME"
        ),
    ] = None,
    facts: options.FactsOption = None,
    text: Annotated[Path | None, Option(help=f"Text to measure the loss on. {_TEXT}", metavar="FILE")] = None,
    replay: Annotated[
        Path | None, Option(help=f"Text on which the model is kept as it was. {_TEXT}", metavar="FILE")
    ] = None,
    model: options.ModelOption = options.DEFAULT_MODEL,
    out: Annotated[
        Path | None,
        Option(
            help="Gets the trained model, with the report in its folder study. Default: runs/finetune, or"
            " runs/finetune-2 and so on where that holds another training.",
            metavar="DIR",
        ),
    ] = None,
    sentences: Annotated[int, Option(help="Sentences to train on, each once.")] = 8000,
    learning_rate: Annotated[float, Option(help="At its peak.")] = 1.2e-4,
    replay_weight: Annotated[float, Option(help="More keeps ordinary text better, and teaches less.")] = 2.0,
    control: Annotated[bool, Option(help="Also train on shuffled links, which doubles the training.")] = True,
    pairs: Annotated[int, Option(help="Pairs of entities per link in each set of tests.")] = 96,
    limit: Annotated[int, Option(help="Sentences of --text to measure.", metavar="N")] = 200,
    seed: Annotated[int, Option(help="Decides what is held out, and the order of training.")] = 0,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Teach a model the links it lacks; save it; test it on what it never saw."""
    with progress_bar() as progress:
        results = ontoprobe.finetune(
            frames=frames,
            library=library,
            links=links,
            link=link or (),
            hold_out=hold_out or (),
            facts=facts,
            text=text,
            replay=replay,
            model=model,
            out=out,
            sentences=sentences,
            learning_rate=learning_rate,
            replay_weight=replay_weight,
            control=control,
            pairs=pairs,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            progress=progress,
            notify=note,
        )
    print_study(results, json)
