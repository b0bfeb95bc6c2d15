"""Marks, from nothing in a hand-in but its ID and its typed text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import pandas as pd

from bai_core.homework.collecting import File, unzipped
from bai_core.homework.hand_in import HandIn, Unread, hand_ins
from bai_core.homework.question import Part, labelled
from bai_core.homework.reading import read_number
from bai_core.homework.setting import Homework
from bai_core.homework.students import identity
from bai_core.messages import printable, quoted


class Mark(NamedTuple):
    typed: str
    said: str  # how it was read
    right: bool


@dataclass(frozen=True)
class Script:
    """One student's marked work."""

    student: str
    file: str
    variant: int
    marks: dict[str, Mark]
    note: str = ""

    @property
    def total(self) -> int:
        return sum(mark.right for mark in self.marks.values())


class Notice(NamedTuple):
    """A file that did not count."""

    file: str
    kind: Literal["unread", "other homework", "doubled"]
    reason: str

    def __str__(self) -> str:
        return f"{self.file} {self.reason}."


@dataclass(frozen=True)
class Marking:
    homework: Homework
    scripts: list[Script]
    notices: list[Notice]

    def gradebook(self) -> pd.DataFrame:
        """A row for each student."""
        return pd.DataFrame(
            {"student": script.student, "total": script.total, "out of": len(script.marks)}
            | {f"Q{label}": int(mark.right) for label, mark in script.marks.items()}
            | {"variant": script.variant + 1, "file": script.file, "note": script.note}
            for script in self.scripts
        )


def mark(homework: Homework, files: Iterable[File]) -> Marking:
    notices: list[Notice] = []
    handed: dict[str, list[Script]] = defaultdict(list)
    for name, content in unzipped(files):
        for found in [content] if isinstance(content, Unread) else hand_ins(content):
            if isinstance(found, Unread):
                notices.append(Notice(name, "unread", found.reason))
            elif found.homework != homework.code:
                reason = (
                    f"is from another homework: {quoted(found.student)} answered "
                    f"{quoted(found.homework)}, and this key is for {quoted(homework.code)}"
                )
                notices.append(Notice(name, "other homework", reason))
            else:
                handed[identity(found.student)].append(_script(homework, name, found))
    scripts = []
    for student in sorted(handed, key=_in_order):
        script, doubles = _settle(handed[student])
        scripts.append(script)
        notices += doubles
    return Marking(homework, scripts, sorted(notices, key=lambda notice: _in_order(notice.file)))


def mark_part(part: Part, typed: str) -> Mark:
    if part.form == "choice":
        return Mark(typed, "", identity(typed) == identity(part.answer))
    reading = read_number(typed, part.form == "whole", part.unit)
    answer, within = read_number(part.answer).value, read_number(part.within).value
    if reading.value is None or answer is None or within is None:
        return Mark(typed, reading.said, False)
    miss = abs(reading.value - answer)
    return Mark(typed, reading.said, miss == 0 or miss < within)


def _script(homework: Homework, file: str, hand_in: HandIn) -> Script:
    variant, typed = homework.variant_for(hand_in.student), dict(hand_in.answers)
    parts = labelled(homework.variants[variant])
    marks = {label: mark_part(part, typed.get(label, "")) for label, part in parts.items()}
    return Script(printable(hand_in.student).strip(), file, variant, marks)


def _settle(scripts: list[Script]) -> tuple[Script, list[Notice]]:
    """Of one student's hand-ins the last by name counts, which is where a second attempt sorts."""
    kept = max(scripts, key=lambda script: _in_order(re.sub(r"\.\w+$", "", script.file)))
    notices, rivals = [], []
    for other in (script for script in scripts if script is not kept):
        reason = f"is doubled: {quoted(kept.student)} "
        if other.marks == kept.marks:
            reason += f"has the same answers in {kept.file}, and was marked once"
        else:
            why = "higher up in the file" if other.file == kept.file else "the last by name"
            reason += (
                f"has other answers in {kept.file}, which count, being {why}. They get "
                f"{kept.total}, and these would get {other.total}"
            )
            rivals.append(f"{other.file} would get {other.total}")
        notices.append(Notice(other.file, "doubled", reason))
    return replace(kept, note=f"Doubled: {'; '.join(rivals)}" if rivals else ""), notices


def _in_order(name: str) -> list[str]:
    """With 2 before 10."""
    pieces = re.split("([0-9]+)", name.casefold())
    return [piece.zfill(20) if index % 2 else piece for index, piece in enumerate(pieces)]
