"""The lessons' answers against the story worked out afresh, and their words against pictures."""

import json
import math
import re
from dataclasses import asdict
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from scipy.optimize import brentq, linprog

from bai_core import run
from bai_core.scenarios.stories import DRUGS
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.course.pseudocode import beats, pseudocode
from bai_ui.lessons.model import Choice, Number, Prediction, Setting
from bai_ui.payloads.packing import unpack
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import study_of
from benchmarks.server import ROOT

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
X = (np.arange(200) + 0.5) / 200
AGES = 20 + 70 * X
RATES = np.array([0.95 - 0.85 * X, 0.3 - 0.15 * X, 0.15 + 0.75 * X])


def bell(peak, spread=0.3):
    heights = np.exp(-(((X - peak) / spread) ** 2) / 2)
    return heights / heights.sum()


TRIAL, CLINIC = bell(0.2), bell(0.7)
A_RATE, B_RATE, C_RATE = RATES @ CLINIC


@cache
def steps(name):
    return BY_NAME[name].steps()


def step(name, number):
    return steps(name)[number - 1]


def stops(name, number):
    return {stop.value: stop for stop in step(name, number).control.stops}


def pictures(step):
    own = [stop.picture for stop in step.control.stops] if step.control else []
    return [picture for picture in (step.picture, *own) if picture]


def bars(picture):
    return np.array(picture.view["bars"]["values"])


def dots(picture, row=0):
    return np.array(picture.payload["rows"][row]["values"])


def figures(text):
    found = re.findall(r"−?\d[\d,]*(?:\.\d+)?", text)
    return [float(each.replace(",", "").replace("−", "-")) for each in found]


def age_at(alpha):
    """The family moves the trial's bell, from −0.5 to 1.5 of the way to the clinic's."""
    return bell(0.2 + 0.5 * (2 * alpha - 0.5)) @ AGES


@pytest.mark.parametrize("name", BY_NAME)
def test_a_lesson_asks_before_it_shows_and_ends_with_a_task(name):
    questions = [each.question for each in steps(name)]
    assert 4 <= len(questions) <= 8
    assert any(isinstance(question, Prediction) for question in questions)
    assert isinstance(questions[-1], Choice | Number)
    for question in questions:
        if isinstance(question, Choice | Number | Setting):
            assert question.hint
            assert question.worked
        if isinstance(question, Choice):
            assert set(question.replies) <= set(question.options) - {question.right}
        if isinstance(question, Number):
            assert all(abs(slip - question.right) > question.within for slip in question.replies)
            ends = figures(question.worked)
            assert any(abs(each - question.right) <= question.within for each in ends)


@pytest.mark.parametrize("name", BY_NAME)
def test_nothing_can_be_played_while_a_prediction_is_open(name):
    for each in steps(name):
        if isinstance(each.question, Prediction):
            assert each.control is None
            assert each.scenario is None  # or the playground would open on the answer
            assert not each.picture.view.get("extras")
            assert each.picture.kind in (
                "stage",
                "world",
                "mix",
                "board",
                "game",
                "lines",
                "strips",
            )


@pytest.mark.parametrize("name", BY_NAME)
def test_no_answer_is_given_away_before_it_is_asked(name):
    seen = []
    for each in steps(name):
        seen += [
            *each.words,
            *(stop.words for stop in (each.control.stops if each.control else ())),
        ]
        if isinstance(task := each.question, Number) and task.within:
            alike = [word for word in " ".join(seen).split() if task.unit != "%" or "%" in word]
            assert round(task.right, 1) not in figures(" ".join(alike)), each.title


@pytest.mark.parametrize("name", BY_NAME)
def test_no_dot_or_curve_is_cut_off_by_its_axis(name):
    for picture in (picture for each in steps(name) for picture in pictures(each)):
        drawn, spans = picture.payload, []
        if picture.kind == "strips":
            spans = [(drawn["axis"]["range"], row["values"]) for row in drawn["rows"]]
        if picture.kind == "lines":
            spans = [
                (one["range"], line["ys"]) for one in drawn["panels"] for line in one["curves"]
            ]
        for (low, high), values in spans:
            assert all(low <= value <= high for value in values), (low, high)


