"""The picture of a wrong shape agrees with its sentences."""

import numpy as np
import pytest

from bai_core import PRESETS, sensitivity
from bai_core.studies.study import Study
from bai_ui.payloads.why.shape import shape_data
from tests.awkward import DROP_OUT, WAITING

DRUGS = PRESETS["drugs"].scenario
DRAWN = {name: PRESETS[name].scenario for name in ("drugs", "two crowds", "square", "tie")} | {
    "drop-out": DROP_OUT,
    "waiting": WAITING.changed(moments=("upper",)),
    "wide": DRUGS.with_width("mean", 0.15),
    "wrong flag": DRUGS.with_known("mean", -0.2),
}


def form_of(scenario):
    return shape_data(Study(scenario))["forms"][0]


@pytest.mark.parametrize("name", DRAWN)
def test_every_stop_fits_the_flag_stays_in_its_envelope_and_has_the_lead_said(name):
    scenario, figure = DRAWN[name], form_of(DRAWN[name])["figure"]
    problem, fitted = scenario.problem(), np.array(figure["fitted"])
    edge = np.subtract(*problem.rewards[list(figure["pair"])])
    for stop in figure["stops"]:
        heights, gamma = np.array(stop["population"]), stop["gamma"]
        assert (fitted / gamma - 0.006 <= heights).all()
        assert (heights <= fitted * gamma + 0.006).all()
        shares = heights / scenario.cells
        assert problem.misfit((shares / problem.source)[None])[0] < 0.003
        assert stop["lead"] == pytest.approx(shares @ edge, abs=0.003)
        assert stop["lead_said"].lstrip("−") in stop["sentence"] or not stop["lead"]
        assert ("can beat" in stop["sentence"]) == (stop["lead"] < 0)
    gone = [stop["gamma"] for stop in figure["stops"] if stop["lead"] <= 0]
    assert min(gone, default=np.inf) == pytest.approx(sensitivity(problem).gamma)


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (DRUGS, "“cured” is a straight line in age"),
        (PRESETS["hard arms"].scenario, "Arm 3 is never behind"),
        (PRESETS["shop"].scenario, "device mix changes the winner: that alone fixes the lead"),
        (DRUGS.with_width("mean", 3.55 / 35), "leaves Drug C ahead by 11.4 points"),
    ],
)
def test_where_no_population_changes_the_winner_it_says_why(scenario, reason):
    assert reason in form_of(scenario)["figure"]["note"]


def test_a_false_flag_is_not_called_known():
    note = form_of(DRAWN["wrong flag"])["figure"]["note"]
    assert "fits the stated mean age" in note
    assert "does not meet the flag, and there Drug C is best" in note


def test_with_nothing_to_draw_it_says_why():
    assert "Γ* = 1" in form_of(PRESETS["ridge"].scenario)["instead"]


@pytest.mark.parametrize(
    ("scenario", "culprit"),
    [
        (PRESETS["two crowds"].scenario.changed(moments=("mean", "spread")), "the family"),
        (DROP_OUT.changed(family="tilt2"), "the family"),
        (DRUGS.changed(moments=("mean", "spread")).with_known("mean", 0), "what the learner"),
    ],
)
def test_where_no_member_fits_each_is_drawn_with_its_miss_from_the_nearest(scenario, culprit):
    problem, figure = scenario.problem(), form_of(scenario)["figure"]
    shares = np.array([member["population"] for member in figure["members"]]) / scenario.cells
    misses = np.abs(shares @ problem.moments.T - problem.known_moments).mean(axis=1)
    assert [member["misfit"] for member in figure["members"]] == pytest.approx(misses, abs=0.003)
    nearest = figure["members"][figure["start"]]["misfit"]
    assert 0 < nearest == problem.misfit(problem.weights).min()
    assert f"exposes {culprit}" in figure["note"]
