"""`study facts`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, SeedOption, print_study


def facts(
    path: Annotated[
        str, Argument(help="A benchmark's folder or one of its files; or bear, lama or pararel.")
    ],
    model: options.ModelOption = options.DEFAULT_MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    seed: SeedOption = 0,
    relation: Annotated[
        list[str] | None, Option(help="Just this relation; repeat it for more, or give all.", metavar="NAME")
    ] = None,
    template: Annotated[
        str | None,
        Option(
            help="BEAR: all, draw (one per fact) or a number from 0.  [default: all; draw with --limit]",
            metavar="WHICH",
        ),
    ] = None,
    among: Annotated[
        Literal["vocabulary", "answers"] | None,
        Option(help="LAMA: what an answer competes with.  [default: vocabulary]", case_sensitive=False),
    ] = None,
    facts: Annotated[
        Path | None, Option(help="The relations' rows, if they are not with the templates.", metavar="DIR")
    ] = None,
    same_items_as: Annotated[
        list[str] | None, Option(help="Also leave out what this model cannot spell.", metavar="MODEL")
    ] = None,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Which facts a model knows: BEAR, LAMA or ParaRel."""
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
