"""Questions on one round of TACTIC."""

import math
from fractions import Fraction
from random import Random

from bai_core.algorithms.schedule import arm_rate, arm_risk, epsilon
from bai_core.homework.kinds.pieces import (
    CANDIDATES,
    choice,
    count,
    decimal,
    mix,
    number,
    percent_row,
    tidy,
    weights_for,
    weights_reminder,
)
from bai_core.homework.question import Question
from bai_core.homework.reading import shown
from bai_core.homework.stories import Tale
from bai_core.words import capital


def dropped_arm(rng: Random, tale: Tale) -> Question | None:
    t, arms = rng.choice((4, 6)), tale.arms(4)
    tolerance = Fraction(100, 2 ** (t // 2))
    starts = [rng.randrange(25, 76) for _ in arms]
    slopes = [rng.randrange(-20, 21) for _ in arms]
    rates = [[a - b, a, a + b] for a, b in zip(starts, slopes, strict=True)]
    tops = [max(column) for column in zip(*rates, strict=True)]
    behind = [[top - rate for top, rate in zip(tops, row, strict=True)] for row in rates]
    dropped = [k for k in range(4) if min(behind[k]) > tolerance]
    lowest = starts.index(min(starts))
    if (
        len(dropped) != 1
        or dropped == [lowest]  # which a glance at the table would find
        or any(abs(gap - tolerance) < 2 for row in behind for gap in row)
    ):
        return None
    return Question(
        "A round drops an arm",
        f"TACTIC has drawn round {t} from {tale.source}. These are its estimates of each "
        f"{tale.arm}'s {tale.rate} in {tale.target}, under the three candidates that are still "
        f"alive. The round's tolerance is {shown(tolerance)} percentage points.",
        (capital(tale.rate), *CANDIDATES),
        tuple(percent_row(arms[k], rates[k], f"arm {k}") for k in range(4)),
        "TACTIC keeps an arm if, under at least one live candidate, it trails that candidate's "
        "leader by less than the tolerance.",
        (
            choice(
                f"Which {tale.arm} does this round drop?",
                arms,
                arms[dropped[0]],
                f"The leaders' estimates are {tops[0]}%, {tops[1]}% and {tops[2]}%.",
                *(
                    f"{arm} trails them by {a}, {b} and {c} points."
                    for arm, (a, b, c) in zip(arms, behind, strict=True)
                ),
                f"Only {arms[dropped[0]]} is over {shown(tolerance)} behind under all three.",
            ),
        ),
    )


def round_size(rng: Random, tale: Tale) -> Question | None:
    source, mixes = mix(rng, 2, 5), [mix(rng, 2, 5) for _ in CANDIDATES]
    if not all(tidy(*weights_for(source, shares)) for shares in mixes):
        return None
    peaks = [max(weights_for(source, shares)) for shares in mixes]
    if len(set(peaks)) < 3:
        return None
    gone, peak = peaks.index(max(peaks)), sorted(peaks)[1]
    t, arm_count, risk = rng.randint(2, 5), rng.randint(3, 6), rng.choice((1, 5, 10))
    live = rng.randint(2, arm_count - 1)
    exact = arm_risk(t, arm_count, risk / 100) / arm_rate(epsilon(t), 0.0)
    price = Fraction(round(10 * exact), 10)
    pulls = math.ceil(peak * price)
    # The rounded price must give the schedule's own size, and plainly so.
    if pulls != math.ceil(peak * exact) or not 0.15 <= pulls - peak * price <= 0.85:
        return None
    rows = [
        percent_row(f"{name}, ruled out", shares, "gone")
        if index == gone
        else percent_row(f"{name}, alive", shares, "candidate")
        for index, (name, shares) in enumerate(zip(CANDIDATES, mixes, strict=True))
    ]
    return Question(
        "A round's size",
        f"TACTIC began with {arm_count} {tale.arm}s and δ = {decimal(risk)}. As round {t} starts, "
        f"{live} of them are alive, and so are two candidates for the shares in {tale.target}. "
        f"With no shift, this round would need {shown(price)} pulls of each live arm.",
        (capital(tale.members), *tale.groups[::2]),
        (percent_row(f"Share of {tale.source}", source, "source"), *rows),
        f"{weights_reminder(tale)} A shift multiplies each arm's pulls by G, the heaviest weight "
        "under any live candidate. Each arm's pulls are then rounded up.",
        (
            number(
                "What is G in this round?",
                peak,
                *(
                    f"{name} has the weights "
                    + " and ".join(
                        f"{wanted} ÷ {seen} = {shown(Fraction(wanted, seen))}"
                        for seen, wanted in zip(source, shares, strict=True)
                    )
                    + "."
                    for index, (name, shares) in enumerate(zip(CANDIDATES, mixes, strict=True))
                    if index != gone
                ),
                f"{CANDIDATES[gone]} is ruled out and costs nothing, so G = {shown(peak)}.",
            ),
            count(
                "How many pulls does the round make, over all the arms?",
                live * pulls,
                f"{shown(peak)} × {shown(price)} = {shown(peak * price)}, so each live arm is "
                f"pulled {pulls} times.",
                f"Only live arms are pulled: {live} × {pulls} = {live * pulls}.",
                unit="pulls",
            ),
        ),
    )
