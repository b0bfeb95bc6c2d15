"""A target's margins, each as features T of a log's rows whose weighted mean is to be met."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Bools, Floats, Ints
from bai_core.logs.rows import Context, sums
from bai_core.messages import listed, quoted


@dataclass(frozen=True, eq=False)
class Margin(ABC):
    context: Context
    wanted: Floats  # in the user's terms: shares that sum to 1, a mean or an sd

    @property
    @abstractmethod
    def labels(self) -> tuple[str, ...]:
        """One for each of `wanted`."""

    @property
    @abstractmethod
    def usable(self) -> Bools:
        """The rows that may have weight."""

    @property
    @abstractmethod
    def goals(self) -> Floats:
        """The features' means in the target."""

    @abstractmethod
    def features(self, rows: Ints) -> tuple[Ints | int, Floats | float]:
        """Each row has one feature that is not 0: which one, and its value."""

    @abstractmethod
    def measure(self, rows: Ints, masses: Floats) -> Floats:
        """`wanted`, as it stands among these rows."""

    @abstractmethod
    def describe(self, place: int, ends: Floats) -> str:
        """One of the things wanted, and what the feature's reachable `ends` allow instead."""


class Shares(Margin):
    @property
    def labels(self) -> tuple[str, ...]:
        return self.context.groups

    @property
    def usable(self) -> Bools:
        return (self.wanted > 0)[self.context.codes]

    @property
    def goals(self) -> Floats:
        return self.wanted

    def features(self, rows: Ints) -> tuple[Ints, float]:
        return self.context.codes[rows], 1.0

    def measure(self, rows: Ints, masses: Floats) -> Floats:
        return sums(self.context.codes[rows], masses, len(self.wanted)) / masses.sum()

    def describe(self, place: int, ends: Floats) -> str:
        for digits in range(3, 7):
            share, low, high = (
                f"{100 * max(x, 0):.{digits}g}%" for x in (self.wanted[place], *ends)
            )
            if share not in (low, high):
                break
        allowed = f"be {low}" if low == high else f"lie between {low} and {high}"
        return (
            f"a share of {share} for {quoted(self.labels[place])} in "
            f"{quoted(self.context.name)}: it must {allowed}"
        )


@dataclass(frozen=True, eq=False)
class Mean(Margin):
    values: Floats
    scale: float  # makes the feature about 1 in size

    @property
    def labels(self) -> tuple[str, ...]:
        return ("mean",)

    @property
    def usable(self) -> Bools:
        return ~np.isnan(self.values)

    @property
    def goals(self) -> Floats:
        return np.zeros(1)

    def features(self, rows: Ints) -> tuple[int, Floats]:
        return 0, (self.values[rows] - self.wanted[0]) / self.scale

    def measure(self, rows: Ints, masses: Floats) -> Floats:
        return np.array([mean_and_sd(self.values[rows], masses)[0]])

    def describe(self, place: int, ends: Floats) -> str:
        low, high = self.wanted[0] + self.scale * ends
        return (
            f"a mean {quoted(self.context.name)} of {self.wanted[0]:g}: it must lie strictly "
            f"between {round(low, 9):zg} and {round(high, 9):zg}"
        )


@dataclass(frozen=True, eq=False)
class Spread(Mean):
    centre: float

    @property
    def labels(self) -> tuple[str, ...]:
        return ("sd",)

    @property
    def goals(self) -> Floats:
        return (self.wanted / self.scale) ** 2

    def features(self, rows: Ints) -> tuple[int, Floats]:
        return 0, ((self.values[rows] - self.centre) / self.scale) ** 2

    def measure(self, rows: Ints, masses: Floats) -> Floats:
        return np.array([mean_and_sd(self.values[rows], masses)[1]])

    def describe(self, place: int, ends: Floats) -> str:
        low, high = self.scale * np.sqrt(ends.clip(0))
        return (
            f"an sd of {self.wanted[0]:g} for {quoted(self.context.name)}: at a mean of "
            f"{self.centre:g} it must lie between {low:.4g} and {high:.4g}"
        )


def mean_and_sd(values: Floats, masses: Floats) -> tuple[float, float]:
    """Of the rows that have a number."""
    masses, values = np.where(np.isnan(values), 0, masses), np.nan_to_num(values)
    if not masses.any():
        return np.nan, np.nan
    mean = masses @ values / masses.sum()
    return float(mean), float(np.sqrt(masses @ (values - mean) ** 2 / masses.sum()))


def own_margin(context: Context, masses: Floats, by_mean: bool) -> Margin:
    """The log's own margin in this column."""
    if by_mean:
        return mean_margin(context, masses)
    return Shares(context, sums(context.codes, masses, len(context.groups)) / masses.sum())


def mean_margin(context: Context, masses: Floats, wanted: float | None = None) -> Mean:
    mean, sd = (np.nan, np.nan) if context.values is None else mean_and_sd(context.values, masses)
    if context.values is None or not sd > 0:
        raise ValueError(
            f"a target mean needs a context of numbers that vary, and {quoted(context.name)} "
            f"holds {listed(context.groups, 3)}. Give its shares"
        )
    return Mean(context, np.array([mean if wanted is None else wanted]), context.values, sd)
