"""Shares that the rows tie together, such as regions within countries, and that were rounded."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np
from scipy.optimize import linprog

from bai_core.arrays import Floats, Ints

_COARSEST = 0.005  # half a point: shares of 1 and 3 are exact, not rounded to quarters


def rounding_of(given: Sequence[float]) -> Floats:
    """How far each share could be from the truth, by the digits that these numbers show.

    >>> rounding_of([20.1, 79.9]).round(6).tolist(), rounding_of([0.3, 0.7]).tolist()
    ([0.0005, 0.0005], [0.005, 0.005])
    """
    places = (Decimal(f"{number:.12g}").normalize().as_tuple() for number in given if number > 0)
    total, unit = sum(given), 10.0 ** min(int(place.exponent) for place in places)
    # Scaling to 1 moves them too, if they were meant to add up to 100.
    off = abs(1 - 10.0 ** round(np.log10(total)) / total)
    half = min(unit / 2 / total, _COARSEST)
    return half + np.array(given) / total * (off if off <= half * len(given) else 0)


def reconciled(
    codes: Sequence[Ints], shares: Sequence[Floats], rooms: Sequence[Floats]
) -> list[Floats] | None:
    """The nearest shares that the rows allow. None if these do, or `rooms` leave no way."""
    starts = np.cumsum([0, *map(len, shares)])
    together = np.zeros((starts[-1], starts[-1]))
    for first in range(len(codes)):
        for second in range(first + 1):
            shape = len(shares[first]), len(shares[second])
            pairs = np.bincount(codes[first] * shape[1] + codes[second], minlength=np.prod(shape))
            one, other = (slice(starts[i], starts[i + 1]) for i in (first, second))
            together[one, other] = pairs.reshape(shape)
    wanted = np.concatenate(shares)
    room = np.concatenate(rooms) * (wanted > 0)
    # A tie is a sum of groups' indicators that is 0 in every row, and so in any target.
    sizes, directions = np.linalg.eigh(together, "L")
    ties = directions[:, sizes < 1e-12 * sizes.max()].T
    if np.abs(ties @ wanted).max(initial=0) < 1e-10:
        return None
    matrix = np.vstack([ties, np.arange(len(wanted)) < starts[1]])
    gaps = np.r_[-ties @ wanted, 0]
    limits = np.column_stack([-np.minimum(room, 0.9 * wanted), room]) * (1 + 1e-6) / _COARSEST
    possible = linprog(np.zeros(len(room)), A_eq=matrix, b_eq=gaps / _COARSEST, bounds=limits)
    if not possible.success:
        return None
    scale = np.sqrt(np.minimum(room, wanted))
    moved = wanted + scale * np.linalg.lstsq(matrix * scale, gaps, rcond=1e-10)[0]
    return np.split(moved, starts[1:-1]) if (moved >= 0).all() else None
