import json
import random
import re
from unittest.mock import patch

import pytest
import streamlit as st

from bai_core import ALGORITHMS, PRESETS, Curve, Scenario, from_token, to_json, to_token
from bai_core.scenarios import ipass
from bai_core.scenarios.retelling import with_sheet
from bai_core.scenarios.sheet import sheet_of
from bai_core.scenarios.wording import Story
from bai_ui.elements.text import markdown_text
from bai_ui.payloads.studies import study_of
from bai_ui.playground.controls import SECTIONS, STEPS
from tests.ui.widgets import named

NOT_A_NUMBER = re.compile(r"\b(nan|inf|infinity)\b", re.IGNORECASE)


def current(app):
    return app.session_state["visit"].scenario


def press(app, label):
    wanted = markdown_text(label)
    next(button for button in app.button if button.label == wanted).click().run()


def unfold(app):
    app.session_state["visit"].unfolded.update(SECTIONS)
    return app


def test_opens_on_a_story_that_says_it_is_made_up(open_app, words):
    app = open_app()
    assert "A made-up story" in words(app)
    assert (current(app).algorithm, current(app).noise) == ("tactic", "bernoulli")


def test_the_panels_show_the_difficulty_and_the_flip(open_app, words):
    text = words(open_app(scenario=Scenario(), view="panels"))
    assert "= 1,171" in text
    assert "Winner flips: Arm 2 → Arm 4" in text


def test_a_slider_changes_the_scenario_and_the_url_and_undo_and_reset_take_it_back(open_app):
    app = open_app(scenario=Scenario())
    for mean in (0.9, 0.1):
        named(app, "target-normal-mean").set_value(mean).run()
    assert (
        from_token(app.query_params["s"]).target
        == current(app).target
        == Curve("normal", (0.1, 0.3))
    )
    press(app, "Undo")
    assert named(app, "target-normal-mean").value == 0.9
    press(app, "Reset")
    assert current(app) == Scenario()


@pytest.mark.parametrize("seed", range(6))
def test_random_settings_never_break_the_page(open_app, words, seed, long):
    rng = random.Random(seed)
    app = open_app(scenario=ipass.scenario() if seed == 0 else None)
    unfold(app).run()
    for _ in range(30 if long else 6):
        widgets = [*app.slider, *app.select_slider, *app.selectbox, *app.pills]
        widget = rng.choice([each for each in widgets if not each.disabled])
        if widget.type == "slider":
            inside = widget.min + widget.step * rng.randrange(
                round((widget.max - widget.min) / widget.step)
            )
            widget.set_value(type(widget.value)(rng.choice([widget.min, widget.max, inside])))
        elif widget.type == "selectbox":
            widget.select_index(rng.randrange(len(widget.options)))
        elif widget.type == "select_slider":
            widget.set_value(rng.choice(STEPS[widget.key.partition("--")[0]]))
        else:
            widget.set_value(rng.sample(current(app).available_moments, rng.randrange(3)))
        unfold(app).run()
        assert not app.exception, current(app)
        assert not NOT_A_NUMBER.search(words(app)), current(app)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("preset", ["five bumps", "square", "wrong family"])
def test_every_algorithm_is_playable(open_app, words, preset, algorithm):
    text = words(
        open_app(scenario=PRESETS[preset].scenario.changed(algorithm=algorithm, budget=10**8))
    )
    refused = preset == "wrong family" and ALGORITHMS[algorithm].told_alpha
    assert ("must be told" if refused else '"verdict"') in text
    assert not NOT_A_NUMBER.search(text)


@pytest.mark.parametrize(
    ("preset", "button"),
    [("tie", "Allow a slack of 0.05"), ("too little", "Add a moment: mean context")],
)
def test_one_click_cures_an_infinite_difficulty(open_app, words, preset, button):
    app = open_app(scenario=PRESETS[preset].scenario)
    assert "reaches its budget" in words(app)
    press(app, button)
    assert "TACTIC names" in words(app)


def test_the_known_moments_are_named_in_the_storys_words(open_app):
    story = Story(context="*age*", low=20, high=90)
    pills = named(unfold(open_app(scenario=Scenario(story=story))).run(), "moments")
    assert pills.options == [r"Mean \*age\*", "Spread", "Skew", "Share above 55"]


def test_an_uncovered_target_is_explained_and_the_settings_survive(open_app, words):
    scenario = Scenario(source=Curve("uniform", (0, 0.6)), seed=9)
    app = open_app(scenario=scenario)
    assert "57% of the target is never sampled in the source (context between 0.6 and 1)" in words(
        app
    )
    assert current(app) == scenario


