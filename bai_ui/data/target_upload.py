"""A target's file: what it fills in, and the questions on the rest."""

from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from bai_core.logs.doubts.doubt import Doubt
from bai_core.logs.log import Log
from bai_core.logs.reading.choices import MAX_CONTEXTS
from bai_core.logs.reading.contexts import read_context
from bai_core.logs.targets.lines import Lines, lines_of, target_cells
from bai_core.logs.targets.matching import column_named
from bai_core.logs.targets.placing import (
    LEFT_OUT,
    Key,
    Match,
    Matches,
    Only,
    Placement,
    Stray,
    place,
)
from bai_core.messages import AmbiguousError, listed, quoted
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import Table
from bai_ui.data.desk import choose, chosen, desk, forget
from bai_ui.data.files import upload_box
from bai_ui.elements.text import markdown_text, say
from bai_ui.session.controls import control

_MOST_BOXES = 30
_MARKS = {".": "Point", ",": "Comma"}


@dataclass(frozen=True, eq=False)
class File:
    name: str
    table: Table
    columns: list[str]  # of the log, that could be contexts when it came


@dataclass(frozen=True)
class Upload:
    name: str = ""  # empty while there is no file
    lines: Lines | None = None
    question: AmbiguousError | None = None  # which comes before any line can be read
    placement: Placement = field(default_factory=Placement)

    @property
    def has_questions(self) -> bool:
        return bool(self.question or self.placement.questions)

    @property
    def doubts(self) -> list[Doubt]:
        names = [stray.name for stray in self.placement.questions]
        finding = f"The target is without {listed(names, 12)}, which could not be placed."
        return [Doubt("target", self.name, finding)] * bool(names)

    @property
    def notes(self) -> list[str]:
        return [*(self.lines.notes if self.lines else ()), *self.placement.notes]


def upload_for(log: Log) -> Upload:
    if chosen("target file") is None:
        return Upload()
    answers = chosen("target decimal"), chosen("target amount"), chosen("target matches", {})
    return desk().computed("target file", _read, log, chosen("target file"), *answers)


def _read(
    log: Log, file: File, decimal: str | None, amount: str | None, matches: Matches
) -> Upload:
    known = {column: log.contexts.get(column, ()) for column in file.columns}
    try:
        lines = lines_of(file.table, known, decimal, amount)
    except AmbiguousError as question:
        return Upload(file.name, question=question)
    if lines.doubt:
        return Upload(file.name, question=lines.doubt)
    return Upload(file.name, lines, None, place(lines.used, log.rows, matches))


def _free_columns(log: Log) -> list[str]:
    roles = log.reading.roles
    return [name for name in desk().table.columns if roles.get(name, "context") == "context"]


def _open(log: Log, name: str, data: bytes) -> None:
    columns = _free_columns(log)
    try:
        file = File(name, target_cells(data), columns)
        _read(log, file, None, None, {})
    except ValueError as error:
        desk().target_refusal = f"“{name}” could not be used: {error}."
        return
    _close()
    choose("target file", file)
    _add_contexts(log)


def _close() -> None:
    desk().target_refusal = None
    forget("target ", "editing")


def _add_contexts(log: Log) -> None:
    """The columns that the file describes. They replace a context that was only our guess."""
    lines, free = upload_for(log).lines, _free_columns(log)
    names = dict.fromkeys(line.context for line in lines.used) if lines else {}
    columns = [column_named(name, free) for name in names]
    named = [name for name in columns if name and (name in log.contexts or _can_group(name))]
    is_enough = named and len(named) == len(columns) and chosen("contexts") is None
    kept = [] if is_enough else list(log.contexts)
    choose("contexts", list(dict.fromkeys(kept + named))[:MAX_CONTEXTS])


def _can_group(name: str) -> bool:
    column = desk().table.column(name)
    try:
        read_context(column, parse_numbers(column.texts, name, ".")[0], None, False)
    except ValueError:
        return False
    return True


def _answer(log: Log, option: str, value: str) -> None:
    choose(f"target {option}", value)
    _add_contexts(log)


def _match(log: Log, keys: list[Key], match: Match) -> None:
    choose("target matches", chosen("target matches", {}) | dict.fromkeys(keys, match))
    if match and isinstance(match, str) and keys[0][1] is None:
        choose("contexts", list(dict.fromkeys([*log.contexts, match])))


def show_upload(log: Log, upload: Upload) -> None:
    """The box, and the answers given so far, which can be changed."""
    hint = "Rows such as “sex, F, 70” and “age, mean, 40”, or counts by one or more contexts."
    upload_box("The target's margins", "target upload", partial(_open, log), hint)
    if refusal := desk().target_refusal:
        say(refusal, "problem")
    if not upload.name:
        return
    say(f"From {quoted(upload.name)}.", "note")
    st.button("Close this target", on_click=_close, type="tertiary")
    if upload.lines and len(upload.lines.amounts) > 1:
        amount, keep = upload.lines.amount, partial(_answer, log, "amount")
        options = upload.lines.amounts
        control(st.selectbox, "Its numbers are in", "data amount", amount, keep, options=options)
    if chosen("target decimal"):
        _ask(log, "Its decimal mark", "decimal", tuple(_MARKS))
    if not upload.has_questions:
        _match_boxes(log, upload.placement.strays)


def show_questions(log: Log, upload: Upload) -> None:
    if question := upload.question:
        say(f"In {quoted(upload.name)}: {question.question}", "warning")
        _ask(log, "Your answer", question.option, question.choices)
        return
    open_ = upload.placement.questions
    filled = "The rest is in the form." if upload.placement.placed else ""
    say(f"Match these rows of {quoted(upload.name)}, or leave them out. {filled}", "warning")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _match_boxes(log, upload.placement.strays, width=270)
    keys = [stray.key for stray in open_]
    st.button("Leave out all that are not matched", on_click=_match, args=(log, keys, LEFT_OUT))


def _ask(log: Log, label: str, option: str, choices: tuple[object, ...]) -> None:
    def describe(choice: str) -> str:
        return _MARKS[choice] if option == "decimal" else markdown_text(choice)

    options = {"options": choices, "format_func": describe, "horizontal": True}
    name, keep = f"target {option}", partial(_answer, log, option)
    control(st.radio, label, f"data {name}", chosen(name), keep, **options)


def _in_words(stray: Stray, match: Match) -> str:
    if isinstance(match, Only):
        return f"Use only {match.label or 'its blank rows'}"
    if match:
        return f"Count as {match}"
    return "Leave out, and add up its rows" if stray.is_crossing else "Leave out"


def _match_boxes(log: Log, strays: list[Stray], **size: int) -> None:
    if len(strays) > _MOST_BOXES:  # those still open come into sight as others are answered
        strays = sorted(strays, key=lambda stray: stray.match is not None)
    full = len(log.contexts) == MAX_CONTEXTS
    columns = list(log.contexts) if full else _free_columns(log)
    for stray in strays[:_MOST_BOXES]:
        control(
            st.selectbox,
            markdown_text(f"{stray.rows}: {quoted(stray.name)} {stray.why}"),
            f"data match {stray.key}",
            stray.match,
            partial(_match, log, [stray.key]),
            options=[LEFT_OUT, *stray.choices, *columns * (stray.key[1] is None)],
            format_func=partial(_in_words, stray),
            placeholder="Match it, or leave it out",
            **size,
        )
    if rest := [stray.name for stray in strays[_MOST_BOXES:]]:
        say(f"And {listed(rest, 200)}.", "note")
