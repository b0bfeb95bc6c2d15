"""H_ν on the whole story, as the balance of two costs."""

import math
from collections.abc import Mapping

import numpy as np

from bai_core import Curve
from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import repeated_means
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import (
    Crowd,
    Line,
    Mark,
    Row,
    all_guesses,
    even_axis,
    mix,
    strips,
    world,
)
from bai_ui.lessons.course.story import (
    HALF_RANGE,
    NAMES,
    TWO_AGES,
    A,
    B,
    C,
    drugs,
    mean_age,
    points,
)
from bai_ui.lessons.model import Lesson, Number, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.pictures import why
from bai_ui.look import theme
from bai_ui.payloads.why.difficulty import difficulty_data

_REPEATS = 80
_WEAK = 0.1
_EFFECTS = {"It hardly changes": 1, "It grows about 20 times": 20, "It grows 100 times": 100}
_NEAR_BALANCE = 1.1


def _years() -> Step:
    story, source = DRUGS.story, drugs().problem.source
    truth, axis = mean_age(source), even_axis("Mean age, as measured", 30, 55, 5)

    def stop(people: int) -> Stop:
        reach = HALF_RANGE / math.sqrt(people)
        found = story.place(repeated_means(DRUGS.x, source, people, _REPEATS))
        marks = [
            Mark(truth + side * reach, f"{sign}{reach:g} years")
            for side, sign in ((-1, "−"), (1, "+"))
        ]
        inside = f"{(abs(found - truth) <= reach).sum()} of {_REPEATS} inside"
        row = Row(f"{people:,} patients", theme.CONTEXTS, found, inside)
        words = f"To within {reach:g} years: 1/({reach:g} ÷ {HALF_RANGE:g})² = {people:,}."
        title = "Each dot measures the trial's mean age afresh"
        return Stop(people, f"{people:,}", strips(title, axis, [row], marks), words)

    return Step(
        "From years to a pure number",
        [
            "Back to all ages, where a guess misses the flag by some years. What does it cost to "
            "measure that?",
            f"The price 1/x² is for things of size about 1, such as a cure. An age can lie "
            f"{HALF_RANGE:g} years from the middle of {story.low:g} to {story.high:g}. So before "
            f"it is priced, a miss in years is **divided by {HALF_RANGE:g}**, half the range.",
            "Try each size. Again nearly all the dots stay between the lines.",
        ],
        control=Slider("patients", "Patients", list(map(stop, (25, 100, 400, 1600))), 100),
        scenario=DRUGS,
    )


def _drag() -> Step:
    H, figure = drugs().hardness.H, difficulty_data(drugs())["forms"][0]["figure"]
    assert figure is not None
    bills = [
        max(stop["epsilon"] ** -2, figure["steps"][stop["step"]]["cost"] or math.inf)
        for stop in figure["stops"]
    ]
    near = [place for place, bill in enumerate(bills) if bill <= _NEAR_BALANCE * H]
    years = HALF_RANGE * H**-0.5
    return Step(
        "H_ν is where two costs balance",
        [
            "The green band holds each guess that misses the flag by less than ε years. At its "
            f"left edge, {NAMES[A]} is close behind {NAMES[C]}.",
            "A narrow band is costly to find. A wide one leaves gaps that are costly to see.",
        ],
        why("difficulty", difficulty_data, DRUGS, at=round(1.5 * figure["start"]), sentence=False),
        question=Setting(
            "Drag ε until the taller bar is as low as it can be.",
            min(near),
            max(near),
            hint="While one bar is the taller, you can trade some of it for the other.",
            worked=f"The bars meet at a miss of {years:.1f} years, where 1/({years:.1f} ÷ "
            f"{HALF_RANGE:g})² is about {amount(H)}. That is H_ν.",
        ),
        scenario=DRUGS,
    )


def _ask_weak() -> Step:
    weak = Study(DRUGS.changed(strength=_WEAK))
    before, after = drugs().hardness.H, weak.hardness.H
    growth = after / before
    misses = [
        Line(name, colour, HALF_RANGE * study.problem.misfit(study.problem.weights))
        for name, colour, study in (
            ("True ages", theme.ARM_PULLS, drugs()),
            ("Bad records", theme.CONTEXTS, weak),
        )
    ]
    return Step(
        "What if the moment is weak?",
        [
            f"With true ages, H_ν is {amount(before)}. Now suppose that ages are recorded badly: "
            f"{percent(_WEAK)} of a record is the age, and the rest is static.",
            "The records' average in the clinic is still known exactly. But each wrong guess "
            "misses it by about a tenth as much. The drugs are as they were.",
        ],
        all_guesses(misses),
        question=Prediction(
            "What happens to the difficulty?",
            list(_EFFECTS),
            min(_EFFECTS, key=lambda effect: abs(math.log(_EFFECTS[effect] / growth))),
            f"H_ν goes from {amount(before)} to {amount(after)}.",
        ),
        was=2,
    )


