"""Continuous link families g(α, ·) for α in [0, 1]^d, and how far they move inside a box."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from bai_core.arrays import Floats
from bai_core.model.boxes import regular_grid

# exp() of this is finite, and so is its square.
_LARGEST_EXPONENT = 300.0


@dataclass(frozen=True, eq=False)
class Expansion:
    """The family to first order in each of P boxes.

    For every α in box p there is a v in [−1, 1]^d with, in each cell,
    |g(α) − centre[p] − v·slopes[p]| ≤ remainder[p]. docs/proofs/tactic-plus.md derives it.
    """

    centre: Floats  # (P, n)
    slopes: Floats  # (P, d, n)
    remainder: Floats  # (P, n)

    @property
    def radius(self) -> Floats:
        """w, with |g(α, x) − g(centre, x)| ≤ w(x) throughout the box."""
        return np.abs(self.slopes).sum(axis=1) + self.remainder

    def reach(self, rows: Floats) -> Floats:
        """How far Σ_x g(α, x)·row(x) can be from its value at the centre: (P, rows)."""
        boxes, d, cells = self.slopes.shape
        linear = np.abs(self.slopes.reshape(-1, cells) @ rows.T).reshape(boxes, d, len(rows))
        return linear.sum(axis=1) + self.remainder @ np.abs(rows).T

    def own_reach(self, rows: Floats) -> Floats:
        """The same when each box has a row of its own: (P, n) → (P,)."""
        linear = np.abs(np.einsum("pdn,pn->pd", self.slopes, rows)).sum(axis=1)
        return linear + np.einsum("pn,pn->p", self.remainder, np.abs(rows))


class Family(ABC):
    """Weights indexed by α, which maps linearly onto a natural parameter θ."""

    bounded = True  # whether `expand` gives true bounds, rather than estimates

    def __init__(self, theta_range: Floats, labels: tuple[str, ...]) -> None:
        self.theta_range = theta_range
        self.labels = labels
        self.dimension = len(theta_range)
        self._widths = theta_range[:, 1] - theta_range[:, 0]

    def theta(self, alphas: Floats) -> Floats:
        return self.theta_range[:, 0] + alphas * self._widths

    def alpha(self, thetas: Floats) -> Floats:
        return (thetas - self.theta_range[:, 0]) / self._widths

    @abstractmethod
    def weights(self, alphas: Floats) -> Floats:
        """g(α, ·) for each row of `alphas`: (P, d) → (P, n)."""

    @abstractmethod
    def expand(self, boxes: Floats) -> Expansion:
        """The expansion in each of `boxes`, given as (P, 2, d) low and high corners."""

    @abstractmethod
    def stretch(self, boxes: Floats) -> Floats:
        """How much each side of each box moves the weights, (P, d). A row sums to the box's r."""

    def recipe(self) -> dict[str, Floats]:
        """Arrays from which a browser can work out the weights. By default, a table of them."""
        alphas = regular_grid(241 if self.dimension == 1 else 41, self.dimension)
        return {"alphas": alphas, "table": self.weights(alphas)}

    def _half_widths(self, boxes: Floats) -> Floats:
        return (boxes[:, 1] - boxes[:, 0]) / 2 * self._widths


class Tilt(Family):
    """g ∝ exp(base(x) + θ·T(x)), normalised under the source. A base of −∞ empties a cell."""

    def __init__(
        self,
        source: Floats,
        features: Floats,
        theta_range: Floats,
        labels: tuple[str, ...],
        base: Floats | float = 0.0,
    ) -> None:
        super().__init__(theta_range, labels)
        self._source = source
        self._base = np.where(source > 0, base, -np.inf)
        used = np.isfinite(self._base)
        self._features = np.where(used, features, 0.0)
        self._spans = np.ptp(features[:, used], axis=1)

    def weights(self, alphas: Floats) -> Floats:
        logs = self.theta(alphas) @ self._features + self._base
        unscaled = np.exp(logs - logs.max(axis=1, keepdims=True))
        return unscaled / (unscaled @ self._source)[:, None]

    def recipe(self) -> dict[str, Floats]:
        """log g = logs[0] + α·logs[1:], less whatever makes g average 1 under `source`."""
        start = np.nan_to_num(self.theta_range[:, 0] @ self._features + self._base, neginf=-1e300)
        logs = np.vstack([start, self._widths[:, None] * self._features])
        return {"logs": logs, "source": self._source}

    def expand(self, boxes: Floats) -> Expansion:
        centre = self.weights(boxes.mean(axis=1))
        means = centre @ (self._features * self._source).T
        steps = self._half_widths(boxes)[:, :, None] * (self._features - means[:, :, None])
        return tilt_expansion(centre, steps, self._source)

    def stretch(self, boxes: Floats) -> Floats:
        return self._half_widths(boxes) * self._spans


