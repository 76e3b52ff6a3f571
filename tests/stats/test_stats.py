import numpy as np
import pytest
import scipy.stats
from scipy.special import expit

from ontoprobe.stats import binomial_share, crossed_share, mean_ranks, mean_value, share_above, sign_test


def test_ranks_and_tests_agree_with_scipy():
    scores, others = [3, 1, 3, 2], [2, 0, 3]
    assert mean_ranks(scores).tolist() == scipy.stats.rankdata(np.negative(scores)).tolist()
    assert share_above(scores, others) == pytest.approx(
        scipy.stats.mannwhitneyu(scores, others).statistic / 12
    )
    assert sign_test(3, 4) == pytest.approx(scipy.stats.binomtest(3, 4, alternative="greater").pvalue)
    shares = [0.5, 0.6, 0.7, 0.65]
    estimate = mean_value(shares)
    assert (estimate.low, estimate.high) == pytest.approx(
        scipy.stats.ttest_1samp(shares, 0).confidence_interval()
    )


def test_outcomes_get_wilsons_interval():
    estimate = binomial_share([1] * 14 + [0] * 6)
    assert (estimate.low, estimate.high) == pytest.approx(
        scipy.stats.binomtest(14, 20).proportion_ci(method="wilson")
    )


def test_a_missing_score_has_no_rank():
    assert np.array_equal(mean_ranks([1, np.nan, 2]), [2, np.nan, 1], equal_nan=True)


@pytest.mark.parametrize("n_trials", [48, 192])
@pytest.mark.parametrize(
    ("centre", "by_template", "by_entity"), [(0, 0, 0), (0, 1.5, 0), (0, 0, 1.5), (1.5, 1, 1), (-2.5, 2, 0.5)]
)
def test_intervals_cover_when_templates_and_entities_matter(n_trials, centre, by_template, by_entity):
    rng = np.random.default_rng(0)
    truth = expit(centre + rng.normal(size=400_000) * np.sqrt(by_template**2 + 2 * by_entity**2)).mean()
    covered = []
    for _ in range(500):
        templates = np.arange(n_trials) % 12
        pairs = np.concatenate([rng.permutation(48) for _ in range(n_trials // 24)]).reshape(-1, 2)
        effects = rng.normal(size=12)[templates] * by_template + rng.normal(size=48)[pairs].sum(1) * by_entity
        outcomes = rng.random(n_trials) < expit(centre + effects)
        estimate = crossed_share(outcomes.tolist(), templates.tolist(), pairs.tolist())
        covered.append(estimate.low <= truth <= estimate.high)
    assert np.mean(covered) >= 0.93  # 95%, less two standard errors of the simulation


def test_independent_trials_get_about_wilsons_interval():
    outcomes = [1.0] * 840 + [0.0] * 360
    estimate = crossed_share(outcomes, [n % 120 for n in range(1200)], [[n] for n in range(1200)])
    wilson = scipy.stats.binomtest(840, 1200).proportion_ci(method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(wilson, abs=0.001)
