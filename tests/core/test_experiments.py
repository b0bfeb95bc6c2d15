import numpy as np
import pandas as pd
import pytest
from scipy import stats

from bai_core import PRESETS, Scenario, run
from bai_core.experiments import game, race, sweeps
from bai_core.experiments.knobs import KNOBS, scale_gaps, scale_shift
from bai_core.experiments.statistics import error_rates, fit_log_log
from bai_core.story import findings, ipass
from bai_core.theory.bounds import rival_gaps


@pytest.mark.parametrize("errors", [0, 3, 20])
def test_error_intervals_match_scipy(errors):
    row = error_rates(
        pd.DataFrame({"name": "a", "errors": [errors, 0], "runs": [20, 0]}), ["name"]
    ).iloc[0]
    assert (row.low, row.high) == pytest.approx(tuple(stats.binomtest(errors, 20).proportion_ci()))


def test_fitted_slope_matches_scipy():
    x, noise = 10 ** np.random.default_rng(0).normal(size=(2, 30))
    fit, truth = fit_log_log(x, x**2 * noise), stats.linregress(np.log10(x), np.log10(x**2 * noise))
    assert (fit.slope, fit.explained) == pytest.approx((truth.slope, truth.rvalue**2))
    assert fit.high - fit.slope == pytest.approx(stats.t.ppf(0.975, 28) * truth.stderr)


def test_knobs_do_what_they_say():
    base = Scenario().problem()
    np.testing.assert_allclose(
        rival_gaps(scale_gaps(Scenario(), 0.1).problem()), rival_gaps(base) / 10
    )
    np.testing.assert_allclose(scale_shift(Scenario(), 0).problem().target, base.source)
    np.testing.assert_allclose(scale_shift(Scenario(), 1).problem().target, base.target)


def row_at(scenario, knob, value):
    pieces = [sweeps.sweep_piece(scenario, knob, value, first, 2) for first in (0, 2)]
    (row,) = sweeps.sweep_table(pieces).to_dict("records")
    return row


@pytest.mark.parametrize("knob", KNOBS)
@pytest.mark.parametrize("scenario", [Scenario(), ipass.scenario()], ids=["interval", "groups"])
def test_only_some_knobs_move_the_difficulty(scenario, knob):
    ends = [row_at(scenario, knob, KNOBS[knob].values[end]) for end in (0, -1)]
    assert (ends[0]["difficulty"] != ends[1]["difficulty"]) == KNOBS[knob].moves_difficulty
    assert ends[0]["τ median"] != ends[1]["τ median"]


def test_a_run_cut_short_is_not_reported_as_a_sampling_time():
    row = row_at(PRESETS["tie"].scenario, "delta", 0.01)
    assert np.isnan(row["τ median"])
    assert row["unfinished runs"] == 4


def test_a_lap_is_the_run_with_its_seed_and_its_guesses_are_those_at_each_budget():
    problem = Scenario().problem()
    for lap in race.laps(Scenario(seed=5), race.Entrant("tactic", "printed"), 0, 4):
        assert (
            lap.samples
            == lap.spent.sum()
            == run(problem, seed=lap.seed, constants="printed").samples
        )
        for budget, wrong in list(zip(race.BUDGETS, lap.wrong_at, strict=True))[:8]:
            assert wrong != run(problem, seed=lap.seed, constants="printed", budget=budget).correct


def test_neither_a_wrong_nor_a_told_algorithm_wins_a_race():
    laps = [
        lap
        for name in ("blind", "oracle", "tactic")
        for lap in race.laps(Scenario(), race.Entrant(name), 0, 8)
    ]
    standings = race.standings(laps)
    assert standings.algorithm.tolist() == ["Blind", "Oracle", "TACTIC"]
    assert findings.race_finding(standings, 4418).startswith("TACTIC wins")
    assert "wrong in 100% of runs" in findings.race_warning(standings, 0.05)
    np.testing.assert_allclose(race.sample_shares(laps).sum(axis=1), 1)


def test_the_games_intervals_cover_the_truth():
    covered = []
    for number in range(40):
        scenario = game.hidden_scenario(number)
        problem = scenario.problem()
        found = game.evidence(scenario, [0, 1, 2, 3] * 3)
        for estimate, truth in zip(found, [*problem.target_means, 0], strict=True):
            covered.append(abs(estimate.value[180] - truth) <= estimate.margin[180])
    assert np.mean(covered) > 0.92


def test_the_ipass_story():
    assert ipass.response(ipass.TRIAL_SHARE) == pytest.approx([0.430, 0.377], abs=5e-4)
    assert ipass.scenario().problem().target_means == pytest.approx([0.110, 0.269], abs=5e-4)
    assert ipass.break_even() == pytest.approx(0.484, abs=5e-4)
