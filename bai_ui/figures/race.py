"""The race: a row per algorithm, quickest at the top."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.studies.race import entrants
from bai_core.words import amount, percent, significant
from bai_ui.figures.error_rates import entrant_colour
from bai_ui.figures.style import LOOK, add_marker_line, blank_figure, chart_text, count_axis
from bai_ui.look import theme

# A guarantee covers runs that stop by themselves, so it is shown only if nearly all did.
_MOSTLY = 0.95
_PHONE_ROW, _PHONE_FRAME = 46, 100  # pixels
_ABOVE = 0.45  # of a row


def _badge(row: pd.Series) -> str:
    if row["helped"]:
        return "✕ helped with α*"
    badge = "✓ proved" if row["has a guarantee"] else "✕ no guarantee"
    if row["has a guarantee"] and row["finished"] < _MOSTLY:
        badge = "✕ out of budget"
    return badge + ", told α*" * entrants()[row["algorithm"]].told_alpha


def _rows_axis(chart: go.Figure, labels: Sequence[str]) -> go.Figure:
    """A phone has no room beside a row, so there labels go above and rows set the height."""
    if not LOOK.get().narrow:
        ticks = {"tickvals": list(range(len(labels))), "ticktext": list(labels)}
        return chart.update_yaxes(ticks, range=[len(labels) - 0.4, -0.6], showgrid=False)
    for row, label in enumerate(labels):
        place = {"x": 0, "xref": "paper", "xanchor": "left", "y": row - _ABOVE}
        chart.add_annotation(place, text=label, showarrow=False)
    chart.update_shapes(opacity=0.4)  # their lines cross the labels
    chart.layout.height = _PHONE_FRAME + _PHONE_ROW * len(labels) + 50 * chart.layout.showlegend
    return chart.update_yaxes(range=[len(labels) - 0.6, -0.8], visible=False)


def _names(standings: pd.DataFrame) -> list[str]:
    pairs = standings[["algorithm", "helped"]].to_numpy()
    return [chart_text(title) + ", helped" * helped for title, helped in pairs]


def _add_runs(chart: go.Figure, own: pd.DataFrame, x: pd.Series, row: int, hover: str) -> None:
    """One algorithm's runs, scattered across its row."""
    title, marks = own["algorithm"].iloc[0], np.where(own["correct"], "circle", "x")
    chart.add_scatter(
        x=x,
        y=row + (0.3 if LOOK.get().narrow else 0.5) * (own["seed"] * 0.618 % 1 - 0.5),
        mode="markers",
        name=chart_text(title),
        marker={
            "color": entrant_colour(title),
            "size": 7,
            "opacity": 0.45,
            "symbol": np.where(own["status"] == "budget", np.char.add(marks, "-open"), marks),
        },
        hovertemplate=hover,
    )


def times_figure(runs: pd.DataFrame, standings: pd.DataFrame, bound: float | None) -> go.Figure:
    """A dot per run, crossed if it was wrong and hollow if it only ran out of budget."""
    chart = blank_figure("sampling time τ")
    narrow = LOOK.get().narrow
    for row, (title, median) in enumerate(standings[["algorithm", "median"]].to_numpy()):
        own = runs[runs["algorithm"] == title]
        _add_runs(chart, own, own["samples"].clip(lower=1), row, "%{x:,} samples")
        text = "unfinished" if math.isnan(median) else amount(median)
        _in_last_column(chart, f"<b>{text}</b>", y=row - _ABOVE * narrow)
    chart.add_scatter(
        x=standings["median"],
        y=list(range(len(standings))),
        mode="text",
        name="median",
        text="┃",  # as text, it takes the ink of a light or a dark theme
        hovertemplate="%{x:,} samples",
    )
    _in_last_column(chart, "┃ median", y=1, yref="paper", yanchor="bottom")
    levels = runs["samples"].clip(lower=1).tolist()
    floors = [bound] if bound and math.isfinite(bound) else []
    axis = count_axis(min(levels + floors), max(levels + floors), most=3 if narrow else 4)
    axis["range"][1] += 0.0 if narrow else 0.35 * np.ptp(axis["range"])
    chart.update_xaxes(axis, showgrid=not narrow)
    for floor in floors:
        add_marker_line(
            chart, floor, f"lower bound on the mean: {amount(floor)}", theme.LOWER_BOUND
        )
        if narrow:  # centred on its line, it could run off the screen
            chart.layout.annotations[-1].update(x=0, xref="paper", xanchor="left")
    rows = (row for _, row in standings.iterrows())
    return _rows_axis(
        chart, [f"<b>{chart_text(row['algorithm'])}</b>  {_badge(row)}" for row in rows]
    )


def _in_last_column(chart: go.Figure, text: str, **place: object) -> None:
    chart.add_annotation(place, x=1, xref="paper", xanchor="right", text=text, showarrow=False)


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
    return _rows_axis(chart, _names(standings))


def regrets_figure(runs: pd.DataFrame, standings: pd.DataFrame) -> go.Figure:
    """A dot per run. Those with no regret, which a log axis lacks, stand at its left end."""
    chart = blank_figure("regret: reward given up in the whole run")
    positive = runs["regret"][runs["regret"] > 0]
    low, high = (positive.min(), positive.max()) if len(positive) else (1.0, 1.0)
    low = max(low, 1e-3)
    for row, title in enumerate(standings["algorithm"]):
        own = runs[runs["algorithm"] == title]
        _add_runs(chart, own, own["regret"].clip(lower=low), row, "%{text}")
        chart.data[-1].text = own["regret"].map(amount)
    chart.update_xaxes(count_axis(low, high, most=4), showgrid=not LOOK.get().narrow)
    return _rows_axis(chart, _names(standings))


def regret_rates_figure(standings: pd.DataFrame) -> go.Figure:
    chart = blank_figure("reward given up per pull")
    rates = standings["regret per pull"].fillna(0)
    chart.add_bar(
        x=rates,
        y=list(range(len(standings))),
        orientation="h",
        marker={"color": list(map(entrant_colour, standings["algorithm"]))},
        text=[significant(rate, 2) for rate in rates],
        textposition="outside",
        hoverinfo="skip",
    )
    chart.update_layout(bargap=0.55 if LOOK.get().narrow else 0.35)
    chart.update_xaxes(range=[0, 1.3 * rates.max() or 1], showticklabels=False, showgrid=False)
    return _rows_axis(chart, _names(standings))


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
        bargap=0.55 if LOOK.get().narrow else 0.2,
        uniformtext={"minsize": 12, "mode": "hide"},
    )
    return _rows_axis(chart.update_xaxes(tickformat=".0%", range=[0, 1]), _names(standings))
