"""The numbers behind the four pictures of why."""

import json
import math

import numpy as np
import pytest

from bai_core import PRESETS, complexity, run
from bai_core.studies.study import Study
from bai_ui.elements.why import TAB, TITLES
from bai_ui.payloads.why import promise
from bai_ui.payloads.why.difficulty import difficulty_data
from bai_ui.payloads.why.floor import floor_data
from bai_ui.payloads.why.samples import changes, samples_data
from tests.awkward import DROP_OUT, WAITING
from tests.own_words import wording_faults
from tests.ui.test_own_words import sentences_in

SCENARIOS = {name: preset.scenario for name, preset in PRESETS.items()} | {
    "drop-out": DROP_OUT,
    "slack": PRESETS["tie"].scenario.changed(slack=0.05),
    "tilt": WAITING.changed(family="tilt", target=WAITING.source),
    "no noise": PRESETS["two steps"].scenario.changed(noise=0),
    "reckless": PRESETS["two steps"].scenario.changed(delta=0.6),
    "penniless": PRESETS["two steps"].scenario.changed(budget=1),
}
each_scenario = pytest.mark.parametrize("name", SCENARIOS)


def figures(describe, scenario):
    sheet = json.loads(json.dumps(describe(Study(scenario)), allow_nan=False))
    assert all(bool(form["figure"]) != bool(form["instead"]) for form in sheet["forms"])
    return [form["figure"] for form in sheet["forms"] if form["figure"]]


@each_scenario
def test_the_taller_bar_is_lowest_at_the_difficulty(name):
    scenario = SCENARIOS[name]
    hardness = complexity(scenario.problem(), scenario.slack).H_slack
    drawn = figures(difficulty_data, scenario)
    assert bool(drawn) != math.isnan(hardness)
    for figure in drawn:
        steps = [figure["steps"][stop["step"]] for stop in figure["stops"]]
        paid = [
            max(stop["epsilon"] ** -2, step["cost"] or math.inf)
            for stop, step in zip(figure["stops"], steps, strict=True)
        ]
        assert paid[figure["start"]] == pytest.approx(hardness)
        assert min(paid) == pytest.approx(hardness)
        for step in figure["steps"]:
            if step["cost"]:
                assert sum(gap["size"] ** -2 for gap in step["gaps"]) == pytest.approx(step["cost"])
            for gap in step["gaps"]:
                length = max(gap["ends"][1] - gap["ends"][0], scenario.slack)
                assert length == pytest.approx(gap["size"], abs=2e-7)
                assert (gap["said"] == scenario.units.say_gap(gap["size"])) or gap["counted"]
                assert (
                    gap["said"].split()[0] == "0"
                    or gap["ends"][0] != gap["ends"][1]
                    or not scenario.slack
                )


@pytest.mark.parametrize("name", ["drugs", "five bumps", "by hand", "too little"])
def test_each_gap_is_the_worst_in_its_band(name):
    problem = SCENARIOS[name].problem()
    misfit, means = problem.misfit(problem.weights), problem.means(problem.weights)
    (figure,) = figures(difficulty_data, SCENARIOS[name])
    for stop in figure["stops"]:
        worst = (means.max(axis=0) - means)[:, misfit < stop["epsilon"] - 1e-10].min(axis=1)
        worst[problem.best_arm] = np.delete(worst, problem.best_arm).min()
        shown = [gap["size"] for gap in figure["steps"][stop["step"]]["gaps"]]
        assert shown == pytest.approx(worst, abs=1e-11)


def test_the_blackboard():
    (figure,) = figures(difficulty_data, SCENARIOS["by hand"])
    assert [row[1:] for row in figure["table"][1:]] == [
        ["0", "0.3", "22.2", "1/0.2² = 25", "the least, H_ν: 25"],
        ["0.2", "0.1", "200", "1/0.4² = 6.25", "200"],
        ["0.4", "no lead left: 0", "∞", "no next: 0", "∞"],
    ]


@each_scenario
def test_the_waterfall_runs_unbroken_from_the_difficulty_to_the_runs_samples(name):
    scenario = SCENARIOS[name].changed(algorithm="tactic")
    problem = scenario.problem()
    hardness = complexity(problem, scenario.slack).H_slack
    drawn = figures(samples_data, scenario)
    assert bool(drawn) == (math.isfinite(hardness) and name != "penniless")
    for figure in drawn[:1]:
        first, *factors, last = rows = figure["rows"]
        assert first["end"] == hardness
        assert last["end"] == run(problem, seed=scenario.seed, **scenario.options).samples
        assert [row["start"] for row in factors] == pytest.approx([r["end"] for r in rows[:-2]])
        assert rows[figure["start"]] == max(factors, key=lambda row: row["end"] / row["start"])


