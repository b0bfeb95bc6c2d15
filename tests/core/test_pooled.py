"""Whole runs of `pooled`: it errs rarely, needs few samples, and reports what it did."""

from dataclasses import replace

import numpy as np
import pytest

from bai_core import PRESETS, Curve, Problem, Scenario, complexity, run, simulate
from bai_core.model.boxes import contain, volume
from bai_core.model.curves import spread_arms
from bai_core.model.paper import paper_problem
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.theory.bounds import oracle_bound

SOURCE = [0.5, 0.3, 0.2]
WEIGHTS = [[0.4, 1.0, 2.5], [1.0, 1.0, 1.0], [0.8, 2.0, 5.0]]  # the target is (0.2, 0.3, 0.5)
MOMENTS = [[-1, 0, 1]]
REWARDS = [[1, 1, 0], [0, 0, 1], [0.2, 0.4, 0.44]]  # target means 0.5, 0.5 and 0.38
NOISES = [0.5, "bernoulli"]


def small_problem(noise=0.5, weights=WEIGHTS, moments=MOMENTS, rewards=REWARDS):
    return Problem.from_arrays(SOURCE, weights, 0, moments, rewards, noise)


def preset(name):
    return PRESETS[name].scenario.problem()


def lost_the_truth(problem, result):
    last = result.rounds[-1]
    wrong = result.status != "budget" and not result.correct
    return wrong or not (
        last.alphas_alive[problem.true_index] and last.arms_alive[problem.best_arm]
    )


@pytest.mark.parametrize(("reward_offset", "moment_offset"), [(1e6, 0), (0, 1e6 / 3)])
def test_rounding_does_not_break_a_noiseless_tie(reward_offset, moment_offset):
    rewards = np.array([[0.2, 0.5, 0.8], [0.59] * 3]) + reward_offset
    moments, limits = np.add(MOMENTS, moment_offset), (reward_offset, reward_offset + 1)
    problem = Problem.from_arrays(SOURCE, WEIGHTS, 0, moments, rewards, 0, limits)
    assert {run(problem, "pooled", seed=seed).status for seed in range(3)} == {"budget"}


def test_a_tied_best_arm_survives_whole_runs_as_often_as_promised():
    problem = small_problem()
    results = [run(problem, "pooled", delta=0.3, seed=seed, budget=3000) for seed in range(40)]
    assert np.mean([lost_the_truth(problem, result) for result in results]) <= 0.3


@pytest.mark.parametrize(
    ("name", "ratio"), [("five bumps", 5), ("two steps", 5), ("strong shift", 6), ("paper", 9)]
)
def test_reference_problems_take_a_few_times_the_oracle_bound(name, ratio, long):
    problem = paper_problem((0.15, 0.85), 0) if name == "paper" else preset(name)
    table = simulate(problem, "pooled", runs=20 if long else 7)
    assert table.correct.mean() >= 0.95
    assert table.samples.median() <= ratio * oracle_bound(problem)


def with_twin(scenario, handicap):
    """The scenario's problem, with a copy of the best arm that pays a little less."""
    problem = scenario.problem()
    twin = problem.rewards[problem.best_arm] * (1 - handicap)
    return replace(problem, rewards=np.vstack([problem.rewards, twin]))


def with_heavy_weights(scenario):
    source, target = Curve("normal", (0.25, 0.17)), Curve("normal", (0.7, 0.17))
    return scenario.changed(source=source, target=target).problem()


