"""`study syntax`."""

from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import OutOption, StudySeedOption, print_study


def syntax(
    path: Annotated[
        str,
        Argument(
            help="Parsed sentences in CoNLL-U: a folder with train, dev and test files, or one file,"
            " which is then split."
        ),
    ],
    model: options.ModelOption = defaults.MODEL,
    layer: Annotated[
        int | None,
        Option(
            help="The layer whose word vectors are probed; 0 is the embeddings. Default: layer 7 of"
            " 12, or as far up a model of another depth."
        ),
    ] = None,
    rank: Annotated[
        int, Option(help="How many dimensions a probe projects the word vectors into.")
    ] = defaults.SYNTAX_RANK,
    sentence: Annotated[
        list[str] | None,
        Option(
            help="Draw the tree that the probe finds in this sentence. Repeat it for more.", metavar="TEXT"
        ),
    ] = None,
    sentence_id: Annotated[
        list[str] | None, Option(help="Draw the treebank's sentence with this sent_id.", metavar="ID")
    ] = None,
    attention_sentences: Annotated[
        int,
        Option(
            help="How many sentences the attention probes learn from, and are tested on. 0 skips them.",
            metavar="N",
        ),
    ] = defaults.SYNTAX_ATTENTION_SENTENCES,
    untrained_sentences: Annotated[
        int,
        Option(
            help="How many sentences the probes of the control, a model with random weights, learn"
            " from. 0 skips the control.",
            metavar="N",
        ),
    ] = defaults.SYNTAX_UNTRAINED_SENTENCES,
    keep_states: Annotated[
        bool, Option("--keep-states", help="Keep the word vectors on disk, to try another rank or seed.")
    ] = False,
    out: OutOption = None,
    limit: Annotated[
        int | None, Option(help="Take this many sentences from each of train, dev and test.", metavar="N")
    ] = None,
    seed: StudySeedOption = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Find parse trees in a model's hidden states and attention, and draw them.

    A structural probe is a linear map, trained so that the squared distance between two words' vectors
    matches their distance in the parse tree. An attention probe is a classifier that tells from attention
    weights whether two words are linked, and by which relation. Both are tested on unseen sentences, beside
    simple baselines.
    """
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
