"""Options that several commands share."""

import datetime
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import ontoprobe
from ontoprobe import defaults

FramesOption = Annotated[
    Path | None,
    Option(help="Your concepts and events (YAML). Default: the bundled core frames.", metavar="FILE"),
]
LibraryOption = Annotated[
    bool, Option("--library", help="Use all the bundled events and links, not just the few core ones.")
]
LinksOption = Annotated[
    Path | None,
    Option(help="Your links from attributes to qualities (YAML). Default: the bundled ones.", metavar="FILE"),
]
LinkOption = Annotated[
    list[str] | None,
    Option(help="Use just this link, such as net-worth; repeat it for more.", metavar="NAME"),
]
FactsOption = Annotated[
    Path | None,
    Option(help="The facts that links are tested on (a table). Default: the bundled ones.", metavar="FILE"),
]
OnlyOption = Annotated[
    Literal["events", "links"] | None,
    Option(help="Use just the frames' events and properties, or just the links.", case_sensitive=False),
]
SeedOption = Annotated[int, Option(help="Decides which words and items are sampled.")]
WordsOption = Annotated[int, Option(help="How many common words stand for a broad concept such as FOOD.")]
PairsOption = Annotated[
    int, Option(help="How many pairs of items test each link; more give narrower intervals.")
]
AsOfOption = Annotated[
    datetime.datetime | None,
    Option(help="Where facts are dated, use the latest up to this day.", formats=["%Y-%m-%d"]),
]
WHERE_FROM = "its folder, or its NAME or NAME@REVISION on the Hugging Face hub."
_MODEL = f"A masked or causal model: {WHERE_FROM}"
ModelOption = Annotated[str, Option(help=_MODEL)]
ModelsOption = Annotated[
    list[str] | None,
    Option(help=f"{_MODEL} Repeat it to compare models or checkpoints.  [default: {defaults.MODEL}]"),
]
PriorWeightOption = Annotated[
    float,
    Option(help="How far to discount words that the model likes in any sentence, from 0 (not at all) to 1."),
]
DeviceOption = Annotated[
    str | None, Option(help="cpu, cuda, cuda:N or mps. Default: the GPU where there is one.")
]
PrecisionOption = Annotated[
    Literal["exact", "fast"],
    Option(
        help="exact computes in float32. fast uses bfloat16 or int8, which changes scores slightly,"
        " and halves a causal model's memory.",
        case_sensitive=False,
    ),
]
ForceOption = Annotated[bool, Option("--force", help="Replace a file even if it may hold your edits.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON Lines and nothing else.")]


def sampling(
    seed: int, words: int, pairs: int = defaults.PAIRS, as_of: datetime.datetime | None = None
) -> "ontoprobe.Sampling":
    return ontoprobe.Sampling(seed=seed, words=words, pairs=pairs, as_of=as_of.date() if as_of else None)
