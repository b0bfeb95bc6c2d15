"""A target's margins, each as features T of a log's rows whose weighted mean is to be met."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bai_core.arrays import Bools, Floats, Ints
from bai_core.labels import find, position
from bai_core.logs.rows import Context, LogRows, sums
from bai_core.logs.targets.ranges import as_range, place_in
from bai_core.logs.targets.target import Target
from bai_core.messages import counted, listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS

_ELSEWHERE = "other values"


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
        low, high = (f"{100 * max(end, 0):.3g}%" for end in ends)
        return (
            f"a share of {100 * self.wanted[place]:.3g}% for {quoted(self.labels[place])} in "
            f"{quoted(self.context.name)}: it must lie between {low} and {high}"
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


def margins_of(target: Target, rows: LogRows) -> tuple[list[Margin], list[str]]:
    """The margins, shares first, and notes on what they leave out."""
    margins: list[Margin] = []
    notes = []
    for name, given in target.shares.items():
        shares = dict(given.items())
        margins.append(_shares(_context(rows.contexts, name), shares))
        if (total := sum(shares.values())) < 0.98 and not margins[-1].usable.all():
            notes.append(
                f"The shares of {quoted(name)} add up to {total:.3g}, and were scaled to 1. "
                "The groups that they leave out get none."
            )
    for name, mean in target.means.items():
        context = _context(rows.contexts, name)
        margin = mean_margin(context, rows.masses, mean)
        margins.append(margin)
        if name in target.sds:
            sd = np.array([target.sds[name]])
            margins.append(Spread(context, sd, margin.values, margin.scale, mean))
        if not margin.usable.all():
            words = [context.groups[code] for code in np.unique(context.codes[~margin.usable])]
            size = counted(int(rows.counts[~margin.usable].sum()), "observation")
            notes.append(
                f"The target's mean of {quoted(context.name)} leaves out {size} with "
                f"{listed(words)} in place of a number."
            )
    return margins, notes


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


def _context(contexts: Sequence[Context], name: str) -> Context:
    names = [context.name for context in contexts]
    place = find(name, names)
    if place is None:
        raise ValueError(
            f"the target names {quoted(name)}, which is not a context of this log. Its contexts "
            f"are {listed(names, 8)}: add {quoted(name)} to them"
        )
    return contexts[place]


def _shares(context: Context, given: dict[Any, float]) -> Shares:
    if context.values is not None and any(find(key, context.groups) is None for key in given):
        context, given = _by_ranges(context, context.values, given)
    shares = np.full(len(context.groups), np.nan)
    for label, share in given.items():
        if share > 0 or find(label, context.groups) is not None:
            place = position(label, context.groups, context.name)
            if not np.isnan(shares[place]):
                raise ValueError(f"the target gives {quoted(context.groups[place])} two shares")
            shares[place] = share
    shares = np.nan_to_num(shares) / np.nanmax(shares)
    return Shares(context, shares / shares.sum())


def _by_ranges(
    context: Context, values: Floats, given: dict[Any, float]
) -> tuple[Context, dict[Any, float]]:
    """The context in the target's own bins, if it has any, and the shares by their names."""
    found = {label: span for label in given if (span := as_range(label))}
    ranges = list(found.values())
    if all(span.low == span.high for span in ranges) and not context.binned:
        return context, given
    if len(ranges) > MAX_GROUPS:
        raise ValueError(f"the target has {len(ranges):,} ranges, and the limit is {MAX_GROUPS}")
    codes, words = place_in(ranges, values), np.isnan(values)
    names = [span.name for span in ranges]
    for code in np.unique(context.codes[words]):
        codes[context.codes == code] = len(names)
        names.append(context.groups[code])
    if (codes < 0).any():
        codes[codes < 0] = len(names)
        names.append(_ELSEWHERE)
    binned = Context(context.name, tuple(names), codes, values, binned=True)
    return binned, {found[key].name if key in found else key: given[key] for key in given}