@pytest.mark.parametrize("name", BY_NAME)
def test_every_step_speaks_of_the_story(name):
    for each in steps(name):
        told = [each.title, each.words, each.question and asdict(each.question)]
        shown = [picture.payload for picture in pictures(each)]
        assert not re.search(r"\bArm \d", json.dumps([str(told), shown]))


@pytest.mark.parametrize(
    ("name", "number", "truth"),
    [
        ("wrong-winner", 5, 0.384 * (47.3 - 71.2) + 0.616 * (23.5 - 1.1)),
        ("reweighting", 6, 0.2 * 75 + 0.8 * 25),
        ("reweighting", 7, 300 / (0.2**2 / 0.6 + 0.8**2 / 0.4)),
        ("tactic", 6, next(t for t in range(20) if 100 / math.sqrt(2) ** t < 5)),
        ("by-hand", 6, min(max(2 / 0.3**2, 1 / 0.1**2), max(2 / 0.2**2, 1 / 0.4**2))),
        ("by-hand", 7, 2 / 0.01**2 + 1 / 0.07**2),
        ("balance", 3, 2 / (C_RATE - A_RATE) ** 2 + 1 / (C_RATE - B_RATE) ** 2),
        ("balance", 6, 2 / 0.05**2),
        ("promise", 6, math.ceil(2 * math.log(math.sqrt(2) / 0.05))),
        ("wrong-moment", 5, brentq(lambda age: 40 - 100 * (age - 20) / 70, 20, 90)),
        ("wrong-moment", 6, math.ceil((70 / (CLINIC @ AGES - 55)) ** 2 * math.log(40) / 2)),
    ],
)
def test_a_right_number_is_right(name, number, truth):
    assert step(name, number).question.right == pytest.approx(truth)


@pytest.mark.parametrize(
    ("name", "number", "truth"),
    [
        ("wrong-winner", 2, "Chemotherapy"),
        ("wrong-winner", 6, "Trial: Drug A. Clinic: Drug C"),
        ("reweighting", 4, "About 200"),
        ("moments", 3, "No"),
        ("moments", 6, "The mean age is 60"),
        ("tactic", 3, "Round 4"),
        ("tactic", 7, "Drug B and guess 1"),
        ("by-hand", 3, "Both wrong guesses"),
        ("balance", 4, "It grows about 20 times"),
        ("samples", 1, "The weights on old patients"),
        ("samples", 7, "Recruit the trial at the clinic"),
        ("promise", 2, "About 0"),
        ("promise", 4, "Under 2 times"),
        ("nearest-world", 1, "Among the oldest"),
        ("nearest-world", 6, "H_ν × 1, the bound × 4"),
        ("wrong-moment", 1, "It stops, on a wrong drug"),
        ("wrong-family", 2, "Drug B"),
        ("wrong-family", 6, "Infinite"),
    ],
)
def test_a_computed_choice_is_the_one_that_the_words_go_on_to_explain(name, number, truth):
    assert step(name, number).question.right == truth


def test_the_trials_mix_moves_the_winner_and_its_size_does_not():
    for share, stop in stops("wrong-winner", 3).items():
        rates = np.array([[71.2, 1.1], [47.3, 23.5]]) @ [share, 100 - share] / 100
        np.testing.assert_allclose(100 * bars(stop.picture), rates, atol=0.05)
        if "level" not in stop.words:
            assert stop.words.startswith(("Gefitinib", "Chemotherapy")[rates.argmax()])
            assert figures(stop.words) == pytest.approx([np.ptp(rates)], abs=0.08)
    leads = [dots(stop.picture) for stop in stops("wrong-winner", 4).values()]
    assert leads[-1].std() < leads[0].std() / 20
    assert leads[-1].mean() == pytest.approx(43.0 - 37.7, abs=0.3)


def test_a_weight_is_the_blue_height_over_the_orange():
    for age, stop in stops("reweighting", 2).items():
        weight = np.interp(age, AGES, CLINIC / TRIAL)
        assert figures(stop.words) == pytest.approx([age, weight], rel=0.04)
        np.testing.assert_allclose(bars(stop.picture), RATES @ CLINIC, atol=1e-4)


def test_reweighted_trials_aim_at_the_truth_and_scatter_like_their_effective_size():
    for distance, stop in stops("reweighting", 5).items():
        trial = bell(0.7 - distance)
        assert figures(stop.words)[1] == round(1000 / (CLINIC**2 / trial).sum())
        plain, weighted, direct = (dots(stop.picture, row) for row in range(3))
        assert plain.mean() == pytest.approx(100 * RATES[2] @ trial, abs=1)
        assert weighted.mean() == pytest.approx(100 * C_RATE, abs=1.5)
        assert 0.7 < weighted.std() / direct.std() < 1.4


