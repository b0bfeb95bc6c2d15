"""A learner who is told a moment wrongly, or to within a width: the model, H_ν and the labels."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import brentq

from bai_core import (
    ALGORITHMS,
    PRESETS,
    Algorithm,
    Curve,
    Problem,
    complexity,
    diagnose,
    from_json,
    from_token,
    least_survey,
    race,
    run,
    sensitivity,
    survey_width,
    sweep,
    tipping_points,
    to_json,
    to_token,
)
from bai_core.engine.running import prepare
from bai_core.model.boxes import regular_grid
from bai_core.scenarios.telling import flag_tips, with_least_survey
from bai_core.studies.knobs import KNOBS
from bai_core.theory.crossing import find_crossing

DRUGS, SHOP, SQUARE = (PRESETS[name].scenario for name in ("drugs", "shop", "square"))
YEAR = 1 / 35  # ages 20 to 90 are −1 to 1


def told(age=None, years=0):
    scenario = DRUGS if age is None else DRUGS.with_known("mean", (age - 55) * YEAR)
    return scenario.with_width("mean", years * YEAR)


def test_what_is_told_leaves_the_truth_alone_and_each_part_may_be_left_out():
    exact = DRUGS.problem()
    assert (exact.known_moments, exact.within) == (exact.target_moments, 0)
    problem = exact.with_moments(known=[0.1]).with_moments(within=[0.2])
    assert (problem.known_moments, problem.within) == (0.1, 0.2)
    assert problem.target_moments == exact.target_moments
    assert problem.promise_holds
    assert not problem.with_moments(within=[0.14]).promise_holds
    assert problem.with_exact_moments().known_moments == exact.target_moments


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"known": [0.1, 0.2]}, "known must have shape"),
        ({"known": [math.nan]}, "known must be finite"),
        ({"within": [-0.1]}, "within must not be negative"),
        ({"within": [math.inf]}, "within must be finite"),
        ({"within": "wide"}, "within must be"),
    ],
)
def test_bad_moments_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        DRUGS.problem().with_moments(**arguments)


@pytest.mark.parametrize(("years", "difficulty"), [(0, 128.4), (3, 292.4), (6, 1398)])
def test_the_opening_story_grows_harder_as_its_flag_widens(years, difficulty):
    found = complexity(told(years=years).problem())
    assert pytest.approx(difficulty, rel=3e-4) == found.H
    assert found.lower_bound == complexity(DRUGS.problem()).lower_bound


def test_by_hand_with_a_width():
    # Misfits are 0, 0.1 and 0.3. Keeping the second costs S = 200, and excluding it 1/0.1².
    problem = PRESETS["by hand"].scenario.problem().with_moments(within=0.1)
    assert pytest.approx(100) == complexity(problem).H


@pytest.mark.parametrize(
    ("scenario", "obstacle"),
    [
        (told(50), "promise"),
        (told(50, 13), "promise"),
        (told(50, 14), "width"),
        (told(years=9), "width"),
        (SQUARE.with_width("mean", 0.3).with_width("spread", 0.3), "width"),
        (PRESETS["too little"].scenario.with_width("spread", 0.1), "moments"),
        (PRESETS["tie"].scenario.with_width("mean", 0.1), "tie"),
    ],
)
def test_each_obstacle_is_named(scenario, obstacle):
    problem = scenario.problem()
    found, diagnosis = complexity(problem), diagnose(problem)
    assert found.obstacle == diagnosis.findings[0].kind == obstacle
    undefined = obstacle == "promise"
    assert math.isnan(found.H) == math.isnan(found.forecast) == undefined
    assert (found.lower_bound is None) == undefined
    assert [each.holds for each in diagnosis.by_need(slack=0.1)[0]] == [True, not undefined]


@pytest.mark.parametrize(
    ("scenario", "points", "width"),
    [(DRUGS.changed(family="tilt"), 20_001, 0.2), (SQUARE, 201, 0.01)],
)
def test_refinement_is_at_least_what_a_fine_grid_finds(scenario, points, width):
    exact = scenario.problem()
    problem = exact.with_moments(exact.target_moments + width / 2, width)
    weights = problem.family.weights(regular_grid(points, problem.dimension))
    errors = weights @ (problem.moments * problem.source).T - problem.known_moments
    misfit = np.maximum(np.abs(errors) - width, 0).mean(axis=1)
    fine = find_crossing(misfit, problem.means(weights), problem.best_arm).H
    assert 0.99 * fine < complexity(problem).H < 1.1 * fine


def test_the_forecast_and_the_account_follow_the_width():
    problem = told(62, 4).problem()
    found, result = complexity(problem), run(problem, "tactic")
    assert found.forecast > 4 * complexity(DRUGS.problem()).forecast
    assert 0.4 < result.samples / found.forecast < 2.5
    assert result.account().samples.iloc[[0, -1]].tolist() == [found.H, result.samples]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_label_is_true(name):
    proved, blind = name not in ("blind", "two-stage"), name in ("oracle", "lucb")
    assert (prepare(told(62, 4).problem(), name).caveat is None) == proved
    for scenario in (told(50), told(50, 2)):
        caveat = prepare(scenario.problem(), name).caveat
        assert (caveat is None) == blind
        assert blind or ("trusted" in caveat) == proved


@pytest.mark.parametrize("name", ["tactic", "tactic+", "doubling", "pooled"])
def test_past_the_tipping_point_a_run_is_confidently_wrong(name):
    result = run(told(50).problem(), name)
    assert (result.arm, result.status, result.guaranteed) == (0, "identified", False)


@pytest.mark.parametrize("name", ["tactic", "tactic+", "doubling", "pooled", "two-stage"])
def test_a_guess_is_made_at_the_middle_of_the_interval_and_not_at_its_edge(name):
    result = run(told(years=20).problem(), name, budget=10**6)
    assert (result.arm, result.status) == (2, "budget")


def test_an_algorithm_must_say_that_it_heeds_widths_and_sees_only_what_is_told():
    views = []

    def play(view, sampler, options):
        views.append(view)
        return ALGORITHMS["tactic"].play(view, sampler, options)

    own = Algorithm("own", "Own", "", play, proof="own.md", noises=("bernoulli",))
    problem = DRUGS.problem().with_moments([0.2], [0.1])
    assert "needs exact moments" in run(problem, own).caveat
    assert run(problem, replace(own, heeds_widths=True)).guaranteed
    assert (views[0].target_moments, views[0].within) == (0.2, 0.1)
    assert run(DRUGS.problem(), own).guaranteed
    promised = race(problem, [own, "tactic"], runs=1).set_index("algorithm")["has a guarantee"]
    assert promised.to_dict() == {"Own": False, "TACTIC": True}


@pytest.mark.parametrize(
    "changes", [{}, {"family": "tilt"}, {"family": "shares"}, {"family": "tilt2"}]
)
def test_the_opening_story_tips_at_55(changes):
    below, above = flag_tips(told(70, 3).changed(**changes), "mean")
    assert (below.value, below.arm, below.fits) == (pytest.approx(0, abs=1e-5), 0, True)
    assert above is None


def test_tips_on_both_sides_on_neither_and_among_listed_candidates():
    assert [tip.arm for tip in tipping_points(PRESETS["strong shift"].scenario.problem())] == [2, 4]
    assert tipping_points(PRESETS["hard arms"].scenario.problem()) == (None, None)
    # Halfway between the candidates that are 60% and 40% old.
    assert flag_tips(PRESETS["by hand"].scenario, "shares", 1) == (
        (pytest.approx(0.5), 0, False),
        None,
    )


@pytest.mark.parametrize("moment", SQUARE.moments)
def test_on_the_square_the_winner_changes_at_the_tip(moment):
    (tip,) = filter(None, flag_tips(SQUARE, moment))
    step = 0.01 * np.sign(tip.value - SQUARE.told(moment).truth[0])
    runs = [
        run(SQUARE.with_known(moment, tip.value + s).problem(), "tactic+") for s in (-step, step)
    ]
    assert [(r.arm, r.status) for r in runs] == [
        (SQUARE.problem().best_arm, "identified"),
        (tip.arm, "identified"),
    ]


def test_hoeffdings_width_shares_the_risk_among_the_moments():
    widths = survey_width(50, [2, 1, 1], risk=0.1)
    assert 2 * np.exp(-2 * 50 * (widths / [2, 1, 1]) ** 2).sum() == pytest.approx(0.1)


@pytest.mark.parametrize("scenario", [told(50, 14), told(60, 10), SHOP, SQUARE])
def test_the_least_survey_is_the_first_with_a_finite_difficulty(scenario):
    cured = with_least_survey(scenario)
    assert complexity(cured.problem()).obstacle is None
    assert complexity(cured.with_survey(cured.survey - 1).problem()).obstacle == "width"


def test_the_opening_story_needs_124_people_and_no_survey_breaks_a_tie():
    assert with_least_survey(told(years=20)).survey == with_least_survey(told(50, 14)).survey == 124
    assert least_survey(DRUGS.problem(), ranges=[2]) == 124
    assert least_survey(told(50).problem()) is None
    assert with_least_survey(PRESETS["tie"].scenario) is None


def test_a_survey_is_not_sized_by_less_than_a_moments_range():
    with pytest.raises(ValueError, match=r"ranges\[0\] is 1, but moments\[0\] moves by 1.99"):
        least_survey(DRUGS.problem(), ranges=[1])


@pytest.mark.parametrize("function", [diagnose, least_survey, sensitivity, tipping_points])
def test_a_scenario_is_not_taken_for_its_problem(function):
    with pytest.raises(ValueError, match="must be a Problem, got Scenario"):
        function(DRUGS)


def test_the_least_survey_on_a_continuum_against_a_root_search():
    x = np.linspace(0, 1, 9)
    problem = Problem.from_tilt(np.full(9, 1 / 9), [x], [(-5, 5)], [0.8], [x], [x**2, 0.4 + 0 * x])

    def population(theta):
        return np.exp(theta * x) / np.exp(theta * x).sum()

    tie = population(brentq(lambda theta: population(theta) @ x**2 - 0.4, -5, 5)) @ x
    assert tipping_points(problem).below.value == pytest.approx(tie, abs=1e-6)
    assert least_survey(problem) == math.ceil(math.log(40) / 2 / (population(3) @ x - tie) ** 2)


def test_a_flag_follows_the_target_and_outlasts_other_changes():
    scenario = told(60, 5)
    before = scenario.told("mean")
    moved = scenario.with_population("target", Curve("normal", (0.5, 0.3))).told("mean")
    assert moved.known - moved.truth == pytest.approx(before.known - before.truth)
    weak = scenario.changed(strength=0.5)
    assert weak.told("mean").known == before.known
    assert weak.problem().within == pytest.approx(scenario.problem().within / 2)
    assert scenario.changed(moments=("spread", "mean")).problem().within[1] == 5 * YEAR
    assert scenario.changed(moments=("spread",)) == DRUGS.changed(moments=("spread",))
    assert scenario.with_known("mean", before.truth[0]).with_width("mean", 0) == DRUGS


def test_shares_keep_their_sum_and_their_errors_go_with_their_groups():
    scenario = SHOP.with_known("shares", 0.3, row=2)
    assert scenario.problem().known_moments == pytest.approx([0.3, 0.4, 0.3])
    turned = scenario.changed(groups=SHOP.groups[::-1])
    assert turned.flag("shares").error == scenario.flag("shares").error[::-1]


def test_a_drawn_survey_scatters_as_a_sample_mean_does():
    flags = [DRUGS.with_survey(10, seed).told("mean") for seed in range(200)]
    errors = np.array([flag.known - flag.truth for flag in flags])
    problem = DRUGS.problem()
    variance = problem.moments[0] ** 2 @ problem.target - problem.target_moments[0] ** 2
    assert errors.std() == pytest.approx(math.sqrt(variance / 10), rel=0.15)
    assert np.abs(errors).max() < flags[0].within


@pytest.mark.parametrize("strength", [1, 0.8, 2 / 3, 0.1])
def test_a_drawn_survey_keeps_its_promise_though_static_cancels_the_moment(strength):
    weak = PRESETS["ipass"].scenario.changed(moments=("mean",), positions=(), strength=strength)
    kept = [weak.with_survey(100, seed).problem().promise_holds for seed in range(40)]
    assert np.mean(kept) >= 0.95


@pytest.mark.parametrize("scenario", [told(50), told(years=3), SHOP.with_survey(40, seed=1)])
def test_flags_are_stored_and_only_they_need_format_3(scenario):
    assert from_json(to_json(scenario)) == from_token(to_token(scenario)) == scenario
    versions = [json.loads(to_json(each))["version"] for each in (scenario, told())]
    assert versions == [3, 2]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"flags": {"mean": 1}}, "flags must be a list"),
        ({"flags": [1]}, "a flag must be an object"),
        ({"flags": [{"moment": "skew", "within": 0.1}]}, "a flag's moment"),
        ({"flags": [{"moment": "mean", "error": 0.1}]}, "list of numbers"),
        ({"flags": [{"moment": "mean", "error": [0.1, 0.1]}]}, "1 value"),
        ({"flags": [{"moment": "mean", "within": -1}]}, "width"),
        ({"flags": [{"moment": "mean", "within": 1}] * 2}, "only one flag"),
        ({"flags": [{"moment": "mean", "within": 1}], "survey": 9}, "not both"),
        ({"survey": 2.5}, "survey"),
    ],
)
def test_a_file_with_bad_flags_is_refused(entries, cause):
    with pytest.raises(ValueError, match=cause):
        from_json(json.dumps(json.loads(to_json(DRUGS)) | entries))


def test_sweeps_of_the_error_and_the_width():
    errors = sweep(DRUGS, "error", runs=3, values=[-0.2, 0])
    assert errors["wrong runs"].tolist() == [3, 0]
    assert errors["why no guarantee"].astype(bool).tolist() == [True, False]
    assert errors["lower bound"].isna().tolist() == [True, False]
    widths = sweep(DRUGS, "width", runs=3, values=[3 / 70, 0.13])
    assert widths["difficulty"].tolist() == [pytest.approx(292.4, abs=0.01), math.inf]
    assert widths["finished runs"].tolist() == [3, 0]
    places = [KNOBS[name].remark(DRUGS).places for name in ("error", "width")]
    assert np.ravel(places) * 70 == pytest.approx([-8.55, 8.55], abs=0.01)
    assert KNOBS["error"].turn(DRUGS, 0.1).flag("mean").error == pytest.approx([0.2])
