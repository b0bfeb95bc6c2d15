"""The story that the lessons share, and its quantities in its own words."""

from functools import cache

import numpy as np
import pandas as pd

from bai_core import Curve, Scenario, simulate
from bai_core.arrays import Floats
from bai_core.scenarios.stories import BY_HAND, DRUGS
from bai_core.studies.study import Study
from bai_ui.look import theme

A, B, C = range(3)
NAMES = DRUGS.names
HALF_RANGE = DRUGS.story.span / 2  # the years that count as a miss of 1
# The two contenders, with the ages put into two groups.
TWO_AGES = BY_HAND.changed(arm_names=(NAMES[A], NAMES[C]))
COLOURS = dict(zip(NAMES, theme.ARMS, strict=False))


@cache
def drugs() -> Study:
    return Study(DRUGS)


def recruited(distance: float) -> Scenario:
    """The story, with the trial's most common age `distance` of the range below the clinic's."""
    peak, spread = DRUGS.target.values
    return DRUGS.changed(source=Curve("normal", (round(peak - distance, 3), spread)))


@cache
def runs(algorithm: str, count: int, delta: float = DRUGS.delta) -> pd.DataFrame:
    return simulate(drugs().problem, algorithm, count, DRUGS.seed, delta)


@cache
def guessed_ages() -> Floats:
    """The mean age that each guess α implies."""
    problem = drugs().problem
    return np.array([mean_age(weights * problem.source) for weights in problem.weights])


def mean_age(population: Floats) -> float:
    return float(DRUGS.story.place(population @ DRUGS.x))


def place_of(age: float) -> float:
    return (age - DRUGS.story.low) / DRUGS.story.span


def tipping_age(first: Floats, second: Floats) -> float:
    """Where two straight cure rates cross, and so the mean age at which they change places."""
    slope, start = np.polyfit(DRUGS.story.place(DRUGS.x), first - second, 1)
    return float(-start / slope)


def points(gap: float, decimals: int = 0) -> str:
    """
    >>> points(0.1955), points(-0.046, 1), points(0.01, 1)
    ('20 points', '−4.6 points', '1 point')
    """
    size = f"{round(100 * gap, decimals):zg}".replace("-", "−")
    return f"{size} point{'s' * (size != '1')}"
