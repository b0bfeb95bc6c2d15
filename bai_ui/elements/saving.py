"""A button that saves a file made from the page as it stands after the click.

Streamlit's download button asks for its file while text typed just before is still on its way,
and so can save the old. This one's click travels behind that text.
"""

import base64
import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st

from bai_ui.elements.components import mount
from bai_ui.elements.text import say
from bai_ui.session import state


def save_button(label: str, name: str, make: Callable[[], str | bytes], **options: Any) -> None:
    """`make` may draw its progress, and its ValueError is shown. `name` is unique on the page."""
    # A wish outlives a rerun that is cut short, though not a change of page.
    wishes: dict[tuple[str, int], str] = st.session_state.setdefault("files wanted", {})
    wish = name, state.visit().arrivals

    def want() -> None:
        wishes.setdefault(wish, secrets.token_hex(8))

    st.button(label, f"save-{name}", on_click=want, **options)
    if wish not in wishes:
        return
    try:
        content = make()
    except ValueError as error:
        del wishes[wish]
        say(f"It was not saved: {error}.", "problem")
        return
    packed = base64.b64encode(content.encode() if isinstance(content, str) else content).decode()
    data = {"id": wishes[wish], "name": name, "content": packed}
    with st.container(key=f"unseen-{name}"):
        mount("deliver", data, f"deliver-{name}", done=lambda _: wishes.pop(wish, None))
