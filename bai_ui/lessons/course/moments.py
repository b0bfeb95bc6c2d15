"""A known moment picks out the right weights, unless it says too little."""

import numpy as np

from bai_core.arrays import Floats
from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import guessed_population, matching_guesses
from bai_core.story.staging import Staging
from bai_core.studies.study import Study
from bai_ui.lessons.course.drawings import Line, Mark, Pin, all_guesses, board, world
from bai_ui.lessons.course.story import (
    NAMES,
    A,
    C,
    drugs,
    guessed_ages,
    mean_age,
    place_of,
    tipping_age,
)
from bai_ui.lessons.model import Choice, Lesson, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.pictures import stage
from bai_ui.look import theme

_SPREAD = DRUGS.changed(moments=("spread",))
_STRENGTHS = [twentieths / 20 for twentieths in range(-4, 27)]
_MIDDLE = DRUGS.story.place(0.5)
_CEILING = 2.6
_KNOWLEDGE = {"Spread only": ("spread",), "Mean only": ("mean",), "Both": ("mean", "spread")}


def _spread(population: Floats) -> float:
    """How far the ages lie from the middle of their range, as a root mean square."""
    return float(np.sqrt(population @ (DRUGS.story.place(DRUGS.x) - _MIDDLE) ** 2))


def _guesses() -> Step:
    known = mean_age(drugs().problem.target)
    flag = Pin(place_of(known), f"Known: mean age {known:.1f}")

    def stop(strength: float) -> Stop:
        guess = guessed_population(drugs(), strength)
        age = mean_age(guess)
        pointer = Pin(place_of(age), f"This guess: {age:.1f}")
        picture = world(DRUGS, guess, "This guess", flag=flag, pointer=pointer, ceiling=_CEILING)
        return Stop(strength, f"misfit {abs(age - known):.1f} years", picture)

    return Step(
        "All we know of the clinic is one number",
        [
            "Weights need the clinic's ages, and we have only their mean: the flag. A known "
            "average is a **moment**.",
            "Each setting of α is a **guess** at the clinic, and we assume that one, α*, is "
            "exactly right. How far a guess's own mean age, ▲, misses the flag is its **misfit**.",
        ],
        control=Slider("correction", "Your guess α", list(map(stop, _STRENGTHS)), 0.25),
        question=Setting(
            "Find the guess with no misfit.",
            1,
            1,
            hint="Slide right until ▲ is under the flag.",
            worked=f"Only one guess has a mean age of {known:.1f}. So that is α*. One "
            "number has given us the clinic's whole shape, and so every weight.",
        ),
        scenario=DRUGS,
    )


def _roughly() -> Step:
    problem, staging = drugs().problem, Staging(drugs())
    tip = tipping_age(problem.rewards[A], problem.rewards[C])
    leads = np.array([staging.still(0, alpha).means @ [-1, 0, 1] for alpha in problem.alphas])
    ages = guessed_ages()
    flip = ages[np.abs(leads).argmin()]
    near = problem.alphas[np.abs(ages - flip) <= 1.5, 0]
    return Step(
        "You need α only roughly",
        [
            "The **learner**, who runs the trial, has only the dots and the flag. Luck moves ▲ and "
            "the bars, so α* is never found exactly. It need not be: the job is only to name the "
            "winner.",
            "So the question is how far α may be off before the winner changes.",
        ],
        stage(DRUGS, without=["key"]),
        question=Setting(
            f"Drag α to where {NAMES[A]} and {NAMES[C]} change places.",
            float(near.min()),
            float(near.max()),
            hint="The thin line above the handle's track shows who leads at each α.",
            worked=f"On these dots they change places at a mean age of {flip:.0f}, and in truth at "
            f"{tip:.0f}. The flag is {mean_age(problem.target) - tip:.1f} years past that, so "
            "any guess that misses it by less has the right winner.",
        ),
        scenario=DRUGS,
    )


def _ask_spread() -> Step:
    study = Study(_SPREAD)
    options = ["Yes: any moment fixes α", "Yes, but it takes longer", "No"]
    return Step(
        "Will any moment do?",
        [
            f"Suppose the clinic had not told us its mean age, but only its **spread**: its "
            f"patients are typically {_spread(study.problem.target):.0f} years from "
            f"{_MIDDLE:.0f}, the middle of the range. The two flags mark that. The guesses are "
            "the same as before."
        ],
        stage(_SPREAD, without=("alpha", "key")),
        question=Prediction(
            "With endless samples, could you still name the best drug?",
            options,
            options[2 if study.hardness.obstacle else 1],
            "Another guess has exactly that spread, and another winner.",
        ),
        was=2,
    )


