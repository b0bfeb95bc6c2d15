"""TACTIC, line by line, on the stage."""

import math

import numpy as np

from bai_core.algorithms.estimates import deficits
from bai_core.algorithms.schedule import arm_risk, epsilon
from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import leaving_rounds
from bai_core.words import amount, listing, percent, significant
from bai_ui.lessons.course.drawings import board
from bai_ui.lessons.course.pseudocode import beats, pseudocode
from bai_ui.lessons.course.story import HALF_RANGE, NAMES, A, B, C, drugs, guessed_ages, points
from bai_ui.lessons.model import Choice, Lesson, Number, Prediction, Setting, Slider, Step, Stop
from bai_ui.lessons.pictures import stage


def _stops(rounds: range) -> list[Stop]:
    return [
        Stop(number, f"round {beat.round}, line {beat.line}", pseudocode(number), beat.words)
        for number, beat in enumerate(beats())
        if beat.round in rounds
    ]


def _lists() -> Step:
    return Step(
        "Two lists, both shrinking",
        [
            "**TACTIC** is an algorithm that does all this unaided. It keeps a list of drugs (the "
            "lanes) and a list of guesses α (the green track). Each **round** is a fresh trial, "
            "after which it crosses off whatever is too far off to be bad luck. “Too far” is the "
            "round's **tolerance**."
        ],
        pseudocode(0),
        scenario=DRUGS,
        wide=True,
    )


def _first_round() -> Step:
    return Step(
        "Round 1, a line at a time",
        ["Step through the lines with the slider under the picture, and watch what each changes."],
        control=Slider("line", "Step through", _stops(range(1, 2)), 0),
        scenario=DRUGS,
        wide=True,
    )


def _ask_when() -> Step:
    rounds, gone = drugs().result.rounds, leaving_rounds(drugs())[B]
    first, last = rounds[0], rounds[gone - 1]
    assert first.gaps is not None
    assert last.gaps is not None
    return Step(
        f"How long can {NAMES[B]} last?",
        [
            f"After round 1, {NAMES[B]} is last at every α. Even at the α kindest to it, "
            f"it trails by {points(first.gaps[B])}. But the tolerance starts at "
            f"{points(epsilon(1))}, and is divided by √2 each round."
        ],
        stage(DRUGS, 1, without=["key"]),
        question=Prediction(
            "Which round will cross it off?",
            [f"Round {t}" for t in (2, 4, 7)],
            f"Round {gone}",
            f"The tolerance is then {points(epsilon(gone))}, and it trails by "
            f"{points(last.gaps[B])}.",
        ),
    )


def _whole_run() -> Step:
    stops = _stops(range(2, len(drugs().result.rounds) + 1))
    return Step(
        "The rest of the run",
        ["Step on. Watch the green track shrink at line 6, and the red zone close in at line 5."],
        control=Slider("beat", "Step through", stops, 0),
        scenario=DRUGS,
        wide=True,
        was=3,
    )


def _every_alpha() -> Step:
    t = leaving_rounds(drugs())[B] + 1
    snapshot = drugs().result.rounds[t - 1]
    assert snapshot.alphas is not None
    assert snapshot.alphas_alive is not None
    saved = (deficits(snapshot.estimates)[A] < snapshot.arm_tolerance) & snapshot.kept
    saving = snapshot.alphas[saved, 0]
    ages = guessed_ages()[np.isin(drugs().problem.alphas[:, 0], saving)]
    return Step(
        "Why “at every α”?",
        [
            f"This is round {t}. At the best guess {NAMES[A]} is in the red: further behind than "
            "the tolerance. Yet it stays, because any guess still on the list might be the true "
            "one."
        ],
        stage(DRUGS, t, without=["key"]),
        question=Setting(
            f"Find an α that is still possible, and at which {NAMES[A]} is out of the red.",
            float(saving.min()) - 1e-9,
            float(saving.max()) + 1e-9,
            hint=f"Stay on the green stretch. {NAMES[A]} does better in a younger clinic.",
            worked=f"Any α that implies a mean age from {ages.min():.0f} to {ages.max():.0f} will "
            "do, such as the one at ◆. So the lists help each other: dropping those guesses is "
            f"what lets TACTIC drop {NAMES[A]}.",
        ),
        scenario=DRUGS,
    )


