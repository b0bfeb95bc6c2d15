"""Array types, and the checks that turn bad input into a ValueError naming its cause."""

import math
from collections.abc import Collection
from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# Gaps and misfits below this are rounding error.
ZERO = 1e-12


def as_array(name: str, value: ArrayLike, shape: tuple[int | str, ...]) -> Floats:
    """A finite, read-only copy of `value`. A string in `shape` names a free length."""
    try:
        array = np.array(value, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"{name} must be a rectangular array of numbers") from None
    fits = array.ndim == len(shape) and all(
        isinstance(want, str) or have == want for have, want in zip(array.shape, shape, strict=True)
    )
    if not fits or array.size == 0:
        wanted = ", ".join(map(str, shape))
        raise ValueError(f"{name} must have shape ({wanted}) and not be empty, got {array.shape}")
    if not np.isfinite(array).all():
        where = np.argwhere(~np.isfinite(array))[0].tolist()
        raise ValueError(f"{name} must be finite, but holds NaN or infinity at index {where}")
    array.flags.writeable = False
    return array


def check_non_negative(name: str, array: Floats) -> None:
    if (array < 0).any():
        where = np.argwhere(array < 0)[0]
        raise ValueError(
            f"{name} must not be negative, got {array[tuple(where)]:g} at index {where.tolist()}"
        )


def as_number(
    name: str, value: object, low: float, high: float = math.inf, *, strict: bool = False
) -> float:
    """`value` as a finite float in [low, high], or in (low, high) if `strict`."""
    if isinstance(value, Real) and not isinstance(value, bool) and abs(value) < 1e300:  # type: ignore[operator]
        number = float(value)
        if low < number < high if strict else low <= number <= high:
            return number
    interval = f"({low:g}, {high:g})" if strict else f"[{low:g}, {high:g}]"
    raise ValueError(f"{name} must be a finite number in {interval}, got {value!r:.40}")


def as_whole(name: str, value: object, low: int, high: int) -> int:
    """`value` as an int in [low, high]. Floats such as 1e6 count as whole."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if whole and not isinstance(value, bool):
        number = int(value)  # type: ignore[call-overload]
        if low <= number <= high:
            return number
    raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}, got {value!r:.40}")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}; got {value!r:.40}")
