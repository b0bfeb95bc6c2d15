"""τ against one predictor over random problems, on axes that every predictor shares."""

import math
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core.studies.law import comparable, spread
from bai_core.studies.measures import PREDICTORS, Predictor, drawable
from bai_core.words import amount, fold, multiple
from bai_ui.figures.style import (
    LOOK,
    add_band,
    add_line,
    blank_figure,
    chart_text,
    count_axis,
    scaled,
    subscripted,
)
from bai_ui.look import theme

_WEIGHT_TICKS = (1, 10, 100, 1000)


def law_figure(
    points: pd.DataFrame, own: pd.DataFrame, predictor: Predictor, title: str
) -> go.Figure:
    """Each point carries its row's label as custom data. `own` has the user's row, or none."""
    chart = blank_figure(subscripted(predictor.name), f"{chart_text(title)}'s samples, τ")
    everything = pd.concat([points, own]) if len(own) else points
    across = _axis(everything[[each.column for each in PREDICTORS.values()]])
    chart.update_xaxes(across).update_yaxes(_axis(everything[["τ median"]]))
    ends = 10 ** np.array(across["range"])
    keys = ["╌ τ = the prediction"]
    if found := spread(points, predictor):
        add_band(chart, ends, found.low * ends, found.high * ends, theme.MUTED)
        share = "9 in 10" if LOOK.get().narrow else f"nine problems in ten, {fold(found.fold)}"
        keys.insert(0, f"<b>Shaded: {share}</b>")
    add_line(chart, ends, ends, "τ = the prediction", theme.MUTED, dash="dash", width=2)
    chart.update_traces(hoverinfo="skip")

    rows = comparable(points, predictor)
    _add_points(chart, rows, predictor, "random problems", _by_weight(rows, chart))
    if len(own) and len(mine := comparable(own, predictor)):
        outline = {"width": 2, "color": theme.LIGHT.ground}
        star = {"symbol": "star", "size": scaled(26), "color": theme.GOOD, "line": outline}
        _add_points(chart, mine, predictor, "your scenario", star)
        keys.insert(0, f'<span style="color:{theme.GOOD}"><b>★ Your scenario</b></span>')
    corner = {"x": 1, "y": 0, "xref": "paper", "yref": "paper", "xanchor": "right"}
    chart.add_annotation(corner, text="<br>".join(keys), align="right", showarrow=False)
    return chart


def _axis(columns: pd.DataFrame) -> dict[str, Any]:
    values = pd.Series(columns.to_numpy(float).ravel())
    shown = values[drawable(values)].tolist() or [1, 10]
    return count_axis(min(shown), max(shown), most=3 if LOOK.get().narrow else 5)


def _add_points(
    chart: go.Figure, rows: pd.DataFrame, predictor: Predictor, name: str, marker: dict[str, Any]
) -> None:
    chart.add_scatter(
        x=rows[predictor.column].tolist(),
        y=rows["τ median"].tolist(),
        name=name,
        customdata=rows.index.tolist(),
        text=[
            f"τ = {amount(tau)}<br>{subscripted(predictor.name)} = {amount(x)}<br>"
            f"heaviest weight {multiple(weight)}"
            for x, tau, weight in rows[[predictor.column, "τ median", "heaviest weight"]].to_numpy()
        ],
        hovertemplate="%{text}<br><b>Click to open this run</b><extra></extra>",
        mode="markers",
        marker=marker,
    )


def _by_weight(rows: pd.DataFrame, chart: go.Figure) -> dict[str, Any]:
    """Heavier weights get a bigger dot too, so that colour is not the only signal."""
    heaviness = np.log10(rows["heaviest weight"].clip(upper=_WEIGHT_TICKS[-1]))
    return {
        "size": list(map(scaled, 8 + 2.5 * heaviness)),
        "color": heaviness.tolist(),
        "colorscale": theme.WEIGHT_SCALE,
        "reversescale": True,
        "cmin": 0,
        "cmax": math.log10(_WEIGHT_TICKS[-1]),
        "opacity": 0.9,
        "line": {"width": 1, "color": theme.ELIMINATED},
        "showscale": not LOOK.get().narrow,
        "colorbar": {
            "thickness": 12,
            "title": {"text": "heaviest<br>weight"},
            "tickvals": np.log10(_WEIGHT_TICKS),
            "ticktext": list(map(multiple, _WEIGHT_TICKS)),
            "tickfont": {"size": chart.layout.font.size},
        },
    }
