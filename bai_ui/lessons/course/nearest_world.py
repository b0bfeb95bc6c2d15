"""The nearest world with another winner, and so the lower bound."""

import math
from collections.abc import Mapping

import numpy as np

from bai_core.scenarios.stories import DRUGS
from bai_core.scenarios.wording import Units
from bai_core.studies.study import Study
from bai_core.theory.bounds import evidence_needed
from bai_core.theory.lower_bound.world import World
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import Mark, Row, board, even_axis, race, strips, world
from bai_ui.lessons.course.story import NAMES, drugs, place_of, points
from bai_ui.lessons.model import Choice, Lesson, Number, Prediction, Slider, Step, Stop
from bai_ui.lessons.pictures import why
from bai_ui.look import theme
from bai_ui.payloads.why.floor import floor_data

_AGES = {"Among the young": 40, "Among the middle-aged": 70, "Among the oldest": math.inf}
_FEW = 50
_PATIENTS = 60
_WORLDS = (theme.TARGET, theme.ARM_PULLS)
_RACERS = ("tactic", "pooled", "blind")


def _nearest() -> World:
    nearest = drugs().hardness.nearest
    assert nearest is not None
    return nearest


def _ask_where() -> Step:
    problem, nearest = drugs().problem, _nearest()
    change = np.abs(nearest.rewards - problem.rewards).max(axis=0)
    age = DRUGS.story.place(DRUGS.x[change.argmax()])
    return Step(
        "Play the forger",
        [
            f"Could a cleverer algorithm manage with {_FEW} patients? To be sure of "
            f"{NAMES[problem.best_arm]}, it must rule out every other **world**, or way the truth "
            "might be, in which another drug wins.",
            f"So forge one. Bend these lines until {NAMES[nearest.arm]} wins in the clinic, in the "
            "way that the trial would notice least.",
        ],
        world(DRUGS, problem.target),
        question=Prediction(
            "Where would you bend them most?",
            list(_AGES),
            next(option for option, most in _AGES.items() if age < most),
            "They matter to the clinic, and the trial hardly sees them.",
        ),
    )


def _forge() -> Step:
    problem, nearest = drugs().problem, _nearest()
    young = DRUGS.x < place_of(min(_AGES.values()))

    def stop(part: float) -> Stop:
        change = part * (nearest.rewards - problem.rewards)
        words = (
            f"Rates move by up to {points(np.abs(change).max())}, but by at most "
            f"{points(np.abs(change[:, young]).max(), 1)} under age {min(_AGES.values())}."
        )
        picture = world(DRUGS, problem.target, changed=problem.rewards + change)
        return Stop(part, f"{part:.0%}", picture, words if part else "This is the truth.")

    stops = [stop(tenths / 10) for tenths in range(11)]
    return Step(
        "The nearest world",
        [
            f"Slide to 100%, where {NAMES[nearest.arm]} draws level. A hair further, and it wins.",
            "Of all such worlds, this is the hardest that we can find to tell from the truth: "
            "the **nearest world**.",
        ],
        control=Slider("bend", "Bend", stops, 0),
        scenario=DRUGS,
    )


def _one_world(study: Study) -> Mapping[str, object]:
    """The bound over all worlds is the next step's."""
    data = floor_data(study)
    if figure := data["forms"][0]["figure"]:
        figure["scope"] = ""
    return data


def _evidence() -> Step:
    rate, needed = _nearest().rate, evidence_needed(DRUGS.delta)
    return Step(
        "Evidence comes a little at a time",
        [
            "A patient gives **evidence** against that world: the logarithm of how much likelier "
            "their outcome is in ours. Most are young, and the worlds agree about them. So the "
            f"average patient gives just {significant(rate)}.",
            f"To err at most δ = {percent(DRUGS.delta)} of the time in both worlds, a learner "
            f"needs {significant(needed)} in all. Add samples until the gauge reaches that mark.",
        ],
        why("floor", _one_world, DRUGS, at=_FEW, sentence=False),
        more="The average evidence is the Kullback–Leibler divergence. A learner names "
        f"{NAMES[drugs().problem.best_arm]} with chance 1 − δ or more here, and δ or less there. "
        "To behave so differently takes (1 − 2δ) × ln((1 − δ) ÷ δ) of evidence.",
        scenario=DRUGS,
    )


