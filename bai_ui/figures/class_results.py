"""A class as dots: samples spent against right or wrong, beside the algorithms and the bound."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core import ALGORITHMS
from bai_core.arrays import Floats
from bai_core.engine import guarantees
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_core.words import amount
from bai_ui.figures.style import add_marker_line, blank_figure, chart_text, count_axis
from bai_ui.look import theme

_NOTHING = game.PURCHASE / 2.5  # where a student who took no samples stands on the log axis
_LANE = 0.7


def _stacked(table: pd.DataFrame, right: str) -> Floats:
    """Heights: the lane of right or wrong, with equal results spread about its middle."""
    place = np.log10(table.samples.clip(lower=_NOTHING)).mul(6).round()
    equals = table.groupby([place, table[right]]).samples
    sizes = equals.transform("size")
    step = min(0.075, _LANE / sizes.max())
    return (table[right] + step * (equals.cumcount() - (sizes - 1) / 2)).to_numpy(float)


def class_figure(
    study: Study, players: pd.DataFrame, runs: Mapping[str, pd.DataFrame]
) -> go.Figure:
    """`players` has student, samples, sure and right. `runs` are tables from `simulate`."""
    chart = blank_figure("samples spent")
    size = chart.layout.font.size
    players = players.sort_values("sure").assign(height=lambda table: _stacked(table, "right"))
    for sure, name, symbol in ((True, "sure", "circle"), (False, "guessed", "circle-open")):
        group = players[players.sure == sure]
        chart.add_scatter(
            x=group.samples.clip(lower=_NOTHING),
            y=group.height,
            name=f"student, {name}",
            mode="markers",
            marker={
                "color": theme.ARM_PULLS,
                "symbol": symbol,
                "size": 0.8 * size,
                "line": {"width": 2 * (not sure)},
            },
            hovertext=[
                f"{chart_text(student)}: {samples:,}"
                for student, samples in zip(group.student, group.samples, strict=True)
            ],
            hoverinfo="text",
        )
    for name, table in runs.items():
        algorithm, colour = ALGORITHMS[name], theme.algorithm_colour(name)
        helped = "<br>(helped by its grid)" * guarantees.helped(algorithm, study.problem)
        chart.add_scatter(
            x=table.samples,
            y=_stacked(table, "correct"),
            mode="markers",
            marker={"color": colour, "symbol": "diamond", "size": 0.8 * size},
            showlegend=False,
            hoverinfo="x",
        )
        chart.add_annotation(
            x=np.log10(table.samples.median()),
            y=0.5,
            yanchor="top",
            text=f"<b>{algorithm.title}</b><br>{int((~table.correct).sum())} of {len(table)} "
            f"wrong{helped}",
            showarrow=False,
            xshift=size,
        )
    most = max(table.samples.max() for table in runs.values())
    axis = count_axis(_NOTHING, 3 * most)
    axis["ticktext"][0] = "none"
    chart.update_xaxes(axis).update_layout(showlegend=True)
    chart.update_yaxes(range=[-0.5, 1.5], tickvals=[0, 1], ticktext=["wrong", "right"])
    chart.add_hrect(y0=-0.5, y1=0.5, fillcolor=theme.ELIMINATED, opacity=0.13, line_width=0)
    if bound := study.hardness.lower_bound:
        add_marker_line(chart, bound, f"lower bound: {amount(bound)}")
    return chart.update_yaxes(showgrid=False)
