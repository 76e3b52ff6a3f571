"""`serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ontoprobe
from ontoprobe.cli import options
from ontoprobe.cli.output import note


def serve(
    frames: Annotated[Path, Argument(help="The frames file that you are editing.")],
    model: options.ModelOption = options.DEFAULT_MODEL,
    port: Annotated[int | None, Option(help="Another port on 127.0.0.1; 0 takes a free one.")] = None,
    prior_weight: options.PriorWeightOption = 0.5,
    seed: options.SeedOption = 0,
    words: options.WordsOption = None,
    device: options.DeviceOption = None,
    precision: options.PrecisionOption = "exact",
) -> None:
    """Show a frames file's graphs in your browser, and update them whenever you save it."""
    with suppress(KeyboardInterrupt):
        ontoprobe.serve(
            frames,
            model=model,
            port=port,
            device=device,
            precision=precision,
            sampling=options.sampling(seed, words),
            settings=ontoprobe.Settings(prior_weight=prior_weight),
            notify=note,
        )
