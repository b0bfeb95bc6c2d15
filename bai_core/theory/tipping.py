"""How wrong, and how wide, a known moment may be before the winner is in doubt."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize

from bai_core.arrays import ZERO, Bools, Floats, Ints, as_array, as_whole
from bai_core.model.problem import Problem, check_problem
from bai_core.model.widths import MAX_SURVEY, SURVEY_RISK, survey_width
from bai_core.theory.patches import Patches

_STOPS = 32  # at which the flag is first tried, on each side
# Halvings of a patch along each of its sides: to find a tip, and then to pin it down.
_SURVEYS, _PASSES = 5, 12
_MOST_SPLIT = 128
_MET = 1e-9


class Tip(NamedTuple):
    value: float  # of the moment
    arm: int | None  # which is named just past it; None if several others fit alike
    fits: bool  # whether an α meets all the moments there. If not, a long run ends in a guess


class Tips(NamedTuple):
    """The nearest tipping point on each side of the truth, where there is one."""

    below: Tip | None
    above: Tip | None


def tipping_points(problem: Problem, row: int = 0, direction: ArrayLike | None = None) -> Tips:
    """The values of moment `row` past which the α that fit best all have another winner.

    The other moments stay as told, or move by `direction` for each unit that this one does. Those
    that move are taken without their widths.

    >>> from bai_core import PRESETS
    >>> below, above = tipping_points(PRESETS["drugs"].scenario.problem())
    >>> round(55 + 35 * below.value), below.arm, above
    (55, 0, None)
    """
    check_problem(problem)
    count = len(problem.moments)
    row = as_whole("row", row, 0, count - 1)
    moves = np.eye(count)[row] if direction is None else as_array("direction", direction, (count,))
    if moves[row] != 1:
        raise ValueError(f"direction[row] must be 1, got {moves[row]:g}")
    truth, values = problem.target_moments[row], problem.moments[row, problem.source > 0]
    origin = problem.known_moments - problem.known_moments[row] * moves
    line = _Line(origin, moves, np.where(moves == 0, problem.within, 0.0))
    continuum = problem.family is not None
    patches = Patches.of(problem, problem.best_arm, continuum)
    start = np.array([truth])
    for _ in range(_SURVEYS * patches.dimension):
        patches = patches.split(_largest(patches, line.closest(patches, start)[0]))
    named = np.flatnonzero(patches.wins[line.closest(patches, start)[0]].any(axis=0))
    if len(named) == 1 and named[0] != patches.arm:  # another flag, or the family, is wrong
        patches = Patches.of(problem, int(named[0]), continuum)
    return Tips(*(_tip(patches, line, truth, end) for end in (values.min(), values.max())))


class _Line(NamedTuple):
    """The moments told, as one of them is dragged."""

    origin: Floats
    direction: Floats
    within: Floats

    def misfits(self, patches: Patches, values: Floats) -> tuple[Floats, Floats]:
        """At each patch's centre, and the least anywhere in it: (values, P) each."""
        central, least = np.zeros((2, len(values), len(patches.moments)))
        told = self.origin[:, None] + self.direction[:, None] * values
        rows = zip(patches.moments.T, patches.reach.T, told, self.within, strict=True)
        for moments, reach, known, within in rows:
            misses = np.maximum(np.abs(moments - known[:, None]) - within, 0)
            central += misses
            least += np.maximum(misses - reach, 0)
        return central / len(told), least / len(told)

    def closest(self, patches: Patches, values: Floats) -> Bools:
        """The patches that may hold an α of least misfit."""
        central, least = self.misfits(patches, values)
        return least <= central.min(axis=1, keepdims=True) + ZERO

    def holding(self, patches: Patches, values: Floats) -> Bools:
        """Those of them in which their arm may win."""
        return self.closest(patches, values) & patches.may_lead


def _tip(patches: Patches, line: _Line, start: float, end: float) -> Tip | None:
    """A patch overstates where its arm is named, so halving it can only bring the tip nearer."""
    stops = np.linspace(start, end, _STOPS + 1)
    for _ in range(_SURVEYS * patches.dimension):
        patches = patches.split(_doubtful(patches, line, stops))
    if (first := _first_lost(line.holding(patches, stops))) == len(stops):
        return None
    lost = stops[first]
    for _ in range(_PASSES * patches.dimension):
        held, lost = _bracket(patches, line, start, lost, 6)
        nearby = held + (stops[0] - stops[1]) * 0.3 ** np.arange(6)
        patches = patches.split(_doubtful(patches, line, np.append(nearby, held)))
    held, lost = _bracket(patches, line, start, lost, 40)
    exact = _last_fit(patches, line, held, np.sign(end - start)) if patches.dimension else None

    # Just past the tip, where the patches on its edge no longer tie.
    past = np.array([lost + 1e-3 * (end - start) * bool(patches.dimension)])
    named = patches.wins[line.closest(patches, past)[0]].any(axis=0)
    others = [other for other in np.flatnonzero(named).tolist() if other != patches.arm]
    arm = others[0] if len(others) == 1 else None
    if exact is not None and abs(exact - lost) < abs(stops[1] - stops[0]):
        return Tip(exact, arm, fits=True)
    fits = line.misfits(patches, np.array([lost]))[1].min() <= patches.grain + ZERO
    return Tip(float(lost), arm, bool(fits))


