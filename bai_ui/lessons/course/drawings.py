"""The pictures that only a lesson needs. web/lessons/pictures/ draws them."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from bai_core import ALGORITHMS, Scenario
from bai_core.arrays import Floats
from bai_core.words import amount, listing
from bai_ui.lessons.course.story import COLOURS, drugs, guessed_ages, runs
from bai_ui.lessons.model import Picture
from bai_ui.look import theme
from bai_ui.look.glossary import GLOSSARY
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.scene import labelling
from bai_ui.payloads.studies import study_of

_SYMBOLS = {symbol: GLOSSARY[symbol] for symbol in ("H_ν", "α*", "α", "Δ", "δ", "ε", "τ", "σ")}
_RACE = 10  # runs of each algorithm
_LINE_POINTS = 100  # enough for a smooth curve


class Pin(NamedTuple):
    at: float  # in [0, 1]
    text: str


class Mark(NamedTuple):
    at: float
    text: str
    colour: str | None = None


class Crowd(NamedTuple):
    name: str
    shares: Sequence[float]
    colour: str = theme.TARGET
    remarks: Sequence[str] = ()  # after each share


class Axis(NamedTuple):
    title: str
    range: tuple[float, float]
    ticks: Sequence[tuple[float, str]]


class Row(NamedTuple):
    name: str
    colour: str
    values: Floats
    note: str = ""
    wrong: ArrayLike = ()  # whether each is drawn hollow


class Line(NamedTuple):
    name: str
    colour: str
    ys: Floats


class Panel(NamedTuple):
    title: str
    range: tuple[float, float]
    curves: Sequence[Line]
    symbol: str = ""


def _bars(
    scenario: Scenario, heading: str, means: Floats | None, decimals: int
) -> tuple[dict[str, object], str]:
    """The bars, and the same in a sentence."""
    if means is None:
        return {"heading": heading, "values": None, "said": []}, f"{heading}: not shown."
    said = [f"{mean:.{decimals}%}" for mean in means]
    each = listing([f"{name} {rate}" for name, rate in zip(scenario.names, said, strict=True)])
    return {"heading": heading, "values": numbers(means), "said": said}, f"{heading}: {each}."


def mix(scenario: Scenario, *crowds: Crowd, totals: bool = True, decimals: int = 0) -> Picture:
    """Groups of patients. The last of the `crowds` sets the columns' widths and the `totals`."""
    rates, outcome, last = scenario.rewards(), scenario.units.name, crowds[-1]
    arms = [
        {"name": name, "colour": COLOURS.get(name, colour)}
        for name, colour in zip(scenario.names, theme.ARMS, strict=False)
    ]
    payload = {
        "glossary": _SYMBOLS,
        "arms": arms,
        "groups": scenario.groups,
        "rates": table(rates),
        "said": [[f"{rate:.{decimals}%} {outcome}" for rate in row] for row in rates],
    }
    means = rates @ last.shares if totals else None
    bars, about = _bars(scenario, f"{last.name}, overall", means, decimals)
    strips = [
        {
            "name": name,
            "colour": colour,
            "shares": numbers(shares),
            "said": [
                f"{share:.{decimals}%}{remark}"
                for share, remark in zip(shares, remarks or [""] * len(shares), strict=True)
            ],
        }
        for name, shares, colour, remarks in crowds
    ]
    return Picture("mix", payload, {"crowds": strips, "bars": bars, "about": about})


def _thinned(values: Floats) -> Floats:
    return values.reshape(*values.shape[:-1], _LINE_POINTS, -1).mean(axis=-1)


def _density(population: Floats | None) -> Numbers | None:
    return None if population is None else numbers(_thinned(population) * len(population), 3)


@lru_cache(maxsize=8)
def _scene(scenario: Scenario) -> Mapping[str, object]:
    rewards = table(_thinned(scenario.rewards()), 3)
    return {**labelling(study_of(scenario).setting), "rewards": rewards}


def world(
    scenario: Scenario,
    blue: Floats | None = None,
    name: str = "The clinic",
    *,
    totals: bool = True,
    dashed: Floats | None = None,
    flag: Pin | None = None,
    pointer: Pin | None = None,
    cursor: Pin | None = None,
    changed: Floats | None = None,
    ceiling: float = 2.2,
    decimals: int = 0,
) -> Picture:
    """The truth with no samples. The bars are for the `blue` population, or else for the trial."""
    source = scenario.populations()[0]
    rates = scenario.rewards() if changed is None else changed
    means = rates @ (source if blue is None else blue) if totals else None
    whose = "The trial" if blue is None else name
    bars, about = _bars(scenario, f"{whose}, overall", means, decimals)
    pins = {"flag": flag, "pointer": pointer, "cursor": cursor}
    view = {
        "source": _density(source),
        "blue": _density(blue),
        "dashed": _density(dashed),
        "name": name,
        "ceiling": ceiling,
        **{part: pin and pin._asdict() for part, pin in pins.items()},
        "changed": None if changed is None else table(_thinned(changed), 3),
        "bars": bars,
        "about": " ".join([*(f"{pin.text}." for pin in pins.values() if pin), about]),
    }
    return Picture("world", _scene(scenario), view)


