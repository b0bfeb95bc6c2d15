"""A lecturer's own example, on every page and in every export that shows it."""

import html
import io
import json
import re

import pandas as pd
import pytest

from bai_core import PRESETS, Curve, Scenario, Units
from bai_core.story.replay import rounds_table
from bai_core.studies.study import Study
from bai_ui.classroom.questions import ABOUT_A_SCENARIO
from bai_ui.experiments import law, race, sweeps
from bai_ui.exports.course import Chapter, Course, course_html
from bai_ui.exports.run_page import standalone_html
from bai_ui.exports.spreadsheet import csv_bytes
from tests.awkward import DROP_OUT, WAITING
from tests.course_file import course_in, stops_in
from tests.own_words import wording_faults

WIDGETS = ("button", "download_button", "selectbox", "slider", "select_slider", "button_group")
OBSTACLES = {
    "tie": WAITING.with_arm(0, WAITING.arms[1]).changed(budget=10**6),
    "too little": WAITING.changed(moments=("spread",), target=Curve("normal", (0.75, 0.3))),
    "wrong family": DROP_OUT.changed(family="tilt"),
    "uncovered": DROP_OUT.changed(source=Curve("table", (1, 1, 1, 0))),
    "heavy weights": DROP_OUT.changed(source=Curve("table", (500, 1, 1, 1)), slack=0.02),
    "unshowable": WAITING.changed(
        arm_names=("a\x00", "a\x07", "b\x1b"), units=Units("wait\x08", 1e100, -9e-100, "min")
    ),
}
each_example = pytest.mark.parametrize("scenario", [DROP_OUT, WAITING], ids=["drop-out", "waiting"])


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(race, "RUN_COUNTS", (2, 4))
    monkeypatch.setattr(sweeps, "SWEEP_RUNS", 2)
    monkeypatch.setattr(law, "PROBLEMS", 10)


class Everything(set):
    def __contains__(self, title):
        return True


