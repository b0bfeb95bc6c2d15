"""What every kind of question is written with."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random

from bai_core.homework.question import Part, Row
from bai_core.homework.reading import shown
from bai_core.homework.stories import Tale

CANDIDATES = ("Candidate 1", "Candidate 2", "Candidate 3")


def mix(rng: Random, groups: int, step: int) -> list[int]:
    """Percentages that add up to 100, each of them 10 or more."""
    spare = 100 - 10 * groups
    cuts = sorted(rng.randrange(0, spare + 1, step) for _ in range(groups - 1))
    return [10 + high - low for low, high in pairwise([0, *cuts, spare])]


def tidy(*values: Fraction, places: int = 2) -> bool:
    return all(10**places % value.denominator == 0 for value in values)


def weights_for(source: Sequence[int], target: Sequence[int]) -> list[Fraction]:
    return [Fraction(wanted, seen) for seen, wanted in zip(source, target, strict=True)]


def weights_reminder(tale: Tale) -> str:
    return f"Weights turn each group's share of {tale.source} into its share of {tale.target}."


def average(shares: Sequence[int], values: Sequence[Fraction | int]) -> Fraction:
    return Fraction(sum(share * value for share, value in zip(shares, values, strict=True)), 100)


def averaged(shares: Sequence[int], values: Sequence[Fraction | int], unit: str = "") -> str:
    """
    >>> averaged([30, 70], [50, 20], "%")
    '0.3 × 50% + 0.7 × 20% = 29%'
    """
    terms = (f"{decimal(s)} × {shown(v)}{unit}" for s, v in zip(shares, values, strict=True))
    return f"{' + '.join(terms)} = {shown(average(shares, values))}{unit}"


def decimal(percentage: Fraction | int) -> str:
    return shown(Fraction(percentage, 100))


def percent_row(label: str, percentages: Sequence[int], tone: str) -> Row:
    cells = tuple(f"{each}%" for each in percentages)
    return Row(label, cells, tone, tuple(each / 100 for each in percentages))


def count_row(label: str, counts: Sequence[int], total: int, tone: str) -> Row:
    return Row(label, tuple(map(str, counts)), tone, tuple(count / total for count in counts))


def number(ask: str, answer: Fraction, *working: str) -> Part:
    return Part(ask, "number", "To two decimal places.", "", (), shown(answer), "0.005", working)


def share(ask: str, percentage: Fraction | int, *working: str) -> Part:
    precision = "To the nearest 0.01, or the nearest 1%."
    return Part(ask, "share", precision, "", (), decimal(percentage), "0.005", working)


def whole(ask: str, answer: Fraction | int, *working: str, unit: str = "") -> Part:
    precision = "To the nearest whole number."
    return Part(ask, "whole", precision, unit, (), shown(answer), "0.5", working)


def count(ask: str, answer: int, *working: str, unit: str) -> Part:
    return Part(ask, "whole", "An exact whole number.", unit, (), shown(answer), "0", working)


def choice(ask: str, options: Iterable[str], answer: str, *working: str) -> Part:
    return Part(ask, "choice", "", "", tuple(options), answer, "0", working)
