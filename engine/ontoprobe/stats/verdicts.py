"""From an interval to a verdict."""

from typing import Literal

from ontoprobe.stats.estimates import Estimate

Verdict = Literal["linked", "not-linked", "undecided"]


def bar_for(chance: float, height: float) -> float:
    """The score that lies `height` of the way from chance to perfect."""
    return chance + height * (1 - chance)


def verdict_for(estimate: Estimate, bar: float) -> Verdict:
    return "linked" if estimate.lies_above(bar) else "not-linked" if estimate.lies_below(bar) else "undecided"
