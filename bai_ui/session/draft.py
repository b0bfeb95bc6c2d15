"""The course file that a lecturer is putting together, which her browser keeps."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.cures import why_not
from bai_ui.exports.course import MAX_CHAPTERS, Chapter, Course, draft_text, read_draft
from bai_ui.payloads.studies import study_of
from bai_ui.session import state

NAME = "course"
_HEARD = "course heard"  # from the browser, whose copy must not be overwritten before then


def course() -> Course:
    return st.session_state.setdefault(NAME, Course())


def change(edit: Callable[[Course], Course]) -> None:
    try:
        st.session_state[NAME] = edit(course())
        state.visit().refusal = None
    except ValueError as error:
        state.visit().refusal = f"Your course is unchanged: {error}."


def add(scenario: Scenario) -> None:
    """The last one is not added again, as by a double click, until something in it is changed."""
    chapter, last = Chapter(scenario), course().chapters[-1:]
    if [replace(each, title="", key=chapter.key) for each in last] == [chapter]:
        st.toast("That scenario is already the last in your course.")
    else:
        change(lambda now: now.adding(_runnable(chapter)))


def _runnable(chapter: Chapter) -> Chapter:
    try:
        _ = study_of(chapter.scenario).result
    except ValueError as error:
        raise ValueError(f"this scenario cannot run: {why_not(chapter.scenario, error)}") from None
    return chapter


def removed() -> list[Chapter]:
    return st.session_state.setdefault("chapters removed", [])


def remove(key: str) -> None:
    removed().extend(chapter for chapter in course().chapters if chapter.key == key)
    change(lambda now: now.without(key))


def put_back() -> None:
    if removed():
        change(lambda now: now.adding(removed()[-1]))
        if removed()[-1].key in {chapter.key for chapter in course().chapters}:
            removed().pop()


def text_to_keep() -> str | None:
    return draft_text(course()) if st.session_state.get(_HEARD) else None


def take_up(text: str) -> None:
    """What the browser has, with the chapters that it cannot have been told of."""
    heard = st.session_state.get(_HEARD)
    st.session_state[_HEARD] = True
    untold = [each for each in course().chapters if each.scenario.fitted or not heard]
    try:
        kept = read_draft(text) if text else replace(course(), chapters=())
    except ValueError as error:
        state.visit().refusal = f"The course kept in this browser could not be opened: {error}."
        return
    for chapter in untold[: MAX_CHAPTERS - len(kept.chapters)]:
        kept = kept.adding(chapter)
    st.session_state[NAME] = kept
