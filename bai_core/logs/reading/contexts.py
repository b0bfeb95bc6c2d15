"""A context column as groups: its own labels, or bins of its numbers."""

from collections.abc import Sequence, Sized
from dataclasses import replace
from itertools import pairwise

import numpy as np

from bai_core.arrays import Floats, as_array, as_whole
from bai_core.logs.reading.dates import as_days, periods
from bai_core.logs.reading.names import looks_like_id
from bai_core.logs.rows import Context
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.tables.column import Column, Labels

Bins = int | Sequence[float] | None  # how many, with 0 for none; or their edges

DEFAULT_BINS = 5
MOST_UNBINNED = 20  # more distinct numbers than this are binned unless the user says otherwise
MOST_SPELLINGS = 10 * MAX_GROUPS
_MOST_WORDS = 5  # texts such as "NA" or "unknown" in a column of numbers


def read_context(
    column: Column, numbers: Floats, bins: Bins, match_case: bool
) -> tuple[Context, tuple[str, ...]]:
    """The context, given each text's number, and notes on its labels."""
    column.check_size(numbers)
    words = np.isnan(numbers)
    distinct = np.unique(numbers[~words])
    numeric = len(distinct) > 0 and words.sum() <= _MOST_WORDS
    if not numeric and not isinstance(bins, Sized) and not bins and len(column.texts) > MAX_GROUPS:
        days = as_days(column.texts)
        if days is not None and not np.isnan(days).any():
            dated = periods(days[column.codes], MAX_GROUPS)
            note = f"The times in {quoted(column.name)} are read as {len(dated.names)} periods."
            return Context(column.name, dated.names, dated.codes), (note,)
    if bins is None:
        _refuse_id(column, distinct if numeric else None)
        bins = DEFAULT_BINS if numeric and len(distinct) > MOST_UNBINNED else 0
    cuts = (
        as_array("bins", bins, ("edges",))
        if np.ndim(bins)
        else as_whole("bins", bins, 0, MAX_GROUPS)
    )
    binned = not isinstance(cuts, int) or cuts > 0
    if binned and not numeric:
        raise ValueError(
            f"the context {quoted(column.name)} cannot be binned, because it holds text: "
            f"{column.examples(words)}"
        )
    values, groups = numbers[column.codes], None
    if binned:
        groups = _binned(column, values, cuts, match_case)
    elif len(column.texts) <= MOST_SPELLINGS:
        groups = column.labels(match_case)
    if groups is None or len(groups.names) > MAX_GROUPS:
        raise ValueError(
            f"the context {quoted(column.name)} has {len(column.texts):,} different values, such "
            f"as {listed(column.texts[:3])}, and the limit is {MAX_GROUPS} groups. "
            + _advice(column, numbers, numeric)
        )
    context = Context(column.name, groups.names, groups.codes, values if numeric else None, binned)
    return context, groups.notes


def _advice(column: Column, numbers: Floats, numeric: bool) -> str:
    words = np.isnan(numbers)
    if numeric:
        return "Use fewer bins"
    if words.mean() < 0.5:
        return f"To bin it, correct or mark as missing its text: {column.examples(words)}"
    return "If it is an ID, choose a column that sorts rows into a few groups; or else merge some"


def _refuse_id(column: Column, numbers: Floats | None) -> None:
    values, rows = len(column.texts), len(column.codes)
    if numbers is None:
        is_id = values == rows > 2
    else:
        whole = (numbers == numbers.round()).all() and values > MOST_UNBINNED
        serial = values == rows and np.ptp(numbers) < 1.1 * rows
        is_id = bool(whole and (serial or looks_like_id(column.name)))
    if is_id:
        raise ValueError(
            f"the context {quoted(column.name)} looks like an ID: {values:,} different values in "
            f"{rows:,} rows, such as {listed(column.texts[:3])}. Choose a column that sorts rows "
            "into groups, such as a region or an age"
            + ("" if numbers is None else "; or, if it is a quantity, set the number of bins")
        )


def _binned(column: Column, values: Floats, cuts: int | Floats, match_case: bool) -> Labels:
    """Each word among the numbers is a group of its own."""
    words = np.isnan(values)
    bins = (
        _equal_bins(values[~words], cuts) if isinstance(cuts, int) else _cut(values[~words], cuts)
    )
    if not words.any():
        return bins
    extra, codes = column.only(words).labels(match_case), np.zeros(len(values), np.int64)
    codes[~words], codes[words] = bins.codes, len(bins.names) + extra.codes
    return replace(extra, names=bins.names + extra.names, codes=codes)


def _equal_bins(values: Floats, bins: int) -> Labels:
    ordered = np.sort(values)
    tops = np.unique(ordered[-(-len(ordered) * np.arange(1, bins + 1) // bins) - 1])
    if len(tops) == 1 and ordered[0] < tops[0]:  # most rows share the largest value
        tops = np.array([ordered[np.searchsorted(ordered, tops[0]) - 1], tops[0]])
    bottoms = ordered[np.r_[0, np.searchsorted(ordered, tops[:-1], side="right")]]
    return Labels(_bin_names(bottoms, tops), np.searchsorted(tops, values))


def _cut(values: Floats, edges: Floats) -> Labels:
    """Each edge starts a bin. Empty bins are dropped."""
    if (np.diff(edges) <= 0).any():
        raise ValueError(f"the edges of bins must rise, got {edges.tolist()!r:.60}")
    ends = [f"{edge:.12g}" for edge in edges]
    inner = (f"{low} to under {high}" for low, high in pairwise(ends))
    names = [f"under {ends[0]}", *inner, f"{ends[-1]} and over"]
    used, codes = np.unique(np.searchsorted(edges, values, side="right"), return_inverse=True)
    return Labels(tuple(names[place] for place in used), codes)


def _bin_names(bottoms: Floats, tops: Floats) -> tuple[str, ...]:
    for digits in range(3, 18):
        names = tuple(
            " to ".join(dict.fromkeys(_rounded(end, digits) for end in ends))
            for ends in zip(bottoms, tops, strict=True)
        )
        if len({_rounded(top, digits) for top in tops}) == len(set(names)) == len(names):
            break
    return names


def _rounded(number: float, digits: int) -> str:
    return f"{number:.0f}" if 10 ** (digits - 1) <= abs(number) < 1e15 else f"{number:.{digits}g}"
