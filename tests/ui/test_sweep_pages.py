"""The sweep, the law and the map, as the page shows them."""

import ast
import json
import runpy

import pandas as pd
import pytest

from bai_core import PRESETS, Story
from bai_core.studies.measures import PREDICTORS
from bai_core.studies.overlay import Overlay
from bai_ui.experiments import law, sweeps
from bai_ui.exports.sweep_script import sweep_script
from bai_ui.figures.sweeps import sweep_figure
from tests.awkward import DROP_OUT
from tests.ui.widgets import named

PAGE = "pages/complexity.py"
SWEEP, LAW = ({"complexity-view": tab} for tab in ("Turn one knob", "Random problems"))
STEPS = PRESETS["two steps"].scenario


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(sweeps, "SWEEP_RUNS", 3)
    monkeypatch.setattr(law, "PROBLEMS", 10)


def chart_on(app):
    return json.loads(app.get("plotly_chart")[-1].proto.spec)


def lines_on(app):
    return {trace["name"]: trace for trace in chart_on(app)["data"] if "name" in trace}


def test_the_page_holds_the_gaps_until_told_not_to(open_app, words):
    app = open_app(PAGE, STEPS, knob="shift", **SWEEP)
    assert app.dataframe[0].value["classic"].round(6).nunique() == 1
    assert "tie" not in words(app)
    named(app, "hold-gaps").set_value(False).run()
    assert app.dataframe[0].value["classic"].nunique() > 1
    assert "two arms tie" in words(app)


@pytest.mark.parametrize(
    ("algorithm", "others", "theorem", "forecast"),
    [("tactic", "", True, True), ("tactic", "Oracle", False, True), ("oracle", "", False, False)],
)
def test_what_is_tactics_is_drawn_over_no_other(
    open_app, words, algorithm, others, theorem, forecast
):
    app = open_app(PAGE, STEPS.changed(algorithm=algorithm), **SWEEP, **{"with": others})
    names = " ".join(lines_on(app))
    assert ("Theorem 2" in names, "forecast" in names) == (theorem, forecast)
    assert ("Theorem 2" in words(app)) == theorem
    assert others in names


def test_a_ratio_is_tau_over_the_predictor_and_one_who_cannot_play_sits_out(open_app, words):
    scenario = PRESETS["by hand"].scenario
    app = open_app(PAGE, scenario, heights="heaviest", **SWEEP, **{"with": "TACTIC+"})
    table, lines = app.dataframe[0].value, lines_on(app)
    assert list(lines) == ["TACTIC"]
    assert "TACTIC+ cannot run this sweep" in words(app)
    ratios = table["τ median"] / table["difficulty"] / table["heaviest weight"]
    assert lines["TACTIC"]["y"] == pytest.approx(ratios.tolist())


def test_the_script_draws_the_pages_figure_and_users_text_stays_text(
    open_app, tmp_path, monkeypatch
):
    odd = '"""\'); {scenario} \\ raise SystemExit # ' * 4
    scenario = DROP_OUT.changed(story=Story(odd), arm_names=(odd, *DROP_OUT.arm_names[1:]))
    app = open_app(PAGE, scenario, knob="shift", heights="bound", **SWEEP, **{"with": "LUCB"})
    plan = Overlay(scenario, "shift", ("TACTIC", "LUCB"), runs=3)
    script = sweep_script(plan, "bound")
    assert not any(isinstance(node, ast.Raise) for node in ast.walk(ast.parse(script)))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bai_core.console.print_any_text", lambda: None)
    (tmp_path / "sweep.py").write_text(script, encoding="utf-8")
    ran = runpy.run_path("sweep.py")
    assert ran["scenario"] == scenario
    assert json.loads(ran["figure"].to_json())["data"] == chart_on(app)["data"]
    assert (
        pd.read_csv("sweep.csv")["τ median"].tolist() == app.dataframe[0].value["τ median"].tolist()
    )
    assert "The shift moves" in (tmp_path / "sweep.html").read_text(encoding="utf-8")
    assert sweep_figure(plan, ran["table"]).data != ran["figure"].data


def test_the_law_keeps_its_axes_and_marks_the_users_scenario(open_app):
    app, ranges = open_app(PAGE, STEPS, **LAW), set()
    for key, predictor in PREDICTORS.items():
        named(app, "predictor").set_value(key).run()
        layout, table = chart_on(app)["layout"], app.dataframe[0].value
        ranges.add((*layout["xaxis"]["range"], *layout["yaxis"]["range"]))
        points = lines_on(app)
        drawn = points["random problems"]["x"] + points["your scenario"]["x"]
        assert drawn == table[predictor.column].tolist()
    assert len(ranges) == 1
    assert table["difficulty"].iloc[-1] == pytest.approx(92.26, abs=0.01)


@pytest.mark.parametrize(
    ("name", "algorithm", "why"),
    [("tie", "tactic", "its runs do not finish"), ("wrong family", "oracle", "cannot play it")],
)
def test_the_law_says_why_a_scenario_is_not_marked(open_app, words, name, algorithm, why):
    app = open_app(PAGE, PRESETS[name].scenario.changed(algorithm=algorithm), **LAW)
    assert why in words(app)
    assert "your scenario" not in lines_on(app)


def test_an_algorithm_that_is_quick_because_it_is_wrong_is_marked(open_app, words):
    app = open_app(PAGE, STEPS, knob="shift", **SWEEP, **{"with": "Blind"})
    lines = lines_on(app)
    assert set(lines["TACTIC"]["marker"]["symbol"]) == {"circle"}
    symbols = lines["Blind, ✕ wrong"]["marker"]["symbol"]
    assert (symbols[0], symbols[-1]) == ("circle", "x")  # with no shift it has none to ignore
    assert "= 5%: Blind in" in words(app)


def test_the_playground_says_when_only_the_static_makes_the_difficulty_finite(open_app, words):
    app = open_app(scenario=PRESETS["too little"].scenario.changed(strength=0.5))
    assert words(app).count("finite only by accident") == 1
    app.session_state.visit.unfolded.add("What the learner knows")
    assert words(app.run()).count("finite only by accident") == 2