def _impostor() -> Step:
    target = drugs().problem.target
    (strength, arm), (_, best) = matching_guesses(Study(_SPREAD))

    def stop(strength: float) -> Stop:
        guess = guessed_population(drugs(), strength)
        label = f"spread {_spread(guess):.1f}"
        picture = world(DRUGS, guess, "This guess", dashed=target, ceiling=_CEILING)
        return Stop(strength, label, picture)

    age = mean_age(guessed_population(drugs(), strength))
    return Step(
        "Find the impostor",
        [f"The clinic is dashed, and its spread is {_spread(target):.1f} years."],
        control=Slider("impostor", "Your guess α", list(map(stop, _STRENGTHS)), 1),
        question=Setting(
            "Slide to another guess with that spread, and see who wins there.",
            strength,
            strength,
            hint=f"A spread does not say on which side of {_MIDDLE:.0f} the patients are.",
            worked=f"It is the clinic's mirror image, with a mean age of {age:.1f}. {NAMES[arm]} "
            f"is best there, and {NAMES[best]} in the clinic. The trial is the same whichever is "
            "true, so no sample can tell them apart.",
        ),
        scenario=_SPREAD,
    )


def _enough() -> Step:
    problem, ages = drugs().problem, guessed_ages()
    clinics = problem.weights * problem.source
    misses = {
        "mean": np.abs(ages - mean_age(problem.target)),
        "spread": np.abs([_spread(each) - _spread(problem.target) for each in clinics]),
    }

    def stop(number: int, label: str) -> Stop:
        scenario = DRUGS.changed(moments=_KNOWLEDGE[label])
        matches = matching_guesses(Study(scenario))
        curves = [
            Line(moment.capitalize(), colour, misses[moment])
            for moment, colour in zip(misses, (theme.CONTEXTS, theme.ARM_PULLS), strict=True)
            if moment in scenario.moments
        ]
        marks = [
            Mark(mean_age(guessed_population(drugs(), strength)), f"Fits: {NAMES[arm]} wins")
            for strength, arm in matches
        ]
        agreed = len({arm for _, arm in matches}) == 1
        words = "Enough samples will find the winner." if agreed else "The winner stays in doubt."
        return Stop(number, label, all_guesses(curves, marks), words, scenario)

    stops = [stop(number, label) for number, label in enumerate(_KNOWLEDGE)]
    return Step(
        "When a moment says enough",
        [
            "Here are all the guesses at once. One fits where its misfit touches zero. Look "
            "straight down from there to see who wins.",
            "Moments say enough when **every guess that fits them has the same winner**. If they "
            "do not, the cure is another moment.",
        ],
        control=Slider("known", "What is known", stops, 0),
        was=3,
    )


def _which_fact() -> Step:
    ages = np.array([30, 55, 80])
    guesses = np.array([[20, 40, 40], [30, 20, 50], [50, 10, 40], [40, 40, 20]])
    rates = np.array([np.interp(ages, DRUGS.story.place(DRUGS.x), row) for row in DRUGS.rewards()])
    winners, means = (guesses @ rates.T).argmax(axis=1), guesses @ ages / 100
    facts = {
        f"{guesses[0, 1]}% are aged {ages[1]}": guesses[:, 1],
        f"{guesses[0, 2]}% are aged {ages[2]}": guesses[:, 2],
        f"The mean age is {means[0]:g}": means,
    }
    fitting = {fact: np.flatnonzero(values == values[0]) for fact, values in facts.items()}
    (right,) = (fact for fact, fits in fitting.items() if len(set(winners[fits])) == 1)
    said = {
        fact: f"Guesses {' and '.join(map(str, fits + 1))} fit that"
        for fact, fits in fitting.items()
    }
    rows = [
        [str(n + 1), *(f"{share}%" for share in shares), f"{means[n]:g}", NAMES[winners[n]]]
        for n, shares in enumerate(guesses)
    ]
    none = "None: each fits two guesses"
    heads = ["Guess", *(f"Aged {age}" for age in ages), "Mean age", "Best drug"]
    return Step(
        "Which fact is enough?",
        ["Another clinic is one of these four, and you will be told just one fact about it."],
        board("Four guesses at a clinic", heads, rows),
        question=Choice(
            "Which fact would let you name its best drug?",
            [*facts, none],
            right,
            hint="For each fact, pick out the rows that fit it. Do they agree in the last column?",
            worked=f"{said[right]} mean, and both have {NAMES[winners[0]]} as best. You would "
            "never learn which is the clinic, and would not need to.",
            replies={fact: f"{said[fact]}, and they disagree." for fact in facts if fact != right}
            | {none: "Each does. But must you know the clinic, or only its best drug?"},
        ),
    )


LESSON = Lesson(
    "moments",
    "What a moment tells",
    "One known average can pick out the right weights. Some averages say too little.",
    lambda: [_guesses(), _roughly(), _ask_spread(), _impostor(), _enough(), _which_fact()],
)
