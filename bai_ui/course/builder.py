"""Choosing lessons, arranging scenarios, and saving them as one file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from bai_core import PRESETS
from bai_core.scenarios.wording import MAX_LABEL
from bai_core.studies.knobs import KNOBS
from bai_ui.elements.components import keep_in_browser
from bai_ui.elements.saving import save_button
from bai_ui.elements.text import markdown_text, say
from bai_ui.exports.course import LESSON_NAMES, MAX_PARAGRAPH, Chapter, Course, Job, course_html
from bai_ui.lessons.course import LESSONS
from bai_ui.lessons.own import knobs_for
from bai_ui.server.workers import handouts
from bai_ui.session import draft, state
from bai_ui.session.controls import control

_NO_SLIDER = "none"


def builder() -> None:
    say(
        "One file for your course site. Students need only a browser: no server, and no network.",
        "lead",
    )
    course = draft.course()
    left, right = st.columns([1, 1.9], gap="large")
    with right:
        _scenarios(course)
    with left:
        _lessons(course)
        control(
            st.text_input,
            "Title of the course",
            "course-title",
            course.title,
            lambda title: draft.change(lambda now: replace(now, title=title)),
            max_chars=MAX_LABEL,
        )
        # First, so that a reload during the work loses nothing.
        keep_in_browser(draft.NAME, draft.text_to_keep(), draft.take_up)
        save_button("Save the course page", "course.html", _page, type="primary", width="stretch")


def _lessons(course: Course) -> None:
    def choose(names: tuple[str, ...], wanted: bool) -> None:
        chosen = set(draft.course().lessons)
        chosen = chosen.union(names) if wanted else chosen.difference(names)
        ordered = tuple(name for name in LESSON_NAMES if name in chosen)
        draft.change(lambda now: replace(now, lessons=ordered))

    with st.container(horizontal=True, vertical_alignment="center"):
        say("Lessons", "heading")
        for label, wanted in (("All", True), ("None", False)):
            st.button(label, on_click=choose, args=(LESSON_NAMES, wanted), type="tertiary")
    with st.container(gap=None):
        for number, lesson in enumerate(LESSONS, 1):
            control(
                st.checkbox,
                markdown_text(f"{number} · {lesson.title}").replace(r"H\_ν", r"$\mathrm H_\nu$"),
                f"with-{lesson.name}",
                lesson.name in course.lessons,
                partial(choose, (lesson.name,)),
            )


def _scenarios(course: Course) -> None:
    say("Your own scenarios, after the lessons", "heading")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Add the playground's scenario", on_click=draft.add, args=(state.scenario(),))
        control(
            st.selectbox,
            "Add a ready-made scenario",
            "ready-made",
            None,
            lambda name: draft.add(PRESETS[name].scenario),
            options=list(PRESETS),
            format_func=lambda name: PRESETS[name].title,
            placeholder="Add a ready-made scenario",
            label_visibility="collapsed",
        )
        if removed := draft.removed():
            label = markdown_text(f"Put back “{removed[-1].title:.40}”")
            st.button(label, "put-back", on_click=draft.put_back)
    if not course.chapters:
        say("Each plays on the stage, under your title and paragraph, with a slider.", "note")
    for place, chapter in enumerate(course.chapters):
        with st.container(border=True, gap="xsmall"):
            _chapter(chapter, place, len(course.chapters))


def _chapter(chapter: Chapter, place: int, count: int) -> None:
    key = chapter.key
    with st.container(horizontal=True, vertical_alignment="bottom"):
        control(
            st.text_input,
            f"Title of scenario {place + 1}",
            f"title-{key}",
            chapter.title,
            lambda title: draft.change(lambda now: now.editing(key, title=title)),
            max_chars=MAX_LABEL,
        )
        control(
            st.selectbox,
            "Its slider turns",
            f"knob-{key}",
            chapter.knob or _NO_SLIDER,
            lambda name: draft.change(
                lambda now: now.editing(key, knob=None if name == _NO_SLIDER else name)
            ),
            options=[*knobs_for(chapter.scenario), _NO_SLIDER],
            format_func=lambda name: KNOBS[name].title if name in KNOBS else "No slider",
            width=190,
        )
        for label, to in (("Up", place - 1), ("Down", place + 1)):
            st.button(
                label,
                f"{label}-{key}",
                on_click=draft.change,
                args=(lambda now, to=to: now.moving(key, to),),
                disabled=to not in range(count),
            )
        st.button("Remove", f"remove-{key}", on_click=draft.remove, args=(key,))
    control(
        st.text_area,
        f"Paragraph of scenario {place + 1}",
        f"paragraph-{key}",
        chapter.paragraph,
        lambda text: draft.change(lambda now: now.editing(key, paragraph=text)),
        max_chars=MAX_PARAGRAPH,
        height=68,
        placeholder="A paragraph for your students: what to look for, and what to try.",
        label_visibility="collapsed",
    )
    if chapter.scenario.fitted:
        say(
            "From your data: the file will hold its labels and means. A reload forgets it.",
            "note",
        )


def _page() -> str:
    """A rerun that cuts the work short takes it up again where it was."""
    words, bar = st.empty(), st.empty()

    def work(jobs: Sequence[Job]) -> Iterator[object]:
        results = handouts.results(jobs)
        for done in range(len(jobs)):
            bar.progress(done / len(jobs))
            with words:
                say(f"Working out part {done + 1} of {len(jobs)}…", "note")
            yield next(results)

    try:
        return course_html(draft.course(), work)
    finally:
        words.empty()
        bar.empty()
