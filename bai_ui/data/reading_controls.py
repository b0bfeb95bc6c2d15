"""How the file was read, in controls that change it."""

import html
from collections.abc import Iterable
from functools import partial
from typing import Any

import streamlit as st

from bai_core.fitting import one_line
from bai_core.logs.log import Log, like_missing
from bai_core.logs.reading.choices import MAX_CONTEXTS, ROW_KINDS
from bai_core.logs.reading.contexts import DEFAULT_BINS, MOST_UNBINNED
from bai_core.messages import printable
from bai_core.scenarios.scenario import MAX_ARMS, MAX_GROUPS
from bai_core.tables.files import MAX_HEADER
from bai_ui.data import files, words
from bai_ui.data.confirming import show_confirmation
from bai_ui.data.desk import choose, chosen, desk, forget, remembered, select, showing
from bai_ui.data.reading import NONE, Attempt, apply, leave_out, left_out
from bai_ui.elements.text import markdown_text, say
from bai_ui.session.controls import control, fold

_PREVIEW_WIDTH = 70  # letters in a cell
_PREVIEW_ROWS = 4
_PREVIEW_COLUMNS = 40
_NOTES_IN_SIGHT = 5
_WIDTH = 175
_MARKS = {".": "Point: 1,234.5", ",": "Comma: 1.234,5"}
_SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", " ": "Space"}
_SPREADS = {"sd": "A standard deviation", "se": "A standard error"}
_ENCODINGS = {
    "ascii": "Plain ASCII",
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (Windows)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC)",
    "cp949": "Korean",
    "gb18030": "Chinese, simplified",
    "big5": "Chinese, traditional",
}


def show_columns(found: Attempt) -> None:
    """The file and its three main roles, which are always in sight."""
    choices, columns = found.choices, desk().table.columns
    with st.container(key="roles", horizontal=True, vertical_alignment="bottom"):
        with st.container(key="log-upload", width=125):
            files.log_upload()
        hint = f"The treatment that each row got: up to {MAX_ARMS}."
        select("Arm: what was tried", "arm", choices.arm, columns, help=hint)
        showing(
            st.multiselect,
            "Contexts: on whom",
            "contexts",
            list(choices.context or ()),
            options=columns,
            max_selections=MAX_CONTEXTS,
            select_all=False,
            help=f"Up to {MAX_CONTEXTS} columns that you know of the target: numbers, or up to "
            f"{MAX_GROUPS} groups.",
        )
        hint = "A number, or two values such as yes and no."
        select("Outcome: how it went", "outcome", choices.outcome, columns, help=hint)
        better = "Lower" if choices.lower_is_better else "Higher"
        options = {"options": ["Higher", "Lower"], "required": True, "width": "content"}
        showing(st.segmented_control, "Better is", f"better {choices.outcome}", better, **options)


def show_reading(found: Attempt) -> None:
    """Anything to mend or answer comes first, and opens the details."""
    with st.container(gap="xsmall"):
        if refusal := desk().refusal:
            say(f"{refusal} What you see below is unchanged.", "problem")
        _show_obstacle(found)
        if found.whole and found.log:
            if not found.is_confirmed:
                show_confirmation(found.log, found.whole)
            _show_notes(found.log)
        else:
            _show_source([f"From “{desk().name or 'the simulated example'}”."])
    section = st.container(border=True) if found.log is None else fold(files.READING)
    if section is not None:
        with section, st.container(gap="xsmall"):
            _show_preview(found)
            with st.container(key="reading", horizontal=True, vertical_alignment="bottom"):
                _row_controls(found)
                _file_controls(found)
                with st.popover("More"):
                    _rarer_controls(found)


def _show_obstacle(found: Attempt) -> None:
    question = found.question
    if question is None:
        if found.error:
            say(words.sentence(found.error), "problem")
        return

    def describe(choice: Any) -> str:
        if question.option == "squares" and choice is False:
            return "None of them"
        if question.option == "row" or choice is False:
            return ROW_KINDS[choice or "observation"].capitalize()
        return _MARKS[choice] if question.option == "decimal" else markdown_text(choice)

    say(question.question, "warning")

    def answer(value: object) -> None:
        apply(found.choices.outcome, {question.option: value})

    choices = dict.fromkeys([*question.choices, *["observation"] * (question.option == "row")])
    options = {"options": list(choices), "format_func": describe, "horizontal": True}
    control(st.radio, "Your answer", "data answer", None, answer, **options)


def _show_source(notes: list[str]) -> None:
    with st.container(key="source", horizontal=True, vertical_alignment="center"):
        say(" ".join(notes), "note")
        files.file_button()


def _show_notes(log: Log) -> None:
    notes = [words.source_line(log, desk().name), *map(words.for_page, log.reading_notes)]
    _show_source(notes[: _NOTES_IN_SIGHT + 1])
    if len(notes) > _NOTES_IN_SIGHT + 1:
        with st.expander("More notes on reading the file"):
            say(" ".join(notes[_NOTES_IN_SIGHT + 1 :]), "note")
    if log.label_notes:
        columns = {log.arm: log.arms, **log.contexts}
        labels = {name: like_missing(groups) for name, groups in columns.items()}
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            say(" ".join(log.label_notes), "warning")
            st.button("Treat as missing", on_click=leave_out, args=(labels,))


