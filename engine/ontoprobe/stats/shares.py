"""Intervals for means of independent values from 0 to 1. Values that are all alike still leave doubt."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv, ndtri

from ontoprobe.stats.estimates import ALPHA, Estimate, student_quantile

_UNSEEN = 0.5  # An imagined share at the bound has this weight in a spread.
_FEW_OUTCOMES = 3  # With no more of the rarer outcome, Wilson's interval stops short of the nearer bound.
_N_OPPOSED = 2  # Two paired scores move opposite ways on so many imagined items.


def binomial_share(outcomes: Sequence[float]) -> Estimate:
    """The mean of one or more independent outcomes, each right or wrong."""
    return counted_share(float(np.mean(outcomes)), len(outcomes))


def counted_share(share: float, n: float, alpha: float = ALPHA, quantile: float | None = None) -> Estimate:
    """Wilson's interval for a share of `n` trials. Near 0 or 1, the outer end is Clopper and Pearson's."""
    quantile = quantile or float(ndtri(1 - alpha / 2))
    pull = quantile**2 / n
    centre = (share + pull / 2) / (1 + pull)
    margin = quantile * math.sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull)
    low, high = centre - margin, centre + margin
    exact_low, exact_high = _exact_ends(share, n, alpha)
    if round(share * n, 9) <= _FEW_OUTCOMES:
        low = min(low, exact_low)
    if round((1 - share) * n, 9) <= _FEW_OUTCOMES:
        high = max(high, exact_high)
    return Estimate(share, max(0.0, low), min(1.0, high))


def mean_share(shares: ArrayLike, weights: ArrayLike | None = None) -> Estimate:
    """The mean of independent shares, such as one for each event. A single share gets no interval.

    This is Korn and Graubard's interval: Clopper and Pearson's, for as many trials as the shares' spread is
    worth. A few may be alike by luck, so each end allows for one more share at the bound on its side.
    """
    return _mean_share(shares, weights, _UNSEEN)


def _mean_share(shares: ArrayLike, weights: ArrayLike | None, unseen: float) -> Estimate:
    values = np.asarray(shares, np.float64)
    parts = np.ones(len(values)) if weights is None else np.asarray(weights, np.float64)
    mean = float(np.average(values, weights=parts))
    if len(values) < 2:
        return Estimate(mean)
    parts = parts / parts.sum()
    n = 1 / float(parts @ parts)  # Kish's effective number, which is the count where weights are equal
    squares = n**2 * float(np.sum((parts * (values - mean)) ** 2))
    discount = (float(ndtri(1 - ALPHA / 2)) / student_quantile(len(values), ALPHA)) ** 2

    def ends(room: float) -> tuple[float, float]:
        imagined = max(unseen * room**2, 1e-12)
        worth = (n * mean * (1 - mean) + imagined) / (squares + imagined)
        return _exact_ends(mean, n * max(1.0, worth * discount), ALPHA)

    return Estimate(mean, ends(mean)[0], ends(1 - mean)[1])


def paired_difference(shares: ArrayLike, others: ArrayLike) -> Estimate:
    """The mean of `shares` less that of `others`, on the same independent items. One item gets no interval.

    This is Newcombe's method, which joins the two means' own intervals by the items' correlation.
    """
    a, b = (_mean_share(side, None, _UNSEEN / 2) for side in (shares, others))  # one imagined share for both
    gap = a.value - b.value
    if a.low is None or a.high is None or b.low is None or b.high is None:
        return Estimate(gap)
    x, y = np.asarray(shares, np.float64) - a.value, np.asarray(others, np.float64) - b.value
    spread = math.sqrt((x @ x) * (y @ y))
    seen = float(x @ y) / spread if spread > 1e-12 else -1.0  # Where unknown, it is the worst.
    correlation = (seen * (len(x) - 1) - _N_OPPOSED) / (len(x) - 1 + _N_OPPOSED)

    def reach(first: float, second: float) -> float:
        return math.sqrt(first**2 + second**2 - 2 * correlation * first * second)

    low, high = gap - reach(a.value - a.low, b.high - b.value), gap + reach(a.high - a.value, b.value - b.low)
    return Estimate(gap, max(-1.0, low), min(1.0, high))


def stratified_share(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of one or more groups' means, with the effective size of a stratified sample.

    Each group's variance has one added observation of the largest variance, so that a small group whose
    values are alike does not pass for certain.
    """
    mean = float(np.mean([np.mean(group) for group in groups]))
    largest = mean * (1 - mean)
    ratios = [(np.var(group) * len(group) / largest + 1) / len(group) if largest else 1 for group in groups]
    n = len(groups) ** 2 / sum(ratio / len(group) for ratio, group in zip(ratios, groups, strict=True))
    return counted_share(mean, max(1, round(n)))


def mean_estimate(estimates: Sequence[Estimate]) -> Estimate:
    """The mean of estimates whose errors may go together, where their trials are not at hand."""
    ends = np.array([(estimate.low, estimate.high) for estimate in estimates], np.float64).mean(axis=0)
    value = float(np.mean([estimate.value for estimate in estimates]))
    return Estimate(value) if np.isnan(ends).any() else Estimate(value, float(ends[0]), float(ends[1]))


def _exact_ends(share: float, n: float, alpha: float) -> tuple[float, float]:
    """Clopper and Pearson's interval."""
    right, wrong = share * n, (1 - share) * n
    low = float(betaincinv(right, wrong + 1, alpha / 2)) if right > 0 else 0.0
    high = float(betaincinv(right + 1, wrong, 1 - alpha / 2)) if wrong > 0 else 1.0
    return low, high
