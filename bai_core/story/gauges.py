"""α and the misfit as numbers that mean something: "mean age 62", or "65% Phone"."""

import math
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from bai_core.arrays import ZERO, Floats
from bai_core.model.boxes import regular_grid
from bai_core.scenarios.wording import Story
from bai_core.studies.subject import Subject
from bai_core.words import significant

_PROBES = {1: 9, 2: 3}


class Gauge(NamedTuple):
    """One figure of the population that an α implies, which is the source under its weights."""

    kind: Literal["mean", "sd", "share"]
    name: str
    decimals: int
    cell: int = 0  # whose share

    def read(self, subject: Subject, weights: Floats) -> Floats:
        """In the story's units, for each row of `weights`."""
        setting = subject.setting
        shares = weights * setting.source
        shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), np.finfo(float).tiny)
        if self.kind == "share":
            return 100 * shares[:, self.cell]
        mean = shares @ setting.x
        if self.kind == "mean":
            return setting.story.place(mean)
        return setting.story.span * np.sqrt(np.maximum(shares @ setting.x**2 - mean**2, 0))

    def say(self, value: float) -> str:
        comma = "," * (abs(value) >= 1e4)  # four digits may be a year
        figure = f"{value:z{comma}.{self.decimals}f}".replace("-", "−")
        return f"{figure}% {self.name}" if self.kind == "share" else f"{self.name} {figure}"


class Meaning(NamedTuple):
    """What α stands for: a gauge for each of its dimensions."""

    subject: Subject
    gauges: tuple[Gauge, ...]

    def say(self, alpha: Floats) -> str:
        return self.say_weights(self.subject.weights_at(alpha[None])[0])

    def say_weights(self, weights: Floats) -> str:
        values = (float(gauge.read(self.subject, weights[None])[0]) for gauge in self.gauges)
        return ", ".join(map(Gauge.say, self.gauges, values))


_chosen: WeakKeyDictionary[Subject, tuple[Gauge, ...]] = WeakKeyDictionary()


def meaning_of(subject: Subject) -> Meaning:
    if subject not in _chosen:
        _chosen[subject] = _gauges(subject)
    return Meaning(subject, _chosen[subject])


def _gauges(subject: Subject) -> tuple[Gauge, ...]:
    """Those that move most with α."""
    setting, dimension = subject.setting, subject.problem.dimension
    weights = subject.weights_at(regular_grid(_PROBES[dimension], dimension))

    def travel(gauge: Gauge) -> float:
        return float(np.ptp(gauge.read(subject, weights)))

    if setting.groups:
        shares = weights * setting.source
        gains = shares[-1] - shares[0] if dimension == 1 else np.ptp(shares, axis=0)
        cells = np.argsort(-gains.round(9), kind="stable")[:dimension].tolist()
        gauges = [Gauge("share", setting.groups[cell], 0, cell) for cell in cells]
    else:
        mean = Gauge("mean", f"mean {setting.story.context}", 0)
        sd = Gauge("sd", "SD", 0)
        gauges = [mean, sd][:dimension]
        if dimension == 1 and travel(sd) > 2 * travel(mean) + ZERO * setting.story.span:
            gauges = [sd._replace(name=f"SD of {setting.story.context}")]
    whole = 100 if setting.groups else setting.story.span
    return tuple(gauge._replace(decimals=_decimals(travel(gauge), whole)) for gauge in gauges)


def _decimals(travel: float, whole: float) -> int:
    """Enough for twenty readings or more from one end of α to the other."""
    reach = travel if travel > 1e-6 * whole else whole
    return max(1 - math.floor(math.log10(reach / 2)), 0)


class Misfit(NamedTuple):
    """∇, the mean miss of the moments, times `scale` is in the story's units."""

    scale: float
    symbol: str = ""  # after a figure
    heading: str = ""  # for an axis or a column

    def say(self, misfit: float) -> str:
        return f"{significant(self.scale * misfit)} {self.symbol}".rstrip()


def misfit_units(subject: Subject) -> Misfit | None:
    """None if the moments have no unit in common. With no story, it is the paper's own ∇."""
    setting, problem = subject.setting, subject.problem
    kinds, story = [fact.kind for fact in setting.facts], setting.story
    if (story.context, story.span) == (Story.context, 1):
        return Misfit(1)
    if setting.blurred:
        return None
    if kinds == ["mean"]:
        seen = problem.source > 0
        span, reach = story.span * np.ptp(setting.x[seen]), np.ptp(problem.moments[0, seen])
        return Misfit(float(span / reach), "", story.context) if reach else None
    scale = {"shares": 100, "upper": 50}.get(kinds[0]) if len(kinds) == 1 else None
    return Misfit(scale, "points", "points") if scale else None
