"""What a method answers, whether it is a model or a baseline."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ontoprobe.studies.analogy.formulas import Array, credit
from ontoprobe.studies.analogy.questions import AnalogyQuestion

UNKNOWN = -np.inf  # a baseline's score for a candidate that it knows nothing of

# Gives each candidate a score. Higher is better.
Baseline = Callable[[AnalogyQuestion], Array]


@dataclass(frozen=True)
class Answers:
    questions: list[AnalogyQuestion]
    scores: list[Array]

    @property
    def credits(self) -> Array:
        """Where all candidates are unknown they tie, which is worth what a guess is."""
        return np.array([credit(s, q.is_right) for q, s in zip(self.questions, self.scores, strict=True)])

    @property
    def n_guessed(self) -> int:
        return sum(bool((scores == UNKNOWN).all()) for scores in self.scores)

    @property
    def n_partly_known(self) -> int:
        return sum(bool((scores == UNKNOWN).any()) for scores in self.scores) - self.n_guessed
