"""The sidebar: a file, its columns and how to read them."""

import sys
from collections.abc import Sequence
from typing import Any

import streamlit as st
from starlette.formparsers import MultiPartParser

from bai_core.logs.choices import Choices
from bai_core.logs.contexts import DEFAULT_BINS, MOST_UNBINNED
from bai_core.logs.example import example_csv
from bai_core.logs.guesses import guess_columns
from bai_core.logs.log import Log
from bai_core.logs.messages import AmbiguousError
from bai_core.logs.names import guess_lower_is_better
from bai_core.logs.reading import log_from_table
from bai_core.scenarios.scenario import MAX_ARMS, MAX_GROUPS
from bai_core.tables import limits
from bai_ui.controls import control
from bai_ui.data.desk import choose, chosen, desk, remembered
from bai_ui.text import markdown_text, say

_ROLES = {
    "arm": ("Arm: what was tried", f"The treatment that each row got: up to {MAX_ARMS}."),
    "context": (
        "Context: on whom",
        f"What differs in the target: a number, or up to {MAX_GROUPS} groups.",
    ),
    "outcome": ("Outcome: how it went", "A number, or two values such as yes and no."),
}
_MARKS = {".": "Point: 1,234.5", ",": "Comma: 1.234,5"}


def _keep_uploads_in_memory() -> None:
    """The web server would otherwise pass any upload of over 1 MB through a temporary file."""
    MultiPartParser.spool_max_size = sys.maxsize


def file_controls() -> None:
    _keep_uploads_in_memory()
    current = desk()
    key = f"upload {current.uploader}"
    st.file_uploader(
        "Your file: CSV or .xlsx",
        key=key,
        on_change=_open_upload,
        args=(key,),
        max_upload_size=limits.MAX_MEGABYTES,
    )
    if current.name is None:
        say("A row for each observation, or a summary table. Only you see it.", "note")
        st.download_button(
            "Download the example",
            example_csv,
            "simulated-example.csv",
            "text/csv",
            on_click="ignore",
            width="stretch",
        )
    else:
        st.button("Close this file", on_click=_open_example, width="stretch")
    if current.workbook is not None:
        table = current.table
        control(st.selectbox, "Sheet", "data sheet", table.sheet, _open_sheet, options=table.sheets)


def _open_upload(key: str) -> None:
    file = st.session_state[key]
    if file is not None:  # the box is empty for a moment while one file replaces another
        desk().open(file.name, file.getvalue())


def _open_example() -> None:
    desk().open(None, example_csv())
    desk().uploader += 1


def _open_sheet(sheet: str) -> None:
    desk().open(desk().name, desk().workbook or b"", sheet)


def log_controls() -> Log:
    """Raises ValueError, with the controls drawn, if the choices make no log."""
    columns = desk().table.columns
    guess = desk().computed("guess", guess_columns)
    options: dict[str, Any] = {
        role: _select(label, columns, role, getattr(guess, role), help=hint)
        for role, (label, hint) in _ROLES.items()
    }
    outcome = options["outcome"]
    direction = remembered(
        st.segmented_control,
        "Which is better?",
        f"better {outcome}",
        "Lower" if guess_lower_is_better(outcome) else "Higher",
        options=["Higher", "Lower"],
        required=True,
        width="stretch",
    )
    questions = st.container()
    more = st.expander("More options")
    with more:
        leaving_out = st.container()
        options |= _reading_options(**options) | {"lower_is_better": direction == "Lower"}
    with questions:
        log = _read_with_answers(options)
    with leaving_out:
        arms = _several("Leave out arms", log.arms, f"without arms {log.arm}")
        groups = _several("Leave out groups", log.groups, f"without groups {log.context}")
    return log.without(arms=arms, groups=groups)


def leave_out(log: Log, arms: Sequence[str] = (), groups: Sequence[str] = ()) -> None:
    for name, labels in ((f"arms {log.arm}", arms), (f"groups {log.context}", groups)):
        choose(f"without {name}", [*chosen(f"without {name}", []), *labels])


def _reading_options(arm: str, context: str, outcome: str) -> dict[str, Any]:
    bins = _select(
        "Bins, if the context is a number",
        [None, 0, *range(2, 13), 15, 20, 30, 50],
        f"bins {context}",
        None,
        none="Automatic",
        names={0: "One group for each value"},
        help=f"Automatic cuts over {MOST_UNBINNED} values into {DEFAULT_BINS} bins of equal size.",
    )
    missing = remembered(
        st.text_input,
        "Other marks for a missing value",
        "missing",
        "",
        placeholder="-999; refused",
        help="Separate them with semicolons.",
    )
    match_case = remembered(st.checkbox, "“Aa” and “AA” differ", "match case", False)
    columns = [None, *desk().table.columns]
    count = _select("Count, in a summary table", columns, "count", None, none="Automatic")
    sd = count and _select("Standard deviation", columns, "sd", None, none="Automatic")
    return {
        "bins": bins,
        "missing": [mark for mark in missing.split(";") if mark.strip()],
        "match_case": match_case,
        "count": count,
        "sd": sd,
    }


def _read_with_answers(options: dict[str, Any]) -> Log:
    """Ask about whatever the file leaves open, and read it with the answers."""
    while True:
        found = desk().computed(f"log {len(options)}", _log_or_error, **options)
        if isinstance(found, Log):
            return found
        if not isinstance(found, AmbiguousError):
            raise ValueError(str(found))
        answer = remembered(
            st.radio,
            {"decimal": "Decimal mark", "success": "Outcome to count"}.get(found.option, "Answer"),
            f"{found.option} {options['outcome']}",
            None,
            found.choices.__contains__,
            options=found.choices,
            format_func=lambda choice: markdown_text(_MARKS.get(choice) or str(choice)),
        )
        if answer is None:
            raise ValueError(f"{found.question} Choose in the sidebar")
        options = options | {found.option: answer}


def _log_or_error(table: Any, **options: Any) -> Log | ValueError:
    try:
        return log_from_table(table, Choices(**options))
    except ValueError as error:
        return error.with_traceback(None)


def _select(
    label: str,
    values: Sequence[Any],
    name: str,
    default: Any,
    none: str = "",
    names: dict[Any, str] | None = None,
    help: str | None = None,
) -> Any:
    # To Streamlit None means that nothing is selected, so "" stands in for it. No column is "".
    options = ["" if value is None else value for value in values]
    shown = {"": none, **(names or {})}
    picked = remembered(
        st.selectbox,
        label,
        name,
        "" if default is None else default,
        options.__contains__,
        options=options,
        format_func=lambda value: shown.get(value, str(value)),
        help=help,
    )
    return None if picked == "" else picked


def _several(label: str, labels: Sequence[str], name: str) -> list[str]:
    fits = set(labels).issuperset
    return remembered(
        st.multiselect, label, name, [], fits, options=labels, placeholder="None", select_all=False
    )


def show_refusal() -> None:
    if refusal := desk().refusal:
        say(f"{refusal} What you see below is unchanged.", "problem")
