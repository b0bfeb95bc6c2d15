"""Why a scenario cannot run, and what to change in one whose difficulty is not finite."""

import math
from typing import NamedTuple

import numpy as np

from bai_core.model.inputs import SupportError
from bai_core.model.widths import MAX_SURVEY
from bai_core.scenarios.dragging import with_true_flags
from bai_core.scenarios.scenario import MAX_CANDIDATES, Scenario
from bai_core.scenarios.telling import with_least_survey
from bai_core.theory.hardness import Complexity, complexity
from bai_core.words import listing, percent

SUGGESTED_SLACK = 0.05


class Cure(NamedTuple):
    label: str
    scenario: Scenario


def why_not(scenario: Scenario, error: ValueError) -> str:
    """The `error` that stops the scenario from running, as a clause in its own words."""
    story = scenario.story
    if not isinstance(error, SupportError):
        return story.tell(str(error))
    source, target = scenario.populations()
    unseen = np.flatnonzero((target > 0) & (source == 0))
    if scenario.groups:
        where = listing([f"“{scenario.groups[group]}”" for group in unseen])
    else:
        low, high = map(story.say_place, np.array([unseen[0], unseen[-1] + 1]) / scenario.cells)
        between = "between" if np.ptp(unseen) < len(unseen) else "in places between"
        where = f"{story.context} {between} {low} and {high}"
    return (
        f"{percent(target[unseen].sum())} of {story.target} is never sampled in {story.source} "
        f"({where}), and no weight can make up for that"
    )


def cure(scenario: Scenario, hardness: Complexity) -> Cure | None:
    """One change that makes the difficulty finite, or else the next step towards it."""
    if math.isfinite(hardness.H_slack):
        return None
    if hardness.obstacle == "family" and scenario.candidates:
        listed = (*scenario.candidates[: MAX_CANDIDATES - 1], scenario.target.values)
        label = f"Make {scenario.story.target} a candidate"
        return Cure(label, scenario.changed(candidates=listed))
    if hardness.obstacle == "family":
        label = f"Use a family that holds {scenario.story.target}"
        return Cure(label, scenario.changed(family="path"))
    if hardness.obstacle == "promise":
        return Cure("Put the flag back", with_true_flags(scenario))
    if scenario.flags or scenario.survey:
        exact = scenario.with_exact_moments()
        if _is_finite(exact):
            if (surveyed := with_least_survey(scenario)) and _is_finite(surveyed):
                return Cure(f"Use a survey of {surveyed.survey:,}", surveyed)
            return Cure("Make the flag exact", exact)
    if hardness.obstacle == "tie" and not scenario.slack:
        label = f"Allow a slack of {scenario.units.say_gap(SUGGESTED_SLACK)}"
        return Cure(label, scenario.changed(slack=SUGGESTED_SLACK))
    unused = [name for name in scenario.available_moments if name not in scenario.moments]
    for name in unused:
        richer = scenario.changed(moments=(*scenario.moments, name))
        if _is_finite(richer):
            return Cure(f"Add a moment: {scenario.moment_name(name)}", richer)
    if unused:
        return Cure("Add every moment", scenario.changed(moments=scenario.available_moments))
    return None


def _is_finite(scenario: Scenario) -> bool:
    return math.isfinite(complexity(scenario.problem(), scenario.slack).H_slack)


def second_cure(scenario: Scenario, hardness: Complexity, first: Cure) -> Cure | None:
    """A wrong flag can also be widened. And the least survey only just works, at a vast cost."""
    if hardness.obstacle == "promise":
        for moment in scenario.moments:
            told = scenario.told(moment)
            if (error := float(np.abs(told.known - told.truth).max())) > told.within.min():
                scenario = scenario.with_width(moment, error)
        return Cure("Widen it until it holds", scenario)
    if first.scenario.survey <= scenario.survey:
        return None
    larger = first.scenario.with_survey(min(4 * first.scenario.survey, MAX_SURVEY))
    label = f"Or {larger.survey:,}, for a shorter run"
    return Cure(label, larger) if larger.problem().promise_holds else None
