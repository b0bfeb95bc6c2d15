"""Each finding's claims hold in the numbers of its own table."""

import re
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from bai_core import PRESETS
from bai_core.story import findings
from bai_core.studies import race, sweeps
from bai_core.studies.knobs import KNOBS, scale_shift
from bai_core.words import amount
from bai_ui.figures.complexity import sweep_figure
from tests.awkward import DROP_OUT, WAITING

SCENARIOS = {name: preset.scenario for name, preset in PRESETS.items()} | {
    "tie with a slack": PRESETS["tie"].scenario.changed(slack=0.05),
    "small budget": PRESETS["drugs"].scenario.changed(budget=4 * 10**5),
}
QUICK = {("small budget", knob) for knob in KNOBS} | {
    (name, "shift") for name in ("drugs", "two steps", "tie", "tie with a slack", "wrong family")
}


def number(text):
    figure, _, scale = text.replace(",", "").partition(" ")
    return float(figure) * {"": 1, "million": 1e6, "billion": 1e9, "trillion": 1e12}[scale]


@pytest.mark.parametrize(
    ("name", "knob"),
    [
        pytest.param(name, knob, marks=() if (name, knob) in QUICK else pytest.mark.long)
        for name in SCENARIOS
        for knob in KNOBS
    ],
)
def test_a_sweep_says_and_draws_what_its_table_holds(name, knob):
    scenario = SCENARIOS[name].changed(algorithm="tactic")
    jobs = [job for job in sweeps.sweep_jobs(knob, 4, 4) if job[-1]]
    table = sweeps.sweep_table([sweeps.sweep_piece(scenario, *job) for job in jobs])
    remark = KNOBS[knob].remark(scenario)
    text = findings.sweep_finding(table, remark)

    unfinished, difficulty = table["unfinished runs"], table["difficulty"]
    for claim, rows in {
        "H_ν is undefined": difficulty.isna(),
        "H_ν is infinite": difficulty == np.inf,
        "no run finished": unfinished == 4,
        "some runs hit the budget": unfinished.between(1, 3),
    }.items():
        assert re.findall(rf"{claim} at (\d+)", text) == [str(rows.sum())] * int(rows.any())
    both = table[np.isfinite(difficulty) & (unfinished == 0)]
    assert ("Too few" in text) == (len(both) < 2)
    assert ("Across this sweep" in text) == (len(both) == len(table))
    for symbol, column in (("τ", "τ mean"), ("H_ν", "difficulty")) if len(both) > 1 else ():
        said = re.search(rf"{symbol} (?:spans a factor of ([\d,.]*\d(?: \w+ion)?)|does|bare)", text)
        ratio = both[column].max() / both[column].min()
        assert number(said[1] or "1") == pytest.approx(ratio, rel=0.05)
    assert "spike" not in text

    # Nothing is drawn across a change of winner, or a setting at which every run was cut short.
    for trace in sweep_figure(table, KNOBS[knob], scenario, remark).data:
        for low, high in (sorted(ends) for ends in pairwise(trace.x) if np.isfinite(ends).all()):
            if trace.fill or trace.name.startswith("Mean τ"):
                assert (unfinished[table["value"].between(low, high)] < 4).all()
            if knob == "shift" and not scenario.slack:
                ends = [
                    scale_shift(scenario, size).problem().correct_arms() for size in (low, high)
                ]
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
        sweeps.map_row(scenario, "shift", shift, "strength", strength)
        for shift in (0, 1, 1.4)
        for strength in (0.02, 1)
    )
    share, lacking = cells["arms' share"], (~np.isfinite(cells["difficulty"])).sum()
    counts = [(share >= 0.5).sum(), 6, (share < 0.5).sum()] + [lacking] * bool(lacking)
    assert list(map(int, re.findall(r"\d+", findings.map_finding(cells)))) == counts
