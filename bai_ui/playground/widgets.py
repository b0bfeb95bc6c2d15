"""Widgets that show one setting of the scenario and edit it. They keep no state of their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from bai_core import Scenario
from bai_ui.session import state
from bai_ui.session.controls import control

Change = Callable[[Scenario, Any], Scenario]


def bound(
    widget: Callable[..., Any], label: str, key: str, value: Any, change: Change, **options: Any
) -> None:
    """Draw `widget` at `value`. The user's new value goes through `change`."""

    def apply(new: Any) -> None:
        state.attempt(lambda scenario: change(scenario, new))

    control(widget, label, key, value, apply, **options)


def setting(widget: Callable[..., Any], label: str, name: str, **options: Any) -> None:
    """A widget for the scenario's field `name`."""
    value = getattr(state.scenario(), name)
    value = list(value) if isinstance(value, tuple) else value
    bound(widget, label, name, value, lambda now, new: now.changed(**{name: new}), **options)


def choice(label: str, name: str, titles: Mapping[str, str], **options: Any) -> None:
    setting(
        st.selectbox, label, name, options=list(titles), format_func=titles.__getitem__, **options
    )


def stepped(
    label: str, name: str, steps: Sequence[float], show: Callable[[float], str], **options: Any
) -> None:
    """A slider over uneven `steps`, joined by the current value if a file or link set another."""
    values = sorted({*steps, getattr(state.scenario(), name)})
    # The widget tells values apart by their text, so of two that read alike keep the current.
    by_text = {show(value): value for value in (*values, getattr(state.scenario(), name))}
    setting(
        st.select_slider, label, name, options=list(by_text.values()), format_func=show, **options
    )
