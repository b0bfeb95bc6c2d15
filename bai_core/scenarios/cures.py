"""What to change in a scenario whose difficulty is not finite."""

import math
from typing import NamedTuple

from bai_core.scenarios.scenario import Scenario
from bai_core.theory.hardness import Complexity, complexity

SUGGESTED_SLACK = 0.05


class Cure(NamedTuple):
    label: str
    scenario: Scenario


def cure(scenario: Scenario, hardness: Complexity) -> Cure | None:
    """One change that makes the difficulty finite, or else the next step towards it."""
    if math.isfinite(hardness.H_slack):
        return None
    if hardness.obstacle == "family":
        label = f"Use a family that holds {scenario.story.target}"
        return Cure(label, scenario.changed(family="path"))
    if hardness.obstacle == "tie" and not scenario.slack:
        label = f"Allow a slack of {scenario.units.say_gap(SUGGESTED_SLACK)}"
        return Cure(label, scenario.changed(slack=SUGGESTED_SLACK))
    unused = [name for name in scenario.available_moments if name not in scenario.moments]
    for name in unused:
        richer = scenario.changed(moments=(*scenario.moments, name))
        if math.isfinite(complexity(richer.problem(), scenario.slack).H_slack):
            return Cure(f"Add a moment: {scenario.moment_name(name)}", richer)
    if unused:
        return Cure("Add every moment", scenario.changed(moments=scenario.available_moments))
    return None
