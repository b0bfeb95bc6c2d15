"""A wrong or wide flag on every page, in the sidebar, and in what is exported."""

import json
import runpy

import pytest

from bai_core import PRESETS
from bai_core.studies.study import Study
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.why.promise import RUNS, promise_data
from bai_ui.playground.sharing import python_snippet
from tests.awkward import INEXACT
from tests.ui.test_own_words import check, few_runs, page_texts  # noqa: F401

DRUGS = PRESETS["drugs"].scenario
WRONG = "The flag puts the mean distance from home in km at 64.9"


def press(app, label):
    next(button for button in app.button if button.label.replace("\\", "") == label).click().run()


def fill(app, label, value):
    next(box for box in app.number_input if box.label.startswith(label)).set_value(value).run()


@pytest.mark.parametrize(
    ("name", "view", "wanted"),
    [
        ("wrong mean", "stage", [WRONG, "✕ The flag holds the truth", "No guarantee: it trusted"]),
        ("surveyed", "panels", ["at most 10% of runs", "✓ The flag holds the truth"]),
        ("wrong shares", "panels", ["48% ± 1 point, but it is truly 10%"]),
        ("wide shares", "stage", ["The cure is a survey of", "The flag is too wide"]),
    ],
)
def test_the_playground(open_app, name, view, wanted):
    check(page_texts(open_app(scenario=INEXACT[name], view=view)), *wanted)


@pytest.mark.parametrize(
    ("name", "view", "wanted"),
    [
        ("wrong mean", "The difficulty", "H_ν is undefined: the flag puts"),
        ("too wide", "The difficulty", "to within the flag's width and under which"),
        ("wrong mean", "Where samples go", "which is undefined here"),
        ("wrong mean", "The lower bound", "There is no bound: the flag puts"),
        ("too wide", "The lower bound", "leaves out what the width costs"),
        ("surveyed", "What δ promises", "a further risk, δ′ = 5%"),
        ("wrong mean", "A wrong shape", "the shape assumed"),
        ("wrong mean", "Turn one knob", "Hν is undefined"),
    ],
)
def test_the_complexity_page(open_app, name, view, wanted):
    app = open_app("pages/complexity.py", INEXACT[name], **{"complexity-view": view})
    check([text for text in page_texts(app) if " demands " not in text], wanted)  # of no unit


def test_the_race_gives_a_guarantee_only_to_one_that_ignores_the_wrong_flag(open_app):
    app = open_app("pages/race.py", INEXACT["wrong mean"], field="TACTIC,Oracle")
    check(page_texts(app), WRONG, "TACTIC in 100% of runs")
    standings = app.dataframe[0].value.set_index("algorithm")
    assert standings["has a guarantee"].to_dict() == {"Oracle": True, "TACTIC": False}


def test_under_a_wrong_flag_every_run_that_ends_wrong_is_seen_to_escape():
    figure = promise_data(Study(INEXACT["wrong mean"]))["forms"][0]["figure"]
    assert sum(at is not None for at in figure["wrongAt"]) == RUNS
    assert all(track["escapes"] for track in figure["panels"][1]["tracks"])


def test_the_sidebar_moves_widens_and_cures_the_flag(open_app, words):
    app = open_app()
    app.session_state.visit.unfolded.add("What the learner knows")
    fill(app.run(), "Give or take", 3.0)
    assert "'difficulty': '= 292'" in words(app).replace('":"', "': '").replace('"', "'")
    fill(app, "Told mean age", 50.0)
    assert "The flag puts the mean age at 50 ± 3, but it is truly 63.6" in words(app)
    fill(app, "Give or take", 14.0)
    assert "The cure is a new survey of 124 that lands on the truth" in words(app)
    press(app, "Use a survey of 124")
    assert app.session_state.visit.scenario == DRUGS.with_survey(124)
    press(app, "Carry out that survey")
    assert app.session_state.visit.scenario.flag("mean").error
    press(app, "Make the flag exact")
    assert app.session_state.visit.scenario == DRUGS


def test_a_moment_with_no_flag_drawn_is_set_in_the_sidebar(open_app, words):
    app = open_app(scenario=DRUGS.changed(moments=("upper",)))
    app.session_state.visit.unfolded.add("What the learner knows")
    fill(app.run(), "Told share above 55", 35.0)
    assert "picks Drug A" in words(app)
    assert "Tipping point: below 50%, Drug A looks best" in words(app)


def test_an_exact_flag_adds_nothing_to_the_stage_and_needs_no_tipping_point(monkeypatch):
    monkeypatch.setattr(Study, "tips", None)
    sent = json.dumps(stage_data(Study(DRUGS)))
    assert not any(f'"{key}"' in sent for key in ("told", "survey", "basis"))


def test_the_python_snippet_runs_with_the_same_flags(tmp_path, capsys):
    scenario = INEXACT["wrong shares"]
    (tmp_path / "run.py").write_text(python_snippet(scenario), encoding="utf-8")
    assert runpy.run_path(str(tmp_path / "run.py"))["scenario"] == scenario
    assert f"{Study(scenario).result.samples}, identified" in capsys.readouterr().out
