"""A link family from the user's own function. docs/proofs/tactic-plus.md derives its bounds."""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import Bools, Floats, as_array, check_non_negative
from bai_core.model.boxes import regular_grid
from bai_core.model.families import Expansion, Family, tilt_expansion

_PROBES = {1: 65, 2: 17}  # per axis


class Formula(Family):
    """Any function. Its expansions are estimates, which serve for H_ν but prove nothing."""

    bounded = False

    def __init__(
        self, source: Floats, weight: Callable[[Floats], ArrayLike], theta_range: Floats
    ) -> None:
        super().__init__(theta_range, ("α₁", "α₂") if len(theta_range) == 2 else ("α",))
        self._source, self._weight, self._seen = source, weight, source > 0
        points, d = _PROBES[self.dimension], self.dimension
        self._probes = self._raw(regular_grid(points, d)).reshape(*[points] * d, -1)
        # The floor keeps a weight that reaches 0 from looking infinitely steep.
        logs = np.log(self._normalised(self._probes)[..., self._seen] + 1e-3)
        rises = [np.ptp(np.diff(logs, axis=axis), axis=-1).max() for axis in range(d)]
        self._spans = np.array(rises) * (points - 1) / self._widths

    def weights(self, alphas: Floats) -> Floats:
        return self._normalised(self._raw(alphas))

    def expand(self, boxes: Floats) -> Expansion:
        centre = self.weights(boxes.mean(axis=1))
        below, above = map(self._normalised, self._at_faces(boxes))
        bends = np.abs(above + below - 2 * centre[:, None]).sum(axis=1)
        return Expansion(centre, (above - below) / 2, bends)

    def stretch(self, boxes: Floats) -> Floats:
        return self._half_widths(boxes) * self._spans

    def _at_faces(self, boxes: Floats) -> Floats:
        """The function at the middle of each box's low and high faces: (2, P, d, n)."""
        d = self.dimension
        ends = boxes.swapaxes(0, 1)[:, :, None]
        faces = np.where(np.eye(d, dtype=bool), ends, boxes.mean(axis=1)[:, None])
        return self._raw(faces.reshape(-1, d)).reshape(2, len(boxes), d, len(self._source))

    def _normalised(self, raw: Floats) -> Floats:
        scaled = raw / raw.max(axis=-1, keepdims=True)
        return scaled / (scaled @ self._source)[..., None]

    def _raw(self, alphas: Floats) -> Floats:
        """The function's own values, with 0 in cells that the source never shows."""
        table = np.zeros((len(alphas), len(self._source)))
        for row, theta in zip(table, self.theta(alphas), strict=True):
            try:
                values = np.asarray(self._weight(theta), dtype=np.float64)
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                raise ValueError(f"{_at(theta)} raised {cause}") from error
            if values.shape != row.shape:
                raise ValueError(f"{_at(theta)} must have shape {row.shape}, got {values.shape}")
            row[:] = values
        table[:, ~self._seen] = 0
        self._refuse(alphas, ~np.isfinite(table).all(axis=1), "holds NaN or infinity")
        self._refuse(alphas, (table < 0).any(axis=1), "is negative in some context")
        self._refuse(alphas, ~table.any(axis=1), "is 0 in every context of the source")
        return table

    def _refuse(self, alphas: Floats, faulty: Bools | np.bool_, fault: str) -> None:
        if faulty.any():
            raise ValueError(f"{_at(self.theta(alphas[faulty.argmax()]))} {fault}")


class SmoothFormula(Formula):
    """A positive w with |∂² log w/∂α_i∂α_j| ≤ curvature[i, j], which bounds it in a box."""

    bounded = True

    def __init__(
        self,
        source: Floats,
        weight: Callable[[Floats], ArrayLike],
        theta_range: Floats,
        curvature: ArrayLike,
    ) -> None:
        d = len(theta_range)
        matrix = np.full((d, d), curvature) if np.isscalar(curvature) else curvature
        self._curvature = as_array("curvature", matrix, (d, d))
        check_non_negative("curvature", self._curvature)
        super().__init__(source, weight, theta_range)
        self._spans = np.maximum(self._spans, 2 * np.sqrt(self._curvature.max(axis=1)))
        self._check_curvature()

    def expand(self, boxes: Floats) -> Expansion:
        below, above = np.log(np.where(self._seen, self._at_faces(boxes), 1.0))
        centre, steps = self.weights(boxes.mean(axis=1)), (above - below) / 2
        steps -= np.einsum("pdn,pn->pd", steps, centre * self._source)[:, :, None]
        nearest = tilt_expansion(centre, steps, self._source)
        halves = self._half_widths(boxes)
        bend = ((halves @ self._curvature) * halves).sum(axis=1)
        bend += halves**2 @ self._curvature.diagonal()
        with np.errstate(over="ignore"):
            extra = (centre + nearest.radius) * np.expm1(np.minimum(bend, 700))[:, None]
        # No weight passes 1/P_S, so this much is enough however wide the box.
        enough = 1 / np.where(self._seen, self._source, np.inf) + nearest.radius
        return Expansion(centre, nearest.slopes, np.minimum(nearest.remainder + extra, enough))

    def _raw(self, alphas: Floats) -> Floats:
        table = super()._raw(alphas)
        vanishes = (table[:, self._seen] == 0).any(axis=1)
        self._refuse(alphas, vanishes, "is 0 in some context, so no curvature bounds its logarithm")
        return table

    def _check_curvature(self) -> None:
        """A second difference is a mean of the second derivative, so it can refute the bound."""
        logs = np.log(self._probes[..., self._seen])
        steps = self._widths / (len(logs) - 1)
        rounding = 1e-12 * (1 + np.abs(logs).max())
        for i, j in product(range(self.dimension), repeat=2):
            found = np.abs(np.diff(np.diff(logs, axis=i), axis=j)).max()
            if found > self._curvature[i, j] * steps[i] * steps[j] + rounding:
                raise ValueError(
                    f"curvature is {self._curvature[i, j]:g}, but a second derivative of "
                    f"log weight in α reaches at least {found / (steps[i] * steps[j]):.4g}"
                )


def _at(theta: Floats) -> str:
    return f"weight at α = {', '.join(f'{value:g}' for value in theta)}"
