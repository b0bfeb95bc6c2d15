"""A target's margins, each as features T of a log's rows whose weighted mean is to be met."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bai_core.arrays import Bools, Floats, Ints
from bai_core.labels import find, position
from bai_core.logs.rows import Context, LogRows, sums
from bai_core.logs.targets.matching import column_named, column_with, group_named
from bai_core.logs.targets.ranges import Range, as_range, outruns, place_in
from bai_core.logs.targets.rounding import reconciled, rounding_of
from bai_core.logs.targets.target import Target
from bai_core.messages import counted, listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.words import significant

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


def margins_of(target: Target, rows: LogRows) -> tuple[list[Margin], list[str]]:
    """The margins, shares first, and notes on what they leave out."""
    contexts, notes = _contexts(target, rows.contexts)
    given = {name: dict(s.items()) for name, s in target.shares.items() if name in contexts}
    if target.is_from_file:
        for name, own in given.items():
            _check_placed(contexts[name], own)
            notes += outrun_notes(list(own), contexts[name])
    shares = [_shares(contexts[name], own) for name, own in given.items()]
    for (margin, numbers), own in zip(shares, given.values(), strict=True):
        notes += _omission_notes(margin, np.isnan(numbers), sum(own.values()), target, rows)
    margins, rounding_notes = _reconciled(shares)
    notes += rounding_notes
    for name, mean in target.means.items():
        if (context := contexts.get(name)) is None:
            continue
        centre = mean_margin(context, rows.masses, mean)
        margins.append(centre)
        if name in target.sds:
            sd = np.array([target.sds[name]])
            margins.append(Spread(context, sd, centre.values, centre.scale, mean))
        if not centre.usable.all():
            words = [context.groups[code] for code in np.unique(context.codes[~centre.usable])]
            size = counted(int(rows.counts[~centre.usable].sum()), "observation")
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


def _contexts(target: Target, contexts: Sequence[Context]) -> tuple[dict[str, Context], list[str]]:
    """The log's context for each that the target names. A file may describe others as well."""
    by_name = {context.name: context for context in contexts}
    found = {name: column_named(name, [*by_name]) for name in [*target.shares, *target.means]}
    notes = []
    for name, shares in target.shares.items() if target.is_from_file else ():
        free = [context for context in contexts if context.name not in found.values()]
        homes = {column_with(label, free) for label in dict(shares)}
        if found[name] is None and len(homes) == 1 and (home := homes.pop()):
            found[name] = home
            notes.append(f"Took the target's {quoted(name)} as {quoted(home)}.")
    strays = [name for name, column in found.items() if column is None]
    problem = (
        f"names {listed(strays, 8)}, which {'are' if len(strays) > 1 else 'is'} not a context of "
        f"this log. Its contexts are {listed(by_name, 8)}"
    )
    if strays and (not target.is_from_file or len(strays) == len(found)):
        advice = ", or rename that part of the target" * target.is_from_file
        raise ValueError(f"the target {problem}: add {listed(strays, 8)} to them{advice}")
    note = f"The target {problem}, so that part was not used. Any rows it told apart were added up."
    known = {name: by_name[column] for name, column in found.items() if column}
    return known, notes + [note] * bool(strays)


def _check_placed(context: Context, given: dict[Any, float]) -> None:
    """A file's rows that match nobody in the log, all named at once."""
    context, names = regrouped(context, list(given))
    seen = [context.groups[code] for code in np.unique(context.codes)]
    strays = [
        label or "(blank)"
        for label, share in given.items()
        if share > 0 and group_named(names[label], seen, context.values is None) is None
    ]
    if strays:
        raise ValueError(
            f"the target's rows for {listed(strays, 12)} match no group of {quoted(context.name)}, "
            f"which has {listed(seen, 12)}. Rename them in the target's file, or delete them"
        )


def outrun_notes(labels: Sequence[Any], context: Context) -> list[str]:
    if context.values is None or not (spans := ranges_among(labels, context)):
        return []
    low, high = np.nanmin(context.values), np.nanmax(context.values)
    wide = [span.name for span in spans.values() if outruns(span, low, high)]
    note = (
        f"Much of the target's {listed(wide)} lies outside the experiment, whose "
        f"{quoted(context.name)} runs from {low:g} to {high:g}. Those inside stand for it all."
    )
    return [note] * bool(wide)