VARIANTS = {
    "plain": (Scenario.problem, 0),
    "near tie": (lambda scenario: with_twin(scenario, 0.003), 0),
    "tie with slack": (lambda scenario: with_twin(scenario, 0), 0.03),
    "just outside the slack": (lambda scenario: with_twin(scenario, 0.1), 0.04),
    "heavy weights": (with_heavy_weights, 0),
    "no shift": (lambda scenario: scenario.changed(target=scenario.source).problem(), 0),
    "yes/no": (lambda scenario: with_twin(scenario.changed(noise="bernoulli"), 0.02), 0),
    "no noise": (lambda scenario: scenario.changed(noise=0).problem(), 0),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_errs_in_at_most_delta_of_random_problems(variant, long):
    build, slack = VARIANTS[variant]
    failures = 0
    for seed in range(10 if long else 3):
        problem = build(random_scenario(seed))
        result = run(problem, "pooled", delta=0.1, seed=seed, slack=slack)
        failures += lost_the_truth(problem, result) or result.status == "budget"
    assert failures <= (1 if long else 0)


def test_an_arm_dropped_early_does_not_sway_the_rest():
    # The best two pay less than the midpoint, so a frozen sum would soon overtake theirs.
    problem = small_problem(0.2, rewards=[[0.3] * 3, [0.29] * 3, [0.0] * 3])
    results = [run(problem, "pooled", seed=seed) for seed in range(20)]
    assert np.mean([not result.rounds[-5].arms_alive[2] for result in results]) > 0.8
    assert np.mean([result.correct for result in results]) >= 0.95


def test_snapshots_draw_the_grid_going_dark():
    problem = preset("five bumps")
    result = run(problem, "pooled")
    alphas, arms = np.ones(241, dtype=bool), np.ones(5, dtype=bool)
    rejected = np.zeros((5, 241), dtype=bool)
    for snapshot in result.rounds:
        dark = snapshot.evidence >= 1
        assert (snapshot.alphas == problem.alphas[alphas]).all()
        assert (dark >= rejected[:, alphas]).all()
        assert dark[:, snapshot.alpha_evidence >= 1].all()
        assert (snapshot.kept == ~dark.all(axis=0)).all()
        assert (snapshot.alphas_alive[alphas] == snapshot.kept).all()
        assert (snapshot.arms_alive == ~dark.all(axis=1)).all()
        assert (np.isnan(snapshot.estimates) == ~arms[:, None]).all()
        assert ((snapshot.spent.pulls > 0) == arms).all()
        assert snapshot.arms_alive[snapshot.guess]
        assert min(snapshot.evidence.min(), snapshot.alpha_evidence.min()) >= 0
        assert snapshot.misfit.shape == snapshot.kept.shape
        rejected[:, alphas] = dark
        alphas, arms = snapshot.alphas_alive, snapshot.arms_alive
    assert np.flatnonzero(arms).tolist() == [result.arm] == [3]


def test_a_tie_runs_to_the_budget_in_few_rounds():
    result = run(preset("tie"), "pooled")
    assert result.status == "budget"
    assert len(result.rounds) < 150


def test_a_slack_ends_a_run_that_the_moments_cannot():
    result = run(preset("too little"), "pooled", slack=0.2)
    assert (result.status, result.correct) == ("within_slack", True)


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("budget", [1, 5, 81, 1000])
def test_spends_nearly_all_of_a_budget_and_no_more(budget, noise):
    result = run(Scenario(noise=noise).problem(), "pooled", budget=budget)
    assert result.status == "budget"
    assert budget - 5 < result.samples <= budget


def test_a_family_that_misses_the_moments_is_no_fit():
    problem = replace(small_problem(), weights=np.array(WEIGHTS[1:]), true_index=None)
    result = run(replace(problem, alphas=problem.alphas[1:]), "pooled")
    assert result.status == "no_fit"


def many_groups():
    rng = np.random.default_rng(0)
    source, target, *arms = (Curve("table", tuple(row)) for row in rng.uniform(0.1, 1, (22, 100)))
    groups = tuple(map(str, range(100)))
    return Scenario(source, target, tuple(arms), "shares", ("shares",), groups=groups).problem()


CLEAR = [[0.9, 0.5, 0.1], [0.1, 0.5, 0.9]]
EDGE_CASES = {
    "absurd rivals": lambda: small_problem(0, [WEIGHTS[0], [1e120] * 3, [0] * 3], rewards=CLEAR),
    "zero moments": lambda: small_problem(0.5, WEIGHTS[::2], [[0, 0, 0]], CLEAR),
    "constant moment": lambda: small_problem(0.5, WEIGHTS[::2], [[0.1, 0.1, 0.1]], CLEAR),
    "one cell": lambda: Problem.from_arrays([1], [[1]], 0, [[0.3]], [[0.2], [0.3]], 0),
    "square": lambda: PRESETS["square"].scenario.changed(arms=spread_arms("bump", 20)).problem(),
    "100 moments": many_groups,
    "always and never": lambda: small_problem("bernoulli", rewards=[[1, 1, 1], [0, 0, 0]]),
    "very wide family": lambda: Problem.from_tilt(
        SOURCE, MOMENTS, [(-1000, 1000)], [0.5004], MOMENTS, CLEAR, "bernoulli"
    ),
}


@pytest.mark.parametrize("name", EDGE_CASES)
def test_edge_cases_are_identified(name):
    problem = EDGE_CASES[name]()
    result = run(problem, "pooled", delta=1e-12)
    assert (result.status, result.correct) == ("identified", True)
    assert run(problem, "pooled", delta=0.999).rounds


@pytest.mark.parametrize("noise", NOISES)
def test_a_heavy_cell_that_is_never_seen_does_not_hold_up_a_clear_winner(noise):
    # The weight is 20,000 in a cell with 2% of the target. Waiting to see it takes a million pulls.
    problem = Problem.from_path(
        [1 - 1e-6, 1e-6], [0.98, 0.02], [[0, 1]], [[0.8, 0.8], [0.2, 0.2]], noise
    )
    table = simulate(problem, "pooled", runs=20)
    assert table.correct.all()
    assert table.samples.mean() < 200


@pytest.mark.parametrize(("name", "ratio"), [("five bumps", 4), ("strong shift", 7)])
def test_yes_no_rewards_take_a_few_times_the_oracle_bound(name, ratio, long):
    problem = PRESETS[name].scenario.changed(noise="bernoulli").problem()
    table = simulate(problem, "pooled", runs=20 if long else 7)
    assert table.correct.all()
    assert table.samples.mean() <= ratio * oracle_bound(problem)


def test_rare_yeses_cost_no_more_for_their_bound_than_common_ones():
    problem = small_problem("bernoulli", rewards=[[0.01, 0.02, 0.03], [0.02, 0.015, 0.012]])
    table = simulate(problem, "pooled", runs=20)
    assert table.correct.all()
    assert table.samples.mean() <= 4 * complexity(problem).lower_bound


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("scenario", [Scenario(family="tilt"), PRESETS["square"].scenario])
def test_boxes_only_ever_split_or_go(scenario, noise):
    problem = scenario.changed(noise=noise).problem()
    result = run(problem, "pooled")
    assert (result.status, result.correct, result.guaranteed) == ("identified", True, True)
    left = 1.0
    for snapshot in result.rounds:
        assert volume(snapshot.boxes) + volume(snapshot.boxes_dropped) == pytest.approx(left)
        assert snapshot.alphas[snapshot.kept] == pytest.approx(snapshot.boxes.mean(axis=1))
        assert (snapshot.kept == (snapshot.evidence < 1).any(axis=0)).all()
        assert snapshot.alphas_alive.shape == (len(problem.alphas),)
        assert contain(snapshot.boxes, problem.true_alpha).any()
        left = volume(snapshot.boxes)
    assert left < 0.5


def test_the_ridge_runs_to_the_budget_in_few_rounds_unless_a_slack_covers_it():
    result = run(preset("ridge"), "pooled")
    assert (result.status, result.guaranteed) == ("budget", False)
    assert len(result.rounds) < 50
    assert np.ptp(result.rounds[-1].boxes[:, :, 1]) == 1
    result = run(preset("ridge"), "pooled", slack=0.3)
    assert (result.status, result.correct) == ("within_slack", True)


def test_a_continuum_that_misses_the_moments_is_no_fit():
    problem = Problem.from_tilt(SOURCE, MOMENTS, [(-1, 0)], [1], MOMENTS, [[0.5] * 3] * 2)
    problem = replace(problem, target=np.array([0.1, 0.1, 0.8]), true_index=None)
    last = run(problem, "pooled").rounds[-1]
    assert (last.status, len(last.boxes)) == ("no_fit", 0)
