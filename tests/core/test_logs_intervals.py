"""Intervals keep their stated coverage, in seeded simulations with known truths."""

import numpy as np
import pytest
from scipy import stats

from bai_core.logs.answer import standing
from bai_core.logs.cells import Cells

RUNS = 600
# 95%, less two standard errors of the simulation.
ENOUGH = 0.95 - 2 * (0.95 * 0.05 / RUNS) ** 0.5


def cells_of(groups, is_rate=False, lower_is_better=False):
    """`groups` holds one array of outcomes for each group, with a row for each arm."""
    means = np.column_stack([y.mean(axis=1) for y in groups])
    ends = [np.column_stack([end(y, axis=1) for y in groups]) - means for end in (np.min, np.max)]
    return Cells(
        "arm",
        "context",
        "outcome",
        arms=tuple(map(str, range(len(means)))),
        groups=tuple(map(str, range(len(groups)))),
        counts=np.ones_like(means) * [y.shape[1] for y in groups],
        cell_means=means,
        cell_squares=np.column_stack([y.var(axis=1) * y.shape[1] for y in groups]),
        cell_extremes=np.stack(ends, axis=2),
        cell_contexts=np.zeros_like(means),
        is_rate=is_rate,
        lower_is_better=lower_is_better,
    )


def simulate(laws, sizes, shares, arms=2):
    """Standings of experiments whose arms are all alike, and their true mean."""
    random = np.random.default_rng(0)
    shares = np.array(shares) / sum(shares)
    draws = [law.rvs((RUNS, arms, n), random) for law, n in zip(laws, sizes, strict=True)]
    is_rate = laws[0].dist.name == "bernoulli"
    cells = (cells_of([draw[run] for draw in draws], is_rate) for run in range(RUNS))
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
    assert standing(cells_of(groups), np.array([0.01, 0.99]), 0.95).clear


def test_one_group_of_symmetric_numbers_gives_students_interval():
    outcomes = np.array([[1.0, 2, 4, 6, 7], [0, 1, 2, 3, 4]])
    found = standing(cells_of([outcomes]), np.ones(1), 0.9)
    expected = stats.ttest_1samp(outcomes[0], 0).confidence_interval(0.9)
    assert (found.low[0], found.high[0]) == pytest.approx(expected)


@pytest.mark.parametrize("successes", [0, 1, 12, 50])
def test_one_group_of_rates_is_close_to_the_exact_interval(successes):
    outcomes = np.array([np.arange(50) < successes] * 2, float)
    found = standing(cells_of([outcomes], is_rate=True), np.ones(1), 0.95)
    expected = stats.binomtest(successes, 50).proportion_ci()
    assert (found.low[0], found.high[0]) == pytest.approx(expected, abs=0.002)


def test_counting_failures_and_preferring_fewer_changes_nothing():
    outcomes = np.array([np.arange(60) < 9, np.arange(60) < 1], float)
    higher = standing(cells_of([outcomes], True), np.ones(1), 0.95)
    lower = standing(cells_of([1 - outcomes], True, lower_is_better=True), np.ones(1), 0.95)
    assert lower.winner == higher.winner
    assert lower.lead_interval == pytest.approx(higher.lead_interval)
