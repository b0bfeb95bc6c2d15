"""Seeded random scenarios, for scatter plots and property tests."""

import numpy as np

from bai_core.model.curves import Curve
from bai_core.scenarios.scenario import Scenario


def random_scenario(seed: int) -> Scenario:
    """Two to eight bump or linear arms under a random shift. Values are ones a slider can set."""
    rng = np.random.default_rng(seed)

    def draw(low: float, high: float) -> float:
        return round(float(rng.uniform(low, high)), 2)

    def arm() -> Curve:
        if rng.random() < 0.3:
            return Curve("linear", (draw(0, 1), draw(0, 1)))
        return Curve("bump", (draw(0, 1), draw(0.1, 0.35), draw(0, 0.3), draw(0.6, 1)))

    spread = draw(0.18, 0.45)
    return Scenario(
        source=Curve("normal", (draw(0.15, 0.85), spread)),
        target=Curve("normal", (draw(0.15, 0.85), round(spread * draw(0.75, 1.0), 2))),
        arms=tuple(arm() for _ in range(rng.integers(2, 9))),
        seed=seed,
    )