def tilt_expansion(centre: Floats, steps: Floats, source: Floats) -> Expansion:
    """For g ∝ centre·exp(v·steps), where `steps` (P, d, n) have mean 0 under centre·source."""
    rho = np.minimum(np.abs(steps).sum(axis=1), _LARGEST_EXPONENT)
    above = centre * (np.expm1(rho) - rho)
    below = centre * (above @ source)[:, None]
    # Past the clip the formula would understate the bound, so fall back on 0 ≤ g ≤ 1/P_S.
    clipped = (rho == _LARGEST_EXPONENT).any(axis=1)
    slopes, remainder = centre[:, None] * steps, np.maximum(above, below)
    if clipped.any():
        slopes[clipped] = 0.0
        remainder[clipped] = 1 / np.where(source > 0, source, np.inf)
    return Expansion(centre, slopes, remainder)


class Shares(Family):
    """Subgroup shares on the straight line through the source (s = 0) and the target (s = 1)."""

    def __init__(self, source: Floats, target: Floats) -> None:
        self._start = (source > 0).astype(np.float64)
        self._step = target / np.where(source > 0, source, 1.0) - self._start
        # The line ends early where a share would turn negative.
        low = -1 / max(self._step.max(), 2.0)
        high = 1 / max(-self._step.min(), 2 / 3)
        super().__init__(np.array([[low, high]]), ("s",))

    def weights(self, alphas: Floats) -> Floats:
        return np.maximum(self._start + self.theta(alphas) * self._step, 0.0)

    def recipe(self) -> dict[str, Floats]:
        """g runs straight from ends[0] to ends[1]."""
        return {"ends": self.weights(np.array([[0.0], [1.0]]))}

    def expand(self, boxes: Floats) -> Expansion:
        centre = self.weights(boxes.mean(axis=1))
        slopes = self._half_widths(boxes)[:, :, None] * self._step
        return Expansion(centre, slopes, np.zeros_like(centre))

    def stretch(self, boxes: Floats) -> Floats:
        return self._half_widths(boxes) * np.ptp(self._step) / (1 + self._step.max())


class WeightTable(Family):
    """A finite table, for drawing: α stands for the nearest row, and θ is that row's number."""

    bounded = False

    def __init__(self, table: Floats, label: str = "row", first: int = 0) -> None:
        super().__init__(first + np.array([[0.0, max(len(table) - 1, 1)]]), (label,))
        self._table = table

    def weights(self, alphas: Floats) -> Floats:
        return self._table[np.rint(alphas[:, 0] * (len(self._table) - 1)).astype(int)]

    def recipe(self) -> dict[str, Floats]:
        return {"alphas": regular_grid(len(self._table), 1), "table": self._table}

    def expand(self, boxes: Floats) -> Expansion:
        raise ValueError("a finite table of weights has no boxes")

    def stretch(self, boxes: Floats) -> Floats:
        raise ValueError("a finite table of weights has no boxes")


def path(source: Floats, target: Floats) -> Tilt:
    """g ∝ (p_T/p_S)^s for s in [−0.5, 1.5], or from 0 where the target has empty cells."""
    shared = target > 0
    log_ratio = np.zeros_like(source)
    log_ratio[shared] = np.log(target[shared]) - np.log(source[shared])
    low = -0.5 if (shared == (source > 0)).all() else 0.0
    base = np.where(shared, 0.0, -np.inf)
    return Tilt(source, log_ratio[None], np.array([[low, 1.5]]), ("s",), base)
