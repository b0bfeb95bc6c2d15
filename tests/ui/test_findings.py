"""Each finding's claims hold in the numbers of its own table."""

import re
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from bai_core import PRESETS
from bai_core.story import findings
from bai_core.story.sweep_findings import map_finding, map_headline, sweep_finding, sweep_headline
from bai_core.studies import overlay, race
from bai_core.studies.bottlenecks import map_row
from bai_core.studies.knobs import HOLDING_GAPS, KNOBS, scale_shift
from bai_core.words import amount
from bai_ui.figures.sweeps import sweep_figure
from tests.awkward import DROP_OUT, WAITING

SCENARIOS = {name: preset.scenario for name, preset in PRESETS.items()} | {
    "tie with a slack": PRESETS["tie"].scenario.changed(slack=0.05),
    "small budget": PRESETS["drugs"].scenario.changed(budget=4 * 10**5),
}
QUICK = {("small budget", knob) for knob in KNOBS} | {
    (name, "shift") for name in ("drugs", "two steps", "tie", "tie with a slack", "wrong family")
}
QUICK.add(("ridge", "arms"))  # helped runs finish where H_ν is infinite


def number(text):
    figure, _, scale = text.replace(",", "").partition(" ")
    return float(figure) * {"": 1, "million": 1e6, "billion": 1e9, "trillion": 1e12}[scale]


@pytest.mark.parametrize(
    ("name", "knob", "held"),
    [
        pytest.param(name, knob, held, marks=() if (name, knob) in QUICK else pytest.mark.long)
        for name in SCENARIOS
        for knob in KNOBS
        for held in {False, knob in HOLDING_GAPS}
    ],
)
def test_a_sweep_says_and_draws_what_its_table_holds(name, knob, held):
    scenario = SCENARIOS[name].changed(algorithm="tactic")
    plan = overlay.Overlay(scenario, knob, ("TACTIC",), held, runs=3)
    table = overlay.tabulate([overlay.work(job) for job in plan.jobs() if job.part != "bound"])
    text = f"{sweep_headline(plan, table)} {sweep_finding(plan, table)}"

    unfinished, difficulty = table["unfinished runs"], table["difficulty"]
    for claim, rows in {
        "H_ν is undefined": difficulty.isna(),
        "H_ν is infinite": difficulty == np.inf,
        "no run finished": unfinished == 3,
        "some runs hit the budget": unfinished.between(1, 2),
    }.items():
        assert re.findall(rf"{claim} at (\d+)", text) == [str(rows.sum())] * int(rows.any())
    timed = table[unfinished < 2]
    both = timed[np.isfinite(timed["difficulty"])]
    assert ("Too few" in text) == (len(timed) < 2)
    said = re.findall(r"(τ|H_ν) (?:([\d,.]*\d(?: \w+ion)?)-fold|not at all|hardly at all)", text)
    assert len(said) == (len(timed) > 1) + (len(both) > 1)
    for symbol, figure in said:
        values = (both if len(both) > 1 else timed)["τ median" if symbol == "τ" else "difficulty"]
        assert number(figure or "1") == pytest.approx(values.max() / values.min(), rel=0.05)
    assert "spike" not in text

    # Nothing is drawn across a change of winner, or a setting at which every run was cut short.
    for trace in sweep_figure(plan, table).data:
        for low, high in (sorted(ends) for ends in pairwise(trace.x) if np.isfinite(ends).all()):
            if trace.fill or trace.customdata:
                assert (unfinished[table["value"].between(low, high)] < 3).all()
            if knob == "shift" and not scenario.slack:
                ends = [plan.dial.turn(scenario, s).problem().correct_arms() for s in (low, high)]
                assert (ends[0] & ends[1]).any()


@pytest.mark.parametrize("name", PRESETS)
def test_the_best_two_arms_tie_where_the_shift_sweep_says(name):
    scenario = PRESETS[name].scenario
    remark = KNOBS["shift"].remark(scenario)
    ends = [scale_shift(scenario, size).problem().best_arm for size in (0, 1.4)]
    assert remark or ends[0] == ends[1]
    for place in remark.places if remark else ():
        second, best = np.sort(scale_shift(scenario, place).problem().target_means)[-2:]
        assert best - second < 1e-4


@pytest.mark.parametrize("scenario", [DROP_OUT, WAITING, PRESETS["hard arms"].scenario])
def test_a_race_names_the_winner_and_the_cost_in_its_table(scenario):
    field = [race.Entrant(name) for name in ("tactic", "oracle", "blind")]
    table = race.standings([lap for each in field for lap in race.laps(scenario, each, 0, 3)])
    rows = table.set_index("algorithm")
    finding = findings.race_finding(table, None)
    assert finding.startswith("TACTIC wins")
    assert f"{amount(rows['median']['TACTIC'])} samples" in finding

    cost, quickest = findings.regret_finding(table, scenario), rows["median"].idxmin()
    assert re.search(rf"{quickest} (both )?stops soonest", cost)
    assert rows["regret per pull"].idxmin() in cost
    factor = 100 if scenario.bernoulli else abs(scenario.units.scale)
    said = float(re.search(r"it costs ([\d.]+)", cost)[1])
    assert said == pytest.approx(factor * rows["regret per pull"][quickest], rel=0.01)


def test_equal_medians_are_a_tie_and_not_a_win():
    columns = {"has a guarantee": True, "helped": False, "median": 900, "mean": 900}
    table = pd.DataFrame({"algorithm": ["TACTIC", "TACTIC+"], **columns})
    assert findings.race_finding(table, 100) == "TACTIC and TACTIC+ tie, at 900 samples."


@pytest.mark.parametrize("name", ["drugs", "tie", "wrong family"])
def test_the_map_counts_its_own_cells(name):
    scenario = PRESETS[name].scenario
    cells = pd.DataFrame(
        map_row(scenario, "shift", shift, "strength", strength)
        for shift in (0, 1, 1.4)
        for strength in (0.02, 1)
    )
    share, lacking = cells["arms' share"], (~np.isfinite(cells["difficulty"])).sum()
    counts = [(share >= 0.5).sum(), 6, (share < 0.5).sum(), lacking]
    text = f"{map_headline(cells)} {map_finding(cells)}".replace("none", "0")
    assert list(map(int, re.findall(r"\d+", text))) == counts[: 3 + bool(lacking)]
