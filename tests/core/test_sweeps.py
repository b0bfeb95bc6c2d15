import numpy as np
import pandas as pd
import pytest

from bai_core import PRESETS, Curve, Scenario, complexity, sweep
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.scenarios.showable import check_showable
from bai_core.story.law_findings import law_finding, law_headline, law_scope
from bai_core.story.static import static_note
from bai_core.story.sweep_findings import map_finding, sweep_finding, sweep_headline
from bai_core.studies import law, overlay
from bai_core.studies.bottlenecks import map_row
from bai_core.studies.knobs import copy_runner_up, move_source
from bai_core.studies.measures import PREDICTORS
from bai_core.studies.overlay import Overlay
from bai_core.studies.study import Study
from tests.awkward import AWKWARD, WAITING

SCENARIOS = {name: preset.scenario for name, preset in PRESETS.items()} | AWKWARD
SCENARIOS["narrow target"] = Scenario(target=Curve("uniform", (0.5, 0.8)))
SCENARIOS["longest names"] = WAITING.changed(arm_names=("Copy 1 of " + "c" * 190, "b", "c" * 200))


def without_bounds(plan):
    return overlay.tabulate([overlay.work(job) for job in plan.jobs() if job.part != "bound"])


def test_with_the_gaps_held_the_shift_moves_tau_and_hardly_the_difficulty():
    table = sweep(Scenario(), "shift", runs=5, values=[0, 0.5, 1, 1.4], hold_gaps=True)
    assert table["difficulty"].round().tolist() == [679, 1208, 1171, 1171]
    assert table["τ median"].iloc[[0, -1]].tolist() == pytest.approx([80_000, 5.9e6], rel=0.1)


def test_the_gaps_move_unless_held_and_then_each_arm_costs_the_same():
    options = {"runs": 1, "values": [2, 3, 4]}
    loose = sweep(Scenario(), "arms", **options)
    assert loose["difficulty"].round().tolist() == [96, 244_282, 484]
    held = sweep(Scenario(), "arms", **options, hold_gaps=True)
    lead = np.sort(Scenario().problem().gaps)[1]
    assert held["classic"].tolist() == pytest.approx([k / lead**2 for k in (2, 3, 4)])
    assert held["difficulty"].is_monotonic_increasing


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_held_knob_changes_one_thing(name):
    scenario = SCENARIOS[name]
    base = scenario.problem()
    shared = base.target > 0
    for size in (0, 1, 1.4):
        moved = move_source(scenario, size).problem()
        np.testing.assert_allclose(moved.target_means, base.target_means)
        np.testing.assert_allclose(moved.source[~shared], base.source[~shared])
        offsets = np.log(moved.true_weights[shared]) - size * np.log(base.true_weights[shared])
        assert np.ptp(offsets) < 1e-9
        assert base.true_index is None or moved.true_index is not None
    for count in (2, 20):
        copied = copy_runner_up(scenario, count)
        check_showable(copied)
        lead = np.sort(base.gaps)[1]
        np.testing.assert_allclose(copied.problem().gaps, [0] + [lead] * (count - 1), atol=1e-12)
        assert base.correct_arms()[scenario.names.index(copied.names[0])]


@pytest.mark.parametrize(
    ("knob", "options", "cause"),
    [
        ("gap", {"hold_gaps": True}, "whose job is to move them"),
        ("shift", {"hold_gaps": "no"}, "hold_gaps must be True or False"),
        ("arms", {"hold_gaps": True, "values": [1]}, "number of arms must be a whole number"),
    ],
)
def test_a_sweep_that_makes_no_sense_is_refused(knob, options, cause):
    with pytest.raises(ValueError, match=cause):
        sweep(Scenario(), knob, **options)


def test_each_point_is_the_run_that_it_opens_and_the_headline_compares_them():
    plan = Overlay(WAITING.changed(seed=2**31 - 2), "arms", ("TACTIC as printed", "LUCB"), runs=3)
    table = without_bounds(plan)
    # As printed, it may drop the best arm, and then the copies tie for ever.
    table = table[table.groupby("value")["τ median"].transform("count") == 2]
    assert len(table) >= 4
    for _, row in table.iterrows():
        opened = plan.run_at(row)
        assert Study(opened).result.samples == row["τ median"]
        assert (len(opened.arms), overlay.title_in(opened)) == (row["value"], row["algorithm"])
    ratios = (table["τ median"] / table["difficulty"]).groupby(table["algorithm"])
    headline = sweep_headline(plan, table, PREDICTORS["difficulty"])
    for title, span in (ratios.max() / ratios.min()).items():
        assert f"{float(f'{span:.2g}'):g}-fold for {title}" in headline


def test_a_sweep_says_where_the_range_of_alpha_widens():
    plan = Overlay(PRESETS["square"].scenario, "shift", ("Oracle",), runs=1)
    table = without_bounds(plan)
    assert overlay.widenings(table) == [(1.2, 1.4)]
    assert "widens between ×1.2 and ×1.4" in sweep_finding(plan, table)
    ranges = [plan.dial.turn(plan.scenario, s).problem().family.theta_range for s in (0, 1.25, 1.3)]
    assert ranges[0].tolist() == ranges[1].tolist() != ranges[2].tolist()
    spans = pd.DataFrame({"value": range(6), overlay.RANGE: list("abccdd")})
    assert overlay.widenings(spans) == [(0, 2), (3, 4)]


@pytest.mark.parametrize(
    ("name", "claim"),
    [("too little", "only by accident"), ("ipass", "139 at full"), ("drugs", None)],
)
def test_static_that_gives_alpha_away_is_owned_up_to(name, claim):
    full = PRESETS[name].scenario
    weak = full.changed(strength=0.1)
    assert (complexity(weak.problem()).H < complexity(full.problem()).H) == bool(claim)
    note = static_note(Study(weak), Study(full))
    assert claim in note if claim else note is None
    plan = Overlay(full, "strength", ("Oracle",), runs=1)
    cells = pd.DataFrame(map_row(full, "gap", 1, "strength", strength) for strength in (0.1, 1))
    for text in (sweep_finding(plan, without_bounds(plan)), map_finding(cells)):
        assert ("a trace of α" in text) == bool(claim)


def test_the_random_problems_take_the_users_noise_and_risk_and_nothing_else():
    own = WAITING.changed(noise="bernoulli", delta=0.01, seed=9, slack=0.1)
    assert law.random_problems(own, 4)[3] == random_scenario(3).changed(
        noise="bernoulli", delta=0.01
    )


def test_the_laws_sentences_give_the_spread_of_their_table():
    ratios = np.linspace(10, 110, 101)  # its 5th and 95th percentiles are 15 and 105
    points = pd.DataFrame({each.column: np.ones(101) for each in PREDICTORS.values()})
    points = points.assign(**{"τ median": ratios, "lower bound": ratios / 3, "forecast": np.inf})
    plain, own = PREDICTORS["difficulty"], points[10:11]
    assert law_headline(points, plain, "Pooled") == "H_ν leaves Pooled's τ spread 7-fold"
    assert "×15 to ×105 for nine in ten. For your scenario it is ×20" in law_finding(
        points, own, plain
    )
    assert "not marked" in law_finding(points, own.assign(difficulty=np.inf), plain)
    assert law_headline(points, PREDICTORS["forecast"], "TACTIC").startswith("Too few")
    assert "τ ≈ 60 × H_ν" in law_scope(points, "TACTIC")
    for title in ("Pooled", "TACTIC as printed"):
        assert f"neither is claimed for {title}. The lower bound leaves" in law_scope(points, title)