@pytest.mark.parametrize(
    ("name", "number", "inside", "outside"),
    [
        ("reweighting", 3, 63.55, (60, 67)),
        ("moments", 2, 55, (52, 59)),
        ("tactic", 5, 60, (57, 63)),
    ],
)
def test_a_task_on_alpha_takes_the_ages_that_it_should(name, number, inside, outside):
    task = step(name, number).question
    assert outside[0] < age_at(task.low) < inside < age_at(task.high) < outside[1]


def test_only_the_true_guess_meets_the_mean_and_its_mirror_image_meets_the_spread():
    for strength, stop in stops("moments", 1).items():
        miss = abs((bell(0.2 + 0.5 * strength) - CLINIC) @ AGES)
        assert figures(stop.label) == pytest.approx([miss], abs=0.051)
    guesses, task = stops("moments", 4), step("moments", 4).question
    alike = [value for value, stop in guesses.items() if stop.label == guesses[1].label]
    assert alike == [task.low, 1]
    np.testing.assert_allclose(bars(guesses[task.low].picture), RATES @ CLINIC[::-1], atol=1e-4)
    marks = [stop.picture.payload["marks"] for stop in stops("moments", 5).values()]
    assert [[round(mark["at"]) for mark in each] for each in marks] == [[46, 64], [64], [64]]


def test_each_line_of_tactic_changes_only_what_it_says():
    rounds, data = run(DRUGS.problem(), "tactic", seed=0).rounds, pseudocode(0).payload["stage"]
    frames = data["frames"]
    for number, beat in enumerate(beats()[1:], 1):
        before, now, real = frames[number - 1], frames[number], rounds[beat.round - 1]
        assert pseudocode(number).view["stage"]["at"] == number
        assert (now["alive"] != before["alive"]) == ("is out" in beat.words)
        assert (now["region"] != before["region"]) == (beat.line == 6)
        assert ("tolerance" in now) == (beat.line in (5, 6))
        if beat.line == 3:
            assert figures(beat.words) == [real.spent.pulls.max()]
        if beat.line == 4:
            assert figures(beat.words) == [real.spent.contexts]
        if beat.line in (3, 4):
            peak, risk, rate, size = figures(beat.working.splitlines()[1])
            assert [size] == figures(beat.words)
            assert peak * risk / rate == pytest.approx(size, rel=0.01)
        if beat.line == 5:
            gap, tolerance = figures(beat.words)
            assert tolerance == pytest.approx(100 * 2 ** (-beat.round / 2), abs=0.051)
            assert (gap >= tolerance) == ("is out" in beat.words)
            assert now["alive"] == real.arms_alive.tolist()
    whole, slowed = stage_data(study_of(DRUGS))["estimates"]["rounds"], data["estimates"]["rounds"]
    for t, each in enumerate(whole):
        parts = sum(unpack(part["change"]) for part in slowed[5 * t : 5 * t + 2])
        np.testing.assert_allclose(parts, unpack(each["change"]), atol=1e-6)
    assert (rounds[0].estimates.argmin(axis=0) == 1).all()  # "Drug B is last at every α"


@pytest.mark.parametrize("name", ["by-hand", "balance"])
def test_nearly_all_the_dots_are_as_close_as_their_price_says(name):
    for stop in stops(name, 1).values():
        low, high = (mark["at"] for mark in stop.picture.payload["marks"])
        found = dots(stop.picture)
        inside, total = figures(stop.picture.payload["rows"][0]["note"])
        # A dot's place is rounded, so one on a line may be counted either way.
        clear = np.minimum(found - low, high - found)
        assert (clear > 1e-3).sum() <= inside <= (clear > -1e-3).sum()
        assert total == len(found)
        assert inside > 0.9 * len(found)


def test_the_blackboard_is_the_one_in_the_docs():
    assert stops("by-hand", 4)[3].picture.payload["rows"] == [
        ["80%", "0", "0.3", "22.2", "25", "25"],
        ["60%", "0.2", "0.1", "200", "6.25", "200"],
        ["40%", "0.4", "−0.1", "∞", "0", "∞"],
    ]


