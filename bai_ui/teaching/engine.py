"""Stepping through a lesson: a picture, a few sentences, and a prediction before each reveal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bai_core import Scenario
from bai_ui.classroom import hosting
from bai_ui.classroom.questions import Question
from bai_ui.classroom.room import Poll, Room
from bai_ui.elements.text import say
from bai_ui.frame import open_in_playground
from bai_ui.session import state
from bai_ui.session.controls import choice, control


def count_in_url(name: str, most: int) -> int:
    """A whole number kept in the URL. Anything else there counts as 0."""
    text = state.place().get(name, "")
    return min(int(text), most) if text.isdecimal() and len(text) < 10 else 0


@dataclass
class Stage:
    """What a step draws on. It writes its words directly and its picture inside `picture`."""

    picture: DeltaGenerator
    room: Room | None  # the live class, which then does the predicting
    entered: bool  # just now. Only then are the phones led, since the presenter may lead them away
    asked: bool = False  # for a prediction, which the next step answers
    waiting: bool = False  # for that prediction
    scenario: Scenario | None = None  # what "Open this in the playground" opens

    @property
    def revealed(self) -> bool:
        """Whether the answer has been seen, after which the prediction stands."""
        return "told" in state.place()

    def tell(self, *paragraphs: str) -> None:
        for paragraph in paragraphs:
            say(paragraph, "lead")

    def ask(self, question: Question) -> None:
        say(question.text, "heading")
        self.asked = True
        if self.room:
            if self.entered:
                hosting.put(self.room, question)
            hosting.show_poll(self.room, question)
            return
        look = {"label_visibility": "collapsed", "disabled": self.revealed}
        guess = choice(st.radio, question.text, "guess", None, options=question.options, **look)
        self.waiting = guess is None

    def reveal(self, question: Question) -> Poll | None:
        """Give the answer, here and on the phones. Returns the class's votes, if it cast any."""
        answer, explanation = question.right[0], question.explanation
        poll = [None, *self.room.votes_on(question)][-1] if self.room else None
        if self.room and poll and self.entered:
            self.room.close(poll)
            self.room.reveal(poll)
        if poll and (cast := poll.cast()):
            right = sum(poll.is_right(ballot.option) for ballot in cast.values())
            score = f"{right} of {len(cast)} got it right"
            say(f"The answer is “{answer}”: {score}. {explanation}", "good")
            return poll
        prediction = state.place().get("guess")
        if prediction == answer:
            say(f"✓ You were right to say “{answer}”. {explanation}", "good")
        else:
            guess = f"You said “{prediction}”, and the" if prediction else "The"
            say(f"{guess} answer is “{answer}”. {explanation}", "warning")
        return None


class Step(NamedTuple):
    title: str
    body: Callable[[Stage], None]
    wide: bool = False  # the picture needs the page's whole width


class Lesson(NamedTuple):
    name: str
    title: str
    steps: tuple[Step, ...]


def choose(lessons: Sequence[Lesson]) -> Lesson:
    """The lesson named in the URL, which also holds the step and all that was done in it."""
    by_name = {lesson.name: lesson for lesson in lessons}
    linked = state.place().get("lesson")
    name = control(
        st.segmented_control,
        "Lesson",
        "lesson",
        linked if linked in by_name else lessons[0].name,
        lambda name: _open(name, lessons),
        options=list(by_name),
        format_func=lambda name: f"{list(by_name).index(name) + 1} · {by_name[name].title}",
        required=True,
        label_visibility="collapsed",
    )
    return by_name[name]


def _open(name: str, lessons: Sequence[Lesson]) -> None:
    """Put this lesson's progress aside, and take up the other where it was left."""
    place, shelf = state.place(), st.session_state.setdefault("lessons put aside", {})
    shelf[place.get("lesson", lessons[0].name)] = dict(place)
    place.clear()
    place.update(shelf.get(name, {}), lesson=name)
    state.visit().turns_of_page += 1


def teach(lesson: Lesson, lessons: Sequence[Lesson]) -> None:
    number = count_in_url("step", len(lesson.steps)) or 1
    step = lesson.steps[number - 1]
    with st.container(key=f"step-{lesson.name}-{number}", gap="xsmall"):
        say(step.title, "headline")
        if step.wide:
            words, picture = st.container(gap="xsmall"), st.container()
            buttons = st.container()
        else:
            picture, side = st.columns([1.7, 1], gap="large")
            words, buttons = side.container(key="lesson-words"), side.container()
        room, visit = hosting.hosted(), state.visit()
        entry = room and room.code, lesson.name, number, visit.arrivals
        stage = Stage(picture, room, entered=entry != st.session_state.get("step entered"))
        with words:
            step.body(stage)
        st.session_state["step entered"] = entry
        with buttons, st.container(horizontal=True, vertical_alignment="center"):
            _navigation(stage, number, lesson, lessons)


def _navigation(stage: Stage, number: int, lesson: Lesson, lessons: Sequence[Lesson]) -> None:
    def go(step: int) -> None:
        state.place()["step"] = str(step)
        if stage.asked and step > number:
            state.place()["told"] = "1"
        state.visit().turns_of_page += 1

    st.button("Back", on_click=go, args=(number - 1,), disabled=number == 1)
    if number < len(lesson.steps):
        label = "Choose an answer first" if stage.waiting else "Next"
        st.button(label, type="primary", on_click=go, args=(number + 1,), disabled=stage.waiting)
    else:
        if st.button("Open this in the playground", type="primary") and stage.scenario:
            open_in_playground(stage.scenario)
        for following in lessons[lessons.index(lesson) + 1 :][:1]:
            st.button("Next lesson", on_click=_open, args=(following.name, lessons))
    st.caption(f"Step {number} of {len(lesson.steps)}", width="content")