def _shares(context: Context, given: dict[Any, float]) -> tuple[Shares, Floats]:
    """The margin, and the number given for each of its groups, which is NaN if none was."""
    context, names = regrouped(context, list(given))
    numbers, named = np.full(len(context.groups), np.nan), set()
    for label, share in given.items():
        group = group_named(names[label], context.groups, context.values is None)
        if share > 0 or group is not None:
            place = position(group or label, context.groups, context.name)
            if place in named and find(names[label], context.groups) is not None:
                raise ValueError(f"the target gives {quoted(group)} two shares")
            numbers[place] = np.nan_to_num(numbers[place]) + share
            named.add(place)
    shares = np.nan_to_num(numbers) / np.nanmax(numbers)
    return Shares(context, shares / shares.sum()), numbers


def _omission_notes(
    margin: Shares, omitted: Bools, total: float, target: Target, rows: LogRows
) -> list[str]:
    name = quoted(margin.context.name)
    if target.is_from_file and omitted.any():
        size = counted(int(rows.counts[omitted[margin.context.codes]].sum()), "observation")
        groups = listed(margin.labels[place] for place in np.flatnonzero(omitted).tolist())
        return [
            f"The target's file gives no share to {groups} of {name} ({size}), taken as none. "
            "Add a row with the share, or with 0."
        ]
    if total < 0.98 and not margin.usable.all():
        return [
            f"The shares of {name} add up to {total:.3g}, and were scaled to 1. "
            "The groups that they leave out get none."
        ]
    return []


def _reconciled(shares: list[tuple[Shares, Floats]]) -> tuple[list[Margin], list[str]]:
    margins: list[Margin] = [margin for margin, _ in shares]
    if len(margins) < 2:
        return margins, []
    usable = np.all([margin.usable for margin in margins], axis=0)
    moved = reconciled(
        [margin.context.codes[usable] for margin in margins],
        [margin.wanted for margin in margins],
        [rounding_of(np.nan_to_num(numbers).tolist()) for _, numbers in shares],
    )
    if moved is None:
        return margins, []
    pairs = list(zip(margins, moved, strict=True))
    moves = {old.context.name: np.abs(new - old.wanted).max() for old, new in pairs}
    names = listed([name for name, move in moves.items() if move > 1e-10], 8)
    note = (
        f"The target's shares of {names} disagree by no more than rounding. They were reconciled, "
        f"and none moved by over {significant(100 * max(moves.values()), 2)} points."
    )
    return [Shares(old.context, new) for old, new in pairs], [note]


def regrouped(context: Context, labels: Sequence[Any]) -> tuple[Context, dict[Any, Any]]:
    """The context in the target's own ranges, if it has any, and each label's name in it."""
    names, values = {label: label for label in labels}, context.values
    if values is None or all(find(label, context.groups) is not None for label in labels):
        return context, names
    found = ranges_among(labels, context)
    ranges = list(found.values())
    names |= {label: span.name for label, span in found.items()}
    if all(span.low == span.high for span in ranges) and not (context.binned and ranges):
        return context, names | {label: f"{span.low:.15g}" for label, span in found.items()}
    if len(ranges) > MAX_GROUPS:
        raise ValueError(f"the target has {len(ranges):,} ranges, and the limit is {MAX_GROUPS}")
    codes, words = place_in(ranges, values), np.isnan(values)
    groups = [span.name for span in ranges]
    for code in np.unique(context.codes[words]):
        codes[context.codes == code] = len(groups)
        groups.append(context.groups[code])
    if (codes < 0).any():
        codes[codes < 0] = len(groups)
        groups.append(_ELSEWHERE)
    return Context(context.name, tuple(groups), codes, values, binned=True), names


def ranges_among(labels: Sequence[Any], context: Context) -> dict[Any, Range]:
    """Those that are ranges of its numbers. A word in the log, such as "3+", is a group."""
    if context.values is None:
        return {}
    words = [context.groups[code] for code in np.unique(context.codes[np.isnan(context.values)])]
    spans = {label: as_range(label) for label in labels if find(label, words) is None}
    return {label: span for label, span in spans.items() if span}
