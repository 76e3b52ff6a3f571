"""What the studies' figures share: their intervals, their wording, and the models that papers name."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ontoprobe.runs import Measure
from ontoprobe.stats import binomial_share, bootstrap, mean_share

_OWNERS = ("google-bert/", "facebookai/", "openai-community/")  # the hub serves their models by name alone


def share_of(outcomes: Sequence[float]) -> dict[str, Any]:
    """Gives a measure's value and interval for the mean of independent outcomes from 0 to 1."""
    return Measure.estimated(binomial_share(outcomes) if outcomes else None)


def pooled_share(hits: NDArray[np.int64], totals: NDArray[np.int64]) -> dict[str, Any]:
    """Gives a value and an interval for trials in independent groups, such as each sentence's edges."""
    return Measure.estimated(mean_share(hits / totals, weights=totals) if len(totals) else None)


def resampled(statistic: Callable[[NDArray[np.int64]], float], n: int) -> dict[str, Any]:
    """Gives a value and a bootstrap interval for any statistic of `n` independent rows."""
    return Measure.estimated(bootstrap(statistic, n) if n else None)


def with_interval(measure: Measure, form: str = "{:.1%}") -> str:
    whole = form if measure.ci_low is None else f"{form} ({form} to {form})"
    return whole.format(measure.value, measure.ci_low, measure.ci_high)


def paper_name(model: str) -> str:
    """Gives the model's name as papers write it. A folder has none, since it may be trained further."""
    return "" if Path(model).is_dir() else hub_name(model)


def hub_name(model: str) -> str:
    """Drops the owner from the name of an original model. Another owner's copy keeps its owner."""
    name = model.lower()
    return name.partition("/")[2] if name.startswith(_OWNERS) else name
