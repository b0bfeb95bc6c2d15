"""Questions on what a known mean tells."""

from fractions import Fraction
from random import Random

from bai_core.homework.kinds.pieces import (
    CANDIDATES,
    average,
    averaged,
    choice,
    decimal,
    mix,
    percent_row,
    tidy,
    whole,
)
from bai_core.homework.question import Question, Row
from bai_core.homework.reading import shown
from bai_core.homework.stories import Tale
from bai_core.words import capital


def _trait_row(tale: Tale, values: tuple[int, ...]) -> Row:
    return Row(f"Mean {tale.trait}, in {tale.unit}", tuple(map(str, values)))


def fit(rng: Random, tale: Tale) -> Question | None:
    mixes = [mix(rng, 3, 10) for _ in CANDIDATES]
    means = [average(shares, tale.values) for shares in mixes]
    truth = rng.randrange(3)
    misfits = [abs(mean - means[truth]) for mean in means]
    if len(set(misfits)) < 3 or not tidy(*means, places=0):
        return None
    known, worst = shown(means[truth]), misfits.index(max(misfits))
    pairs = list(zip(CANDIDATES, mixes, strict=True))
    return Question(
        "What a moment tells",
        f"Nobody has counted the groups in {tale.target}, but one of three candidates has the "
        f"right shares. The mean {tale.trait} there is known to be {known} {tale.unit}.",
        (capital(tale.members), *tale.groups),
        (
            _trait_row(tale, tale.values),
            *(percent_row(name, shares, "candidate") for name, shares in pairs),
        ),
        "A candidate's misfit is the distance between the mean that it implies and the known mean.",
        (
            choice(
                "Which candidate has the right shares?",
                CANDIDATES,
                CANDIDATES[truth],
                *(f"{name}: {averaged(shares, tale.values)}." for name, shares in pairs),
                f"Only {CANDIDATES[truth]} gives {known}.",
            ),
            whole(
                f"What is the largest of the three misfits, in {tale.unit}?",
                misfits[worst],
                f"{CANDIDATES[worst]} is furthest: from {shown(means[worst])} to {known} is "
                f"{shown(misfits[worst])} {tale.unit}.",
                unit=tale.unit,
            ),
        ),
    )


def tipping_mean(rng: Random, tale: Tale) -> Question | None:
    rates = [[rng.randrange(10, 95, 5) for _ in range(2)] for _ in range(2)]
    leads = [first - second for first, second in zip(*rates, strict=True)]
    if leads[0] * leads[1] >= 0 or sum(leads) == 0:
        return None
    early, late = map(abs, leads)
    tipping = Fraction(100 * early, early + late)
    low, high = tale.values[::2]
    answer = low + (high - low) * tipping / 100
    if not tidy(tipping, answer, places=0):
        return None
    arms, groups = tale.arms(2), [group.lower() for group in tale.groups[::2]]
    ahead, behind = arms if leads[0] > 0 else arms[::-1]
    return Question(
        "A tipping mean",
        f"Suppose that {tale.target} has only {groups[0]} and {groups[1]} {tale.members}, in "
        f"unknown shares. Its mean {tale.trait} will be published soon, and will settle which "
        f"{tale.arm} is better there.",
        (capital(tale.members), *tale.groups[::2]),
        (
            _trait_row(tale, (low, high)),
            *(percent_row(f"{arms[k]}: {tale.rate}", rates[k], f"arm {k}") for k in range(2)),
        ),
        f"With two groups, the mean {tale.trait} fixes their shares, and the shares fix each "
        f"{tale.arm}'s {tale.rate}.",
        (
            whole(
                f"At what mean {tale.trait}, in {tale.unit}, do the two {tale.arm}s tie?",
                answer,
                f"{ahead} leads by {early} points among the {groups[0]} {tale.members}, and "
                f"{behind} by {late} among the {groups[1]} ones.",
                f"If a share q is {groups[1]}, they tie when {early} × (1 − q) = {late} × q. So "
                f"q = {early} ÷ {early + late} = {decimal(tipping)}.",
                f"The mean {tale.trait} is then {low} + {decimal(tipping)} × ({high} − {low}) = "
                f"{shown(answer)} {tale.unit}.",
                unit=tale.unit,
            ),
        ),
    )
