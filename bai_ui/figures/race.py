"""The race: a row per algorithm, quickest at the top."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.experiments.race import ENTRANT_BY_TITLE
from bai_core.words import amount, percent
from bai_ui import theme
from bai_ui.figures.error_rates import entrant_colour
from bai_ui.figures.style import LOOK, add_marker_line, blank_figure, chart_text, count_axis

# A guarantee covers runs that stop by themselves, so it is shown only if nearly all did.
_MOSTLY = 0.95


def _rows_axis(chart: go.Figure, standings: pd.DataFrame, *, badges: bool = False) -> go.Figure:
    def label(title: str, guaranteed: bool, finished: float) -> str:
        badge = "✓ proved" if guaranteed else "✕ no guarantee"
        if guaranteed and finished < _MOSTLY:
            badge = "✕ out of budget"
        gap = "<br>" if LOOK.get().narrow else "  "
        told = ", told α*" if ENTRANT_BY_TITLE[title].told_alpha else ""
        return f"<b>{title}</b>{gap}{badge}{told}" if badges else title

    return chart.update_yaxes(
        range=[len(standings) - 0.4, -0.6],
        tickvals=list(range(len(standings))),
        ticktext=list(
            map(label, standings["algorithm"], standings["guaranteed"], standings["finished"])
        ),
        showgrid=False,
    )


def times_figure(runs: pd.DataFrame, standings: pd.DataFrame, bound: float | None) -> go.Figure:
    """A dot per run, crossed if it was wrong and hollow if it only ran out of budget."""
    chart = blank_figure("sampling time τ")
    for row, (title, median) in enumerate(standings[["algorithm", "median"]].to_numpy()):
        own = runs[runs["algorithm"] == title]
        marks = np.where(own["correct"], "circle", "x")
        chart.add_scatter(
            x=own["samples"].clip(lower=1),
            y=row + 0.5 * (own["seed"] * 0.618 % 1 - 0.5),
            mode="markers",
            name=title,
            marker={
                "color": entrant_colour(title),
                "size": 7,
                "opacity": 0.55,
                "symbol": np.where(own["status"] == "budget", np.char.add(marks, "-open"), marks),
            },
            hovertemplate="%{x:,} samples",
        )
        slowest = math.log10(max(own["samples"].max(), 1))
        chart.add_annotation(
            x=slowest, y=row, text=amount(median), xanchor="left", xshift=8, showarrow=False
        )
    levels = runs["samples"].clip(lower=1).tolist()
    floors = [bound] if bound and math.isfinite(bound) else []
    axis = count_axis(min(levels + floors), max(levels + floors), most=4)
    axis["range"][1] += 0.4 * np.ptp(axis["range"])
    chart.update_xaxes(axis, showgrid=True)
    for floor in floors:
        add_marker_line(chart, floor, f"oracle bound {amount(floor)}")
    return _rows_axis(chart, standings, badges=True)


def errors_figure(standings: pd.DataFrame, delta: float) -> go.Figure:
    chart = blank_figure("runs that are wrong")
    chart.add_scatter(
        x=standings["rate"],
        y=list(range(len(standings))),
        mode="markers",
        marker={"color": list(map(entrant_colour, standings["algorithm"])), "size": 12},
        error_x={
            "array": standings["high"] - standings["rate"],
            "arrayminus": standings["rate"] - standings["low"],
            "color": theme.MUTED,
        },
        hovertemplate="%{x:.1%}<extra></extra>",
    )
    top = min(max(standings["high"].max(), delta) * 1.3, 1.0)
    chart.update_xaxes(range=[-0.05 * top, 1.05 * top], tickformat=".0%")
    add_marker_line(chart, delta, f"δ = {percent(delta)}")
    return _rows_axis(chart, standings)


def shares_figure(
    shares: pd.DataFrame, standings: pd.DataFrame, names: Sequence[str], colours: Sequence[str]
) -> go.Figure:
    chart = blank_figure("share of all samples")
    ordered = shares.loc[standings["algorithm"]]
    parts = zip([*names, "bare contexts"], [*colours, theme.CONTEXTS], strict=True)
    for column, (name, colour) in enumerate(parts):
        chart.add_bar(
            x=ordered[column],
            y=list(range(len(ordered))),
            orientation="h",
            name=chart_text(name),
            text=[chart_text(name) if share > 0.08 else "" for share in ordered[column]],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            marker={
                "color": colour,
                "pattern": {
                    "shape": "/" * (column == len(names)),
                    "solidity": 0.08,
                    "fillmode": "overlay",
                },
            },
            hovertemplate="%{x:.0%}",
        )
    chart.update_layout(
        showlegend=len(names) <= len(theme.ARMS),
        legend_traceorder="normal",
        barmode="stack",
        uniformtext={"minsize": 12, "mode": "hide"},
    )
    return _rows_axis(chart.update_xaxes(tickformat=".0%", range=[0, 1]), standings)
