"""The paper's scores, on arrays.

A table `F[order, i, j]` holds the perplexity of the sentence with candidate i's head and candidate j's tail.
Any further axes are questions. A cell that was not scored is NaN, so a setting that reads one shows it.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ontoprobe.studies.analogy.settings import NEGATIVE_ORDERS, POSITIVE_ORDERS, AnalogySetting
from ontoprobe.studies.analogy.templates import template_texts

Array = NDArray[np.float64]
TemplateScores = Mapping[str, Array]  # by a template's text

_DIRECTIONS = ("first", "second")


def costs(table: Array, setting: AnalogySetting) -> Array:
    """By order and candidate. Lower is better."""
    own = np.einsum("oii...->oi...", table)
    rows, columns = table.sum(2), table.sum(1)
    head, tail = _log_share(rows), _log_share(columns)
    if setting.score == "pmi":
        both = np.log(own / rows) - setting.alpha * head, np.log(own / columns) - setting.alpha * tail
        return _pool(np.stack(both), setting.combine, _DIRECTIONS)
    return _log_share(own) - weighted(setting.alpha_head, head) - weighted(setting.alpha_tail, tail)


def positive_cost(by_order: Array, how: str) -> Array:
    return _pool(by_order[: len(POSITIVE_ORDERS)], how, POSITIVE_ORDERS)


def negative_cost(by_order: Array, how: str) -> Array:
    return _pool(by_order[len(POSITIVE_ORDERS) :], how, NEGATIVE_ORDERS)


def proportion(positive: Array, negative: Array, beta: float) -> Array:
    """The analogical proportion score. Higher is better."""
    return weighted(beta, negative) - positive


def choice_scores(tables: TemplateScores, setting: AnalogySetting) -> Array:
    """Each candidate's proportion score, as a mean over the setting's templates."""
    by_template = [
        proportion(positive_cost(one, setting.positive), negative_cost(one, setting.negative), setting.beta)
        for one in (costs(tables[text], setting) for text in template_texts(setting.template))
    ]
    return np.asarray(np.mean(by_template, 0))


def credit(scores: Array, is_right: NDArray[np.bool_]) -> Array:
    """Candidates are the first axis. Those that tie for first place share the point."""
    is_best = scores == scores.max(0)
    with np.errstate(invalid="ignore"):
        return np.asarray((is_best & is_right).any(0) / is_best.sum(0, np.uint8))


def weighted(weight: float, values: Array) -> Array:
    """A term without weight needs no scores."""
    return weight * values if weight else np.zeros_like(values)


def _log_share(values: Array) -> Array:
    return np.asarray(np.log(values / values.sum(1, keepdims=True)))


def _pool(values: Array, how: str, names: Sequence[str]) -> Array:
    """Along the first axis: the value of that name, or the max, mean or min of all."""
    return np.asarray(values[names.index(how)] if how in names else getattr(values, how)(0))
