"""Comparing orders. A tie is always worth half, never the luckier side."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray


def mean_ranks(scores: ArrayLike) -> NDArray[np.float64]:
    """1 for the highest, along the first axis. A missing score has no rank."""
    values = np.asarray(scores, dtype=np.float64)
    if values.ndim > 1:
        return np.apply_along_axis(mean_ranks, 0, values)
    return np.where(np.isnan(values), np.nan, _count_below(-values, -values) + 0.5)


def share_above(higher: ArrayLike, lower: ArrayLike) -> float:
    """The share of all pairs in which the value from `higher` is the higher one."""
    return float(_count_below(higher, lower).mean() / np.size(lower))


def _count_below(values: ArrayLike, among: ArrayLike) -> NDArray[np.float64]:
    ordered, wanted = np.sort(among), np.asarray(values)
    return np.asarray((ordered.searchsorted(wanted, "left") + ordered.searchsorted(wanted, "right")) / 2)


def spearman(a: ArrayLike, b: ArrayLike) -> float | None:
    """Undefined for fewer than three pairs, or where one side does not vary."""
    from scipy.stats import spearmanr  # slow to import

    x, y = np.asarray(a, dtype=np.float64), np.asarray(b, dtype=np.float64)
    return float(spearmanr(x, y).statistic) if len(x) > 2 and np.ptp(x) and np.ptp(y) else None


def sign_test(n_agreeing: int, n: int) -> float:
    """The chance that at least so many of n fair coins agree."""
    return sum(math.comb(n, k) for k in range(n_agreeing, n + 1)) / float(2**n)
