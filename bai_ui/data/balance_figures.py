"""Where the weights take each margin, and how much of each arm's data they leave in use."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.logs.estimates.answer import Answer
from bai_core.logs.log import Log
from bai_ui.data.words import arm_name, margin_value, margins
from bai_ui.figures.style import LOOK, blank_figure, chart_labels
from bai_ui.look import theme

MOST_MARGINS = 12
_GAP = "\u00a0" * 4  # keeps a value clear of the target's ring


def margins_in_sight(answer: Answer, most: int = MOST_MARGINS) -> pd.DataFrame:
    """Those that move most, with each context's first served before any has a second."""
    table = margins(answer).sort_values("shift", ascending=False, kind="stable")
    turns = table.groupby("context").cumcount().sort_values(kind="stable")
    return table.loc[turns.index[:most]].sort_index()


def balance_figure(answer: Answer) -> go.Figure:
    """A line for each margin. Shares have one scale, and each number is drawn in its own sds."""
    table, figure = margins_in_sight(answer), blank_figure()
    shares = table[table.is_share]
    widest = max(shares.log.max(), shares.weighted.max()) if len(shares) else 1.0
    reach = 2 * max(table["shift"].max(), 0.5)

    def placed(column: str) -> pd.Series:
        in_sds = 0.5 + (table[column] - table.log) / table.scale / reach
        return in_sds.where(~table.is_share, table[column] / widest)

    heights, rises = -np.arange(len(table)), table.weighted >= table.log
    for start, end, height in zip(placed("log"), placed("weighted"), heights, strict=True):
        line = {"color": theme.translucent(theme.MUTED, 0.45), "width": 3}
        figure.add_scatter(
            x=[start, end],
            y=[height] * 2,
            mode="lines",
            line=line,
            showlegend=False,
            hoverinfo="skip",
        )
    for column, name, marker, outward in (
        ("log", "Log", {"color": theme.SOURCE, "size": 13}, ~rises),
        ("weighted", "Weighted", {"color": theme.TARGET, "size": 11}, rises),
        ("target", "Target", {"color": theme.TARGET, "size": 21, "symbol": "circle-open"}, None),
    ):
        values = [margin_value(*pair) for pair in zip(table[column], table.is_share, strict=True)]
        figure.add_scatter(
            x=placed(column).tolist(),
            y=heights.tolist(),
            name=name,
            mode="markers" if outward is None else "markers+text",
            marker=marker | {"line": {"width": 2.5 if outward is None else 0}},
            text=[f"{_GAP}{value}{_GAP}" for value in values],
            textposition=None
            if outward is None
            else np.where(outward, "middle right", "middle left"),
            cliponaxis=False,
            hoverinfo="name+text",
        )
    names = chart_labels(table["name"].tolist(), 18 if LOOK.get().narrow else 30, 3)
    figure.update_xaxes(range=[-0.25, 1.25], visible=False)
    figure.layout.margin.r = 2.5 * figure.layout.font.size
    figure.update_yaxes(tickvals=heights, ticktext=names, range=[0.4 - len(table), 0.6])
    return figure.update_layout(
        showlegend=True, legend={"y": 1, "x": 1, "xanchor": "right", "itemclick": False}
    )


def height_for(figure: go.Figure) -> int:
    """In pixels, for either chart: enough for the label with the most lines, on every row."""
    labels = figure.layout.yaxis.ticktext
    row = 0.6 + 1.3 * (1 + max(label.count("<br>") for label in labels))
    return 90 + round(LOOK.get().type_size * max(row * len(labels), min(4 * len(labels), 18)))


def worth_figure(log: Log, answer: Answer) -> go.Figure:
    """Each arm's effective size, inside a bar of all that it has."""
    rows, figure = log.rows, blank_figure()
    sizes = rows.arm_sizes.tolist()
    if rows.units is not None:
        sizes = [len(np.unique(rows.units[own])) for own in rows.by_arm]
    worth, heights = answer.target.effective_sizes, -np.arange(len(sizes))
    texts = [f"\u00a0{kept:,.0f} of {size:,.0f}" for kept, size in zip(worth, sizes, strict=True)]
    figure.layout.margin.r = 0.55 * figure.layout.font.size * max(map(len, texts))
    bars = {"y": heights.tolist(), "orientation": "h", "width": 0.5, "hoverinfo": "skip"}
    figure.add_bar(
        x=sizes,
        marker_color=theme.translucent(theme.SOURCE, 0.35),
        text=texts,
        textposition="outside",
        constraintext="none",
        cliponaxis=False,
        **bars,
    )
    figure.add_bar(x=worth.tolist(), marker_color=theme.TARGET, **bars)
    names = chart_labels(list(map(arm_name, log.arms)), 20, 4)
    figure.update_xaxes(range=[0, max(sizes)], visible=False)
    figure.update_yaxes(tickvals=heights, ticktext=names, range=[0.4 - len(sizes), 0.6])
    return figure.update_layout(barmode="overlay")
