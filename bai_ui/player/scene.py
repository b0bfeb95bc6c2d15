"""What every browser component needs to know about a scenario, as JSON-ready values."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bai_core import Scenario
from bai_core.arrays import Floats
from bai_core.model.curves import cell_centres
from bai_ui import theme
from bai_ui.glossary import GLOSSARY

Json = dict[str, Any]


def numbers(values: ArrayLike, decimals: int = 4) -> Any:
    """Nested lists of rounded numbers. NaN and infinity, which JSON lacks, become None."""
    array = np.asarray(values, dtype=float)
    return np.ma.masked_invalid(array.round(decimals)).tolist()


def drawable_populations(scenario: Scenario) -> tuple[Floats, Floats]:
    """The source and the target, either of which is all zeros if the user has emptied it."""
    x = cell_centres(scenario.cells)
    source, target = (curve.at(x) for curve in (scenario.source, scenario.target))
    return source / (source.sum() or 1), target / (target.sum() or 1)


def scenario_colours(scenario: Scenario) -> list[str]:
    """Each arm's colour. With many arms, the two winners and the runner-up keep theirs."""
    source, target = drawable_populations(scenario)
    rewards = scenario.rewards()
    best, second = np.argsort(-rewards @ target, kind="stable")[:2].tolist()
    return theme.arm_colours(len(rewards), (best, int((rewards @ source).argmax()), second))


def scene(scenario: Scenario) -> Json:
    source, target = drawable_populations(scenario)
    letters = max(24 // len(scenario.arms), 4)
    tags = [name.removeprefix("Arm ")[:letters] for name in scenario.names]
    return {
        "glossary": GLOSSARY,
        "colours": {
            "source": theme.SOURCE,
            "target": theme.TARGET,
            "gone": theme.ELIMINATED,
            "pulls": theme.ARM_PULLS,
            "alpha": theme.CONTEXTS,
        },
        "arms": [
            {
                "name": name,
                "tag": tag,
                "colour": colour,
                "muted": colour == theme.MUTED,
            }
            for name, tag, colour in zip(
                scenario.names, tags, scenario_colours(scenario), strict=True
            )
        ],
        "units": vars(scenario.units),
        "groups": scenario.groups,
        "source": numbers(source * scenario.cells),
        "target": numbers(target * scenario.cells),
    }
