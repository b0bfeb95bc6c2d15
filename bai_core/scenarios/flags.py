"""What a scenario's learner is told of a moment, where that is not simply the truth."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats, as_number, check_choice
from bai_core.model.moments import MOMENTS

MAX_ERROR = 2.0  # no moment function has a longer range
MAX_WIDTH = 1000.0  # room for the width that a survey of one gives the weakest moment


@dataclass(frozen=True)
class Flag:
    """The learner is told the truth plus `error`, and promised that the truth is `within` of that.

    Both are in the units of the moment's function at full strength, in which the mean runs from
    −1 to 1. So a flag follows the target as that moves, and stays put when the strength changes.
    """

    moment: str
    error: tuple[float, ...] = ()  # one for each of the moment's rows, or none
    within: float = 0.0

    def __post_init__(self) -> None:
        check_choice("a flag's moment", self.moment, MOMENTS)
        if not isinstance(self.error, list | tuple | np.ndarray):
            raise ValueError(f"a flag's error must be a list of numbers, got {self.error!r:.40}")
        error = tuple(as_number("a flag's error", e, -MAX_ERROR, MAX_ERROR) for e in self.error)
        object.__setattr__(self, "error", error if any(error) else ())
        object.__setattr__(self, "within", as_number("a flag's width", self.within, 0, MAX_WIDTH))


class Told(NamedTuple):
    """One moment in its flag's units, with an entry for each of its rows."""

    truth: Floats
    known: Floats
    within: Floats
    low: Floats  # the least and the most that any population could give
    high: Floats
    rows: slice  # its place among the problem's moments

    def direction(self, row: int) -> Floats:
        """How each row moves as `row` rises by 1. Other shares give way in proportion."""
        others = np.where(np.arange(len(self.known)) == row, 0.0, self.known)
        if others.sum() <= 0:
            others = (np.arange(len(others)) != row).astype(np.float64)
        moves = -others / (others.sum() or 1)
        moves[row] = 1.0
        return moves
