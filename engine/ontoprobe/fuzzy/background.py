"""What a model does whatever the event: each word's prior."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ontoprobe.english import frequent_nouns

Floats = NDArray[np.float64]


def log_mean(logprobs: Floats) -> Floats:
    """Takes the log of the mean probability, over the first axis."""
    most = logprobs.max(axis=0)  # A long phrase's probability is too small for a float.
    return np.asarray(most + np.log(np.exp(logprobs - most).mean(axis=0)))


def median(values: Floats) -> Floats:
    """The median over the first axis, or NaN where any value is. For a few values, numpy's is far slower."""
    ordered = values.copy()
    ordered.sort(axis=0)
    middle: Floats = (ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2
    last = ordered[-1]  # NaN is sorted last.
    if values.ndim == 1:
        return last if math.isnan(last) else middle
    return np.where(np.isnan(last), np.nan, middle)


@cache
def rare_nouns() -> tuple[str, ...]:
    """Nouns that are about as rare as the words that tokenizers split."""
    return tuple(common.word for common in frequent_nouns() if common.is_rare)
