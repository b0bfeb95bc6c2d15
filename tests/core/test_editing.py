"""Her numbers stay hers: through the sheet, and through a drag."""

import json
import random

import pytest

from bai_core import PRESETS, Curve, Scenario, Story, Units, from_token, to_token
from bai_core.scenarios.edits import with_arm_count, with_drawing
from bai_core.scenarios.retelling import SheetError, with_sheet
from bai_core.scenarios.sheet import sheet_of
from bai_core.scenarios.stories import BY_HAND, DRUGS, SHOP, WHEAT
from tests.awkward import DROP_OUT, WAITING
from tests.example_model import Model, numbers_of

# As if fitted to a log: each subgroup has a position, and no number is round.
FITTED = Scenario(
    source=Curve("table", (1 / 7, 2 / 7, 4 / 7)),
    target=Curve("table", (1 / 3, 1 / 2, 1 / 6)),
    arms=(Curve("table", (0, 1 / 3, 2 / 3)), Curve("table", (1, 1 / 7, 3 / 7))),
    groups=("young", "middle", "old"),
    positions=(0, 3 / 11, 1),
    arm_names=("Pill", "Patch"),
    units=Units("wait", 61 / 3, -50 / 3, "min"),
    story=Story(low=31 / 3, high=80),
    noise=1 / 9,
    slack=0.06,
)


def sheet(scenario, **changes):
    return json.loads(json.dumps(sheet_of(scenario))) | changes


def edit(sheet, verb, axis, name, detail):
    lines = [*sheet["populations"], *sheet["arms"], *sheet["candidates"]]
    rows = [line["cells"] for line in lines]
    rows[2:2] = [sheet["positions"]] if sheet["positions"] else []
    lists = [sheet["arms"]] if axis == "arms" else [sheet["groups"], *rows]
    if verb == "rename":
        sheet["groups"] = [detail.get(each, each) for each in sheet["groups"]]
        for line in sheet["arms"]:
            line["name"] = detail.get(line["name"], line["name"])
    elif verb == "add":
        line = {"name": name, "cells": list(detail), "tabled": True, "was": None}
        for each, new in zip(lists, [line] if axis == "arms" else [name, *detail], strict=True):
            each.append(new)
    else:
        names = [line["name"] for line in sheet["arms"]] if axis == "arms" else sheet["groups"]
        place = names.index(name)
        for each in lists:
            taken = each.pop(place)
            if verb == "move":
                each.insert(place + detail, taken)


@pytest.mark.parametrize("scenario", [SHOP, BY_HAND, DROP_OUT, FITTED, WHEAT, Scenario()])
def test_numbers_follow_their_names_through_any_edits(scenario, long):
    rng, model = random.Random(0), Model(scenario)
    for _ in range(1000 if long else 40):
        written = sheet(scenario)
        for _ in range(rng.randint(1, 4)):
            edit(written, *model.edit(rng))
        if rng.random() < 0.2:
            written["lower_is_better"] ^= True
        scenario = from_token(to_token(with_sheet(scenario, written)))
        model.check(scenario)


@pytest.mark.parametrize("scenario", [*(p.scenario for p in PRESETS.values()), FITTED, WAITING])
def test_a_new_title_changes_nothing_else_by_a_bit(scenario):
    told = with_sheet(scenario, sheet(scenario, title="New"))
    assert told.story.title == "New"
    assert told.changed(story=scenario.story) == scenario


def test_numbers_come_back_as_they_were_typed():
    written = sheet(SHOP)
    written["populations"][0]["cells"] = [1_400_000_000, 0.5, 12345]
    written["arms"][0]["cells"] = [12.3, 0.007, 100 / 8]
    again = sheet(with_sheet(SHOP, written))
    assert again == written


def test_a_range_makes_room_for_her_numbers_and_leaves_the_rest_in_her_units():
    written = sheet(FITTED)
    written["arms"][0]["cells"][0] = 250
    told = with_sheet(FITTED, written)
    assert numbers_of(told) == pytest.approx(numbers_of(FITTED) | {("Pill", "young"): 250})
    assert told.units.gap(told.sigma) == pytest.approx(50 / 27)
    assert told.units.gap(told.slack) == pytest.approx(1)
    with pytest.raises(SheetError, match="has 250, which is beyond") as refusal:
        with_sheet(FITTED, written | {"most": 100})
    assert list(refusal.value.faults) == ["most"]


