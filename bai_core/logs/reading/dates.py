"""Dates and times, told by their values."""

import re
import warnings

import numpy as np
import pandas as pd

from bai_core.arrays import Floats
from bai_core.tables.column import Labels

_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_DATE = re.compile(r"\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b|\b[A-Z][a-z]{2,8}\b.*\b(19|20)\d\d\b")
_PERIODS = {"h": "{}:00", "D": "{}", "W": "week of {}", "M": "{}", "Y": "{}"}


def as_days(texts: pd.Series) -> Floats | None:
    """Days since 1970, if nine texts in ten are dates. Any other is NaN.

    >>> as_days(pd.Series(["2/1/1970", "13/1/1970"])).tolist()
    [1.0, 12.0]
    """
    first = str(texts.iloc[0]) if len(texts) else ""
    if _ISO.match(first):
        ways = [pd.to_datetime(texts, format="ISO8601", errors="coerce", utc=True)]
    elif _DATE.search(first):
        with warnings.catch_warnings():  # on the order of day and month, of which we try both
            warnings.simplefilter("ignore")
            ways = [
                pd.to_datetime(texts, dayfirst=d, errors="coerce", utc=True) for d in (False, True)
            ]
    else:
        return None
    seconds = (way.dt.tz_localize(None).to_numpy("datetime64[us]") for way in ways)
    found = [(times - np.datetime64(0, "us")) / np.timedelta64(1, "D") for times in seconds]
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
