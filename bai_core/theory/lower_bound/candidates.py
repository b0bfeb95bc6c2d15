"""Which α would make the most deceptive alternative, judged by a quadratic model of its cost."""

from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats, Ints
from bai_core.model.families import Family
from bai_core.theory.lower_bound.alternatives import Original, divergence
from bai_core.theory.lower_bound.nearest import nearest_sources, solve

_BATCH_NUMBERS = 200_000
_NUDGE = 1e-7
# How far to go towards each α found off the grid. The best distance depends on the allocation.
_DISTANCES = np.array([0.4, 0.55, 0.7, 0.85, 1.0, 1.15, 1.35, 1.7])


class Candidates(NamedTuple):
    """J values of α, each with the nearest source under which it would give the known moments."""

    alphas: Floats  # (J, d)
    weights: Floats  # (J, n)
    sources: Floats  # (J, n)
    cost: Floats  # (J,): KL from the true source
    gaps: Floats  # (J, K): how far each arm then trails the best
    # A further change of source, or of an arm's rewards, closes a gap e at a cost of e²/(2·give).
    source_give: Floats  # (J, K)
    reward_give: Floats  # (J, K), for an arm that gets every pull

    def give(self, best: int, shares: Floats) -> Floats:
        """The give of the rewards of each arm and the best together: (J, K)."""
        each = self.reward_give / shares
        return each + each[:, [best]]

    def cheapest(self, best: int, shares: Floats) -> Ints:
        """For each arm, the candidate at which it overtakes the best most cheaply."""
        give = self.source_give + self.give(best, shares) + 1e-300
        return (self.cost[:, None] + np.maximum(self.gaps, 0) ** 2 / (2 * give)).argmin(axis=0)


def batches(count: int, numbers_each: int) -> list[slice]:
    size = max(_BATCH_NUMBERS // numbers_each, 1)
    return [slice(start, start + size) for start in range(0, count, size)]


def joined(parts: list[Candidates]) -> Candidates:
    return Candidates(*map(np.concatenate, zip(*parts, strict=True)))


def fit(original: Original, alphas: Floats, weights: Floats, ceiling: float) -> Candidates:
    """Those of `alphas` that some source costing less than `ceiling` would make true."""
    parts = batches(len(alphas), len(original.required) * len(original.source))
    return joined([_fit(original, alphas[part], weights[part], ceiling) for part in parts])


def _fit(original: Original, alphas: Floats, weights: Floats, ceiling: float) -> Candidates:
    source, rewards = original.source, original.rewards
    sources = nearest_sources(source, original.constraints(weights), original.required, ceiling)
    kept = np.flatnonzero(np.isfinite(sources[:, 0]))
    kept = kept[original.admits(weights[kept], sources[kept])]
    alphas, weights, sources = alphas[kept], weights[kept], sources[kept]

    edges = (rewards[original.best] - rewards).T
    rows, metric = original.constraints(weights), sources**2 / source
    scaled, squares = rows * metric[:, None], metric * weights**2
    shared = (scaled * weights[:, None]) @ edges
    # What the constraints pin down of an arm's edge, a change of source cannot move.
    pinned = (shared * solve(scaled @ rows.transpose(0, 2, 1), shared)).sum(axis=1)
    variances = rewards * (1 - rewards) + 1e-3 if original.sigma is None else original.sigma**2
    return Candidates(
        alphas,
        weights,
        sources,
        divergence(source, sources).sum(axis=1),
        (weights * sources) @ edges,
        np.maximum(squares @ edges**2 - pinned, 0.0),
        squares @ np.broadcast_to(variances, rewards.shape).T,
    )


def between_grid_points(
    original: Original, family: Family, found: Candidates, shares: Floats
) -> Floats:
    """Better α for each rival, by Gauss–Newton steps from its cheapest one so far."""
    rivals, source, d = original.rivals, original.source, family.dimension
    starts = found.cheapest(original.best, shares)[rivals]
    give = found.give(original.best, shares)[starts, rivals]
    required = np.append(original.required, 0.0)
    better = []
    for part in batches(len(rivals), (d + 1) * len(required) * len(source)):
        alphas = first = found.alphas[starts[part]]
        edges = original.rewards[original.best] - original.rewards[rivals[part]]
        for _ in range(5):
            nudges = np.where(alphas > 0.5, -_NUDGE, _NUDGE)[:, None]
            near = alphas[:, None] + nudges * np.eye(d + 1, d, -1)
            weights = family.weights(near.reshape(-1, d))[:, original.cells]
            gaps = weights * np.repeat(edges, d + 1, axis=0)
            rows = np.concatenate([original.constraints(weights), gaps[:, None]], axis=1)
            errors = (rows @ source - required).reshape(len(alphas), d + 1, -1).transpose(0, 2, 1)
            errors[:, :, 1:] = (errors[:, :, 1:] - errors[:, :, :1]) / nudges
            rows = rows[:: d + 1]
            covariance = (rows * source) @ rows.transpose(0, 2, 1)
            covariance[:, -1, -1] += give[part]
            normal = errors[:, :, 1:].transpose(0, 2, 1) @ solve(covariance, errors)
            step = solve(normal[:, :, 1:], normal[:, :, :1])[:, :, 0]
            alphas = (alphas - np.nan_to_num(step).clip(-0.05, 0.05)).clip(0, 1)
        better.append((first + _DISTANCES[:, None, None] * (alphas - first)).reshape(-1, d))
    return np.concatenate(better).clip(0, 1)
