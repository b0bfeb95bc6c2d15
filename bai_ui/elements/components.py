"""Mounting the modules of web/entries on a Streamlit page."""

from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st

from bai_ui.server.scripts import script_path

# Streamlit sends a component's script again with each change of its data, so this one only
# fetches the real one. A browser remembers a failed import, so each retry has a new address.
_LOADER = """
const load = (tries) =>
  import(new URL(`%s${tries ? `?try=${tries}` : ""}`, location.href)).catch(() =>
    new Promise((wake) => setTimeout(wake, 1000 * (tries + 1))).then(() => load(tries + 1)));
const loaded = load(0);
export default async (component) => (await loaded).default(component);
"""


@cache
def _registered(name: str) -> Callable[..., Any]:
    return st.components.v2.component(name, js=_LOADER % script_path(name))


def mount(
    name: str, data: object, key: str | None = None, **events: Callable[[Any], object]
) -> None:
    """Show web/entries/`name`.js. What it sends as an event goes to the function of that name."""
    key = key or name

    def listener(event: str) -> Callable[[], None]:
        def call() -> None:
            # A change of page can empty the component's state, or remove it, before this call.
            if (value := st.session_state.get(key, {}).get(event)) is not None:
                events[event](value)

        return call

    _registered(name)(key=key, data=data, **{f"on_{e}_change": listener(e) for e in events})


def keep_in_browser(name: str, text: str | None, found: Callable[[str], None]) -> None:
    """Store `text`. `found` gets what is stored: when `text` is None, and if another tab writes."""
    with st.container(key=f"unseen-{name}"):
        mount("kept", {"name": name, "text": text}, f"kept-{name}", found=found)
