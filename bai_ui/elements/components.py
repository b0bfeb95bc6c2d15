"""Mounting the modules of web/entries on a Streamlit page."""

from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st

from bai_ui.web import web_file


@cache
def _registered(name: str) -> Callable[..., Any]:
    return st.components.v2.component(name, js=web_file(f"built/{name}.js"))


def mount(name: str, data: object, key: str | None = None, **events: Callable[[Any], None]) -> None:
    """Show web/entries/`name`.js. What it sends as an event goes to the function of that name."""
    key = key or name

    def listener(event: str) -> Callable[[], None]:
        def call() -> None:
            # A change of page can empty the component's state, or remove it, before this call.
            if (value := st.session_state.get(key, {}).get(event)) is not None:
                events[event](value)

        return call

    _registered(name)(key=key, data=data, **{f"on_{e}_change": listener(e) for e in events})
