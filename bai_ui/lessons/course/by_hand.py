"""H_ν with a pencil: two age groups, two drugs and three guesses."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from bai_core import Curve, Scenario
from bai_core.story.demonstrations import repeated_estimates
from bai_core.studies.study import Study
from bai_core.words import amount, significant
from bai_ui.lessons.course.drawings import Crowd, Mark, Row, board, even_axis, mix, strips
from bai_ui.lessons.course.story import COLOURS, NAMES, TWO_AGES, A, B, C, points
from bai_ui.lessons.model import Lesson, Number, Picture, Prediction, Slider, Step, Stop
from bai_ui.lessons.pictures import why
from bai_ui.look import theme
from bai_ui.payloads.why.difficulty import difficulty_data

_REPEATS = 80
_FACTS = ("Guess: share of old", "Its misfit", f"{NAMES[C]}'s lead Δ")
_COSTS = ("Picking the winner: 2/Δ²", "Ruling out the next: 1/misfit²", "You pay")
_TINTS = (theme.TARGET, theme.CONTEXTS, COLOURS[NAMES[C]])


class _Guess(NamedTuple):
    """With the bill for keeping it, and all that fit better."""

    old: float
    misfit: float
    lead: float
    picking: float
    finding: float

    @property
    def bill(self) -> float:
        return max(self.picking, self.finding)


def _guesses(scenario: Scenario) -> list[_Guess]:
    """Best fit first."""
    study = Study(scenario)
    problem, crossing = study.problem, study.hardness.crossing
    assert crossing is not None
    order = np.argsort(problem.misfit(problem.weights))
    olds = (problem.weights * problem.source)[order, 1]
    leads = crossing.means[1] - crossing.means[0]
    findings = np.append(crossing.misfits[1:] ** -2.0, 0)
    columns = np.column_stack([olds, crossing.misfits, leads, crossing.sums, findings])
    return [_Guess(*row) for row in columns.tolist()]


def _facts(guess: _Guess) -> list[str]:
    return [f"{guess.old:.0%}", significant(guess.misfit), significant(guess.lead)]


def _precision() -> Step:
    rate = TWO_AGES.problem().target_means[1]
    axis = even_axis(f"{NAMES[C]}'s cure rate, as estimated", 30, 100, 10, "%")

    def stop(patients: int) -> Stop:
        reach, one = patients**-0.5, np.ones(1)
        found = repeated_estimates(np.array([[rate]]), one, one, patients, _REPEATS)[:, 0]
        marks = [
            Mark(100 * (rate + side * reach), f"{sign}{points(reach, 1)}")
            for side, sign in ((-1, "−"), (1, "+"))
        ]
        inside = f"{(np.abs(found - rate) <= reach + 1e-9).sum()} of {_REPEATS} inside"
        row = Row(f"{patients:,} patients", COLOURS[NAMES[C]], 100 * found, inside)
        title = f"Each dot is a trial of a drug that truly cures {rate:.0%}"
        words = f"To within {points(reach, 1)}, x is {reach:g}, and 1/{reach:g}² = {patients:,}."
        return Stop(patients, f"{patients:,}", strips(title, axis, [row], marks), words)

    return Step(
        "The price of precision",
        [
            "How hard is a problem, whatever the algorithm? One fact prices everything: "
            "**measuring to within x takes about 1/x² samples.** Half the error costs four times "
            "the patients.",
            "Try each size. The dashed lines close in, and nearly all the dots stay between them. "
            "In these sums a rate is a share of 1, so 10 points is 0.1.",
        ],
        more="The error of a rate from n patients has a standard deviation of at most 1/(2√n). So "
        "1/√n is two of those, or more.",
        control=Slider("patients", "Patients", list(map(stop, (25, 100, 400, 1600))), 25),
    )


def _three_guesses() -> Step:
    guesses = _guesses(TWO_AGES)
    trial = Crowd("The trial", TWO_AGES.problem().source.tolist(), theme.SOURCE)

    def stop(guess: _Guess) -> Stop:
        picture = mix(TWO_AGES, trial, Crowd("This guess", (1 - guess.old, guess.old)))
        words = (
            f"Its misfit is {guesses[0].old:g} − {guess.old:g} = {significant(guess.misfit)}, and "
            f"{NAMES[C]} "
            f"{'leads' if guess.lead > 0 else 'trails'} by {significant(abs(guess.lead))}."
        )
        return Stop(round(100 * guess.old), f"{guess.old:.0%} old", picture, words)

    return Step(
        "A case small enough for a pencil",
        [
            "Keep the two contenders, and put the ages into two groups. The clinic is known to be "
            f"{guesses[0].old:.0%} old. There are only three guesses α, each a set of weights.",
            f"Press each. It has a misfit, and it gives {NAMES[C]} a lead, **Δ**. We can see "
            "both, but a learner must measure them from samples.",
        ],
        control=Slider("old", "The guess", list(map(stop, guesses)), 100),
        scenario=TWO_AGES,
    )


def _ask_plan() -> Step:
    guesses = _guesses(TWO_AGES)
    plans = ["Both wrong guesses", f"Only the {guesses[-1].old:.0%} guess", "Neither"]
    cheapest = min(guesses, key=lambda guess: guess.bill)
    return Step(
        "Two jobs",
        [
            "**Ruling out a guess** means measuring its misfit, which costs 1/misfit².",
            "**Picking the winner** means measuring both drugs to within Δ, which costs 2/Δ². "
            "Take the smallest Δ of the guesses that you keep.",
            "The jobs go on at once, so you pay for the costlier.",
        ],
        board("The three guesses", _FACTS, list(map(_facts, guesses)), colours=_TINTS),
        question=Prediction(
            "Which guesses does the cheapest plan rule out?",
            plans,
            plans[guesses.index(cheapest)],
            f"The {guesses[1].old:.0%} guess has the right winner, but by a lead that is costly "
            "to see.",
        ),
    )


def _work_out() -> Step:
    guesses = _guesses(TWO_AGES)
    rows = [[*_facts(guess), *map(amount, (*guess[3:], guess.bill))] for guess in guesses]

    def stop(kept: int) -> Stop:
        guess = guesses[kept - 1]
        words = "These disagree on the winner, so no number of samples would do."
        if math.isfinite(guess.picking):
            words = (
                f"Picking costs 2/{significant(guess.lead)}² = {amount(guess.picking)}. Ruling out "
                f"the next costs 1/{significant(guesses[kept].misfit)}² = {amount(guess.finding)}."
            )
        shown = [row if n < kept else [*row[:3], "", "", ""] for n, row in enumerate(rows)]
        tints = (*_TINTS, _TINTS[2], _TINTS[1], theme.DIFFICULTY)
        title = "Each row keeps its guess, and those above"
        picture = board(title, (*_FACTS, *_COSTS), shown, colours=tints, lit=kept - 1)
        return Stop(kept, str(kept), picture, words)

    return Step(
        "Price each plan",
        [
            "A plan keeps the guesses that fit best, and rules out the rest. Keeping more makes "
            "one job cheaper and the other costlier.",
            "Press 2 and 3 to fill in the rows. The least of their bills is the problem's "
            "**difficulty**, written H_ν.",
        ],
        control=Slider("kept", "Guesses kept", [stop(n + 1) for n in range(len(guesses))], 1),
        scenario=TWO_AGES,
    )


def _without_its_table(study: Study) -> Mapping[str, object]:
    """And with each drug in the colour that it has among the three."""
    data = difficulty_data(study)
    if figure := data["forms"][0]["figure"]:
        figure["table"] = []
    for arm in data["arms"]:
        arm["colour"] = COLOURS[arm["name"]]
    return data


def _as_a_picture() -> Step:
    return Step(
        f"So H_ν = {amount(Study(TWO_AGES).hardness.H)}",
        [
            "Here is the same table as a picture. A plan is a choice of **ε**: keep each guess "
            "whose misfit is under ε. Those are in the green band.",
            "Above are the three misfits, and below are the drugs' cure rates at each guess. The "
            "two bars are the two jobs.",
            "Drag ε up through the guesses. You pay the taller bar, and it never falls below H_ν.",
        ],
        why("difficulty", _without_its_table, TWO_AGES, sentence=False),
        more="Let Δ_{a}(ε) be the least gap of drug a over the guesses within ε, and S(ε) the sum "
        "of 1/Δ_{a}(ε)². Then H_ν is the least 1/ε² for which S(ε) ≤ 1/ε².",
        scenario=TWO_AGES,
    )


def _another_table() -> Step:
    scenario = TWO_AGES.changed(candidates=((60, 40), (30, 70), (20, 80)))
    guesses = _guesses(scenario)
    rows = [
        f"Keep {kept}: picking is 2/{significant(guess.lead)}² = {amount(guess.picking)}, and "
        f"ruling out 1/{significant(guesses[kept].misfit)}² = {amount(guess.finding)}."
        for kept, guess in enumerate(guesses[:2], 1)
    ]
    H = Study(scenario).hardness.H
    return Step(
        "A closer guess",
        [
            f"The middle guess is now {guesses[1].old:.0%} old. As before, ruling out costs "
            "1/misfit², and picking costs 2/Δ²."
        ],
        board("The three guesses", _FACTS, list(map(_facts, guesses)), colours=_TINTS),
        question=Number(
            "What is H_ν?",
            H,
            within=0.6,
            hint="For each row, take the larger of 2/Δ² and 1/(the next row's misfit)². Then take "
            "the least of those.",
            worked="\n".join([*rows, f"So H_ν = {amount(H)}. This guess is cheaper to live with."]),
            replies={
                guesses[0].bill: "That is the first row's bill. Is another row cheaper?",
                guesses[0].picking: "That leaves out the cost of ruling out the next guess.",
            },
        ),
        scenario=scenario,
    )


def _level(leads: tuple[float, float]) -> Scenario:
    """Three drugs, of which C leads A and B by the same in both age groups."""
    rises = (0, leads[0] - leads[1], leads[0])
    arms = tuple(Curve("table", (round(0.6 + up, 6), round(0.3 + up, 6))) for up in rises)
    return TWO_AGES.changed(arms=arms, arm_names=NAMES)


def _rates(scenario: Scenario) -> Picture:
    rows = [
        [group, *(f"{rate:.0%}" for rate in rates)]
        for group, rates in zip(scenario.groups, scenario.rewards().T, strict=True)
    ]
    return board("Cure rates", ["Age", *scenario.names], rows)


def _narrow_lead() -> Step:
    before, after = Study(_level((0.02, 0.08))), Study(_level((0.01, 0.07)))
    near = after.problem.gaps[A]

    def terms(study: Study) -> str:
        gaps = study.problem.gaps
        return f"2/{significant(gaps[A])}² + 1/{significant(gaps[B])}² = {amount(study.hardness.H)}"

    return Step(
        "A narrow lead",
        [
            "Here the gaps are the same at both ages, so no guess needs ruling out. Each drug adds "
            "1/Δ², where Δ is its gap to the winner. The winner takes its nearest rival's Δ."
        ],
        _rates(before.scenario),
        formula=f"H_ν = {terms(before)}",
        question=Number(
            f"If {NAMES[C]} cured one point fewer at both ages, what would H_ν be?",
            after.hardness.H,
            within=5,
            hint=f"Both of its leads shrink by 0.01: that over {NAMES[B]} too.",
            worked=f"H_ν = {terms(after)}.\nHalving the closest gap nearly quadruples the "
            "difficulty. Near-ties are what cost.",
            replies={
                2 / near**2: f"That is nearly all of it. Add {NAMES[B]}'s part.",
                2 / near**2 + before.problem.gaps[B] ** -2: f"{NAMES[B]}'s gap shrinks too.",
            },
        ),
        scenario=before.scenario,
    )


LESSON = Lesson(
    "by-hand",
    "H_ν by hand",
    "Score how hard a problem is, in three lines of arithmetic.",
    lambda: [
        _precision(),
        _three_guesses(),
        _ask_plan(),
        _work_out(),
        _as_a_picture(),
        _another_table(),
        _narrow_lead(),
    ],
)
