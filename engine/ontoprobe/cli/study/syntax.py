"""`study syntax`."""

from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import OutOption, SeedOption, print_study


def syntax(
    path: Annotated[str, Argument(help="A folder with train, dev and test files in CoNLL-U, or one file.")],
    model: options.ModelOption = options.DEFAULT_MODEL,
    layer: Annotated[
        int | None, Option(help="0 is the embeddings. Default: 7 of 12, or as far up another model.")
    ] = None,
    rank: Annotated[int, Option(help="The dimensions of a structural probe.")] = 128,
    sentence: Annotated[
        list[str] | None, Option(help="Draw this sentence; repeat it for more.", metavar="TEXT")
    ] = None,
    sentence_id: Annotated[
        list[str] | None, Option(help="Draw the treebank's sentence with this sent_id.", metavar="ID")
    ] = None,
    attention_sentences: Annotated[
        int, Option(help="The attention probes' sample of train, and of test; 0 skips them.", metavar="N")
    ] = 1000,
    untrained_sentences: Annotated[
        int, Option(help="The untrained model's sample of train; 0 skips it.", metavar="N")
    ] = 2000,
    keep_states: Annotated[
        bool, Option("--keep-states", help="Keep the word vectors on disk, to try another rank or seed.")
    ] = False,
    out: OutOption = None,
    limit: Annotated[
        int | None, Option(help="Take this many sentences from each of train, dev and test.", metavar="N")
    ] = None,
    seed: SeedOption = 0,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Find parse trees in a model's hidden states and attention, and draw them."""
    with progress_bar() as progress:
        results = ontoprobe.study_syntax(
            path,
            model=model,
            out=out,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            layer=layer,
            rank=rank,
            sentences=sentence or (),
            sentence_ids=sentence_id or (),
            attention_sentences=attention_sentences,
            untrained_sentences=untrained_sentences,
            keep_states=keep_states,
            progress=progress,
            notify=note,
        )
    print_study(results, json)
