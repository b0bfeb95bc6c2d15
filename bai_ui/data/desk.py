"""The user's table and choices. They live in this session's memory, and outlast a page switch."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from bai_core.logs.example import example_csv
from bai_core.tables.files import read_table
from bai_core.tables.table import Table
from bai_ui.controls import Widget, control


@dataclass
class Desk:
    table: Table = field(default_factory=lambda: read_table(example_csv()))
    name: str | None = None  # of the uploaded file; None for the example
    workbook: bytes | None = None  # kept so that another sheet can be opened
    refusal: str | None = None  # why the last file was not opened
    uploader: int = 0  # a new number empties the upload box
    # By the table's columns, so that a corrected file keeps the choices made for the last one.
    choices_by_header: dict[tuple[str, ...], dict[str, Any]] = field(default_factory=dict)
    results: dict[str, tuple[object, Any]] = field(default_factory=dict)

    @property
    def choices(self) -> dict[str, Any]:
        return self.choices_by_header.setdefault(tuple(self.table.columns), {})

    def open(self, name: str | None, data: bytes, sheet: str | None = None) -> None:
        try:
            self.table = read_table(data, sheet=sheet)
        except ValueError as error:
            self.refusal = f"“{sheet or name}” could not be read: {error}."
            return
        self.name, self.refusal, self.results = name, None, {}
        self.workbook = data if len(self.table.sheets) > 1 else None

    def computed(self, name: str, function: Callable[..., Any], **arguments: Any) -> Any:
        """`function(table, **arguments)`, kept until they change. st.cache_data would share it."""
        if name not in self.results or self.results[name][0] != arguments:
            self.results[name] = arguments, function(self.table, **arguments)
        return self.results[name][1]


def desk() -> Desk:
    if "desk" not in st.session_state:
        st.session_state.desk = Desk()
    return st.session_state.desk


def choose(name: str, value: object) -> None:
    desk().choices[name] = value


def chosen(name: str, default: Any) -> Any:
    return desk().choices.get(name, default)


def remembered(
    widget: Widget,
    label: str,
    name: str,
    default: Any,
    fits: Callable[[Any], bool] = lambda _: True,
    **options: Any,
) -> Any:
    """A control that shows the user's last choice if it still `fits`, or else `default`."""
    last = chosen(name, default)
    value = last if fits(last) else default
    return control(widget, label, f"data {name}", value, partial(choose, name), **options)
