"""H_ν on a continuum: add values of α near the crossing until it settles."""

import math

import numpy as np
from scipy.optimize import least_squares

from bai_core.arrays import ZERO, Floats
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.families import Family
from bai_core.model.problem import Problem
from bai_core.model.widths import beyond
from bai_core.theory.crossing import Crossing, find_crossing

_STABLE = 0.0025  # change per pass; the passes left then add up to about 1% at most
_MAX_PASSES = 40
_MAX_BOXES = 256


def refine(problem: Problem, family: Family, slack: float) -> tuple[Crossing, bool]:
    """The crossing over the whole family, and whether it settled before the cap."""
    extra = impostors(problem, family, slack)
    alphas = np.concatenate([problem.alphas, extra])
    weights = np.concatenate([problem.weights, family.weights(extra)])
    misfit, means = problem.misfit(weights), problem.means(weights)
    crossing = find_crossing(misfit, means, problem.best_arm, slack, alphas)
    moment_rows = problem.moments * problem.source
    boxes = whole_cube(family.dimension)
    while len(boxes) < _MAX_BOXES // 2:
        boxes = halve(boxes, family.stretch(boxes).argmax(axis=1))
    history: list[float] = []
    for _ in range(_MAX_PASSES):
        if math.isinf(crossing.H) or not len(boxes):
            return crossing, True
        boxes = halve(boxes, family.stretch(boxes).argmax(axis=1))
        expansion = family.expand(boxes)
        box_misfit, box_means = problem.misfit(expansion.centre), problem.means(expansion.centre)
        misfit, means = np.append(misfit, box_misfit), np.hstack([means, box_means])
        alphas = np.concatenate([alphas, boxes.mean(axis=1)])
        crossing = find_crossing(misfit, means, problem.best_arm, slack, alphas)
        history.append(crossing.H)

        reach = expansion.reach(moment_rows).mean(axis=1)
        touching = np.flatnonzero(np.abs(box_misfit - crossing.epsilon) <= reach)
        recent = history[-2 * family.dimension - 1 :]
        fine = reach[touching].max(initial=0) < 0.02 * crossing.epsilon
        if fine and len(recent) > 2 and max(recent) < min(recent) * (1 + _STABLE):
            return crossing, True
        promise = _promise(box_means[:, touching], crossing, problem.best_arm)
        boxes = boxes[touching[np.argsort(promise)[:_MAX_BOXES]]]
    return crossing, False


def _promise(means: Floats, crossing: Crossing, best: int) -> Floats:
    """Low for the α likeliest to raise S: those nearest to setting some rival's gap."""
    behind = np.delete(means.max(axis=0) - means, best, axis=0)
    gaps = np.maximum(np.delete(crossing.gaps, best), ZERO)[:, None]
    return ((behind - behind.min(axis=1, keepdims=True, initial=np.inf)) * gaps).min(axis=0)


def impostors(problem: Problem, family: Family, slack: float) -> Floats:
    """Values of α that match the moments while another arm leads. No grid lands on one."""
    means, misfit = problem.means(problem.weights), problem.misfit(problem.weights)
    lead = means.max(axis=0) - means[problem.best_arm]
    found = np.empty((0, family.dimension))

    def errors(alpha: Floats) -> Floats:
        return beyond(problem.moment_errors(family.weights(alpha[None]))[0], problem.within)

    # A start well inside a rival's territory keeps the root there; one at the edge may not.
    for depth in (0.0, 0.1, 0.5):
        rivals = np.flatnonzero(lead > slack + ZERO + depth * lead.max())
        if len(rivals):
            fit = least_squares(
                errors,
                problem.alphas[rivals[misfit[rivals].argmin()]],
                bounds=(0, 1),
                method="dogbox",
                xtol=1e-15,
                ftol=1e-15,
                gtol=1e-15,
                max_nfev=25,
            )
            found = np.vstack([found, fit.x])
    return found
