"""The flag is right, and none of the guesses is."""

from functools import cache

import numpy as np

from bai_core import Scenario, sensitivity
from bai_core.arrays import Floats
from bai_core.scenarios.stories import DRUGS, TWO_CROWDS
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import Pin, board, world
from bai_ui.lessons.course.story import NAMES, B, C, mean_age, place_of
from bai_ui.lessons.model import (
    Choice,
    Lesson,
    Number,
    Picture,
    Prediction,
    Slider,
    Step,
    Stop,
)
from bai_ui.lessons.pictures import stage, why
from bai_ui.look import theme
from bai_ui.payloads.why.shape import shape_data

_CEILING = 3.0
_STRAIGHT = TWO_CROWDS.with_arm(B, DRUGS.arms[B])


@cache
def _study() -> Study:
    return Study(TWO_CROWDS)


@cache
def _fitted() -> Floats:
    fitted = sensitivity(_study().problem).fitted
    assert fitted is not None
    return fitted


def _clinic(scenario: Scenario, part: float, totals: bool = True) -> Picture:
    """A clinic `part` of the way from the family's fit to the two crowds. All have one mean."""
    target = _study().problem.target
    flag = Pin(place_of(mean_age(target)), f"Known: mean age {mean_age(target):.1f}")
    blend = (1 - part) * _fitted() + part * target
    return world(scenario, blend, flag=flag, totals=totals, ceiling=_CEILING)


def _shapes(scenario: Scenario, start: float) -> Slider:
    stops = [Stop(n / 10, f"{n / 10:.0%}", _clinic(scenario, n / 10)) for n in range(11)]
    return Slider("split", "Split into two crowds", stops, start)


def _straight() -> Step:
    return Step(
        "One mean, many clinics",
        [
            "Our list of guesses is called the **family**, and we assumed that it holds the true "
            "clinic. Each of its guesses has one hump.",
            "Take another trial and clinic. What if this one sees the young and the old, and few "
            "between?",
            "Split it. The mean age stays, and no bar moves: on a **straight line**, only the mean "
            "counts.",
        ],
        control=_shapes(_STRAIGHT, 0),
        scenario=_STRAIGHT,
    )


def _ask_winner() -> Step:
    problem, result = _study().problem, _study().result
    return Step(
        "Now let a cure rate bend",
        [
            f"Now {NAMES[B]} works well, but only in middle age. The clinic is the two crowds. "
            "The flag is exactly right, and every guess in the family still has one hump."
        ],
        _clinic(TWO_CROWDS, 1, totals=False),
        question=Prediction(
            "Which drug will TACTIC name?",
            NAMES,
            NAMES[result.arm],
            f"In the real clinic it cures only {problem.target_means[result.arm]:.0%}, and "
            f"{NAMES[problem.best_arm]} cures {problem.target_means[problem.best_arm]:.0%}.",
        ),
    )


def _fooled() -> Step:
    return Step(
        "Right about the wrong clinic",
        [
            "The blue guess meets the flag, so nothing looks amiss. But it puts many patients in "
            "middle age, where the real clinic, dashed, has almost none.",
            "δ promised nothing here. Its proof begins by assuming that one guess is true.",
        ],
        stage(TWO_CROWDS, "verdict", without=["key"]),
        scenario=TWO_CROWDS,
    )


def _gamma() -> Step:
    gamma, named = sensitivity(_study().problem).gamma, NAMES[_study().result.arm]
    return Step(
        "How wrong may the shape be?",
        [
            "Start from the guess that fits, the black line. Let the clinic stray from it: each "
            "age may be up to **Γ** (gamma) times as common, or as rare, with the same mean. Of "
            f"those clinics, blue is the worst for {named}.",
            f"Slide Γ. The lead is gone at {significant(gamma)}, an error that is easy to make. "
            "That warning needs only the fit and the cure rates, and not the true clinic.",
            "On straight lines, no Γ could change the winner.",
        ],
        why("shape", shape_data, TWO_CROWDS, at=0, sentence=False),
        scenario=TWO_CROWDS,
    )