def _floor() -> Step:
    bound = drugs().hardness.lower_bound
    assert bound is not None
    mark = Mark(bound, f"Lower bound: {amount(bound)}", theme.LOWER_BOUND)
    return Step(
        "A floor under every algorithm",
        [
            f"That one world took {amount(evidence_needed(DRUGS.delta) / _nearest().rate)} "
            "samples. Weighing every world, and every way to share the samples among the drugs, "
            "proves the **lower bound**: no algorithm that keeps "
            f"δ = {percent(DRUGS.delta)} on every problem can average fewer than {amount(bound)} "
            "on this one.",
            "Pooled takes only a few times that, so little is left to gain. Blind uses no "
            "weights, and gets under the floor only by being wrong.",
        ],
        race("Each dot is one run. Hollow ones name a wrong drug", _RACERS, (1.7, 6), [mark]),
        scenario=DRUGS.changed(algorithm="pooled"),
    )


def _surer() -> Step:
    rate, risks = _nearest().rate, (0.2, DRUGS.delta, 0.01)
    needed = evidence_needed(risks[-1])
    rows = [
        [
            percent(risk),
            significant(evidence_needed(risk)),
            amount(round(evidence_needed(risk) / rate)),
        ]
        for risk in risks[:-1]
    ]
    heads = ["Risk δ", "Evidence demanded", "Samples"]
    return Step(
        "A stricter regulator",
        [f"A sample gives {significant(rate)} of evidence against that world. A risk δ demands:"],
        board("Ruling out the nearest world", heads, [*rows, [percent(risks[-1]), "?", "?"]]),
        formula="(1 − 2δ) × ln((1 − δ) ÷ δ)",
        question=Number(
            f"How many samples does δ = {percent(risks[-1])} take?",
            needed / rate,
            within=0.03 * needed / rate,
            hint=f"Put δ = {risks[-1]:g}, and divide by the evidence in one sample.",
            worked=f"{1 - 2 * risks[-1]:g} × ln({(1 - risks[-1]) / risks[-1]:.0f}) = "
            f"{significant(needed)}, and {significant(needed)} ÷ {significant(rate)} is about "
            f"{needed / rate:.0f}.\nA risk {risks[1] / risks[2]:g} times smaller costs only "
            f"{needed / evidence_needed(risks[1]):.1f} times as much.",
            replies={needed: "That is the evidence demanded. How many samples give that much?"},
        ),
        scenario=DRUGS.changed(delta=risks[-1]),
    )


def _noise() -> Step:
    scored = DRUGS.changed(noise=0.05, units=Units("recovery score", 0, 100))
    before, after = (Study(scored.changed(noise=scored.sigma * k)).hardness for k in (1, 2))
    assert before.oracle_bound
    assert after.oracle_bound
    ratios = after.H / before.H, after.oracle_bound / before.oracle_bound

    means = {"Our world": 60, "The other world": 50}
    luck = np.random.default_rng(0).standard_normal((2, len(means), _PATIENTS))
    rows = [
        Row(f"{name}, σ = {sigma:g}", colour, mean + sigma * each)
        for sigma, draws in zip(100 * scored.sigma * np.array([1, 2]), luck, strict=True)
        for (name, mean), colour, each in zip(means.items(), _WORLDS, draws, strict=True)
    ]
    marks = [
        Mark(mean, name, tint) for (name, mean), tint in zip(means.items(), _WORLDS, strict=True)
    ]
    axis = even_axis("Recovery score", 15, 95, 10)

    def option(difficulty: float, floor: float) -> str:
        return f"H_ν × {significant(difficulty)}, the bound × {significant(floor)}"

    return Step(
        "More noise",
        [
            "Let the outcome be a score with normal noise σ, and α* be known. Where two worlds' "
            "mean scores are d apart, a patient's evidence is d²/(2σ²)."
        ],
        strips("Each dot is a patient. More noise makes two worlds look alike", axis, rows, marks),
        question=Choice(
            "σ doubles. What happens to H_ν, and to the lower bound?",
            [option(*pair) for pair in ((1, 2), (1, 4), (2, 2), (4, 4))],
            option(*ratios),
            hint="Did σ appear anywhere when you worked out H_ν by hand?",
            worked="H_ν is made of gaps and misfits, so it stays. A sample gives a quarter of the "
            "evidence, so four times as many are needed.",
            replies={option(1, 2): "σ is squared in the evidence."},
        ),
        scenario=scored,
    )


LESSON = Lesson(
    "nearest-world",
    "The nearest world",
    "Forge a world with another winner, and you have a floor under every algorithm.",
    lambda: [_ask_where(), _forge(), _evidence(), _floor(), _surer(), _noise()],
)