def _show_preview(found: Attempt) -> None:
    """The first rows, under each column's role. Columns that have one come first."""
    table, choices = desk().table, found.choices
    roles: dict[Any, str] = {choices.arm: "arm", **dict.fromkeys(choices.context or (), "context")}
    roles = found.whole.reading.roles if found.whole else roles | {choices.outcome: "outcome"}
    names = sorted(table.columns, key=lambda name: name not in roles)[:_PREVIEW_COLUMNS]
    head = "".join(
        f'<th class="{"used" * (name in roles)}"><small>{roles.get(name, "not used")}</small>'
        f"{title}</th>"
        for name, title in zip(names, _in_preview(names), strict=True)
    )
    first = table.cells.iloc[:_PREVIEW_ROWS]
    rows = zip(first.index, *(_in_preview(first[name]) for name in names), strict=True)
    body = "".join(f"<tr><th>{number}<td>{'<td>'.join(row)}</tr>" for number, *row in rows)
    corner = f"<th><small>{len(table.cells):,} rows</small></th>"
    st.html(f'<div class="preview" tabindex="0"><table><tr>{corner}{head}</tr>{body}</table></div>')


def _in_preview(texts: Iterable[str]) -> list[str]:
    return list(map(html.escape, one_line(list(map(printable, texts)), _PREVIEW_WIDTH)))


def _row_controls(found: Attempt) -> None:
    choices, columns = found.choices, desk().table.columns
    reading, outcome = found.whole and found.whole.reading, choices.outcome

    def column(role: str) -> Any:
        return reading.column(role) if reading else getattr(choices, role)

    row = reading.row if reading else choices.row
    kinds = {"format_func": lambda kind: ROW_KINDS[kind].capitalize(), "width": 290}
    select("One row stands for", f"row {outcome}", row, list(ROW_KINDS), **kinds)
    if row != "observation":
        select("Count", f"count {outcome}", column("count"), columns, width=_WIDTH)
    if row in (None, "mean"):
        spread = column("sd") or column("se")
        select("Spread of a mean", f"spread {outcome}", spread, columns, width=_WIDTH)
        if spread:
            kind, named = "sd" if column("sd") else "se", {"format_func": _SPREADS.get}

            def keep(kind: str) -> None:
                apply(outcome, {kind: spread})

            options = {"options": list(_SPREADS), "width": _WIDTH, **named}
            control(st.selectbox, "The spread is", "data kind", kind, keep, **options)
    if row == "total":
        name, squares = f"squares {outcome}", column("squares") or False
        options = {"format_func": lambda name: name or "None", "width": _WIDTH}
        select("Sum of squares", name, squares, [False, *columns], **options)
    if reading and found.whole and reading.outcomes:
        counted = found.whole.success
        select("Outcome to count", f"success {outcome}", counted, reading.outcomes, width=140)
    for role, label, none, hint in (
        ("unit", "Who each row belongs to", "Rows are independent", "Intervals count these units."),
        ("weight", "Survey weights", "None", "How many people each observation stands for."),
    ):
        named = {"format_func": lambda name, none=none: name or none}
        select(label, role, column(role) or NONE, [NONE, *columns], help=hint, width=180, **named)


def _file_controls(found: Attempt) -> None:
    table = desk().table
    decimal = found.whole.reading.decimal if found.whole else found.choices.decimal
    select("Decimal mark", "decimal", decimal, list(_MARKS), format_func=_MARKS.get, width=155)
    if table.encoding:
        encodings = {table.encoding: table.encoding.upper()} | _ENCODINGS
        _reopening("Encoding", "encoding", options=list(encodings), format_func=encodings.get)
    if len(table.sheets) > 1:
        _reopening("Sheet", "sheet", options=table.sheets)


def _reopening(label: str, option: str, widget: Any = st.selectbox, **options: Any) -> None:
    value, reopen = getattr(desk().table, option), partial(desk().reopen, option)
    control(widget, label, f"data {option}", value, reopen, width=170, **options)


def _rarer_controls(found: Attempt) -> None:
    table, log = desk().table, found.whole
    numbers = [c.name for c in log.rows.contexts if c.values is not None] if log else None
    for name in found.choices.context or () if numbers is None else numbers:
        bins_control(name)
    for name, gone in left_out(log).items() if log else ():
        assert log is not None
        labels = log.arms if name == log.arm else log.contexts[name]
        options = {"options": labels, "placeholder": "Nothing", "select_all": False}
        label = markdown_text(f"Leave out of {name}")
        showing(st.multiselect, label, f"without {name}", gone, **options)
    if settled := list(found.choices.settled):
        options = {"options": settled, "select_all": False, "help": "Remove one to bring it back."}
        showing(st.multiselect, "Doubts that you settled", "settled", settled, **options)
    hints = {"placeholder": "-999; refused", "help": "Separate them with semicolons."}
    remembered(st.text_input, "Other marks for a missing value", "missing", "", **hints)
    remembered(st.checkbox, "“Aa” and “AA” differ", "match case", False)
    remembered(st.checkbox, "“Total” is a label like any other", "keep totals", False)
    if table.separator:
        _reopening("Separator", "separator", options=list(_SEPARATORS), format_func=_SEPARATORS.get)
    if table.header:
        _reopening(
            "Row of column names", "header", st.number_input, min_value=1, max_value=MAX_HEADER
        )


def bins_control(name: str, place: str = "") -> None:
    def keep(text: str) -> None:
        choose(f"bins {name}", text)
        forget(f"target {name}: share")

    control(
        st.text_input,
        markdown_text(f"Bins of {name}"),
        f"data bins {name}{place}",
        chosen(f"bins {name}", ""),
        keep,
        placeholder="Edges, such as 30; 45; 60",
        help="Their edges, or how many, with 0 for a group for each value. Left empty, over "
        f"{MOST_UNBINNED} values are cut into {DEFAULT_BINS} bins of equal size.",
    )
