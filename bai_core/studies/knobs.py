"""The ways in which a sweep can vary a scenario."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bai_core.arrays import ZERO, Floats, as_whole, check_choice
from bai_core.model.curves import Curve
from bai_core.model.inputs import as_populations
from bai_core.scenarios.edits import with_arm_count
from bai_core.scenarios.scenario import MAX_ARMS, Scenario
from bai_core.scenarios.wording import MAX_LABEL, Units
from bai_core.studies import flag_knobs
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
_SIGNED_SHARE = Measure(
    lambda value: "+" * (value > 0) + "−" * (value < 0) + percent(abs(value)), "%", 100
)


class Knob(NamedTuple):
    title: str
    axis: str
    values: tuple[float, ...]
    turn: Callable[[Scenario, float], Scenario]
    subject: str  # of a sentence about what turning it does
    method: str  # what moves and what stays, as a clause
    measure: Callable[[Units], Measure] = lambda _: _MULTIPLE
    logarithmic: bool = True
    moves_difficulty: bool = True  # H_ν ignores δ and the noise
    remark: Callable[[Scenario], Remark | None] = lambda _: None
    # Where it stands in a scenario, or None if it has no place there.
    reading: Callable[[Scenario], float | None] = lambda _: 1.0

    def said(self, units: Units) -> list[str]:
        """Each of its values in words."""
        return list(map(self.measure(units).say, self.values))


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


def move_source(scenario: Scenario, size: float) -> Scenario:
    """P_S′ ∝ P_T·(P_S/P_T)^size, which scales the shift and leaves every gap as it was.

    Contexts that the target lacks keep their shares of the source.
    """
    source, target = as_populations(*scenario.populations())
    shared = target > 0
    logs = (1 - size) * np.log(target[shared]) + size * np.log(source[shared])
    moved, heights = np.exp(logs - logs.max()), source.copy()
    heights[shared] = moved / moved.sum() * source[shared].sum()
    return scenario.changed(source=Curve("table", tuple((100 * heights).tolist())))


def copy_runner_up(scenario: Scenario, count: float) -> Scenario:
    """The best arm and `count` − 1 of its closest rival, so that every gap is the same."""
    copies = as_whole("the number of arms", count, 2, MAX_ARMS) - 2
    means = scenario.rewards() @ scenario.populations()[1]
    best, rival = np.argsort(-means, kind="stable")[:2].tolist()
    kept = scenario.names[best], scenario.names[rival]
    # The number comes first, where no shortening of a long name can lose it.
    numbered = (f"Copy {n} of {kept[1]}"[:MAX_LABEL] for n in range(1, MAX_ARMS + 1))
    return scenario.changed(
        arms=(scenario.arms[best], *[scenario.arms[rival]] * (1 + copies)),
        arm_names=(*kept, *[name for name in numbered if name not in kept][:copies]),
    )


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


def tips_of_the_flag(scenario: Scenario) -> Remark | None:
    if not (places := flag_knobs.tipping_errors(scenario)):
        return None
    where = listing([_SIGNED_SHARE.say(place) for place in places])
    sentence = f"At an error of {where}, the α that fits the flag best has another winner."
    return Remark(places, "tipping point", sentence, endless=not scenario.slack)


def width_that_holds_a_rival(scenario: Scenario) -> Remark | None:
    place = flag_knobs.tipping_width(scenario)
    if not 1e-6 < place < 1:
        return None
    sentence = f"From a width of ±{percent(place)}, the flag holds another winner."
    return Remark([place], "another winner", sentence, endless=not scenario.slack)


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
        "Closing the gaps",
        "we draw every arm towards the best one",
    ),
    "shift": Knob(
        "Size of the shift",
        "shift, as a multiple of the scenario's",
        SHIFTS,
        scale_shift,
        "The shift",
        "we move the target, so the gaps change as well as the shift",
        logarithmic=False,
        remark=ties_along_the_shift,
    ),
    "arms": Knob(
        "Number of arms",
        "number of arms",
        (2, 3, 4, 5, 7, 10, 14, 20),
        lambda scenario, count: with_arm_count(scenario, int(count)),
        "The number of arms",
        "we add, cut or respace arms, so the gaps change as well as their number",
        lambda _: Measure(significant),
        reading=lambda scenario: len(scenario.arms),
    ),
    "error": Knob(
        "Flag's error",
        "error in the flag, as a share of its range",
        (-0.3, -0.2, -0.1, -0.05, 0.0, 0.05, 0.1, 0.2, 0.3),
        flag_knobs.with_error,
        "Moving the flag",
        "we tell the learner a wrong moment, and keep the truth and the flag's width",
        lambda _: _SIGNED_SHARE,
        logarithmic=False,
        remark=tips_of_the_flag,
        reading=flag_knobs.error_of,
    ),
    "width": Knob(
        "Flag's width",
        "width on each side of the flag, as a share of its range",
        (0.0, 0.01, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.14),
        flag_knobs.with_widths,
        "Widening the flag",
        "we make every known moment less exact, and keep every gap",
        lambda _: _SHARE,
        logarithmic=False,
        remark=width_that_holds_a_rival,
        reading=flag_knobs.width_of,
    ),
    "strength": Knob(
        "Strength of the moments",
        "strength of the moments",
        (0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1.0),
        _set("strength"),
        "Weakening the moments",
        "we mix static into what is known of the target, and keep every gap",
        lambda _: _SHARE,
        reading=lambda scenario: scenario.strength,
    ),
    "delta": Knob(
        "Risk δ",
        "risk of a wrong answer, δ",
        (1e-8, 1e-6, 1e-5, 1e-4, 0.001, 0.01, 0.05, 0.2),
        _set("delta"),
        "The risk δ",
        "only δ changes, and H_ν does not count it",
        lambda _: _SHARE,
        reading=lambda scenario: scenario.delta,
        moves_difficulty=False,
    ),
    "noise": Knob(
        "Noise σ",
        "noise σ",
        (0.05, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0),
        _set("noise"),
        "The noise",
        "only σ changes, and H_ν does not count it",
        lambda units: Measure(units.say_gap, units.gap_symbol, units.gap(1)),
        moves_difficulty=False,
        remark=yes_no_as_noise,
        reading=lambda scenario: None if scenario.bernoulli else scenario.sigma,
    ),
}

# The knobs that would move the gaps as a side effect, in a form that does not.
HOLDING_GAPS = {
    "shift": KNOBS["shift"]._replace(
        turn=move_source,
        method="we keep the target and every gap, and move only the source",
        remark=lambda _: None,
    ),
    "arms": KNOBS["arms"]._replace(
        turn=copy_runner_up,
        method="we keep the best arm and its lead: every rival is a copy of the runner-up",
        reading=lambda _: None,
    ),
}


def knob_named(name: str, hold_gaps: bool = False) -> Knob:
    check_choice("knob", name, KNOBS)
    return HOLDING_GAPS[name] if hold_gaps and name in HOLDING_GAPS else KNOBS[name]
