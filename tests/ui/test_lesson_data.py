"""Lessons as data: their packing, their file, and the game's numbers."""

import base64
import json
import re
import zlib

import numpy as np
import pytest

from bai_core import PRESETS, from_json, from_token
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_ui.exports.lessons import lessons_html
from bai_ui.lessons.game import LESSON as GAME
from bai_ui.lessons.model import Choice, Lesson, Picture, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.packing import Store, played
from bai_ui.payloads.game_data import evidence_data

HELP = {"hint": "", "worked": ""}
PICTURE = Picture("notice", {"text": "a"})


def lesson(*steps, name="a"):
    return Lesson(name, "A", "", lambda: steps)


def unpacked(store, name):
    return json.loads(zlib.decompress(base64.b64decode(store.packed[name])))


def test_equal_payloads_are_stored_once():
    store = Store()
    pictures = [Picture("notice", {"text": text}, {"n": n}) for n, text in enumerate("aab")]
    steps = played(lesson(*(Step("", [], each) for each in pictures)), store)["steps"]
    assert len(store.packed) == 2
    assert [unpacked(store, step["picture"]["payload"])["text"] for step in steps] == list("aab")


@pytest.mark.parametrize("runs", [False, True])
def test_a_scenario_brings_its_run_only_where_there_is_no_playground(runs):
    scenario, store = PRESETS["drugs"].scenario, Store(runs=runs)
    [step] = played(lesson(Step("", [], PICTURE, scenario=scenario)), store)["steps"]
    forms = unpacked(store, step["scenario"])
    assert from_token(forms["token"]) == from_json(forms["file"]) == scenario
    assert (forms["lab"] in store.packed) == runs


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        (Step("", []), "no picture"),
        (Step("", [], PICTURE, question=Prediction("", ["x"], "x", "")), "no step answers"),
        (Step("", [], PICTURE, question=Choice("", ["x"], "y", **HELP)), "not among"),
        (
            Step(
                "",
                [],
                PICTURE,
                control=Slider("", "", [Stop(0, ""), Stop(3, "")], 0),
                question=Setting("", 1, 2, **HELP),
            ),
            "cannot reach",
        ),
    ],
)
def test_a_lesson_that_could_not_be_played_is_refused(step, fault):
    with pytest.raises(ValueError, match=f"step 1 of the lesson 'a' .*{fault}"):
        played(lesson(step), Store())


def test_old_answers_are_kept_through_new_words_and_not_through_new_questions():
    def stamp(words, text):
        step = Step("", [words], PICTURE, question=Choice(text, ["x"], "x", **HELP))
        return played(lesson(step), Store())["stamp"]

    assert stamp("a", "Which?") == stamp("b", "Which?") != stamp("a", "Why?")


def test_a_file_names_its_lessons_apart_and_keeps_to_its_size():
    same = lesson(Step("", [], PICTURE))
    page = lessons_html([same] * 3, "</title><b>")
    data = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
    assert [entry["name"] for entry in data["course"]["lessons"]] == ["a", "a-2", "a-3"]
    assert "</title><b>" not in page
    with pytest.raises(ValueError, match=r"0\.1 MB at most"):
        lessons_html([same], most_megabytes=0.1)
    with pytest.raises(ValueError, match="at least one"):
        lessons_html([])


def test_the_game_holds_what_any_purchases_would_show():
    purchases, study = [3, 0, 0, 2, 3, 0], Study(game.hidden_scenario(4))
    bought = GAME.deal(4)[0].picture.payload["bought"]
    held = [bought[purchases.count(item)][item] for item in range(game.ARMS + 1)]
    assert held == evidence_data(study, purchases)["curves"]


def test_the_games_truth_is_drawn_where_the_true_means_are():
    steps, problem = GAME.deal(4), game.hidden_scenario(4).problem()
    assert not any(step.picture.view for step in steps[:2])
    picture = steps[2].picture
    truth, guesses = picture.view["truth"], picture.payload["guesses"]
    drawn = [np.interp(truth["alpha"], guesses, means) for means in truth["means"]]
    assert drawn == pytest.approx(problem.target_means, abs=0.002)
    assert np.interp(truth["alpha"], guesses, truth["misfit"]) == pytest.approx(0, abs=0.002)
    band = np.interp(truth["alpha"], guesses, picture.payload["bought"][1][problem.best_arm][1])
    second, best = np.sort(problem.target_means)[-2:]
    pulls = game.PURCHASE * (2 * band / (best - second)) ** 2
    assert steps[3].question.right == pytest.approx(pulls, rel=0.1)
