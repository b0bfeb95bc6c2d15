"""The frame that every page opens with: styles, the scenario in the URL, and navigation."""

from collections.abc import Callable, Mapping

import streamlit as st

from bai_core import Scenario
from bai_ui import state, turns
from bai_ui.assets import mount, web_file
from bai_ui.figures.style import blank_figure, show_figure
from bai_ui.text import say

PAGES = {
    "Playground": "app.py",
    "Lessons": "pages/lessons.py",
    "Complexity": "pages/complexity.py",
    "Race": "pages/race.py",
    "The paper": "pages/paper.py",
    "Your data": "pages/your_data.py",
}


def open_page(title: str) -> Scenario:
    """Draw the frame of the page called `title` in PAGES, and return the current scenario."""
    turns.begin_rerun()
    st.set_page_config(
        f"{title} · Best arm lab", web_file("icon.svg"), layout="wide", initial_sidebar_state="auto"
    )
    state.follow_url()
    visit = state.visit()
    styles = web_file("page.css") + (web_file("presenter.css") if visit.presenting else "")
    st.html(f"<style>{styles}</style>")
    parameters = state.link_parameters() | ({"present": "1"} if visit.presenting else {})
    with st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, path in PAGES.items():
            with st.container(key="here" if name == title else None, width="content"):
                st.page_link(path, label=name, query_params=parameters)
        st.space("stretch")
        st.session_state["presenting"] = visit.presenting
        st.toggle("Present", key="presenting", on_change=_switch_presenting)
        with st.container(key="unseen"):
            _listen_to_browser(visit)
    # Always there, so that a message does not shift every later element and remount the player.
    with st.container():
        if visit.refusal:
            with st.container(horizontal=True, vertical_alignment="center"):
                say(f"{visit.refusal} Your scenario is unchanged.", "problem")
                st.button("Dismiss", on_click=setattr, args=(visit, "refusal", None))
    return visit.scenario


def _listen_to_browser(visit: state.Visit) -> None:
    """Learn the type size, and load Plotly in an idle moment so that the first chart is quick."""
    # Presenting is sent so that switching it makes the browser measure again.
    data = {
        "look": [visit.type_size, visit.narrow],
        "turnsOfPage": visit.turns_of_page,
        "presenting": visit.presenting,
        "chartsLoaded": visit.charts_loaded,
    }
    callbacks = {"on_look_change": _note_look, "on_idle_change": lambda: None}
    mount("screen", data, styled=False, **callbacks)
    if st.session_state["screen"].get("idle"):
        show_figure(blank_figure().add_scatter(), "first-chart")


def _note_look() -> None:
    # Streamlit also calls this when a change of page empties the component's state.
    if look := st.session_state["screen"].get("look"):
        state.visit().type_size, state.visit().narrow = look


def _switch_presenting() -> None:
    state.visit().presenting = st.session_state["presenting"]


def tabs(key: str, sections: Mapping[str, Callable[[], None]]) -> None:
    """Tabs of which only the open one is computed."""
    handles = st.tabs(list(sections), key=key, on_change="rerun", bind="query-params")
    for handle, section in zip(handles, sections.values(), strict=True):
        if handle.open:
            with handle:
                section()
