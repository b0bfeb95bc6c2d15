"""The look that all Plotly charts share. Text and grid colours follow Streamlit's theme."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from bai_ui import state

_CONFIG = {"displayModeBar": False, "scrollZoom": False}


def blank_figure(x_title: str = "", y_title: str = "", height: int = 400) -> go.Figure:
    """An empty chart. Put its title above it with `say(..., "heading")`, where it can wrap."""
    size = 20 if state.visit().presenting else 15
    axis = {
        "tickfont": {"size": size},
        "title": {"font": {"size": size}},
        "automargin": True,
        "fixedrange": True,
        "zeroline": False,
    }
    figure = go.Figure(
        layout={
            "height": height,
            "margin": {"l": 10, "r": 10, "t": 24, "b": 10},
            "font": {"size": size},
            "showlegend": False,
            "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "font": {"size": size}},
            "hoverlabel": {"font": {"size": size}},
            "xaxis": axis,
            "yaxis": axis,
        }
    )
    return figure.update_layout(xaxis_title_text=x_title, yaxis_title_text=y_title)


def show_figure(figure: go.Figure, key: str, **options: Any) -> Any:
    """Draw `figure`. `options` go to st.plotly_chart, whose result is returned."""
    return st.plotly_chart(figure, key=key, config=_CONFIG, **options)
