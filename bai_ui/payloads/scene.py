"""What every browser component needs to know about a scenario, as JSON-ready values."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bai_core import Scenario
from bai_core.arrays import Floats
from bai_core.scenarios.presets import name_of
from bai_core.studies.study import Study
from bai_ui.look import theme
from bai_ui.look.glossary import GLOSSARY

Json = dict[str, Any]


def numbers(values: ArrayLike, decimals: int = 4) -> Any:
    """Nested lists of rounded numbers. NaN and infinity, which JSON lacks, become None."""
    array = np.asarray(values, dtype=float).round(decimals)
    return np.where(np.isfinite(array), array, np.array(None)).tolist()


def drawable_populations(scenario: Scenario) -> tuple[Floats, Floats]:
    """The source and the target, either of which is all zeros if the user has emptied it."""
    source, target = scenario.heights()
    return source / (source.sum() or 1), target / (target.sum() or 1)


def scenario_colours(scenario: Scenario) -> list[str]:
    """Each arm's colour. With many arms, the two winners and the runner-up keep theirs."""
    source, target = drawable_populations(scenario)
    rewards = scenario.rewards()
    best, second = np.argsort(-rewards @ target, kind="stable")[:2].tolist()
    return theme.arm_colours(len(rewards), (best, int((rewards @ source).argmax()), second))


def short_names(names: Sequence[str]) -> list[str]:
    """Names without the first words that they all share.

    >>> short_names(["Treatment A", "Treatment B"]), short_names(["Dose", "Dose plus"])
    (['A', 'B'], ['Dose', 'Dose plus'])
    """
    words = [name.split(" ") for name in names]
    while all(len(each) > 1 and each[0] == words[0][0] for each in words):
        words = [each[1:] for each in words]
    return [" ".join(each) for each in words]


def _reward_range(rewards: Floats) -> list[float]:
    """All of [0, 1], unless the rewards crowd at one end of it, as rare outcomes do."""
    low, high = float(rewards.min()), float(rewards.max())
    if 0 < high < 0.2:
        return [0, 1.5 * high]
    return [1 - 1.5 * (1 - low), 1] if 0.8 < low < 1 else [0, 1]


def scene(scenario: Scenario) -> Json:
    source, target = drawable_populations(scenario)
    rewards, units, story = scenario.rewards(), scenario.units, scenario.story
    return {
        "glossary": GLOSSARY,
        "colours": {
            "source": theme.SOURCE,
            "target": theme.TARGET,
            "gone": theme.ELIMINATED,
            "pulls": theme.ARM_PULLS,
            "behind": theme.DIFFICULTY,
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
                scenario.names, short_names(scenario.names), scenario_colours(scenario), strict=True
            )
        ],
        "units": vars(units)
        | {"suffix": units.suffix, "decimals": units.decimals(rewards @ target)},
        "rewardRange": _reward_range(rewards),
        "story": vars(story) | {"question": story.question, "name": name_of(scenario)},
        "x": numbers(scenario.x, 6) if scenario.groups else None,
        "groups": scenario.groups,
        "source": numbers(source * scenario.cells),
        "target": numbers(target * scenario.cells),
    }


def outline(boxes: Floats) -> list[list[float]]:
    """Rows of low then high corners. On a line, boxes that touch are joined."""
    if boxes.shape[2] == 1 and len(boxes):
        low, high = boxes[np.argsort(boxes[:, 0, 0]), :, 0].T
        starts = np.flatnonzero(np.append(True, low[1:] > high[:-1] + 1e-9))
        return numbers(np.column_stack([low[starts], np.maximum.reduceat(high, starts)]), 6)
    return numbers(boxes.reshape(len(boxes), 2 * boxes.shape[2]))


def verdict_tone(study: Study) -> str:
    if study.result.status in ("budget", "no_fit"):
        return "warning"
    return "good" if study.result.correct else "problem"