def _expose() -> Step:
    def stop(number: int, label: str, moments: tuple[str, ...]) -> Stop:
        scenario = TWO_CROWDS.changed(moments=moments)
        result = Study(scenario).result
        words = f"TACTIC names {NAMES[result.arm]} after {amount(result.samples)} samples."
        if result.status == "no_fit":
            words = f"After {amount(result.samples)} samples no guess fits, and TACTIC says so."
        return Stop(number, label, stage(scenario, "verdict", without=["key"]), words, scenario)

    stops = [stop(0, "The mean", ("mean",)), stop(1, "Mean and spread", ("mean", "spread"))]
    return Step(
        "One more moment exposes it",
        [
            "One dial α can meet almost any one flag, so a good fit proves little. A second moment "
            "is a test that the family can fail. Press Mean and spread.",
            "An honest “nothing fits” is better than a confident wrong drug. It tells you to widen "
            "the family.",
        ],
        control=Slider("known", "What is known", stops, 0),
    )


def _two_dials() -> Step:
    wide = TWO_CROWDS.changed(target=DRUGS.target, family="tilt2", algorithm="tactic+")
    both = wide.changed(moments=("mean", "spread"))
    narrow = Study(wide.changed(family="tilt")).hardness
    one, two = Study(wide).hardness, Study(both).hardness
    clinic = wide.problem().target
    flag = Pin(place_of(mean_age(clinic)), f"Known: mean age {mean_age(clinic):.1f}")
    right = "Infinite" if np.isinf(one.H) else "Larger, but finite"
    return Step(
        "A wider family",
        [
            "Why not always widen it? Give α two dials, for the hump's centre and its width. This "
            "clinic has one hump, so the family holds it. Only its mean age is known."
        ],
        world(wide, clinic, flag=flag),
        question=Choice(
            f"With one dial H_ν is {amount(narrow.H)}. What is it with two?",
            ["Smaller", "Larger, but finite", "Infinite"],
            right,
            hint="Picture a narrow hump and a very wide one with the same mean. Who wins in each?",
            worked=f"A narrow hump and a very wide one both fit the flag. {NAMES[B]} wins in one "
            f"and {NAMES[C]} in the other, so H_ν is infinite.\nKnow the spread too, and it is "
            f"{amount(two.H)}, of which {percent(two.classic / two.H)} is the drugs' own. More "
            "dials need more moments.",
            replies={"Larger, but finite": "Do all the guesses that fit the flag share a winner?"},
        ),
        scenario=wide,
    )


def _by_hand() -> Step:
    fitted, lead = np.array([0.25, 0.5, 0.25]), np.array([-0.05, 0.35, -0.25])
    # The mean holds only if the two ends gain alike from what the middle loses.
    middle = float((lead[0] + lead[2]) / (lead[0] + lead[2] - 2 * lead[1]))
    ends = (1 - middle) / 2
    gamma = max(fitted[1] / middle, ends / fitted[0])
    rows = [
        [age, f"{share:.0%}", significant(100 * each)]
        for age, share, each in zip(("30", "55", "80"), fitted, lead, strict=True)
    ]
    heads = ["Age", "Fitted share", f"{NAMES[B]}'s lead, in points"]
    drag = -50 * (lead[0] + lead[2])
    return Step(
        "Γ by hand",
        [
            f"In the fitted clinic {NAMES[B]} leads by {100 * fitted @ lead:.0f} points. Move "
            "patients out of the middle, half to each end, which keeps the mean age.",
            "Γ is the largest factor by which any share grows or shrinks.",
        ],
        board("Three ages", heads, rows, colours=[None, theme.TARGET, theme.ARMS[B]]),
        question=Number(
            "What is Γ when the lead is gone?",
            gamma,
            within=0.04,
            hint="Find the middle's share m at which the lead averages 0. The ends then have "
            "1 − m between them.",
            worked=f"The ends average −{drag:.0f}, so {100 * lead[1]:.0f}m = {drag:.0f}(1 − m), "
            f"and m = {middle:.0%}.\nThe middle shrinks {fitted[1]:.0%} ÷ {middle:.0%} = "
            f"{significant(fitted[1] / middle)} times, and each end grows "
            f"{significant(ends / fitted[0])} times. So Γ = {significant(gamma)}.",
            replies={
                float(ends / fitted[0]): "That is how the ends grow. The middle changes more."
            },
        ),
    )


LESSON = Lesson(
    "wrong-family",
    "A wrong family",
    "The mean is right and the shape is not. How wrong may it be, and how would you know?",
    lambda: [_straight(), _ask_winner(), _fooled(), _gamma(), _expose(), _two_dials(), _by_hand()],
)
