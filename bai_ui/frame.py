"""The frame that every page opens with: styles, the scenario in the URL, and navigation."""

from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bai_core import Scenario
from bai_ui.classroom.hosting import class_button, curtain
from bai_ui.elements.charts import show_figure
from bai_ui.elements.components import mount
from bai_ui.elements.head_start import later
from bai_ui.elements.text import say
from bai_ui.elements.why import follow_why
from bai_ui.figures.style import LOOK, Look, blank_figure
from bai_ui.session import address, state
from bai_ui.session.controls import control
from bai_ui.web import web_file

PAGES = {
    "Playground": "app.py",
    "Lessons": "pages/lessons.py",
    "Complexity": "pages/complexity.py",
    "Race": "pages/race.py",
    "The paper": "pages/paper.py",
    "Your data": "pages/your_data.py",
    "Your course": "pages/course.py",
}


def open_page(title: str) -> Scenario:
    """Draw the frame of the page called `title` in PAGES, and return the current scenario."""
    address.follow(title)
    visit = state.visit()
    LOOK.set(visit.look)
    st.set_page_config(
        f"{title} · Best arm lab", web_file("icon.svg"), layout="wide", initial_sidebar_state="auto"
    )
    sheets = map(web_file, ("shared/colours.css", "page.css", "streamlit.css"))
    st.html(f"<style>{''.join(sheets)}{curtain()}</style>")
    row = st.container(key="navigation", horizontal=True, vertical_alignment="center", gap="xsmall")
    row.empty()  # keeps its room
    later(lambda: _navigation(row, title, visit))
    # Always there, so that a message does not shift every later element and remount the player.
    with st.container():
        if visit.refusal:
            with st.container(horizontal=True, vertical_alignment="center"):
                say(visit.refusal, "problem")
                st.button("Dismiss", on_click=setattr, args=(visit, "refusal", None))
    return visit.scenario


def open_in_playground(fresh: Scenario) -> NoReturn:
    """Go there as a link would. st.switch_page would leave a false entry for Back to land on."""
    mount("jump", f"./?{urlencode(address.invitation('Playground', fresh))}")
    st.stop()


def _navigation(row: DeltaGenerator, title: str, visit: state.Visit) -> None:
    with row:
        for name, path in PAGES.items():
            place = st.container(key="here", width="content") if name == title else st
            place.page_link(path, label=name, query_params=address.parameters(name))
        st.space("stretch")
        class_button()
        control(st.toggle, "Present", "presenting", visit.presenting, _switch_presenting)
        with st.container(key="unseen"):
            _listen_to_browser(visit)
            follow_why()


def _listen_to_browser(visit: state.Visit) -> None:
    """Learn the type size, and load Plotly in an idle moment so that the first chart is quick."""

    def note_look(report: list[int]) -> None:
        visit.look = Look(report[0], bool(report[1]))

    data = {
        "look": list(visit.look),
        "presenting": visit.presenting,
        # A lesson has no use for Plotly, and must not stall for it.
        "chartsLoaded": visit.charts_loaded or visit.page == "Lessons",
    }
    mount("screen", data, look=note_look, idle=lambda _: None)
    if st.session_state["screen"].get("idle"):
        show_figure(blank_figure().add_scatter(), "first-chart")


def _switch_presenting(on: bool) -> None:
    state.visit().presenting = on
