"""Questions on how hard a problem is: H_ν, and the lower bound."""

from fractions import Fraction
from random import Random

from bai_core.homework.kinds.pieces import CANDIDATES, decimal, whole
from bai_core.homework.question import Question, Row
from bai_core.homework.reading import shown
from bai_core.homework.stories import Tale
from bai_core.theory.bounds import evidence_needed
from bai_core.words import capital

# In hundredths. Each has a whole 1/x².
_GAPS = (5, 10, 20, 25, 50)
_MISFITS = (2, 4, 5, 10, 20, 25)


def _price(hundredths: int) -> int:
    return 10_000 // hundredths**2


def _sum(gaps: list[int]) -> tuple[int, str]:
    """S for the rivals' `gaps`, and its working."""
    every = [min(gaps), *gaps]
    total = sum(map(_price, every))
    terms = " + ".join(f"1/{decimal(gap)}²" for gap in every)
    return total, f"{terms} = {' + '.join(str(_price(gap)) for gap in every)} = {total}"


def by_hand(rng: Random, tale: Tale) -> Question | None:
    arms, (best, *rivals) = tale.arms(3), rng.sample(range(3), 3)
    near, far = sorted(rng.sample(_MISFITS, 2))
    true_gaps, near_gaps = ([rng.choice(_GAPS) for _ in rivals] for _ in range(2))
    far_gaps = [-rng.choice((5, 10)), near_gaps[1]]
    least = list(map(min, true_gaps, near_gaps))
    (told, told_working), (wider, wider_working) = _sum(true_gaps), _sum(least)
    costs = max(told, _price(near)), max(wider, _price(far))
    if len({told, wider, _price(near), _price(far)}) < 4 or min(costs) == told:
        return None
    if true_gaps[0] == true_gaps[1] or near_gaps[0] == near_gaps[1]:
        return None

    rows, top = [], rng.randrange(65, 90, 5)
    names = ("1, the truth", "2", "3")
    for name, misfit, gaps in zip(
        names, (0, near, far), (true_gaps, near_gaps, far_gaps), strict=True
    ):
        behind = {best: 0} | dict(zip(rivals, gaps, strict=True))
        rates = [(top - behind[arm]) / 100 for arm in range(3)]
        cells = (decimal(misfit), *(f"{rate:.2f}" for rate in rates))
        rows.append(Row(name, cells, "candidate" if misfit else "target", tuple(rates)))
        top -= rng.choice((0, 5))
    return Question(
        "H_ν by hand",
        f"There are three candidates for {tale.target}. The table has each one's misfit to the "
        f"known moment, and the {tale.rate} that each {tale.arm} would have under it.",
        ("Candidate", "Misfit", *arms),
        tuple(rows),
        "Take the candidates whose misfit is at most ε. An arm's gap Δ is the least by which it "
        "trails the leader under any of them, and the truly best arm takes the smallest of the "
        "other arms' gaps. S(ε) is the sum of 1/Δ² over all three arms. H_ν is the lowest that "
        "the larger of S(ε) and 1/ε² can be brought, by a choice of ε.",
        (
            whole(
                "What is S(ε) when ε is so small that only the truth is left?",
                told,
                f"Under the truth {arms[best]} is best. The others trail it by "
                f"{decimal(true_gaps[0])} and {decimal(true_gaps[1])}, and it takes the smaller.",
                f"S = {told_working}.",
            ),
            whole(
                "What is H_ν?",
                min(costs),
                f"With ε just under {decimal(near)}, only the truth is left. S = {told} and "
                f"1/ε² = {_price(near)}, so this costs {costs[0]}.",
                f"With ε just under {decimal(far)}, {CANDIDATES[1]} is in too. S = "
                f"{wider_working} and 1/ε² = {_price(far)}, so this costs {costs[1]}.",
                f"Any larger ε lets in {CANDIDATES[2]}, under which {arms[rivals[0]]} leads. Its "
                "gap is then 0, and S is infinite.",
                f"H_ν is the cheaper of the two costs: {min(costs)}.",
            ),
        ),
    )


def lower_bound(rng: Random, tale: Tale) -> Question | None:
    gap, ratio = rng.choice((1, 2, 4, 6, 8)), Fraction(rng.choice((3, 4, 5, 6, 8, 10, 12)), 2)
    spread, delta = gap * ratio, rng.choice((0.1, 0.05, 0.02, 0.01, 0.005, 0.001))
    exact = evidence_needed(delta)
    needed, per_unit = Fraction(round(100 * exact), 100), 8 * ratio**2
    bound = needed * per_unit
    answer = round(bound)
    if spread.denominator > 1 or spread > 15:
        return None
    # The rounded evidence must give the true bound's answer, and plainly so.
    if answer != round(exact * per_unit) or abs(bound - answer) > 0.35:
        return None
    low = rng.randrange(40, 70)
    means, arms = rng.sample([low, low + gap], 2), tale.arms(2)
    move = Fraction(gap, 2)
    return Question(
        "The nearest world",
        f"Suppose that there is no shift, and two {tale.arm}s are judged by {tale.measure}, with "
        f"normal noise. A learner may be wrong with a chance of at most δ = {delta}. So on average "
        f"it must gather {shown(needed)} units of evidence against the nearest world in which the "
        f"better {tale.arm} no longer leads.",
        (capital(tale.measure), "Mean", "Standard deviation σ"),
        tuple(Row(arms[k], (str(means[k]), shown(spread)), f"arm {k}") for k in range(2)),
        "One pull of an arm gives d² ÷ (2σ²) units of evidence against a world in which that "
        "arm's mean is moved by d. The learner does best to pull the two arms equally, and the "
        "nearest world is the one against which that gives the least evidence.",
        (
            whole(
                "At least how many pulls does it need on average, over both arms?",
                answer,
                f"In the nearest world the two means meet halfway, at {shown(low + move)}. Each "
                f"is moved by d = {shown(move)}.",
                f"One pull gives {shown(move)}² ÷ (2 × {shown(spread)}²) = 1/{shown(per_unit)} of "
                "a unit.",
                f"So it needs {shown(needed)} × {shown(per_unit)} = {shown(bound)} pulls"
                + ("." if bound == answer else f", or about {answer}."),
                unit="pulls",
            ),
        ),
    )
