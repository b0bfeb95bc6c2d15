"""What a question is made of. All of it is text, so that a key marks the same in any release."""

from dataclasses import dataclass
from typing import Literal

Form = Literal["number", "share", "whole", "choice"]


@dataclass(frozen=True)
class Row:
    label: str
    cells: tuple[str, ...]
    tone: str = ""  # source, target, candidate, gone, or "arm 0" and so on
    bars: tuple[float, ...] = ()  # from 0 to 1, drawn under the last cells


@dataclass(frozen=True)
class Part:
    """One box, for one mark."""

    ask: str
    form: Form
    precision: str
    unit: str
    options: tuple[str, ...]
    # Students never get the rest.
    answer: str  # an option, or a number
    within: str  # a number is right if it is the answer, or is nearer to it than this
    working: tuple[str, ...]


@dataclass(frozen=True)
class Question:
    title: str
    story: str
    head: tuple[str, ...]  # of the table's columns, the labels' included
    rows: tuple[Row, ...]
    reminder: str  # every definition that it needs
    parts: tuple[Part, ...]

    def public(self) -> dict[str, object]:
        """All that a student may see."""
        asked = ("ask", "form", "precision", "unit", "options")
        return {
            "title": self.title,
            "story": self.story,
            "head": self.head,
            "rows": [vars(row) for row in self.rows],
            "reminder": self.reminder,
            "parts": [{name: getattr(part, name) for name in asked} for part in self.parts],
        }


Variant = tuple[Question, ...]


def labelled(variant: Variant) -> dict[str, Part]:
    """Each part under its label: 1, 2, 3a, 3b and so on."""
    return {
        label: part
        for number, question in enumerate(variant, 1)
        for label, part in zip(labels(number, question), question.parts, strict=True)
    }


def labels(number: int, question: Question) -> list[str]:
    if len(question.parts) == 1:
        return [str(number)]
    return [f"{number}{chr(ord('a') + index)}" for index in range(len(question.parts))]
