"""Spearman's ρ of many rows at once, and its interval."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from ontoprobe.studies.measures import resampled

FEWEST_CORRELATED = 5

Values = NDArray[np.floating]


def centred_ranks(values: Values) -> NDArray[np.float64]:
    """Ranks values along the last axis, less the mean rank. Tied values share their ranks."""
    return np.asarray(rankdata(values, axis=-1) - (values.shape[-1] + 1) / 2, np.float64)


def rhos(a: Values, b: Values) -> NDArray[np.float64]:
    """Returns Spearman's ρ of each row of `a` with the same row of `b`, or with its only row.

    A ρ is NaN where either row does not vary.
    """
    return _cosines(centred_ranks(a), centred_ranks(b))


def mean_rho(estimates: Values, ratings: Values) -> dict[str, Any]:
    """Returns, as a measure's fields, the mean ρ of the rows of `estimates` with the ratings.

    A row may be one shuffle of the folds. The interval resamples the columns, which are the rated items.
    """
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
