"""Ranges of a number, as a census writes them: "18–24", "65+", "under 18", or a pair."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from numbers import Real
from typing import NamedTuple

import numpy as np
import pandas as pd

from bai_core.arrays import Floats, Ints
from bai_core.labels import as_float
from bai_core.messages import quoted

_NUMBER = r"(-?\d+(?:[.,]\d+)?)"
_UNITS = re.compile(r"(?<![a-z])(years?|yrs?|y(?! m)|old|of age|age[ds]?|ans|años|jahren?|de)\b\.?")
# Each with how its ends are moved: 0 is an end that belongs to the range.
_FORMS = (
    (rf"{_NUMBER} ?(?:to under|bis unter|to <|[-–] ?<) ?{_NUMBER}", 0, -1),
    (rf"\[{_NUMBER}[,;] ?(?:{_NUMBER}|inf)\)", 0, -1),  # as R and pandas print their bins
    (rf"\({_NUMBER}[,;] ?(?:{_NUMBER}|inf)\]", 1, 0),
    (rf"\[{_NUMBER}[,;] ?(?:{_NUMBER}|inf)\]", 0, 0),
    (rf"{_NUMBER} ?(?:to|bis|à|a|through|and|[-–—]) ?{_NUMBER}", 0, 0),
    (rf"()(?:under|unter|below|(?:less|younger) than|moins|menos|<) ?{_NUMBER}", 0, -1),
    (rf"()(?:up to|<=|≤) ?{_NUMBER}", 0, 0),
    (rf"(){_NUMBER} (?:and|or) (?:under|below|less|younger)", 0, 0),
    (rf"(?:over|above|(?:more|older) than|>) ?{_NUMBER}()", 1, 0),
    (rf"(?:>=|≥) ?{_NUMBER}()", 0, 0),
    (rf"{_NUMBER} ?(?:\+|plus|(?:and|or|&) (?:over|above|more|older|up))()", 0, 0),
    (rf"{_NUMBER} (?:(?:und|oder) (?:älter|mehr)|(?:et|ou) plus|[yo] más)()", 0, 0),
)


class Range(NamedTuple):
    low: float  # both ends belong to it
    high: float
    name: str
    written: bool = False  # in words, where "18–24" means up to the 25th birthday


def as_range(label: object) -> Range | None:
    """
    >>> as_range("65+")[:2], as_range("18–24 years")[:2], as_range("north")
    ((65.0, inf), (18.0, 24.0), None)
    """
    if isinstance(label, pd.Interval):
        low, high = _moved(label.left, label.open_left), _moved(label.right, -label.open_right)
        return Range(low, high, str(label))
    if isinstance(label, tuple):
        if len(label) != 2 or not all(end is None or isinstance(end, Real) for end in label):
            return None
        low = -math.inf if label[0] is None else label[0]
        high = math.inf if label[1] is None else label[1]
        return Range(low, high, f"{low:g} to {high:g}")
    text = " ".join(_UNITS.sub(" ", str(label).lower()).split())
    if not text.startswith(("[", "(")):  # where the comma of [65,100) parts two numbers
        text = re.sub(r"(?<=\d),(?=\d{3}\b)|[$€£]", "", text)
    if (number := as_float(text)) is not None:
        return Range(number, number, str(label))
    for pattern, lower, upper in _FORMS:
        if found := re.fullmatch(pattern, text):
            low, high = (
                float(end.replace(",", ".")) if end else default
                for end, default in zip(found.groups(), (-math.inf, math.inf), strict=True)
            )
            return Range(_moved(low, lower), _moved(high, upper), str(label), written=True)
    return None


def _moved(end: float, direction: int) -> float:
    return math.nextafter(end, direction * math.inf) if direction else float(end)


def overlap(one: Range, other: Range) -> bool:
    first, second = sorted([one, other])
    return first.high > second.low or first.low == second.low


def outruns(span: Range, low: float, high: float) -> bool:
    """Whether over a quarter of it lies beyond these ends, as "0–19" does among adults."""
    start = 0 if math.isinf(span.low) and low >= 0 else span.low
    inside = min(span.high, high) - max(start, low) + 1
    return span.written and 0 < inside < 0.75 * (span.high - start + 1) < math.inf


def place_in(ranges: Sequence[Range], values: Floats) -> Ints:
    """Each value's range, or −1. Where two ranges meet, the shared end goes to the upper."""
    order = sorted(range(len(ranges)), key=ranges.__getitem__)
    codes = np.full(len(values), -1)
    highs, written = [span.high for span in ranges], any(span.written for span in ranges)
    for lower, upper in pairwise(order):
        first, second = ranges[lower], ranges[upper]
        if overlap(first, second):
            raise ValueError(f"the ranges {quoted(first.name)} and {quoted(second.name)} overlap")
        if (
            (first.written or (written and first.low == first.high))
            and first.high % 1 == 0
            and second.low == first.high + 1
        ):
            highs[lower] = second.low
    for place in order:
        codes[(values >= ranges[place].low) & (values <= highs[place])] = place
    return codes
