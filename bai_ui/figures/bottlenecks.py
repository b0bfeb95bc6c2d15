"""The map of bottlenecks."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core import Scenario
from bai_core.studies.knobs import KNOBS
from bai_core.words import amount
from bai_ui.figures.style import LOOK, blank_figure
from bai_ui.look import theme


def map_figure(cells: pd.DataFrame, scenario: Scenario, across: str, up: str) -> go.Figure:
    chart = blank_figure(KNOBS[across].axis, KNOBS[up].axis)
    words = {"arms": "arms", "alpha": "α", "tie": "tie", "moments": "∞", "family": "undefined"}
    words |= {"width": "∞", "promise": "undefined"}

    def grid(values: pd.Series) -> np.ndarray:
        table = cells.assign(shown=values).pivot(index=up, columns=across, values="shown")
        return table.reindex(index=KNOBS[up].values, columns=KNOBS[across].values).to_numpy()

    names = "<b>" + cells["bottleneck"].map(words) + "</b>"
    sizes = cells["difficulty"].map(amount).where(cells["arms' share"].notna(), "")
    chart.add_heatmap(
        x=KNOBS[across].said(scenario.units),
        y=KNOBS[up].said(scenario.units),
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
