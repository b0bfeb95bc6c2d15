"""A sweep: each algorithm's τ along a knob, beside the yardsticks or divided by one of them."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.scenarios.basis import basis_of
from bai_core.story.sweep_findings import bracketed
from bai_core.studies.measures import Predictor, drawable
from bai_core.studies.overlay import Overlay, widenings
from bai_core.theory.forecast import FORECAST_OF
from bai_core.words import amount, multiple
from bai_ui.figures.error_rates import entrant_colour
from bai_ui.figures.style import (
    LOOK,
    Label,
    add_band,
    add_line,
    add_marker_line,
    blank_figure,
    chart_labels,
    chart_text,
    count_axis,
    label_ends,
    scaled,
    subscripted,
)
from bai_ui.look import theme

_TIMES = ["τ 10%", "τ median", "τ 90%"]
_LEAST_SPAN = 100  # of a ratio's axis, so that a line that is nearly level looks it


class _Lines:
    """The lines of one chart. None crosses a setting that it lacks, or any of `breaks`."""

    def __init__(self, chart: go.Figure, breaks: Sequence[float]) -> None:
        self.chart, self._breaks = chart, sorted(breaks)
        self.labels: list[Label] = []
        self.levels: list[float] = []

    def _stretches(self, rows: pd.DataFrame, column: str) -> list[pd.DataFrame]:
        shown = drawable(rows[column])
        stretch = (~shown).cumsum() + np.searchsorted(self._breaks, rows["value"])
        parts = [part for _, part in rows[shown].groupby(stretch[shown])]
        self.levels += rows[column][shown].tolist()
        return parts

    def band(self, rows: pd.DataFrame, colour: str) -> None:
        for part in self._stretches(rows, "τ 90%"):
            add_band(self.chart, part["value"], part["τ 10%"], part["τ 90%"], colour)

    def line(
        self, rows: pd.DataFrame, column: str, name: str, colour: str, dot: int = 0, **style: Any
    ) -> Any:
        """The trace, or None if there is nothing to draw. Rows with a `hover` can be clicked."""
        parts = self._stretches(rows, column)
        if not parts:
            return None
        x, y = (_with_gaps([part[axis] for part in parts]) for axis in ("value", column))
        add_line(self.chart, x, y, name, colour, mode="lines+markers", **style)
        trace = self.chart.data[-1]
        # A setting with no neighbour has no line to show it.
        dot = scaled(dot)
        sizes = _with_gaps([[dot or 5 * (len(part) == 1)] * len(part) for part in parts], 0)
        trace.marker = {"size": sizes, "opacity": 1, "line": {"width": 0}}
        if "hover" in rows:
            wrong = _with_gaps([part["mostly wrong"] for part in parts], False)
            trace.marker.symbol = ["x" if each else "circle" for each in wrong]
            trace.marker.size = (np.where(wrong, 1.7, 1) * sizes).tolist()
            trace.customdata = _with_gaps([part.index.tolist() for part in parts], None)
            trace.text = _with_gaps([part["hover"] for part in parts], "")
            trace.hovertemplate = "%{text}<br><b>Click to open this run</b><extra></extra>"
        else:
            trace.hoverinfo = "skip"
        self.labels.append(Label(name, math.log10(y[-1]), colour))
        return trace


def sweep_figure(sweep: Overlay, table: pd.DataFrame, per: Predictor | None = None) -> go.Figure:
    """Each point of an algorithm carries its row of `table` as custom data."""
    knob, scenario = sweep.dial, sweep.scenario
    chart = blank_figure(knob.axis, subscripted(f"τ ÷ {bracketed(per)}") if per else "samples")
    remark = knob.remark(scenario)
    lines = _Lines(chart, remark.places if remark and remark.endless else [])
    if not per:
        _yardsticks(lines, table)
    scope = basis_of(scenario).scope
    shown = table.assign(hover=[_hover(row, per, scope) for _, row in table.iterrows()])
    shown["mostly wrong"] = 2 * shown["wrong runs"] > shown["finished runs"]
    if per:
        shown[_TIMES] = shown[_TIMES].div(shown[per.column], axis="index")
    titles = table["algorithm"].unique().tolist()
    for title, label in zip(titles, chart_labels(titles, 24), strict=True):
        rows, colour = shown[shown["algorithm"] == title], entrant_colour(title)
        lines.band(rows, colour)
        name = label + ", helped" * bool(rows["helped"].any())
        name += ", ✕ wrong" * bool(rows["mostly wrong"].any())
        lines.line(rows, "τ median", name, colour, dot=10, width=4)

    axis = _heights(lines.levels, ratios=per is not None)
    ends = np.array([knob.values[0], knob.values[-1]])
    ends = np.log10(ends) if knob.logarithmic else ends
    chart.update_yaxes(axis).update_xaxes(
        type="log" if knob.logarithmic else "linear",
        range=ends + np.ptp(ends) * np.array([-0.04, 0.04]),
        tickvals=knob.values,
        ticktext=chart_labels(knob.said(scenario.units), 10, 2),
    )
    for place in remark.places if remark else ():
        if remark and knob.values[0] <= place <= knob.values[-1]:
            add_marker_line(chart, place, remark.label)
    _mark_widenings(chart, table)
    label_ends(chart, lines.labels, np.ptp(axis["range"]))
    return chart


def _yardsticks(lines: _Lines, table: pd.DataFrame) -> None:
    settings, titles = table.drop_duplicates("value"), set(table["algorithm"])
    lines.line(settings, "lower bound", "Lower bound", theme.LOWER_BOUND, dash="dash")
    lines.line(settings, "difficulty", subscripted("Difficulty H_ν"), theme.DIFFICULTY, dot=6)
    roomy = not LOOK.get().narrow  # on a phone each line costs a row of the legend
    if roomy and len(titles) == 1:
        lines.line(settings, "classic", "Classic Σ Δ⁻²", theme.ARM_PULLS, dash="dashdot", width=2)
    if roomy and "theorem 2 fitted" in table:
        name = "Theorem 2, fitted"
        lines.line(settings, "theorem 2 fitted", name, theme.ELIMINATED, dash="dot", width=2)
    if FORECAST_OF.title in titles:
        colour = entrant_colour(FORECAST_OF.title)
        name = "○ " * roomy + f"{FORECAST_OF.title}'s forecast"
        if rings := lines.line(settings, "forecast", name, colour, dot=20):
            rings.update(mode="markers", marker={"symbol": "circle-open", "color": colour})
            rings.marker.line.width = 2


def _hover(row: pd.Series, per: Predictor | None, scope: str) -> str:
    said = [f"{chart_text(row['algorithm'])}: τ = {amount(row['τ median'])}"]
    name, column = (per.name, per.column) if per else ("H_ν", "difficulty")
    said.append(subscripted(f"{name} is {amount(row[column])}"))
    if row["wrong runs"]:
        said.append(f"wrong in {row['wrong runs']} of {row['finished runs']} runs{scope}")
    return "<br>".join(said)


def _heights(levels: Sequence[float], ratios: bool) -> dict[str, Any]:
    low, high = min(levels, default=1), max(levels, default=10)
    if not ratios:
        return count_axis(low, 2 * high, most=9)
    room = math.sqrt(max(_LEAST_SPAN * low / high, 1))
    axis = count_axis(low / room, high * room, most=9)
    return axis | {"ticktext": list(map(multiple, axis["tickvals"]))}


def _mark_widenings(chart: go.Figure, table: pd.DataFrame) -> None:
    shade = {"fillcolor": theme.translucent(theme.CONTEXTS, 0.14), "line": {"width": 0}}
    for number, (low, high) in enumerate(widenings(table)):
        chart.add_shape(
            shade, type="rect", x0=low, x1=high, y0=0, y1=1, yref="paper", layer="below"
        )
        if number == 0:
            place = {"x": (low + high) / 2, "y": 1, "yref": "paper", "yanchor": "top"}
            chart.add_annotation(place, text="range of α<br>widens", showarrow=False)


def _with_gaps(parts: Sequence[Iterable[Any]], gap: object = math.nan) -> list[Any]:
    return [value for part in parts for value in (*part, gap)][:-1]
