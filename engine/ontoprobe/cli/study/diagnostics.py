"""`study diagnostics`."""

from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe import defaults
from ontoprobe.cli import options
from ontoprobe.cli.output import note, progress_bar
from ontoprobe.cli.study.output import LimitOption, OutOption, StudySeedOption, print_study


def diagnostics(
    path: Annotated[
        str,
        Argument(
            help="A table of test items or a folder of such tables. The name diagnostics downloads the"
            " published ones."
        ),
    ],
    model: options.ModelOption = defaults.MODEL,
    out: OutOption = None,
    limit: LimitOption = None,
    whole: Annotated[
        bool,
        Option(
            "--all", help="Score every row of a priming table. Without it, a sample of 1,000 rows is scored."
        ),
    ] = False,
    seed: StudySeedOption = defaults.SEED,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = defaults.PRECISION,
    json: options.JsonOption = False,
) -> None:
    """Test commonsense, role reversal, negation and priming.

    These tests come from experiments on human readers. The first three ask whether the model prefers the
    right last word of a sentence to a wrong one: for example, bird to tree after 'A robin is a', and the
    reverse after 'A robin is not a'. Priming asks how much likelier a word becomes when a related word is
    put before its sentence. A table's columns tell which test it holds.
    """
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
