"""Moments that are known only to within a width: the misfit, and the width that a survey gives."""

import math
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import Floats, as_array, as_number, as_whole, check_non_negative

SURVEY_RISK = 0.05  # δ′
MAX_SURVEY = 10**12


def beyond(errors: Floats, within: Floats) -> Floats:
    """sign(e)·max(|e| − r, 0): the part of each error that its width does not excuse."""
    return errors - np.clip(errors, -within, within)


def misfit_of(errors: Floats, within: Floats) -> Floats:
    """∇ = mean_l max(|η_l − M_l| − r_l, 0), from errors η − M whose last axis is l."""
    return np.abs(beyond(errors, within)).mean(axis=-1)


def best_fit(errors: Floats, within: Floats) -> int:
    """The row of least misfit. Of those that the widths excuse alike, it is the nearest to M."""
    misfit = misfit_of(errors, within)
    tied = misfit == misfit.min()
    return int(np.where(tied, np.abs(errors).mean(axis=1), np.inf).argmin())


def as_widths(value: ArrayLike, count: int) -> Floats:
    """A width for each of `count` moments. One number serves for them all."""
    widths = as_array("within", [value] * count if isinstance(value, Real) else value, (count,))
    check_non_negative("within", widths)
    return widths


def survey_width(people: int, ranges: ArrayLike, risk: float = SURVEY_RISK) -> Floats:
    """Hoeffding's r = range·√(log(2L/δ′)/2n), for L moment functions with these `ranges`.

    With chance 1 − δ′ or more, every average over `people` drawn independently from the target is
    within r of its moment. A run that relies on it has a total risk of δ + δ′.

    >>> survey_width(124, [90 - 20]).round(2)
    array([8.54])
    """
    people = as_whole("people", people, 1, MAX_SURVEY)
    risk = as_number("risk", risk, 0, 1, strict=True)
    spans = as_array("ranges", ranges, ("L",))
    check_non_negative("ranges", spans)
    return spans * math.sqrt((math.log(2 * len(spans)) - math.log(risk)) / (2 * people))
