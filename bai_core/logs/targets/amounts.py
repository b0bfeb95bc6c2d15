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
    r"(?:±|\+/-)?([-+−$€£]*[\d.,'’ ]*\d(?:[eE][-+]?\d+)? ?[%$€£]?)(?: ?/ ?[\d., ]*\d)?"
    r" ?(?:[(\[](.*)[)\]]|(?:±|\+/-) ?(.*))? ?[*†‡]*"
)
_WHOLE = r"total|overall|all|both|gesamt|insgesamt"
_COUNTS = rf"{_WHOLE}|n|count|number|people|persons?|pop|population|freq|frequency|estimate|anzahl"
_AMOUNTS = rf"{_COUNTS}|percent|percentage|pct|share|proportion|fraction|weight|value|%"
_ASIDE = re.compile(r"(?i)\bcum(ul\w*)?\b|margin of error|\bmoe\b|^p(.?value)?$")
_ROUNDING = 0.007  # of a share, between columns that say the same


class Figures(NamedTuple):
    first: Floats  # NaN where a cell holds no number
    second: Floats  # the number in brackets, or after ±


def is_figure(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text))


def holds_figures(cells: pd.Series) -> bool:
    filled = [text for text in cells.unique() if text]
    return 2 * sum(map(is_figure, filled)) >= max(len(filled), 1)


def names_an_amount(name: str, words: str = _AMOUNTS) -> bool:
    return bool(re.search(rf"(?<![a-z])({words})(?![a-z])", name.lower()))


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
        in_thousands = separator == "," and not any("." in text for text in texts)
        return read(None, whole=in_thousands or names_an_amount(name, _COUNTS))


def amount_column(
    columns: Mapping[str, Floats], contexts: Iterable[str | None]
) -> tuple[str | None, bool]:
    """Which of several to use, and whether their numbers settle that, or only their names.

    They settle it if they agree, as counts and their percentages do, or one is the others' sum.
    """
    table, parts = pd.DataFrame(columns), [str(context) for context in contexts]

    def fullest(names: list[str]) -> str | None:
        shared = table[names].where(table[names].notna().all(axis=1))
        shares = shared / shared.groupby(parts).transform("sum")
        if (shares.max(axis=1) - shares.min(axis=1)).max() > _ROUNDING:
            return None
        return max(names, key=lambda name: (table[name].count(), table[name].sum()))

    rest = [name for name in columns if not _is_aside(name, columns[name])] or [*columns]
    for name in rest if len(rest) > 2 else ():
        if (
            np.isclose(2 * table[name], table[rest].sum(axis=1), 1e-3).sum()
            > table[name].count() / 2
        ):
            return name, True
    if agreed := fullest(rest):
        return agreed, True
    # A total that never varies is a denominator.
    totals = [name for name in rest if names_an_amount(name, _WHOLE) and table[name].nunique() > 1]
    return fullest(totals or [name for name in rest if names_an_amount(name)] or rest), False


def _is_aside(name: str, numbers: Floats) -> bool:
    """A margin of error, a running sum, a year, or the rows' own numbers."""
    is_year = (numbers == numbers[0]).all() and 1900 <= numbers[0] <= 2100
    is_index = numbers[0] in (0, 1) and (np.diff(numbers) == 1).all()
    return bool(_ASIDE.search(name) or ((is_year or is_index) and not names_an_amount(name)))
