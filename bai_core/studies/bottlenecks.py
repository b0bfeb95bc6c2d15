"""Whether the arms or α make a problem hard, as two knobs turn."""

import math

from bai_core.scenarios.scenario import Scenario
from bai_core.studies.knobs import knob_named
from bai_core.studies.measures import Row
from bai_core.studies.study import Study


def map_row(
    scenario: Scenario, across: str, x: float, up: str, y: float, hold_gaps: bool = False
) -> Row:
    """The bottleneck with knob `across` at x and knob `up` at y."""
    # Gaps are scaled last: they depend on the arms, and on which the target favours. The arms
    # come next, for the same reason.
    order = {"arms": 1, "gap": 2}
    for knob, value in sorted(((across, x), (up, y)), key=lambda turn: order.get(turn[0], 0)):
        scenario = knob_named(knob, hold_gaps).turn(scenario, value)
    hardness = Study(scenario).hardness
    return {
        across: x,
        up: y,
        "difficulty": hardness.H_slack,
        "arms' share": math.nan if hardness.arms_share is None else hardness.arms_share,
        "bottleneck": hardness.bottleneck or hardness.obstacle or "moments",
    }
