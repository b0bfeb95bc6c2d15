"""A scenario that lists its own candidates."""

import json
from pathlib import Path

import pytest

from bai_core import PRESETS, Curve, Problem, complexity, from_json, run, to_json
from bai_core.scenarios.cures import cure
from bai_core.scenarios.edits import with_drawing, with_family
from bai_core.scenarios.retelling import SheetError, with_shares, with_sheet
from bai_core.scenarios.sheet import sheet_of
from bai_core.scenarios.stories import DRUGS, SHOP
from bai_core.studies.knobs import KNOBS

BY_HAND = PRESETS["by hand"].scenario


def test_the_blackboard_calculation():
    problem = BY_HAND.problem()
    assert (problem.family, problem.true_index, problem.best_arm) == (None, 2, 1)
    assert problem.misfit(problem.weights) == pytest.approx([0.4, 0.2, 0])
    first, second = problem.means(problem.weights)
    assert second - first == pytest.approx([-0.1, 0.1, 0.3])
    assert pytest.approx(25) == complexity(problem).H
    weights = [[1, 1], [2 / 3, 1.5], [1 / 3, 2]]
    rewards = [[0.75, 0.25], [0.25, 0.75]]
    same = Problem.from_arrays([0.6, 0.4], weights, 2, [[1, 0], [0, 1]], rewards, "bernoulli")
    assert run(problem, "tactic", seed=1).samples == run(same, "tactic", seed=1).samples


def test_only_a_scenario_with_candidates_needs_version_3():
    saved = (Path(__file__).parent.parent / "fixtures/scenario-v3.json").read_text("utf-8")
    assert from_json(saved) == BY_HAND
    assert json.loads(to_json(BY_HAND))["version"] == 3
    without = json.loads(to_json(with_family(BY_HAND, "path")))
    assert (without["version"], "candidates" in without) == (2, False)


def test_the_true_candidate_follows_the_target_by_every_route():
    sheet = sheet_of(BY_HAND)
    sheet["populations"][1]["cells"] = [1, 9]
    emptied = with_shares(BY_HAND, "target", {0: 0, 1: 0})
    for moved in (
        with_sheet(BY_HAND, sheet),
        with_shares(emptied, "target", {0: 5, 1: 7}),
        with_drawing(BY_HAND, "target", [0.9, None]),
        *(KNOBS["shift"].turn(BY_HAND, size) for size in (0, 1.4)),
    ):
        assert moved.target != BY_HAND.target
        assert moved.candidates == (*BY_HAND.candidates[:2], moved.target.values)
        assert moved.problem().true_index == 2


def test_a_list_without_the_target_has_no_difficulty_and_one_cure():
    wrong = BY_HAND.changed(target=Curve("table", (1, 9)))
    hardness = complexity(wrong.problem())
    assert (wrong.problem().true_index, hardness.obstacle) == (None, "family")
    assert cure(wrong, hardness).scenario.problem().true_index == 3


def test_any_subgroups_can_take_a_list_and_lose_it_with_them():
    listed = with_family(SHOP, "listed")
    assert listed.candidates == ((60, 25, 15), (37.5, 22.5, 40), (15, 20, 65))
    assert with_family(listed, "path") == SHOP
    assert with_sheet(listed, sheet_of(listed) | {"grouped": False}).family == "path"
    with pytest.raises(SheetError, match="2 to 20 candidates"):
        with_sheet(listed, sheet_of(listed) | {"candidates": sheet_of(listed)["candidates"][:1]})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: BY_HAND.changed(family="path"), 'go with the family "listed"'),
        (lambda: BY_HAND.changed(candidates=[1, 2]), "list of shares"),
        (lambda: BY_HAND.changed(candidates=[[1, 2], [1]]), "one value per group"),
        (lambda: BY_HAND.changed(candidates=[[1, 2], [1, -1]]), "candidate's share"),
        (lambda: DRUGS.changed(family="listed", candidates=[[], []]), "need groups"),
        (lambda: BY_HAND.changed(candidates=[[1, 4], [0, 0]]).problem(), "candidate 2 is empty"),
        (
            lambda: with_shares(with_shares(BY_HAND, "target", {0: 0}), "source", {0: 0}).problem(),
            "candidate 1 gives a share to “Young”",
        ),
        (lambda: run(BY_HAND.problem(), "tactic+"), "this is a list of candidates"),
    ],
)
def test_a_bad_list_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
