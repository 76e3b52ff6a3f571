"""Intervals, ranks and verdicts, as pure functions."""

from ontoprobe.stats.intervals import (
    Estimate,
    binomial_share,
    bootstrap,
    crossed_share,
    crossed_variance,
    mean_share,
    student_margin,
)
from ontoprobe.stats.ranks import mean_ranks, share_above, sign_test, spearman
from ontoprobe.stats.verdicts import Verdict, bar_for, verdict_for

__all__ = [
    "Estimate",
    "Verdict",
    "bar_for",
    "binomial_share",
    "bootstrap",
    "crossed_share",
    "crossed_variance",
    "mean_ranks",
    "mean_share",
    "share_above",
    "sign_test",
    "spearman",
    "student_margin",
    "verdict_for",
]
