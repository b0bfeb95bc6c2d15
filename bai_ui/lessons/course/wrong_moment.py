"""A flag that is wrong, and a flag that admits its doubt."""

import math

import numpy as np

from bai_core import Curve, Scenario
from bai_core.model.widths import SURVEY_RISK
from bai_core.scenarios.stories import DRUGS
from bai_core.scenarios.telling import with_least_survey
from bai_core.story.demonstrations import repeated_means
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import Mark, Pin, Row, even_axis, strips, world
from bai_ui.lessons.course.story import (
    COLOURS,
    HALF_RANGE,
    NAMES,
    A,
    C,
    drugs,
    mean_age,
    place_of,
    tipping_age,
)
from bai_ui.lessons.model import Lesson, Number, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.pictures import stage
from bai_ui.look import theme

_MISTAKE = 50
_REPEATS = 100
_PATIENCE = 10**9  # samples, after which a run that cannot stop is shown


def _told(age: float) -> Scenario:
    return DRUGS.with_known("mean", 2 * place_of(age) - 1)


def _truth() -> float:
    return mean_age(drugs().problem.target)


def _tip() -> float:
    return tipping_age(*DRUGS.rewards()[[A, C]])


def _ask_outcome() -> Step:
    result = Study(_told(_MISTAKE)).result
    options = ["It notices that no α fits", "It never stops", "It stops, on a wrong drug"]
    ending = {"no_fit": 0, "budget": 1, "identified": 2}[result.status]
    return Step(
        "A slip in the records",
        [
            f"So far we have taken the flag on trust. The clinic's mean age is {_truth():.1f}. "
            f"Suppose that its records are out of date, and we are told {_MISTAKE}."
        ],
        world(
            DRUGS,
            drugs().problem.target,
            totals=False,
            flag=Pin(place_of(_MISTAKE), f"Told: mean age {_MISTAKE}"),
            pointer=Pin(place_of(_truth()), f"Its real mean: {_truth():.1f}"),
        ),
        question=Prediction(
            "What does TACTIC do?",
            options,
            options[ending],
            f"It names {NAMES[result.arm]} after {amount(result.samples)} samples, with no sign "
            "of trouble.",
        ),
    )


def _move_flag() -> Step:
    studies = {age: Study(_told(age)) for age in range(46, 70, 4)}
    stops = [
        Stop(
            age,
            str(age),
            stage(study.scenario, "verdict", truth=False, without=["key"]),
            f"TACTIC names {NAMES[study.result.arm]} after {amount(study.result.samples)} samples.",
            study.scenario,
        )
        for age, study in studies.items()
    ]
    first = min(age for age, study in studies.items() if study.result.correct)
    return Step(
        "The run believes the flag",
        [
            "A guess fits the wrong flag too, and no sample comes from the clinic to object. The "
            f"winner changes at the **tipping point**, a mean age of {_tip():.0f}."
        ],
        control=Slider("flag", "The flag", stops, _MISTAKE),
        question=Setting(
            "Find the lowest flag here that still gives the right drug.",
            first,
            first,
            hint=f"The right drug is {NAMES[C]}, which needs an old clinic.",
            worked=f"Told {first}, the flag is {_truth() - first:.1f} years out, and the drug is "
            "still right. An error picks a wrong drug only past the tipping point.",
        ),
    )


def _surveys() -> Step:
    axis, tip = even_axis("The mean age that the survey finds", 35, 90, 5), _tip()
    marks = [
        Mark(tip, f"Tipping point: {tip:.0f}", COLOURS[NAMES[A]]),
        Mark(_truth(), f"Truth: {_truth():.1f}", theme.TARGET),
    ]

    def stop(people: int) -> Stop:
        means = repeated_means(DRUGS.x, drugs().problem.target, people, _REPEATS)
        found = DRUGS.story.place(means)
        note = f"{(found < tip).sum()} of {_REPEATS} are past the tipping point"
        row = Row(f"Surveys of {people}", theme.TARGET, found, note, found < tip)
        title = f"Each dot is a survey. Hollow ones would crown {NAMES[A]}"
        return Stop(people, str(people), strips(title, axis, [row], marks))

    return Step(
        "Flags come from surveys",
        [
            "Nobody need blunder. A mean age usually comes from asking a few patients, and a small "
            "survey can land past the tipping point by luck.",
            "δ does not count that risk, and more trial patients do nothing for it.",
        ],
        control=Slider("people", "People surveyed", list(map(stop, (3, 10, 30, 100))), 3),
        scenario=DRUGS,
    )


