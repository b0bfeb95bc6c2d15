"""Weights repair the average, at a price in samples."""

import math

import numpy as np

from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import repeated_estimates
from bai_core.theory.bounds import effective_fraction
from bai_core.words import significant
from bai_ui.lessons.course.drawings import (
    Crowd,
    Mark,
    Pin,
    Row,
    board,
    even_axis,
    mix,
    strips,
    world,
)
from bai_ui.lessons.course.story import (
    NAMES,
    TWO_AGES,
    C,
    drugs,
    guessed_ages,
    mean_age,
    place_of,
    recruited,
)
from bai_ui.lessons.model import Lesson, Number, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.pictures import stage
from bai_ui.look import theme

_PATIENTS = 1000
_REPEATS = 60
_NEAR_YEARS = 1.5


def _samples() -> Step:
    return Step(
        "What the trial shows",
        [
            "Nobody running a trial sees the true lines. They see this. Each dot is a patient, "
            "placed by age, in the lane of the drug they got. A filled dot was cured.",
            "The bars count every patient once, and luck moves them a little. "
            f"{NAMES[drugs().problem.source_means.argmax()]} leads. But the clinic's mean age is "
            f"{mean_age(drugs().problem.target):.0f}, and over there the dots are few.",
        ],
        stage(DRUGS, without=("known", "alpha", "key")),
        scenario=DRUGS,
    )


def _weight() -> Step:
    problem = drugs().problem

    def stop(age: int) -> Stop:
        weight = float(np.interp(place_of(age), DRUGS.x, problem.true_weights))
        said = significant(weight, 2)
        cursor = Pin(place_of(age), f"Age {age} counts × {said}")
        words = f"Age {age} is {said} times as common in the clinic as in the trial."
        return Stop(age, str(age), world(DRUGS, problem.target, cursor=cursor), words)

    return Step(
        "Let one patient stand for several",
        [
            "Suppose, for this lesson, that we know the clinic's ages. An old patient in the trial "
            "is rare, and must speak for many in the clinic. So give each a **weight**.",
            "Slide the age, and compare the heights of the two humps there. The young count for "
            "less than one.",
        ],
        control=Slider("age", "A patient's age", [stop(age) for age in range(25, 90, 5)], 75),
        formula="weight = clinic's share ÷ trial's share",
        scenario=DRUGS,
    )


def _reweight() -> Step:
    problem = drugs().problem
    near = problem.alphas[np.abs(guessed_ages() - mean_age(problem.target)) <= _NEAR_YEARS, 0]
    return Step(
        "Make the trial stand in for the clinic",
        [
            "One dial, **α**, sets how strongly the weights favour the old. Drag it along the "
            "green track: bigger dots count more, and a blue shape shows the trial as reweighted.",
            "Dashes are the truth, which nobody running the trial sees. The setting that matches "
            "the clinic is called **α***.",
        ],
        stage(DRUGS, truth=True, without=("known", "key")),
        more="A bar is the average of weight × outcome over that drug's patients. Outcomes are "
        "counted from the middle, +½ for a cure and −½ for none, which steadies the average. The "
        "½ is then added back.",
        question=Setting(
            "Drag α until the blue shape fills the clinic's dashed outline.",
            float(near.min()),
            float(near.max()),
            hint="The clinic is older, so go right. By keyboard, Tab to α and use the arrows.",
            worked=f"The shapes agree when α implies a mean age of {mean_age(problem.target):.0f}. "
            f"The same dots then put {NAMES[problem.best_arm]} on top, and each bar ends near its "
            "dashed mark, the clinic's true rate.",
        ),
        scenario=DRUGS,
    )


def _ask_price() -> Step:
    problem = drugs().problem
    worth = _PATIENTS * effective_fraction(problem)
    guesses = {f"About {size:,}": size for size in (1000, 600, 200, 20)}
    return Step(
        "Is it free?",
        [
            "The weights remove the bias. But now a few big dots on the right carry each bar, and "
            "the many young patients hardly count."
        ],
        stage(DRUGS, alpha=problem.alphas[problem.true_index].tolist(), without=("known", "key")),
        question=Prediction(
            f"{_PATIENTS:,} reweighted trial patients are as good as how many from the clinic?",
            list(guesses),
            min(guesses, key=lambda guess: abs(math.log(guesses[guess] / worth))),
            f"They are worth {worth:.0f}.",
        ),
        was=2,
    )


