"""A column with no role, as ranks. Arrow reads it, since pandas is slow over many columns."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from bai_core.arrays import Bools, Floats, Ints
from bai_core.labels import MISSING_WORDS
from bai_core.logs.reading.dates import as_days
from bai_core.messages import AmbiguousError
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import TEXT

_LOOKED_AT = 20  # values that tell what a column holds
_NUMBER_LIKE = r"^[-−+($€£¥₹ ]*[0-9][0-9.,'’\s\x{a0}\x{202f}]*[%$€£¥₹)]?$"
_THOUSANDS = r"^[1-9][0-9]{0,2}(\.[0-9]{3})?$"


@dataclass(frozen=True, eq=False)
class Spare:
    name: str
    codes: Ints  # each row's rank among the values, from 1; 0 where it is blank
    values: Floats | None = None  # by code, for numbers and for dates, which are in days
    is_date: bool = False

    @cached_property
    def sizes(self) -> Ints:
        """The rows that have each code."""
        return np.bincount(self.codes)

    @cached_property
    def distinct(self) -> int:
        return int(np.count_nonzero(self.sizes[1:]))

    @cached_property
    def filled(self) -> Bools:
        return self.codes > 0

    @property
    def is_number(self) -> bool:
        return self.values is not None and not self.is_date

    @cached_property
    def is_whole(self) -> bool:
        return self.is_number and not (np.asarray(self.values)[1:] % 1).any()

    @property
    def numbers(self) -> Floats:
        """By row, with NaN for a blank."""
        return np.asarray(self.values)[self.codes]

    def by_day(self) -> "Spare":
        """Times as their days, unless all are in one."""
        if not self.is_date:
            return self
        days, ranks = np.unique(np.floor(np.asarray(self.values)[1:]), return_inverse=True)
        if len(days) < 2:
            return self
        return Spare(self.name, np.r_[0, 1 + ranks][self.codes], np.r_[np.nan, days], True)


def read_spare(cells: pd.Series, places: Ints, marks: Collection[str]) -> Spare:
    texts = pa.array(cells.array)
    texts = texts.combine_chunks() if isinstance(texts, pa.ChunkedArray) else texts
    found = (texts if len(places) == len(texts) else texts.take(places)).dictionary_encode()
    texts = pc.utf8_trim_whitespace(found.dictionary)
    blank = pc.is_in(pc.utf8_lower(texts), pa.array(["", *MISSING_WORDS, *marks], texts.type))
    filled = ~blank.to_numpy(zero_copy_only=False)
    texts = texts.filter(pc.invert(blank))
    values, is_date = _values(texts, str(cells.name))
    ranks = np.zeros(len(filled), np.int32)
    if values is None:
        ranks[filled] = pc.rank(texts, tiebreaker="dense").to_numpy()
    else:
        known = np.isfinite(values)
        values, order = np.unique(values[known], return_inverse=True)
        ranks[np.flatnonzero(filled)[known]], values = 1 + order, np.r_[np.nan, values]
    return Spare(str(cells.name), ranks[found.indices.to_numpy()], values, is_date)


def _values(texts: pa.Array, name: str) -> tuple[Floats | None, bool]:
    """Numbers or days, if that is what the texts are, and whether they are days."""
    first = texts[:_LOOKED_AT]

    def share(pattern: str) -> float:
        return pc.match_substring_regex(first, pattern).true_count / max(len(first), 1)

    if share("[0-9]") < 0.5:
        return None, False
    # 1.250 beside 980 is a count with its thousands marked.
    if not (share(_THOUSANDS) == 1 and share(r"^[1-9][0-9]{1,2}$") > 0 and share(r"\.") > 0):
        with suppress(pa.ArrowInvalid):
            numbers = texts.cast(pa.float64()).to_numpy()
            # A float would merge long IDs.
            if not (np.abs(numbers[np.isfinite(numbers)]) >= 2**53).any():
                return numbers, False
            return None, False
    series = pd.Series(pd.array(texts, TEXT))
    if (days := as_days(series)) is not None:
        return days, True
    if share(_NUMBER_LIKE) > 0.5:
        with suppress(AmbiguousError):
            numbers = parse_numbers(series, name, whole=True)[0]
            return (numbers if np.isnan(numbers).mean() < 0.5 else None), False
    return None, False