def _widen() -> Step:
    def stop(years: int) -> Stop:
        scenario = DRUGS.with_width("mean", years / HALF_RANGE).changed(budget=_PATIENCE)
        study = Study(scenario)
        ending = f"TACTIC names {NAMES[study.result.arm]} after {amount(study.result.samples)}"
        if math.isinf(study.hardness.H):
            ending = f"TACTIC is still undecided after {amount(study.result.samples)}"
        picture = stage(scenario, len(study.result.rounds), without=["key"])
        words = f"H_ν is {amount(study.hardness.H)}. {ending} samples."
        return Stop(years, f"± {years} years", picture, words, scenario)

    return Step(
        "Give the flag a width",
        [
            "Tell the learner only that the mean lies within r years of the flag: the grey box. "
            "A guess inside the box has no misfit, so the promise holds again whenever the truth "
            "is inside.",
            "Widen it. Doubt costs samples, and once the box reaches the tipping point TACTIC "
            "rightly cannot decide. The cure is a larger survey.",
        ],
        more=f"Told {_MISTAKE} ± {math.ceil(_truth() - _MISTAKE)}, which holds the truth, TACTIC "
        "stays undecided where before it was confidently wrong. A width too narrow to hold the "
        "truth promises nothing.",
        control=Slider("width", "The width r", list(map(stop, range(0, 11, 2))), 4),
    )


def _new_drug() -> Step:
    ends = 0.3, 0.85
    scenario = DRUGS.with_arm(A, Curve("linear", (0.7, 0.25))).with_arm(C, Curve("linear", ends))
    story, (first, last) = DRUGS.story, np.subtract(scenario.arms[A].values, ends) * 100
    tip = tipping_age(*scenario.rewards()[[A, C]])
    said = [
        f"{NAMES[arm]} goes from {scenario.arms[arm].values[0]:.0%} to "
        f"{scenario.arms[arm].values[1]:.0%}"
        for arm in (A, C)
    ]
    return Step(
        "Find a tipping point",
        [
            f"Both drugs are reformulated. From age {story.low:g} to {story.high:g}, in straight "
            f"lines, {said[0]} and {said[1]}."
        ],
        world(scenario, drugs().problem.target, totals=False),
        question=Number(
            "Below what mean age would the flag name the wrong drug?",
            tip,
            within=0.6,
            unit="years",
            hint=f"How far ahead is {NAMES[A]} at each end? Its lead falls at a steady rate.",
            worked=f"{NAMES[A]} leads by {first:.0f} points at {story.low:g}, and trails by "
            f"{-last:.0f} at {story.high:g}. So its lead is gone {first / (first - last):.0%} of "
            f"the way along: {story.low:g} + {first / (first - last):.1f} × {story.span:g} = "
            f"{tip:.0f}.\nOn straight lines, the tipping point is where they cross.",
        ),
        scenario=scenario,
    )


def _survey_size() -> Step:
    cured, room, span = with_least_survey(DRUGS), _truth() - _tip(), DRUGS.story.span
    assert cured is not None
    logs = math.log(2 / SURVEY_RISK)
    return Step(
        "How large a survey?",
        [
            f"The flag is {room:.2f} years from the tipping point. Whatever the clinic's shape, "
            f"at least {percent(1 - SURVEY_RISK)} of surveys of n people come within r of the "
            "truth. This is Hoeffding's bound:"
        ],
        world(
            DRUGS,
            drugs().problem.target,
            flag=Pin(place_of(_truth()), f"The flag: {_truth():.2f}"),
            pointer=Pin(place_of(_tip()), f"Tipping point: {_tip():.0f}"),
        ),
        formula=f"r = {span:g} × √(ln({2 / SURVEY_RISK:g}) ÷ (2n)) years",
        question=Number(
            "What is the smallest n that keeps the tipping point outside ± r?",
            cured.survey,
            within=1.5,
            hint=f"Set r = {room:.2f}, square both sides, and solve for n.",
            worked=f"n = ({span:g} ÷ {room:.2f})² × {significant(logs)} ÷ 2, which rounds up to "
            f"{cured.survey}.\nThat is only just enough, even if the survey lands on the truth, so "
            f"ask more. Its risk adds to δ, for {percent(SURVEY_RISK + DRUGS.delta)} in all.",
        ),
        scenario=cured,
    )


LESSON = Lesson(
    "wrong-moment",
    "A wrong moment",
    "A wrong flag can give a confident wrong answer. A width that holds the truth is the cure.",
    lambda: [_ask_outcome(), _move_flag(), _surveys(), _widen(), _new_drug(), _survey_size()],
)