def _in_recorded_years(study: Study) -> Mapping[str, object]:
    """A record is an age and static on the age's own range, so its misses are in years too."""
    data = difficulty_data(study)
    if figure := data["forms"][0]["figure"]:
        figure["misfitScale"], figure["whole"] = HALF_RANGE, f"{HALF_RANGE:g}"
    return data


def _bottleneck() -> Step:
    def stop(strength: float) -> Stop:
        scenario = DRUGS.changed(strength=strength)
        hardness = Study(scenario).hardness
        words = (
            f"H_ν is {amount(hardness.H)}. Told α*, it would be {amount(hardness.classic)}, or "
            f"{percent(hardness.arms_share or 0)} of that. The rest is the price of not knowing."
        )
        picture = why("difficulty", _in_recorded_years, scenario, hand=False, sentence=False)
        return Stop(strength, percent(strength), picture, words, scenario)

    stops = list(map(stop, (0.05, _WEAK, 0.3, 1.0)))
    return Step(
        "A weak moment leaves a wide band",
        [
            f"To rule out the same guesses would cost {_WEAK**-2:.0f} times as much. So the "
            "cheapest plan keeps more of them, and pays for the smaller gaps that they leave.",
            "The **bottleneck** is now finding α. Compare the band at 100%.",
        ],
        control=Slider("strength", "Strength of the moment", stops, _WEAK),
        was=3,
    )


def _classic() -> Step:
    problem, hardness = drugs().problem, drugs().hardness
    rates = np.round(problem.target_means, 3)  # as the picture says them
    near, far = rates[C] - rates[[A, B]]
    return Step(
        "If α were known",
        [
            "A learner who is told α* has only the drugs to tell apart, at the clinic's true "
            "rates. That is the classic problem of best arm identification."
        ],
        world(DRUGS, problem.target, decimals=1),
        question=Number(
            "How hard is it? Add up 1/Δ² over the three drugs.",
            hardness.classic,
            within=0.05 * hardness.classic,
            hint=f"Write each gap to {NAMES[C]} as a share, so that 20 points is 0.2. {NAMES[C]} "
            "takes its nearest rival's gap.",
            worked=f"2/{near:.3f}² + 1/{far:.3f}² is about {hardness.classic:.0f}.\nH_ν is "
            f"{amount(hardness.H)}, which is larger: guesses that nearly fit shrink the gaps, and "
            "ruling them out costs too.",
            replies={float(near**-2 + far**-2): f"{NAMES[C]} must be measured too."},
        ),
        scenario=DRUGS,
    )


def _tie() -> Step:
    even, slack = (50, 50), 0.05
    tied = TWO_AGES.with_population("target", Curve("table", even))
    tied = tied.changed(candidates=((70, 30), even, (30, 70)), slack=slack)
    hardness = Study(tied).hardness
    assert hardness.crossing is not None
    miss = float(hardness.crossing.misfits[1])
    return Step(
        "A tie",
        [
            "In this clinic the drugs tie, so Δ = 0 and H_ν is infinite: no trial could ever "
            "call it.",
            f"So allow a **slack**: any drug within {points(slack)} of the best will do. No gap "
            f"then has to be measured more finely than {slack:g}. The wrong guesses each have a "
            f"misfit of {significant(miss)}.",
        ],
        mix(tied, Crowd("The clinic", tied.problem().target.tolist())),
        question=Number(
            "What is H_ν with that slack?",
            hardness.H_slack,
            within=1,
            hint=f"Price both jobs as before, with {slack:g} in place of each drug's gap.",
            worked=f"Picking costs 2/{slack:g}² = {amount(2 / slack**2)}, and ruling out costs "
            f"1/{significant(miss)}² = {amount(miss**-2)}. You pay the larger: "
            f"{amount(hardness.H_slack)}.",
            replies={
                slack**-2: "Both drugs have to be measured that closely.",
                2 / slack**2 + miss**-2: "The jobs go on at once: take the larger, not the sum.",
            },
        ),
        scenario=tied,
    )


LESSON = Lesson(
    "balance",
    "Two difficulties",
    "Drag ε, and find H_ν where finding α costs as much as picking the winner.",
    lambda: [_years(), _drag(), _classic(), _ask_weak(), _bottleneck(), _tie()],
)
