"""Difficulty against sampling time: the sweep, the scatter and the map."""

import math

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.experiments.knobs import KNOBS, Knob
from bai_core.experiments.sweeps import finished, scatter_fits, theorem_2_constant
from bai_core.words import amount, figure, percent
from bai_ui import theme
from bai_ui.figures.style import (
    LOOK,
    Label,
    add_band,
    add_line,
    blank_figure,
    count_axis,
    label_ends,
)

H_NU = "H<sub>ν</sub>"
FIT_POINTS = 10


def sweep_figure(sweep: pd.DataFrame, knob: Knob, algorithm: str) -> go.Figure:
    chart = blank_figure(knob.axis, "samples")
    colour, constant = theme.algorithm_colour(algorithm), theorem_2_constant(sweep)
    fitted = f"Theorem 2, fitted c = {figure(constant, 2)}" if math.isfinite(constant) else ""
    spread = sweep.dropna(subset=["τ 10%", "τ 90%"])
    add_band(chart, spread["value"], spread["τ 10%"], spread["τ 90%"], colour)
    labels, levels = [], spread["τ 90%"].tolist()
    for name, values, ink, style in (
        (fitted, constant * sweep["theorem 2 shape"], theme.MUTED, {"dash": "dot", "width": 2}),
        ("Measured τ", sweep["τ median"], colour, {"mode": "lines+markers", "width": 4}),
        ("Oracle bound", sweep["oracle bound"], theme.ALGORITHMS["oracle"], {"dash": "dash"}),
        (f"Difficulty {H_NU}", sweep["difficulty"], theme.DIFFICULTY, {"mode": "lines+markers"}),
        ("Classic Σ Δ⁻²", sweep["classic"], theme.ARM_PULLS, {"dash": "dashdot", "width": 2}),
    ):
        drawable = values.where(np.isfinite(values) & (values > 0))
        if drawable.notna().any():
            add_line(chart, sweep["value"], drawable, name, ink, **style)
            labels.append(Label(name, math.log10(drawable.dropna().iloc[-1]), ink))
            levels += drawable.dropna().tolist()
    axis = count_axis(min(levels, default=1), 2 * max(levels, default=10), most=9)
    ends = np.array([knob.values[0], knob.values[-1]])
    ends = np.log10(ends) if knob.logarithmic else ends
    chart.update_yaxes(axis).update_xaxes(
        type="log" if knob.logarithmic else "linear",
        range=ends + np.ptp(ends) * np.array([-0.02, 0.02]),
        tickvals=knob.values,
        ticktext=list(map(figure, knob.values)),
    )
    label_ends(chart, labels, np.ptp(axis["range"]))
    return chart


def scatter_figure(scatter: pd.DataFrame) -> go.Figure:
    chart = blank_figure(f"difficulty {H_NU}", "measured τ, in samples")
    rows = finished(scatter)
    if rows.empty:
        return chart
    shares = (0.01, 0.03, 0.1, 0.3, 1)
    chart.add_scatter(
        x=rows["difficulty"],
        y=rows["τ median"],
        text=[
            f"{H_NU} {amount(h)}<br>τ {amount(tau)}<br>effective fraction {percent(share)}"
            for h, tau, share in rows[["difficulty", "τ median", "effective fraction"]].to_numpy()
        ],
        hovertemplate="%{text}<br><b>Click to open</b><extra></extra>",
        mode="markers",
        marker={
            # Heavier weights also get a bigger dot, so that colour is not the only signal.
            "size": 10 - 4 * np.log10(rows["effective fraction"]).clip(lower=-2),
            "color": np.log10(rows["effective fraction"]),
            "colorscale": [[0, "#f5c710"], [0.45, "#e0662b"], [0.8, "#b0589f"], [1, "#5566d6"]],
            "cmin": -2,
            "cmax": 0,
            "opacity": 0.9,
            "line": {"width": 1, "color": theme.ELIMINATED},
            "colorbar": {
                "title": {"text": "effective<br>sample<br>fraction"},
                "tickvals": np.log10(shares),
                "ticktext": list(map(percent, shares)),
                "tickfont": {"size": chart.layout.font.size},
            },
        },
    )
    ends = np.array([rows["difficulty"].min(), rows["difficulty"].max()])
    if len(rows) >= FIT_POINTS:
        fit, _ = scatter_fits(scatter)
        line = 10**fit.intercept * ends**fit.slope
        add_line(chart, ends, line, "fitted line", theme.MUTED, width=2)
        chart.data[-1].hoverinfo = "skip"
        chart.add_annotation(
            x=1,
            y=0.02,
            xref="paper",
            yref="paper",
            text=f"— fitted line, slope {fit.slope:.2f}",
            xanchor="right",
            showarrow=False,
        )
    chart.update_xaxes(count_axis(*ends))
    return chart.update_yaxes(count_axis(rows["τ median"].min(), rows["τ median"].max()))


def map_figure(cells: pd.DataFrame, across: str, up: str) -> go.Figure:
    chart = blank_figure(KNOBS[across].axis, KNOBS[up].axis)
    words = {"arms": "arms", "alpha": "α", "tie": "tie", "moments": "∞", "family": "undefined"}

    def grid(values: pd.Series) -> np.ndarray:
        table = cells.assign(shown=values).pivot(index=up, columns=across, values="shown")
        return table.reindex(index=KNOBS[up].values, columns=KNOBS[across].values).to_numpy()

    names = "<b>" + cells["bottleneck"].map(words) + "</b>"
    sizes = cells["difficulty"].map(amount).where(cells["arms' share"].notna(), "")
    chart.add_heatmap(
        x=list(map(figure, KNOBS[across].values)),
        y=list(map(figure, KNOBS[up].values)),
        z=grid(cells["arms' share"]),
        text=pd.DataFrame(grid(names if LOOK.get().narrow else names + " " + sizes)).fillna(""),
        texttemplate="%{text}",
        textfont={"color": "#1b2330", "size": chart.layout.font.size - 2},
        hovertemplate="%{text}<br>arms' share of the difficulty: %{z:.0%}<extra></extra>",
        hoverongaps=False,
        colorscale=[[0, theme.CONTEXTS], [0.5, "#d5eeea"], [0.5, "#e3e7f2"], [1, "#9aa8cc"]],
        zmin=0,
        zmax=1,
        xgap=2,
        ygap=2,
        showscale=False,
    )
    axis = {"type": "category", "showgrid": False}
    return chart.update_layout(plot_bgcolor="#f2f4f8").update_xaxes(axis).update_yaxes(axis)
