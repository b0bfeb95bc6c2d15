"""What every picture needs to know about a setting, as JSON-ready values."""

from typing import Literal, NotRequired, TypedDict

import numpy as np

from bai_core import Scenario
from bai_core.arrays import Floats
from bai_core.model.boxes import joined
from bai_core.story.gauges import Gauge
from bai_core.studies.study import Study
from bai_core.studies.subject import Setting, Subject
from bai_ui.look import theme
from bai_ui.look.glossary import GLOSSARY
from bai_ui.payloads.packing import Numbers, numbers, table

Tone = Literal["good", "warning", "problem"]


class Colours(TypedDict):
    source: str
    target: str
    gone: str
    pulls: str
    behind: str
    alpha: str


class ArmData(TypedDict):
    name: str
    colour: str
    muted: bool


class UnitsData(TypedDict):
    name: str
    zero: float
    scale: float
    symbol: str
    suffix: str
    decimals: int


class StoryData(TypedDict):
    name: str  # for a saved picture
    question: str
    note: str
    source: str
    target: str
    context: str
    low: float
    high: float


class BasisData(TypedDict):
    scope: str
    swaps: tuple[tuple[str, str], ...]


class Labelling(TypedDict):
    basis: NotRequired[BasisData]  # unless the truth is known
    glossary: dict[str, str]
    colours: Colours
    arms: list[ArmData]
    units: UnitsData
    rewardRange: tuple[float, float]
    story: StoryData
    x: Numbers | None  # each group's place
    groups: tuple[str, ...]


class Scene(Labelling):
    source: Numbers  # densities, which average 1
    target: Numbers


class GaugeData(TypedDict):
    kind: str
    name: str
    decimals: int
    cell: int


def gauge_data(gauge: Gauge) -> GaugeData:
    return {"kind": gauge.kind, "name": gauge.name, "decimals": gauge.decimals, "cell": gauge.cell}


def scenario_colours(scenario: Scenario) -> list[str]:
    return _arm_colours(Study(scenario).setting)


def _arm_colours(setting: Setting) -> list[str]:
    """Each arm's colour. With many arms, the two winners and the runner-up keep theirs."""
    source, target = setting.source, setting.target
    rewards = setting.rewards
    best, second = np.argsort(-rewards @ target, kind="stable")[:2].tolist()
    return theme.arm_colours(len(rewards), (best, int((rewards @ source).argmax()), second))


def _reward_range(rewards: Floats) -> tuple[float, float]:
    """All of [0, 1], unless the rewards keep to one end of it, as rare outcomes do."""
    low, high = float(rewards.min()), float(rewards.max())
    if 0 < high <= 0.4:
        return 0, 1.5 * high
    return (1 - 1.5 * (1 - low), 1) if 0.6 <= low < 1 else (0, 1)


def labelling(setting: Setting) -> Labelling:
    rewards, units, story = setting.rewards, setting.units, setting.story
    labels: Labelling = {
        "glossary": {symbol: setting.tell(meaning) for symbol, meaning in GLOSSARY.items()},
        "colours": {
            "source": theme.SOURCE,
            "target": theme.TARGET,
            "gone": theme.ELIMINATED,
            "pulls": theme.ARM_PULLS,
            "behind": theme.DIFFICULTY,
            "alpha": theme.CONTEXTS,
        },
        "arms": [
            {"name": name, "colour": colour, "muted": colour == theme.MUTED}
            for name, colour in zip(setting.names, _arm_colours(setting), strict=True)
        ],
        "units": {
            "name": units.name,
            "zero": units.zero,
            "scale": units.scale,
            "symbol": units.symbol,
            "suffix": units.suffix,
            "decimals": units.decimals(rewards @ setting.target),
        },
        "rewardRange": _reward_range(rewards),
        "story": {
            "name": setting.name,
            "question": story.question,
            "note": story.note,
            "source": story.source,
            "target": story.target,
            "context": story.context,
            "low": story.low,
            "high": story.high,
        },
        "x": numbers(setting.x, 9) if setting.groups else None,
        "groups": setting.groups,
    }
    if setting.basis.scope:
        labels["basis"] = {"scope": setting.basis.scope, "swaps": setting.basis.swaps}
    return labels


def scene(setting: Setting) -> Scene:
    source, target = (numbers(each * setting.cells) for each in (setting.source, setting.target))
    return {**labelling(setting), "source": source, "target": target}


def outline(boxes: Floats) -> list[Numbers]:
    """Rows of low then high corners."""
    return table(joined(boxes).reshape(-1, 2 * boxes.shape[2]), 6)


def verdict_tone(subject: Subject) -> Tone:
    if subject.result.status in ("budget", "no_fit"):
        return "warning"
    return "good" if subject.result.correct else "problem"
