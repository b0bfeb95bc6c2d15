"""The ways in which a sweep can vary a scenario."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bai_core.model.curves import Curve
from bai_core.scenarios.edits import with_arm_count
from bai_core.scenarios.scenario import Scenario


class Knob(NamedTuple):
    title: str
    axis: str
    values: tuple[float, ...]
    turn: Callable[[Scenario, float], Scenario]
    logarithmic: bool = True
    moves_difficulty: bool = True  # H_ν ignores δ and the noise


def scale_shift(scenario: Scenario, size: float) -> Scenario:
    """Move the target along the path from the source: 0 is no shift, and 1 is as it was."""
    source, target = scenario.populations()
    covered = source > 0
    heights = source * (np.where(covered, target, 0) / np.where(covered, source, 1)) ** size
    return scenario.changed(target=Curve("table", tuple((heights / heights.max()).tolist())))


def scale_gaps(scenario: Scenario, size: float) -> Scenario:
    """Draw every arm towards the best one, which multiplies every gap by `size`."""
    rewards = scenario.rewards()
    best = rewards[(rewards @ scenario.populations()[1]).argmax()]
    rows = (best + size * (rewards - best)).clip(0, 1)
    return scenario.changed(arms=tuple(Curve("table", tuple(row)) for row in rows.tolist()))


def _set(name: str) -> Callable[[Scenario, float], Scenario]:
    return lambda scenario, value: scenario.changed(**{name: value})


KNOBS = {
    "gap": Knob(
        "Gap between arms",
        "gaps, as a multiple of the scenario's",
        (0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1.0),
        scale_gaps,
    ),
    "shift": Knob(
        "Size of the shift",
        "shift, as a multiple of the scenario's",
        (0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4),
        scale_shift,
        logarithmic=False,
    ),
    "arms": Knob(
        "Number of arms",
        "number of arms",
        (2, 3, 4, 5, 7, 10, 14, 20),
        lambda scenario, count: with_arm_count(scenario, int(count)),
    ),
    "strength": Knob(
        "Strength of the moments",
        "strength of the moments",
        (0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
        _set("strength"),
    ),
    "delta": Knob(
        "Risk δ",
        "risk of a wrong answer, δ",
        (1e-8, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.05, 0.2),
        _set("delta"),
        moves_difficulty=False,
    ),
    "noise": Knob(
        "Noise σ",
        "noise σ, as a multiple of the reward range",
        (0.05, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0),
        _set("noise"),
        moves_difficulty=False,
    ),
}
