"""`fill` and `score`."""

import math
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import columns, note, print_json


def fill(
    texts: Annotated[
        list[str] | None, Argument(help="Sentences with one [MASK] each.", metavar="[TEXT]...")
    ] = None,
    input_file: options.InputOption = None,
    candidate: Annotated[
        list[str] | None, Option("--candidate", "-c", help="Score this filler. Repeat it for more.")
    ] = None,
    top: Annotated[int | None, Option(help="How many to show.  [default: 10, or every candidate]")] = None,
    frames: options.FramesOption = None,
    model: options.ModelOption = options.DEFAULT_MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Show a slot's best fillers, or rank your own, with their concepts."""
    said = {""}
    for filled in ontoprobe.iter_fill(
        texts or (),
        input=input_file,
        candidates=candidate or (),
        top=top,
        frames=frames,
        model=model,
        device=device,
        precision=precision,
    ):
        if filled.note not in said:
            said.add(filled.note)
            note(filled.note)
        if json:
            unscored = [{"word": word, "reason": reason} for word, reason in filled.unscored.items()]
            print_json(
                [{"text": filled.text, "fillers": list(map(vars, filled.fillers)), "unscored": unscored}]
            )
            continue
        rows = [
            (f.word, f"{math.exp(f.logprob):.4f}", f"{f.logprob:7.3f}", f.concept or "-", f.is_a or "")
            for f in filled.fillers
        ]
        print(filled.text, *columns([("filler", "p", "logprob", "concept", "is-a"), *rows], "  "), sep="\n")
        for word, reason in filled.unscored.items():
            print(f"  {word} is unscored: {reason}")


def score(
    texts: Annotated[list[str] | None, Argument(help="Whole sentences.", metavar="[TEXT]...")] = None,
    input_file: options.InputOption = None,
    method: Annotated[
        Literal["word-l2r", "original"],
        Option(help="word-l2r also masks a word's later pieces.", case_sensitive=False),
    ] = "word-l2r",
    model: options.ModelOption = options.DEFAULT_MODEL,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Give whole sentences their log-probability."""
    for scored in ontoprobe.iter_score(
        texts or (), input=input_file, method=method, model=model, device=device, precision=precision
    ):
        if json:
            print_json([vars(scored)])
        elif scored.logprob is None:
            print(f"  unscored  {scored.text}  ({scored.unscored})")
        else:
            print(f"{scored.logprob:10.4f}  {scored.text}")