def _last_fit(patches: Patches, line: _Line, held: float, way: float) -> float | None:
    """The furthest value near `held` that an α meets in full while the arm still wins there.

    Patches alone close in slowly on a tip that a whole ridge of α shares.
    """
    problem, family = patches.problem, patches.problem.family
    assert family is not None
    rows = (
        problem.rewards[patches.arm] - np.delete(problem.rewards, patches.arm, 0)
    ) * problem.source

    def room(point: Floats) -> Floats:
        weights = family.weights(point[None, 1:].clip(0, 1))[0]
        errors = (
            problem.moments @ (weights * problem.source) - line.origin - point[0] * line.direction
        )
        return np.concatenate(
            [rows @ weights, line.within + _MET - errors, line.within + _MET + errors]
        )

    values = np.array([held])
    misfits = np.where(line.holding(patches, values), line.misfits(patches, values)[0], np.inf)
    found = minimize(  # type: ignore[call-overload]
        lambda point: -way * point[0],
        np.append(held, patches.boxes[misfits.argmin()].mean(axis=0)),
        method="SLSQP",
        bounds=[(None, None)] + [(0, 1)] * patches.dimension,
        constraints={"type": "ineq", "fun": room},
        options={"maxiter": 20, "ftol": 1e-11},
    )
    return float(found.x[0]) if found.success and room(found.x).min() > -_MET else None


def _first_lost(holding: Bools) -> int:
    return int(np.append(holding.any(axis=1), False).argmin())


def _doubtful(patches: Patches, line: _Line, values: Floats) -> Ints:
    """The largest patches that keep their arm named at `values` where no centre of its own does."""
    central, least = line.misfits(patches, values)
    nearest = central.argmin(axis=1)
    holding = (least <= central.min(axis=1, keepdims=True) + ZERO) & patches.may_lead
    unsure = (np.arange(len(values)) < _first_lost(holding)) & (patches.leads[nearest] < -ZERO)
    return np.union1d(_largest(patches, holding[unsure].any(axis=0)), nearest[unsure])


def _largest(patches: Patches, among: Bools) -> Ints:
    return _lowest(np.where(among, -patches.reach.mean(axis=1), np.inf))


def _bracket(
    patches: Patches, line: _Line, start: float, lost: float, halvings: int
) -> tuple[float, float]:
    """A value at which the arm is still named, next to one at which it is not."""

    def holds(value: float) -> bool:
        return bool(line.holding(patches, np.array([value])).any())

    backwards = (lost + (start - lost) * 0.25**power for power in range(10, 0, -1))
    held = next(filter(holds, backwards), start)
    for _ in range(halvings):
        middle = (held + lost) / 2
        held, lost = (middle, lost) if holds(middle) else (held, middle)
    return held, lost


def _lowest(ranks: Floats) -> Ints:
    order = np.argsort(ranks, kind="stable")[:_MOST_SPLIT]
    return order[np.isfinite(ranks[order])]


def critical_width(problem: Problem, widths: Floats) -> float:
    """The least multiple of `widths`, round the moments as told, that holds another winner.

    Infinite if none does. A tie with the best arm counts.
    """
    scales = 1 / np.where(widths > 0, widths, np.inf)
    patches = Patches.of(problem, problem.best_arm, problem.continuous)
    for _ in range(1 + 2 * _PASSES * patches.dimension):
        misses = np.abs(patches.moments - problem.known_moments)
        nearest = (misses * scales).max(axis=1)[patches.leads <= ZERO].min(initial=np.inf)
        least = ((misses - patches.reach) * scales).max(axis=1)
        may_be_nearer = patches.may_trail & (least < nearest)
        patches = patches.split(_lowest(np.where(may_be_nearer, least, np.inf)))
    return float(nearest)


def least_survey(
    problem: Problem, ranges: ArrayLike | None = None, risk: float = SURVEY_RISK
) -> int | None:
    """The fewest people whose `survey_width`, round the moments as told, makes H_ν finite.

    None if no survey would: it would shut out the truth first, or exact moments would not do.
    `ranges` defaults to how far each moment function moves over the contexts, and may not be less.
    """
    check_problem(problem)
    spans = _as_ranges(ranges, np.ptp(problem.moments[:, problem.source > 0], axis=1))
    widths = survey_width(1, spans, risk)
    if problem.true_index is None:
        return None
    nearest = critical_width(problem, widths)
    if nearest**2 * MAX_SURVEY <= 1:
        return None
    people = math.floor(nearest**-2 * (1 + 1e-9)) + 1
    surveyed = problem.with_moments(within=survey_width(people, spans, risk))
    return people if surveyed.promise_holds else None


def _as_ranges(ranges: ArrayLike | None, least: Floats) -> Floats:
    if ranges is None:
        return least
    spans = as_array("ranges", ranges, (len(least),))
    if (short := spans < least * (1 - 1e-9)).any():
        row = int(short.argmax())
        raise ValueError(
            f"ranges[{row}] is {spans[row]:g}, but moments[{row}] moves by {least[row]:g} over the "
            "contexts, and Hoeffding's bound needs the whole range"
        )
    return spans
