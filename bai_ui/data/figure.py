"""One picture of the answer: each arm's mean on the way from the log's mix to the target."""

import numpy as np
import plotly.graph_objects as go
from scipy.optimize import isotonic_regression

from bai_core.arrays import Floats
from bai_core.logs.estimates.answer import Answer
from bai_core.logs.log import Log
from bai_ui.data.words import amount, arm_name, short
from bai_ui.figures.style import LOOK, blank_figure, chart_text
from bai_ui.look import theme

_LONGEST_LABEL = 19
_MOST_LABELS = 11
_CHARACTER_WIDTH = 0.013  # of the chart's width
_PHONE_CHARACTER_WIDTH = 0.02


def journey_figure(log: Log, answer: Answer) -> go.Figure:
    """x is 0 at the log's mix and 1 at the target. Intervals and labels stand beyond each end."""
    logged, target, count = answer.logged, answer.target, len(log.arms)
    leaders = [target.winner, logged.winner, *(flip.after for flip in answer.flips)]
    important = [log.arms.index(arm) for arm in (*leaders, target.runner_up, logged.runner_up)]
    colours = theme.arm_colours(count, important)
    labelled = list(range(count)) if count <= _MOST_LABELS else list(dict.fromkeys(important))
    ends = np.concatenate([[s.low, s.means, s.high] for s in (logged, target)])
    low, high = ends[np.isfinite(ends)].min(), ends[np.isfinite(ends)].max()
    pad = 0.06 * (high - low) or 1.0
    band = min(0.07 + 0.035 * count, 0.4)
    offsets = band * (np.arange(count) + 1) / (count + 1)

    better = "lower" if log.lower_is_better else "higher"
    title = f"{short(log.measure, 22)} ({better} is better)"
    narrow = LOOK.get().narrow  # then names stand on the right alone, and the y axis goes
    figure = blank_figure(*((chart_text(title), "") if narrow else ("", chart_text(title))))
    for arm, label in enumerate(log.arms):
        figure.add_scatter(
            x=[-offsets[arm], 0, 1, 1 + offsets[arm]],
            y=np.repeat([logged.means[arm], target.means[arm]], 2).tolist(),
            mode="lines",
            line={"color": colours[arm], "width": 5 if label in leaders else 2.2},
            hoverinfo="skip",
        )
    longest = {-1: 0, 1: 0}
    for standing, start, side, colour in (
        (logged, 0, -1, theme.SOURCE),
        (target, 1, 1, theme.TARGET),
    ):
        edge = start + side * band
        figure.add_vrect(start, edge, fillcolor=colour, opacity=0.13, line_width=0, layer="below")
        heights = _spread(standing.means[labelled], 0.085 * (high - low + 2 * pad), low, high)
        for arm, label in enumerate(log.arms):
            x, mean, name = start + side * offsets[arm], standing.means[arm], arm_name(label)
            value, least, most = (
                amount(log, answer, v[arm]) for v in (standing.means, standing.low, standing.high)
            )
            figure.add_scatter(
                x=[x] * 3,
                y=np.clip([standing.low[arm], mean, standing.high[arm]], low - pad, high + pad),
                mode="lines+markers",
                line={"color": colours[arm], "width": 3},
                marker={"size": [0, 11, 0], "opacity": 1, "line": {"width": 0}},
                text=chart_text(f"{name}: {value}, from {least} to {most}"),
                hoverinfo="text",
            )
            if arm in labelled:
                named = f"{short(name, max(8, _LONGEST_LABEL - len(value) - 4 * narrow))}: "
                text = f"\u00a0{'' if narrow and side < 0 else named}{value}\u00a0"
                longest[side] = max(longest[side], len(text))
                place = (x, mean), (edge + side * 0.05, heights[labelled.index(arm)])
                _label(figure, *place, text, colours[arm], bold=label == standing.winner)
    for flip in answer.flips:
        figure.add_scatter(
            x=[flip.at] * 2,
            y=[low - pad, flip.mean],
            mode="lines+markers",
            line={"color": theme.MUTED, "dash": "dot", "width": 1.5},
            marker={"size": [0, 18], "symbol": "circle-open", "opacity": 1, "line": {"width": 3}},
            text=chart_text(f"{arm_name(flip.after)} takes the lead at {flip.at:.1%}"),
            hoverinfo="text",
        )

    character, widest = (_PHONE_CHARACTER_WIDTH, 0.45) if narrow else (_CHARACTER_WIDTH, 0.31)
    left, right = (min(character * longest[side], widest) for side in (-1, 1))
    width = (1.1 + 2 * band) / (1 - left - right)
    figure.update_xaxes(
        range=[-0.05 - band - left * width, 1.05 + band + right * width],
        tickvals=[-band / 2, 0.5, 1 + band / 2],
        ticktext=["<b>Log</b>", "" if narrow else "halfway", "<b>Target</b>"],
        tickangle=0,
        showgrid=False,
    )
    figure.update_yaxes(
        range=[low - pad, high + pad],
        tickformat="~%" if log.is_rate else ",~g",
        showgrid=False,
        ticks="outside",
        nticks=7,
        visible=not narrow,
    )
    return figure.update_layout(margin={"t": 6})


def _label(
    figure: go.Figure,
    mark: tuple[float, float],
    place: tuple[float, float],
    text: str,
    colour: str,
    bold: bool,
) -> None:
    """Text in the theme's own colour, which stays legible, on a thin line to its mark."""
    elbow = place[0] + (0.05 if place[0] < 0 else -0.05)
    figure.add_scatter(
        x=[mark[0], elbow, place[0]],
        y=[mark[1], mark[1], place[1]],
        mode="lines+markers+text",
        line={"color": colour, "width": 1},
        marker={"size": [0, 0, 8], "symbol": "square", "opacity": 1, "line": {"width": 0}},
        text=["", "", f"<b>{chart_text(text)}</b>" if bold else chart_text(text)],
        textposition="middle left" if place[0] < 0 else "middle right",
        cliponaxis=False,
        hoverinfo="skip",
    )


def _spread(heights: Floats, gap: float, low: float, high: float) -> Floats:
    """The nearest heights that are `gap` apart and in the same order."""
    order = np.argsort(heights)
    steps = gap * np.arange(len(heights))
    packed = isotonic_regression(heights[order] - steps).x.clip(low, max(low, high - steps[-1]))
    return (packed + steps)[np.argsort(order)]
