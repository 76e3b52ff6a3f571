"""Seeded simulations: an interval holds the truth as often as it says, and is not needlessly wide."""

from functools import partial

import numpy as np
import pytest
from scipy import stats

from ontoprobe.stats import (
    binomial_share,
    bootstrap,
    crossed_difference,
    crossed_share,
    mean_share,
    mean_value,
    paired_difference,
)

N_SAMPLES = 300
ENOUGH = 0.92  # 95%, less two and a half standard errors of the simulation
SIZES = (2, 3, 5, 10, 20, 60)
SHARES = {
    "coin": lambda rng, n: 1.0 * (rng.random(n) < 0.5),
    "mostly right": lambda rng, n: 1.0 * (rng.random(n) < 0.9),
    "whole or half": lambda rng, n: rng.choice([1, 0.5], n, p=[0.8, 0.2]),
    "near the ceiling": lambda rng, n: rng.beta(8, 1, n),
    "at both ends": lambda rng, n: rng.beta(0.5, 0.1, n),
    "close together": lambda rng, n: rng.beta(20, 5, n),
    "a few far below": lambda rng, n: np.where(rng.random(n) < 0.1, 0.1, rng.beta(40, 4, n)),
}
RIVALS = {
    "opposite": lambda rng, shares: 1 - shares,
    "perfect": lambda rng, shares: np.ones(len(shares)),
    "a little worse": lambda rng, shares: shares * rng.uniform(0.9, 1, len(shares)),
    "seldom much worse": lambda rng, shares: shares * np.where(rng.random(len(shares)) < 0.15, 0.5, 1),
}


def coverage(estimates, truth):
    """No interval claims nothing."""
    return np.mean([not (estimate.lies_above(truth) or estimate.lies_below(truth)) for estimate in estimates])


def width(estimates):
    return np.mean([estimate.high - estimate.low for estimate in estimates])


@pytest.mark.parametrize("kind", SHARES)
def test_a_mean_of_shares(kind):
    draw = partial(SHARES[kind], np.random.default_rng(0))
    many = draw(100_000)
    for n in SIZES:
        estimates = [mean_share(draw(n)) for _ in range(N_SAMPLES)]
        assert coverage(estimates, many.mean()) >= ENOUGH, n
        # The first term is the width for a known spread; the second is the price of what n items may miss.
        assert width(estimates) < min(0.95, 2 * 1.96 * many.std() / n**0.5 + 3 / n), n


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("kind", ["coin", "whole or half", "close together"])
def test_a_paired_difference(kind, rival):
    rng = np.random.default_rng(0)

    def draw(n):
        shares = SHARES[kind](rng, n)
        return shares, RIVALS[rival](rng, shares)

    gaps = np.subtract(*draw(100_000))
    for n in SIZES:
        estimates = [paired_difference(*draw(n)) for _ in range(N_SAMPLES // 2)]
        assert coverage(estimates, gaps.mean()) >= ENOUGH - 0.01, n
        assert width(estimates) < 2 * 1.96 * gaps.std() / n**0.5 + 8 / n, n


def test_a_steady_lead_over_eight_events_is_clear():
    shares = np.linspace(0.75, 0.95, 8)
    assert paired_difference(shares, shares - 0.2).is_clear


def test_a_weighted_share_over_clusters_of_unequal_size():
    rng = np.random.default_rng(0)
    for n in SIZES:
        totals = rng.integers(1, 40, (N_SAMPLES, n))
        hits = rng.binomial(totals, rng.beta(4, 1, totals.shape))
        assert coverage(map(mean_share, hits / totals, totals), 0.8) >= ENOUGH, n


@pytest.mark.parametrize("n", SIZES)
def test_right_and_wrong_outcomes_at_every_true_share(n):
    """This sum is exact. Wilson's own interval falls to 84% near 0 and 1."""
    truths = np.linspace(0.001, 0.999, 500)
    estimates = [binomial_share([1] * k + [0] * (n - k)) for k in range(n + 1)]
    covered = sum(
        stats.binom.pmf(k, n, truths) * ((estimate.low <= truths) & (truths <= estimate.high))
        for k, estimate in enumerate(estimates)
    )
    assert covered.min() >= 0.91 and covered.mean() >= 0.95


@pytest.mark.parametrize(
    ("draw", "least"),
    [(lambda rng, n: rng.normal(1, 1, n), ENOUGH), (lambda rng, n: rng.exponential(1, n), 0.87)],
    ids=["symmetric", "skewed"],
)
def test_a_mean_with_no_bounds(draw, least):
    """No method covers every skew without bounds. docs/intervals.md states this shortfall."""
    rng = np.random.default_rng(0)
    for n in SIZES:
        assert coverage([mean_value(draw(rng, n)) for _ in range(2 * N_SAMPLES)], 1) >= least, n
    samples = [draw(rng, 12) for _ in range(N_SAMPLES // 2)]
    estimates = [
        bootstrap(lambda rows, values=values: values[rows].sum() / 12, 12, 200) for values in samples
    ]
    assert coverage(estimates, 1) >= least - 0.02 and width(estimates) < 1.1 * width(map(mean_value, samples))


def test_items_that_are_few_or_alike_get_an_honest_interval_or_none():
    assert (mean_share([1, 1]).low, mean_share([1, 1]).high) == pytest.approx((0.025**0.5, 1))
    assert not paired_difference([0.9, 0.8], [0.8, 0.7]).is_clear
    assert not paired_difference([1] * 5, [0] * 5).is_clear  # fair coins do this once in 16 times
    assert not crossed_difference([1] * 48, ["a", "b"] * 24, [[n] for n in range(48)]).is_clear
    assert mean_share([0.5]).low is paired_difference([1], [0]).low is mean_value([3, 3]).low is None
    for values in (np.arange(9.0), np.ones(50), np.arange(50) == 0):
        assert bootstrap(lambda rows, values=values: values[rows].mean(), len(values), 200).low is None


def test_one_miss_does_not_make_a_score_much_surer_than_none():
    templates, entities = [n % 12 for n in range(1200)], [[n] for n in range(1200)]
    perfect, missed = (crossed_share([first] + [1] * 1199, templates, entities) for first in (1, 0))
    assert 0.85 < perfect.low < missed.low < 0.95


@pytest.mark.parametrize(("n_templates", "n_entities"), [(2, 30), (3, 30), (12, 4), (12, 30)])
@pytest.mark.parametrize("ease", [0, 2])
def test_trials_that_share_templates_and_entities(n_templates, n_entities, ease):
    """Templates and entities favour one of two equal models."""
    rng, templates = np.random.default_rng(0), np.arange(48) % n_templates
    shares, differences = [], []
    for _ in range(N_SAMPLES // 2):
        pairs = rng.random((48, n_entities)).argsort()[:, :2]
        lean = rng.normal(size=n_templates)[templates] + rng.normal(size=n_entities)[pairs].sum(axis=1) / 2
        a, b = (1.0 * (ease + sign * lean + rng.normal(size=48) > 0) for sign in (1, -1))
        shares.append(crossed_share(a.tolist(), templates.tolist(), pairs.tolist()))
        differences.append(crossed_difference((a - b).tolist(), templates.tolist(), pairs.tolist()))
    assert coverage(shares, stats.norm.cdf(ease / 2.5**0.5)) >= ENOUGH and coverage(differences, 0) >= ENOUGH
    if (n_templates, n_entities) == (12, 30):
        assert width(shares) < 1.8 * 2 * 1.96 * np.std([estimate.value for estimate in shares])
