import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from bai_core import PRESETS, Problem, complexity, run, simulate
from bai_core.scenarios.random_scenarios import random_scenario


def test_the_forecast_is_the_sum_of_the_rounds_that_the_proof_asks_for():
    """One α with weights ½ and 3, and a gap of 0.3: the tolerance 2^(−t/2) passes it in round 4."""
    problem = Problem.from_arrays(
        [0.8, 0.2], [[0.5, 3]], 0, [[0, 1]], [[0.6, 0.6], [0.3, 0.3]], noise="bernoulli"
    )
    total = 0
    for t in (1, 2, 3, 4):
        eps, risk = 2 ** (-t / 2), 0.01 / (2 * t * (t + 1))
        rate = -minimize_scalar(lambda u, eps=eps: 2 * (math.expm1(u) - u - eps * u)).fun
        x = eps / math.sqrt(2)
        total += 2 * math.ceil(3 * math.log(1 / risk) / rate)
        total += math.ceil(3 * math.log(2 / risk) / ((1 + x) * math.log(1 + x) - x))
    hardness = complexity(problem, delta=0.01)
    assert (hardness.forecast, hardness.heaviest_weight) == (total, pytest.approx(3))


@pytest.mark.parametrize(("slack", "delta"), [(0, 0.05), (0, 1e-6), (0.5, 0.05), (2, 0.05)])
def test_a_run_whose_estimates_are_exact_takes_just_the_forecast(slack, delta):
    rewards = [[6.0], [5.9], [4.0], [-3.0]]
    problem = Problem.from_arrays([1], [[1]], 0, [[1]], rewards, noise=0, reward_range=(-4, 7))
    result = run(problem, slack=slack, delta=delta)
    assert result.status == ("within_slack" if slack else "identified")
    assert complexity(problem, slack, delta).forecast == result.samples


def test_the_forecast_is_the_typical_run_and_the_weight_turns_the_cloud_into_a_line(long):
    ratios = []
    for seed in range(100 if long else 20):
        problem = random_scenario(seed).problem()
        hardness, tau = complexity(problem), simulate(problem, runs=5).samples.median()
        predictors = [hardness.H, hardness.H * hardness.heaviest_weight, hardness.forecast]
        ratios.append(tau / np.array(predictors))
    low, middle, high = np.percentile(ratios, [5, 50, 95], axis=0)
    assert middle[2] == pytest.approx(1, abs=0.05)
    assert (high / low)[0] > 10
    assert (high / low)[1:].max() < (2.2 if long else 3.5)


@pytest.mark.parametrize(("name", "slack"), [("tie", 0.05), ("too little", 0.8), ("ridge", 0.4)])
def test_an_obstacle_makes_the_forecast_infinite_until_a_slack_clears_it(name, slack):
    problem = PRESETS[name].scenario.problem()
    assert complexity(problem).forecast == math.inf
    typical = simulate(problem, runs=5, slack=slack).samples.median()
    assert complexity(problem, slack).forecast == pytest.approx(typical, rel=0.6)


def test_the_forecast_knows_when_tactic_drops_the_one_arm_that_the_slack_would_allow():
    problem = PRESETS["too little"].scenario.problem()
    hardness = complexity(problem, slack=0.1)
    assert hardness.H_slack < hardness.forecast == math.inf
    assert run(problem, slack=0.1).status == "budget"


def test_with_no_true_alpha_there_is_a_heaviest_weight_but_no_forecast():
    problem = PRESETS["wrong family"].scenario.problem()
    hardness = complexity(problem)
    assert math.isnan(hardness.forecast)
    assert hardness.heaviest_weight == pytest.approx((problem.target / problem.source).max())
