"""Intervals keep their stated coverage, in seeded simulations with known truths."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from bai_core import Target
from bai_core.logs.estimates import answer
from bai_core.logs.estimates.cell_intervals import widest_quantile
from benchmarks import log_coverage
from benchmarks.log_coverage import rows_of, weighted

RUNS = 400
# 95%, less two standard errors of the simulation.
ENOUGH = 0.95 - 2 * (0.95 * 0.05 / RUNS) ** 0.5


def rows_in(groups, is_rate=False, lower_is_better=False):
    """`groups` holds one array of outcomes for each group, with a row for each arm."""
    outcomes = np.hstack(groups).astype(bool if is_rate else float)
    group = np.repeat(range(len(groups)), [y.shape[1] for y in groups])
    arm, group = np.broadcast_arrays(np.arange(len(outcomes))[:, None], group)
    contexts = {"x": group.ravel()}
    return rows_of(arm.ravel(), outcomes.ravel(), contexts, lower_is_better=lower_is_better)


def standing(rows, shares, level):
    return answer.standing(weighted(rows, Target({"x": dict(enumerate(shares))})), level)


def simulate(laws, sizes, shares, arms=2):
    """Standings of experiments whose arms are all alike, and their true mean."""
    random = np.random.default_rng(0)
    shares = np.array(shares) / sum(shares)
    draws = [law.rvs((RUNS, arms, n), random) for law, n in zip(laws, sizes, strict=True)]
    is_rate = laws[0].dist.name == "bernoulli"
    cells = (rows_in([draw[run] for draw in draws], is_rate) for run in range(RUNS))
    return [standing(c, shares, 0.95) for c in cells], shares @ [law.mean() for law in laws]


def rates(*values):
    return [stats.bernoulli(value) for value in values]


CASES = {
    "rates near 0": (rates(0.002, 0.01), [200, 50], [1, 3]),
    "rates near 1": (rates(0.99, 0.97), [200, 30], [1, 3]),
    "a small cell that the target needs": (rates(0.5, 0.5), [5, 200], [7, 3]),
    "many sparse cells": (rates(0.5, *[0.01] * 11), [3] * 12, [1] * 12),
    "single rows": (rates(*[0.3] * 8), [1] * 8, [1] * 8),
    "a small, noisy cell": ([stats.norm(0, 5), stats.norm(3, 1)], [3, 100], [1, 1]),
    "a long tail": ([stats.expon(), stats.expon()], [5, 200], [7, 3]),
    "small counts": ([stats.poisson(0.2), stats.poisson(1)], [10, 100], [4, 1]),
}


@pytest.mark.parametrize("case", CASES)
def test_coverage(case):
    standings, truth = simulate(*CASES[case])
    assert np.mean([(s.low <= truth) & (truth <= s.high) for s in standings]) >= ENOUGH


@pytest.mark.parametrize("laws", [rates(0.3, 0.5), [stats.norm(), stats.norm(1, 2)]])
@pytest.mark.parametrize("arms", [2, 8])
def test_equal_arms_are_seldom_told_apart_though_the_data_pick_the_leaders(laws, arms):
    standings, truth = simulate(laws, [300, 200], [1, 2], arms)
    assert np.mean([not s.clear for s in standings]) >= ENOUGH
    assert np.mean([s.lead_interval[0] <= 0 <= s.lead_interval[1] for s in standings]) >= ENOUGH
    # With plenty of data the intervals are not padded.
    assert np.mean([(s.low <= truth) & (truth <= s.high) for s in standings]) < 0.975


def test_one_tiny_cell_with_little_weight_does_not_hide_a_plain_winner():
    random = np.random.default_rng(0)
    groups = [random.normal(size=(10, n)) + np.arange(10)[:, None] for n in (2, 500)]
    assert standing(rows_in(groups), np.array([0.01, 0.99]), 0.95).clear


def test_one_group_of_symmetric_numbers_gives_students_interval():
    outcomes = np.array([[1.0, 2, 4, 6, 7], [0, 1, 2, 3, 4]])
    found = standing(rows_in([outcomes]), np.ones(1), 0.9)
    expected = stats.ttest_1samp(outcomes[0], 0).confidence_interval(0.9)
    assert (found.low[0], found.high[0]) == pytest.approx(expected)


@pytest.mark.parametrize("successes", [0, 1, 12, 50])
def test_one_group_of_rates_is_close_to_the_exact_interval(successes):
    outcomes = np.array([np.arange(50) < successes] * 2, float)
    found = standing(rows_in([outcomes], is_rate=True), np.ones(1), 0.95)
    expected = stats.binomtest(successes, 50).proportion_ci()
    assert (found.low[0], found.high[0]) == pytest.approx(expected, abs=0.002)


def test_counting_failures_and_preferring_fewer_changes_nothing():
    outcomes = np.array([np.arange(60) < 9, np.arange(60) < 1], float)
    higher = standing(rows_in([outcomes], True), np.ones(1), 0.95)
    lower = standing(rows_in([1 - outcomes], True, lower_is_better=True), np.ones(1), 0.95)
    assert lower.winner == higher.winner
    assert lower.lead_interval == pytest.approx(higher.lead_interval)


@pytest.mark.parametrize("name", [name for name in log_coverage.CASES if "10 arms" not in name])
def test_margins_units_and_weights_keep_their_coverage(name, long):
    """`python -m benchmarks log_coverage` runs each 1,000 times."""
    runs = 200 if long else 60
    covered, false = log_coverage.coverage(log_coverage.CASES[name], runs)
    allowance = 2.5 * (0.95 * 0.05 / runs) ** 0.5
    assert covered >= 0.95 - allowance
    assert false <= 0.05 + allowance


def test_counting_rows_in_place_of_units_would_fail_that():
    case = log_coverage.CASES["200 repeated users, yes or no"]
    by_row = case._replace(draw=lambda random: replace(case.draw(random), units=None))
    assert log_coverage.coverage(by_row, 100)[0] < 0.8


def test_the_quantile_for_unequal_variances_matches_a_simulation():
    random, shares, degrees = (
        np.random.default_rng(0),
        np.array([0.8, 0.15, 0.05]),
        np.r_[1.0, 2, 9],
    )
    estimates = random.chisquare(degrees, (400_000, 3)) / degrees @ shares
    quantile = widest_quantile(np.array([np.ones(3), shares]), degrees, 0.01)
    assert stats.norm.sf(quantile * np.sqrt(estimates)).mean() == pytest.approx(0.01, rel=0.02)


def test_cells_of_two_rows_give_a_useful_lead():
    """Ten arms in six groups: within about twice what one pooled variance would claim."""
    groups = list(np.random.default_rng(0).normal(0, 8, (6, 10, 2)))
    low, high = standing(rows_in(groups), np.ones(6), 0.95).lead_interval
    pooled = stats.t.isf(0.05 / 90, 60) * 8 * np.sqrt(2 / 12)
    assert pooled < (high - low) / 2 < 2.25 * pooled