def _price() -> Step:
    axis = even_axis(f"{NAMES[C]}'s cure rate, as estimated", 20, 100, 10, "%")

    def stop(distance: float) -> Stop:
        scenario = recruited(distance)
        problem = scenario.problem()
        worth, even = round(_PATIENTS * effective_fraction(problem)), np.ones(scenario.cells)
        ways = {
            f"{_PATIENTS:,} from the trial, counted once each": (problem.source, even, _PATIENTS),
            "The same, reweighted": (problem.source, problem.true_weights, _PATIENTS),
            f"{worth:,} from the clinic itself": (problem.target, even, worth),
        }
        colours = theme.SOURCE, theme.TARGET, theme.ARM_PULLS
        rows = [
            Row(name, colour, 100 * repeated_estimates(problem.rewards, *way, _REPEATS)[:, C])
            for (name, way), colour in zip(ways.items(), colours, strict=True)
        ]
        truth = problem.target_means[C]
        mark = Mark(100 * truth, f"The clinic's true rate: {truth:.0%}", theme.TARGET)
        picture = strips("Each dot is the whole trial, run again", axis, rows, [mark])
        words = f"Here {_PATIENTS:,} are worth {worth:,}."
        return Stop(distance, f"{mean_age(problem.source):.0f}", picture, words, scenario)

    stops = [stop(tenths / 10) for tenths in range(6, -1, -1)]
    return Step(
        "Weights cost samples",
        [
            "Reweighted estimates aim at the truth, but scatter like those of a smaller trial. "
            "That trial's size is the **effective sample size** of our n patients.",
            "Move the trial. The further it is from the clinic, the less a patient is worth.",
        ],
        control=Slider("distance", "The trial's mean age", stops, 0.5),
        formula="effective size = n ÷ the mean of weight²",
        more="A patient of weight g adds g² times the usual variance. The weights average 1, so "
        "their squares average more, unless every weight is 1.",
        was=3,
    )


def _by_hand() -> list[Step]:
    problem = TWO_AGES.problem()
    source, target, weights = problem.source, problem.target, problem.true_weights
    patients, drug = 100, TWO_AGES.names[0]
    counts = patients * source
    cured = counts * problem.rewards[0]
    rows = [
        [group, f"{counts[n]:.0f}", f"{cured[n]:.0f}", f"{source[n]:.0%}", f"{target[n]:.0%}"]
        for n, group in enumerate(TWO_AGES.groups)
    ]
    heads = ["Age", "Patients", "Cured", "Share of the trial", "Share of the clinic"]
    tints = [None, None, None, theme.SOURCE, theme.TARGET]
    young, old = (significant(weight) for weight in weights)
    estimate = Step(
        "Reweight a trial",
        [
            f"With only two age groups, a pencil will do. {drug} cured {cured.sum():.0f} of these "
            f"{patients} patients."
        ],
        board(f"{patients} trial patients got {drug}", heads, rows, colours=tints),
        question=Number(
            "What share of the clinic would it cure?",
            float(cured @ weights),
            within=0.6,
            unit="%",
            hint="Find each group's weight, the clinic's share over the trial's. Count each cure "
            f"that many times, and divide by {patients}.",
            worked=f"The young weigh {target[0]:.0%} ÷ {source[0]:.0%} = {young}, and the old "
            f"{target[1]:.0%} ÷ {source[1]:.0%} = {old}.\nSo the cures count as {cured[0]:.0f} × "
            f"{young} + {cured[1]:.0f} × {old} = {cured @ weights:.0f}, out of {patients}.",
            replies={float(cured.sum()): "That is the trial's own rate, with no weights."},
        ),
        scenario=TWO_AGES,
    )
    size, square = 300, float(source @ weights**2)
    crowds = (
        Crowd("The clinic", target.tolist()),
        Crowd("The trial", source.tolist(), theme.SOURCE, [f" × {young}", f" × {old}"]),
    )
    worth = Step(
        "What is it worth?",
        [f"In that trial a young patient weighs {young}, and an old one {old}."],
        mix(TWO_AGES, *crowds),
        formula="effective size = n ÷ the mean of weight²",
        question=Number(
            f"What is the effective size of {size} trial patients?",
            size / square,
            within=2,
            hint="Square the two weights, and average them by the trial's shares. Divide "
            f"{size} by that.",
            worked=f"The mean of weight² is {source[0]:g} × {young}² + {source[1]:g} × {old}² = "
            f"{significant(square)}.\nSo {size} patients are worth {size} ÷ {significant(square)} "
            f"= {size / square:.0f}.",
            replies={
                size: "The weights average 1, but their squares do not.",
                size
                / float(target @ weights**2): "Average by the trial's shares, not the clinic's.",
            },
        ),
        scenario=TWO_AGES,
    )
    return [estimate, worth]


LESSON = Lesson(
    "reweighting",
    "Reweighting",
    "Count some patients more than others, and the trial can stand in for the clinic.",
    lambda: [_samples(), _weight(), _reweight(), _ask_price(), _price(), *_by_hand()],
)
