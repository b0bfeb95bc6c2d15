"""How far the truth may be from each arm's estimate, and from the difference of two."""

from abc import ABC, abstractmethod

import numpy as np
from scipy.special import betaincinv

from bai_core.arrays import Floats


class Uncertainty(ABC):
    errors: Floats  # each arm's standard error
    correlations: Floats | None = None  # between arms, where a unit may see several

    @abstractmethod
    def margins(self, tail: float) -> tuple[Floats, Floats]:
        """How far each arm's interval reaches below and above its mean, missing `tail` a side."""

    def lead_margins(self, leader: int, tail: float, pairs: int) -> tuple[Floats, Floats]:
        """The same for the leader's mean less each arm's, with `tail` shared among `pairs`."""
        below, above = self.margins(tail / pairs)
        rho = 0.0 if self.correlations is None else self.correlations[leader]
        return _joined(below[leader], above, rho), _joined(above[leader], below, rho)


def _joined(first: float, second: Floats, rho: Floats | float) -> Floats:
    product = np.nan_to_num(first, posinf=0) * np.nan_to_num(second, posinf=0)
    return np.sqrt(np.maximum(first**2 + second**2 - 2 * rho * product, 0))


def rate_margins(
    rates: Floats, variances: Floats, steps: Floats, tail: float
) -> tuple[Floats, Floats]:
    """Beta quantiles, after one more success or failure that weighs `steps`.

    This is Fay and Feuer's device for weighted counts. For one cell, with the plug-in
    variance, the limits are exactly Clopper and Pearson's.
    """

    def room_above(rates: Floats) -> Floats:
        mean = ((rates + steps) / (1 + steps)).clip(1e-15, 1 - 1e-15)
        variance = (variances + steps**2 * (1 - rates)) / ((1 + steps) ** 2 * (1 + 2 * steps))
        size = (mean * (1 - mean) / np.maximum(variance, 1e-300) - 1).clip(1e-3, 1e14)
        limit = betaincinv(mean * size, (1 - mean) * size, 1 - tail)
        return np.maximum(limit - rates, 0.0)

    return room_above(1 - rates.clip(0, 1)), room_above(rates.clip(0, 1))
