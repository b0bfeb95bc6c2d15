"""Dates and times, told by their values."""

import re
import warnings
from typing import Any

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.tables.column import Labels

_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_DATE = re.compile(
    r"\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d"
    r"|\d\d[-.]\d\d[-.]\d\d|\d\d?-[A-Za-z]{3}-\d+|[A-Z][a-z]{2,8}\b.{1,6}(19|20)\d\d)\b"
)
_PROBE = 20
_MOST_TIMES = 2000  # in a style that is slow to read; of more, only the days are read
_PERIODS = {"h": "{}:00", "D": "{}", "W": "week of {}", "M": "{}", "Y": "{}"}


def as_days(texts: pd.Series) -> Floats | None:
    """Days since 1970, if nine texts in ten are dates. Any other is NaN.

    >>> as_days(pd.Series(["2/1/1970", "13/1/1970"])).tolist()
    [1.0, 12.0]
    """
    first = str(texts.iloc[0]) if len(texts) else ""
    if _ISO.match(first):
        return _parsed(texts, [{"format": "ISO8601"}])
    orders = [{"dayfirst": False}, {"dayfirst": True}]
    if not _DATE.search(first) or _parsed(texts.iloc[:_PROBE], orders) is None:
        return None
    if len(texts) > _MOST_TIMES:
        texts = texts.str.replace(r",? \d\d?:\d\d(:[0-9.]+)?( ?[AaPp][Mm])?", "", regex=True)
    codes, distinct = pd.factorize(texts)
    days = _parsed(pd.Series(distinct), orders)
    return None if days is None else days[codes]


def _parsed(texts: pd.Series, ways: list[Any]) -> Floats | None:
    """In the way that reads most, and of those, that spans the least time."""
    with warnings.catch_warnings():  # pandas remarks on the order of day and month
        warnings.simplefilter("ignore")
        read = [pd.to_datetime(texts, errors="coerce", utc=True, **way) for way in ways]
    times = (each.dt.tz_localize(None).to_numpy("datetime64[us]") for each in read)
    found = [(each - np.datetime64(0, "us")) / np.timedelta64(1, "D") for each in times]
    found = [days for days in found if np.isnan(days).mean() < 0.1]
    return min(found, key=lambda d: (np.isnan(d).sum(), np.nanmax(d) - np.nanmin(d)), default=None)


def periods(days: Floats, most: int) -> Labels:
    """The days; or the hours of a single day; or weeks, months or years if days are too many."""
    times = (86_400 * days).round().astype("datetime64[s]")
    for unit, form in _PERIODS.items():
        starts, codes = np.unique(times.astype(f"datetime64[{unit}]"), return_inverse=True)
        if len(starts) <= most and (unit != "h" or np.ptp(np.floor(days)) == 0):
            return Labels(tuple(form.format(start).replace("T", " ") for start in starts), codes)
    raise ValueError(f"the dates span over {most} years")
