"""The context column as groups: its own labels, or bins of its numbers."""

import re
from dataclasses import replace

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.column import Column, Labels
from bai_core.logs.limits import MAX_GROUPS
from bai_core.logs.messages import listed, quoted

DEFAULT_BINS = 5
MOST_UNBINNED = 20  # more distinct numbers than this are binned unless the user says otherwise
MOST_SPELLINGS = 10 * MAX_GROUPS
_MOST_WORDS = 5  # texts such as "NA" or "unknown" in a column of numbers
_ID_NAME = re.compile(r"(?i:(^|[^a-z])(p?id|uuid|key|row|index|p?idnum))($|[^a-z])|[a-z](Id|ID)$")


def looks_like_id(name: str) -> bool:
    return bool(_ID_NAME.search(name))


def context_groups(
    column: Column, numbers: Floats, bins: int | None, match_case: bool
) -> tuple[Labels, bool]:
    """The groups, given each text's number, and whether they are bins. 0 `bins` means none."""
    column.check_size(numbers)
    words = np.isnan(numbers)
    distinct = np.unique(numbers[~words])
    numeric = len(distinct) > 0 and words.sum() <= _MOST_WORDS
    if bins and not numeric:
        raise ValueError(
            f"the context {quoted(column.name)} cannot be binned, because it holds text: "
            f"{column.examples(words)}"
        )
    if bins is None:
        _refuse_id(column, distinct if numeric else None)
        bins = DEFAULT_BINS if numeric and len(distinct) > MOST_UNBINNED else 0
    groups = None
    if bins:
        groups = _binned(column, numbers, bins, match_case)
    elif len(column.texts) <= MOST_SPELLINGS:
        groups = column.labels(match_case)
    if groups is None or len(groups.names) > MAX_GROUPS:
        raise ValueError(
            f"the context {quoted(column.name)} has {len(column.texts):,} different values, such "
            f"as {listed(column.texts[:3])}, and the limit is {MAX_GROUPS} groups. "
            + _advice(column, numbers, numeric)
        )
    return groups, bool(bins)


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


def _binned(column: Column, numbers: Floats, bins: int, match_case: bool) -> Labels:
    """Bins of about equal size, named by their ends. Each word among the numbers is a group."""
    values = numbers[column.codes]
    words = np.isnan(values)
    ordered = np.sort(values[~words])
    tops = np.unique(np.quantile(ordered, np.arange(1, bins + 1) / bins, method="inverted_cdf"))
    if len(tops) == 1 and ordered[0] < tops[0]:  # most rows share the largest value
        tops = np.array([ordered[np.searchsorted(ordered, tops[0]) - 1], tops[0]])
    bottoms = ordered[np.r_[0, np.searchsorted(ordered, tops[:-1], side="right")]]
    groups = Labels(_bin_names(bottoms, tops), np.searchsorted(tops, values))
    if not words.any():
        return groups
    extra = column.only(words).labels(match_case)
    groups.codes[words] = len(tops) + extra.codes
    return replace(groups, names=groups.names + extra.names, notes=extra.notes)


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
