"""Comparing orders. A tie is always worth half, never the luckier side."""

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy.special import bdtrc


def mean_ranks(scores: ArrayLike) -> NDArray[np.float64]:
    """Ranks a list of scores, with 1 for the highest. A missing score has no rank."""
    return pl.Series(np.asarray(scores, np.float64), nan_to_null=True).rank(descending=True).to_numpy()


def share_above(higher: ArrayLike, lower: ArrayLike) -> float:
    """Gives the share of all pairs in which the value from `higher` is the higher one.

    This is Mann and Whitney's U over the number of pairs. scipy.stats has it, but takes a second to import.
    """
    ordered, values = np.sort(lower), np.asarray(higher)
    twice_below = ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")
    return float(twice_below.sum() / 2 / len(values) / len(ordered))


def spearman(a: ArrayLike, b: ArrayLike) -> float | None:
    """Spearman's correlation is None for fewer than three pairs, or where one side does not vary."""
    from scipy.stats import spearmanr  # It is slow to import.

    x, y = np.asarray(a, dtype=np.float64), np.asarray(b, dtype=np.float64)
    return float(spearmanr(x, y).statistic) if len(x) > 2 and np.ptp(x) and np.ptp(y) else None


def sign_test(n_agreeing: int, n: int) -> float:
    """The chance that at least so many of n fair coins agree."""
    return float(bdtrc(n_agreeing - 1, n, 0.5))