def test_a_new_curve_ties_with_none_and_named_curves_are_never_respaced():
    written = sheet(Scenario())
    written["arms"] = [*written["arms"][1:], {**written["arms"][0], "name": "New", "was": None}]
    told = with_sheet(Scenario(), written)
    assert len(set(told.arms)) == 5
    named = Scenario(arm_names=tuple("abcde"))
    assert with_arm_count(named, 3).arms == named.arms[:3]


def test_every_fault_is_found_at_once_and_placed():
    written = sheet(SHOP, title="Bell\x07", groups=["Desktop", "", "Phone"], context="x" * 201)
    written["arms"][2]["name"] = " One  long page"
    written["arms"][1]["cells"] = ["l2", "", 101]
    written["populations"][0]["cells"] = [0, 0, 0]
    written["populations"][1]["cells"][2] = -1
    with pytest.raises(SheetError) as refusal:
        with_sheet(SHOP, written)
    causes = {
        "title": "“Bell□” holds a control character",
        "context": "201 characters",
        "groups.1": "Needs a name",
        "arms.0.name": "used twice",
        "arms.2.name": "used twice",
        "arms.1.0": "“l2” is not a number",
        "arms.1.1": "Needs a number",
        "arms.1.2": "0 to 100%",
        "populations.0.0": "all 0",
        "populations.1.2": "runs from 0",
    }
    assert refusal.value.faults.keys() == causes.keys()
    assert [
        place for place, cause in causes.items() if cause not in refusal.value.faults[place]
    ] == []


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"most": 1e30}, "most", "larger unit"),
        ({"least": 0, "most": 1e-20, "noise": ""}, "most", "smaller unit"),
        ({"least": 1e9, "most": 1e9 + 1}, "most", "nearer zero"),
        ({"least": 120}, "most", "must rise"),
        ({"low": 150}, "high", "low to high"),
        ({"noise": -1}, "noise", "σ runs from 0"),
        ({"unit": "m\x1b"}, "unit", "control character"),
        ({"arms": sheet_of(WAITING)["arms"][:1]}, "arms", "2 to 20"),
    ],
)
def test_what_cannot_be_shown_is_refused(changes, place, cause):
    with pytest.raises(SheetError, match=cause) as refusal:
        with_sheet(WAITING, sheet(WAITING, **changes))
    assert list(refusal.value.faults) == [place]


def test_a_range_becomes_subgroups_and_back_with_the_same_numbers():
    grouped = with_sheet(DRUGS, sheet(DRUGS, grouped=True))
    assert (len(grouped.groups), grouped.moments) == (3, ("shares",))
    assert grouped.rewards()[0] == pytest.approx([0.81, 0.525, 0.24], abs=0.006)
    ranged = with_sheet(grouped, sheet(grouped, grouped=False))
    assert ranged == grouped.changed(groups=(), moments=("mean",))


def test_a_fresh_example_inherits_only_the_settings_of_the_run():
    old = FITTED.changed(fitted=True, family="tilt", algorithm="pooled", delta=0.01)
    told = with_sheet(old, sheet(SHOP, fresh=True))
    assert told == SHOP.changed(algorithm="pooled", delta=0.01)


@pytest.mark.parametrize(
    ("counts", "heights", "dragged"),
    [
        ((60, 30, 10), [None, None, 0.72], (60, 30, 24)),
        ((12_000, 6_001, 1_999), [1.5, None, None], (10_000, 6_001, 1_999)),
        ((0.6, 0.2999, 0.1001), [1.234, None, None], (0.41, 0.2999, 0.1001)),
        ((60, 0, 40), [0, None, None], (1, 0, 40)),
    ],
)
def test_a_dragged_bar_moves_alone_and_on_her_scale(counts, heights, dragged):
    scenario = SHOP.changed(source=Curve("table", counts))
    assert with_drawing(scenario, "source", heights).source.values == dragged


def test_a_dragged_outcome_is_round_in_her_units_and_moves_alone():
    dragged = with_drawing(FITTED, 1, [None, 0.512345, None])
    assert numbers_of(dragged) == numbers_of(FITTED) | {("Patch", "middle"): pytest.approx(11.8)}
