"""A bandit problem with biased contexts: the whole truth, checked once on the way in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from bai_core.arrays import ZERO, Bools, Floats, as_array, as_whole, check_non_negative
from bai_core.model import families
from bai_core.model.boxes import regular_grid
from bai_core.model.families import Family
from bai_core.model.formula import Formula, SmoothFormula
from bai_core.model.inputs import (
    GRID_POINTS,
    MAX_VALUE,
    SUM_TOLERANCE,
    as_bounded,
    as_distribution,
    as_populations,
    as_ranges,
    as_reward_range,
    as_tilt,
)
from bai_core.model.noise import Noise, Noisy, as_noise
from bai_core.model.widths import as_widths, misfit_of
from bai_core.words import card, listing, significant

MAX_ARMS = 500
MAX_TABLE = 40_000_000  # candidates × cells
MAX_ESTIMATES = 1_000_000  # candidates × arms
MAX_WEIGHT = 1e120


@dataclass(frozen=True, eq=False, repr=False)
class Problem(Noisy):
    """Build one with `from_arrays`, `from_tilt`, `from_path`, `from_function` or `from_family`.

    >>> problem = Problem.from_arrays(
    ...     source=[0.8, 0.2], weights=[[1, 1], [0.25, 4]], true_index=1,
    ...     moments=[[-1, 1]], rewards=[[0.9, 0.1], [0.1, 0.9]])
    >>> problem.source_means.round(2), problem.target_means.round(2)
    (array([0.74, 0.26]), array([0.26, 0.74]))
    """

    source: Floats  # (n,)
    target: Floats  # (n,)
    weights: Floats  # (A, n), one row per candidate α
    alphas: Floats  # (A, d)
    true_index: int | None  # None when no candidate gives the target
    moments: Floats  # (L, n)
    rewards: Floats  # (K, n)
    noise: Noise  # σ, or "bernoulli": each reward is one end of the range or the other
    reward_range: tuple[float, float]
    family: Family | None = None  # the continuum through the candidates, if there is one
    continuous: bool = False  # whether H_ν is taken over that continuum
    # Set by `with_moments`, and read as `known_moments` and `within`.
    _known: Floats | None = None
    _within: Floats | None = None

    @classmethod
    def from_arrays(
        cls,
        source: ArrayLike,
        weights: ArrayLike,
        true_index: int,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise = 1.0,
        reward_range: tuple[float, float] = (0, 1),
    ) -> "Problem":
        """A finite set of candidates: row `true_index` of `weights` is dP_T/dP_S."""
        shares = as_distribution("source", source)
        table = as_array("weights", weights, ("A", len(shares)))
        check_non_negative("weights", table)
        index = as_whole("true_index", true_index, 0, len(table) - 1)
        total = table[index] @ shares
        if abs(total - 1) > SUM_TOLERANCE:
            raise ValueError(
                f"weights[true_index] must average 1 under the source, got {total:.7g}"
            )
        table = np.where(shares > 0, table, 0.0)
        table[index] /= total
        alphas = regular_grid(len(table), 1)
        target = table[index] * shares
        return _assemble(
            shares, target, table, alphas, index, moments, rewards, noise, reward_range
        )

    @classmethod
    def from_candidates(
        cls,
        source: Floats,
        target: Floats,
        candidates: Floats,
        true_index: int | None,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise,
    ) -> "Problem":
        """A finite set, given as each candidate's shares. None says that none is the target."""
        weights = candidates / np.where(source > 0, source, 1.0)
        alphas = regular_grid(len(weights), 1)
        return _assemble(
            source, target, weights, alphas, true_index, moments, rewards, noise, (0, 1)
        )

    @classmethod
    def from_tilt(
        cls,
        source: ArrayLike,
        features: ArrayLike,
        theta_range: ArrayLike,
        true_alpha: ArrayLike,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise = 1.0,
        reward_range: tuple[float, float] = (0, 1),
    ) -> "Problem":
        """The family g ∝ exp(θ·T) with θ_j = low_j + α_j·(high_j − low_j), for d = 1 or 2."""
        shares = as_distribution("source", source)
        statistics, ranges = as_tilt(features, theta_range, len(shares))
        d = len(statistics)
        alpha = as_array("true_alpha", true_alpha, (d,))
        if alpha.min() < 0 or alpha.max() > 1:
            raise ValueError(f"true_alpha must lie in [0, 1], got {alpha.tolist()}")
        family = families.Tilt(shares, statistics, ranges, ("θ₁", "θ₂") if d == 2 else ("θ",))
        target = family.weights(alpha[None])[0] * shares
        return cls.from_family(shares, target, family, alpha, moments, rewards, noise, reward_range)

    @classmethod
    def from_path(
        cls,
        source: ArrayLike,
        target: ArrayLike,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise = 1.0,
        reward_range: tuple[float, float] = (0, 1),
    ) -> "Problem":
        """241 candidates g ∝ (p_T/p_S)^s, among them no correction (s = 0) and the truth (1)."""
        start, end = as_populations(source, target)
        family = families.path(start, end)
        alpha = family.alpha(np.ones(1))
        problem = cls.from_family(start, end, family, alpha, moments, rewards, noise, reward_range)
        weights = problem.weights.copy()
        if family.theta_range[0, 0] == 0:
            weights[0] = start > 0  # 0⁰ = 1
        weights.flags.writeable = False
        return replace(problem, weights=weights, continuous=False)

    @classmethod
    def from_function(
        cls,
        source: ArrayLike,
        contexts: Any,
        weight: Callable[[Any, Any], ArrayLike],
        alpha_range: ArrayLike,
        true_alpha: ArrayLike,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise = 1.0,
        reward_range: tuple[float, float] = (0, 1),
        curvature: ArrayLike | None = None,
    ) -> "Problem":
        """The family g ∝ weight(α, contexts), with α a number or a pair in units of your own.

        To search between values of α, an algorithm needs `curvature`: a bound on the size of the
        second derivatives of log weight in α.

        >>> x = np.linspace(0, 1, 20)
        >>> problem = Problem.from_function(
        ...     np.full(20, 0.05), x, lambda power, x: (1 + x) ** power, alpha_range=(-8, 8),
        ...     true_alpha=3, moments=[x], rewards=[1 - x, x], curvature=0)
        >>> problem.best_arm, problem.family.theta(problem.true_alpha)
        (1, array([3.]))
        """
        shares = as_distribution("source", source)
        single = np.isscalar(true_alpha)
        truth = as_array("true_alpha", [true_alpha] if single else true_alpha, ("d",))  # type: ignore[arg-type]
        if len(truth) not in GRID_POINTS:
            raise ValueError(f"true_alpha must be one number or two, got {len(truth)}")
        one_pair = np.array(alpha_range, dtype=object).ndim == 1
        ranges = as_ranges("alpha_range", [alpha_range] if one_pair else alpha_range, len(truth))  # type: ignore[arg-type]
        if (truth < ranges[:, 0]).any() or (truth > ranges[:, 1]).any():
            raise ValueError(f"true_alpha must lie in alpha_range, got {truth.tolist()}")

        def at(alpha: Floats) -> ArrayLike:
            return weight(float(alpha[0]) if single else alpha, contexts)

        family = (
            Formula(shares, at, ranges)
            if curvature is None
            else SmoothFormula(shares, at, ranges, curvature)
        )
        alpha = family.alpha(truth)
        target = family.weights(alpha[None])[0] * shares
        return cls.from_family(shares, target, family, alpha, moments, rewards, noise, reward_range)

    @classmethod
    def from_family(
        cls,
        source: ArrayLike,
        target: ArrayLike,
        family: Family,
        true_alpha: Floats | None,
        moments: ArrayLike,
        rewards: ArrayLike,
        noise: Noise = 1.0,
        reward_range: tuple[float, float] = (0, 1),
    ) -> "Problem":
        """A regular grid over `family` with α* added. None says that no α gives the target."""
        start, end = as_populations(source, target)
        alphas = regular_grid(GRID_POINTS[family.dimension], family.dimension)
        index = None
        if true_alpha is not None:
            if np.abs(family.weights(true_alpha[None])[0] * start - end).sum() > SUM_TOLERANCE:
                raise ValueError("the family's weights at true_alpha do not give the target")
            distance = np.abs(alphas - true_alpha).max(axis=1)
            index = int(distance.argmin())
            if distance[index] < ZERO:
                alphas[index] = true_alpha
            else:
                index = int(np.searchsorted(alphas[:, 0], true_alpha[0]))
                alphas = np.insert(alphas, index, true_alpha, axis=0)
        weights = family.weights(alphas)
        if index is not None:
            end = weights[index] * start
        problem = _assemble(
            start, end, weights, alphas, index, moments, rewards, noise, reward_range
        )
        return replace(problem, family=family, continuous=True)

    def with_moments(
        self, known: ArrayLike | None = None, within: ArrayLike | None = None
    ) -> "Problem":
        """The same truth, for a learner who is told that each moment is `within` of `known`.

        Both have an entry for each moment, in that function's units. One left out stays as it is.

        >>> from bai_core import PRESETS
        >>> told = PRESETS["drugs"].scenario.problem().with_moments(known=[0.1], within=[0.2])
        >>> told.target_moments.round(3), told.promise_holds
        (array([0.244]), True)
        """
        count, told, widths = len(self.moments), self._known, self._within
        if known is not None:
            values: Any = [known] if isinstance(known, Real) else known
            told = as_bounded("known", values, (count,))
        if within is not None:
            widths = as_bounded("within", as_widths(within, count), (count,))
        return replace(self, _known=told, _within=widths)

    def with_exact_moments(self) -> "Problem":
        """The same truth, for a learner who is told the true moments with no width."""
        exact = self._known is None and self._within is None
        return self if exact else replace(self, _known=None, _within=None)

    def __repr__(self) -> str:
        def shown(means: Floats) -> str:
            figures = listing([significant(mean) for mean in means.tolist()], most=6)
            return f"{figures}; arm {means.argmax()} leads"

        alphas = f"{len(self.alphas):,} candidates"
        if self.continuous:
            alphas = f"a continuum in {self.dimension} dimension{'s' * (self.dimension > 1)}"
        return card(
            f"Problem with {self.arm_count} arms and {len(self.source):,} contexts",
            source_means=shown(self.source_means),
            target_means=shown(self.target_means),
            alphas=alphas + ", none of which gives the target" * (self.true_index is None),
            moments=f"{len(self.moments)} known"
            + " to within a width" * self.has_width
            + ", wrongly" * (not self.promise_holds),
            noise="yes/no rewards" if self.bernoulli else f"σ = {significant(self.sigma)}",
        )

    def table(self) -> pd.DataFrame:
        """A row per arm."""
        means = {"source_mean": self.source_means, "target_mean": self.target_means}
        return pd.DataFrame(means | {"gap": self.gaps}).rename_axis("arm")

    def context_table(self) -> pd.DataFrame:
        """A row per context: its two shares, its true weight, and each arm's mean reward."""
        columns = {"source": self.source, "target": self.target, "weight": self.true_weights}
        rewards = {f"arm {arm}": row for arm, row in enumerate(self.rewards)}
        return pd.DataFrame(columns | rewards).rename_axis("context")

    @property
    def arm_count(self) -> int:
        return len(self.rewards)

    @property
    def dimension(self) -> int:
        return self.alphas.shape[1]

    @property
    def true_alpha(self) -> Floats | None:
        return None if self.true_index is None else self.alphas[self.true_index]

    @cached_property
    def true_weights(self) -> Floats:
        """g* = dP_T/dP_S."""
        return self.target / np.where(self.source > 0, self.source, 1.0)

    @cached_property
    def target_moments(self) -> Floats:
        """The true moments. The learner is told `known_moments`."""
        return self.moments @ self.target

    @property
    def known_moments(self) -> Floats:
        """M: what the learner is told, which is the truth unless `with_moments` said otherwise."""
        return self.target_moments if self._known is None else self._known

    @property
    def within(self) -> Floats:
        """r: the learner is promised that each true moment is this close to M."""
        return np.zeros(len(self.moments)) if self._within is None else self._within

    @property
    def has_width(self) -> bool:
        return bool(self.within.any())

    @cached_property
    def promise_holds(self) -> bool:
        """Whether every true moment is `within` of what the learner is told."""
        rounding = ZERO / 10 * np.abs(self.moments).max(axis=1)
        errors = np.abs(self.known_moments - self.target_moments)
        return bool((errors <= self.within + rounding).all())

    @cached_property
    def source_means(self) -> Floats:
        return self.rewards @ self.source

    @cached_property
    def target_means(self) -> Floats:
        return self.rewards @ self.target

    @cached_property
    def chances(self) -> Floats:
        """Each mean reward's place in the range, from 0 to 1: the chance of a yes. (K, n)"""
        low, high = self.reward_range
        return (self.rewards - low) / (high - low)

    @property
    def best_arm(self) -> int:
        return int(self.target_means.argmax())

    @cached_property
    def gaps(self) -> Floats:
        """How far each arm's target mean is below the best."""
        return self.target_means.max() - self.target_means

    def correct_arms(self, slack: float = 0.0) -> Bools:
        """The arms within `slack` of the best target mean."""
        return self.gaps <= slack + ZERO

    def means(self, weights: Floats) -> Floats:
        """μ_{a,α} for each row of `weights`: (K, P)."""
        return (self.rewards * self.source) @ weights.T

    def moment_errors(self, weights: Floats) -> Floats:
        """E_S[g·m_l] − M_l for each row of `weights`: (P, L)."""
        return weights @ (self.moments * self.source).T - self.known_moments

    def misfit(self, weights: Floats) -> Floats:
        """∇_α for each row of `weights`: the mean miss of the moments, beyond their widths."""
        return misfit_of(self.moment_errors(weights), self.within)


