"""The help that a family gets from the user's target, and what exposes a family that is wrong."""

from bai_core.algorithms import ALGORITHMS
from bai_core.engine.guarantees import helped
from bai_core.scenarios.cures import Cure
from bai_core.scenarios.edits import with_algorithm, with_family
from bai_core.scenarios.scenario import Scenario
from bai_core.theory.sensitivity import fitted_member

THROUGH_TARGET = ("path", "shares")
_SEARCHER = "tactic+"


def without_help(scenario: Scenario) -> Scenario:
    """A family that a learner could choose unaided, and an algorithm that is not handed its α*."""
    unaided = with_family(scenario, "tilt")
    if helped(ALGORITHMS[unaided.algorithm], unaided.problem()):
        return with_algorithm(unaided, _SEARCHER)
    return unaided


def exposing_moment(scenario: Scenario) -> Cure | None:
    """One more moment, after which no member of the family fits what is known."""
    if fitted_member(scenario.problem()) is None:
        return None
    for name in scenario.available_moments:
        if name not in scenario.moments:
            richer = scenario.changed(moments=(*scenario.moments, name))
            if fitted_member(richer.problem()) is None:
                return Cure(f"Add the {scenario.moment_name(name)} to expose it", richer)
    return None