def _doubling() -> Step:
    result, gap, gone = drugs().result, 0.05, leaving_rounds(drugs())
    rows = [
        [
            str(each.t),
            points(epsilon(each.t), 1),
            f"{HALF_RANGE * (each.moment_tolerance or 0):.1f} years",
            amount(int(each.spent.pulls.sum()) + each.spent.contexts),
            ", ".join(NAMES[arm] for arm in gone if gone[arm] == each.t),
        ]
        for each in result.rounds
    ]
    heads = ["Round", "A drug may trail by", "A guess may miss by", "New samples", "Out"]
    last = result.rounds[-1]
    sizing = last.peak or 1, arm_risk(last.t, len(NAMES), DRUGS.delta), epsilon(last.t) ** -2
    needed = math.ceil(-2 * math.log2(gap))
    return Step(
        "What the caution buys",
        [
            "Each round is large enough that luck is unlikely to cross its tolerances. So if the "
            "flag and one guess are right, TACTIC names a wrong drug at most "
            f"**δ = {percent(DRUGS.delta)}** of the time. The price was "
            f"**τ = {amount(result.samples)}** samples, one a patient."
        ],
        board("The whole run", heads, rows),
        more="Each drug gets about G × ln(1/risk) × 1/tolerance² patients. G is the heaviest "
        "weight of any guess left, and the risk is this round's share of δ for one rival. In round "
        f"{last.t} that is {' × '.join(map(significant, sizing))} = {amount(math.prod(sizing))}, "
        f"and the exact bound asks for {amount(last.spent.pulls.max())}.",
        question=Number(
            f"In which round would a drug's tolerance first be under {points(gap)}?",
            needed,
            within=0,
            hint="Dividing by √2 twice halves it. Carry on the second column.",
            worked=" ".join(
                f"Round {t} has {points(epsilon(t), 1)}." for t in range(needed - 2, needed + 1)
            )
            + "\nA gap half as wide takes two more rounds, and about four times the samples.",
        ),
        scenario=DRUGS,
    )


def _play_a_round() -> Step:
    known, reach, tolerance = 64, 5, 20
    ages = np.array([54, 61, 67])
    rates = np.array([[52, 46, 37], [25, 21, 22], [49, 60, 66]])
    gaps = deficits(rates.astype(float)).min(axis=1)
    out = listing([NAMES[arm] for arm in np.flatnonzero(gaps >= tolerance)])
    kept = np.abs(ages - known) < reach
    rows = [
        [str(n + 1), str(age), *(f"{rate}%" for rate in rates[:, n])] for n, age in enumerate(ages)
    ]
    dropped = f"guess {listing([str(n + 1) for n in np.flatnonzero(~kept)])}"
    both = f"{NAMES[A]}, {NAMES[B]} and guess 1"
    too_many = f"{NAMES[B]}, and guesses 1 and 3"
    return Step(
        "Play a round",
        [
            f"The flag is at {known}. Drop a drug that trails by {tolerance} points or more at "
            f"every guess, and a guess that misses by {reach} years or more."
        ],
        board("A round's estimates, at each guess α", ["Guess", "Mean age ▲", *NAMES], rows),
        question=Choice(
            "What does this round cross off?",
            [NAMES[B], f"{NAMES[B]} and guess 1", both, too_many],
            f"{out} and {dropped}",
            hint="For each drug, find the row in which it is least far behind that row's leader. "
            "Then compare each ▲ with the flag.",
            worked=f"{NAMES[B]} trails by {gaps[B]:.0f} or more everywhere. {NAMES[A]} trails by "
            f"{rates[C, 2] - rates[A, 2]}, but only at guess 3. Guess 1 misses by "
            f"{known - ages[0]} years, and the others by {known - ages[1]}.",
            replies={
                NAMES[B]: "That settles the drugs. Now hold each ▲ against the flag.",
                too_many: f"Guess 3 misses by only {ages[2] - known} years.",
                both: f"{NAMES[A]} must be {tolerance} points behind at every guess to go.",
            },
        ),
    )


LESSON = Lesson(
    "tactic",
    "TACTIC, line by line",
    "The algorithm that names the right drug, with a promise of how often.",
    lambda: [
        _lists(),
        _first_round(),
        _ask_when(),
        _whole_run(),
        _every_alpha(),
        _doubling(),
        _play_a_round(),
    ],
)
