"""Why no weights meet a target: the first margin out of reach, and how far the rows do reach."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linprog

from bai_core.arrays import Floats, Ints
from bai_core.logs.estimates.tilt import Design, tilt
from bai_core.logs.targets.margins import Margin, Mean
from bai_core.messages import listed

_PENALTY = 1e6
_NEW_ROWS = 50
_TOLERANCE = 1e-7


def _surrounds_means(margins: Sequence[Margin], rows: Ints) -> bool:
    """Whether there are rows on both sides of every mean."""
    offsets = (np.asarray(m.features(rows)[1]) for m in margins if type(m) is Mean)
    return all(values.min() < 0 < values.max() for values in offsets)


def meeting(margins: Sequence[Margin], rows: Ints, masses: Floats) -> Floats | None:
    """The tilted weights of these rows, if there are any."""
    return tilt(Design.of(margins, rows), masses[rows]) if _surrounds_means(margins, rows) else None


def out_of_reach(margins: Sequence[Margin], arms: list[Ints], failed: int, masses: Floats) -> str:
    """What the rows of the `failed` arm cannot give, and the range that those of every arm can."""
    count = next(
        count
        for count in range(1, len(margins) + 1)
        if count == len(margins) or meeting(margins[:count], arms[failed], masses) is None
    )
    margin, design = margins[count - 1], Design.of(margins[:count], arms[failed])
    first = len(design.goals) - len(margin.goals)
    # A share may be out of reach by itself, or only once the shares before it are met.
    places = [place for place, goal in enumerate(margin.goals) if goal > 0] or [0]
    rooms = {}
    for place, met in [(p, first) for p in places] + [(p, first + p) for p in places[1:]]:
        low, high = _ends(design, first + place, met)
        rooms[place, met] = min(margin.goals[place] - low, high - margin.goals[place])
        if rooms[place, met] < -_TOLERANCE:
            break
    place, met = min(rooms, key=rooms.__getitem__)
    ends = np.array([_ends(Design.of(margins[:count], own), first + place, met) for own in arms])
    common = np.array([ends[:, 0].max(), ends[:, 1].min()])
    others = dict.fromkeys(
        other.context.name
        for index, other in enumerate(margins)
        if other.context.name != margin.context.name and (index < count or not other.usable.all())
    )
    text = margin.describe(place, common if common[0] < common[1] else ends[failed])
    text += f", given the target's {listed(others, 7)}" if others else ""
    return text + ("" if common[0] < common[1] else ", and no one value suits every arm")


def _ends(design: Design, feature: int, met: int) -> tuple[float, float]:
    return _extreme(design, feature, met, 1), _extreme(design, feature, met, -1)


def _extreme(design: Design, feature: int, met: int, sign: int) -> float:
    """The least (or for −1 the most) mean of a feature, when the first `met` meet their goals.

    This linear programme has a variable for each row. It is solved on a few rows at a time,
    adding those that its prices favour.
    """
    costs, held = sign * design.matrix[:, [feature]].toarray().ravel(), design.matrix[:, :met]
    chosen, slack = np.array([costs.argmin()]), np.hstack([np.eye(met), -np.eye(met)])
    while True:
        found = linprog(
            np.r_[costs[chosen], np.full(2 * met, _PENALTY)],
            A_eq=np.hstack([held[chosen].toarray().T, slack]),
            b_eq=design.goals[:met],
        )
        assert found.x is not None  # the slack makes it feasible
        gains = costs - held @ found.eqlin.marginals
        gains[chosen] = 0
        # Rows that are alike have the same gain, and one of each will do.
        better = np.flatnonzero(gains < -_TOLERANCE)
        if not better.size:
            return sign * float(costs[chosen] @ found.x[: len(chosen)])
        chosen = np.r_[chosen, better[np.unique(gains[better], return_index=True)[1][:_NEW_ROWS]]]
