"""The populations within a factor Γ of a fitted one that keep its moments."""

import math
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq, linprog

from bai_core.arrays import Floats

LEVEL = 1e-9  # a lead, as a share of the largest difference in any context, that counts as none
_LARGEST_LOG = 700.0
_TOLERANCES = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}


class Breakdown(NamedTuple):
    gamma: float
    rival: int | None = None  # these two are None where Γ is infinite
    population: Floats | None = None


class Envelope:
    """Every q with fitted/Γ ≤ q ≤ Γ·fitted and |moments·q − known| ≤ within.

    `known` is the fitted population's own moments unless it is given.

    >>> thirds = Envelope(np.ones(3) / 3, np.array([[0.0, 1.0, 2.0]]))
    >>> round(thirds.breakdown(np.array([[0, 1, 0], [0.2, 0.2, 0.2]])).gamma, 4)
    1.6667
    """

    def __init__(
        self,
        fitted: Floats,
        moments: Floats,
        known: Floats | None = None,
        within: Floats | float = 0.0,
    ) -> None:
        self.fitted = fitted
        own = moments @ fitted
        centred = np.where(fitted > 0, moments - own[:, None], 0.0)
        sizes = np.abs(centred).max(axis=1)
        sizes[sizes <= LEVEL * np.abs(moments).max(axis=1)] = np.inf  # constant, so it says nothing
        offset = 0.0 if known is None else known - own
        self._rows = np.vstack([centred, -centred]) / np.tile(sizes, 2)[:, None]
        room = np.concatenate([(within + offset) / sizes, (within - offset) / sizes])
        self._room = np.maximum(room, 0.0)  # a fit is only exact to rounding

    def worst(self, edge: Floats, gamma: float) -> Floats:
        """The population that makes the mean of `edge` least. Γ may be infinite."""
        if gamma == 1:
            return self.fitted
        covered = self.fitted > 0
        highest = np.minimum(gamma * np.where(covered, self.fitted, 1.0), 1.0) * covered
        solution = linprog(  # type: ignore[call-overload]
            edge / (np.abs(edge).max() or 1.0),
            A_ub=self._rows,
            b_ub=self._room + LEVEL / 100,
            A_eq=np.ones((1, len(edge))),
            b_eq=[1.0],
            bounds=np.column_stack([self.fitted / gamma, highest]),
            method="highs-ds",
            options={"presolve": False, **_TOLERANCES},
        )
        if not solution.success:
            raise ValueError(f"the worst population could not be found: {solution.message}")
        return np.maximum(solution.x, 0.0)

    def lead(self, edge: Floats, gamma: float) -> float:
        return float(edge @ self.worst(edge, gamma))

    def breakdown(self, rewards: Floats) -> Breakdown:
        """The least Γ at which another arm draws level with the fitted population's best."""
        means = rewards @ self.fitted
        winner, *rivals = np.argsort(-means, kind="stable").tolist()
        found = Breakdown(math.inf)
        for rival in rivals:
            edge = rewards[winner] - rewards[rival]
            level = LEVEL * np.abs(edge).max()
            if edge @ self.fitted <= level:
                return Breakdown(1.0, rival, self.fitted)
            if edge.min() < 0 and self.lead(edge, found.gamma) < -level:
                gamma = self._root(edge, found.gamma)
                found = Breakdown(gamma, rival, self.worst(edge, gamma))
        return found

    def _root(self, edge: Floats, beyond: float) -> float:
        def lead_at(log_gamma: float) -> float:
            return self.lead(edge, math.exp(log_gamma))

        # A far tail of the fitted population can take a huge Γ to matter.
        low, high = 0.0, min(1.0, math.log(beyond))
        while lead_at(high) > 0:
            if high >= _LARGEST_LOG:
                return math.exp(high)
            low, high = high, min(2 * high, _LARGEST_LOG)
        return math.exp(brentq(lead_at, low, high, xtol=1e-9))
