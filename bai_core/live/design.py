"""What is known before an experiment starts, checked once."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from bai_core.algorithms.interface import Options, View
from bai_core.arrays import Floats, as_number, as_whole
from bai_core.engine.running import MAX_SEED
from bai_core.model.families import Tilt
from bai_core.model.inputs import as_bounded, as_reward_range, as_tilt
from bai_core.model.noise import BERNOULLI
from bai_core.model.widths import as_widths

MAX_ARMS = 100
MAX_CONTEXTS = 5_000
MAX_MOMENTS = 20
MAX_NAME = 2**53  # any reader of JSON keeps a whole number up to here

Name = str | int


@dataclass(frozen=True, eq=False)
class Design:
    """The fields are `Experiment`'s arguments."""

    arms: tuple[Name, ...]
    features: Floats  # (d, n)
    theta_range: Floats  # (d, 2)
    moments: Floats  # (L, n)
    known: Floats  # (L,)
    reward_range: tuple[float, float]
    delta: float
    slack: float
    seed: int
    within: Floats  # (L,)

    @classmethod
    def checked(
        cls,
        arms: Iterable[Name],
        features: ArrayLike,
        theta_range: ArrayLike,
        moments: ArrayLike,
        known: ArrayLike,
        reward_range: ArrayLike,
        delta: float,
        slack: float,
        seed: int,
        within: ArrayLike | None = None,
    ) -> "Design":
        statistics, ranges = as_tilt(features, theta_range, "n")
        cells = as_whole("the number of contexts", statistics.shape[1], 1, MAX_CONTEXTS)
        functions = as_bounded("moments", moments, ("L", cells))
        as_whole("the number of moments", len(functions), 1, MAX_MOMENTS)
        values = as_bounded("known", known, (len(functions),))
        widths = as_widths(0.0 if within is None else within, len(functions))
        for row, (function, value, width) in enumerate(zip(functions, values, widths, strict=True)):
            if not function.min() - width <= value <= function.max() + width:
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
            widths,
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

    @staticmethod
    def shares(seen: Floats) -> Floats:
        """Q: the shares of the contexts `seen`, smoothed so that none is 0."""
        return (seen + 1 / len(seen)) / (seen.sum() + 1)

    def family(self, seen: Floats) -> Tilt:
        """exp(θ·T), scaled to average about 1 over the contexts `seen`. Any scale would be fair."""
        labels = ("θ₁", "θ₂") if len(self.features) == 2 else ("θ",)
        return Tilt(self.shares(seen), self.features, self.theta_range, labels)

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
            within=self.within,
        )


def as_name(value: object) -> Name | None:
    """Text or a whole number, as Python's own type. A number is a name, and never a position."""
    if isinstance(value, str):
        return str(value)
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    number = int(value) if whole and not isinstance(value, bool) else None  # type: ignore[call-overload]
    return number if number is not None and abs(number) <= MAX_NAME else None


def _as_names(arms: Iterable[Name]) -> tuple[Name, ...]:
    listed = isinstance(arms, Iterable) and not isinstance(arms, str | bytes)
    given = tuple(arms) if listed else ()
    names = tuple(name for name in map(as_name, given) if name is not None)
    if not names or len(names) < len(given):
        raise ValueError(
            f'arms must be a list of names, such as ["A", "B"] or [1, 2], got {arms!r:.40}'
        )
    as_whole("the number of arms", len(names), 2, MAX_ARMS)
    if len(set(map(str, names))) < len(names):
        raise ValueError("arms must all have different names")
    return names