def plain(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<br>", " ")))


def sentences_in(payload):
    """The strings in a picture's data that are for reading. The glossary defines our own terms."""
    if isinstance(payload, str) and payload.startswith('{"'):
        payload = strict_json(payload)
    if isinstance(payload, dict) and "wordings" in payload:
        packed = (frame[key].split() for frame in payload["frames"] for key in ("caption", "exact"))
        said = ["{}".join(payload["wordings"][int(n)]).format(*rest) for n, *rest in packed]
        payload = payload | {"frames": said}
    if isinstance(payload, dict):
        payload = [value for key, value in payload.items() if key != "glossary"]
    if isinstance(payload, list):
        return [text for value in payload for text in sentences_in(value)]
    return [payload] if isinstance(payload, str) and " " in payload else []


def strict_json(text):
    return json.loads(text, parse_constant=pytest.fail)


def chart_texts(part, shown=False):
    if isinstance(part, dict):
        keys = ("text", "ticktext", "name")
        parts = (chart_texts(v, k in keys) for k, v in part.items() if k != "template")
        return [text for texts in parts for text in texts]
    if isinstance(part, list):
        return [text for value in part for text in chart_texts(value, shown)]
    return [plain(part)] if shown and isinstance(part, str) else []


def table_texts(table):
    cells = (cell for cell in table.to_numpy().flat if isinstance(cell, str))
    return [*map(str, table.columns), *cells]


def page_texts(app):
    """With every section unfolded."""
    app.session_state.visit.unfolded = Everything()
    assert not app.run().exception
    bodies = (each.proto.body for each in app.get("html") if "<style>" not in each.proto.body)
    texts = [plain(line) for body in bodies for line in body.split("</p>")]
    texts += [each.label for each in app.expander]
    for widget in (each for kind in WIDGETS for each in app.get(kind)):
        options = getattr(widget, "options", ())
        # A slider's label may hold the unit of its figures.
        unit = re.search(r"\((.+)\)$", widget.proto.label)
        texts += [widget.proto.label, *(f"{o} {unit[1]}" if unit else o for o in options)]
    for component in app.get("bidi_component"):
        texts += sentences_in(strict_json(component.proto.json))
    for chart in app.get("plotly_chart"):
        texts += chart_texts(json.loads(chart.proto.spec))
    return texts + [text for table in app.dataframe for text in table_texts(table.value)]


def check(texts, *wanted):
    assert wording_faults(texts) == []
    assert [words for words in wanted if not any(words in text for text in texts)] == []


@pytest.mark.parametrize(
    "text",
    ["Weights for the target", "from 0.8 to 0.95", "σ is 0.5.", "nan min", "Flip…om", "a\x07"],
)
def test_the_check_sees_each_kind_of_fault(text):
    assert wording_faults([text])


@pytest.mark.parametrize("view", ["stage", "panels"])
@pytest.mark.parametrize(
    ("scenario", "figure"), [(DROP_OUT, "5 to 20%"), (WAITING, "it is 57.5 min")], ids=["%", "min"]
)
def test_the_playground(open_app, scenario, figure, view):
    check(page_texts(open_app(scenario=scenario, view=view)), figure, *scenario.names)


@pytest.mark.parametrize("name", OBSTACLES)
def test_the_playground_when_something_is_amiss(open_app, name):
    cure = ["Allow a slack of 5.75 min"] * (name == "tie")
    texts = [text.replace("\\", "") for text in page_texts(open_app(scenario=OBSTACLES[name]))]
    check(texts, *cure)


@pytest.mark.parametrize(
    ("scenario", "unit", "factor"),
    [(DROP_OUT, "more “dropped out”", 1), (WAITING, "min", 115)],
    ids=["a count", "a total"],
)
def test_the_race(open_app, scenario, unit, factor):
    app = open_app("pages/race.py", scenario, field="TACTIC,Oracle,Blind")
    assert len(app.get("plotly_chart")) == 4
    story = scenario.story
    check(page_texts(app), story.source, story.target, scenario.units.name, *scenario.names)
    assert len(app.get("plotly_chart")) == 6
    runs, first = app.dataframe[1].value, Study(scenario).result
    assert runs[f"regret ({unit})"][0] == pytest.approx(factor * first.regret)


def test_a_race_that_some_must_sit_out(open_app):
    app = open_app("pages/race.py", OBSTACLES["wrong family"], field="TACTIC,Oracle")
    check(page_texts(app), "sit out")


def test_a_race_goes_on_without_one_that_cannot_play_a_list(open_app, words):
    app = open_app("pages/race.py", PRESETS["by hand"].scenario, field="TACTIC,TACTIC+")
    assert "Out of the race: TACTIC+ needs a continuous family" in words(app)
    assert app.dataframe[0].value["algorithm"].tolist() == ["TACTIC"]


@pytest.mark.parametrize(
    ("scenario", "choices", "wanted"),
    [
        (WAITING, {"knob": "noise"}, "57.5 min"),
        (DROP_OUT, {"knob": "noise"}, " points"),
        (WAITING, {"knob": "delta"}, "5%"),
        (WAITING, {"knob": "shift", "heights": "average"}, "move only the city teaching hospital"),
        (DROP_OUT, {"knob": "strength", "with": "Oracle", "heights": "forecast"}, "for Oracle"),
        (DROP_OUT, {"complexity-view": "Random problems", "predictor": "average"}, "your scenario"),
        (OBSTACLES["wrong family"], {"knob": "shift"}, "Hν is undefined"),
        (DROP_OUT, {"complexity-view": "Map of bottlenecks"}, "bottleneck"),
    ],
)
def test_the_complexity_page(open_app, scenario, choices, wanted):
    texts = page_texts(open_app("pages/complexity.py", scenario, **choices))
    check(texts, wanted)


def data_in(page):
    return strict_json(re.search(r'application/json">(.*?)</script>', page)[1])


@pytest.mark.parametrize(
    ("scenario", "knob", "label"), [(DROP_OUT, "delta", "5%"), (WAITING, "noise", "57.5 min")]
)
def test_the_course_page(scenario, knob, label):
    page = course_in(course_html(Course(()).adding(Chapter(scenario, knob))))
    (step,), stops = page["lessons"][0]["steps"], dict(stops_in(page, 0))
    assert [each for each in stops if "changed" not in each] == [f"{label} (as set)"]
    texts = [step["title"], step["control"]["label"], *stops, *sentences_in(list(stops.values()))]
    check(texts, scenario.story.title)


@each_example
@pytest.mark.parametrize("algorithm", ["tactic", "pooled", "lucb", "blind"])
def test_a_saved_run_and_a_class_question(scenario, algorithm):
    study = Study(scenario.changed(algorithm=algorithm))
    rounds = pd.read_csv(io.BytesIO(csv_bytes(rounds_table(study))))
    texts = sentences_in(data_in(standalone_html(study.scenario))) + table_texts(rounds)
    for ask in ABOUT_A_SCENARIO.values():
        question = ask(study)
        texts += [question.text, question.explanation, *question.options]
    check(texts, scenario.units.say_level(study.problem.target_means.max()))


@pytest.mark.parametrize(("slack", "crosses"), [(0, 1), (0.05, 0)])
def test_only_an_assumption_that_a_proof_needs_gets_a_cross(open_app, slack, crosses):
    tie = Scenario(arms=WAITING.arms[:1] * 2, noise="bernoulli", slack=slack, budget=10**8)
    app = open_app(scenario=tie)
    assert not any("Some α gives" in each.proto.body for each in app.get("html"))
    lines = [text for text in page_texts(app) if re.search("✕ |not needed", text)]
    assert sum("✕ " in line for line in lines) == crosses
    assert sum("not needed" in line for line in lines) >= 2