def test_the_balance_is_where_the_two_costs_cross():
    def spare(years):
        a, b, c = (
            RATES[:, 0] + (RATES[:, 1] - RATES[:, 0]) * (CLINIC @ AGES - years - AGES[0]) / 0.35
        )
        return (35 / years) ** 2 - 2 / (c - a) ** 2 - 1 / (c - b) ** 2

    asked = step("balance", 2)
    offered = asked.picture.payload["forms"][0]["figure"]["stops"]
    low, high = (35 * offered[end]["epsilon"] for end in (asked.question.low, asked.question.high))
    assert 2.8 < low < brentq(spare, 1, 8) < high < 3.4
    assert asked.picture.view["at"] > asked.question.high


def test_the_law_forecasts_the_real_run_from_the_figures_on_the_board():
    asked = step("samples", 6)
    ours, other = (figures(" ".join(row[2:])) for row in asked.picture.payload["rows"])
    assert other[1] == pytest.approx((CLINIC / bell(0)).max(), rel=0.001)
    by_pencil = ours[2] * other[0] * other[1] / (ours[0] * ours[1])
    for samples in (by_pencil, run(asked.scenario.problem(), "tactic", seed=0).samples):
        assert abs(samples / 1e6 - asked.question.right) < asked.question.within


def test_a_weaker_moment_costs_more_and_leaves_the_drugs_own_part_alone():
    strengths = stops("balance", 5).values()
    said = [figures(stop.words)[:2] for stop in strengths]
    drawn = [stop.picture.payload["forms"][0]["figure"] for stop in strengths]
    assert [H for H, _ in said] == sorted((round(figure["H"]) for figure in drawn), reverse=True)
    assert {told for _, told in said} == {round(step("balance", 3).question.right, 1)}
    assert {figure["misfitScale"] for figure in drawn} == {35}
    true, weak = (line["ys"] for line in step("balance", 4).picture.payload["panels"][0]["curves"])
    ages = np.array(step("balance", 4).picture.payload["xs"])
    np.testing.assert_allclose(true, np.abs(ages - CLINIC @ AGES), atol=0.1)
    np.testing.assert_allclose(weak, np.divide(true, 10), rtol=0.15, atol=0.05)  # "about a tenth"


def test_the_bill_grows_with_the_heaviest_weight_and_the_gaps_stay():
    weights, samples = [], []
    for distance, stop in sorted(stops("samples", 3).items()):
        weights += figures(stop.picture.view["cursor"]["text"])
        samples.append(figures(stop.words)[1])
        assert weights[-1] == pytest.approx((CLINIC / bell(0.7 - distance)).max(), rel=0.04)
        np.testing.assert_allclose(bars(stop.picture), RATES @ CLINIC, atol=1e-4)
    per_weight = np.divide(samples, weights)[1:]  # with no shift, α costs nothing
    assert per_weight.max() < 2 * per_weight.min()
    scores, taken = (
        panel["curves"][0]["ys"] for panel in step("samples", 4).picture.payload["panels"]
    )
    np.testing.assert_allclose(1000 * np.array(taken[::-1]), samples, rtol=0.05)
    per_score = np.divide(taken, scores)
    assert per_score[:-1].max() < 2 * per_score[:-1].min()  # "off by a factor of two"
    assert per_score[-1] < per_score[:-1].min()  # "cheaper still"


@pytest.mark.parametrize(("name", "number", "line"), [("promise", 1, 0), ("wrong-moment", 3, 55)])
def test_the_hollow_dots_are_those_past_the_line_and_grow_rare(name, number, line):
    counts = []
    for stop in stops(name, number).values():
        (row,) = stop.picture.payload["rows"]
        assert row["wrong"] == np.flatnonzero(dots(stop.picture) < line).tolist()
        assert figures(row["note"]) == [len(row["wrong"]), len(row["values"])]
        counts.append(len(row["wrong"]))
    assert counts[0] > 10 > counts[-1]


def test_each_cut_in_the_risk_adds_about_as_many_samples():
    medians = [np.median(dots(step("promise", 5).picture, row)) for row in range(3)]
    assert np.diff(medians)[1] == pytest.approx(np.diff(medians)[0], rel=0.1)


