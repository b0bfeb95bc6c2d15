"""What the charts of the Race and Complexity pages show."""

import math
from contextvars import copy_context
from itertools import combinations, pairwise

import pytest

from bai_core import Scenario
from bai_core.studies import race
from bai_core.studies.overlay import Overlay, stopping_entrants
from bai_ui.figures.error_rates import budget_figure
from bai_ui.figures.race import errors_figure, times_figure
from bai_ui.figures.style import LOOK, Look
from bai_ui.figures.sweeps import sweep_figure

BADGES = ("proved", "α*", "guarantee")
TILT = Scenario(family="tilt")


@pytest.fixture(scope="module")
def laps():
    return [lap for entrant in race.entrants().values() for lap in race.laps(TILT, entrant, 0, 3)]


@pytest.fixture(scope="module")
def sweep():
    plan = Overlay(TILT, "gap", ("TACTIC",), runs=1)
    return plan, plan.table()


def named(chart, start):
    return next(trace for trace in chart.data if (trace.name or "").startswith(start))


def test_each_median_is_marked_among_its_runs(laps):
    runs, standings = race.runs_table(laps), race.standings(laps)
    marks = named(times_figure(runs, standings, 4500), "median")
    for x, row in zip(marks.x, marks.y, strict=True):
        own = runs[runs.algorithm == standings.algorithm.iloc[round(row)]]
        assert math.isnan(x) if (own.status == "budget").all() else x == own.samples.median()


def test_the_helped_are_labelled_in_every_chart(laps, sweep):
    runs, standings = race.runs_table(laps), race.standings(laps)
    for chart in (times_figure(runs, standings, None), errors_figure(standings, 0.05)):
        assert ["helped" in text for text in chart.layout.yaxis.ticktext] == list(standings.helped)
    lines = budget_figure(race.error_by_budget(laps, 10**9))
    assert named(lines, "TACTIC, helped").line.dash == "dot"
    assert named(lines, "TACTIC+").line.dash == "solid"
    assert named(sweep_figure(*sweep), "TACTIC").name == "TACTIC, helped"


def test_on_a_phone_each_entrant_has_room_for_its_label(laps):
    def draw():
        LOOK.set(Look(narrow=True))
        return times_figure(race.runs_table(laps), race.standings(laps), 4500).layout

    layout = copy_context().run(draw)
    heights = [label.y for label in layout.annotations if label.text.endswith(BADGES)]
    pixels = (layout.height - 100) / (layout.yaxis.range[0] - layout.yaxis.range[1])
    assert len(heights) == len(race.entrants())
    assert min(b - a for a, b in pairwise(heights)) * pixels > 3 * layout.font.size


@pytest.mark.parametrize("title", [t for t in stopping_entrants() if "printed" not in t])
def test_no_two_lines_of_a_sweep_share_a_colour(sweep, title):
    plan, table = sweep
    chart = sweep_figure(plan, table.assign(algorithm=title))
    lines = [trace for trace in chart.data if trace.name and "lines" in trace.mode]
    colours = [bytes.fromhex(trace.line.color[1:]) for trace in lines]
    assert len(colours) == 5
    assert min(math.dist(a, b) for a, b in combinations(colours, 2)) > 60


def test_the_table_holds_theorem_2_as_it_is_plotted(sweep):
    plan, table = sweep
    line = named(sweep_figure(plan, table), "Theorem 2")
    assert list(line.y) == list(table["theorem 2 constant"] * table["theorem 2 shape"])
    assert (table["τ median"] / table["theorem 2 fitted"]).prod() == pytest.approx(1)