def test_the_chosen_algorithm_and_the_bound_are_marked():
    scenario = SCENARIOS["drugs"].changed(algorithm="lucb")
    marks = figures(samples_data, scenario)[0]["marks"]
    runs = [run(scenario.problem(), name).samples for name in ("pooled", "lucb")]
    assert [mark["samples"] for mark in marks] == pytest.approx([580, *runs], rel=1e-3)


@pytest.mark.parametrize("step", ["heaviest weight", "certainty", "noise"])
def test_a_factors_setting_shrinks_it(step):
    before = SCENARIOS["five bumps"]
    old, new = (
        run(each.problem(), **each.options).account().set_index("step").factor[step]
        for each in (before, changes(before)[step].make(before))
    )
    assert new < 0.85 * old


@each_scenario
def test_the_evidence_fills_no_sooner_than_the_bound(name):
    scenario = SCENARIOS[name]
    for figure in figures(floor_data, scenario):
        bound = complexity(scenario.problem(), delta=scenario.delta).lower_bound
        best, rival = np.array(figure["other"]["rewards"]) @ figure["other"]["target"]
        assert rival > best - 1e-4 * scenario.cells  # a lead may be a hair, and is rounded
        assert math.isinf(bound) == (figure["rate"] == 0)
        if figure["rate"]:
            assert bound * (1 - 1e-9) <= figure["needed"] / figure["rate"] < figure["most"]


@pytest.mark.parametrize("name", ["five bumps", "by hand", "tie", "wrong family", "penniless"])
def test_what_is_said_of_the_runs_is_what_is_drawn(name, monkeypatch):
    monkeypatch.setattr(promise, "RUNS", 10)
    scenario = SCENARIOS[name]
    drawn = figures(promise.promise_data, scenario)
    assert len(drawn) == (0 if name in ("wrong family", "penniless") else 2)
    for figure, constants in zip(drawn, ("guaranteed", "printed"), strict=False):
        options = scenario.options | {"constants": constants}
        results = [run(scenario.problem(), seed=seed, **options) for seed in range(10)]
        wrong = sum(each.status == "identified" and not each.correct for each in results)
        assert f"{wrong or 'none'} ended on the wrong" in figure["sentences"][-1]
        assert sum(last is not None for last in figure["wrongAt"]) == wrong
        assert sum(risk["allowed"] for risk in figure["risks"]) < scenario.delta
        lead = figure["panels"][0]
        for track in lead["tracks"]:
            pairs = enumerate(zip(track["errors"], lead["widest"], strict=False))
            assert track["escapes"] == [t for t, (error, most) in pairs if (error or 0) >= most]


def test_the_page_opens_on_the_difficulty_and_an_older_link_on_its_sweep(open_app, words):
    assert "Why is the difficulty" in words(open_app("pages/complexity.py"))
    place = open_app("pages/complexity.py", knob="delta").session_state.visit.places["Complexity"]
    assert place[TAB] not in TITLES.values()


@pytest.mark.parametrize("name", ["tie", "too little", "by hand"])
def test_a_bound_that_a_slack_escapes_says_so(name):
    sheet = floor_data(Study(SCENARIOS[name].changed(slack=0.3)))
    (form,) = sheet["forms"]
    assert sheet["title"].endswith("with no slack?")
    assert "fewer may do" in (form["instead"] or form["figure"]["aside"])


def test_a_helped_run_is_promised_nothing(monkeypatch):
    monkeypatch.setattr(promise, "RUNS", 2)
    scenario = SCENARIOS["tilt"].changed(algorithm="tactic")
    assert figures(promise.promise_data, scenario)[0]["sentences"][-1].startswith("Nothing is")
    assert "helped" in figures(samples_data, scenario)[0]["verdict"]


@pytest.mark.parametrize("scenario", [DROP_OUT, WAITING], ids=["drop-out", "waiting"])
def test_each_picture_speaks_in_the_users_words(scenario, monkeypatch):
    monkeypatch.setattr(promise, "RUNS", 2)
    pictures = difficulty_data, samples_data, floor_data, promise.promise_data
    texts = sentences_in([figures(describe, scenario) for describe in pictures])
    assert any(scenario.story.target in text for text in texts)
    assert wording_faults(text for text in texts if "demands" not in text) == []  # it has no unit
