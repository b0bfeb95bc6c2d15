import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import differential_evolution

from bai_core import PRESETS, Curve, Problem, Scenario, complexity, diagnose
from bai_core.model.boxes import regular_grid
from bai_core.scenarios.cures import cure
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.theory.crossing import find_crossing


def random_problem(seed):
    rng = np.random.default_rng(seed)
    source = rng.dirichlet(np.ones(6))
    weights = rng.gamma(4, size=(12, 6))
    weights /= (weights @ source)[:, None]
    return Problem.from_arrays(source, weights, 3, rng.uniform(-1, 1, (2, 6)), rng.random((4, 6)))


def scan(problem, slack):
    """The definition, tried at each ε of a fine grid, from the largest down."""
    means = np.array(
        [[(problem.source * g * r).sum() for g in problem.weights] for r in problem.rewards]
    )
    misfit = np.array(
        [
            np.mean([abs((problem.source * g - problem.target) @ m) for m in problem.moments])
            for g in problem.weights
        ]
    )
    gaps = means.max(axis=0) - means
    for epsilon in np.geomspace(1, 1e-4, 4000):
        near = gaps[:, misfit <= epsilon]
        rivals = np.maximum(np.delete(near.min(axis=1), problem.best_arm), slack)
        decidable = rivals.min() > 0 and (not slack or near.max(axis=1).min() <= slack)
        if decidable and (rivals**-2).sum() + rivals.min() ** -2 <= epsilon**-2:
            return epsilon**-2
    return math.inf


@pytest.mark.parametrize("slack", [0, 0.05])
@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_a_scan_over_epsilon(seed, slack):
    problem = random_problem(seed)
    assert complexity(problem, slack).H_slack == pytest.approx(scan(problem, slack), rel=0.005)


def dense(problem, alphas):
    weights = np.vstack([problem.weights, problem.family.weights(alphas)])
    return find_crossing(problem.misfit(weights), problem.means(weights), problem.best_arm).H


@pytest.mark.parametrize("seed", range(8))
def test_refinement_matches_a_dense_line(seed):
    problem = replace(random_scenario(seed).problem(), continuous=True)
    found = complexity(problem)
    assert found.stable
    assert pytest.approx(dense(problem, regular_grid(40_001, 1)), rel=0.01) == found.H


@pytest.mark.parametrize("seed", range(5))
def test_refinement_matches_a_dense_square(seed):
    scenario = random_scenario(seed).changed(family="tilt2", moments=("mean", "spread"))
    problem = scenario.problem()
    found = complexity(problem)
    near = problem.alphas[problem.misfit(problem.weights) < 2 * found.crossing.epsilon]
    low, high = (near.min(axis=0) - 0.06).clip(0), (near.max(axis=0) + 0.06).clip(max=1)
    rough = dense(problem, low + (high - low) * regular_grid(200, 2))
    assert pytest.approx(rough, rel=0.04) == found.H


def test_an_off_grid_alpha_that_matches_the_moments_is_found():
    scenario = Scenario(source=Curve("normal", (0.263, 0.3)), family="tilt", moments=("spread",))
    problem = scenario.problem()
    assert math.isfinite(complexity(replace(problem, continuous=False)).H)
    assert complexity(problem).obstacle == "moments"


@pytest.mark.parametrize("seed", range(4))
def test_oracle_bound_is_the_best_allocation(seed):
    problem = random_problem(seed)
    gaps = np.delete(problem.target_means.max() - problem.target_means, problem.best_arm)
    variance = problem.source @ problem.true_weights**2

    def time(logs):
        shares = np.exp(logs) / np.exp(logs).sum()
        return (2 * variance * (1 / shares[0] + 1 / shares[1:]) / gaps**2).max()

    best = differential_evolution(time, [(-9, 0)] * 4, seed=0, tol=1e-5)
    assert complexity(problem, delta=0.1).oracle_bound == pytest.approx(
        best.fun * 0.8 * math.log(9), rel=2e-3
    )


@pytest.mark.parametrize(
    ("preset", "obstacle", "bottleneck"),
    [
        ("hard arms", None, "arms"),
        ("hard alpha", None, "alpha"),
        ("no shift", None, "arms"),
        ("tie", "tie", None),
        ("too little", "moments", None),
        ("ridge", "moments", None),
        ("wrong family", "family", None),
    ],
)
def test_each_preset_shows_its_lesson_and_one_click_cures_it(preset, obstacle, bottleneck):
    scenario = PRESETS[preset].scenario
    found = complexity(scenario.problem())
    assert (found.obstacle, found.bottleneck) == (obstacle, bottleneck)
    assert math.isfinite(found.H) == (found.reason is None) == (obstacle is None)
    if obstacle:
        cured = cure(scenario, found).scenario
        assert math.isfinite(complexity(cured.problem(), cured.slack).H_slack)


def test_with_no_shift_the_difficulty_is_the_classic_one():
    found = complexity(PRESETS["no shift"].scenario.problem())
    assert pytest.approx(found.classic) == found.H


def test_diagnosis():
    heavy = diagnose(PRESETS["strong shift"].scenario.problem())
    assert [finding.kind for finding in heavy.findings] == ["heavy weights", "flip"]
    assert [item.statement for item in heavy.assumptions if not item.holds] == [
        "Weights move by at most 1 across α"
    ]
    calm = diagnose(PRESETS["no shift"].scenario.problem())
    assert not calm.findings
    assert all(item.holds for item in calm.assumptions)
