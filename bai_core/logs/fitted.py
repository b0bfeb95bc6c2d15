"""A scenario that takes a log's estimates as the truth."""

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.cells import Cells
from bai_core.model.curves import Curve
from bai_core.scenarios.scenario import MAX_LABEL, RANGES, Scenario, Units


def fitted_scenario(cells: Cells, target: Floats, by_mean: bool) -> Scenario:
    """Rewards are the cell means, rescaled to [0, 1] with 1 the best; `units` undoes that."""
    cells.check_covers(cells.mix)
    sd = _pooled_sd(cells)
    low, high = (0.0, 1.0) if cells.is_rate else (cells.cell_means.min(), cells.cell_means.max())
    span = float(max(high - low, sd / RANGES["noise"][1])) or 1.0
    worst = high if cells.lower_is_better else low
    units = Units(cells.measure[:MAX_LABEL], float(worst), cells.sign * span)
    rewards = ((cells.cell_means - units.zero) / units.scale).clip(0, 1) + 0.0  # no −0
    x = cells.positions
    return Scenario(
        source=_table(cells.mix),
        target=_table(target),
        arms=tuple(map(_table, rewards)),
        family="tilt" if by_mean else "shares",
        moments=("mean",) if by_mean else ("shares",),
        noise=min(sd / span, RANGES["noise"][1]),
        arm_names=cells.arms,
        groups=cells.groups,
        positions=() if x is None else tuple(((x - x.min()) / np.ptp(x)).tolist()),
        units=units,
        fitted=True,
    )


def _table(values: Floats) -> Curve:
    return Curve("table", tuple(values.tolist()))


def _pooled_sd(cells: Cells) -> float:
    """Within cells; or between them, where no cell has two observations."""
    degrees = (cells.counts - 1).sum()
    if degrees == 0:
        return float(cells.cell_means.std(ddof=1))
    return float(np.sqrt(cells.cell_squares.sum() / degrees))
