"""The ways in which a sweep can vary a scenario."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.model.curves import Curve
from bai_core.scenarios.edits import with_arm_count
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Units
from bai_core.words import listing, percent, significant

SHIFTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4)


class Remark(NamedTuple):
    """Places on a knob's axis to mark with `label`, and the sentence that explains them."""

    places: list[float]
    label: str
    sentence: str
    endless: bool = False  # no run could finish at these places, so no line may cross one


class Measure(NamedTuple):
    """How a knob's values are shown: times `factor` under `unit` in a table, or else in words."""

    say: Callable[[float], str]
    unit: str = ""
    factor: float = 1.0


_MULTIPLE = Measure(lambda value: f"×{significant(value)}")
_SHARE = Measure(percent, "%", 100)


class Knob(NamedTuple):
    title: str
    axis: str
    values: tuple[float, ...]
    turn: Callable[[Scenario, float], Scenario]
    measure: Callable[[Units], Measure] = lambda _: _MULTIPLE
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
    return scenario.with_population("target", Curve("table", tuple(heights.tolist())))


def ties_along_the_shift(scenario: Scenario) -> Remark | None:
    sizes = np.linspace(SHIFTS[0], SHIFTS[-1], 701)
    targets = _shifted_targets(scenario, sizes)
    totals = targets @ scenario.rewards().T / targets.sum(axis=1, keepdims=True)
    # The first of the arms at the top, so that rounding cannot pass for a change of winner.
    winners = (totals >= totals.max(axis=1, keepdims=True) - ZERO).argmax(axis=1)
    places = []
    for step in np.flatnonzero(np.diff(winners)):
        ends = slice(step, step + 2)
        overtaking = totals[ends, winners[step + 1]] - totals[ends, winners[step]]
        places.append(round(float(np.interp(0, overtaking, sizes[ends])), 5))
    if not places:
        return None
    where = listing([_MULTIPLE.say(round(place, 3)) for place in places], most=4)
    sentence = f"The best arm changes at a shift of {where}, where two arms tie."
    return Remark(places, "tie", sentence, endless=not scenario.slack)


def yes_no_as_noise(scenario: Scenario) -> Remark | None:
    if not scenario.bernoulli:
        return None
    problem = scenario.problem()
    chances = problem.chances[problem.target_means.argsort()[-2:]]
    emphasis = problem.target * problem.true_weights
    sigma = np.sqrt((chances * (1 - chances)).mean(axis=0) @ emphasis / emphasis.sum()).item()
    sentence = (
        "A yes or a no has no σ to turn, so this sweep uses Gaussian noise. The top two arms' "
        f"yeses and noes scatter as much as σ = {scenario.units.say_gap(sigma)}."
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
        lambda _: Measure(significant),
        reading=lambda scenario: len(scenario.arms),
    ),
    "strength": Knob(
        "Strength of the moments",
        "strength of the moments",
        (0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
        _set("strength"),
        lambda _: _SHARE,
        reading=lambda scenario: scenario.strength,
    ),
    "delta": Knob(
        "Risk δ",
        "risk of a wrong answer, δ",
        (1e-8, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.05, 0.2),
        _set("delta"),
        lambda _: _SHARE,
        reading=lambda scenario: scenario.delta,
        moves_difficulty=False,
    ),
    "noise": Knob(
        "Noise σ",
        "noise σ",
        (0.05, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0),
        _set("noise"),
        lambda units: Measure(units.say_gap, units.gap_symbol, units.gap(1)),
        moves_difficulty=False,
        remark=yes_no_as_noise,
        reading=lambda scenario: None if scenario.bernoulli else scenario.sigma,
    ),
}
