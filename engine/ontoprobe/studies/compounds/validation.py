"""The folds that keep a choice from seeing its test, and the grid's settings against the ratings."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.correlations import Values, centred_ranks, rhos

N_FOLDS, N_SHUFFLES = 10, 5
MIN_FOR_FOLDS = 20
_SETTINGS_AT_ONCE = 1024  # ranking takes ten times the memory of what is ranked

RowMask = NDArray[np.bool_]


def setting_rhos(estimates: Values, ratings: Floats) -> Floats:
    """[setting, compound] -> [setting]"""
    return np.concatenate([rhos(block, ratings) for block in _blocks(estimates)])


def folds(n: int, seed: int) -> Iterator[tuple[int, RowMask]]:
    """Each shuffle's number, with the rows that each of its folds holds out."""
    generator = np.random.default_rng(abs(seed))
    for shuffle in range(N_SHUFFLES):
        fold_of = generator.permutation(n) % N_FOLDS
        yield from ((shuffle, fold_of == fold) for fold in range(N_FOLDS))


def selected_estimates(estimates: Values, ratings: Floats, seed: int) -> Floats:
    """[setting, compound] -> [shuffle, compound]: its rank under the setting that is best on the other folds.

    Ranks put all settings on one scale. They are taken once, over all compounds, and need no ratings.
    """
    splits = list(folds(len(ratings), seed))
    seen = np.array([~held for _, held in splits], np.float64).T  # [compound, fold]
    rated = np.zeros_like(seen)
    for fold, (_, held) in enumerate(splits):
        rated[~held, fold] = centred_ranks(ratings[~held])
    merits = [
        ranks @ rated / np.sqrt(np.maximum(ranks**2 @ seen - (ranks @ seen) ** 2 / seen.sum(0), 1e-9))
        for ranks in map(centred_ranks, _blocks(estimates))
    ]
    chosen = np.empty((N_SHUFFLES, len(ratings)))
    for (shuffle, held), best in zip(splits, np.concatenate(merits).argmax(0), strict=True):
        chosen[shuffle, held] = centred_ranks(estimates[best])[held]
    return chosen


def _blocks(estimates: Values) -> list[Values]:
    return np.split(estimates, range(_SETTINGS_AT_ONCE, len(estimates), _SETTINGS_AT_ONCE))
