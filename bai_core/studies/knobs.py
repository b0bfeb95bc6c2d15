"""The ways in which a sweep can vary a scenario."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.model.curves import Curve
from bai_core.scenarios.edits import with_arm_count
from bai_core.scenarios.scenario import Scenario
from bai_core.words import listing, significant

SHIFTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4)


class Remark(NamedTuple):
    """Places on a knob's axis to mark with `label`, and the sentence that explains them."""

    places: list[float]
    label: str
    sentence: str


class Knob(NamedTuple):
    title: str
    axis: str
    values: tuple[float, ...]
    turn: Callable[[Scenario, float], Scenario]
    logarithmic: bool = True
    moves_difficulty: bool = True  # H_ν ignores δ and the noise
    remark: Callable[[Scenario], Remark | None] = lambda _: None
    # Where it stands in a scenario, or None if it has no place there.
    reading: Callable[[Scenario], float | None] = lambda _: 1.0


def _shifted_targets(scenario: Scenario, sizes: Floats) -> Floats:
    source, target = scenario.populations()
    covered = source > 0
    ratios = np.where(covered, target, 0) / np.where(covered, source, 1)
    heights = source * (ratios / ratios.max()) ** sizes[:, None]
    return heights / heights.max(axis=1, keepdims=True)


def scale_shift(scenario: Scenario, size: float) -> Scenario:
    """Move the target along the path from the source: 0 is no shift, and 1 is as it was."""
    heights = _shifted_targets(scenario, np.array([size]))[0]
    return scenario.changed(target=Curve("table", tuple(heights.tolist())))


def ties_along_the_shift(scenario: Scenario) -> Remark | None:
    sizes = np.linspace(SHIFTS[0], SHIFTS[-1], 701)
    totals = _shifted_targets(scenario, sizes) @ scenario.rewards().T
    # The first of the arms at the top, so that rounding cannot pass for a change of winner.
    winners = (totals >= totals.max(axis=1, keepdims=True) - ZERO).argmax(axis=1)
    places = sizes[np.flatnonzero(np.diff(winners))].round(2).tolist()
    if not places:
        return None
    where = listing(list(map(significant, places)), most=4)
    sentence = f"The best arm changes at a shift of {where}: two arms tie there, so H_ν spikes."
    return Remark(places, "tie", sentence)


def yes_no_as_noise(scenario: Scenario) -> Remark | None:
    if not scenario.bernoulli:
        return None
    problem = scenario.problem()
    chances = problem.chances[problem.target_means.argsort()[-2:]]
    emphasis = problem.target * problem.true_weights
    sigma = np.sqrt((chances * (1 - chances)).mean(axis=0) @ emphasis / emphasis.sum()).item()
    sentence = (
        "Yes/no rewards have no σ to turn, so this sweep uses Gaussian noise. The top two arms' "
        f"yeses and noes scatter as much as σ = {significant(sigma, 2)}."
    )
    return Remark([sigma], "yes/no", sentence)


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
        SHIFTS,
        scale_shift,
        logarithmic=False,
        remark=ties_along_the_shift,
    ),
    "arms": Knob(
        "Number of arms",
        "number of arms",
        (2, 3, 4, 5, 7, 10, 14, 20),
        lambda scenario, count: with_arm_count(scenario, int(count)),
        reading=lambda scenario: len(scenario.arms),
    ),
    "strength": Knob(
        "Strength of the moments",
        "strength of the moments",
        (0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
        _set("strength"),
        reading=lambda scenario: scenario.strength,
    ),
    "delta": Knob(
        "Risk δ",
        "risk of a wrong answer, δ",
        (1e-8, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.05, 0.2),
        _set("delta"),
        reading=lambda scenario: scenario.delta,
        moves_difficulty=False,
    ),
    "noise": Knob(
        "Noise σ",
        "noise σ, as a multiple of the reward range",
        (0.05, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0),
        _set("noise"),
        moves_difficulty=False,
        remark=yes_no_as_noise,
        reading=lambda scenario: None if scenario.bernoulli else scenario.sigma,
    ),
}
