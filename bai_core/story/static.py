"""When weakening the moments makes a problem easier, and why."""

import math

from bai_core.studies.study import Study
from bai_core.words import amount

STATIC_HELP = (
    "A weak moment is mixed with static, which flips sign between neighbours. That usually "
    "takes more samples to say the same thing. But the static's average is then known too, and "
    "it carries a trace of α."
)
TRACE = "the static mixed into a weak moment carries a trace of α"
_CLEARLY_LESS = 0.98  # H_ν on a continuum is settled only to about 1%


def static_helps(weakened: float, full: float) -> bool:
    """Whether H_ν is lower with the moments weakened than at full strength."""
    return weakened < _CLEARLY_LESS * full


def static_note(weakened: Study, full: Study) -> str | None:
    """Why H_ν is lower than at full strength, if it is."""
    try:
        own, strongest = weakened.hardness.H_slack, full.hardness.H_slack
    except ValueError:  # the scenario cannot run, which is said elsewhere
        return None
    if not static_helps(own, strongest):
        return None
    if math.isinf(strongest):
        return (
            f"H_ν is finite only by accident: {TRACE}. At full strength these moments say too "
            "little, and the cure is still another moment."
        )
    return f"H_ν is {amount(own)} here and {amount(strongest)} at full strength, because {TRACE}."
