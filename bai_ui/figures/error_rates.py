"""Measured error rates, with their 95% intervals, against a budget or any other setting."""

import pandas as pd
import plotly.graph_objects as go

from bai_core.studies.race import entrants
from bai_ui.figures.style import (
    Label,
    add_band,
    add_line,
    blank_figure,
    chart_text,
    count_axis,
    label_ends,
)
from bai_ui.look import theme

_SHORT_LEGEND = 5


def entrant_colour(title: str) -> str:
    entrant = entrants()[title]
    usual = theme.algorithm_colour(entrant.player.name)
    return (
        theme.PRINTED.get(entrant.player.name, usual) if entrant.constants == "printed" else usual
    )


def rate_figure(
    rates: pd.DataFrame,
    x: str,
    x_title: str,
    y_title: str = "runs that are wrong",
    top: float = 1.0,
) -> go.Figure:
    """A line per algorithm: solid with a guarantee, dotted with hollow marks without one."""
    chart = blank_figure(x_title, y_title)
    labels = []
    for name, rows in rates.groupby("algorithm", sort=False):
        entrant, first = entrants()[str(name)], rows.iloc[0]
        colour, proved = entrant_colour(str(name)), first.get("has a guarantee", entrant.guaranteed)
        title = chart_text(entrant.title) + ", helped" * bool(first.get("helped"))
        add_band(chart, rows[x], rows["low"], rows["high"], colour)
        add_line(
            chart,
            rows[x],
            rows["rate"],
            title,
            colour,
            mode="lines+markers",
            dash="solid" if proved else "dot",
        )
        chart.data[-1].marker = {"symbol": "circle" if proved else "circle-open", "size": 7}
        labels.append(Label(title, rows["rate"].iloc[-1], colour))
    label_ends(chart, labels, top, gap=0.085)
    if chart.layout.showlegend and len(labels) > _SHORT_LEGEND:
        chart.layout.height = 100 + 45 * len(labels)  # Plotly gives a legend half of it at most
    return chart.update_yaxes(range=[-0.04 * top, 1.04 * top], tickformat=".0%")


def budget_figure(rates: pd.DataFrame) -> go.Figure:
    chart = rate_figure(rates, "budget", "budget, in samples")
    return chart.update_xaxes(count_axis(rates["budget"].min(), rates["budget"].max(), most=4))
