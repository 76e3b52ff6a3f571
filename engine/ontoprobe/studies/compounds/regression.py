"""Rates compounds by a ridge regression on their cues, and gives a verdict on each one's head.

scikit-learn is imported only to fit weights, since it is slow to load and the bundled weights need no fit.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from ontoprobe.fuzzy import Floats
from ontoprobe.scoring import Scorer
from ontoprobe.studies.compounds.cues import CUES
from ontoprobe.studies.compounds.read import RatingScale
from ontoprobe.studies.correlations import rhos
from ontoprobe.studies.measures import hub_name, paper_name

N_FOLDS, N_SHUFFLES = 10, 5

RowIndices = NDArray[np.intp]

PENALTY = 10.0  # of the ridge regression
SURE = 0.8  # the chance at which a verdict is given
UNDER, NOT_UNDER, UNDECIDED = "under its head", "not under its head", "undecided"


def folds(n: int, seed: int) -> Iterator[tuple[int, RowIndices, RowIndices]]:
    """Yields every fold of every shuffle of `n` rows: (shuffle, rows to learn from, rows held out)."""
    from sklearn.model_selection import PredefinedSplit

    generator = np.random.default_rng(abs(seed))
    for shuffle in range(N_SHUFFLES):
        for seen, held in PredefinedSplit(generator.permutation(n) % N_FOLDS).split():
            yield shuffle, seen, held


@dataclass(frozen=True)
class Regression:
    """A linear map from cues to a rating. It is plain numbers, so applying it needs no scikit-learn."""

    weights: dict[str, float]  # by cue
    intercept: float
    error: float  # the root mean square of its leave-one-out errors
    scale: RatingScale

    @classmethod
    def fit(
        cls, cues: Floats, ratings: Floats, names: Sequence[str], scale: RatingScale | None = None
    ) -> "Regression":
        """Fits a ridge regression on the cues in `names`, standardised. `cues` has a column per cue."""
        from sklearn.linear_model import RidgeCV
        from sklearn.preprocessing import StandardScaler

        scaler = StandardScaler()
        ridge = RidgeCV(alphas=[PENALTY]).fit(scaler.fit_transform(_columns(cues, names)), ratings)
        weights = ridge.coef_ / scaler.scale_
        return cls(
            dict(zip(names, weights.tolist(), strict=True)),
            float(ridge.intercept_ - scaler.mean_ @ weights),
            max(math.sqrt(-ridge.best_score_), 1e-6),  # the score is minus the leave-one-out squared error
            scale or scale_of(ratings),
        )

    def predict(self, cues: Floats) -> Floats:
        return np.asarray(_columns(cues, list(self.weights)) @ list(self.weights.values()) + self.intercept)

    def chance_above_middle(self, cues: Floats) -> Floats:
        """Returns the chance that each true rating is in the scale's upper half, given normal errors."""
        return np.asarray(ndtr((self.predict(cues) - sum(self.scale) / 2) / self.error))


@dataclass(frozen=True)
class RatingWeights:
    """The regressions of one model, by basis and then by target, as weights.json holds them."""

    model: str
    revision: str
    n_rated: int
    regressions: dict[str, dict[str, Regression]]


def bundled_weights() -> RatingWeights:
    return msgspec.json.decode(files(__package__).joinpath("weights.json").read_bytes(), type=RatingWeights)


def scale_of(ratings: Floats) -> RatingScale:
    """Guesses the ratings' scale: their range, widened to whole numbers."""
    return math.floor(ratings.min()), math.ceil(ratings.max())


def held_out(
    cues: Floats, ratings: Floats, names: Sequence[str], seed: int, scale: RatingScale | None = None
) -> tuple[Floats, Floats]:
    """Predicts each compound from the other folds: its rating, and the chance that this is high.

    Both arrays are [shuffle, compound].
    """
    predicted, chances = np.empty((2, N_SHUFFLES, len(ratings)))
    for shuffle, seen, held in folds(len(ratings), seed):
        regression = Regression.fit(cues[seen], ratings[seen], names, scale)
        predicted[shuffle, held] = regression.predict(cues[held])
        chances[shuffle, held] = regression.chance_above_middle(cues[held])
    return predicted, chances


def held_out_rhos(cues: Floats, ratings: Floats, subsets: Sequence[Sequence[str]], seed: int) -> Floats:
    """Returns the cross-validated ρ of a regression on each subset of cues.

    There are thousands of small fits, so they share each fold's scaling and call the solver directly.
    """
    from sklearn.linear_model import ridge_regression
    from sklearn.preprocessing import StandardScaler

    used = [name for name in CUES if any(name in names for names in subsets)]
    values = _columns(cues, used)
    columns = [[used.index(name) for name in names] for names in subsets]
    predicted = np.empty((len(subsets), N_SHUFFLES, len(ratings)))
    for shuffle, seen, held in folds(len(ratings), seed):
        standard, mean = StandardScaler().fit(values[seen]).transform(values), ratings[seen].mean()
        for subset, kept in enumerate(columns):
            weights = ridge_regression(
                standard[seen][:, kept], ratings[seen] - mean, PENALTY, check_input=False
            )
            predicted[subset, shuffle, held] = (standard[held][:, kept] * weights).sum(1) + mean
    return np.asarray(rhos(predicted, ratings).mean(1))


def verdict_of(chance: float) -> str:
    return UNDER if chance >= SURE else NOT_UNDER if chance <= 1 - SURE else UNDECIDED


def _columns(cues: Floats, names: Sequence[str]) -> Floats:
    return cues[:, [CUES.index(name) for name in names]]


def has_bundled_weights(scorer: Scorer) -> bool:
    """Tells whether the bundled weights were fitted to this model."""
    bundled, identity = bundled_weights(), scorer.identity
    return identity.revision == bundled.revision or paper_name(identity.name) == hub_name(bundled.model)
