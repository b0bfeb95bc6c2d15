"""The weights nearest the log's own, in KL divergence, that meet a target's margins.

They are ∝ base·exp(θ·T), where θ minimises the convex log Σ base·exp(θ·(T − goal)). This one
problem is raking, entropy balancing, and the matching of indirect trial comparisons.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from bai_core.arrays import Floats, Ints
from bai_core.logs.targets.margins import Margin

_TOLERANCE = 1e-9
_MOST_STEPS = 100
_BLOCK_ROWS = 2000  # few enough to stay in the processor's cache
_DENSEST = 20_000_000  # numbers in a matrix that is quicker to hold whole


@dataclass(frozen=True, eq=False)
class Design:
    """The features of some rows. The first is the constant 1."""

    matrix: sparse.csr_array
    goals: Floats

    @classmethod
    def of(cls, margins: Sequence[Margin], rows: Ints) -> "Design":
        places = np.zeros((len(rows), len(margins) + 1), np.int32)
        values, goals = np.ones(places.shape), [1.0]
        for slot, margin in enumerate(margins, 1):
            place, values[:, slot] = margin.features(rows)
            places[:, slot] = len(goals) + place
            goals += margin.goals.tolist()
        starts = np.arange(0, places.size + 1, places.shape[1])
        matrix = sparse.csr_array((values.ravel(), places.ravel(), starts), (len(rows), len(goals)))
        return cls(matrix, np.array(goals))

    @cached_property
    def _dense(self) -> Floats | None:
        rows, features = self.matrix.shape
        return self.matrix.toarray() if rows * features <= _DENSEST and features < 60 else None

    def gram(self, weights: Floats) -> Floats:
        """Σ weight·T·Tᵀ."""
        if self._dense is None:
            return (self.matrix.T @ (sparse.diags_array(weights) @ self.matrix)).toarray()
        total, roots = np.zeros((len(self.goals),) * 2), np.sqrt(weights)[:, None]
        for start in range(0, len(roots), _BLOCK_ROWS):
            block = self._dense[start : start + _BLOCK_ROWS] * roots[start : start + _BLOCK_ROWS]
            total += block.T @ block
        return total


def tilt(design: Design, base: Floats) -> Floats | None:
    """Weights that sum to 1, by Newton's method; None if no weights meet the goals."""
    logs = np.log(base / base.sum())
    # At the solution the objective is minus the divergence, which one row alone bounds.
    lowest = logs.min() - 1e-6
    value, weights = _normalised(logs)
    for _ in range(_MOST_STEPS):
        excess = weights @ design.matrix - design.goals
        if np.abs(excess).max() < _TOLERANCE:
            return weights
        moments = design.gram(weights)
        # Shares sum to 1 and columns may repeat each other, so the covariance is singular.
        covariance = moments - np.outer(moments[0], moments[0])
        ridge = 1e-13 * np.trace(moments) * np.eye(len(excess))
        step = -np.linalg.solve(covariance + ridge, excess)
        change, slope = design.matrix @ step - design.goals @ step, excess @ step
        size = min(1.0, 30 / max(change.max(), 1e-300))
        for _ in range(60):
            trial, trial_weights = _normalised(logs + size * change)
            if trial <= value + 1e-4 * size * slope + 1e-13:
                break
            size /= 2
        logs, value, weights = logs + size * change, trial, trial_weights
        if value < lowest:
            break
    return None


def _normalised(logs: Floats) -> tuple[float, Floats]:
    """log Σ exp(logs), and exp(logs) as shares."""
    top = logs.max()
    weights = np.exp(logs - top)
    total = weights.sum()
    return float(top + np.log(total)), weights / total
