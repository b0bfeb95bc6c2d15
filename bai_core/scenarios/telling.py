"""Where a scenario's flags tip the answer, and the survey that would settle it."""

import numpy as np

from bai_core.arrays import as_whole
from bai_core.model.problem import Problem
from bai_core.scenarios.scenario import Scenario
from bai_core.theory.tipping import Tip, Tips, least_survey, tipping_points


def flag_tips(
    scenario: Scenario, moment: str, row: int = 0, problem: Problem | None = None
) -> Tips:
    """The tipping points as `Scenario.with_known` drags a flag, in that flag's units."""
    problem, told = problem or scenario.problem(), scenario.told(moment)
    row = as_whole("row", row, 0, len(told.known) - 1)
    direction = np.zeros(len(problem.moments))
    direction[told.rows] = told.direction(row)
    truth = problem.target_moments[told.rows][row]

    def in_flag_units(tip: Tip | None) -> Tip | None:
        if tip is None:
            return None
        value = float(told.truth[row] + (tip.value - truth) / scenario.strength)
        return tip._replace(value=value) if told.low[row] <= value <= told.high[row] else None

    return Tips(*map(in_flag_units, tipping_points(problem, told.rows.start + row, direction)))


def with_least_survey(scenario: Scenario, problem: Problem | None = None) -> Scenario | None:
    """The scenario with the smallest survey that makes H_ν finite, if any survey does.

    The flags stay where they are, unless no width round them would do. Then the new survey is
    taken to find the truth.

    >>> from bai_core import PRESETS
    >>> with_least_survey(PRESETS["drugs"].scenario).survey
    124
    """
    problem, ranges = problem or scenario.problem(), scenario.moment_ranges()
    if people := least_survey(problem, ranges):
        return scenario.with_survey(people)
    if people := least_survey(problem.with_exact_moments(), ranges):
        return scenario.with_exact_moments().with_survey(people)
    return None
