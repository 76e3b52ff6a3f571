"""Intervals, ranks and verdicts, as pure functions. No other package works out an interval."""

from ontoprobe.stats.crossed import crossed_difference, crossed_share
from ontoprobe.stats.estimates import ALPHA, Estimate, Verdict, bar_for, verdict_for
from ontoprobe.stats.pairwise import item_shares, pair_difference, pair_gain, pair_share
from ontoprobe.stats.ranks import mean_ranks, share_above, sign_test, spearman
from ontoprobe.stats.shares import (
    binomial_share,
    counted_share,
    mean_estimate,
    mean_share,
    paired_difference,
    stratified_share,
)
from ontoprobe.stats.unbounded import bootstrap, mean_value

__all__ = [
    "ALPHA",
    "Estimate",
    "Verdict",
    "bar_for",
    "binomial_share",
    "bootstrap",
    "counted_share",
    "crossed_difference",
    "crossed_share",
    "item_shares",
    "mean_estimate",
    "mean_ranks",
    "mean_share",
    "mean_value",
    "pair_difference",
    "pair_gain",
    "pair_share",
    "paired_difference",
    "share_above",
    "sign_test",
    "spearman",
    "stratified_share",
    "verdict_for",
]
