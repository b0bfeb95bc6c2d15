import dataclasses
from itertools import pairwise

import numpy as np
import pytest

from bai_core import ALGORITHMS, PRESETS, Curve, Problem, Scenario, run, simulate
from bai_core.algorithms.interface import STATUSES, View
from bai_core.engine.running import prepare
from bai_core.engine.simulation import _together
from bai_core.scenarios.random_scenarios import random_scenario

BUMPS = Scenario().problem()
UNFITTABLE = Scenario(
    target=Curve("mixture", (0.1, 0.9, 0.08, 0.5)), family="tilt", moments=("mean", "spread")
)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_one_seed_gives_one_run_and_every_sample_is_counted(algorithm):
    first, again, other = (run(BUMPS, algorithm, seed=seed) for seed in (3, 3, 4))
    np.testing.assert_array_equal(first.rounds[-1].estimates, again.rounds[-1].estimates)
    assert not np.array_equal(first.rounds[0].estimates, other.rounds[0].estimates, equal_nan=True)
    assert first.samples == sum(r.spent.pulls.sum() + r.spent.contexts for r in first.rounds)
    assert [r.t for r in first.rounds] == list(range(1, len(first.rounds) + 1))
    assert first.arm == (1 if algorithm == "blind" else 3)
    assert first.rounds[-1].arms_alive[first.arm]


@pytest.mark.parametrize("budget", [1, 7, 2000, 1e5])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_no_run_passes_its_budget(algorithm, budget):
    result = run(PRESETS["hard arms"].scenario.problem(), algorithm, budget=budget)
    assert result.samples <= budget
    assert 0 <= result.arm < 3
    assert result.status == "budget" or budget == 1e5


def test_tactic_applies_its_two_rules_and_no_others():
    rounds = run(BUMPS).rounds
    for before, after in pairwise(rounds):
        live = after.estimates[before.arms_alive]
        beaten = (live.max(axis=0) - live >= after.arm_tolerance).all(axis=1)
        assert after.arms_alive[before.arms_alive].tolist() == (~beaten).tolist()
        fits = after.misfit < 0.995 * 2 ** (-after.t / 2) / np.sqrt(before.arms_alive.sum())
        assert after.alphas_alive[before.alphas_alive].tolist() == fits.tolist()
        assert not (after.alphas_alive & ~before.alphas_alive).any()


def test_with_one_candidate_tactic_pulls_as_the_oracle_does():
    problem = Problem.from_arrays(
        BUMPS.source, [BUMPS.true_weights], 0, BUMPS.moments, BUMPS.rewards, 0.5
    )
    tactic, oracle = (run(problem, name).rounds for name in ("tactic", "oracle"))
    np.testing.assert_array_equal(tactic[0].estimates, oracle[0].estimates)
    for ours, theirs in zip(tactic, oracle, strict=False):
        assert ours.spent.pulls.max() == theirs.spent.pulls.max()


def test_snapshots_cannot_be_changed():
    snapshot = run(BUMPS).rounds[0]
    with pytest.raises(ValueError, match="read-only"):
        snapshot.arms_alive[0] = False
    with pytest.raises(dataclasses.FrozenInstanceError):
        snapshot.t = 2


def test_the_learner_is_not_handed_the_truth():
    assert not {"source", "target", "rewards", "true_index"} & {
        f.name for f in dataclasses.fields(View)
    }
    assert prepare(BUMPS, "tactic").view.plausible.all()
    assert np.flatnonzero(prepare(BUMPS, "oracle").view.plausible).tolist() == [180]


@pytest.mark.parametrize("algorithm", ["tactic", "tactic+", "doubling"])
def test_a_family_that_cannot_match_the_moments_ends_in_no_fit(algorithm):
    result = run(UNFITTABLE.problem(), algorithm)
    assert (result.status, result.guaranteed) == ("no_fit", False)


def test_a_tie_runs_to_the_budget_unless_there_is_a_slack():
    tie = PRESETS["tie"].scenario.problem()
    assert run(tie).status == "budget"
    for algorithm in ("tactic", "tactic+", "doubling", "oracle"):
        assert run(tie, algorithm, slack=0.05).status == "within_slack"


def test_blind_returns_the_sources_best_arm():
    table = simulate(BUMPS, "blind", runs=40)
    assert set(table.arm) == {BUMPS.source_means.argmax()}
    assert not table.correct.any()


@pytest.mark.parametrize(
    "options", [{}, {"constants": "printed"}, {"slack": 0.1}, {"budget": 30_000}, {"budget": 5}]
)
def test_runs_in_step_are_the_same_algorithm(options):
    scenarios = [*map(random_scenario, range(10)), UNFITTABLE, PRESETS["tie"].scenario]
    for seed, scenario in enumerate(scenarios):
        setup = prepare(scenario.problem(), **options)
        single = setup.result(np.random.default_rng(seed))
        expected = [single.arm, single.samples, len(single.rounds), STATUSES.index(single.status)]
        assert _together(setup, np.random.default_rng(seed), 1).outcomes.tolist() == [expected]
        assert _together(setup, np.random.default_rng(seed), 1).regrets == pytest.approx(
            single.regret
        )


def test_many_runs_in_step_have_the_law_of_single_runs():
    problem = PRESETS["two steps"].scenario.problem()
    table = simulate(problem, runs=1500, constants="printed", delta=0.5)
    singles = [run(problem, seed=seed, constants="printed", delta=0.5) for seed in range(400)]
    assert list(table) == ["arm", "correct", "samples", "rounds", "status", "regret"]
    assert table.correct.mean() == pytest.approx(np.mean([r.correct for r in singles]), abs=0.06)
    assert table.rounds.mean() == pytest.approx(np.mean([len(r.rounds) for r in singles]), abs=0.3)
    assert table.equals(simulate(problem, runs=1500, constants="printed", delta=0.5))
