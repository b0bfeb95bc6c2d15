"""The words and units in which a scenario is told. None of them changes a run."""

import math
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bai_core.arrays import ZERO, as_number
from bai_core.words import amount, capital, significant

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

    def total(self, difference: Any, yes_no: bool) -> Any:
        """Differences summed over samples, such as regret. Of yes/no outcomes it is a count."""
        return difference if yes_no else self.gap(difference)

    @property
    def suffix(self) -> str:
        return self.symbol if self.symbol in ("", "%") else f" {self.symbol}"

    @property
    def gap_symbol(self) -> str:
        return "points" if self.symbol == "%" else self.symbol

    @property
    def heading(self) -> str:
        """For an axis or a column of levels.

        >>> Units("wait", 120, -115, "min").heading, Units().heading
        ('Wait (min)', 'Reward')
        """
        return capital(self.name) + f" ({self.symbol})" * bool(self.symbol)

    def total_symbol(self, yes_no: bool) -> str:
        """What follows a total that was lost."""
        if not yes_no:
            return self.gap_symbol
        return f"{'fewer' if self.scale > 0 else 'more'} “{self.name}”"

    def say_level(self, reward: float) -> str:
        """
        >>> Units("left", 100, -100, "%").say_level(0.875), Units("p", 990, 40).say_level(0.51)
        ('12.5%', '1,010.4')
        """
        return _on_scale(self.level(reward), self.scale) + self.suffix

    def say_levels(self, rewards: ArrayLike, decimals: int | None = None) -> list[str]:
        """Levels to be compared: all to the same decimals, by default those of `decimals`.

        >>> Units("left", 100, -100, "%").say_levels([0.8, 0.951, 0.95])
        ['20.0%', '4.9%', '5.0%']
        """
        places = self.decimals(rewards) if decimals is None else decimals
        levels = self.level(np.asarray(rewards, dtype=float))
        return [f"{level:z,.{places}f}".replace("-", "−") + self.suffix for level in levels]

    def say_range(self, rewards: ArrayLike) -> str:
        """From the lowest level to the highest, whichever is better.

        >>> Units("left", 100, -100, "%").say_range([0.8, 0.9, 0.95])
        '5 to 20%'
        """
        levels = self.level(np.asarray(rewards, dtype=float))
        low, high = (_on_scale(float(end), self.scale) for end in (levels.min(), levels.max()))
        return (low if low == high else f"{low} to {high}") + self.suffix

    def say_gap(self, difference: float) -> str:
        """A difference between rewards: a gap, a tolerance, σ or a slack.

        >>> Units("cured", 0, 100, "%").say_gap(0.125), Units("yield", 2, 8, "t").say_gap(0.5)
        ('12.5 points', '4 t')
        """
        size = significant(self.gap(difference))
        if size == "1" and self.symbol == "%":
            return "1 point"
        return f"{size} {self.gap_symbol}".rstrip()

    def say_total(self, difference: float, yes_no: bool) -> str:
        """
        >>> Units("left", 100, -100, "%").say_total(1500.2, True)
        '1,500 more “left”'
        >>> Units("wait", 120, -100, "min").say_total(15, False)
        '1,500 min'
        """
        return f"{amount(self.total(difference, yes_no))} {self.total_symbol(yes_no)}".rstrip()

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

    def tell(self, sentence: str) -> str:
        """One of the app's own sentences, with this story's names for the two populations.

        >>> Story(target="Europe").tell("No α gives the target. The target is not the source.")
        'No α gives Europe. Europe is not the source.'
        >>> Story(target="the farms").tell("It is not the target's.")
        "It is not the farms'."
        """

        def name(match: re.Match[str]) -> str:
            own: str = getattr(self, match[2])
            own += "'" if match[3] and own.endswith("s") else match[3] or ""
            return capital(own) if match[1] == "T" else own

        return re.sub(r"\b([Tt])he (source|target)\b('s)?", name, sentence)

    def place(self, x: Any) -> Any:
        return self.low + self.span * x

    def say_place(self, x: float) -> str:
        """A context. Four digits take no comma, since they may be a year.

        >>> Story(low=20, high=90).say_place(0.31), Story(low=2000, high=2020).say_place(0.5)
        ('41.7', '2010')
        """
        text = _on_scale(self.place(x), self.span)
        return text.replace(",", "") if abs(self.place(x)) < 1e4 else text

    @property
    def question(self) -> str:
        return self.title or (
            f"Which arm is best for {self.target}, when every sample comes from {self.source}?"
        )


def _on_scale(value: float, span: float) -> str:
    """Three digits, and more where the scale starts so far from 0 that three would not move."""
    if abs(value) < ZERO * abs(span):
        return "0"
    spent = math.floor(math.log10(abs(value))) - math.floor(math.log10(abs(span)))
    return significant(value, 3 + min(max(spent, 0), 12))


def check_labels(name: str, labels: tuple[str, ...]) -> None:
    for label in labels:
        if not isinstance(label, str) or len(label) > MAX_LABEL:
            raise ValueError(f"{name} must be text of up to {MAX_LABEL} characters: {label!r:.40}")
        if any("\ud800" <= character <= "\udfff" for character in label):
            raise ValueError(f"{name} must be valid Unicode: {label!r:.40}")
    if len(set(labels)) < len(labels):
        raise ValueError(f"{name} must all differ")
