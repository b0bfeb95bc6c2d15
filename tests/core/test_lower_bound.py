"""The lower bound against closed forms, a general optimiser, and false alternatives."""

import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize, minimize_scalar
from scipy.special import rel_entr

from bai_core import PRESETS, Curve, Problem, Scenario, complexity, simulate
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.theory import hardness
from bai_core.theory.lower_bound.alternatives import Alternatives, Original

EVIDENCE = 0.9 * math.log(19)
NOISES = [0.3, "bernoulli"]


def bound(problem, **options):
    return complexity(problem, **options).lower_bound


def just_under(found, truth, share=0.99):
    return share * truth <= found <= truth * (1 + 1e-6)


def flat(means, noise, reward_range=(0, 1)):
    rewards = np.outer(means, [1, 1])
    return Problem.from_arrays([0.5, 0.5], [[1, 1]], 0, [[0, 1]], rewards, noise, reward_range)


def kl(p, q):
    return rel_entr(p, q) + rel_entr(1 - p, 1 - q)


@pytest.mark.parametrize("means", [[0.6, 0.5], [0.1, 0.7, 0.69, 0.4, 0.65], [0.5, 0.5 + 1e-9]])
def test_a_plain_gaussian_bandit_has_the_classic_bound(means):
    found = complexity(flat(10 * np.array(means) - 3, 2.0, (-3, 7)))
    assert just_under(found.lower_bound, found.oracle_bound)


@pytest.mark.parametrize("chance", [0.51, 0.8, 1.0])
def test_two_mirrored_coins_meet_in_the_middle(chance):
    found = complexity(flat([chance, 1 - chance], "bernoulli"))
    for value in (found.lower_bound, found.oracle_bound):
        assert just_under(value, EVIDENCE / kl(chance, 0.5))


def optimised(problem):
    """T*·kl for two arms, by a general optimiser over every α′, P′ and R′."""
    p, rewards, n = problem.source, problem.rewards, len(problem.source)
    best, centred = problem.best_arm, problem.moments - problem.target_moments[:, None]

    def cost(v, share):
        new = v[n:].reshape(2, n)
        each = (
            kl(rewards, new) if problem.bernoulli else (rewards - new) ** 2 / (2 * problem.sigma**2)
        )
        return 100 * (rel_entr(p, v[:n]).sum() + [share, 1 - share] @ each @ p)

    def cheapest(share, g):
        def lead(v):
            return (g * v[:n]) @ np.diff(v[n:].reshape(2, n), axis=0)[0] * (1 - 2 * best)

        rows = np.vstack([np.ones(n), g, g * centred])
        rules = [
            {"type": "eq", "fun": lambda v: rows @ v[:n] - [1, 1, 0]},
            {"type": "ineq", "fun": lead},
        ]
        start, limits = np.append(p, rewards), [(1e-9, 1 - 1e-9)] * 3 * n
        fit = minimize(cost, start, (share,), "SLSQP", bounds=limits, constraints=rules, tol=1e-11)
        return fit.fun / 100 if fit.success else math.inf

    game = minimize_scalar(
        lambda share: -min(cheapest(share, g) for g in problem.weights),
        bounds=(0.05, 0.95),
        options={"xatol": 1e-2},
    )
    return EVIDENCE / -game.fun


@pytest.mark.parametrize(("seed", "noise"), list(enumerate([0.05, *NOISES])))
@pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # SLSQP, in older scipy
def test_matches_a_general_optimiser(seed, noise):
    rng = np.random.default_rng(seed)
    source, x = rng.dirichlet(np.full(5, 4)), np.linspace(-1, 1, 5)
    weights = np.exp(np.outer([1.0, 0.4, -0.3], x))
    weights /= (weights @ source)[:, None]
    rewards = 0.5 + np.outer([0.2, -0.2], x) + rng.uniform(-0.2, 0.2, (2, 5))
    problem = Problem.from_arrays(source, weights, 0, [x], rewards, noise)
    assert just_under(bound(problem), optimised(problem), 0.97)


RARE = Problem.from_path([1 - 1e-6, 1e-6], [0.98, 0.02], [[0, 1]], [[0.8, 0.8], [0.2, 0.2]], 0.5)


def test_a_rare_cell_that_cannot_change_the_winner_costs_next_to_nothing():
    # The rare cell goes to the ends of the range for free, and the common one closes the rest.
    move = (0.6 - 0.02 / 0.98) / 2
    found = complexity(RARE)
    assert just_under(found.lower_bound, EVIDENCE * 2 * 0.5**2 / move**2)
    assert found.oracle_bound > 5000


