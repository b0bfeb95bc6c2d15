"""The account from H_ν to τ, the nearest world, and the errors that δ bounds."""

import math
import pickle
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import rel_entr

from bai_core import PRESETS, Problem, complexity, run
from bai_core.engine.running import prepare
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.studies.trials import risk_shares, trial
from bai_core.theory.lower_bound.world import twin_world

STEPS = "H_ν,margin,heaviest weight,certainty,noise,rounding,bare contexts,earlier rounds,τ"


def preset(name):
    return PRESETS[name].scenario.problem()


@pytest.mark.parametrize(
    ("name", "factors", "samples"),
    [
        ("drugs", [1.994, 26.352, 8.407, 1, 1.029, 2.984, 2.283], 397_511),
        ("five bumps", [1.748, 10.177, 9.776, 2, 1.010, 1.926, 2.308], 1_830_822),
    ],
)
def test_the_account_has_its_reference_values(name, factors, samples):
    table = run(preset(name), "tactic").account()
    assert list(table.columns) == ["step", "factor", "samples"]
    assert table.step.tolist() == STEPS.split(",")
    assert table.factor[1:-1].tolist() == pytest.approx(factors, abs=6e-4)
    assert table.samples.iloc[-1] == samples


def test_the_weight_of_tactic_plus_is_its_boxes_bound():
    factors = run(preset("five bumps"), "tactic+").account().set_index("step").factor
    assert factors["heaviest weight"] == pytest.approx(11.16, abs=0.005)


@pytest.mark.parametrize("algorithm", ["tactic", "tactic+"])
@pytest.mark.parametrize("seed", range(4))
def test_the_factors_multiply_out_and_rounding_is_all_that_is_left(algorithm, seed):
    problem, slack = random_scenario(seed).problem(), 0.02 * (seed % 2)
    if seed == 2:
        problem = replace(problem, rewards=3 * problem.rewards - 1, reward_range=(-1, 2))
    result = run(problem, algorithm, slack=slack, delta=0.1, seed=seed)
    table = result.account().set_index("step")
    assert table.samples["H_ν"] == complexity(problem, slack).H_slack
    assert table.samples["H_ν"] * table.factor.prod() == pytest.approx(result.samples, rel=1e-12)
    # A wrong weight, logarithm or noise would show up here, since this is the remainder.
    assert 1 <= table.factor["rounding"] < 1.15


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("drugs", {"algorithm": "pooled"}, "only TACTIC"),
        ("drugs", {"algorithm": "doubling"}, "only TACTIC"),
        ("drugs", {"algorithm": "oracle"}, "only TACTIC"),
        ("drugs", {"constants": "printed"}, "printed constants"),
        ("drugs", {"budget": 10**5}, "budget"),
        ("drugs", {"budget": 1}, "budget"),
        ("ridge", {"budget": 10**5}, "not finite"),
    ],
)
def test_a_run_with_no_account_says_why(name, options, cause):
    with pytest.raises(ValueError, match=cause):
        run(preset(name), **options).account()


def test_a_result_is_still_pickled_whatever_its_problem_holds():
    x = np.linspace(0, 1, 20)
    problem = Problem.from_function(
        np.full(20, 0.05), x, lambda a, x: (1 + x) ** a, (-8, 8), 3, [x], [1 - x, x]
    )
    result = run(problem)
    assert pickle.loads(pickle.dumps(result)).samples == result.account().samples.iloc[-1]


@pytest.mark.parametrize(
    ("name", "samples"), [("drugs", 582), ("five bumps", 4482), ("hard alpha", 11344), ("ipass", 0)]
)
def test_the_nearest_world_fits_all_that_is_known_and_has_another_winner(name, samples):
    problem = preset(name)
    hardness = complexity(problem)
    world = hardness.nearest
    means = world.rewards @ world.target
    assert means[world.arm] > means[problem.best_arm]
    assert [world.source.sum(), world.target.sum(), world.shares.sum()] == pytest.approx([1] * 3)
    assert problem.moments @ world.target == pytest.approx(problem.target_moments, abs=1e-9)
    assert np.abs(problem.weights * world.source - world.target).max(axis=1).min() < 1e-12
    old, new = problem.rewards, world.rewards
    if problem.bernoulli:
        outcomes = rel_entr(old, new) + rel_entr(1 - old, 1 - new)
    else:
        outcomes = (old - new) ** 2 / (2 * problem.sigma**2)
    evidence = rel_entr(problem.source, world.source).sum() + outcomes @ problem.source
    assert world.evidence == pytest.approx(evidence, rel=1e-6, abs=1e-12)
    needed = 0.9 * math.log(19) / (evidence @ world.shares)
    assert hardness.lower_bound * (1 - 1e-9) <= needed <= 1.01 * hardness.lower_bound
    assert not samples or needed == pytest.approx(samples, rel=0.004)


def test_with_no_finite_bound_there_is_no_nearest_world_but_there_may_be_a_twin():
    problem = preset("ridge")
    assert complexity(problem).nearest is None
    assert complexity(preset("drugs"), slack=0.1).nearest is None
    assert twin_world(preset("drugs")) is None
    twin = twin_world(problem)
    assert problem.moments @ twin.target == pytest.approx(problem.target_moments, abs=1e-9)
    assert (problem.rewards @ twin.target).argmax() == twin.arm != problem.best_arm


@pytest.mark.parametrize("constants", ["guaranteed", "printed"])
def test_a_trials_errors_are_those_of_the_algorithms_own_estimates(constants):
    problem = preset("drugs")
    setup, best, compared = prepare(problem, constants=constants), problem.best_arm, 0
    for seed in range(5):
        result, errors = run(problem, constants=constants, seed=seed), trial(setup, seed)
        for snapshot, each in zip(result.rounds, errors.rounds, strict=True):
            assert each.lead_tolerance == snapshot.arm_tolerance
            assert each.moment_tolerance == snapshot.moment_tolerance
            for column in np.flatnonzero((snapshot.alphas == problem.true_alpha).all(axis=1)):
                luck = snapshot.estimates[:, column] - problem.target_means
                lead = np.fmax.reduce(np.delete(luck - luck[best], best))
                assert each.lead == pytest.approx(lead, nan_ok=True)
                assert abs(each.moment) == pytest.approx(snapshot.misfit[column])
                compared += 1
    assert compared >= 5


def test_no_run_ends_wrong_without_first_leaving_its_tolerance():
    setup = prepare(preset("five bumps"), constants="printed")
    trials = [trial(setup, seed) for seed in range(30)]
    assert any(each.wrong for each in trials)
    assert all(each.first_escape for each in trials if each.wrong)


def test_the_rounds_share_out_all_of_delta():
    assert risk_shares(0.05, 999).sum() == pytest.approx(0.05 * 0.999)
