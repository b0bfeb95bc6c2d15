"""A scenario as its teller would write it down: her words, and a table in her own units.

A line holds its name and its numbers together, so nothing is ever matched up by position.
`retelling.py` reads a sheet back, and web/editing/ lets her change one.
"""

import math
from dataclasses import replace
from typing import TypedDict

import numpy as np

from bai_core.model.curves import Curve, cell_centres
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units

# A number, or else the text that was typed in its place.
Entry = float | str

_FIRST_GROUPS = 3
_DIGITS = 13  # as many as survive a change of units


class Line(TypedDict):
    """A population, an arm or a candidate."""

    name: str
    cells: list[Entry]  # one for each column
    tabled: bool  # over a range, the cells count only if this is set; otherwise the curve does
    was: int | None  # where an arm's curve is in the scenario, unless the arm is new


class Sheet(TypedDict):
    title: str
    note: str
    context: str
    grouped: bool  # the columns are subgroups, and not equal parts of the range
    low: Entry
    high: Entry
    outcome: str
    unit: str
    yes_no: bool
    lower_is_better: bool
    least: Entry  # the outcome's range, which may be left blank
    most: Entry
    noise: Entry
    groups: list[str]
    positions: list[Entry] | None  # each subgroup's context, if it is a number
    populations: list[Line]  # the source, then the target
    arms: list[Line]
    candidates: list[Line]  # one that is not `tabled` is the target, whatever that becomes
    fresh: bool  # begun from nothing, so it inherits none of the old problem


def sheet_of(scenario: Scenario) -> Sheet:
    """
    >>> from bai_core.scenarios.stories import SHOP
    >>> sheet_of(SHOP)["arms"][0]
    {'name': 'One long page', 'cells': [20.0, 45.0, 75.0], 'tabled': True, 'was': 0}
    """
    story, units = scenario.story, sheet_units(scenario)
    curves = (*scenario.arms, scenario.source, scenario.target)
    columns = next((len(c.values) for c in curves if c.shape == "table"), _FIRST_GROUPS)

    def tabled(curve: Curve) -> bool:
        return curve.shape == "table" and len(curve.values) == columns

    def population(side: str) -> Line:
        curve = getattr(scenario, side)
        cells = list(curve.values) if tabled(curve) else _percentages(curve, columns)
        return Line(name=_own(story, side), cells=[*cells], tabled=tabled(curve), was=None)

    def arm(index: int, name: str) -> Line:
        curve = scenario.arms[index]
        rewards = curve.values if tabled(curve) else curve.at(cell_centres(columns)).round(2)
        cells: list[Entry] = [on_sheet(units.zero, units.scale, reward) for reward in rewards]
        return Line(name=name, cells=cells, tabled=tabled(curve), was=index)

    true = scenario.true_candidate
    least, most = sorted(on_sheet(units.zero, units.scale, end) for end in (0, 1))
    return Sheet(
        title=story.title,
        note=story.note,
        context=_own(story, "context"),
        grouped=bool(scenario.groups),
        low=story.low,
        high=story.high,
        outcome=_own(units, "name"),
        unit="" if scenario.bernoulli else units.symbol,
        yes_no=scenario.bernoulli,
        lower_is_better=units.scale < 0,
        least="" if scenario.bernoulli else least,
        most="" if scenario.bernoulli else most,
        noise="" if scenario.bernoulli else on_sheet(0, abs(units.scale), scenario.sigma),
        groups=list(scenario.groups) or [f"Group {n + 1}" for n in range(columns)],
        positions=[on_sheet(story.low, story.span, x) for x in scenario.positions] or None,
        populations=[population("source"), population("target")],
        arms=[arm(*each) for each in enumerate(scenario.arm_names or scenario.names)],
        candidates=[
            Line(name="", cells=[*shares], tabled=index != true, was=None)
            for index, shares in enumerate(scenario.candidates)
        ],
        fresh=False,
    )


def sheet_units(scenario: Scenario) -> Units:
    """The chance of a yes is always written as a percentage."""
    units = scenario.units
    if not scenario.bernoulli:
        return units
    zero, scale = (0, 100) if units.scale > 0 else (100, -100)
    return replace(units, zero=zero, scale=scale, symbol="%")


def on_sheet(zero: float, scale: float, value: float) -> float:
    """zero + scale·value, less the rounding error: 12.3 and never 12.299999999999997."""
    size = max(abs(zero), abs(zero + scale))
    return round(float(zero + scale * value), _DIGITS - math.ceil(math.log10(size))) + 0.0


def _own(words: Story | Units, name: str) -> str:
    """Blank, if it is only the general word."""
    word: str = getattr(words, name)
    return "" if word == getattr(type(words), name) else word


def _percentages(curve: Curve, columns: int) -> list[float]:
    x = cell_centres()
    mass = np.bincount((x * columns).astype(int), curve.at(x))
    return [float(f"{100 * part / (mass.sum() or 1):.2g}") for part in mass]
