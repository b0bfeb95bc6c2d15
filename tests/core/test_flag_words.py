"""A flag in the user's hand, and what is said and offered when it is wrong or wide."""

import math
import re

import numpy as np
import pytest

from bai_core import PRESETS, Problem, complexity
from bai_core.engine.running import prepare
from bai_core.scenarios.cures import cure, second_cure
from bai_core.scenarios.dragging import with_drag, with_flag_at
from bai_core.scenarios.retelling import with_sheet
from bai_core.scenarios.sheet import sheet_of
from bai_core.story import captions, flags, narration
from bai_core.story.comparison import comparison
from bai_core.story.flags import Dial
from bai_core.studies.portrait import Portrait
from bai_core.studies.study import Study
from tests.awkward import DROP_OUT, INEXACT, WAITING

DRUGS, SHOP = PRESETS["drugs"].scenario, PRESETS["shop"].scenario
CROWDS = PRESETS["two crowds"].scenario
AGE = Dial("mean", DRUGS.story)
FIFTY = DRUGS.with_known("mean", AGE.value(50))


@pytest.mark.parametrize(
    ("scenario", "row"),
    [(DRUGS, 0), (WAITING, 0), (SHOP, 0), (SHOP, 2), (DROP_OUT, 0), (DROP_OUT, 3)],
)
def test_a_run_is_right_short_of_the_marked_tip_and_confidently_wrong_past_it(scenario, row):
    study, moment = Study(scenario), scenario.moments[0]
    [tip] = filter(None, study.tips(0, row))
    step = 0.05 * (study.told[0].truth[row] - tip.value)
    short, past = (Study(with_flag_at(scenario, moment, tip.value + s, row)) for s in (step, -step))
    assert (short.result.status, short.result.correct) == ("identified", True)
    assert (past.result.status, past.result.arm) == ("identified", tip.arm)
    assert "still points to" in flags.prospect(short)
    assert flags.prospect(past).endswith(f"now points to {scenario.names[tip.arm]}.")
    assert past.fitted == pytest.approx(past.problem.known_moments) or moment != "shares"
    assert narration.promise(past).startswith("No guarantee: it trusted")


@pytest.mark.parametrize(
    ("scenario", "age", "ending"),
    [
        (CROWDS, 55, "still points to Drug B."),
        (CROWDS, 70, "now points to Drug C, though no α fits it."),
        (DRUGS.changed(moments=("mean", "spread")), 50, "Drug A, though no α fits it."),
        (DRUGS.changed(family="tilt2"), 60, "still points to Drug C."),  # its lines are straight
        (CROWDS.changed(family="tilt2"), 60, "and fits more than one winner."),
    ],
)
def test_the_flag_in_hand_is_judged_against_what_an_exact_one_would_say(scenario, age, ending):
    assert flags.prospect(Study(scenario.with_known("mean", AGE.value(age)))).endswith(ending)


def test_the_verdict_blames_a_wrong_family_and_gives_the_figure_that_exposes_it():
    assert "none has the shape of the clinic" in captions.aside(Study(CROWDS))
    ages, fit = np.linspace(20.175, 89.825, 200), Study(CROWDS).fitted
    nearest, real = (np.sqrt(each @ (ages - 55) ** 2) for each in (fit, CROWDS.populations()[1]))
    exposed = captions.aside(Study(CROWDS.changed(moments=("mean", "spread"))))
    figures = [float(figure) for figure in re.findall(r"±(\d+\.?\d*)", exposed)]
    assert figures == pytest.approx([nearest, real], abs=0.15)
    assert exposed.endswith("That exposes the family.")


@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_a_dragged_share_lands_where_it_is_put_among_shares_that_sum_to_one(row, share):
    known = with_flag_at(SHOP, "shares", share, row).told("shares").known
    assert (known[row], known.sum()) == pytest.approx((share, 1))


def test_what_a_picture_reports_is_applied_and_can_be_taken_back():
    wide = with_drag(FIFTY, {"flag": "mean", "row": 0, "within": 0.4})
    assert flags.breadth(Study(wide)) == "the mean age is 50 ± 14"
    back = with_drag(wide, {"flag": "mean", "row": 0, "known": None})
    assert back == DRUGS.with_width("mean", 0.4)
    assert with_drag(wide, {"flag": None}) == DRUGS


