"""What one lecturer has made or opened. It is in her session alone, and never in an address."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

import streamlit as st

from bai_core.homework.collecting import MAX_MEGABYTES
from bai_core.homework.key import key_bytes, read_key
from bai_core.homework.kinds import KINDS
from bai_core.homework.marking import Marking, mark
from bai_core.homework.setting import DEFAULT_TITLE, Homework, set_homework


@dataclass
class Made:
    """A new homework. Its page is held back until its key is saved, so no page lacks a key."""

    homework: Homework
    key: bytes
    key_saved: bool = False


@dataclass
class Desk:
    title: str = DEFAULT_TITLE
    kinds: list[str] = field(default_factory=lambda: list(KINDS))
    wanted: bool = False  # she has asked for a homework, which is made once her typing is in
    made: Made | None = None
    opened: Homework | None = None  # from a key of hers
    files: dict[str, bytes] = field(default_factory=dict)
    marking: Marking | None = None
    uploads: Counter[str] = field(default_factory=Counter)  # after each, its box is a new one
    setting_fault: str = ""
    marking_fault: str = ""

    @property
    def to_mark(self) -> Homework | None:
        return self.opened or (self.made.homework if self.made else None)

    def make(self) -> None:
        try:
            homework = set_homework(self.title, self.kinds)
        except ValueError as error:
            self.setting_fault = f"No homework was made: {error}."
        else:
            self.made, self.setting_fault = Made(homework, key_bytes(homework)), ""
            self.mark(self.files)
        self.wanted = False

    def start_again(self) -> None:
        self.made, self.wanted = None, False
        self.mark(self.files)

    def open_key(self, name: str, content: bytes) -> None:
        try:
            self.opened = read_key(content)
        except ValueError as error:
            self.marking_fault = f"{name} was not opened: {error}."
        else:
            self.mark(self.files)

    def add(self, arrivals: list[tuple[str, bytes]]) -> None:
        files = dict(self.files)
        for given, content in arrivals:
            name, path, copies = given, PurePosixPath(given), 1
            while files.setdefault(name, content) != content:
                copies += 1
                name = f"{given.removesuffix(path.suffix)} ({copies}){path.suffix}"
        self.mark(files)

    def mark(self, files: dict[str, bytes]) -> None:
        """`files` take the place of those on the desk, unless they are too much."""
        homework, self.marking_fault = self.to_mark, ""
        try:
            if sum(map(len, files.values())) > MAX_MEGABYTES * 2**20:
                raise ValueError(f"they come to over {MAX_MEGABYTES} MB. Mark them in parts")
            self.marking = mark(homework, files.items()) if homework and files else None
            self.files = files
        except ValueError as error:
            self.marking_fault = f"Those files were not marked: {error}."


def desk() -> Desk:
    if "homework" not in st.session_state:
        st.session_state.homework = Desk()
    return st.session_state.homework
