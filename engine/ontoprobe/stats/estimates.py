"""A figure with its interval, and the level at which every interval holds."""

from dataclasses import dataclass

from scipy.special import stdtrit

ALPHA = 0.05


@dataclass(frozen=True)
class Estimate:
    """The ends are None where the items cannot support an interval."""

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
