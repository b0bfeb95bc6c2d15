"""Lessons as one HTML file, which needs no server and no network."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bai_ui.exports.run_page import html_page
from bai_ui.lessons.model import Lesson
from bai_ui.lessons.packing import Played, Store, course_data, played
from bai_ui.lessons.shelf import BY_NAME

MAX_MEGABYTES = 8
GAMES = 6  # hidden problems for Be the learner
DEFAULT_TITLE = "Best arm identification with biased contexts"


class Packed(NamedTuple):
    """A lesson as a file holds it."""

    games: list[Played]
    store: dict[str, str]


def packed(lesson: Lesson) -> Packed:
    store = Store(runs=True)
    games = [played(lesson, store, game) for game in range(GAMES if lesson.deal else 1)]
    return Packed(games, store.packed)


@cache
def packed_lesson(name: str) -> Packed:
    """One of the course's own, which go into file after file."""
    return packed(BY_NAME[name])


def lessons_html(
    lessons: Sequence[Lesson],
    title: str = DEFAULT_TITLE,
    *,
    ready: Sequence[Packed] = (),
    most_megabytes: float = MAX_MEGABYTES,
) -> str:
    """The first few `lessons` may have been packed already, as `ready`."""
    if not lessons:
        raise ValueError("the page needs at least one lesson or scenario")
    lessons, parts = _named_apart(lessons), [*ready, *map(packed, lessons[len(ready) :])]
    games = {lesson.name: part.games for lesson, part in zip(lessons, parts, strict=True)}
    store = {name: text for part in parts for name, text in part.store.items()}
    data = {"course": course_data(title, lessons, GAMES), "played": games, "store": store}
    page = html_page(title, "lessons-file", data)
    if (size := len(page.encode()) / 1e6) > most_megabytes:
        raise ValueError(
            f"the page can be {most_megabytes:g} MB at most, and this would be {size:.1f} MB: "
            "leave out a scenario, or its slider"
        )
    return page


def _named_apart(lessons: Sequence[Lesson]) -> list[Lesson]:
    named: dict[str, Lesson] = {}
    for lesson in lessons:
        name, count = lesson.name, 1
        while name in named:
            count += 1
            name = f"{lesson.name}-{count}"
        named[name] = replace(lesson, name=name)
    return list(named.values())
