"""`lucb`: its intervals hold for a whole run, and it stops when they part."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from bai_core import PRESETS, Problem, run, simulate
from bai_core.algorithms.lucb import BETS, confidence_limits, variance_cost
from bai_core.algorithms.tally import Tally
from bai_core.engine.running import prepare
from bai_core.model.paper import paper_problem
from bai_core.scenarios.random_scenarios import random_scenario


def preset(name):
    return PRESETS[name].scenario.problem()


def mean_factor(bet, noise, rewards=(1, -1, 1), *, mean_error=0.0, cost_share=1.0):
    """The exact mean of one pull's factor under Gaussian noise, with c = 0 and B = 1."""
    source, f = np.array([0.2, 0.4, 0.4]), np.array([0.3, 1, 1])
    scores = f * rewards
    cost = cost_share * variance_cost(abs(bet), noise) * f**2
    logs = bet * (scores - source @ scores + mean_error) + (bet * f * noise) ** 2 / 2 - cost
    return source @ np.exp(logs)


@pytest.mark.parametrize("noise", [0, 1.5])
def test_the_process_has_mean_at_most_one(noise):
    for bet, rewards in product([*BETS, *-BETS], product([-1, 0, 1], repeat=3)):
        assert mean_factor(bet, noise, rewards) <= 1 + 1e-15


def test_the_check_catches_a_wrong_mean_or_too_small_a_cost():
    assert mean_factor(0.01, 1.5, mean_error=0.001) > 1
    assert mean_factor(0.01, 1.5, cost_share=0.98) > 1


def test_each_limit_is_where_the_best_process_reaches_its_threshold():
    weights, rewards = np.array([0.5, 3.0]), [[1, 5], [4, 2]]
    problem = Problem.from_arrays([0.8, 0.2], [weights], 0, [[0, 1]], rewards, 0.7, (1, 5))
    tally = Tally(np.array([[70.0, 30.0], [900.0, 200.0]]), np.array([[-9.0, 50.0], [8.0, -7.0]]))
    limits = confidence_limits(prepare(problem, "lucb").view, weights, tally, 0.05)
    deviations = np.abs((tally.sums @ weights)[:, None] - tally.pulls[:, None] * (limits - 3))
    costs = np.outer(tally.counts @ (weights / 3) ** 2, variance_cost(BETS, 0.7 / 2))
    logs = deviations[:, :, None] * BETS / (3 * 2) - costs[:, None]
    assert logs.max(axis=2) == pytest.approx(np.log(2 * 2 * len(BETS) / 0.05))


@pytest.mark.parametrize("name", ["five bumps", "two steps", "strong shift", "paper"])
def test_identifies_the_reference_problems(name):
    problem = paper_problem((0.15, 0.85), 0) if name == "paper" else preset(name)
    table = simulate(problem, "lucb", runs=10)
    assert table.correct.all()
    assert (table.status == "identified").all()


@pytest.mark.parametrize(("handicap", "slack"), [(0.003, 0), (0, 0.03), (0.1, 0.04)])
def test_intervals_hold_throughout_on_random_problems_with_a_twin(handicap, slack):
    for seed in range(12):
        problem = random_scenario(seed).problem()
        twin = problem.rewards[problem.best_arm] * (1 - handicap)
        problem = replace(problem, rewards=np.vstack([problem.rewards, twin]))
        result = run(problem, "lucb", seed=seed, slack=slack)
        low, high = np.array([snapshot.intervals for snapshot in result.rounds]).T
        assert ((problem.target_means >= low.T) & (problem.target_means <= high.T)).all()
        assert result.correct
        assert result.status != "budget"


def test_snapshots_show_the_intervals_parting():
    result = run(preset("five bumps"), "lucb")
    for before, snapshot in zip(result.rounds, result.rounds[1:], strict=False):
        low, high = snapshot.intervals.T
        assert ((low >= 0) & (low <= high) & (high <= 1)).all()
        assert (snapshot.arms_alive == (high >= low[snapshot.guess])).all()
        assert snapshot.estimates.shape == (5, 1)
        assert np.count_nonzero(snapshot.spent.pulls) == 2
        assert snapshot.spent.pulls[before.guess] > 0
    assert np.flatnonzero(result.rounds[-1].arms_alive).tolist() == [result.arm] == [3]


def test_a_tie_runs_to_the_budget_in_few_rounds():
    result = run(preset("tie"), "lucb", delta=1e-12)
    assert result.status == "budget"
    assert len(result.rounds) < 150


@pytest.mark.parametrize("budget", [1, 5, 81, 1000])
def test_spends_nearly_all_of_a_budget_and_no_more(budget):
    assert budget - 5 < run(preset("five bumps"), "lucb", budget=budget).samples <= budget


def test_an_absurd_weight_gives_finite_intervals():
    rewards = [[0.9, 0.1], [0.1, 0.9]]
    problem = Problem.from_arrays([1, 5e-121], [[0.5, 1e120]], 0, [[0, 0]], rewards, noise=0)
    result = run(problem, "lucb")
    assert result.status == "budget"
    assert result.rounds[-1].intervals.tolist() == [[0, 1], [0, 1]]
