"""Gathering scenarios into a course page."""

from concurrent.futures import BrokenExecutor

import streamlit as st

from bai_core import Scenario
from bai_core.studies.knobs import KNOBS
from bai_ui.elements.text import say
from bai_ui.exports import course
from bai_ui.server.workers.pool import EXPERIMENTS
from bai_ui.session.controls import control


def course_controls(scenario: Scenario) -> None:
    chapters: list[course.Chapter] = st.session_state.setdefault("course chapters", [])
    knobs = course.knobs_for(scenario)
    chosen = st.session_state.get("course knob")
    say(
        "One file for your course site, with no server. Add each scenario that it should hold.",
        "note",
    )
    knob = control(
        st.selectbox,
        "Its slider turns",
        "course-knob",
        chosen if chosen in knobs else course.DEFAULT_KNOB,
        lambda name: st.session_state.update({"course knob": name}),
        options=knobs,
        format_func=lambda name: KNOBS[name].title,
    )
    if st.button("Add this scenario", width="stretch"):
        try:
            _add(chapters, scenario, knob)
        except (ValueError, BrokenExecutor) as error:
            say(f"It was not added: {error}.", "problem")
    for number, chapter in enumerate(chapters, 1):
        with st.container(horizontal=True, vertical_alignment="center"):
            say(f"{number}. {chapter['title']}: {chapter['knob']}", "note")
            st.button(
                "Remove", f"remove-{number}", on_click=chapters.__delitem__, args=(number - 1,)
            )
    st.download_button(
        "Save the course page",
        lambda: course.course_html(chapters),
        "course.html",
        on_click="ignore",
        disabled=not chapters,
        width="stretch",
    )


def _add(chapters: list[course.Chapter], scenario: Scenario, knob: str) -> None:
    course.check_count(len(chapters) + 1)
    values, bar = course.slider_values(scenario, knob), st.progress(0.0)
    stops: list[course.Stop] = []
    try:
        for job in [EXPERIMENTS.start(course.stop, scenario, knob, value) for value in values]:
            stops.append(job.result())
            bar.progress(len(stops) / len(values))
    finally:
        bar.empty()
    added = course.chapter(scenario, knob, stops)
    course.course_html([*chapters, added])  # refuses a page that is too large, while it can be said
    chapters.append(added)
