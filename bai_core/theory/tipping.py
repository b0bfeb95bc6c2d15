"""How wrong, and how wide, a known moment may be before the winner is in doubt."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import ZERO, Bools, Floats, as_array, as_whole
from bai_core.model.problem import Problem
from bai_core.model.widths import MAX_SURVEY, SURVEY_RISK, beyond, survey_width
from bai_core.theory.patches import Patches

_STOPS = 64  # at which the flag is tried, on each side
_PASSES = 12  # halvings of a patch, along each of its sides
_MOST_SPLIT = 48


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
    count = len(problem.moments)
    row = as_whole("row", row, 0, count - 1)
    moves = np.eye(count)[row] if direction is None else as_array("direction", direction, (count,))
    if moves[row] != 1:
        raise ValueError(f"direction[row] must be 1, got {moves[row]:g}")
    truth, values = problem.target_moments[row], problem.moments[row, problem.source > 0]
    origin = problem.known_moments - problem.known_moments[row] * moves
    line = _Line(origin, moves, np.where(moves == 0, problem.within, 0.0))
    patches = Patches.of(problem)
    named = np.flatnonzero(patches.wins[line.closest(patches, truth)].any(axis=0))
    arm = int(named[0]) if len(named) == 1 else problem.best_arm
    return Tips(*(_tip(patches, line, arm, truth, end) for end in (values.min(), values.max())))


class _Line(NamedTuple):
    """The moments told, as one of them is dragged."""

    origin: Floats
    direction: Floats
    within: Floats

    def misfits(self, patches: Patches, value: float) -> tuple[Floats, Floats]:
        """At each patch's centre, and the least anywhere in it."""
        misses = np.abs(beyond(patches.moments - self.origin - value * self.direction, self.within))
        return misses.mean(axis=1), np.maximum(misses - patches.reach, 0).mean(axis=1)

    def closest(self, patches: Patches, value: float) -> Bools:
        """The patches that may hold an α of least misfit."""
        central, least = self.misfits(patches, value)
        return least <= central.min() + ZERO


def _tip(patches: Patches, line: _Line, arm: int, start: float, end: float) -> Tip | None:
    def holding(value: float) -> Bools:
        return line.closest(patches, value) & patches.wins[:, arm]

    stops = np.linspace(start, end, _STOPS + 1)
    lost = next((stop for stop in stops[1:] if not holding(stop).any()), end)
    # Patches overstate where the arm is named, so smaller ones can only bring the tip nearer.
    for _ in range(1 + _PASSES * patches.dimension):
        held = lost
        if not holding(lost).any():
            held, step = lost, (start - lost) / 2**20
            while abs(step) < abs(start - lost) and not holding(held).any():
                held, step = lost + step, 4 * step
            held = held if holding(held).any() else start
            for _ in range(8 if patches.dimension else 40):
                middle = (held + lost) / 2
                held, lost = (middle, lost) if holding(middle).any() else (held, middle)
        central, least = line.misfits(patches, held)
        ranks = np.where(holding(held), least, np.inf), central
        chosen = np.union1d(*(_lowest(rank) for rank in ranks))
        patches = patches.split(chosen)
    if holding(lost).any():
        return None
    past = lost + (end - start) * 1e-3 * bool(patches.dimension)
    named = np.flatnonzero(patches.wins[line.closest(patches, past)].any(axis=0))
    named = named[named != arm]
    fits = line.misfits(patches, lost)[1].min() <= patches.grain + ZERO
    return Tip(float(lost), int(named[0]) if len(named) == 1 else None, bool(fits))


def _lowest(ranks: Floats) -> Floats:
    order = np.argsort(ranks, kind="stable")[:_MOST_SPLIT]
    return order[np.isfinite(ranks[order])]


def least_survey(
    problem: Problem, ranges: ArrayLike | None = None, risk: float = SURVEY_RISK
) -> int | None:
    """The fewest people whose `survey_width`, round the moments as told, makes H_ν finite.

    None if no survey would: it would shut out the truth first, or exact moments would not do.
    `ranges` defaults to how far each moment function moves over the contexts.
    """
    values = problem.moments[:, problem.source > 0]
    spans = np.ptp(values, axis=1) if ranges is None else as_array("ranges", ranges, (len(values),))
    widths = survey_width(1, spans, risk)
    if problem.true_index is None:
        return None
    scales = 1 / np.where(widths > 0, widths, np.inf)
    patches = Patches.of(problem)
    for _ in range(1 + 2 * _PASSES * patches.dimension):
        misses = np.abs(patches.moments - problem.known_moments)
        rival = patches.leads <= ZERO
        nearest = (misses * scales).max(axis=1)[rival].min(initial=np.inf)
        least = ((misses - patches.reach) * scales).max(axis=1)
        open_ = (patches.leads - patches.lead_reach <= ZERO) & (least < nearest)
        patches = patches.split(_lowest(np.where(open_, least, np.inf)))
    if nearest**2 * MAX_SURVEY <= 1:
        return None
    people = math.floor(nearest**-2 * (1 + 1e-9)) + 1
    surveyed = problem.with_moments(within=survey_width(people, spans, risk))
    return people if surveyed.promise_holds else None
