"""`study diagnostics`."""

from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, SeedOption, print_study


def diagnostics(
    path: Annotated[str, Argument(help="A table, a folder of tables, or the name diagnostics.")],
    model: options.ModelOption = options.DEFAULT_MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    whole: Annotated[bool, Option("--all", help="Every row of priming, not a sample of 1,000.")] = False,
    seed: SeedOption = 0,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
    json: options.JsonOption = False,
) -> None:
    """Commonsense inference, role reversal, negation and priming."""
    with progress_bar() as progress:
        results = ontoprobe.study_diagnostics(
            path,
            whole=whole,
            model=model,
            out=out,
            limit=limit,
            seed=seed,
            device=device,
            precision=precision,
            progress=progress,
            notify=note,
        )
    print_study(results, json)
