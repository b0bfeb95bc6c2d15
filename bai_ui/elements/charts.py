"""Putting a Plotly figure on the page."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from bai_ui.session import state

_CONFIG = {"displayModeBar": False, "scrollZoom": False}


def show_figure(
    figure: go.Figure, key: str, *, about: Sequence[str] = (), title: str = "", **options: Any
) -> Any:
    """Draw `figure`. `options` go to st.plotly_chart, whose result is returned.

    Its saved files say what it is `about`: the scenario, and any algorithms. They have `title`,
    which a chart needs unless it has a heading of its own above it. See web/saving/plotly.js.
    """
    figure.layout.meta = {"title": title, "about": list(about)}
    state.visit().charts_loaded = True
    return st.plotly_chart(figure, key=key, config=_CONFIG, **options)


def fill_screen(figure: go.Figure, key: str, *, half: bool = False, **options: Any) -> Any:
    """Draw `figure` at a height that follows the window's, as set in web/page.css.

    A figure that has a height of its own keeps it.
    """
    if figure.layout.height:
        return show_figure(figure, f"tall-{key}", height=figure.layout.height, **options)
    return show_figure(figure, f"chart-{key}{'-half' * half}", height="stretch", **options)
