"""What the page says about a log and a target."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd
import streamlit as st

from bai_core import Target
from bai_core.logs.estimates.answer import Answer
from bai_core.logs.estimates.cells import GapError
from bai_core.logs.log import Log
from bai_ui.data import words
from bai_ui.data.balance_figures import MOST_MARGINS, balance_figure, height_for, worth_figure
from bai_ui.data.desk import desk
from bai_ui.data.figure import journey_figure
from bai_ui.data.planning import request
from bai_ui.data.reading import leave_out
from bai_ui.data.report import report_html
from bai_ui.data.target import Form
from bai_ui.elements.charts import show_figure
from bai_ui.elements.saving import save_button
from bai_ui.elements.tables import in_percent
from bai_ui.elements.text import say
from bai_ui.exports.spreadsheet import csv_bytes

STYLES = Path(__file__).with_name("page.css")


def answered(log: Log, form: Form) -> tuple[Target | None, Answer]:
    """The target is None until the user describes one. Raises ValueError if it has no answer."""
    target = form.target()
    answer = desk().computed("answer", Log.quiet_answer, log, target)
    answer = replace(answer, notes=(*form.notes, *answer.notes))
    return target, answer.doubted(*form.upload.doubts)


def show_problem(error: ValueError, log: Log) -> None:
    """The cause, and if some arm was never seen in a group, the counts and a way on."""
    say(words.sentence(error), "warning")
    if not isinstance(error, GapError):
        return
    counts = log.count_table(error.context)
    gaps = counts[(counts == 0).any(axis=1)]
    if 0 < len(gaps) < len(counts):
        labels = {error.context: gaps.index.tolist()}
        st.button("Leave out the groups with gaps", on_click=leave_out, args=(labels,))
    if len(gaps):
        say("Observations of each arm, in the groups with gaps", "heading")
        st.dataframe(gaps)


def show_headline(log: Log, target: Target | None, answer: Answer) -> None:
    name, asked = desk().name, request(log)
    with st.container(key="verdict", horizontal=True, vertical_alignment="center"):
        say(words.headline(answer) if target else words.log_headline(answer), "headline")
        report = partial(report_html, name, log, target, answer, asked)
        save_button("Download the report", "report.html", report)
    if warnings := (*answer.notes, *answer.warnings[:1]):
        more = len(answer.warnings) - 1
        others = f" The same holds for {words.counted(more, 'more arm')}." if more > 0 else ""
        say(" ".join(warnings) + others, "warning")


def _about(log: Log) -> list[str]:
    return [f"{log.measure} by {log.arm}, in {words.counted(log.size, 'observation')}"]


def show_answer(log: Log, target: Target | None, answer: Answer) -> None:
    say(
        words.flip_sentence(answer) if target else "So far the target is the log’s own mix",
        "heading",
    )
    with st.container(key="journey", height=320, border=False):
        show_figure(
            journey_figure(log, answer), "journey-chart", about=_about(log), height="stretch"
        )
    sides = words.sides(answer, target is not None)
    for column, (place, style, standing) in zip(st.columns(2), sides, strict=False):
        with column, st.container(gap="xxsmall"):
            say(words.verdict_title(place, standing), style)
            say(words.verdict(log, answer, standing))
    say(words.small_print(log, answer), "note")


def show_balance(log: Log, answer: Answer) -> None:
    left, right = st.columns([1.25, 1], gap="medium")
    lines = min(len(answer.balance), MOST_MARGINS)
    with left, st.container(key="balance"):
        say("The weights take every arm to the target’s margins", "heading")
        chart = balance_figure(answer)
        show_figure(chart, "balance-chart", about=_about(log), height=height_for(chart))
        if lines < len(answer.balance):
            say(f"The {lines} of {len(answer.balance)} margins that move most.", "note")
    with right, st.container(key="worth"):
        say(words.worth(log, answer), "heading")
        chart = worth_figure(log, answer)
        show_figure(chart, "worth-chart", about=_about(log), height=height_for(chart))
        say(
            "Each arm’s effective size: uneven weights make part of its data count for less.",
            "note",
        )


def _show_table(table: pd.DataFrame, name: str, label: str) -> None:
    """Its file is made after the click, since a share may have been typed just before."""
    with st.expander(label):
        st.dataframe(table, hide_index=True, placeholder="–")
        save_button("Download CSV", f"{name}.csv", partial(csv_bytes, table))


def show_details(log: Log, answer: Answer) -> None:
    means, balance = answer.table(), answer.balance.drop(columns="scale")
    rates = [name for name in means.columns if log.is_rate and not name.endswith("size")]
    _show_table(in_percent(means, rates).reset_index(), "means", "Each arm")
    is_share = answer.balance.scale.isna()
    balance.loc[is_share, ["log", "weighted", "target"]] *= 100
    _show_table(balance.assign(unit=is_share.map({True: "%", False: ""})), "balance", "Each margin")
    _show_table(desk().computed("summary", Log.table, log), "summary", "Each arm in each group")
    say("How this is computed", "heading")
    say(
        "Each row of an arm gets a weight that depends on its context x. T(x) lists the margins: "
        "a 0 or 1 for each group, x for a mean and x² for an sd. θ is set so that the weighted T "
        "is the target’s. With one column of groups, this averages within groups, then by shares. "
        "A context that the target does not name gets the same mix in every arm."
    )
    st.latex(r"w_i \propto e^{\theta \cdot T(x_i)} \qquad \hat\mu_a = \sum_i w_i\,Y_i")
    say(
        "The variance comes from the residuals r of the outcome on T, summed within each unit u, "
        "so it allows for θ being an estimate. Uneven weights shrink the effective size."
    )
    st.latex(
        r"\operatorname{Var}\hat\mu_a \approx \sum_u \Big(\sum_{i \in u} w_i\,r_i\Big)^2 \qquad "
        r"N_\text{effective} = 1 \Big/ \sum_i w_i^2"
    )
    say(
        "The range given for a lead is wider than usual: the data picked the leaders, so it is "
        "made to hold for every pair of arms at once. The intervals are approximate, and take the "
        "target’s margins as exact. The point where the lead changes is only an estimate."
    )
