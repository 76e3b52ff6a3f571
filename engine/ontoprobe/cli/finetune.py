"""`finetune`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import print_study

if TYPE_CHECKING:
    from ontoprobe.runs import StudyResults

_TEXT = "Give plain text, a table of sentences or CoNLL-U. Default: a few bundled sentences."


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
            help="A link to keep out of training and test on. Repeat it for more. Default: up to five"
            " links that share no word with the taught ones.",
            metavar="NAME",
        ),
    ] = None,
    facts: options.FactsOption = None,
    text: Annotated[
        Path | None,
        Option(help=f"Ordinary text, to measure how much training harms it. {_TEXT}", metavar="FILE"),
    ] = None,
    replay: Annotated[
        Path | None, Option(help=f"Text on which training keeps the model as it was. {_TEXT}", metavar="FILE")
    ] = None,
    model: Annotated[str, Option(help=f"The masked model to teach: {options.WHERE_FROM}")] = defaults.MODEL,
    out: Annotated[
        Path | None,
        Option(
            help="The folder for the trained model. The report goes in its subfolder study. Default:"
            " runs/finetune, or runs/finetune-2 and so on where that holds another training.",
            metavar="DIR",
        ),
    ] = None,
    sentences: Annotated[
        int, Option(help="How many sentences to generate and train on. Each is seen once.")
    ] = defaults.FINETUNE_SENTENCES,
    learning_rate: Annotated[
        float, Option(help="The learning rate at its peak.")
    ] = defaults.FINETUNE_LEARNING_RATE,
    replay_weight: Annotated[
        float,
        Option(
            help="How firmly the model is held to its old predictions on the --replay text. A larger"
            " weight harms ordinary text less, and teaches less."
        ),
    ] = defaults.FINETUNE_REPLAY_WEIGHT,
    control: Annotated[
        bool,
        Option(
            help="Also train a second model on false, shuffled links, to show what mere practice with"
            " such sentences gains. This doubles the training."
        ),
    ] = True,
    pairs: Annotated[
        int, Option(help="How many pairs of entities test a link in each set of tests.")
    ] = defaults.FINETUNE_PAIRS,
    limit: Annotated[
        int, Option(help="How many sentences of --text to measure.", metavar="N")
    ] = defaults.FINETUNE_LIMIT,
    seed: Annotated[
        int, Option(help="The seed that decides what is held out, and the order of training.")
    ] = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Teach a masked model attribute links, save it, and test it.

    A link ties an attribute to the words that compare it, as length is tied to longer and shorter. The
    model is trained on sentences made from the links and the facts. It is then tested, beside the original
    model, on entities, wordings, synonyms and whole links that were kept out of training.
    """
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
    print_study(results, json, _scores(results))


def _scores(results: "StudyResults") -> list[list[str]]:
    """Gives each set's mean score at each stage, beside chance."""
    sets: dict[str, dict[str, float]] = {}
    for name, metric, value, chance in results.measures["set", "metric", "value", "chance"].rows():
        if metric.startswith("score_"):
            sets.setdefault(name, {"chance": chance})[metric.removeprefix("score_")] = value
    heads = dict.fromkeys(head for scores in sets.values() for head in scores)
    rows = ([name, *(f"{score:.2f}" for score in scores.values())] for name, scores in sets.items())
    return [["unseen", *heads], *rows]