def test_a_weak_moments_flag_starts_from_where_it_is_drawn():
    weak = SHOP.changed(moments=("mean",), strength=0.7)
    drawn = weak.moment_row("mean") @ weak.populations()[1]
    moved = Study(with_flag_at(weak, "mean", drawn - 0.1))
    assert (*moved.told[0].truth, *moved.told[0].known) == pytest.approx((drawn, drawn - 0.1))
    assert moved.problem.known_moments == pytest.approx(0.7 * (drawn - 0.1))


def test_the_sentences_are_in_the_storys_units():
    study = Study(FIFTY)
    assert flags.falsehood(study) == "The flag puts the mean age at 50, but it is truly 63.6."
    assert flags.tipping(study, 0) == "Tipping point: below 55, Drug A looks best."
    assert comparison(Study(DRUGS), study).startswith("Changing the flag")
    assert "in the fitted model it is 63.6" in flags.falsehood(Study(FIFTY.changed(fitted=True)))


def test_the_label_adds_the_surveys_risk_only_for_a_learner_that_uses_it():
    surveyed = DRUGS.with_survey(1000).changed(delta=0.01)
    assert "at most 6% of runs (δ = 1%, plus the survey's δ′ = 5%" in narration.promise(
        Study(surveyed)
    )
    told = narration.promise(Study(surveyed.changed(algorithm="oracle")))
    assert told == "Proved: errs in at most 1% of runs"
    by_hand = narration.promise(Study(DRUGS.with_width("mean", 0.1)))
    assert by_hand.endswith("5% of runs, while the flag's width holds the truth")


@pytest.mark.parametrize(
    "scenario",
    [
        DRUGS.with_width("mean", 0.3),
        FIFTY.with_width("mean", 0.4),
        DRUGS.with_width("mean", 0.6).changed(slack=0.01),
        INEXACT["wide shares"],
    ],
)
def test_each_survey_that_is_offered_makes_the_difficulty_finite(scenario):
    study = Study(scenario)
    assert flags.too_wide(study)
    first = cure(scenario, study.hardness)
    least, larger = (
        Study(each.scenario).hardness.H_slack
        for each in (first, second_cure(scenario, study.hardness, first))
    )
    assert larger < least < math.inf
    assert f"{first.scenario.survey:,}" in first.label


@pytest.mark.parametrize("name", ["wrong mean", "wrong shares", "several"])
def test_both_cures_of_a_wrong_flag_make_it_hold(name):
    scenario = INEXACT[name]
    hardness = complexity(scenario.problem())
    back = cure(scenario, hardness)
    wider = second_cure(scenario, hardness, back).scenario
    assert back.scenario.problem().promise_holds
    assert wider.problem().promise_holds
    assert wider.problem().known_moments == pytest.approx(scenario.problem().known_moments)


@pytest.mark.parametrize("name", INEXACT)
def test_the_form_keeps_the_flags(name):
    scenario = INEXACT[name]
    edited = with_sheet(scenario, sheet_of(scenario) | {"title": "Another question"})
    assert (edited.flags, edited.survey) == (scenario.flags, scenario.survey)


def test_the_form_keeps_a_wrong_share_when_a_group_is_added():
    scenario = with_flag_at(SHOP, "shares", 0.25, row=2).with_width("shares", 0.02)
    sheet = sheet_of(scenario)
    sheet["groups"].append("Watch")
    for line in (*sheet["populations"], *sheet["arms"]):
        line["cells"].append(1)
    told = with_sheet(scenario, sheet).told("shares")
    assert (told.known[2], told.within[2]) == pytest.approx((0.25, 0.02), abs=0.01)


def test_a_notebooks_flag_is_drawn_in_the_problems_own_units():
    ages = np.linspace(20, 90, 15)
    rising = (ages - 20) / 70
    problem = Problem.from_tilt(
        np.full(15, 1 / 15), [rising], [(-4, 4)], [0.75], [-ages], [rising, 1 - rising]
    )
    portrait = Portrait(prepare(problem.with_moments([-50], [3]), "tactic"), 0, None, ages, "age")
    assert "at 50 ± 3, but it is truly" in flags.falsehood(portrait)
    assert flags.tipping(portrait, 0) == "Tipping point: below 55, Arm 1 looks best."
