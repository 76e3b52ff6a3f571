"""Ordinary text: what training replays, and what it loses."""

import heapq
import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.probes import stable_id
from ontoprobe.runs import Measure
from ontoprobe.studies.corpus import read_sentences
from ontoprobe.studies.measures import resampled
from ontoprobe.studies.treebank import read_treebank

LONGEST = 64  # tokens; a sentence costs the square of its length

Floats = NDArray[np.float64]


def sample_text(path: Path, limit: int, seed: int) -> list[str]:
    """Distinct sentences, from a file of any size. A larger limit keeps a smaller one's."""
    drawn = heapq.nsmallest(limit, _sentences(path), key=lambda text: stable_id(seed, text))
    if not drawn:
        raise InputError("There is no sentence here.", "Give text with a sentence a line.", Source(str(path)))
    return list(dict.fromkeys(drawn))


def _sentences(path: Path) -> Iterator[str]:
    if ".conllu" in path.name.lower():
        return (tree.text for tree in read_treebank(path))
    if path.is_dir() and any(path.glob("*.conllu*")):
        remedy = "Name one of its files, such as the test set."
        raise InputError("This folder holds a treebank.", remedy, Source(str(path)))
    return read_sentences(path)


def pseudo_perplexity(logprobs: Floats, n_tokens: NDArray[np.int64]) -> float:
    return math.exp(-logprobs.sum() / n_tokens.sum())


def text_measures(logprobs: dict[str, Floats], lengths: Sequence[int]) -> list[Measure]:
    """By stage, each sentence's pseudo-log-likelihood. The loss is the rise in pseudo-perplexity."""
    n_tokens, n = np.array(lengths), len(lengths)

    def measure(metric: str, values: Floats, less: int = 0) -> Measure:
        figures = resampled(lambda rows: pseudo_perplexity(values[rows], n_tokens[rows]) - less, n)
        return Measure(set="text", metric=metric, n=n, **figures)

    # The ratio of two perplexities is the perplexity of the differences.
    losses = {"after": "loss", "shuffled": "loss_shuffled"}
    return [
        *(measure(f"pseudo_perplexity_{stage}", values) for stage, values in logprobs.items()),
        *(measure(name, logprobs[s] - logprobs["before"], 1) for s, name in losses.items() if s in logprobs),
    ]
