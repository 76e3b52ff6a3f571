"""What the studies' figures share: their intervals, their wording, and the models that papers name."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ontoprobe.runs import Measure
from ontoprobe.stats import binomial_share, bootstrap

_FEWEST_RESAMPLED = 5
_OWNERS = ("google-bert/", "facebookai/", "openai-community/")  # the hub serves their models by name alone


def share_of(outcomes: Sequence[float]) -> dict[str, Any]:
    """A measure's fields for the mean of independent outcomes from 0 to 1. That of none is undefined."""
    return Measure.estimated(binomial_share(outcomes) if outcomes else None)


def resampled(statistic: Callable[[NDArray[np.int64]], float], n: int, n_draws: int = 1000) -> dict[str, Any]:
    """A measure's fields for a statistic of `n` independent rows.

    Rows that are few, or all alike, get no interval: resampling them would show a false certainty.
    """
    if n < _FEWEST_RESAMPLED:
        return {"value": float(statistic(np.arange(n))) if n else None}
    found = bootstrap(statistic, n, n_draws=n_draws)
    return Measure.estimated(found) if found.low < found.high else {"value": found.value}


def with_interval(measure: Measure, form: str = "{:.1%}") -> str:
    whole = form if measure.ci_low is None else f"{form} ({form} to {form})"
    return whole.format(measure.value, measure.ci_low, measure.ci_high)


def paper_name(model: str) -> str:
    """A copy in a folder, or another owner's, keeps its path: it may have been trained further."""
    name = model.lower()
    return name.partition("/")[2] if name.startswith(_OWNERS) else name
