"""Γ*, against a dual that needs no solver, closed forms and brute force."""

import itertools
import math

import numpy as np
import pytest

from bai_core import PRESETS, Curve, Problem, Scenario, run, sensitivity
from bai_core.engine.guarantees import caveat
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.studies.family_help import exposing_moment, without_help
from bai_core.studies.study import Study
from bai_core.theory.envelope import Envelope

DRUGS, CROWDS = PRESETS["drugs"].scenario, PRESETS["two crowds"].scenario


def dual_lead(fitted, x, edge, gamma):
    """With one moment, the best multipliers are a line through two cells."""
    losses = []
    for cell in range(len(x)):
        others = x != x[cell]
        slopes = (edge[others] - edge[cell]) / (x[others] - x[cell])
        left = edge - edge[cell] - slopes[:, None] * (x - x[cell])
        losses.append((np.maximum((1 - 1 / gamma) * left, (1 - gamma) * left) @ fitted).min())
    return fitted @ edge - min(losses)


@pytest.mark.parametrize(
    ("scenario", "gamma"),
    [
        (DRUGS.changed(moments=("upper",)), 3.17083),
        (PRESETS["five bumps"].scenario, 1.4086),
        (PRESETS["two steps"].scenario, 2.6693),
        (PRESETS["wrong family"].scenario, 1.16278),
        (CROWDS, 1.2985),
    ],
)
def test_the_lead_runs_out_at_gamma_and_no_sooner(scenario, gamma):
    problem = scenario.problem()
    found = sensitivity(problem)
    assert found.gamma == pytest.approx(gamma, abs=5e-5)
    edges = problem.rewards[found.winner] - problem.rewards
    leads = [dual_lead(found.fitted, problem.moments[0], edge, found.gamma) for edge in edges]
    assert leads[found.rival] == pytest.approx(0, abs=1e-8)
    assert min(leads) > -1e-8


@pytest.mark.parametrize("seed", range(12))
def test_the_population_fits_lies_in_its_envelope_and_ties(seed):
    problem = random_scenario(seed).problem()
    problem = problem.with_moments(within=np.full(len(problem.moments), 0.002 * (seed % 2)))
    found = sensitivity(problem)
    if found.population is None or found.disagree:
        assert found.reason
        return
    ratio = found.population / found.fitted
    assert 1 / found.gamma - 1e-6 < ratio.min() <= ratio.max() < found.gamma + 1e-6
    assert found.population.sum() == pytest.approx(1)
    assert problem.misfit((found.population / problem.source)[None])[0] < 1e-8
    means = problem.rewards @ found.population
    assert means[found.rival] == pytest.approx(means[found.winner], abs=1e-8)


def test_with_no_moment_the_worst_is_a_corner_of_the_envelope():
    rng = np.random.default_rng(0)
    fitted, edge, gamma = rng.dirichlet(np.ones(5)), rng.normal(size=5), 1.7
    corners = []
    for free, ups in itertools.product(range(5), itertools.product((-1, 1), repeat=5)):
        shares = fitted * gamma ** np.array(ups, float)
        shares[free] += 1 - shares.sum()
        if fitted[free] / gamma <= shares[free] <= fitted[free] * gamma:
            corners.append(shares @ edge)
    assert Envelope(fitted, np.ones((1, 5))).lead(edge, gamma) == pytest.approx(min(corners))


@pytest.mark.parametrize("rare", [0.1, 1e-4, 1e-9, 1e-40])
@pytest.mark.parametrize("size", [1, 1e-7, 1e6])
def test_a_rare_context_takes_a_large_factor_and_not_an_infinite_one(rare, size):
    rewards = size * np.array([[1.0, 0.0], [0.0, 9.0]]) * (1 if rare < 0.1 else [[1], [0.5]])
    tipping = rewards[0, 0] / (rewards[0, 0] + rewards[1, 1])
    found = Envelope(np.array([1 - rare, rare]), np.ones((1, 2))).breakdown(rewards)
    assert found.gamma == pytest.approx(tipping / rare, rel=1e-5)


@pytest.mark.parametrize("name", ["drugs", "ipass", "wheat", "shop", "hard arms"])
def test_no_population_changes_these_winners(name):
    found = sensitivity(PRESETS[name].scenario.problem())
    assert (found.gamma, found.rival, found.population) == (math.inf, None, None)


@pytest.mark.parametrize("name", ["tie", "too little", "ridge"])
def test_a_tie_or_two_members_that_disagree_need_no_factor(name):
    problem = PRESETS[name].scenario.problem()
    found = sensitivity(problem)
    means = problem.rewards @ found.population
    assert found.gamma == 1
    assert means[found.rival] >= means[found.winner] - 1e-12
    assert problem.moments @ found.population == pytest.approx(problem.target_moments, abs=1e-8)


def test_gamma_is_measured_from_what_the_learner_is_told():
    def told(age, years):
        return sensitivity(DRUGS.problem().with_moments([(age - 55) / 35], [years / 35]))

    assert (told(63.55, 8).gamma, told(63.55, 8).winner) == (math.inf, 2)
    assert told(63.55, 9).gamma == 1  # the winner changes at 55
    assert told(50, 0).winner == 0
    assert told(50, 0).fitted @ DRUGS.story.place(DRUGS.x) == pytest.approx(50)


@pytest.mark.parametrize("unit", [1, 1000])
def test_a_member_is_found_that_meets_an_exact_flag_far_from_the_middle_of_a_wide_one(unit):
    x = np.linspace(-1, 1, 9)
    truth = Problem.from_tilt([1 / 9] * 9, [x], [(-2, 2)], [0.8], [x, unit * x**2], [x**2, x**4])
    found = sensitivity(truth.with_moments([0.3123, 0.7 * unit], [0, 0.4 * unit]))
    assert found.gamma == math.inf
    assert found.fitted @ x == pytest.approx(0.3123)


def test_a_family_that_nothing_fits_has_no_gamma():
    table = Problem.from_arrays([0.5, 0.5], [[1, 1], [0.4, 1.6]], 1, [[0, 1]], np.eye(2))
    for problem in (
        table.with_moments([0.6]),
        CROWDS.changed(moments=("mean", "spread")).problem(),
    ):
        found = sensitivity(problem)
        assert math.isnan(found.gamma)
        assert "No member" in repr(found)


@pytest.mark.parametrize("algorithm", ["tactic", "tactic+", "pooled"])
def test_the_two_crowds_fool_a_run_until_one_more_moment_exposes_the_family(algorithm):
    exposed = exposing_moment(CROWDS).scenario
    assert exposed.moments == ("mean", "spread")
    for seed in range(3):
        fooled = run(CROWDS.problem(), algorithm, seed=seed)
        assert (fooled.status, CROWDS.names[fooled.arm]) == ("identified", "Drug B")
        assert run(exposed.problem(), algorithm, seed=seed).status == "no_fit"
    assert CROWDS.names[CROWDS.problem().best_arm] == "Drug C"
    assert exposing_moment(exposed) is None
    assert exposing_moment(DRUGS) is None


def test_without_its_help_a_family_can_be_wrong():
    humps = Scenario(target=Curve("mixture", (0.3, 0.9, 0.06, 0.6)))
    assert humps.problem().true_index is not None
    assert without_help(humps).problem().true_index is None
    unaided = Study(without_help(DRUGS))
    assert caveat(unaided.algorithm, unaided.problem) is None
