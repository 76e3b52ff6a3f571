"""From cues to a rating, and from the head's rating to a place in the ontology."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

import msgspec
import numpy as np
from scipy.special import ndtr

from ontoprobe.studies.compounds.grid import Floats
from ontoprobe.studies.compounds.items import RatingScale
from ontoprobe.studies.compounds.measuring import CUES
from ontoprobe.studies.compounds.validation import N_SHUFFLES, folds

PENALTY = 10.0
SURE = 0.8
UNDER, NOT_UNDER, UNDECIDED = "under its head", "not under its head", "undecided"


@dataclass(frozen=True)
class Regression:
    weights: dict[str, float]  # by cue
    intercept: float
    error: float  # the root mean square of its leave-one-out errors
    scale: RatingScale

    @classmethod
    def fit(
        cls, cues: Floats, ratings: Floats, names: Sequence[str], scale: RatingScale | None = None
    ) -> "Regression":
        """Ridge regression on standardised cues. `cues` has a column for each of CUES."""
        values = _columns(cues, names)
        means, deviations = values.mean(0), np.maximum(values.std(0), 1e-6)
        standard = (values - means) / deviations
        solver = np.linalg.solve(standard.T @ standard + PENALTY * np.eye(len(names)), standard.T)
        centred = ratings - ratings.mean()
        leverage = np.einsum("ij,ji->i", standard, solver) + 1 / len(ratings)
        errors = (centred - standard @ solver @ centred) / (1 - leverage)
        weights = solver @ centred / deviations
        return cls(
            dict(zip(names, weights.tolist(), strict=True)),
            float(ratings.mean() - means @ weights),
            max(float(np.sqrt(np.mean(errors**2))), 1e-6),
            scale or scale_of(ratings),
        )

    def predict(self, cues: Floats) -> Floats:
        return np.asarray(_columns(cues, list(self.weights)) @ list(self.weights.values()) + self.intercept)

    def chance_above_middle(self, cues: Floats) -> Floats:
        return np.asarray(ndtr((self.predict(cues) - sum(self.scale) / 2) / self.error))


@dataclass(frozen=True)
class Weights:
    """The regressions of one model, by basis and target."""

    model: str
    revision: str
    n_rated: int
    regressions: dict[str, dict[str, Regression]]


def bundled_weights() -> Weights:
    return msgspec.json.decode(files(__package__).joinpath("weights.json").read_bytes(), type=Weights)


def scale_of(ratings: Floats) -> RatingScale:
    """Where none is stated: their range, out to whole numbers."""
    return math.floor(ratings.min()), math.ceil(ratings.max())


def held_out(
    cues: Floats, ratings: Floats, names: Sequence[str], seed: int, scale: RatingScale | None = None
) -> tuple[Floats, Floats]:
    """[shuffle, compound] twice: from the other folds, the rating and its chance of being high."""
    predicted, chances = np.empty((2, N_SHUFFLES, len(ratings)))
    for shuffle, held in folds(len(ratings), seed):
        regression = Regression.fit(cues[~held], ratings[~held], names, scale)
        predicted[shuffle, held] = regression.predict(cues[held])
        chances[shuffle, held] = regression.chance_above_middle(cues[held])
    return predicted, chances


def verdict_of(chance: float) -> str:
    return UNDER if chance >= SURE else NOT_UNDER if chance <= 1 - SURE else UNDECIDED


def _columns(cues: Floats, names: Sequence[str]) -> Floats:
    return cues[:, [CUES.index(name) for name in names]]
