"""Turning a scenario's flags: how wrong one is and how wide they are, as shares of their range."""

import numpy as np

from bai_core.scenarios.dragging import tips_of, with_flag_at
from bai_core.scenarios.scenario import Scenario
from bai_core.theory.tipping import critical_width


def turned_flag(scenario: Scenario) -> tuple[str, int]:
    """The moment and row to move: one that is already wrong, or else the first that is known.

    Among shares it is the group that the shift changes most.
    """
    moment = next((flag.moment for flag in scenario.flags if flag.error), scenario.moments[0])
    if moment != "shares":
        return moment, 0
    source, target = scenario.populations()
    return moment, int((target - source).round(9).argmax())


def _span(scenario: Scenario, moment: str) -> float:
    told = scenario.told(moment)
    return float((told.high - told.low).max()) or 1.0


def with_error(scenario: Scenario, share: float) -> Scenario:
    moment, row = turned_flag(scenario)
    value = scenario.told(moment).truth[row] + share * _span(scenario, moment)
    return with_flag_at(scenario, moment, float(value), row)


def error_of(scenario: Scenario) -> float:
    moment, row = turned_flag(scenario)
    told = scenario.told(moment)
    return round(float(told.known[row] - told.truth[row]) / _span(scenario, moment), 12)


def tipping_errors(scenario: Scenario) -> list[float]:
    moment, row = turned_flag(scenario)
    truth, span = scenario.told(moment).truth[row], _span(scenario, moment)
    tips = tips_of(scenario, scenario.problem(), moment, row)
    return [float(tip.value - truth) / span for tip in tips if tip]


def with_widths(scenario: Scenario, share: float) -> Scenario:
    for moment in scenario.moments:
        scenario = scenario.with_width(moment, share * _span(scenario, moment))
    return scenario


def width_of(scenario: Scenario) -> float | None:
    """None if the flags' widths are different shares of their ranges."""
    shares = np.concatenate(
        [scenario.told(moment).within / _span(scenario, moment) for moment in scenario.moments]
    ).round(12)
    return None if np.ptp(shares) else float(shares[0])


def tipping_width(scenario: Scenario) -> float:
    """The least share at which the flags hold another winner."""
    unit = with_widths(scenario, 1.0).problem()
    return critical_width(unit, unit.within)
