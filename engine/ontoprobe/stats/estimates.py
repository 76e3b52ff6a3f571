"""A figure with its interval, the level at which every interval holds, and the verdict that it gives."""

from dataclasses import dataclass
from typing import Literal

from scipy.special import stdtrit

ALPHA = 0.05
Verdict = Literal["linked", "not-linked", "undecided"]


@dataclass(frozen=True)
class Estimate:
    """A figure and its interval, whose ends are None where the items cannot support an interval."""

    value: float
    low: float | None = None
    high: float | None = None

    def lies_above(self, bound: float) -> bool:
        return self.low is not None and self.low > bound

    def lies_below(self, bound: float) -> bool:
        return self.high is not None and self.high < bound

    @property
    def is_clear(self) -> bool:
        """Whether a difference's interval lies on one side of zero."""
        return self.lies_above(0) or self.lies_below(0)


def student_quantile(n_items: float, alpha: float) -> float:
    """How many standard errors an interval reaches to each side, where so many items show the spread."""
    return float(stdtrit(n_items - 1, 1 - alpha / 2))


def bar_for(chance: float, height: float) -> float:
    """The score that lies `height` of the way from chance to perfect."""
    return chance + height * (1 - chance)


def verdict_for(estimate: Estimate, bar: float) -> Verdict:
    return "linked" if estimate.lies_above(bar) else "not-linked" if estimate.lies_below(bar) else "undecided"
