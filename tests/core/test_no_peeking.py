"""What an algorithm is handed, and when a run may call itself guaranteed."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import brentq

from bai_core import ALGORITHMS, PRESETS, Problem, Scenario, run
from bai_core.algorithms.interface import Algorithm, Round
from bai_core.engine.running import prepare
from bai_core.model.boxes import contain, covered, halve, whole_cube

NOISES = [0.3, "bernoulli"]
X = np.linspace(-1, 1, 12)
SOURCE = np.linspace(1, 2, 12) / 18
REWARDS = [0.9 - 0.8 * X**2, 0.1 + 0.8 * X**2]


def twin(spread, noise, rewards=REWARDS):
    """Two unknowns and one moment: the α with this second coordinate whose mean is 0.2."""

    def problem(centre):
        alpha = [centre, spread]
        return Problem.from_tilt(SOURCE, [X, X**2], [(-2, 2)] * 2, alpha, [X], rewards, noise)

    return problem(brentq(lambda c: problem(c).target_moments[0] - 0.2, 0, 1, xtol=1e-15))


def outcome(problem, algorithm, seed):
    result = run(problem, algorithm, seed=seed, budget=3e5)
    return result.arm, result.samples, result.status


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("rewards", [REWARDS, [0.2 + 0.1 * X**2, 0.8 + 0 * X]])
def test_twins_get_the_same_outcome_from_every_guaranteed_algorithm(noise, rewards):
    twins = [twin(spread, noise, rewards) for spread in (0.113, 0.887)]
    assert (twins[0].best_arm != twins[1].best_arm) == (rewards is REWARDS)
    fair = [
        name
        for name, algorithm in ALGORITHMS.items()
        if prepare(twins[0], name).caveat is None and not algorithm.told_alpha
    ]
    assert fair
    for name in fair:
        for seed in range(2):
            first, second = (outcome(problem, name, seed) for problem in twins)
            assert first == second
            assert (first[2] == "budget") == (rewards is REWARDS)


def test_a_helped_algorithm_tells_the_twins_apart_and_claims_nothing():
    results = [run(twin(spread, 0.3), "tactic") for spread in (0.113, 0.887)]
    assert [(r.arm, r.status) for r in results] == [(0, "identified"), (1, "identified")]
    assert [(r.helped, r.guaranteed) for r in results] == [(True, False)] * 2
    assert "true α added" in results[0].caveat


@pytest.mark.parametrize(
    ("scenario", "algorithm", "helped", "cause"),
    [
        (Scenario(), "tactic", False, None),
        (Scenario(noise="bernoulli"), "tactic", False, None),
        (Scenario(family="tilt"), "tactic+", False, None),
        (Scenario(family="tilt"), "oracle", False, None),
        (Scenario(family="tilt"), "doubling", True, "helped"),
        (Scenario(family="shares"), "tactic", True, "helped"),
        (Scenario(family="tilt"), "two-stage", True, "nothing is proved"),
        (Scenario(family="tilt"), "blind", False, "nothing is proved"),
        (Scenario(constants="printed"), "tactic", False, "printed"),
        (Scenario(budget=5000), "tactic", False, "budget"),
        (Scenario(budget=1), "tactic", False, "budget"),
        (PRESETS["wrong family"].scenario, "tactic", False, "no α in the family"),
    ],
)
def test_a_run_says_why_it_has_no_guarantee(scenario, algorithm, helped, cause):
    result = run(scenario.problem(), algorithm, **scenario.options)
    assert (result.helped, result.guaranteed) == (helped, cause is None)
    assert result.caveat is None if cause is None else cause in result.caveat


def test_a_proof_covers_only_the_noises_that_it_declares():
    setup = prepare(Scenario(noise="bernoulli").problem())
    narrow = replace(setup, algorithm=replace(setup.algorithm, noises=("gaussian",)))
    assert narrow.result(np.random.default_rng(0)).caveat == (
        "its proof does not cover yes/no rewards"
    )


def held_by(thing):
    """Everything that attributes lead to, private ones included."""
    yield thing
    if not callable(thing):
        for value in getattr(thing, "__dict__", {}).values():
            yield from held_by(value)


def test_no_attribute_leads_a_continuum_player_to_the_truth():
    problem, handed = twin(0.113, 0.3), []
    left_half = halve(whole_cube(2), np.array([1]))[:1]

    def play(view, sampler, options):
        handed.extend([*held_by(view), *held_by(sampler)])
        assert view.continuous
        assert not hasattr(sampler, "pull")
        spent = sampler.draw(np.ones(2)).spent
        yield Round(1, spent, np.ones(2, bool), 0, np.zeros((2, 1)), "budget", boxes=left_half)

    spy = Algorithm("spy", "Spy", "", play, plays_continuum=True)
    result = replace(prepare(problem), algorithm=spy).result(np.random.default_rng(0))
    assert not any(isinstance(thing, Problem) for thing in handed)
    numbers = np.concatenate([a.ravel() for a in handed if isinstance(a, np.ndarray)])
    for secret in (problem.source, problem.true_alpha, problem.weights[problem.true_index]):
        assert not np.isin(secret, numbers).any()
    assert not result.helped
    assert result.rounds[0].alphas_alive.tolist() == (problem.alphas[:, 1] <= 0.5).tolist()


@pytest.mark.parametrize("d", [1, 2])
def test_covered_agrees_with_one_point_at_a_time(d):
    rng = np.random.default_rng(d)
    points = rng.integers(0, 11, (60, d)) / 10
    for count in (0, 1, 5):
        boxes = np.sort(rng.integers(0, 21, (count, 2, d)) / 20, axis=1)
        assert covered(boxes, points).tolist() == [contain(boxes, p).any() for p in points]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_runs_on_yes_no_rewards(algorithm):
    result = run(Scenario(noise="bernoulli").problem(), algorithm)
    assert result.arm == (1 if algorithm == "blind" else 3)
