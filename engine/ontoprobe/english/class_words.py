"""The words that people would name as members of a WordNet class. No probed model has a say in them."""

import gzip
import json
from functools import cache
from importlib.resources import files
from typing import TypedDict

import msgspec

_BUNDLED = "ontoprobe.bundled_ontology"


class _Ranking(TypedDict):
    members: dict[str, str]
    headings: list[str]


def listed_members(synset: str) -> tuple[str, ...]:
    """The words that best-known.yaml lists for a broad class."""
    return _best_known().get(synset, ())


def ranked_members(synset: str) -> list[tuple[str, str]]:
    """The words that mostly mean a kind of this synset, each with that sense, the best example first."""
    entries = (entry.partition(":") for entry in _ranking()["members"].get(synset, "").split())
    return [(word, sense) for word, _, sense in entries]


def is_heading(synset: str) -> bool:
    """Whether people name the synset's kinds far more often than itself, as with `insect` but not `dog`."""
    return synset in _ranking()["headings"]


@cache
def _best_known() -> dict[str, tuple[str, ...]]:
    lists = msgspec.yaml.decode(files(_BUNDLED).joinpath("best-known.yaml").read_bytes(), type=dict[str, str])
    return {synset: tuple(words.split(", ")) for synset, words in lists.items()}


@cache
def _ranking() -> _Ranking:
    """What scripts/build_class_members.py wrote."""
    ranking: _Ranking = json.loads(gzip.decompress(files(_BUNDLED).joinpath("members.json.gz").read_bytes()))
    return ranking