def even_axis(title: str, low: float, high: float, step: float, suffix: str = "") -> Axis:
    ticks = np.arange(math.ceil(low / step), math.floor(high / step) + 1) * float(step)
    said = [(tick, f"{tick:,.10g}{suffix}".replace("-", "−")) for tick in ticks.tolist()]
    return Axis(title, (low, high), said)


def strips(title: str, axis: Axis, rows: Sequence[Row], marks: Sequence[Mark] = ()) -> Picture:
    """A dot for each repeat of an experiment."""
    drawn = [
        row._asdict()
        | {"values": numbers(row.values, 3), "wrong": np.flatnonzero(row.wrong).tolist()}
        for row in rows
    ]
    parts = {"title": title, "axis": axis._asdict(), "rows": drawn}
    return Picture("strips", {"glossary": _SYMBOLS, **parts, "marks": _marks(marks)})


def cost_row(name: str, algorithm: str, played: pd.DataFrame) -> Row:
    """The samples that each run took."""
    samples, wrong = played.samples.to_numpy(float), ~played.correct.to_numpy()
    note = f"median {amount(round(np.median(samples)))}, wrong in {wrong.sum()} of {len(wrong)}"
    return Row(name, theme.algorithm_colour(algorithm), samples, note, wrong)


def race(
    title: str, algorithms: Sequence[str], powers: tuple[float, float], marks: Sequence[Mark] = ()
) -> Picture:
    """Runs of each algorithm on the story."""
    rows = [cost_row(ALGORITHMS[name].title, name, runs(name, _RACE)) for name in algorithms]
    return by_powers(title, powers, rows, marks)


def by_powers(
    title: str, powers: tuple[float, float], rows: Sequence[Row], marks: Sequence[Mark] = ()
) -> Picture:
    """`strips` of sample counts, along an axis between two `powers` of ten."""
    whole = range(math.ceil(powers[0]), math.floor(powers[1]) + 1)
    ticks = [(float(power), amount(10**power)) for power in whole]
    return strips(
        title,
        Axis("Samples. Each gridline is ten times the last", powers, ticks),
        [row._replace(values=np.log10(row.values)) for row in rows],
        [mark._replace(at=math.log10(mark.at)) for mark in marks],
    )


def lines(axis: str, xs: Floats, panels: Sequence[Panel], marks: Sequence[Mark] = ()) -> Picture:
    drawn = [
        panel._asdict()
        | {"curves": [line._asdict() | {"ys": numbers(line.ys, 2)} for line in panel.curves]}
        for panel in panels
    ]
    parts = {"axis": axis, "xs": numbers(xs, 2), "panels": drawn, "marks": _marks(marks)}
    return Picture("lines", {"glossary": _SYMBOLS, **parts})


def all_guesses(misfits: Sequence[Line], marks: Sequence[Mark] = ()) -> Picture:
    """All the story's guesses at once: how far each misses, and how the drugs do under it."""
    rates = [
        Line(name, colour, 100 * means)
        for (name, colour), means in zip(COLOURS.items(), drugs().true_means, strict=True)
    ]
    panels = [
        Panel("Misfit, in years", (0, 1.05 * misfits[0].ys.max()), misfits),
        Panel("Cured, if that guess is the clinic", (0, 80), rates, "%"),
    ]
    return lines("Guesses α, each as the mean age that it implies", guessed_ages(), panels, marks)


def _marks(marks: Sequence[Mark]) -> list[dict[str, object]]:
    return [mark._asdict() for mark in marks]


def board(
    title: str,
    heads: Sequence[str],
    rows: Sequence[Sequence[str]],
    *,
    colours: Sequence[str | None] = (),
    lit: int | None = None,
) -> Picture:
    """A table. A column headed by a drug's name has its colour."""
    tints = list(colours) or [COLOURS.get(head) for head in heads]
    parts = {"title": title, "heads": heads, "rows": rows, "colours": tints, "lit": lit}
    return Picture("board", {"glossary": _SYMBOLS, **parts})
