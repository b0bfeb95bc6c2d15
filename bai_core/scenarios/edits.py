"""Changes to a scenario that involve more than one setting."""

from collections.abc import Sequence

import numpy as np

from bai_core.algorithms import ALGORITHMS
from bai_core.arrays import check_choice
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


def with_arm_count(scenario: Scenario, count: int) -> Scenario:
    """Respace arms that are evenly spread. Otherwise keep the user's, and add or cut at the end."""
    old, shape = scenario.arms, scenario.arms[0].shape
    if SHAPES[shape].parameters and old == spread_arms(shape, len(old)):
        arms = spread_arms(shape, count)
    elif SHAPES[shape].parameters:
        arms = (*old, *spread_arms(shape, count)[len(old) :])[:count]
    else:
        x = cell_centres(len(old[0].values))
        extra = (Curve(shape, tuple(a.at(x).round(2).tolist())) for a in spread_arms("bump", count))
        arms = (*old, *list(extra)[len(old) :])[:count]
    names = scenario.arm_names
    spare = (name for n in range(1, 2 * count + 1) if (name := f"New arm {n}") not in names)
    return scenario.changed(arms=arms, arm_names=(*names, *spare)[:count] if names else ())


def with_algorithm(scenario: Scenario, name: str) -> Scenario:
    """Change the algorithm, and with it a budget that the user had left alone."""
    was_fixed, is_fixed = (ALGORITHMS[each].fixed_budget for each in (scenario.algorithm, name))
    usual = {True: FIXED_BUDGET, False: MAX_BUDGET}
    budget = usual[is_fixed] if scenario.budget == usual[was_fixed] else scenario.budget
    return scenario.changed(algorithm=name, budget=budget)


def with_drawing(scenario: Scenario, curve: str | int, heights: Sequence[float]) -> Scenario:
    """Replace "source", "target" or the arm with this index by hand-drawn `heights`."""
    floor = _SOURCE_FLOOR if curve == "source" else 0.0
    values = tuple(float(f"{max(round(height, 9), floor):.3g}") for height in heights)
    drawn = Curve("table" if scenario.groups else "drawn", values)
    if isinstance(curve, str):
        check_choice("the curve", curve, ("source", "target"))
        return scenario.changed(**{curve: drawn})
    return scenario.with_arm(curve, drawn)
