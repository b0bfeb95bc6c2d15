"""What the page says about a log: notes on reading it, the answer, and the way onward."""

from pathlib import Path
from typing import Any

import streamlit as st

from bai_core.logs.answer import Answer
from bai_core.logs.log import Log
from bai_ui.charts import show_figure
from bai_ui.data import words
from bai_ui.data.desk import desk
from bai_ui.data.figure import journey_figure
from bai_ui.data.reading import leave_out
from bai_ui.shell import open_in_playground
from bai_ui.tables import show_table
from bai_ui.text import say

STYLES = Path(__file__).with_name("page.css")
_PREVIEW_ROWS = 8
_PREVIEW_COLUMNS = 50
_NOTES_IN_SIGHT = 4


def show_notes(log: Log) -> None:
    notes = log.reading_notes
    say(" ".join([words.source_line(log, desk().name), *notes[:_NOTES_IN_SIGHT]]), "note")
    if len(notes) > _NOTES_IN_SIGHT:
        with st.expander("More notes on reading the file"):
            say(" ".join(notes[_NOTES_IN_SIGHT:]), "note")
    if log.doubts:
        arms, groups = log.labels_like_missing
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            say(" ".join(log.doubts), "warning")
            st.button("Treat as missing", on_click=leave_out, args=(log, arms, groups))


def show_problem(error: ValueError, log: Log | None = None) -> None:
    """The cause, and what helps to mend it: the file's first rows, or the counts with gaps."""
    say(words.sentence(error), "problem")
    if log is None:
        say(f"The first rows of “{desk().name or 'the simulated example'}”", "heading")
        st.dataframe(desk().table.cells.iloc[:_PREVIEW_ROWS, :_PREVIEW_COLUMNS])
        return
    gaps = log.incomplete_groups
    if len(gaps) < len(log.groups):
        st.button("Leave out the groups with gaps", on_click=leave_out, args=(log, (), gaps))
    say("Observations of each arm, in the groups with gaps", "heading")
    st.dataframe(log.count_table().loc[list(gaps)])


def show_answer(log: Log, answer: Answer) -> None:
    say(words.flip_sentence(log, answer), "heading")
    with st.container(key="journey", height=320, border=False):
        show_figure(journey_figure(log, answer), "journey-chart", height="stretch")
    sides = (("In the log", "source", answer.logged), ("In the target", "target", answer.target))
    for column, (place, style, standing) in zip(st.columns(2), sides, strict=True):
        with column, st.container(gap="xxsmall"):
            say(words.verdict_title(place, standing), style)
            say(words.verdict(log, answer, standing))
    say(words.small_print(answer), "note")


def show_worth(log: Log, answer: Answer) -> None:
    with st.container(gap="xxsmall"):
        say(f"Effective sample size: {answer.target.effective_size:,.0f}", "heading")
        say(words.worth(log, answer))


def show_next_experiment(log: Log, target: dict[str, Any]) -> None:
    with st.container(gap="xsmall"):
        if st.button("Plan the next experiment", type="primary", width="stretch"):
            open_in_playground(log.scenario(**target))
        say("It treats these estimates as the truth, and counts the samples needed.", "note")


def show_details(log: Log, answer: Answer) -> None:
    with st.container(key="details", gap="xsmall"):
        show_table(answer.table().reset_index(), "means")
        show_table(log.table(), "summary", "Each arm in each group")
        with st.expander("How this is computed"):
            _show_method()


def _show_method() -> None:
    say("Average each arm within each group x. Then weight the groups by their shares q.")
    st.latex(r"\hat\mu_a = \sum_x q(x)\,\bar Y_{a,x}")
    say(
        "The further q is from the log’s own shares p, the more the answer leans on a few rows, "
        "and the less the N observations are worth."
    )
    st.latex(r"N_\text{effective} = N \Big/ \sum_x \frac{q(x)^2}{p(x)}")
    say("A known mean gives shares by tilting p, with θ set so that the mean comes out right.")
    st.latex(r"q(x) \propto p(x)\,e^{\theta x}")
    say(
        "Each upright bar is an interval for one arm. The range given for a lead is wider than "
        "usual: the data picked the leaders, so it is made to hold for every pair of arms at once. "
        "Both take the shares as exact. The point where the lead changes is only an estimate."
    )
