"""Curves over the context x in [0, 1]: the shapes of populations and of rewards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bai_core.arrays import Floats, as_number, check_choice

CELLS = 200
KNOTS = 21  # points on a hand-drawn curve
MAX_HEIGHT = 1e12  # a population may be given in head counts
SMALLEST_HEIGHT = 1e-30


class Parameter(NamedTuple):
    name: str
    label: str
    low: float
    high: float
    default: float
    kind: str = "number"  # or a "place" or a "width" among the contexts, or a "reward"


class Shape(NamedTuple):
    """`formula(x, *values)`. A shape with no parameters takes a free list of heights."""

    formula: Callable[..., Floats]
    parameters: tuple[Parameter, ...] = ()


def _bell(x: Floats, centre: float, width: float) -> Floats:
    return np.exp(-(((x - centre) / width) ** 2) / 2)


def _between(x: Floats, start: float, end: float) -> Floats:
    return ((min(start, end) <= x) & (x < max(start, end))).astype(np.float64)


def _step(x: Floats, start: float, end: float, inside: float, outside: float) -> Floats:
    return np.where(_between(x, start, end), inside, outside)


def _mixture(x: Floats, first: float, second: float, sd: float, share: float) -> Floats:
    one, other = _bell(x, first, sd), _bell(x, second, sd)
    return (1 - share) * one / one.mean() + share * other / other.mean()


def _drawn(x: Floats, *heights: float) -> Floats:
    return np.interp(x, np.linspace(0, 1, len(heights)), heights)


def _table(x: Floats, *heights: float) -> Floats:
    return np.array(heights)[np.minimum(x * len(heights), len(heights) - 1).astype(int)]


def _unit(name: str, label: str, default: float, kind: str = "place") -> Parameter:
    return Parameter(name, label, 0.0, 1.0, default, kind)


_FREE_SHAPES = {"drawn": Shape(_drawn), "table": Shape(_table)}
_SPAN = (_unit("start", "From", 0.0), _unit("end", "To", 1.0))

POPULATION_SHAPES: Mapping[str, Shape] = {
    "uniform": Shape(_between, _SPAN),
    # A bell is cut at the ends of the range, which parts its peak from its mean.
    "normal": Shape(
        _bell, (_unit("mean", "Most common", 0.5), Parameter("sd", "Spread", 0.05, 1, 0.3, "width"))
    ),
    "beta": Shape(
        lambda x, a, b: x ** (a - 1) * (1 - x) ** (b - 1),
        (Parameter("a", "Pull right, a", 0.5, 12, 2), Parameter("b", "Pull left, b", 0.5, 12, 2)),
    ),
    "mixture": Shape(
        _mixture,
        (
            _unit("first", "First bump", 0.25),
            _unit("second", "Second bump", 0.75),
            Parameter("sd", "Spread", 0.05, 1, 0.15, "width"),
            _unit("share", "Share of the second", 0.5, "number"),
        ),
    ),
    **_FREE_SHAPES,
}

REWARD_SHAPES: Mapping[str, Shape] = {
    "bump": Shape(
        lambda x, centre, width, base, peak: base + (peak - base) * _bell(x, centre, width),
        (
            _unit("centre", "Centre", 0.5),
            Parameter("width", "Width", 0.02, 1, 0.18, "width"),
            _unit("base", "Base", 0.15, "reward"),
            _unit("peak", "Peak", 0.9, "reward"),
        ),
    ),
    "step": Shape(
        _step,
        (
            *_SPAN,
            _unit("inside", "Inside", 0.8, "reward"),
            _unit("outside", "Outside", 0.2, "reward"),
        ),
    ),
    "linear": Shape(
        lambda x, left, right: left + (right - left) * x,
        (
            _unit("left", "At the left", 0.2, "reward"),
            _unit("right", "At the right", 0.8, "reward"),
        ),
    ),
    **_FREE_SHAPES,
}

SHAPES: Mapping[str, Shape] = {**POPULATION_SHAPES, **REWARD_SHAPES}


@dataclass(frozen=True)
class Curve:
    """A shape and its values, in the order of the shape's parameters.

    >>> Curve("linear", (0.2, 0.6)).at(np.array([0.5]))
    array([0.4])
    """

    shape: str
    values: tuple[float, ...]

    def __post_init__(self) -> None:
        check_choice("shape", self.shape, SHAPES)
        parameters = SHAPES[self.shape].parameters
        if not parameters:
            if not 1 <= len(self.values) <= CELLS:
                raise ValueError(
                    f"a {self.shape} curve needs 1 to {CELLS} values, got {len(self.values)}"
                )
            parameters = (Parameter("each value", "", 0, MAX_HEIGHT, 0),) * len(self.values)
        if len(parameters) != len(self.values):
            names = ", ".join(parameter.name for parameter in parameters)
            raise ValueError(f"a {self.shape} curve needs {names}; got {len(self.values)} values")
        checked = tuple(
            as_number(f"{p.name} of a {self.shape} curve", value, p.low, p.high)
            for p, value in zip(parameters, self.values, strict=True)
        )
        object.__setattr__(self, "values", checked)

    @classmethod
    def of(cls, shape: str, **named: float) -> "Curve":
        """A curve from named parameters, the rest at their defaults."""
        check_choice("shape", shape, SHAPES)
        return cls(shape, tuple(p.default for p in SHAPES[shape].parameters)).changed(**named)

    @property
    def named(self) -> dict[str, float]:
        names = (parameter.name for parameter in SHAPES[self.shape].parameters)
        return dict(zip(names, self.values, strict=False))

    def changed(self, **named: float) -> "Curve":
        for name in named:
            check_choice(f"a parameter of a {self.shape} curve", name, self.named)
        return Curve(self.shape, tuple((self.named | named).values()))

    def at(self, x: Floats) -> Floats:
        return SHAPES[self.shape].formula(x, *self.values)


def cell_centres(cells: int = CELLS) -> Floats:
    return (np.arange(cells) + 0.5) / cells


def population(name: str, curve: Curve, cells: int = CELLS) -> Floats:
    """The curve as shares of `cells` cells."""
    heights = curve.at(cell_centres(cells))
    if heights.max() < SMALLEST_HEIGHT:
        raise ValueError(f"the {name} population is empty: give some context a positive share")
    return heights / heights.sum()


def spread_arms(shape: str, count: int) -> tuple[Curve, ...]:
    """`count` bump, step or linear arms, each best on its own stretch of contexts."""
    check_choice("shape", shape, ("bump", "step", "linear"))
    arms = []
    for index, centre in enumerate(cell_centres(count).tolist()):
        values = {
            "bump": {"centre": centre},
            "step": {"start": index / count, "end": (index + 1) / count},
            # Tangents to a parabola.
            "linear": {"left": 0.9 - 0.8 * centre**2, "right": 0.9 - 0.8 * (1 - centre) ** 2},
        }[shape]
        arms.append(Curve.of(shape, **{name: round(value, 4) for name, value in values.items()}))
    return tuple(arms)
