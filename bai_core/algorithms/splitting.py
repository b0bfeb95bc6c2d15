"""Which boxes of α to halve, when there is room for only so many."""

import numpy as np

from bai_core.arrays import Bools, Floats, Ints
from bai_core.model.families import Expansion

_ROOMY = 8  # a lead of this many times a box's reach loses little to the box's size
_UNCONTESTED_SHARE = 0.25


def contested(expansion: Expansion, rows: Floats, leader: int) -> Bools:
    """The boxes whose size may be what hides `leader`'s lead. `rows` estimate the arms' means."""
    ahead = np.delete(rows[leader] - rows, leader, axis=0)
    return (expansion.centre @ ahead.T < _ROOMY * expansion.reach(ahead)).any(axis=1)


def to_halve(wide: Bools, stretch: Floats, pressing: Bools, count: int, most: int) -> Ints:
    """The `wide` boxes that there is room for, widest first, among `count` of at `most`.

    Moments with widths never rule out the boxes inside them, so room once used is not given back.
    Most of it is therefore kept for those that are `pressing`.
    """
    order = np.flatnonzero(wide)
    order = order[np.argsort(-stretch[order], kind="stable")]
    spare = np.arange(len(order)) < _UNCONTESTED_SHARE * most - count
    return order[pressing[order] | spare][: most - count]
