"""`lucb`: its intervals hold for a whole run, and it stops when they part."""

from dataclasses import replace

import numpy as np
import pytest

from bai_core import PRESETS, Problem, run, simulate
from bai_core.algorithms.lucb import variance_cost
from bai_core.experiments.random_scenarios import random_scenario
from bai_core.model.paper import paper_problem


def preset(name):
    return PRESETS[name].scenario.problem()


def excess(bet, noise, *, mean_error=0.0, cost_share=1.0):
    """By how many standard errors one pull's factor exceeds 1 on average, with c = 0 and B = 1."""
    rng = np.random.default_rng(0)
    source, f, rewards = np.array([0.2, 0.4, 0.4]), np.array([0.3, 1, 1]), np.array([1, -1, 1])
    cells = rng.choice(3, 200_000, p=source)
    scores = f[cells] * (rewards[cells] + noise * rng.standard_normal(len(cells)))
    cost = cost_share * variance_cost(abs(bet), noise) * f[cells] ** 2
    factors = np.exp(bet * (scores - source @ (f * rewards) + mean_error) - cost)
    return (factors.mean() - 1) / factors.std() * np.sqrt(len(cells))


@pytest.mark.parametrize("bet", [-0.7, -0.1, 0.1, 0.7])
@pytest.mark.parametrize("noise", [0, 1.5])
def test_the_process_has_mean_at_most_one(bet, noise):
    assert excess(bet, noise) < 3


def test_the_check_catches_a_wrong_mean_or_too_small_a_cost():
    assert excess(0.1, 1.5, mean_error=0.05) > 5
    assert excess(0.28, 1.5, cost_share=0.8) > 5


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
