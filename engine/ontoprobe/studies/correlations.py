"""Spearman's ρ of many rows at once, and its interval."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from ontoprobe.studies.measures import resampled

FEWEST_CORRELATED = 5

Values = NDArray[np.floating]


def centred_ranks(values: Values) -> NDArray[np.float64]:
    """Along the last axis. Tied values get their mean rank."""
    return np.asarray(rankdata(values, axis=-1) - (values.shape[-1] + 1) / 2, np.float64)


def rhos(a: Values, b: Values) -> NDArray[np.float64]:
    """Of each row of `a` with the same row of `b`, or with its only one. NaN where either does not vary."""
    return _cosines(centred_ranks(a), centred_ranks(b))


def mean_rho(estimates: Values, ratings: Values) -> dict[str, Any]:
    """A measure's fields: the mean ρ of the rows, such as a row per shuffle, resampled over the columns."""
    n = len(ratings)
    if n < FEWEST_CORRELATED or np.isnan(rhos(estimates, ratings)).any():
        return {"value": None}
    # A resample's ranks follow from how often it draws each value, so nothing is sorted again.
    places = rankdata(np.vstack([ratings, estimates]), "dense", axis=1).astype(np.intp) - 1
    places += n * np.arange(len(places))[:, None]

    def statistic(columns: NDArray[np.int64]) -> float:
        drawn = places.take(columns, 1)
        counts = np.bincount(drawn.ravel(), minlength=places.size).reshape(places.shape)
        ranks = (counts.cumsum(1) - (counts + n) / 2).take(drawn)
        return float(_cosines(ranks[1:], ranks[0]).sum()) / len(estimates)

    return resampled(statistic, n)


def _cosines(a: Values, b: Values) -> NDArray[np.float64]:
    with np.errstate(invalid="ignore"):
        return np.asarray(np.vecdot(a, b) / np.sqrt(np.vecdot(a, a) * np.vecdot(b, b)))
