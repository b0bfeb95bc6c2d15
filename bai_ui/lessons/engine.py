"""Stepping through a lesson: a picture, a few sentences, and a prediction before each reveal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bai_core import Scenario
from bai_ui import state
from bai_ui.text import say


@dataclass
class Progress:
    step: int = 0
    prediction: str | None = None
    revealed: bool = False  # after which the prediction stands
    notes: dict[str, Any] = field(default_factory=dict)  # whatever the lesson wants to remember


@dataclass
class Stage:
    """What a step draws on. It writes its words directly and its picture inside `picture`."""

    name: str
    picture: DeltaGenerator
    progress: Progress
    waiting: bool = False  # for a prediction
    scenario: Scenario | None = None  # what "Open this in the playground" opens

    def tell(self, *paragraphs: str) -> None:
        for paragraph in paragraphs:
            say(paragraph, "lead")

    def remembered(self, widget: Callable[..., Any], label: str, **options: Any) -> Any:
        """A control that keeps its value from step to step and from page to page."""
        return widget(label, key=f"{self.name}-{label}", persist_state="session", **options)

    def ask(self, question: str, answers: Sequence[str]) -> None:
        say(question, "heading")
        earlier = self.progress.prediction
        self.progress.prediction = st.radio(
            question,
            answers,
            index=answers.index(earlier) if earlier in answers else None,
            key=f"{self.name}-prediction-{self.progress.notes.get('game', 0)}",
            label_visibility="collapsed",
            disabled=self.progress.revealed,
        )
        self.waiting = self.progress.prediction is None

    def reveal(self, answer: str, explanation: str) -> None:
        self.progress.revealed = True
        if self.progress.prediction == answer:
            say(f"✓ You were right to say “{answer}”. {explanation}", "good")
        else:
            guess = f"You said “{self.progress.prediction}”, and the answer is “{answer}”."
            say(f"{guess} {explanation}", "warning")


class Step(NamedTuple):
    title: str
    body: Callable[[Stage], None]
    wide: bool = False  # the picture needs the page's whole width


class Lesson(NamedTuple):
    name: str
    title: str
    steps: tuple[Step, ...]


def choose(lessons: Sequence[Lesson]) -> Lesson:
    """The lesson picked here or named in the URL, which is kept up to date."""
    by_name = {lesson.name: lesson for lesson in lessons}
    linked = st.query_params.get("lesson", "")
    # The URL wins only when it has changed, as after the browser's Back button.
    if linked in by_name and linked != st.session_state.get("linked-lesson"):
        st.session_state["lesson"] = linked
    st.session_state.setdefault("lesson", lessons[0].name)
    name = st.segmented_control(
        "Lesson",
        list(by_name),
        format_func=lambda name: f"{list(by_name).index(name) + 1} · {by_name[name].title}",
        required=True,
        key="lesson",
        persist_state="session",
        label_visibility="collapsed",
    )
    assert name is not None  # the control is required
    if name != linked:
        st.query_params["lesson"] = name
    st.session_state["linked-lesson"] = name
    return by_name[name]


def teach(lesson: Lesson, lessons: Sequence[Lesson]) -> None:
    progress: Progress = st.session_state.setdefault(f"progress-{lesson.name}", Progress())
    step = lesson.steps[progress.step]
    with st.container(key=f"step-{lesson.name}-{progress.step}", gap="xsmall"):
        say(step.title, "headline")
        if step.wide:
            words, picture = st.container(gap="xsmall"), st.container()
            buttons = st.container()
        else:
            picture, side = st.columns([1.7, 1], gap="large")
            words, buttons = side.container(key="lesson-words"), side.container()
        stage = Stage(lesson.name, picture, progress)
        with words:
            step.body(stage)
        with buttons, st.container(horizontal=True, vertical_alignment="center"):
            _navigation(stage, lesson, lessons)


def _navigation(stage: Stage, lesson: Lesson, lessons: Sequence[Lesson]) -> None:
    progress, count = stage.progress, len(lesson.steps)

    def go(step: int) -> None:
        progress.step = step
        state.visit().turns_of_page += 1

    def go_on(name: str) -> None:
        st.session_state["lesson"] = name
        state.visit().turns_of_page += 1

    st.button("Back", on_click=go, args=(progress.step - 1,), disabled=progress.step == 0)
    if progress.step + 1 < count:
        label = "Choose an answer first" if stage.waiting else "Next"
        st.button(
            label, type="primary", on_click=go, args=(progress.step + 1,), disabled=stage.waiting
        )
    else:
        if st.button("Open this in the playground", type="primary") and stage.scenario:
            state.open_in_playground(stage.scenario)
        for following in lessons[lessons.index(lesson) + 1 :][:1]:
            st.button("Next lesson", on_click=go_on, args=(following.name,))
    st.caption(f"Step {progress.step + 1} of {count}", width="content")
