"""A lesson as the JSON that web/lessons/ plays, with each payload stored once."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from typing import Any, TypedDict

from bai_core import Scenario
from bai_core.scenarios.storage import to_json, to_token
from bai_ui.lessons.model import (
    Choice,
    Lesson,
    Number,
    Picture,
    Prediction,
    Setting,
    Slider,
    Step,
    Task,
)
from bai_ui.look.glossary import GLOSSARY
from bai_ui.payloads.lab_data import lab_data
from bai_ui.payloads.studies import study_of

Json = dict[str, Any]


class Played(TypedDict):
    steps: list[Json]
    stamp: str  # changes with the questions, so that old answers are not taken for new ones


class Store:
    """Payloads and scenarios, each deflated, under a name made from its text.

    With `runs`, a scenario brings its run along, for a page that has no playground to open.
    """

    def __init__(self, *, runs: bool = False) -> None:
        self.runs = runs
        self._labs: dict[Scenario, str] = {}
        self.packed: dict[str, str] = {}
        # Holding the payload keeps its id from being given to another.
        self._seen: dict[int, tuple[Mapping[str, object], str]] = {}

    def text(self, text: str) -> str:
        name = _digest(text)
        if name not in self.packed:
            self.packed[name] = base64.b64encode(zlib.compress(text.encode())).decode()
        return name

    def payload(self, payload: Mapping[str, object]) -> str:
        if id(payload) not in self._seen:
            self._seen[id(payload)] = payload, self.text(compact(payload))
        return self._seen[id(payload)][1]

    def scenario(self, scenario: Scenario | None, run: bool) -> str | None:
        if scenario is None:
            return None
        if run and self.runs and scenario not in self._labs:
            with suppress(ValueError):  # a scenario that cannot run may still be downloaded
                self._labs[scenario] = self.text(compact(lab_data(study_of(scenario))))
        lab = self._labs.get(scenario) if run else None
        return self.text(
            compact({"token": to_token(scenario), "file": to_json(scenario), "lab": lab})
        )


def course_data(title: str, lessons: Sequence[Lesson], games: int) -> Json:
    """The list of lessons, which computes none of them. A game has `games` hidden problems."""
    entries = [
        {
            "name": lesson.name,
            "title": lesson.title,
            "summary": lesson.summary,
            "verbatim": lesson.verbatim,
            "games": games if lesson.deal else 1,
        }
        for lesson in lessons
    ]
    return {"title": title, "glossary": GLOSSARY, "lessons": entries}


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False, ensure_ascii=False)


def played(lesson: Lesson, store: Store, game: int = 0) -> Played:
    """Raises ValueError, naming the step, for a lesson that could not be played through."""
    steps = lesson.deal(game) if lesson.deal else lesson.steps()
    for number, step in enumerate(steps, 1):
        if fault := _fault(step, last=number == len(steps)):
            raise ValueError(f"step {number} of the lesson {lesson.name!r} {fault}")
    asked = [(step.title, step.question and step.question.text) for step in steps]
    return {"steps": [_step(step, store) for step in steps], "stamp": _digest(compact(asked))}


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _fault(step: Step, last: bool) -> str | None:
    question, stops = step.question, step.control.stops if step.control else ()
    if not step.picture and not (stops and all(stop.picture for stop in stops)):
        return "has no picture"
    if isinstance(question, Prediction) and last:
        return "asks for a prediction that no step answers"
    if isinstance(question, Prediction | Choice) and question.right not in question.options:
        return "has an answer that is not among its options"
    if isinstance(question, Setting) and stops:
        reached = any(question.low <= stop.value <= question.high for stop in stops)
        return None if reached else "asks for a setting that its slider cannot reach"
    return None


def _step(step: Step, store: Store) -> Json:
    stops = step.control.stops if step.control else ()
    pictures = [step.picture, *(stop.picture for stop in stops)]
    # A step that shows the whole run has no need of it again.
    run = not any(picture and picture.kind == "lab" for picture in pictures)
    return {
        "title": step.title,
        "words": _paragraphs(step.words),
        "together": _paragraphs(step.together),
        "more": step.more,
        "formula": step.formula,
        "note": step.note,
        "wide": step.wide,
        "was": step.was,
        "picture": _picture(step.picture, store),
        "scenario": store.scenario(step.scenario, run),
        "control": step.control and _slider(step.control, store, run),
        "question": step.question and _question(step.question),
    }


def _paragraphs(words: Sequence[str]) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def _picture(picture: Picture | None, store: Store) -> Json | None:
    if picture is None:
        return None
    return {"kind": picture.kind, "payload": store.payload(picture.payload), "view": picture.view}


def _slider(slider: Slider, store: Store, run: bool) -> Json:
    stops = [
        {
            "value": float(stop.value),
            "label": stop.label,
            "words": stop.words,
            "picture": _picture(stop.picture, store),
            "scenario": store.scenario(stop.scenario, run),
        }
        for stop in slider.stops
    ]
    return {"name": slider.name, "label": slider.label, "start": slider.start, "stops": stops}


def _question(question: Prediction | Task) -> Json:
    data = {"kind": type(question).__name__.lower(), **asdict(question)}
    if isinstance(question, Choice | Number):
        data["replies"] = list(question.replies.items())
    return data
