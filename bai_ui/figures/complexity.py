"""Difficulty against sampling time: the sweep, the scatter and the map."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core import Scenario
from bai_core.studies.knobs import KNOBS, Knob, Remark
from bai_core.studies.sweeps import comparable, scatter_fit, stretches
from bai_core.words import amount, percent, significant
from bai_ui.figures.style import (
    LOOK,
    Label,
    add_band,
    add_line,
    add_marker_line,
    blank_figure,
    chart_labels,
    count_axis,
    label_ends,
)
from bai_ui.look import theme

H_NU = "H<sub>ν</sub>"
YARDSTICKS = {"difficulty": f"difficulty {H_NU}", "lower bound": "lower bound"}


def sweep_figure(
    sweep: pd.DataFrame, knob: Knob, scenario: Scenario, remark: Remark | None
) -> go.Figure:
    chart = blank_figure(knob.axis, "samples")
    colour = theme.algorithm_colour(scenario.algorithm)
    constant = sweep["theorem 2 constant"].iloc[0]
    measured = "Mean τ" + ", helped" * bool(sweep["helped"].any())
    fitted = f"Theorem 2, fitted c = {significant(constant, 2)}" if math.isfinite(constant) else ""
    breaks = remark.places if remark and remark.endless else []
    labels, levels = [], sweep["τ 90%"].dropna().tolist()
    for rows in stretches(sweep, "τ 90%", breaks):
        add_band(chart, rows["value"], rows["τ 10%"], rows["τ 90%"], colour)
    for name, column, ink, dot, style in (
        (fitted, "theorem 2 fitted", theme.ELIMINATED, 0, {"dash": "dot", "width": 2}),
        (measured, "τ mean", colour, 8, {"width": 4}),
        ("Lower bound", "lower bound", theme.LOWER_BOUND, 0, {"dash": "dash"}),
        (f"Difficulty {H_NU}", "difficulty", theme.DIFFICULTY, 6, {}),
        ("Classic Σ Δ⁻²", "classic", theme.ARM_PULLS, 0, {"dash": "dashdot", "width": 2}),
    ):
        if parts := stretches(sweep, column, breaks):
            x, y = (_with_gaps([rows[axis] for rows in parts]) for axis in ("value", column))
            add_line(chart, x, y, name, ink, mode="lines+markers", **style)
            # A setting with no neighbour has no line to show it.
            sizes = _with_gaps([[dot or 5 * (len(rows) == 1)] * len(rows) for rows in parts], 0)
            chart.data[-1].marker = {"size": sizes, "opacity": 1, "line": {"width": 0}}
            labels.append(Label(name, math.log10(y[-1]), ink))
            levels += [level for rows in parts for level in rows[column]]
    axis = count_axis(min(levels, default=1), 2 * max(levels, default=10), most=9)
    ends = np.array([knob.values[0], knob.values[-1]])
    ends = np.log10(ends) if knob.logarithmic else ends
    chart.update_yaxes(axis).update_xaxes(
        type="log" if knob.logarithmic else "linear",
        range=ends + np.ptp(ends) * np.array([-0.02, 0.02]),
        tickvals=knob.values,
        ticktext=chart_labels(_settings(knob, scenario), 10, 2),
    )
    for place in remark.places if remark else ():
        if remark and knob.values[0] <= place <= knob.values[-1]:
            add_marker_line(chart, place, remark.label)
    label_ends(chart, labels, np.ptp(axis["range"]))
    return chart


def _with_gaps(parts: Sequence[Iterable[float]], gap: float = math.nan) -> list[float]:
    return [value for part in parts for value in (*part, gap)][:-1]


def _settings(knob: Knob, scenario: Scenario) -> list[str]:
    return list(map(knob.measure(scenario.units).say, knob.values))


def scatter_figure(scatter: pd.DataFrame, yardstick: str) -> go.Figure:
    """Mean τ against one of YARDSTICKS."""
    chart = blank_figure(YARDSTICKS[yardstick], "mean τ, in samples")
    rows, is_bound = comparable(scatter, yardstick), yardstick == "lower bound"
    if rows.empty:
        return chart
    shares = (0.01, 0.03, 0.1, 0.3, 1)
    chart.add_scatter(
        x=rows[yardstick],
        y=rows["τ mean"],
        text=[
            f"{YARDSTICKS[yardstick]} {amount(x)}<br>τ {amount(tau)}<br>"
            f"effective fraction {percent(share)}"
            for x, tau, share in rows[[yardstick, "τ mean", "effective fraction"]].to_numpy()
        ],
        hovertemplate="%{text}<br><b>Click to open</b><extra></extra>",
        mode="markers",
        marker={
            # Heavier weights also get a bigger dot, so that colour is not the only signal.
            "size": 8 - 3 * np.log10(rows["effective fraction"]).clip(lower=-2),
            "color": np.log10(rows["effective fraction"]),
            "colorscale": theme.WEIGHT_SCALE,
            "cmin": -2,
            "cmax": 0,
            "opacity": 0.9,
            "line": {"width": 1, "color": theme.ELIMINATED},
            "showscale": is_bound and not LOOK.get().narrow,
            "colorbar": {
                "thickness": 12,
                "title": {"text": "effective<br>sample<br>fraction"},
                "tickvals": np.log10(shares),
                "ticktext": list(map(percent, shares)),
                "tickfont": {"size": chart.layout.font.size},
            },
        },
    )
    ends = np.array([rows[yardstick].min(), rows[yardstick].max()])
    # Both charts get one scale for τ, deep enough for the line of the bound.
    levels = [*rows["τ mean"], *comparable(scatter, "lower bound")["lower bound"]]
    keys = []
    if fit := scatter_fit(scatter, yardstick):
        add_line(chart, ends, 10**fit.intercept * ends**fit.slope, "fit", theme.MUTED, width=2)
        keys.append(f"— fitted line, slope {fit.slope:.2f}")
    if is_bound:
        add_line(chart, ends, ends, "τ = lower bound", theme.LOWER_BOUND, dash="dash")
        keys.append(f'<span style="color:{theme.LOWER_BOUND}"><b>╌ τ = lower bound</b></span>')
    chart.update_traces(hoverinfo="skip", selector={"mode": "lines"})
    corner = {"x": 1, "y": 0, "xref": "paper", "yref": "paper", "xanchor": "right"}
    chart.add_annotation(corner, text="<br>".join(keys), align="right", showarrow=False)
    chart.update_xaxes(count_axis(ends[0], ends[1], most=3))
    return chart.update_yaxes(count_axis(min(levels), max(levels)))


def map_figure(cells: pd.DataFrame, scenario: Scenario, across: str, up: str) -> go.Figure:
    chart = blank_figure(KNOBS[across].axis, KNOBS[up].axis)
    words = {"arms": "arms", "alpha": "α", "tie": "tie", "moments": "∞", "family": "undefined"}

    def grid(values: pd.Series) -> np.ndarray:
        table = cells.assign(shown=values).pivot(index=up, columns=across, values="shown")
        return table.reindex(index=KNOBS[up].values, columns=KNOBS[across].values).to_numpy()

    names = "<b>" + cells["bottleneck"].map(words) + "</b>"
    sizes = cells["difficulty"].map(amount).where(cells["arms' share"].notna(), "")
    chart.add_heatmap(
        x=_settings(KNOBS[across], scenario),
        y=_settings(KNOBS[up], scenario),
        z=grid(cells["arms' share"]),
        text=pd.DataFrame(grid(names if LOOK.get().narrow else names + " " + sizes)).fillna(""),
        texttemplate="%{text}",
        textfont={"color": theme.LIGHT.ink, "size": chart.layout.font.size - 2},
        hovertemplate="%{text}<br>arms' share of the difficulty: %{z:.0%}<extra></extra>",
        hoverongaps=False,
        colorscale=theme.BOTTLENECK_SCALE,
        zmin=0,
        zmax=1,
        xgap=2,
        ygap=2,
        showscale=False,
    )
    axis = {"type": "category", "showgrid": False}
    return chart.update_layout(plot_bgcolor=theme.LIGHT.panel).update_xaxes(axis).update_yaxes(axis)
