"""Ordinary text: what training replays, and what it loses."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ontoprobe.errors import InputError, Source
from ontoprobe.probes import stable_id
from ontoprobe.runs import Measure
from ontoprobe.studies.corpus import Corpus
from ontoprobe.studies.left_out import LeftOut
from ontoprobe.studies.measures import resampled

LONGEST = 64  # tokens; a sentence costs the square of its length

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class TextSample:
    sentences: list[str]  # distinct
    left_out: list[LeftOut]


def sample_text(corpus: Corpus, limit: int, seed: int) -> TextSample:
    """From a corpus of any size. A larger limit keeps a smaller one's sentences."""
    counter = count()
    counted = (text for text, _ in zip(corpus.sentences(), counter, strict=False))
    drawn = Counter(heapq.nsmallest(limit, counted, key=lambda text: stable_id(seed, text)))
    if not drawn:
        remedy = "Give text with a sentence a line."
        raise InputError("There is no sentence here.", remedy, Source(str(corpus.path)))
    repeats = (text for text, n in drawn.items() for _ in range(n - 1))
    left_out = [*corpus.left_out, *(LeftOut("sentence", text, "listed before") for text in repeats)]
    if n_others := next(counter) - drawn.total():
        name = f"{n_others:,} of the sentences of {corpus.path.name}"
        left_out.append(LeftOut("group", name, f"beyond a seeded sample of {limit:,}"))
    return TextSample(list(drawn), left_out)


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
