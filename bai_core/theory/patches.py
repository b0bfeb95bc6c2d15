"""A family cut into patches of α, each with its moments and its winner. A table's are points."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bai_core.arrays import ZERO, Bools, Floats, Ints
from bai_core.model.boxes import halve, whole_cube
from bai_core.model.problem import Problem

_FIRST_HALVINGS = {1: 8, 2: 10}
_BY_PATCH = ("boxes", "moments", "reach", "wins", "leads", "may_lead", "may_trail")


@dataclass(frozen=True, eq=False)
class Patches:
    problem: Problem
    arm: int  # the one whose lead is followed
    boxes: Floats  # (P, 2, d), with d = 0 for a table
    moments: Floats  # (P, L), at the centre
    reach: Floats  # (P, L): how far from that they can be elsewhere in the patch
    wins: Bools  # (P, K): the arms that lead at the centre
    leads: Floats  # (P,): how far `arm` is ahead of all others there
    may_lead: Bools  # (P,): somewhere in the patch. A tie counts as both
    may_trail: Bools

    @classmethod
    def of(cls, problem: Problem, arm: int, continuum: bool) -> "Patches":
        """Of the whole `continuum` through the problem's candidates, or else of those alone."""
        if not continuum or problem.family is None:
            return _patches(problem, arm, np.zeros((len(problem.weights), 2, 0)))
        boxes = whole_cube(problem.dimension)
        for _ in range(_FIRST_HALVINGS[problem.dimension]):
            boxes = halve(boxes, problem.family.stretch(boxes).argmax(axis=1))
        return _patches(problem, arm, boxes)

    @property
    def dimension(self) -> int:
        return self.boxes.shape[2]

    @property
    def grain(self) -> float:
        """A misfit too small to tell from 0, once the patches near it have been halved."""
        return 1e-4 * float(np.ptp(self.moments, axis=0).mean()) if self.dimension else 0.0

    def split(self, rows: Ints) -> "Patches":
        """The same family, with those patches halved."""
        if not self.dimension or not len(rows) or self.problem.family is None:
            return self
        boxes = self.boxes[rows]
        new = _patches(
            self.problem, self.arm, halve(boxes, self.problem.family.stretch(boxes).argmax(axis=1))
        )
        joined: dict[str, Any] = {
            name: np.concatenate([np.delete(getattr(self, name), rows, axis=0), getattr(new, name)])
            for name in _BY_PATCH
        }
        return replace(self, **joined)


def _patches(problem: Problem, arm: int, boxes: Floats) -> Patches:
    moment_rows, reward_rows = problem.moments * problem.source, problem.rewards * problem.source
    lead_rows = reward_rows[arm] - np.delete(reward_rows, arm, axis=0)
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
        arm,
        boxes,
        weights @ moment_rows.T,
        reach,
        means >= means.max(axis=1, keepdims=True) - ZERO,
        leads.min(axis=1),
        (leads + swing).min(axis=1) >= -ZERO,
        (leads - swing).min(axis=1) <= ZERO,
    )
