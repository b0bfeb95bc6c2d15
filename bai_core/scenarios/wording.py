"""The words and units in which a scenario is told. None of them changes a run."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import ZERO, as_number
from bai_core.words import significant

MAX_LABEL = 200
_MOST_DECIMALS = 6  # past those that the size of the numbers needs


@dataclass(frozen=True)
class Units:
    """A reward r in [0, 1] is shown as zero + scale·r. A negative scale means lower is better."""

    name: str = "reward"
    zero: float = 0.0
    scale: float = 1.0
    symbol: str = ""  # such as % or kg

    def __post_init__(self) -> None:
        check_labels("the name of the units", (self.name,))
        check_labels("the symbol of the units", (self.symbol,))
        for name in ("zero", "scale"):
            number = as_number(f"units {name}", getattr(self, name), -1e100, 1e100)
            object.__setattr__(self, name, number)
        if self.scale == 0:
            raise ValueError("units scale must not be 0")

    def level(self, reward: Any) -> Any:
        return self.zero + self.scale * reward

    def gap(self, difference: Any) -> Any:
        return abs(self.scale) * difference

    @property
    def suffix(self) -> str:
        return self.symbol if self.symbol in ("", "%") else f" {self.symbol}"

    def say_gap(self, difference: float) -> str:
        """
        >>> Units("cured", 0, 100, "%").say_gap(0.125), Units("yield", 2, 8, "t").say_gap(0.5)
        ('12.5 points', '4 t')
        """
        return significant(self.gap(difference)) + (
            " points" if self.symbol == "%" else self.suffix
        )

    def decimals(self, rewards: ArrayLike) -> int:
        """Enough for two digits of each level, and to tell the best two apart.

        >>> Units().decimals([0.6, 0.3]), Units().decimals([0.00255, 0.00295, 0.00296])
        (2, 5)
        """
        ranked = np.sort(np.asarray(rewards, dtype=float))
        size = np.abs(self.level(ranked)).max() or abs(self.scale)
        least = 1 - math.floor(math.log10(size))
        lead = ranked[-1] - ranked[-2]
        apart = -math.floor(math.log10(self.gap(lead)) + 1e-6) if lead > ZERO else least
        return min(max(least, min(apart, least + _MOST_DECIMALS), 0), 20)


@dataclass(frozen=True)
class Story:
    """What the populations and the context stand for. A context x in [0, 1] is shown as a number
    from `low` to `high`."""

    title: str = ""
    note: str = ""  # where the numbers come from
    source: str = "the source"
    target: str = "the target"
    context: str = "context"
    low: float = 0.0
    high: float = 1.0

    def __post_init__(self) -> None:
        for name in ("title", "note", "source", "target", "context"):
            check_labels(f"the story's {name}", (getattr(self, name),))
        for name in ("low", "high"):
            number = as_number(f"the context's {name} end", getattr(self, name), -1e12, 1e12)
            object.__setattr__(self, name, number)
        if self.span < 1e-6 * max(abs(self.low), 1e-3):
            raise ValueError(
                f"the context must run from low to high, got {self.low:g} to {self.high:g}"
            )

    @property
    def span(self) -> float:
        return self.high - self.low

    @property
    def question(self) -> str:
        return self.title or (
            f"Which arm is best for {self.target}, when every sample comes from {self.source}?"
        )


def check_labels(name: str, labels: tuple[str, ...]) -> None:
    for label in labels:
        if not isinstance(label, str) or len(label) > MAX_LABEL:
            raise ValueError(f"{name} must be text of up to {MAX_LABEL} characters: {label!r:.40}")
        if any("\ud800" <= character <= "\udfff" for character in label):
            raise ValueError(f"{name} must be valid Unicode: {label!r:.40}")
    if len(set(labels)) < len(labels):
        raise ValueError(f"{name} must all differ")
