"""What is known before an experiment starts, checked once."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bai_core.algorithms.interface import Options, View
from bai_core.arrays import Floats, as_array, as_number, as_whole
from bai_core.engine.running import MAX_SEED
from bai_core.model.families import Tilt
from bai_core.model.noise import BERNOULLI
from bai_core.model.problem import as_bounded, as_reward_range, as_tilt

MAX_ARMS = 100
MAX_CONTEXTS = 5_000
MAX_MOMENTS = 20


@dataclass(frozen=True, eq=False)
class Design:
    """The fields are `Experiment`'s arguments."""

    arms: tuple[str, ...]
    features: Floats  # (d, n)
    theta_range: Floats  # (d, 2)
    moments: Floats  # (L, n)
    known: Floats  # (L,)
    reward_range: tuple[float, float]
    delta: float
    slack: float
    seed: int

    @classmethod
    def checked(
        cls,
        arms: Iterable[str],
        features: ArrayLike,
        theta_range: ArrayLike,
        moments: ArrayLike,
        known: ArrayLike,
        reward_range: ArrayLike,
        delta: float,
        slack: float,
        seed: int,
    ) -> "Design":
        statistics, ranges = as_tilt(features, theta_range, "n")
        cells = as_whole("the number of contexts", statistics.shape[1], 1, MAX_CONTEXTS)
        functions = as_bounded("moments", moments, ("L", cells))
        as_whole("the number of moments", len(functions), 1, MAX_MOMENTS)
        values = as_array("known", known, (len(functions),))
        for row, (function, value) in enumerate(zip(functions, values, strict=True)):
            if not function.min() <= value <= function.max():
                raise ValueError(
                    f"known[{row}] is {value:g}, but moments[{row}] runs from {function.min():g} "
                    f"to {function.max():g}, so no population has that mean"
                )
        return cls(
            _as_names(arms),
            statistics,
            ranges,
            functions,
            values,
            as_reward_range(reward_range),
            as_number("delta", delta, 0, 1, strict=True),
            as_number("slack", slack, 0),
            as_whole("seed", seed, 0, MAX_SEED),
        )

    @property
    def shape(self) -> tuple[int, int]:
        """Arms and contexts."""
        return len(self.arms), self.features.shape[1]

    @property
    def options(self) -> Options:
        """For rewards scaled to [0, 1], in which no gap is wider than 1."""
        low, high = self.reward_range
        return Options(self.delta, min(self.slack / (high - low), 1.0))

    def family(self, seen: Floats) -> Tilt:
        """exp(θ·T), scaled to average about 1 over the contexts `seen`. Any scale would be fair."""
        shares = (seen + 1 / len(seen)) / (seen.sum() + 1)
        labels = ("θ₁", "θ₂") if len(self.features) == 2 else ("θ",)
        return Tilt(shares, self.features, self.theta_range, labels)

    def view(self) -> View:
        """For rewards scaled to [0, 1]. The bets for yes/no rewards are fair for any of those."""
        arm_count, cells = self.shape
        return View(
            arm_count=arm_count,
            weights=np.empty((0, cells)),
            alphas=np.empty((0, len(self.features))),
            plausible=np.empty(0, dtype=bool),
            family=self.family(np.zeros(cells)),
            moments=self.moments,
            target_moments=self.known,
            noise=BERNOULLI,
            midpoint=0.5,
            half_range=0.5,
            continuous=True,
        )


def _as_names(arms: Iterable[str]) -> tuple[str, ...]:
    names = tuple(arms) if isinstance(arms, Iterable) and not isinstance(arms, str) else ()
    if not names or not all(isinstance(name, str) for name in names):
        raise ValueError(f'arms must be a list of names, such as ["A", "B"], got {arms!r:.40}')
    as_whole("the number of arms", len(names), 2, MAX_ARMS)
    if len(set(names)) < len(names):
        raise ValueError("arms must all have different names")
    return tuple(map(str, names))
