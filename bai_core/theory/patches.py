"""A family cut into patches of α, each with its moments and its winner. A table's are points."""

from dataclasses import dataclass, replace

import numpy as np

from bai_core.arrays import ZERO, Bools, Floats, Ints
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.problem import Problem

_FIRST_HALVINGS = {1: 8, 2: 10}
_BY_PATCH = ("boxes", "moments", "reach", "wins", "leads", "lead_reach")


@dataclass(frozen=True, eq=False)
class Patches:
    problem: Problem
    boxes: Floats  # (P, 2, d), with d = 0 for a table
    moments: Floats  # (P, L), at the centre
    reach: Floats  # (P, L): how far from that they can be elsewhere in the patch
    wins: Bools  # (P, K): the arms that lead at the centre
    leads: Floats  # (P,): how far the truly best arm is ahead of all others there
    lead_reach: Floats  # (P,)

    @classmethod
    def of(cls, problem: Problem) -> "Patches":
        if not problem.continuous or problem.family is None:
            return _patches(problem, np.zeros((len(problem.weights), 2, 0)))
        boxes = whole_cube(problem.dimension)
        for _ in range(_FIRST_HALVINGS[problem.dimension]):
            boxes = halve(boxes, problem.family.stretch(boxes).argmax(axis=1))
        return _patches(problem, boxes)

    @property
    def dimension(self) -> int:
        return self.boxes.shape[2]

    @property
    def grain(self) -> float:
        """A misfit too small to tell from 0: one step of a table that samples a family."""
        if self.problem.family is None:
            return 0.0
        if self.dimension:
            return 1e-4 * float(np.ptp(self.moments, axis=0).mean())
        return float(np.abs(np.diff(self.moments, axis=0)).mean(axis=1).max())

    def split(self, rows: Ints) -> "Patches":
        """The same family, with those patches halved."""
        if not self.dimension or not len(rows) or self.problem.family is None:
            return self
        boxes = self.boxes[rows]
        new = _patches(
            self.problem, halve(boxes, self.problem.family.stretch(boxes).argmax(axis=1))
        )
        joined = {
            name: np.concatenate([np.delete(getattr(self, name), rows, axis=0), getattr(new, name)])
            for name in _BY_PATCH
        }
        return replace(self, **joined)


def _patches(problem: Problem, boxes: Floats) -> Patches:
    moment_rows, reward_rows = problem.moments * problem.source, problem.rewards * problem.source
    lead_rows = reward_rows[problem.best_arm] - np.delete(reward_rows, problem.best_arm, axis=0)
    if boxes.shape[2] and problem.family is not None:
        expansion = problem.family.expand(boxes)
        weights = expansion.centre
        reach, swing = expansion.reach(moment_rows), expansion.reach(lead_rows)
    else:
        weights = problem.weights
        reach, swing = np.zeros((len(boxes), len(moment_rows))), np.zeros((len(boxes), 1))
    means, leads = problem.means(weights).T, weights @ lead_rows.T
    return Patches(
        problem,
        boxes,
        weights @ moment_rows.T,
        reach,
        means >= means.max(axis=1, keepdims=True) - ZERO,
        leads.min(axis=1),
        leads.min(axis=1) - (leads - swing).min(axis=1),
    )
