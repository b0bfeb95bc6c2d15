"""Changes that turn a scenario into the user's own example."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bai_core.arrays import as_whole
from bai_core.model.curves import SHAPES, Curve, cell_centres
from bai_core.scenarios.edits import with_arm_count
from bai_core.scenarios.scenario import MAX_ARMS, MAX_GROUPS, Scenario


def with_story(scenario: Scenario, **words: object) -> Scenario:
    return scenario.changed(story=replace(scenario.story, **words))  # type: ignore[arg-type]


def with_units(scenario: Scenario, **words: object) -> Scenario:
    return scenario.changed(units=replace(scenario.units, **words))  # type: ignore[arg-type]


def with_arm_names(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """An arm for each name."""
    count = as_whole("the number of arms", len(names), 2, MAX_ARMS)
    return with_arm_count(scenario, count).changed(arm_names=names)


def with_groups(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """Subgroups with these names, or with none a range of contexts. Curves keep their shape."""
    if not names:
        moments = tuple(name for name in scenario.moments if name != "shares") or ("mean",)
        return scenario.changed(groups=(), positions=(), moments=moments)
    count = as_whole("the number of subgroups", len(names), 2, MAX_GROUPS)
    if count == len(scenario.groups):
        return scenario.changed(groups=names)
    x = cell_centres(count)

    def shares(curve: Curve) -> Curve:
        mass = np.bincount((cell_centres() * count).astype(int), curve.at(cell_centres()))
        return Curve("table", tuple(float(f"{100 * m / (mass.sum() or 1):.3g}") for m in mass))

    return scenario.changed(
        groups=names,
        positions=(),
        source=shares(scenario.source),
        target=shares(scenario.target),
        arms=[Curve("table", tuple(arm.at(x).round(6).tolist())) for arm in scenario.arms],
        moments=scenario.moments if scenario.groups else ("shares",),
    )


def with_outcome_range(scenario: Scenario, low: float, high: float) -> Scenario:
    """Stretch the rewards over another range, keeping which end is better."""
    if low >= high:
        raise ValueError(f"the outcome must run from low to high, got {low:g} to {high:g}")
    worst, best = (low, high) if scenario.units.scale > 0 else (high, low)
    return with_units(scenario, zero=worst, scale=best - worst)


def with_noise_kind(scenario: Scenario, kind: str) -> Scenario:
    """Yes/no outcomes are shown as percentages."""
    if kind == "gaussian":
        return scenario.changed(noise=Scenario.noise)
    return with_units(with_outcome_range(scenario, 0, 100), symbol="%").changed(noise=kind)


def with_direction(scenario: Scenario, higher_is_better: bool) -> Scenario:
    """The same outcomes, judged the other way if need be."""
    units = scenario.units
    if higher_is_better == (units.scale > 0):
        return scenario
    turned = with_units(scenario, zero=units.level(1), scale=-units.scale)
    return turned.changed(arms=[_upside_down(arm) for arm in scenario.arms])


def _upside_down(arm: Curve) -> Curve:
    kinds = [parameter.kind for parameter in SHAPES[arm.shape].parameters]
    values = zip(arm.values, kinds or ["reward"] * len(arm.values), strict=True)
    return Curve(
        arm.shape, tuple(round(1 - v, 12) if kind == "reward" else v for v, kind in values)
    )
