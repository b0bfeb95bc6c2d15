import numpy as np
import pandas as pd
import pytest
from scipy import stats

from bai_core import PRESETS, Curve, Scenario, run, sweep
from bai_core.engine.statistics import error_rates
from bai_core.scenarios import ipass
from bai_core.story import findings
from bai_core.studies import game, race
from bai_core.studies.knobs import KNOBS, scale_gaps, scale_shift
from bai_core.theory.bounds import rival_gaps


@pytest.mark.parametrize("errors", [0, 3, 20])
def test_error_intervals_match_scipy(errors):
    row = error_rates(
        pd.DataFrame({"name": "a", "errors": [errors, 0], "runs": [20, 0]}), ["name"]
    ).iloc[0]
    assert (row.low, row.high) == pytest.approx(tuple(stats.binomtest(errors, 20).proportion_ci()))


def test_knobs_do_what_they_say():
    base = Scenario().problem()
    np.testing.assert_allclose(
        rival_gaps(scale_gaps(Scenario(), 0.1).problem()), rival_gaps(base) / 10
    )
    np.testing.assert_allclose(scale_shift(Scenario(), 0).problem().target, base.source)
    np.testing.assert_allclose(scale_shift(Scenario(), 1).problem().target, base.target)


def row_at(scenario, knob, value):
    return sweep(scenario, knob, runs=4, values=[value]).iloc[0]


@pytest.mark.parametrize("knob", [knob for knob in KNOBS if knob not in ("error", "width")])
@pytest.mark.parametrize("scenario", [Scenario(), ipass.scenario()], ids=["interval", "groups"])
def test_only_some_knobs_move_the_difficulty(scenario, knob):
    ends = [row_at(scenario, knob, KNOBS[knob].values[end]) for end in (0, -1)]
    assert (ends[0]["difficulty"] != ends[1]["difficulty"]) == KNOBS[knob].moves_difficulty
    assert ends[0]["τ median"] != ends[1]["τ median"]
    assert all(0 < end["lower bound"] < end["τ mean"] for end in ends)


def test_a_wrong_flag_has_no_difficulty_and_a_wide_one_raises_it_to_infinity():
    wrong = row_at(Scenario(), "error", 0.3)
    assert np.isnan([wrong["difficulty"], wrong["lower bound"]]).all()
    assert wrong["τ mean"] > 0
    exact, wide, too_wide = (row_at(Scenario(), "width", width) for width in (0, 0.04, 0.14))
    assert exact["difficulty"] < wide["difficulty"] < too_wide["difficulty"] == np.inf
    assert 0 < wide["lower bound"] < exact["τ mean"] < wide["τ mean"]
    assert np.isnan(too_wide["τ mean"])


def test_a_run_cut_short_is_not_reported_as_a_sampling_time():
    row = row_at(PRESETS["tie"].scenario, "delta", 0.01)
    assert np.isnan([row["τ median"], row["τ mean"]]).all()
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
    assert "Blind in 100% of runs" in findings.race_warning(standings, 0.05)
    np.testing.assert_allclose(race.sample_shares(laps).sum(axis=1), 1)


def laps_of(scenario, *titles, runs=12):
    entrants = [race.entrants()[title] for title in titles]
    return [lap for entrant in entrants for lap in race.laps(scenario, entrant, 0, runs)]


def test_those_out_of_budget_rank_last_and_have_no_sampling_time():
    laps = laps_of(Scenario(budget=300_000), "TACTIC", "Two-stage", "Doubling", "LUCB", runs=4)
    standings = race.standings(laps)
    assert standings.algorithm.iloc[0] == "LUCB"
    assert standings[["median", "mean"]].iloc[1:].isna().all(axis=None)
    assert race.runs_table(laps).guaranteed.tolist() == [False] * 12 + [True] * 4


def test_the_warning_names_every_algorithm_that_errs_too_often():
    titles = ("Blind", "TACTIC as printed", "TACTIC+ as printed", "Two-stage", "TACTIC")
    scenario = PRESETS["strong shift"].scenario.changed(delta=0.001, noise=3)
    standings = race.standings(laps_of(scenario, *titles))
    warning = findings.race_warning(standings, scenario.delta)
    assert [f"{title} in " in warning for title in titles] == [True] * 4 + [False]


def test_a_helped_algorithm_is_named_as_such_and_cannot_win():
    laps = laps_of(Scenario(family="tilt"), "Doubling", "TACTIC+", runs=2)
    standings = race.standings(laps)
    for table in (standings, race.runs_table(laps), race.error_by_budget(laps, 10**9)):
        assert (table.helped == (table.algorithm == "Doubling")).all()
    finding = findings.race_finding(standings, 1000)
    mean = np.mean([lap.samples for lap in laps[2:]])
    assert finding.startswith("TACTIC+ wins")
    assert f"mean is {mean / 1000:,.0f} times the lower bound" in finding
    assert "Doubling cannot win, being helped" in finding


def test_the_shift_sweep_marks_where_the_best_arm_changes():
    remark = KNOBS["shift"].remark(Scenario())
    assert len(remark.places) == 2
    for place in remark.places:
        before, after = (scale_shift(Scenario(), place + step).problem() for step in (-0.01, 0.01))
        assert after.best_arm == before.best_arm + 1
    assert KNOBS["shift"].remark(PRESETS["hard arms"].scenario) is None


def test_the_noise_knob_owns_up_to_replacing_yes_no_rewards():
    coins = Scenario(arms=(Curve("linear", (0.1, 0.1)), Curve("linear", (0.9, 0.9))))
    assert KNOBS["noise"].remark(coins) is None
    remark = KNOBS["noise"].remark(coins.changed(noise="bernoulli"))
    assert remark.places == pytest.approx([0.3])
    assert "Gaussian" in remark.sentence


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