def check_problem(problem: object) -> None:
    if not isinstance(problem, Problem):
        raise ValueError(f"problem must be a Problem, got {type(problem).__name__}")


def _assemble(
    source: Floats,
    target: Floats,
    weights: Floats,
    alphas: Floats,
    true_index: int | None,
    moments: ArrayLike,
    rewards: ArrayLike,
    noise: Noise,
    reward_range: tuple[float, float],
) -> Problem:
    cells = len(source)
    functions = np.where(source > 0, as_bounded("moments", moments, ("L", cells)), 0.0)
    table = as_array("rewards", rewards, ("K", cells))
    low, high = as_reward_range(reward_range)
    if table.min() < low - ZERO or table.max() > high + ZERO:
        raise ValueError(
            f"rewards must lie in reward_range [{low:g}, {high:g}], "
            f"but run from {table.min():g} to {table.max():g}"
        )
    if not 2 <= len(table) <= MAX_ARMS:
        raise ValueError(f"rewards must have 2 to {MAX_ARMS} arms (rows), got {len(table)}")
    if weights.size > MAX_TABLE or len(weights) * len(table) > MAX_ESTIMATES:
        raise ValueError(
            f"weights has too many candidates ({len(weights):,}): the limits are {MAX_TABLE:,} "
            f"for candidates × cells and {MAX_ESTIMATES:,} for candidates × arms"
        )
    if weights.max() > MAX_WEIGHT:
        raise ValueError(f"weights must not exceed {MAX_WEIGHT:g}, got {weights.max():g}")
    table = table.clip(low, high)  # the proofs allow no rounding past the range
    noise = as_noise(noise, MAX_VALUE)
    for array in (source, target, weights, alphas, functions, table):
        array.flags.writeable = False
    return Problem(
        source, target, weights, alphas, true_index, functions, table, noise, (low, high)
    )
