"""Intervals for figures with no known bounds. Items that are few, or all alike, get none."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr

from ontoprobe.stats.estimates import ALPHA, Estimate, student_quantile

FEWEST_RESAMPLED = 10
_ROUNDING = 1e-9  # values that differ by less are the same


def mean_value(values: ArrayLike, centre: float | None = None, least_spread: float = 0.0) -> Estimate:
    """Student's interval for the mean of independent values, or around a `centre` that stands for it.

    `least_spread` is the smallest standard deviation that such values can be believed to have.
    """
    sample = np.asarray(values, np.float64)
    value, n = float(sample.mean()) if centre is None else centre, len(sample)
    if n < 2 or (spread := max(float(sample.std(ddof=1)), least_spread)) < _ROUNDING:
        return Estimate(value)
    margin = student_quantile(n, ALPHA) * spread / math.sqrt(n)
    return Estimate(value, value - margin, value + margin)


def bootstrap(statistic: Callable[[NDArray[np.int64]], float], n: int, n_draws: int = 1000) -> Estimate:
    """A statistic of the rows that it is given, out of `n` independent ones.

    The interval is Hesterberg's expanded percentile interval, which widens for few rows as Student's does.
    """
    value = float(statistic(np.arange(n)))
    if n < FEWEST_RESAMPLED or math.isnan(value):
        return Estimate(value)
    generator = np.random.default_rng(0)
    draws = np.array([statistic(generator.integers(n, size=n)) for _ in range(n_draws)])
    draws = draws[~np.isnan(draws)]
    # Draws pile up at an extreme where nearly all rows are alike, and then say nothing of what lies beyond.
    if max(np.mean(abs(draws - end) < _ROUNDING) for end in (draws.min(), draws.max())) > ALPHA / 2:
        return Estimate(value)
    tail = float(ndtr(-math.sqrt(n / (n - 1)) * student_quantile(n, ALPHA)))
    low, high = np.quantile(draws, [tail, 1 - tail])
    return Estimate(value, min(value, float(low)), max(value, float(high)))
