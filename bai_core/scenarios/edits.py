"""Changes to a scenario that involve more than one setting."""

import math
from collections.abc import Sequence

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.arrays import as_number, as_whole, check_choice
from bai_core.model.curves import KNOTS, SHAPES, Curve, cell_centres, spread_arms
from bai_core.scenarios.scenario import FIXED_BUDGET, MAX_BUDGET, Scenario

TABLE_BINS = 10
# A drawn source never quite touches zero, so that it goes on covering the target.
_SOURCE_FLOOR = 0.01


def free_form(curve: Curve, shape: str, *, density: bool = False) -> Curve:
    """The nearest drawn or table curve. A `density` is scaled to average 1."""
    x = np.linspace(0, 1, KNOTS) if shape == "drawn" else cell_centres(TABLE_BINS)
    heights = curve.at(x.clip(0.0025, 0.9975))
    if density:
        heights = np.maximum(heights / (heights.mean() or 1.0), _SOURCE_FLOOR)
    return Curve(shape, tuple(heights.round(2).tolist()))


def with_population_shape(scenario: Scenario, side: str, shape: str) -> Scenario:
    """Give the source or target a new shape, leaning the way the old one did."""
    old: Curve = getattr(scenario, side)
    if not SHAPES[shape].parameters:
        return scenario.changed(**{side: free_form(old, shape, density=True)})
    x = cell_centres()
    heights = old.at(x)
    centre = round(float(heights @ x / heights.sum()), 2) if heights.sum() > 0 else 0.5
    lean = {
        "normal": {"mean": centre},
        "beta": {"a": round(1 + 2 * centre, 1), "b": round(3 - 2 * centre, 1)},
        "mixture": {"share": round(min(max(2 * centre - 0.5, 0.1), 0.9), 2)},
    }.get(shape, {})
    return scenario.changed(**{side: Curve.of(shape, **lean)})


def with_reward_shape(scenario: Scenario, shape: str) -> Scenario:
    if SHAPES[shape].parameters:
        return scenario.changed(arms=spread_arms(shape, len(scenario.arms)))
    return scenario.changed(arms=tuple(free_form(arm, shape) for arm in scenario.arms))


def spare_arms(arms: Sequence[Curve], count: int) -> list[Curve]:
    """Made-up curves that bring `arms` up to `count`: of the first one's shape, and like none."""
    shape = arms[0].shape if arms else "bump"
    if SHAPES[shape].parameters:
        spread = list(spread_arms(shape, count))
    else:
        x = cell_centres(len(arms[0].values))
        spread = [
            Curve(shape, tuple(a.at(x).round(2).tolist())) for a in spread_arms("bump", count)
        ]
    unused_first = sorted(spread[len(arms) :] + spread[: len(arms)], key=arms.__contains__)
    return unused_first[: max(count - len(arms), 0)]


def with_arm_count(scenario: Scenario, count: int) -> Scenario:
    """Respace unnamed arms that are evenly spread. Otherwise add or cut at the end."""
    old, shape = scenario.arms, scenario.arms[0].shape
    if SHAPES[shape].parameters and not scenario.arm_names and old == spread_arms(shape, len(old)):
        arms = spread_arms(shape, count)
    else:
        arms = (*old, *spare_arms(old, count))[:count]
    names = scenario.arm_names
    spare = (name for n in range(1, 2 * count + 1) if (name := f"New option {n}") not in names)
    return scenario.changed(arms=arms, arm_names=(*names, *spare)[:count] if names else ())


def with_family(scenario: Scenario, family: str) -> Scenario:
    """A new list of candidates holds the source, the target and the mix halfway between."""
    if family != "listed":
        return scenario.changed(family=family, candidates=())
    source, target = scenario.populations()
    halfway = tuple(float(f"{share:.3g}") for share in 50 * (source + target))
    listed = scenario.candidates or (scenario.source.values, halfway, scenario.target.values)
    return scenario.changed(family=family, candidates=listed)


def with_algorithm(scenario: Scenario, name: str) -> Scenario:
    """Change the algorithm, and with it a budget that the user had left alone."""
    was_fixed, is_fixed = (ALGORITHMS[each].fixed_budget for each in (scenario.algorithm, name))
    usual = {True: FIXED_BUDGET, False: MAX_BUDGET}
    budget = usual[is_fixed] if scenario.budget == usual[was_fixed] else scenario.budget
    return scenario.changed(algorithm=name, budget=budget)


def with_drawing(scenario: Scenario, curve: str | int, heights: Sequence[float | None]) -> Scenario:
    """Replace "source", "target" or the arm with this index by hand-drawn `heights`.

    A population is drawn at a mean height of 1. A subgroup whose height is None was not touched,
    and keeps its number. One that was gets a round number on the same scale as the others.
    """
    if isinstance(curve, str):
        check_choice("the curve", curve, ("source", "target"))
    if scenario.groups:
        values = (
            _dragged_counts(getattr(scenario, curve).values, heights, covering=curve == "source")
            if isinstance(curve, str)
            else _dragged_rewards(scenario, curve, heights)
        )
        drawn = Curve("table", values)
    else:
        floor = _SOURCE_FLOOR if curve == "source" else 0.0
        rounded = (round(as_number("a height", height, 0), 9) for height in heights)
        drawn = Curve("drawn", tuple(float(f"{max(height, floor):.3g}") for height in rounded))
    if isinstance(curve, str):
        return scenario.with_population(curve, drawn)
    return scenario.with_arm(curve, drawn)


def _dragged_counts(
    counts: Sequence[float], heights: Sequence[float | None], *, covering: bool
) -> tuple[float, ...]:
    mean = sum(counts) / len(counts) or 1.0
    decimals = math.ceil(-math.log10(mean / 15))
    if decimals < 0 or (mean >= 5 and all(count.is_integer() for count in counts)):
        decimals = 0
    floor = 10.0**-decimals if covering else 0.0
    return tuple(
        count if height is None else round(max(height * mean, floor), decimals)
        for count, height in zip(counts, heights, strict=True)
    )


def _dragged_rewards(
    scenario: Scenario, arm: int, heights: Sequence[float | None]
) -> tuple[float, ...]:
    units, rewards = scenario.units, scenario.rewards()
    # Rare outcomes are drawn magnified, and so get more decimals.
    room = min(rewards.max(), 1 - rewards.min()) or 1.0
    decimals = 2 - round(math.log10(units.gap(room)))

    def rounded(height: float) -> float:
        reward = (round(units.level(height), decimals) - units.zero) / units.scale
        return min(max(0.0, round(reward, 15)), 1.0)

    old = scenario.arms[as_whole("the arm", arm, 0, len(scenario.arms) - 1)].values
    return tuple(
        reward if height is None else rounded(height)
        for reward, height in zip(old, heights, strict=True)
    )
