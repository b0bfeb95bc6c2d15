"""One picture of the answer: each arm's mean on the way from the log's mix to the target."""

from typing import NamedTuple

import numpy as np
import plotly.graph_objects as go
from scipy.optimize import isotonic_regression

from bai_core.arrays import Floats
from bai_core.fitting import Lines, columns, fit_labels
from bai_core.logs.estimates.answer import Answer
from bai_core.logs.log import Log
from bai_ui.data.words import amount, arm_name
from bai_ui.figures.style import LOOK, blank_figure, chart_labels, chart_text
from bai_ui.look import theme

_MOST_LABELS = 11
_LINE = 0.075  # a line of text, as a share of the chart's height


class _Room(NamedTuple):
    """For the labels at the two ends."""

    letter: float  # the width of one, as a share of the chart's
    each: int  # letters in a label, if names are to stand at both ends
    alone: int  # and if at the right alone


_WIDE, _PHONE = _Room(0.0105, 26, 42), _Room(0.02, 0, 24)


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
    title = chart_labels([log.measure], 34, 2)[0]
    title += f"{' ' if columns(log.measure) < 18 else '<br>'}({better} is better)"
    narrow = LOOK.get().narrow  # then the y axis goes
    room = _PHONE if narrow else _WIDE
    figure = blank_figure(*((title, "") if narrow else ("", title)))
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
        texts = _end_labels(log, answer, labelled, side, room)
        longest[side] = 2 + max(columns(line) for lines in texts for line in lines)
        sizes = (0.01 + _LINE * np.array(list(map(len, texts)))) * (high - low + 2 * pad)
        heights = _spread(standing.means[labelled], sizes, low - pad, high + pad)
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
                index = labelled.index(arm)
                place = (x, mean), (edge + side * 0.05, heights[index])
                _label(figure, *place, texts[index], colours[arm], bold=label == standing.winner)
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

    left, right = (
        min(room.letter * longest[side], widest) for side, widest in ((-1, 0.3), (1, 0.5))
    )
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


def _end_labels(log: Log, answer: Answer, arms: list[int], side: int, room: _Room) -> list[Lines]:
    """Each of `arms` with its mean. Names too long for both ends get more room at the right."""
    names = [arm_name(log.arms[arm]) for arm in arms]
    logged, target = (
        [amount(log, answer, mean) for mean in standing.means[arms]]
        for standing in (answer.logged, answer.target)
    )
    values, taken = (logged if side < 0 else target), 2 + max(map(len, logged + target))
    if side < 0 and max(map(columns, names)) + taken > room.each:
        return [(value,) for value in values]
    fitted = fit_labels(names, room.alone - taken, min(_MOST_LABELS // len(arms), 3))
    return [
        (*lines[:-1], f"{lines[-1]}: {value}") for lines, value in zip(fitted, values, strict=True)
    ]


def _label(
    figure: go.Figure,
    mark: tuple[float, float],
    place: tuple[float, float],
    lines: Lines,
    colour: str,
    bold: bool,
) -> None:
    """Text in the theme's own colour, which stays legible, on a thin line to its mark."""
    elbow = place[0] + (0.05 if place[0] < 0 else -0.05)
    padded = (f"\u00a0{chart_text(line)}\u00a0" for line in lines)
    text = "<br>".join(f"<b>{line}</b>" if bold else line for line in padded)
    figure.add_scatter(
        x=[mark[0], elbow, place[0]],
        y=[mark[1], mark[1], place[1]],
        mode="lines+markers+text",
        line={"color": colour, "width": 1},
        marker={"size": [0, 0, 8], "symbol": "square", "opacity": 1, "line": {"width": 0}},
        text=["", "", text],
        textposition="middle left" if place[0] < 0 else "middle right",
        cliponaxis=False,
        hoverinfo="skip",
    )


def _spread(heights: Floats, sizes: Floats, low: float, high: float) -> Floats:
    """The nearest heights, in the same order, at which labels of these `sizes` do not overlap."""
    order = np.argsort(heights)
    steps = sizes[order].cumsum() - sizes[order] / 2
    packed = isotonic_regression(heights[order] - steps).x.clip(low, max(low, high - sizes.sum()))
    return (packed + steps)[np.argsort(order)]
