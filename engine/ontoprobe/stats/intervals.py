"""Estimates with confidence intervals."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def student_margin(values: Sequence[float], alpha: float = 0.05) -> float:
    """Half the width of Student's interval for the mean of two or more independent values."""
    n = len(values)
    return float(stdtrit(n - 1, 1 - alpha / 2) * np.std(values, ddof=1)) / math.sqrt(n)


def mean_share(shares: Sequence[float], alpha: float = 0.05) -> Estimate:
    """The mean of independent shares with Student's interval. One share says nothing about the spread."""
    mean, n = float(np.mean(shares)), len(shares)
    if n < 2:
        return Estimate(mean, 0.0, 1.0)
    margin = student_margin(shares, alpha)
    return Estimate(mean, max(0.0, mean - margin), min(1.0, mean + margin))


def binomial_share(outcomes: Sequence[float], alpha: float = 0.05) -> Estimate:
    """The mean of one or more independent outcomes from 0 to 1, with Wilson's interval."""
    return _wilson(float(np.mean(outcomes)), len(outcomes), float(ndtri(1 - alpha / 2)))


def bootstrap(
    statistic: Callable[[NDArray[np.int64]], float], n: int, alpha: float = 0.05, n_draws: int = 1000
) -> Estimate:
    """A statistic of the rows that it is given, out of `n` independent ones, with its percentile interval."""
    generator = np.random.default_rng(0)
    draws = [statistic(generator.integers(n, size=n)) for _ in range(n_draws)]
    low, high = np.nanquantile(draws, [alpha / 2, 1 - alpha / 2])
    return Estimate(float(statistic(np.arange(n))), float(low), float(high))


def crossed_share(
    outcomes: Sequence[float],
    templates: Sequence[str],
    entities: Sequence[Sequence[str]],
    alpha: float = 0.05,
) -> Estimate:
    """The mean of outcomes from 0 to 1 that are alike where they share a template or an entity.

    Their variance gives an effective number of trials for Wilson's interval, whose quantile is Student's
    for the number of templates.
    """
    n, mean = len(outcomes), float(np.mean(outcomes))
    n_templates = len(set(templates))
    if n_templates < 2:
        return Estimate(mean, 0.0, 1.0)
    variance = crossed_variance(outcomes, templates, entities)
    # Outcomes that are all alike show no variance to go by, so a template counts for three trials at most.
    n_effective = min(n, mean * (1 - mean) / variance) if variance > 1e-12 else min(n, 3 * n_templates)
    return _wilson(mean, n_effective, float(stdtrit(n_templates - 1, 1 - alpha / 2)))


def crossed_variance(
    outcomes: Sequence[float], templates: Sequence[str], entities: Sequence[Sequence[str]]
) -> float:
    """Of the mean, over two templates or more.

    It is the variance between templates, or of independent trials if that is larger, plus the covariance
    of trials that share an entity.
    """
    n, n_templates, mean = len(outcomes), len(set(templates)), float(np.mean(outcomes))
    residuals = [outcome - mean for outcome in outcomes]
    squares = sum(residual**2 for residual in residuals)
    by_template = _squared_sums(zip(templates, residuals, strict=True)) * n_templates / (n_templates - 1)
    shared = [(item, residual) for items, residual in zip(entities, residuals, strict=True) for item in items]
    by_entity = _squared_sums(shared) - sum(residual**2 for _, residual in shared)
    return (max(by_template, squares * n / (n - 1)) + max(by_entity, 0.0)) / n**2


def _squared_sums(grouped: Iterable[tuple[Hashable, float]]) -> float:
    sums: dict[Hashable, float] = defaultdict(float)
    for group, residual in grouped:
        sums[group] += residual
    return sum(total**2 for total in sums.values())


def _wilson(share: float, n: float, quantile: float) -> Estimate:
    pull = quantile**2 / n
    centre = (share + pull / 2) / (1 + pull)
    margin = quantile * math.sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull)
    return Estimate(share, min(share, max(0.0, centre - margin)), max(share, min(1.0, centre + margin)))
