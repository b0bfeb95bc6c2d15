"""A context of numbers, cut into the ranges that a target gives."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bai_core.labels import find
from bai_core.logs.rows import Context
from bai_core.logs.targets.ranges import Range, as_range, outruns, place_in
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS

_ELSEWHERE = "other values"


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
