"""With the truth at the interval's edge and a near-tie there, guarantees hold. And runs end."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from bai_core import PRESETS, Problem, run, simulate
from bai_core.algorithms import tactic_plus
from bai_core.algorithms.pooled import allocation, hypotheses, moment_bets
from bai_core.algorithms.pooled.allocation import Forecast
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.reward_model import RewardModel
from bai_core.algorithms.tally import Tally
from bai_core.engine import running
from benchmarks.widths import (
    DELTA,
    SOURCE,
    WIDTH,
    X,
    error_rate,
    experiment_errors,
    on_the_edge,
)


def width_withheld(patch):
    honest = running.view_of
    patch.setattr(running, "view_of", lambda *terms: replace(honest(*terms), within=np.zeros(1)))


def moment_bets_ignore_it(patch):
    patch.setattr("bai_core.algorithms.pooled.bets.scaled_widths", lambda view: np.zeros(1))


def moment_bets_never_pay_for_it(patch):
    patch.setattr(moment_bets, "width_costs", lambda slopes, widths: np.zeros(len(slopes)))


def duels_ignore_it(patch):
    patch.setattr(RewardModel, "trend_costs", lambda self, *_: np.zeros(len(self.slopes)))


@pytest.mark.parametrize(("noise", "side"), [(0.3, 1), ("bernoulli", -1)])
@pytest.mark.parametrize("name", ["tactic", "tactic+", "doubling"])
def test_elimination_keeps_the_truth_unless_the_width_is_withheld(
    name, noise, side, long, monkeypatch
):
    problem, runs = on_the_edge(noise, side, continuum=name == "tactic+"), 200 if long else 6
    assert run(problem, name, budget=1).caveat == "it ran out of budget and guessed"
    assert error_rate(problem, name, 10**7, runs) <= DELTA
    width_withheld(monkeypatch)
    assert error_rate(problem, name, 10**7, 3) == 1


def test_runs_in_bulk_decide_the_near_tie_rightly_and_as_one_run_does(monkeypatch):
    problem = on_the_edge(0.3, continuum=False)
    table = simulate(problem, "tactic", 40, delta=DELTA, budget=10**8)
    assert set(table.status) == {"budget"}
    clear = on_the_edge(0.3, continuum=False).with_moments(problem.target_moments + WIDTH)
    table = simulate(clear, "tactic", 40, delta=DELTA)
    assert set(table.status) == {"identified"}
    assert table.correct.all()
    assert run(clear, "tactic", DELTA).samples in table.samples.tolist()
    width_withheld(monkeypatch)
    assert not simulate(problem, "tactic", 40, delta=DELTA).correct.any()


@pytest.mark.parametrize("name", ["tactic", "tactic+"])
def test_the_printed_tests_allow_for_the_width_too(name):
    problem = PRESETS["drugs"].scenario.problem().with_moments([-0.1], [0.5])
    assert run(problem, name, constants="printed", budget=10**6).status == "budget"


@pytest.mark.parametrize(
    ("noise", "side", "continuum"),
    [
        (0.3, 1, False),
        ("bernoulli", -1, True),
        pytest.param(0.3, 1, True, marks=pytest.mark.long),
        pytest.param("bernoulli", -1, False, marks=pytest.mark.long),
    ],
)
def test_pooled_needs_both_of_its_changes(noise, side, continuum, long, monkeypatch):
    problem = on_the_edge(noise, side, continuum)
    assert error_rate(problem, "pooled", 20_000, 200 if long else 8) <= DELTA
    for plant in (moment_bets_ignore_it, duels_ignore_it):
        with monkeypatch.context() as patch:
            plant(patch)
            assert error_rate(problem, "pooled", 20_000, 4) > 0.5


def test_an_experiment_needs_both_too(long, monkeypatch):
    assert experiment_errors(100 if long else 8) <= DELTA
    for plant in (moment_bets_ignore_it, duels_ignore_it):
        with monkeypatch.context() as patch:
            plant(patch)
            assert experiment_errors(4) > 0.5


def in_a_corner(gap):
    """One moment at the top of its interval and one at the bottom, where arm 0 leads by most."""
    moments, sides, widths = np.array([X, X**2]), np.array([1, -1]), np.array([0.2, 0.15])
    exact = Problem.from_tilt(SOURCE, [X], [(-2, 2)], [0.6431], moments, [X**2] * 2, "bernoulli")
    slope = 0.2 * sides @ (moments - exact.target_moments[:, None])
    rewards = np.array([0.5 + slope + gap, 0.5 - slope])
    problem = replace(exact, rewards=rewards, family=None, continuous=False)
    return problem.with_moments(exact.target_moments - sides * widths, widths), sides


def mean_payoffs(normalised, slack):
    """Of a moment bet and a duel, over every observation, after a past that invites them."""
    problem, sides = in_a_corner(gap=slack)
    view, weights = running.prepare(problem, "pooled").view, problem.true_weights
    # Shares under which the true weights still average 1, and yet miss both intervals.
    sums = np.vstack([np.ones(8), weights, weights * problem.moments]) * SOURCE
    excess = np.linalg.lstsq(sums, [0, 0, *sides])[0]
    counts = np.outer([1e6, 1e6], SOURCE * (1 + 0.9 * excess / np.abs(excess).max()))
    past = Tally(counts, counts * (problem.rewards - [[0.7], [0.5]]))
    truth = Candidates.points(weights[None])
    forecast = Forecast.of(view, truth, past, np.ones(2, dtype=bool), slack)
    chances = np.array([0.3, 0.7])
    bets = Bets.plan(view, forecast, chances, np.array([0.01])[:, None, None], normalised)
    duels = bets.slack_duels if slack else bets.duels
    assert forecast.champion == 1
    assert np.abs(bets.on_moments.tilts).max() > 0.01
    means = np.zeros(2)
    for arm, cell, yes in product(range(2), range(8), (0, 1)):
        one = np.zeros((2, 8))
        one[arm, cell] = 1
        seen, reward = Tally(one, one * (yes - 0.5)), problem.rewards[arm, cell]
        gains = bets.on_moments.gains(seen.contexts)[0], bets.gains(duels, seen)[0, 0, 0]
        means += chances[arm] * SOURCE[cell] * (reward if yes else 1 - reward) * np.exp(gains)
    return means


@pytest.mark.parametrize("slack", [0.0, 0.05])
@pytest.mark.parametrize("normalised", [True, False])
def test_in_a_corner_every_bet_is_fair_and_only_just(normalised, slack, monkeypatch):
    means = mean_payoffs(normalised, slack)
    assert ((means > 1 - 1e-6) & (means <= 1)).all()
    for bet, plant in enumerate((moment_bets_never_pay_for_it, duels_ignore_it)):
        with monkeypatch.context() as patch:
            plant(patch)
            assert mean_payoffs(normalised, slack)[bet] > 1.0001


def whole_trends(patch):
    def unshrunk(model, *_):
        return model, np.zeros(len(model.slopes))

    patch.setattr(allocation, "shrunk", unshrunk)


@pytest.mark.parametrize(("name", "width", "enough"), [("wheat", 0.269, 3e4), ("shop", 0.301, 2e5)])
def test_pooled_stops_where_a_whole_trend_would_cost_its_lead(name, width, enough, monkeypatch):
    problem = PRESETS[name].scenario.problem().with_moments(within=width)
    table = simulate(problem, "pooled", 3, budget=enough)
    assert set(table.status) == {"identified"}
    assert table.correct.all()
    whole_trends(monkeypatch)
    assert run(problem, "pooled", budget=1e8).status == "budget"


@pytest.mark.parametrize("normalised", [True, False])
def test_one_moment_out_of_bounds_is_bet_on_though_a_wide_one_errs_by_more(normalised):
    moments, widths = np.array([X, 0.9 * X + 0.1 * X**2]), np.array([0.6, 0.1])
    counts = np.outer([5000], np.exp(0.6 * X))
    errors = moments @ counts[0] / counts.sum()
    assert ((errors > widths) == [False, True]).all()
    candidates, past = Candidates.points(np.ones((1, 8))), Tally(counts, 0 * counts)
    bets = moment_bets.plan_moment_bets(candidates, moments, past, normalised, widths)
    assert bets.gains(counts[0])[0] > 100


@pytest.mark.parametrize("side", [1e-2, 1e-4, 1e-6])
def test_a_box_that_touches_no_shift_loses_to_the_moments_however_small(side):
    family = on_the_edge("bernoulli").family
    box = Candidates.boxes(family.expand(np.array([[[0.5], [0.5 + side]]])))
    counts = 1e9 * SOURCE[None]
    bets = moment_bets.plan_moment_bets(box, X[None] - 0.25, Tally(counts, 0 * counts), True, 0.28)
    assert bets.gains(1e6 * SOURCE)[0] > 1000


def test_pooled_stops_where_a_rival_leads_with_no_shift():
    x, source = np.linspace(-1, 1, 4), [0.29, 0.34, 0.1, 0.27]
    rewards = [[0.42, 0.39, 0.38, 0.65], [0.29, 0.88, 0.42, 0.07]]
    exact = Problem.from_tilt(source, [x], [(-2, 2)], [0.15], [x], rewards, "bernoulli")
    table = simulate(exact.with_moments([-0.45], [0.24]), "pooled", 8, budget=1e8)
    assert set(table.status) == {"identified"}
    assert table.correct.all()


def all_contested(expansion, *_):
    return np.ones(len(expansion.centre), dtype=bool)


@pytest.mark.parametrize("name", ["tactic+", pytest.param("pooled", marks=pytest.mark.long)])
def test_boxes_are_saved_for_the_corner_where_the_lead_is_least(name, monkeypatch):
    problem = PRESETS["square"].scenario.problem().with_moments(within=0.0335)
    result = run(problem, name, budget=1e12)
    assert (result.status, result.correct) == ("identified", True)
    monkeypatch.setattr(tactic_plus, "contested", all_contested)
    monkeypatch.setattr(
        hypotheses.Hypotheses,
        "_pressing",
        lambda self, _: all_contested(self.region.candidates.expansion),
    )
    assert run(problem, name, budget=100 * result.samples).status == "budget"