def test_a_bad_link_or_file_names_the_cause_and_keeps_the_scenario(open_app, words):
    mine = Scenario(seed=5)
    app = open_app(scenario=mine)
    app.query_params["s"] = to_token(Scenario())[:-10]
    assert "cut short" in words(unfold(app).run())
    newer = to_json(Scenario()).replace('"version": 2', '"version": 9')
    app.file_uploader(key="scenario-file").set_value(("a.json", newer.encode(), "application/json"))
    assert "version 9, newer" in words(unfold(app).run())
    assert current(app) == from_token(app.query_params["s"]) == mine


def test_a_fitted_scenario_enters_the_url_only_on_request(open_app):
    private = ipass.scenario().changed(fitted=True)
    app = unfold(open_app()).run()
    app.file_uploader(key="scenario-file").set_value(
        ("a.json", to_json(private).encode(), "application/json")
    )
    unfold(app).run()
    assert current(app) == private
    assert "s" not in app.query_params
    press(unfold(app), "Make a link")
    assert from_token(app.query_params["s"]) == private


def test_a_chosen_algorithm_outlives_a_change_of_preset_but_a_presets_own_does_not(open_app):
    app = open_app()
    named(app, "algorithm").set_value("pooled").run()
    for preset, algorithm in (
        ("two steps", "pooled"),
        ("tie", "pooled"),
        ("square", "tactic+"),
        ("tie", "tactic"),
    ):
        named(app, "preset").set_value(preset).run()
        assert current(app) == PRESETS[preset].scenario.changed(algorithm=algorithm)


def test_a_slack_cures_the_headline_and_the_advice(open_app, words):
    app = open_app(scenario=PRESETS["tie"].scenario, view="panels")
    assert "'value': '= ∞'" in words(app)
    press(app, "Allow a slack of 0.05")
    assert "'value': '= ∞'" not in words(app)
    assert "The cure is" not in words(app)


def test_the_arm_to_edit_outlives_a_change_in_their_number(open_app):
    app = unfold(open_app(scenario=Scenario())).run()
    named(app, "arm-to-edit").set_value(2).run()
    named(app, "arm-count").set_value(7).run()
    assert named(app, "arm-to-edit").value == 2


def test_a_helped_algorithm_says_so_and_one_click_does_without(open_app, words):
    app = open_app(scenario=PRESETS["square"].scenario.changed(algorithm="tactic"))
    assert "is helped here" in words(app)
    assert "Proved" not in words(app)
    press(app, "Use Pooled")
    assert "is helped here" not in words(app)
    assert "Proved" in words(app)


def test_an_example_of_ones_own_is_told_in_its_words_and_the_link_holds_it(open_app, words):
    sheet = sheet_of(Scenario()) | {"title": "Which <b>coating</b>?", "context": "humidity"}
    sheet |= {"low": 30, "high": 80, "outcome": "wear", "unit": "µm", "most": 40, "noise": 4}
    before = with_sheet(Scenario(), sheet)
    told = with_sheet(before, sheet_of(before) | {"lower_is_better": True})
    app = unfold(open_app(scenario=told)).run()
    assert named(app, "target-normal-mean").label == "Most common humidity"
    peak = named(app, "arm-0-bump-peak")
    assert (peak.label, peak.value) == (markdown_text("Peak (µm)"), 36)
    named(app, "target-normal-mean").set_value(70.0).run()
    mine = from_token(app.query_params["s"])
    assert mine == current(app)
    assert mine.target.named["mean"] == pytest.approx(0.8)
    assert mine.units.level(mine.rewards()) == pytest.approx(40 * before.rewards())
    assert mine.units.gap(mine.sigma) == pytest.approx(4)
    assert told.problem().best_arm == before.problem().target_means.argmin()
    assert "known mean humidity" in words(app)
    grouped = with_sheet(mine, sheet_of(mine) | {"grouped": True})
    assert "known humidity mix" in words(open_app(scenario=grouped))


def test_a_study_that_a_page_holds_is_not_worked_out_again_however_busy_the_server():
    held = study_of(Scenario(seed=7))
    for seed in range(100, 120):
        study_of(Scenario(seed=seed))
    assert study_of(Scenario(seed=7)) is held


@pytest.mark.parametrize("query", [{}, {"view": "panels"}])
def test_a_visit_is_sent_its_picture_before_any_control(open_app, query):
    with patch("bai_ui.elements.head_start.time") as clock:
        clock.sleep = lambda _: st.stop()  # so that only what comes before the pause is seen
        app = open_app(**query)
    assert json.loads(app.get("bidi_component")[0].proto.json)["awaited"]
    assert not app.slider
    assert not app.get("page_link")
    assert app.run().slider
    assert not any('"awaited": true' in each.proto.json for each in app.get("bidi_component"))


def test_the_controls_come_even_if_the_picture_fails(open_app):
    app = open_app()
    with patch("bai_ui.elements.pictures.show_stage", side_effect=RuntimeError):
        app.run()
    assert app.exception
    assert app.slider
    assert app.get("page_link")
