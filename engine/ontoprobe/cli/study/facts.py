"""`study facts`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, StudySeedOption, print_study


def facts(
    path: Annotated[
        str,
        Argument(
            help="A benchmark's folder or one of its files. The name bear, lama or pararel downloads"
            " that benchmark."
        ),
    ],
    model: options.ModelOption = defaults.MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    seed: StudySeedOption = defaults.SEED,
    relation: Annotated[
        list[str] | None,
        Option(
            help="Ask only about this relation, such as P36 (capital). Repeat it for more, or give all.",
            metavar="NAME",
        ),
    ] = None,
    template: Annotated[
        str | None,
        Option(
            help="Which of BEAR's wordings to ask each fact in: all, draw (one at random for each"
            " fact), or a wording's number from 0.  [default: all; draw with --limit]",
            metavar="WHICH",
        ),
    ] = None,
    among: Annotated[
        Literal["vocabulary", "answers"] | None,
        Option(
            help="What LAMA ranks the true answer against: the model's whole vocabulary, or the"
            " relation's other answers.  [default: vocabulary]",
            case_sensitive=False,
        ),
    ] = None,
    facts: Annotated[
        Path | None,
        Option(
            help="The folder with a file of facts for each relation, if it is apart from the templates.",
            metavar="DIR",
        ),
    ] = None,
    same_items_as: Annotated[
        list[str] | None,
        Option(
            help="Also leave out the facts that this other model's tokenizer cannot spell, so that the"
            " two can be compared.",
            metavar="MODEL",
        ),
    ] = None,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Measure which facts a model knows, on BEAR, LAMA or ParaRel.

    Each benchmark puts a fact into a template, such as 'The capital of [X] is [Y].' BEAR asks whether the
    true sentence is likelier than those with wrong answers. LAMA asks how high the true answer ranks in the
    blank. ParaRel asks whether the model gives the same answer when the template is reworded.
    """
    with progress_bar() as progress:
        results = ontoprobe.study_facts(
            path,
            model=model,
            out=out,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            relations=relation or (),
            template=template,
            among=among,
            facts=facts,
            same_items_as=same_items_as or (),
            progress=progress,
            notify=note,
        )
    print_study(results, json)