def test_each_kind_of_false_alternative_is_refused():
    problem = Problem.from_arrays(
        [0.25] * 4, [[1] * 4], 0, [[0, 0, 1, 1]], [[0.6] * 4, [0.4] * 4], 1.0
    )
    swapped = problem.rewards[::-1, None]
    true = Alternatives(np.array([1]), np.ones((1, 4)), np.array([[0.2, 0.3, 0.25, 0.25]]), swapped)
    original = Original.of(problem)
    expected = rel_entr(problem.source, true.sources[0]).sum() + 0.2**2 / 2
    assert original.divergences(true) == pytest.approx(np.full((1, 2), expected))
    for fault in (
        {"sources": np.array([[0.2, 0.3 + 1e-9, 0.25 - 1e-9, 0.25]])},  # misses the moment
        {"sources": np.array([[-0.1, 0.6, 0.25, 0.25]])},
        {"sources": true.sources / 2, "weights": 2 * true.weights},  # is no distribution
        {"weights": 1.001 * true.weights},
        {"rewards": np.full((2, 1, 4), 0.5)},  # only ties
        {"rewards": swapped + 0.5},
    ):
        assert not len(original.divergences(true._replace(**fault)))


def test_not_knowing_alpha_has_a_price_and_more_so_on_a_continuum():
    easy, hard = (complexity(PRESETS[n].scenario.problem()) for n in ("two steps", "hard alpha"))
    assert easy.oracle_bound == hard.oracle_bound
    assert hard.lower_bound > 40 * easy.lower_bound
    square = PRESETS["square"].scenario.problem()
    assert bound(square) > bound(replace(square, continuous=False, family=None))


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize(
    ("preset", "expected"),
    [("tie", math.inf), ("too little", math.inf), ("ridge", math.inf), ("wrong family", None)],
)
def test_problems_that_cannot_be_solved(preset, expected, noise):
    assert bound(PRESETS[preset].scenario.changed(noise=noise).problem()) == expected


def test_where_it_has_nothing_to_say():
    problem = Scenario().problem()
    assert bound(problem, slack=0.01) is None
    assert bound(problem, delta=0.5) == bound(problem, delta=0.9) == 0
    assert bound(flat([0.6, 0.5], 0)) == bound(flat([0.5, 0.5], 0)) == 0


def test_it_is_worked_out_once_and_only_when_read(monkeypatch):
    calls = []
    monkeypatch.setattr(hardness, "lower_bound", lambda *arguments: calls.append(arguments))
    found = complexity(RARE, delta=0.1)
    assert not calls
    assert found.lower_bound is found.lower_bound
    assert calls == [(RARE, 0.1)]


def test_the_units_of_a_moment_do_not_matter():
    problem = Scenario(target=Curve("uniform", (0.6, 0.9)), moments=("mean", "upper")).problem()
    moved = replace(problem, moments=1e3 * problem.moments + 1e9)
    assert bound(moved) == pytest.approx(bound(problem), rel=0.01)


@pytest.mark.parametrize("seed", range(30))
def test_wild_tables_give_a_number(seed):
    rng = np.random.default_rng(seed)
    n, arms = rng.integers(1, 7), rng.integers(2, 5)
    source = 10.0 ** -rng.choice([0, 1, 10, 100], n)
    source /= source.sum()
    weights = 10.0 ** rng.choice([-200, -3, 0, 1, 15], (4, n))
    weights[0] /= weights[0] @ source
    rewards, noise = rng.choice([0, 0.3, 0.5, 1], (arms, n)), [0, 1e-8, 1, "bernoulli"][seed % 4]
    found = complexity(Problem.from_arrays(source, weights, 0, rng.random((2, n)), rewards, noise))
    assert found.lower_bound >= 0
    assert found.oracle_bound >= 0


@pytest.mark.parametrize(("seed", "noise"), list(enumerate([0.05, *NOISES])))
def test_the_quickest_guaranteed_algorithm_averages_more(seed, noise):
    problem = random_scenario(seed).changed(noise=noise).problem()
    assert 0 < bound(problem) < simulate(problem, "pooled", runs=5).samples.mean()


def test_a_noiseless_tie_is_no_alternative():
    # On the wrong row's cells the arms differ by (m − M)/4, so every source that fits ties them.
    weights, rewards = [[1] * 4, [1.71, 1.13, 1.16, 0]], [[0.25, 0.625, 0.75, 1], [0.5] * 3 + [0]]
    assert bound(Problem.from_arrays([0.25] * 4, weights, 0, [[-1, 0.5, 1, -0.5]], rewards, 0)) == 0
