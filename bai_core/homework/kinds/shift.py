"""Questions on two populations: the wrong winner, weights, and what weights cost."""

from fractions import Fraction
from itertools import pairwise
from random import Random

from bai_core.homework.kinds.pieces import (
    average,
    averaged,
    choice,
    count_row,
    decimal,
    mix,
    number,
    percent_row,
    share,
    tidy,
    weights_for,
    weights_reminder,
    whole,
)
from bai_core.homework.question import Part, Question, Row
from bai_core.homework.reading import shown
from bai_core.homework.stories import Tale
from bai_core.words import capital


def winner(rng: Random, tale: Tale) -> Question | None:
    source, target, arms = mix(rng, 2, 10), mix(rng, 2, 10), tale.arms(3)
    rates = [[rng.randrange(10, 95, 5) for _ in source] for _ in arms]

    def part(population: str, shares: list[int]) -> Part | None:
        means = [average(shares, row) for row in rates]
        if any(high - low < 2 for low, high in pairwise(sorted(means))):
            return None
        best = arms[means.index(max(means))]
        return choice(
            f"Which {tale.arm} has the highest {tale.rate} over the whole of {population}?",
            arms,
            best,
            *(
                f"{arm}: {averaged(shares, row, '%')}."
                for arm, row in zip(arms, rates, strict=True)
            ),
            f"So {best} wins in {population}.",
        )

    first, second = part(tale.source, source), part(tale.target, target)
    if first is None or second is None or first.answer == second.answer:
        return None
    return Question(
        "The winner under each mix",
        f"Three {tale.arm}s were compared in {tale.source}, and one is to be chosen for "
        f"{tale.target}. Within a group, each has the same {tale.rate} in both places.",
        (capital(tale.members), *tale.groups[::2]),
        (
            percent_row(f"Share of {tale.source}", source, "source"),
            percent_row(f"Share of {tale.target}", target, "target"),
            *(percent_row(f"{arms[k]}: {tale.rate}", rates[k], f"arm {k}") for k in range(3)),
        ),
        "A rate over a whole population is the average of its groups' rates, each counted by the "
        "group's share.",
        (first, second),
    )


def weight(rng: Random, tale: Tale) -> Question | None:
    source, target = mix(rng, 3, 5), mix(rng, 3, 5)
    total, group = rng.choice((200, 300, 400, 500, 600, 800)), rng.randrange(3)
    answer = weights_for(source, target)[group]
    if answer == 1 or not tidy(answer):
        return None
    counts = [total * each // 100 for each in source]
    asked = f"{tale.groups[group].lower()} {tale.members}"
    return Question(
        "A weight",
        f"{capital(tale.source)} has {total} {tale.members}. They are to be weighted so that they "
        f"stand for those of {tale.target}.",
        (capital(tale.members), *tale.groups),
        (
            count_row(f"Number in {tale.source}", counts, total, "source"),
            percent_row(f"Share of {tale.target}", target, "target"),
        ),
        f"{weights_reminder(tale)} So they average 1 over {tale.source}.",
        (
            number(
                f"What weight does each of the {asked} get?",
                answer,
                f"The {asked} are {counts[group]} ÷ {total} = {decimal(source[group])} of "
                f"{tale.source}, and {decimal(target[group])} of {tale.target}.",
                f"Their weight is {decimal(target[group])} ÷ {decimal(source[group])} = "
                f"{shown(answer)}.",
            ),
        ),
    )


def estimate(rng: Random, tale: Tale) -> Question | None:
    source, target = mix(rng, 3, 10), mix(rng, 3, 10)
    weights = weights_for(source, target)
    rates = [rng.randrange(10, 100, 10) for _ in source]
    answer, plain = average(target, rates), average(source, rates)
    if not tidy(*weights) or abs(answer - plain) < 4:
        return None
    total, arm = rng.choice((100, 200)), rng.randrange(3)
    name = tale.arms(3)[arm]
    counts = [total * each // 100 for each in source]
    yeses = [size * rate // 100 for size, rate in zip(counts, rates, strict=True)]
    terms = " + ".join(f"{shown(g)} × {yes}" for g, yes in zip(weights, yeses, strict=True))
    weighted = shown(answer * total / 100)
    return Question(
        "A reweighted estimate",
        f"In {tale.source}, {total} {tale.members} got {name}, and {sum(yeses)} of them "
        f"{tale.succeeded}. The weights make them stand for {tale.target}.",
        (capital(tale.members), *tale.groups),
        (
            count_row(f"Got {name}", counts, total, "source"),
            count_row(capital(tale.succeeded), yeses, total, f"arm {arm}"),
            Row("Weight", tuple(map(shown, weights)), "target"),
        ),
        "A success is a reward of 1, and a failure 0. The reweighted estimate is the mean of "
        "weight × reward over all the samples.",
        (
            share(
                f"Estimate the {tale.rate} of {name} in {tale.target}.",
                answer,
                f"Each success counts as its weight: {terms} = {weighted}.",
                f"Over all {total} samples, that is {weighted} ÷ {total} = {decimal(answer)}. "
                f"With no weights it would be {decimal(plain)}.",
            ),
        ),
    )


def effective_size(rng: Random, tale: Tale) -> Question | None:
    source, target = mix(rng, 3, 5), mix(rng, 3, 10)
    weights = weights_for(source, target)
    if not tidy(*weights):
        return None
    cost = average(target, weights)
    if cost < Fraction(6, 5) or not tidy(cost):
        return None
    totals = [total for total in range(200, 3001, 10) if total % cost.numerator == 0]
    if not totals:
        return None
    total = rng.choice(totals)
    return Question(
        "An effective size",
        f"{capital(tale.source)} has {total} {tale.members}. Once they are weighted to stand for "
        f"{tale.target}, a few count for much and the rest for little.",
        (capital(tale.members), *tale.groups),
        (
            percent_row(f"Share of {tale.source}", source, "source"),
            percent_row(f"Share of {tale.target}", target, "target"),
        ),
        f"{weights_reminder(tale)} The effective size of n samples is n ÷ E[g²], where g is a "
        f"sample's weight and the mean is taken over {tale.source}.",
        (
            whole(
                f"What is the effective size of {tale.source}?",
                total / cost,
                f"The weights g are {', '.join(map(shown, weights))}: each group's share of "
                f"{tale.target} over its share of {tale.source}.",
                f"The mean of g² over {tale.source} is the mean of g over {tale.target}: "
                f"{averaged(target, weights)}.",
                f"The effective size is {total} ÷ {shown(cost)} = {shown(total / cost)}.",
                unit=tale.members,
            ),
        ),
    )
