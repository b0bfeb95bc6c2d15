"""The frame that every page opens with: styles, the scenario in the URL, and navigation."""

from functools import cache
from pathlib import Path

import streamlit as st

from bai_core import Scenario
from bai_ui import state
from bai_ui.text import say

WEB = Path(__file__).parent / "web"
PAGES = {
    "Playground": "app.py",
    "Lessons": "pages/lessons.py",
    "Complexity": "pages/complexity.py",
    "Race": "pages/race.py",
    "The paper": "pages/paper.py",
    "Your data": "pages/your_data.py",
}


@cache
def web_file(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def open_page(title: str) -> Scenario:
    """Draw the frame of the page called `title` in PAGES, and return the current scenario."""
    st.set_page_config(
        f"{title} · Best arm lab", web_file("icon.svg"), layout="wide", initial_sidebar_state="auto"
    )
    state.follow_url()
    visit = state.visit()
    styles = web_file("page.css") + (web_file("presenter.css") if visit.presenting else "")
    st.html(f"<style>{styles}</style>")
    parameters = state.link_parameters()
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, path in PAGES.items():
            with st.container(key="here" if name == title else None, width="content"):
                st.page_link(path, label=name, query_params=parameters)
        st.space("stretch")
        st.session_state["presenting"] = visit.presenting
        st.toggle("Present", key="presenting", on_change=_switch_presenting)
    # Always there, so that a message does not shift every later element and remount the player.
    with st.container():
        if visit.refusal:
            say(f"{visit.refusal} Your scenario is unchanged.", "problem")
            visit.refusal = None
    return visit.scenario


def _switch_presenting() -> None:
    state.visit().presenting = st.session_state["presenting"]
