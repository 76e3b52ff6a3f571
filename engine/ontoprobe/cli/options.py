"""Options that several commands share."""

import datetime
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import ontoprobe

DEFAULT_MODEL = "google-bert/bert-base-uncased"

Frames = Annotated[
    Path | None, Option(help="Concepts and events (YAML). Default: the bundled core.", metavar="FILE")
]
Library = Annotated[
    bool, Option("--library", help="Take all the bundled events and links, not just the core.")
]
Links = Annotated[
    Path | None, Option(help="Attribute links (YAML). Default: the bundled ones.", metavar="FILE")
]
Link = Annotated[list[str] | None, Option(help="Probe just this link; repeat it for more.", metavar="NAME")]
Facts = Annotated[Path | None, Option(help="A fact table (CSV). Default: the starter facts.", metavar="FILE")]
Only = Annotated[
    Literal["events", "links"] | None, Option(help="Probe just one of the two.", case_sensitive=False)
]
Seed = Annotated[int, Option(help="Decides which words and entities are sampled.")]
Words = Annotated[int | None, Option(help="Common words to sample below each filler.  [default: 8]")]
Pairs = Annotated[
    int | None, Option(help="Pairs of entities per link; more give narrower intervals.  [default: 144]")
]
AsOf = Annotated[
    datetime.datetime | None,
    Option(help="Use each item's latest value up to this day.", formats=["%Y-%m-%d"]),
]
Model = Annotated[str, Option(help="A hub name or a folder.")]
Models = Annotated[
    list[str] | None,
    Option(help=f"A hub name or a folder; repeat it to compare.  [default: {DEFAULT_MODEL}]"),
]
PriorWeight = Annotated[float, Option(help="How much of a word's prior to take out, from 0 to 1.")]
Device = Annotated[str | None, Option(help="cpu, cuda, cuda:N or mps. Default: the GPU where there is one.")]
Precision = Annotated[Literal["exact", "fast"], Option(help="exact is float32.", case_sensitive=False)]
Input = Annotated[Path | None, Option("--input", help="A file with a sentence a line.", metavar="FILE")]
Force = Annotated[bool, Option("--force", help="Replace a file even if it may hold your edits.")]
Json = Annotated[bool, Option("--json", help="Print JSON Lines and nothing else.")]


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