def test_only_the_papers_sizes_let_runs_escape():
    proved, printed = stops("promise", 3).values()
    assert "none left the tolerance" in proved.words
    assert figures(printed.words)[1] > 20


def test_the_forged_world_is_level_and_gives_the_evidence_that_is_said():
    forged = bars(stops("nearest-world", 2)[1].picture)
    assert forged[0] == pytest.approx(forged[2], abs=0.005)
    other = study_of(DRUGS).hardness.nearest
    divergence = RATES * np.log(RATES / other.rewards)
    divergence += (1 - RATES) * np.log((1 - RATES) / (1 - other.rewards))
    rate = other.shares @ divergence @ TRIAL + TRIAL @ np.log(TRIAL / other.source)
    assert figures(step("nearest-world", 3).words[0]) == pytest.approx([rate], rel=0.002)
    assert step("nearest-world", 5).question.right == pytest.approx(0.98 * math.log(99) / rate)


def test_only_the_algorithm_that_is_wrong_is_under_the_floor():
    picture = step("nearest-world", 4).picture
    (floor,) = (10 ** mark["at"] for mark in picture.payload["marks"])
    tactic, pooled, blind = ((10 ** dots(picture, row)).mean() for row in range(3))
    assert blind < floor < pooled < 4 * floor < tactic / 100
    assert [len(row["wrong"]) for row in picture.payload["rows"]] == [0, 0, 10]


def test_a_flag_misleads_past_55_and_a_width_that_reaches_it_never_stops():
    for age, stop in stops("wrong-moment", 2).items():
        named = "AC"[age > 55]
        assert f"names Drug {named}" in stop.words
        assert stop.picture.payload["verdict"]["pick"] == "ABC".index(named)
    for years, stop in stops("wrong-moment", 4).items():
        assert ("undecided" in stop.words) == (CLINIC @ AGES - years < 55)
    age, years = figures(step("wrong-moment", 4).more)
    told = DRUGS.with_known("mean", (age - 55) / 35).with_width("mean", years / 35).problem()
    assert told.promise_holds
    assert run(told, "tactic", seed=0, budget=10**9).status == "budget"


def test_no_bar_moves_on_straight_lines():
    found = np.array([bars(stop.picture) for stop in stops("wrong-family", 1).values()])
    assert np.ptp(found, axis=0).max() < 2e-4


def test_a_second_moment_exposes_the_family():
    one, two = stops("wrong-family", 5).values()
    assert "names Drug B" in one.words
    assert "no guess fits" in two.words


def test_a_narrow_hump_and_a_wide_one_share_the_mean_and_not_the_winner():
    rates = step("wrong-family", 6).scenario.rewards()

    def winner(spread):
        peak = brentq(lambda peak: (bell(peak, spread) - CLINIC) @ X, 0.3, 5)
        return (rates @ bell(peak, spread)).argmax()

    assert (winner(0.15), winner(1)) == (1, 2)


def test_gamma_by_hand_is_what_a_solver_finds():
    asked = step("wrong-family", 7)
    ages, shares, leads = np.array(
        [figures(" ".join(row)) for row in asked.picture.payload["rows"]]
    ).T

    def least_lead(gamma):
        bounds = np.column_stack([shares / gamma, shares * gamma])
        return linprog(leads, A_eq=[ages, [1] * 3], b_eq=[ages @ shares, 100], bounds=bounds).fun

    assert asked.question.right == pytest.approx(brentq(least_lead, 1, 3))


def test_the_plans_link_to_steps_that_ask_and_keep_present_on():
    text = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| (\d+) \| (.+?) \| `(.+?)` \|", text, re.MULTILINE)
    assert listed == [(str(n), each.title, each.name) for n, each in enumerate(LESSONS, 1)]
    links = dict(re.findall(r"^\[(\w+)\]: (http\S+)", text, re.MULTILINE))
    places = {key: dict(parse_qsl(urlsplit(link).query)) for key, link in links.items()}
    assert all(place["present"] == "1" for place in places.values())
    named = re.findall(r"\[Lesson (\d+)(?:, step (\d+))?\]\[(\w+)\]", text)
    assert named
    for number, asking, key in named:
        assert (places[key]["lesson"], places[key].get("at", "")) == (
            LESSONS[int(number) - 1].name,
            asking,
        )
        if asking:
            assert isinstance(step(places[key]["lesson"], int(asking)).question, Prediction)
