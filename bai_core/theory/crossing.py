"""H_ν on a finite set of α: where S(ε), rising, meets 1/ε², falling."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import ZERO, Floats, Ints


@dataclass(frozen=True, eq=False)
class Crossing:
    """S(ε) is `sums[k]` from `misfits[k]` up to the next misfit."""

    H: float
    misfits: Floats  # ∇_α, ascending
    sums: Floats
    gaps: Floats  # Δ_a at the crossing
    # For the α of each of `misfits`:
    means: Floats  # (K, P)
    worst_gaps: Floats  # (K, P): Δ_a over it and those before it, whose 1/Δ² add up to `sums`
    alphas: Floats | None  # (P, d)

    @property
    def epsilon(self) -> float:
        return self.H**-0.5

    def step_within(self, epsilon: ArrayLike) -> Ints:
        """The last α that misses by less than ε. With this, max(S, 1/ε²) attains H at `epsilon`."""
        return (np.searchsorted(self.misfits, np.asarray(epsilon) * (1 - 1e-9)) - 1).clip(0)

    def sum_at(self, epsilon: ArrayLike) -> Floats:
        """S(ε), for one ε or many."""
        steps = np.searchsorted(self.misfits, np.asarray(epsilon), side="right") - 1
        return self.sums[steps.clip(0)]


def find_crossing(
    misfit: Floats, means: Floats, best: int, slack: float = 0.0, alphas: Floats | None = None
) -> Crossing:
    """H = min_k max(S_k, 1/∇²_{k+1}), from ∇ of shape (P,) and μ of shape (K, P)."""
    order = np.argsort(misfit, kind="stable")
    misfits = np.where(misfit[order] < ZERO, 0.0, misfit[order])
    behind = (means.max(axis=0) - means)[:, order]
    gaps = np.minimum.accumulate(behind, axis=1)
    gaps[best] = np.delete(gaps, best, axis=0).min(axis=0)
    gaps = np.maximum(np.where(gaps < ZERO, 0.0, gaps), slack)
    with np.errstate(divide="ignore", over="ignore"):
        sums = (gaps**-2.0).sum(axis=0)
        prices = np.append(misfits[1:], np.inf) ** -2.0
    if slack > 0:
        some_arm_suits_all = np.maximum.accumulate(behind, axis=1).min(axis=0) <= slack + ZERO
        sums[~some_arm_suits_all] = np.inf
    costs = np.maximum(sums, prices)
    k = int(costs.argmin())
    ranked = None if alphas is None else alphas[order]
    return Crossing(float(costs[k]), misfits, sums, gaps[:, k], means[:, order], gaps, ranked)
