"""Options that several commands share."""

import datetime
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import ontoprobe

DEFAULT_MODEL = "google-bert/bert-base-uncased"

FramesOption = Annotated[
    Path | None, Option(help="Concepts and events (YAML). Default: the bundled core.", metavar="FILE")
]
LibraryOption = Annotated[
    bool, Option("--library", help="Take all the bundled events and links, not just the core.")
]
LinksOption = Annotated[
    Path | None, Option(help="Attribute links (YAML). Default: the bundled ones.", metavar="FILE")
]
LinkOption = Annotated[
    list[str] | None, Option(help="Probe just this link; repeat it for more.", metavar="NAME")
]
FactsOption = Annotated[
    Path | None, Option(help="A fact table (CSV). Default: the starter facts.", metavar="FILE")
]
OnlyOption = Annotated[
    Literal["events", "links"] | None, Option(help="Probe just one of the two.", case_sensitive=False)
]
SeedOption = Annotated[int, Option(help="Decides which words and entities are sampled.")]
WordsOption = Annotated[int | None, Option(help="Common words to sample below each filler.  [default: 8]")]
PairsOption = Annotated[
    int | None, Option(help="Pairs of entities per link; more give narrower intervals.  [default: 144]")
]
AsOfOption = Annotated[
    datetime.datetime | None,
    Option(help="Use each item's latest value up to this day.", formats=["%Y-%m-%d"]),
]
ModelOption = Annotated[str, Option(help="A hub name or a folder.")]
ModelsOption = Annotated[
    list[str] | None,
    Option(help=f"A hub name or a folder; repeat it to compare.  [default: {DEFAULT_MODEL}]"),
]
PriorWeightOption = Annotated[float, Option(help="How much of a word's prior to take out, from 0 to 1.")]
DeviceOption = Annotated[
    str | None, Option(help="cpu, cuda, cuda:N or mps. Default: the GPU where there is one.")
]
PrecisionOption = Annotated[Literal["exact", "fast"], Option(help="exact is float32.", case_sensitive=False)]
InputOption = Annotated[Path | None, Option("--input", help="A file with a sentence a line.", metavar="FILE")]
ForceOption = Annotated[bool, Option("--force", help="Replace a file even if it may hold your edits.")]
JsonOption = Annotated[bool, Option("--json", help="Print JSON Lines and nothing else.")]


def sampling(
    seed: int, words: int | None, pairs: int | None = None, as_of: datetime.datetime | None = None
) -> "ontoprobe.Sampling":
    usual = ontoprobe.Sampling()
    return ontoprobe.Sampling(
        seed=seed,
        words=usual.words if words is None else words,
        pairs=usual.pairs if pairs is None else pairs,
        as_of=as_of.date() if as_of else None,
    )
