"""A target applied to one log: its margins, and notes on what does not carry over."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bai_core.arrays import Bools, Floats
from bai_core.labels import find, position
from bai_core.logs.rows import Context, LogRows
from bai_core.logs.targets.margins import Margin, Shares, Spread, mean_margin
from bai_core.logs.targets.matching import column_named, column_with, group_named
from bai_core.logs.targets.regrouping import outrun_notes, regrouped
from bai_core.logs.targets.rounding import reconciled, rounding_of
from bai_core.logs.targets.target import Target
from bai_core.messages import counted, listed, quoted
from bai_core.words import significant


def margins_of(target: Target, rows: LogRows) -> tuple[list[Margin], list[str]]:
    """The margins, shares first, and notes on what they leave out."""
    contexts, notes = _contexts(target, rows.contexts)
    given = {name: dict(s.items()) for name, s in target.shares.items() if name in contexts}
    cut = {name: regrouped(contexts[name], list(own)) for name, own in given.items()}
    if target.is_from_file:
        for name, own in given.items():
            _check_placed(*cut[name], own)
            notes += outrun_notes(list(own), contexts[name])
    shares = [_shares(*cut[name], own) for name, own in given.items()]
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


def _check_placed(context: Context, names: dict[Any, Any], given: dict[Any, float]) -> None:
    """A file's rows that match nobody in the log, all named at once."""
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


def _shares(
    context: Context, names: dict[Any, Any], given: dict[Any, float]
) -> tuple[Shares, Floats]:
    """The margin, and the number given for each of its groups, which is NaN if none was."""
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
