"""The facts about the target that a scenario can give the learner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats


class Moment(NamedTuple):
    label: str
    formula: Callable[[Floats], Floats]  # one or more rows in [−1, 1], from x in [0, 1]


MOMENTS = {
    "mean": Moment("Mean", lambda x: 2 * x - 1),
    "spread": Moment("Spread", lambda x: 2 * (2 * x - 1) ** 2 - 1),
    "skew": Moment("Skew", lambda x: 4 * (2 * x - 1) ** 3 - 3 * (2 * x - 1)),
    "upper": Moment("Share above ½", lambda x: np.where(x >= 0.5, 1.0, -1.0)),
    "shares": Moment("Subgroup shares", lambda x: np.eye(len(x))),
}


def moment_functions(names: Sequence[str], x: Floats, strength: float = 1.0) -> Floats:
    """The named moments, (L, n), each mixed with `1 − strength` parts of static.

    Static flips sign from cell to cell, so it adds variance. Its mean still moves with α: faintly
    on a smooth curve, and as much as any moment's among a few groups.
    Merely scaling a moment would change H_ν and leave every guaranteed algorithm as it was.
    """
    static = (-1.0) ** np.arange(len(x))
    rows = np.vstack([MOMENTS[name].formula(x) for name in names])
    return strength * rows + (1 - strength) * static
