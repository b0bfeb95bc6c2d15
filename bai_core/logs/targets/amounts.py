"""The numbers of a target's file: which columns hold them, and which of those to use."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.messages import AmbiguousError
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import TEXT

# "40 (10)" is a mean with its sd, and "123 (45%)" or "123/270 (45%)" a count with its share.
_FIGURE = re.compile(
    r"([-+−$€£]*[\d.,'’ ]*\d(?:[eE][-+]?\d+)? ?[%$€£]?)(?: ?/ ?[\d., ]*\d)?"
    r" ?(?:[(\[](.*)[)\]]|(?:±|\+/-) ?(.*))?"
)
_WHOLE = r"total|overall|all|both|gesamt|insgesamt"
_COUNTS = rf"{_WHOLE}|n|count|number|people|persons?|pop|population|freq|frequency|estimate|anzahl"
_AMOUNTS = rf"{_COUNTS}|percent|percentage|pct|share|proportion|fraction|weight|value|%"
_ROUNDING = 0.007  # of a share, between columns that say the same


class Figures(NamedTuple):
    first: Floats  # NaN where a cell holds no number
    second: Floats  # the number in brackets, or after ±


def holds_figures(cells: pd.Series) -> bool:
    filled = [text for text in cells.unique() if text]
    return 2 * sum(bool(_FIGURE.fullmatch(text)) for text in filled) >= max(len(filled), 1)


def names_an_amount(name: str, words: str = _AMOUNTS) -> bool:
    name = name.lower()
    return bool(re.search(rf"(?<![a-z])({words})(?![a-z])", name)) and "cum" not in name


def figures(cells: pd.Series, decimal: str | None, separator: str | None, means: bool) -> Figures:
    """The decimal mark is asked for only if it could change the target, as it does `means`."""
    found = [_FIGURE.fullmatch(text) for text in cells]
    texts = [match[1] if match else "" for match in found]
    texts += [match[2] or match[3] or "" if match else "" for match in found]
    name = str(cells.name)

    def read(mark: str | None, whole: bool = False) -> Figures:
        numbers, _ = parse_numbers(pd.Series(texts, dtype=TEXT), name, mark, separator, whole)
        return Figures(*np.where(np.isfinite(numbers), numbers, np.nan).reshape(2, -1))

    try:
        return read(decimal)
    except AmbiguousError:
        small, large = sorted(map(read, ".,"), key=lambda reading: np.nansum(reading.first))
        if means:
            raise
        if np.allclose(1000 * small.first, large.first, equal_nan=True):
            return small if round(np.nansum(small.first)) == 100 and "%" in name else large
        return read(None, whole=names_an_amount(name, _COUNTS))


def amount_column(columns: Mapping[str, Floats], contexts: Iterable[str | None]) -> str | None:
    """Of several, the total; or one of those that agree, as counts and their percentages do."""
    table = pd.DataFrame(columns)
    rest = [n for n in columns if names_an_amount(n) or not _is_aside(columns[n])] or [*columns]
    totals = [
        name
        for name in rest
        if (names_an_amount(name, _WHOLE) and table[name].nunique() > 1)  # or it is a denominator
        or (len(rest) > 2 and np.allclose(2 * table[name], table[rest].sum(axis=1), 1e-3))
    ]
    pool = totals or [name for name in rest if names_an_amount(name)] or rest
    shared = table[pool].where(table[pool].notna().all(axis=1))
    shares = shared / shared.groupby([str(context) for context in contexts]).transform("sum")
    if (shares.max(axis=1) - shares.min(axis=1)).max() > _ROUNDING:
        return None
    return max(pool, key=lambda name: (table[name].count(), table[name].sum()))


def _is_aside(numbers: Floats) -> bool:
    """A year, or the rows' own numbers."""
    is_year = (numbers == numbers[0]).all() and 1900 <= numbers[0] <= 2100
    return bool(is_year or (numbers[0] in (0, 1) and (np.diff(numbers) == 1).all()))
