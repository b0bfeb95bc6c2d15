"""What a lecturer has chosen for her course file: lessons, and scenarios of her own."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any

from bai_core import Scenario, from_json, to_json
from bai_core.arrays import check_choice
from bai_core.scenarios.wording import MAX_LABEL, check_labels
from bai_ui.exports.lessons import DEFAULT_TITLE, MAX_MEGABYTES, lessons_html, packed_lesson
from bai_ui.lessons.own import own_lesson, own_stop, own_title, slider_values
from bai_ui.lessons.shelf import BY_NAME

Job = tuple[Any, ...]  # a function, and its arguments

MAX_CHAPTERS = 12
MAX_PARAGRAPH = 2000
MAX_MEGABYTES_OF_SCENARIOS = 20  # in a file with no lessons
DEFAULT_KNOB = "delta"
LESSON_NAMES = tuple(BY_NAME)


@dataclass(frozen=True)
class Chapter:
    scenario: Scenario
    knob: str | None = DEFAULT_KNOB  # what its slider turns, if it has one
    title: str = ""  # or else the scenario's own
    paragraph: str = ""
    key: str = field(default_factory=lambda: secrets.token_hex(4))  # through edits and moves

    def __post_init__(self) -> None:
        if self.knob is not None:
            slider_values(self.scenario, self.knob)
        check_labels("a title", (self.title,))
        if len(self.paragraph) > MAX_PARAGRAPH:
            raise ValueError(
                f"a paragraph can hold {MAX_PARAGRAPH:,} characters, not {len(self.paragraph):,}"
            )


@dataclass(frozen=True)
class Course:
    lessons: tuple[str, ...] = LESSON_NAMES
    chapters: tuple[Chapter, ...] = ()
    title: str = DEFAULT_TITLE

    def __post_init__(self) -> None:
        for name in self.lessons:
            check_choice("a lesson", name, LESSON_NAMES)
        check_labels("the title", (self.title,))
        if len(self.chapters) > MAX_CHAPTERS:
            raise ValueError(
                f"a course page holds 1 to {MAX_CHAPTERS} scenarios, not {len(self.chapters)}"
            )

    def adding(self, chapter: Chapter) -> "Course":
        return replace(self, chapters=(*self.chapters, self._titled(chapter)))

    def editing(self, key: str, **changes: Any) -> "Course":
        edited = (
            self.without(key)._titled(replace(each, **changes)) if each.key == key else each
            for each in self.chapters
        )
        return replace(self, chapters=tuple(edited))

    def _titled(self, chapter: Chapter) -> Chapter:
        """With its own title or else its scenario's, numbered if another chapter has that."""
        taken = {other.title for other in self.chapters}
        plain = chapter.title.strip() or own_title(chapter.scenario)[:MAX_LABEL]
        numbered = (f"{plain[: MAX_LABEL - 5]} ({n})" for n in count(2))
        return replace(chapter, title=next(t for t in chain([plain], numbered) if t not in taken))

    def without(self, key: str) -> "Course":
        return replace(self, chapters=tuple(each for each in self.chapters if each.key != key))

    def moving(self, key: str, place: int) -> "Course":
        moved = [each for each in self.chapters if each.key == key]
        others = self.without(key).chapters
        return replace(self, chapters=(*others[:place], *moved, *others[place:]))


def _here(jobs: Sequence[Job]) -> Iterator[Any]:
    return (step(*arguments) for step, *arguments in jobs)


def course_html(course: Course, work: Callable[[Sequence[Job]], Iterator[Any]] = _here) -> str:
    """`work` gives the result of each job in turn, and may have them done elsewhere."""
    names = list(dict.fromkeys(course.lessons))
    sliders = [_stop_jobs(chapter) for chapter in course.chapters]
    results = work([*((packed_lesson, name) for name in names), *chain(*sliders)])
    lessons, ready = [BY_NAME[name] for name in names], [next(results) for _ in names]
    for chapter, jobs in zip(course.chapters, sliders, strict=True):
        words = chapter.title, chapter.paragraph
        try:
            stops = [next(results) for _ in jobs]
            lessons.append(own_lesson(chapter.scenario, *words, chapter.knob, stops))
        except ValueError as error:
            raise ValueError(f"“{chapter.title}” cannot run: {error}") from None
    most = MAX_MEGABYTES if names else MAX_MEGABYTES_OF_SCENARIOS
    title = course.title.strip() or DEFAULT_TITLE
    return lessons_html(lessons, title, ready=ready, most_megabytes=most)


def _stop_jobs(chapter: Chapter) -> list[Job]:
    values = slider_values(chapter.scenario, chapter.knob) if chapter.knob else []
    return [(own_stop, chapter.scenario, chapter.knob, value) for value in values]


def draft_text(course: Course) -> str:
    """For a browser to keep. A scenario fitted to the user's data stays in memory only."""
    chapters = [
        vars(chapter) | {"scenario": to_json(chapter.scenario)}
        for chapter in course.chapters
        if not chapter.scenario.fitted
    ]
    left_out = [name for name in LESSON_NAMES if name not in course.lessons]
    return json.dumps({"title": course.title, "left_out": left_out, "chapters": chapters})


def read_draft(text: str) -> Course:
    try:
        draft: dict[str, Any] = json.loads(text)
        chapters = tuple(
            Chapter(**chapter | {"scenario": from_json(chapter["scenario"])})
            for chapter in draft["chapters"]
        )
        lessons = tuple(name for name in LESSON_NAMES if name not in draft["left_out"])
        return Course(lessons, chapters, draft["title"])
    except (TypeError, KeyError):
        raise ValueError("it is not a list of lessons and scenarios") from None
