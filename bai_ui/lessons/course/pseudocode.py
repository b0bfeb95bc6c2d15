"""TACTIC's pseudocode beside the stage, which moves on by one line at a time."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.algorithms.schedule import arm_rate, bennett, epsilon
from bai_core.scenarios.stories import DRUGS
from bai_core.words import amount, listing, percent, significant
from bai_ui.lessons.course.story import HALF_RANGE, NAMES, drugs, guessed_ages, points
from bai_ui.lessons.model import Picture
from bai_ui.lessons.pictures import stage
from bai_ui.payloads.packing import pack, unpack
from bai_ui.payloads.stage_data import FrameData, StageData, stage_data
from bai_ui.payloads.stage_estimates import RoundData

# Numbered as in the paper's Algorithm 1.
PSEUDOCODE = (
    "List every drug, and every guess α",
    "While more than one drug is left:",
    "  Give each drug to new patients",
    "  Note the ages of more patients",
    "  Drop drugs that trail at every α",
    "  Drop guesses that miss the flag",
    "  Tighten both tolerances",
    "End of the round",
    "Name the drug that is left",
)
_IN_A_ROUND = (3, 4, 5, 6, 7)


class Beat(NamedTuple):
    """One line, as one round plays it. Beat n is frame n of the stage."""

    round: int
    line: int
    words: str
    working: str = ""


@cache
def beats() -> list[Beat]:
    result, ages = drugs().result, guessed_ages()
    found = [
        Beat(
            0,
            1,
            f"The lists hold {len(NAMES)} drugs and {len(ages)} guesses, which imply mean ages "
            f"from {ages.min():.0f} to {ages.max():.0f}.",
        )
    ]
    for snapshot in result.rounds:
        found += _round(snapshot)
    ending = f"Only {NAMES[result.arm]} is left, after {amount(result.samples)} samples."
    return [*found[:-1], Beat(len(result.rounds), len(PSEUDOCODE), ending)]


def _round(snapshot: Round) -> list[Beat]:
    assert snapshot.arm_tolerance
    assert snapshot.moment_tolerance
    assert snapshot.gaps is not None
    assert snapshot.alphas_alive is not None
    spent, tolerance = snapshot.spent, points(snapshot.arm_tolerance, 1)
    live, left = np.flatnonzero(spent.pulls), guessed_ages()[snapshot.alphas_alive]
    last = int(live[snapshot.gaps[live].argmax()])
    trails = f"trails by {points(snapshot.gaps[last])} at the α kindest to it"
    fate = "so it stays" if snapshot.arms_alive[last] else "so **it is out**"
    standing = f"{NAMES[last]} {trails}. The tolerance is {tolerance}, {fate}."
    years = f"{HALF_RANGE * snapshot.moment_tolerance:.1f} years"
    said = [
        f"{listing([NAMES[arm] for arm in live])} each get {amount(spent.pulls.max())} new "
        "patients, and the bars are made from these alone. G is the heaviest weight left, K counts "
        "the drugs, and I_{t} is what one patient can prove in round t.",
        f"{amount(spent.contexts)} more patients give only their age. They place ▲ for every "
        "guess, and the picture shows the guess that fits best. L counts the flags, and h_{t} is "
        "what one age can prove.",
        standing if snapshot.gaps[last] else "Each drug left leads at some α, so all stay.",
        f"A guess goes if its ▲ misses the flag by {years}. That leaves "
        f"{percent(len(left) / len(guessed_ages()))} of them: mean ages {left.min():.0f} to "
        f"{left.max():.0f}.",
        "Both tolerances are divided by √2, so the next round needs about twice the patients.",
    ]
    workings = [
        *_sizes(snapshot),
        f"tolerance: {tolerance}",
        f"tolerance: {years}",
        f"{significant(100 * snapshot.arm_tolerance)} ÷ √2 = "
        f"{points(snapshot.arm_tolerance / 2**0.5, 1)}",
    ]
    return [Beat(snapshot.t, *parts) for parts in zip(_IN_A_ROUND, said, workings, strict=True)]


def _sizes(snapshot: Round) -> list[str]:
    """The formulas of algorithms/schedule.py for lines 3 and 4, each above its numbers."""
    assert snapshot.peak
    t, spent, problem = snapshot.t, snapshot.spent, drugs().problem
    share = 2 * t * (t + 1) / DRUGS.delta
    sizes = {
        "G × ln(2t(t+1)(K−1)/δ) ÷ I_{t}": (
            share * (problem.arm_count - 1),
            arm_rate(epsilon(t), 2 * problem.sigma),
            spent.pulls.max(),
        ),
        "G × ln(4Lt(t+1)/δ) ÷ h_{t}": (
            share * 2 * len(problem.moments),
            float(bennett(epsilon(t) / np.sqrt(np.count_nonzero(spent.pulls)))),
            spent.contexts,
        ),
    }
    return [
        f"{formula}\n{significant(snapshot.peak)} × {significant(math.log(odds))} ÷ "
        f"{significant(rate)} ≈ {amount(size)}"
        for formula, (odds, rate, size) in sizes.items()
    ]


@cache
def _slowed() -> StageData:
    """The stage's own data, with each round spread over a frame for each of its lines."""
    data = stage_data(drugs())
    frames, rounds = data["frames"][:1], list[RoundData]()
    for (before, after), whole in zip(
        pairwise(data["frames"]), data["estimates"]["rounds"], strict=True
    ):
        settled = after.copy()
        settled.pop("tolerance", None)
        settled.pop("rescues", None)
        waiting: FrameData = settled | {"alive": before["alive"], "region": before["region"]}
        pulled: FrameData = waiting | {"alpha": before["alpha"]}
        judged: FrameData = after | {"region": before["region"]}
        frames += [pulled, waiting, judged, after, settled]
        # The first row is the moment's, which waits for its own line once it has any value.
        change = unpack(whole["change"])
        late = change * (np.arange(len(change)) == 0)[:, None] * bool(rounds)
        parts = [change - late, late, *[0 * change] * (len(_IN_A_ROUND) - 2)]
        rounds += [whole | {"change": pack(part, data["grain"] / 1e4)} for part in parts]
    dots = [
        ([len(_IN_A_ROUND) * (t - 1) + 1 for t in arrivals], cells, outcomes)
        for arrivals, cells, outcomes in data["dots"]
    ]
    estimates = data["estimates"] | {"rounds": rounds}
    return data | {"frames": frames, "estimates": estimates, "dots": dots}


def pseudocode(number: int) -> Picture:
    """The picture at one of the `beats`."""
    beat = beats()[number]
    view = {
        "stage": stage(DRUGS, number, truth=False, without=["key"]).view,
        "title": f"Round {beat.round}" if beat.round else "TACTIC",
        "line": beat.line,
        "working": beat.working,
    }
    return Picture("pseudocode", _payload(), view)


@cache
def _payload() -> dict[str, object]:
    return {"stage": _slowed(), "code": PSEUDOCODE}
