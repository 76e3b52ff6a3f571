"""Searches the paper's grid of settings for those that answer the most questions rightly."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from ontoprobe.studies.analogy.proportion import (
    NEGATIVE_ORDERS,
    ORDERS,
    POOLS,
    POSITIVE_ORDERS,
    AnalogyScore,
    AnalogySetting,
    Combine,
    NeededSentences,
    PerplexityTables,
    costs,
    credit,
    named_templates,
    negative_cost,
    positive_cost,
    proportion,
)
from ontoprobe.studies.analogy.read import AnalogyQuestion, Array

ALPHAS = (-0.4, -0.2, 0.0, 0.2, 0.4)
BETAS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
POSITIVES = (*POOLS, *POSITIVE_ORDERS)
NEGATIVES = (*POOLS, *NEGATIVE_ORDERS[:12])  # the authors' grid leaves out the last four as single orders
_QUESTIONS_AT_ONCE = 64
_DECIMALS = 9  # shared points, added up in another order, are still the same accuracy


@dataclass(frozen=True)
class SettingGrid:
    """The grid holds every setting that the paper tries for one score.

    Its axes are the template, the score's own weights, β, the positive orders and the negative orders.
    """

    score: AnalogyScore

    @cached_property
    def variants(self) -> list[AnalogySetting]:
        """Lists the combinations of the weights that belong to this score alone."""
        plain = AnalogySetting(score=self.score)
        if self.score == "mppl":
            return [replace(plain, alpha_head=h, alpha_tail=t) for h, t in product(ALPHAS, ALPHAS)]
        if self.score == "pmi":
            return [replace(plain, combine=g, alpha=a) for g, a in product(get_args(Combine), ALPHAS)]
        return [plain]

    @property
    def shape(self) -> tuple[int, ...]:
        return len(named_templates()), len(self.variants), len(BETAS), len(POSITIVES), len(NEGATIVES)

    @property
    def needs(self) -> NeededSentences:
        return dict.fromkeys(product(named_templates().values(), ORDERS), self.score != "ppl")

    def __len__(self) -> int:
        return math.prod(self.shape)

    def setting(self, index: int) -> AnalogySetting:
        template, variant, beta, positive, negative = map(int, np.unravel_index(index, self.shape))
        return replace(
            self.variants[variant],
            template=list(named_templates())[template],
            beta=BETAS[beta],
            positive=POSITIVES[positive],
            negative=NEGATIVES[negative],
        )

    def accuracies(self, questions: Sequence[AnalogyQuestion], tables: Iterable[PerplexityTables]) -> Array:
        """Returns the accuracy of each setting, by index. It is NaN where the tables lack a sentence."""
        points = np.zeros(self.shape)
        for is_right, batch in _batches(questions, tables):
            for t, template in enumerate(named_templates().values()):
                table = np.stack([of_question[template] for of_question in batch], -1)
                for v, variant in enumerate(self.variants):
                    points[t, v] += _points(costs(table, variant), is_right)
        return np.round(points.ravel() / len(questions), _DECIMALS)


@dataclass(frozen=True)
class Tuning:
    """The outcome of a search: the settings that do best on the validation questions."""

    n_settings: int
    validation_accuracy: float
    best: list[AnalogySetting]  # every setting that reaches `validation_accuracy`
    test_accuracies: Array  # for each of `best`

    @property
    def median(self) -> AnalogySetting:
        return self.best[median_index(self.test_accuracies)]


def median_index(accuracies: Array) -> int:
    """Finds the median accuracy. Of two in the middle, the authors take the higher."""
    return int(np.argsort(accuracies, kind="stable")[len(accuracies) // 2])


def _points(by_order: Array, is_right: NDArray[np.bool_]) -> Array:
    """Turns costs by [order, candidate, question] into the points earned by [β, positive, negative]."""
    positive = np.stack([positive_cost(by_order, how) for how in POSITIVES], 1)[:, :, None]
    negative = np.stack([negative_cost(by_order, how) for how in NEGATIVES], 1)[:, None]
    right = is_right[:, None, None]
    return np.stack([credit(proportion(positive, negative, beta), right).sum(-1) for beta in BETAS])


def _batches(
    questions: Sequence[AnalogyQuestion], tables: Iterable[PerplexityTables]
) -> Iterator[tuple[NDArray[np.bool_], list[PerplexityTables]]]:
    """Yields batches of questions with equally many candidates.

    A batch is a mask of the right answers by [candidate, question], and the questions' tables.
    """
    by_size = defaultdict(list)
    for question, table in zip(questions, tables, strict=True):
        by_size[len(question.choices)].append((question.is_right, table))
    for alike in by_size.values():
        for start in range(0, len(alike), _QUESTIONS_AT_ONCE):
            batch = alike[start : start + _QUESTIONS_AT_ONCE]
            yield np.stack([right for right, _ in batch], -1), [table for _, table in batch]
