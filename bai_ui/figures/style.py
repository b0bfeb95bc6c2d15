"""The look that all Plotly charts share. Text and grid colours follow Streamlit's theme."""

import html
import math
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple

import plotly.graph_objects as go
from numpy.typing import ArrayLike

from bai_core.fitting import fit_labels
from bai_core.words import amount
from bai_ui.look import theme


class Look(NamedTuple):
    """The screen that charts are drawn for."""

    type_size: int = 15  # of the page's text in pixels, which charts match
    narrow: bool = False  # a phone


# Each rerun has a thread, and so a value, of its own.
LOOK = ContextVar("look", default=Look())  # noqa: B039 - a NamedTuple is immutable


class Label(NamedTuple):
    text: str
    height: float  # on the axis's own scale, so log₁₀ on a log axis
    colour: str


def blank_figure(x_title: str = "", y_title: str = "") -> go.Figure:
    """An empty chart. Put its title above it with `say(..., "heading")`, where it can wrap."""
    size = 12 if LOOK.get().narrow else LOOK.get().type_size
    axis = {"tickfont": {"size": size}, "automargin": True, "fixedrange": True, "zeroline": False}
    return go.Figure(
        layout={
            "margin": {"l": 10, "r": 10, "t": 24, "b": 10},
            "font": {"size": size},
            "showlegend": False,
            "legend": {"orientation": "h", "y": 1.08, "yanchor": "bottom", "font": {"size": size}},
            "hoverlabel": {"font": {"size": size}},
            "xaxis": axis | {"title": {"text": x_title, "font": {"size": size}}},
            "yaxis": axis | {"title": {"text": y_title, "font": {"size": size}}},
        }
    )


def scaled(pixels: float) -> int:
    """A mark's size, grown with the type so that a projector shows what a laptop does."""
    return round(pixels * LOOK.get().type_size / Look().type_size)


def chart_text(text: str) -> str:
    """`text` made literal for Plotly, which would read tags and %{templates} in it."""
    return html.escape(text, quote=False).replace("%{", "%&#123;").replace("$", "&#36;")


def subscripted(text: str) -> str:
    """`chart_text`, with a true subscript in H_ν."""
    return chart_text(text).replace("H_ν", "H<sub>ν</sub>")


def chart_labels(labels: Sequence[str], width: int, lines: int = 1) -> list[str]:
    """`labels` fitted into `lines` lines of `width` letters, as Plotly's text."""
    return ["<br>".join(map(chart_text, each)) for each in fit_labels(labels, width, lines)]


def add_line(
    figure: go.Figure, x: ArrayLike, y: ArrayLike, name: str, colour: str, **style: Any
) -> None:
    mode = style.pop("mode", "lines")
    figure.add_scatter(x=x, y=y, name=name, mode=mode, line={"color": colour, "width": 3} | style)


def add_dot(figure: go.Figure, x: float, y: float, name: str, colour: str, size: int = 18) -> None:
    marker = {"color": colour, "size": size}
    figure.add_scatter(x=[x], y=[y], mode="markers", name=name, marker=marker)


def add_band(
    figure: go.Figure, x: Iterable[float], low: Iterable[float], high: Iterable[float], colour: str
) -> None:
    """Over a single x it is a thick upright stroke."""
    xs = list(x)
    figure.add_scatter(
        x=xs + xs[::-1],
        y=[*high, *list(low)[::-1]],
        mode="lines",
        line={"color": theme.translucent(colour, 0.16), "width": 10 * (len(xs) == 1)},
        fill="toself",
        fillcolor=theme.translucent(colour, 0.16),
        hoverinfo="skip",
        showlegend=False,
    )


def add_marker_line(figure: go.Figure, x: float, text: str, colour: str = theme.MUTED) -> None:
    """A dashed vertical line, named at its top."""
    line = {"color": colour, "width": 2, "dash": "dash"}
    figure.add_shape(type="line", x0=x, x1=x, y0=0, y1=1, yref="paper", line=line)
    place = math.log10(x) if figure.layout.xaxis.type == "log" else x
    figure.add_annotation(x=place, y=1, yref="paper", yanchor="bottom", text=text, showarrow=False)


def name_at(chart: go.Figure, x: float, y: float, text: str, colour: str, **place: str) -> None:
    style = {"yanchor": "bottom", "font": {"color": colour}, "showarrow": False} | place
    chart.add_annotation(x=x, y=y, text=f"<b>{text}</b>", **style)


def label_ends(figure: go.Figure, labels: Sequence[Label], span: float, gap: float = 0.06) -> None:
    """Name lines in the right margin, nudged `gap` of the y axis's `span` apart.

    A phone has no room for a margin, and gets a legend.
    """
    if LOOK.get().narrow:
        names = {label.text for label in labels}
        figure.for_each_trace(lambda trace: trace.update(showlegend=trace.name in names))
        figure.layout.showlegend = True
        return
    floor = -math.inf
    for label in sorted(labels, key=lambda label: label.height):
        floor = max(label.height, floor + gap * span)
        figure.add_annotation(
            {"x": 1, "xref": "paper", "y": label.height, "xanchor": "left"},
            ax=18,
            ay=floor,
            ayref="y",
            arrowcolor=label.colour,
            arrowwidth=1,
            text=f"<b>{label.text}</b>",
            font={"color": label.colour},
        )
    longest = max(
        (len(label.text.replace("<sub>", "").replace("</sub>", "")) for label in labels), default=0
    )
    figure.layout.margin.r = 30 + 0.53 * figure.layout.font.size * longest


def count_axis(low: float, high: float, most: int = 7) -> dict[str, Any]:
    """A log axis over [low, high] whose ticks read "1 million"."""
    ends = [math.log10(low or 1e-3) - 0.2, math.log10(high or 1e-3) + 0.2]
    ends = [min(ends[0], math.floor(ends[1]) - 0.05), max(ends[1], math.ceil(ends[0]) + 0.05)]
    powers = range(math.ceil(ends[0]), math.floor(ends[1]) + 1)
    ticks = [10.0**power for power in powers[:: math.ceil(len(powers) / most)]]
    return {"type": "log", "range": ends, "tickvals": ticks, "ticktext": list(map(amount, ticks))}
