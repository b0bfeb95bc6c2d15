"""The user's table and choices. They live in this session's memory, and outlast a page switch."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from bai_core.logs.example import example_csv
from bai_core.tables.files import read_table
from bai_core.tables.table import Table
from bai_ui.session.controls import Widget, control

T = TypeVar("T")
# The first words of the choices that say what the user asks. Any other says how to read one
# file, and would misread the next.
_QUESTION = {"arm", "contexts", "outcome", "better", "bins", "target", "slack", "traffic", "risk"}


@dataclass
class Desk:
    data: bytes = field(default_factory=example_csv)  # kept so that it can be read another way
    table: Table = field(default_factory=lambda: read_table(example_csv()))
    name: str | None = None  # of the uploaded file; None for the example
    file_options: dict[str, Any] = field(default_factory=dict)  # keywords of `read_table`
    refusal: str | None = None  # why the last file was not opened
    target_refusal: str | None = None
    uploader: int = 0  # a new number empties the upload boxes
    choices: dict[str, Any] = field(default_factory=dict)  # made for this file
    results: dict[str, tuple[object, Any]] = field(default_factory=dict)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    is_after_loss: bool = False  # of an upload, with the desk that this browser tab last had

    @property
    def has_file(self) -> bool:
        return self.name is not None or "target file" in self.choices

    def open(self, name: str | None, data: bytes, **options: Any) -> None:
        """A file that replaces one with the same columns is asked the same question."""
        try:
            table = read_table(data, **options)
        except ValueError as error:
            how = " that way" if options else ""
            self.refusal = f"“{name or 'The example'}” could not be read{how}: {error}."
            return
        if table.columns != self.table.columns:
            self.choices = {}
        elif not options or table.sheet != self.table.sheet:
            self.choices = {k: v for k, v in self.choices.items() if k.split()[0] in _QUESTION}
        self.name, self.data, self.table, self.file_options = name, data, table, options
        self.refusal, self.target_refusal, self.results = None, None, {}

    def reopen(self, option: str, value: object) -> None:
        kept = {} if option == "sheet" else self.file_options
        self.open(self.name, self.data, **kept | {option: value})

    def close(self) -> None:
        self.choices, self.is_after_loss = {}, False
        self.open(None, example_csv())

    def computed(self, name: str, function: Callable[..., T], *arguments: Any) -> T:
        """The result or its ValueError, kept until the arguments or the file change.

        st.cache_data would share it with other sessions.
        """
        if name not in self.results or self.results[name][0] != arguments:
            try:
                self.results[name] = arguments, function(*arguments)
            except ValueError as error:
                self.results[name] = arguments, error
        if isinstance(result := self.results[name][1], ValueError):
            raise result.with_traceback(None)
        return result


def desk() -> Desk:
    if "desk" not in st.session_state:
        st.session_state.desk = Desk()
    return st.session_state.desk


def choose(name: str, value: object) -> None:
    desk().choices[name] = value


def chosen(name: str, default: Any = None) -> Any:
    return desk().choices.get(name, default)


def forget(*starts: str) -> None:
    """Drop the choices whose names start so."""
    for name in [name for name in desk().choices if name.startswith(starts)]:
        del desk().choices[name]


def showing(widget: Widget, label: str, name: str, value: Any, **options: Any) -> Any:
    """A control that shows `value`, and keeps an edit as the choice called `name`."""
    return control(widget, label, f"data {name}", value, partial(choose, name), **options)


def remembered(widget: Widget, label: str, name: str, default: Any, **options: Any) -> Any:
    """A control that shows the user's last choice, or else `default`."""
    return showing(widget, label, name, chosen(name, default), **options)


def select(label: str, name: str, value: Any, options: Sequence[Any], **more: Any) -> None:
    showing(st.selectbox, label, name, value if value in options else None, options=options, **more)
