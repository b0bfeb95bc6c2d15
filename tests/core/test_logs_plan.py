"""An experiment of the planned size is right as often as the plan says."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from bai_core import read_log, simulate
from bai_core.logs.estimates.plan import RUNS, separation
from benchmarks.log_coverage import plan_record

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.LogWarning")

MIX, SHARES = np.array([0.8, 0.2]), np.array([0.25, 0.75])
TARGET = dict(enumerate(SHARES))


def log_of(means, sds=None, counts=((8e6, 2e6), (8e6, 2e6)), **options):
    arm, group = np.indices(np.shape(means)).reshape(2, -1)
    table = {"arm": arm, "x": group, "n": np.ravel(counts), "mean": np.ravel(means)}
    spread = {} if sds is None else {"sd": np.ravel(sds)}
    return read_log(pd.DataFrame(table | spread), "arm", "x", "mean", **options)


@pytest.mark.parametrize("counts", [[[8e6, 2e6], [8e6, 2e6]], [[15e6, 1e6], [1e6, 3e6]]])
def test_two_arms_need_what_the_textbook_says_however_the_log_assigned_them(counts):
    sds = np.array([[1, 2], [3, 3]])
    plan = log_of(np.zeros((2, 2)), sds, counts).plan(TARGET, slack=0.05, per_day=1000)
    sizes = 2 * (stats.norm.isf(0.05) / 0.05) ** 2 * (sds**2 @ (SHARES**2 / MIX))
    assert plan.by_arm.tolist() == pytest.approx(sizes, rel=0.003)
    assert (plan.samples, plan.days) == (plan.by_arm.sum(), np.ceil(sizes.sum() / 1000))
    power = ((stats.norm.isf(0.025) + stats.norm.ppf(0.8)) / stats.norm.isf(0.05)) ** 2
    assert plan.samples_to_show == pytest.approx(power * sizes.sum(), rel=0.003)


def test_the_separation_of_many_arms():
    noise = np.random.default_rng(0).normal(size=(200_000, 6))
    assert np.mean(noise[:, 0] + separation(6, 0.1) < noise[:, 1:].max(axis=1)) == pytest.approx(
        0.1, abs=0.002
    )


@pytest.mark.parametrize(("base", "slack"), [(0.3, 0.03), (0.002, 0.002), (0.3, 0.4)])
def test_rates(base, slack):
    random, rates = np.random.default_rng(0), base * np.array([[1, 0.5]] * 3)
    counts, right = np.array([[1600, 400]] * 3), []
    for _ in range(20):
        log = log_of(random.binomial(counts, rates) / counts, counts=counts, row="rate")
        sizes = random.multinomial(log.plan(TARGET, slack=slack, delta=0.1).by_arm, MIX, (500, 3))
        means = random.binomial(sizes, rates + np.c_[[0, 0, slack]]) / sizes @ SHARES
        right.append(means.argmax(axis=1) == 2)
    assert np.mean(right) >= 0.9
    assert np.mean(right) < 0.94 or slack != 0.03  # and with plenty of data it is not padded


def test_several_margins():
    assert plan_record(arms=3, slack=0.3, delta=0.2, runs=150) >= 0.8


def test_oversampling_is_neymans_allocation():
    found = log_of(np.zeros((2, 2)), [[1, 2], [1, 2]]).plan(TARGET, slack=0.1).oversampling
    assert found.shares.recruit.tolist() == pytest.approx([1 / 7, 6 / 7], rel=1e-4)
    assert found.saving == pytest.approx(1 - 1.75**2 / (0.25**2 / 0.8 + 1.5**2 / 0.2), rel=1e-4)


def test_stopping_early_plays_pooled_on_the_fitted_rates():
    plan = log_of([[0.5, 0.2], [0.3, 0.6]]).plan(TARGET, slack=0.01)
    problem = plan.scenario.problem()
    assert problem.bernoulli
    assert problem.target_means == pytest.approx([0.275, 0.525])
    assert plan.early.samples == simulate(problem, "pooled", RUNS, slack=0.01).samples.mean()
    assert 0.5 < plan.early.saving < 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"slack": 0}, "slack must be"),
        ({"slack": 1e-200}, "too small for any experiment"),
        ({"slack": 1, "delta": 0.9}, "delta must be"),
        ({"slack": 1, "per_day": 0}, "per_day must be"),
    ],
)
def test_bad_plans(options, message):
    with pytest.raises(ValueError, match=message):
        log_of(np.zeros((2, 2)), np.ones((2, 2))).plan(**options)
