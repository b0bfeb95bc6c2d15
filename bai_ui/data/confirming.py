"""The reading in the user's own terms, for her to confirm; and the doubts, for her to settle."""

import html
from collections.abc import Sequence

import numpy as np
import streamlit as st

from bai_core.fitting import one_line
from bai_core.logs.doubts.checks import likeliest_count
from bai_core.logs.doubts.doubt import Remedy
from bai_core.logs.log import Log
from bai_core.messages import counted, quoted
from bai_core.words import significant
from bai_ui.data import files
from bai_ui.data.desk import choose, desk
from bai_ui.data.reading import apply, gist
from bai_ui.elements.text import markdown_text, say
from bai_ui.session import state

_NAME_WIDTH = 40  # letters in the table
_BUTTON_WIDTH = 70


def show_confirmation(log: Log, whole: Log) -> None:
    """`whole` is the log before any arm or group is left out."""
    doubt = next((doubt for doubt in log.doubts if doubt.is_about_rows), None)

    def confirm(remedy: Remedy | None = None) -> None:
        if remedy:
            apply(log.outcome, remedy.arguments)
        choose("confirmed", gist(whole))
        state.visit().unfolded.discard(files.READING)

    with st.container(key="confirm", horizontal=True, gap="medium"):
        with st.container(gap="xsmall"):
            say("Is this your experiment?", "headline")
            say(reading_in_words(log), "lead")
            if doubt:
                say(doubt.finding, "warning")
            with st.container(horizontal=True):
                if doubt:
                    _show_remedies(log, doubt.remedies[:-1])
                    last = doubt.remedies[-1]
                    st.button(last.words, on_click=confirm, args=(last,))
                else:
                    st.button("Yes, that is right", on_click=confirm, type="primary")
                    _show_remedies(log, desk().computed("other reading", _other_reading, log))
        st.html(_arms_table(log), width="content")


def show_doubt(log: Log) -> None:
    """One at a time, since settling the first often settles the rest."""
    if log.doubts:
        first, *others = log.doubts
        more = f" ({counted(len(others), 'more doubt')} after this.)" * bool(others)
        with st.container(key="doubt", horizontal=True, vertical_alignment="center"):
            say(first.finding + more, "warning")
            _show_remedies(log, first.remedies)


def _show_remedies(log: Log, remedies: Sequence[Remedy]) -> None:
    labels = one_line([remedy.words for remedy in remedies], _BUTTON_WIDTH)
    for label, remedy in zip(labels, remedies, strict=True):
        # With a key of its own, a second click cannot land on the next doubt's button.
        key = f"remedy {remedy.arguments!r}"
        st.button(markdown_text(label), key, on_click=apply, args=(log.outcome, remedy.arguments))


def reading_in_words(log: Log) -> str:
    rows, reading = log.rows, log.reading
    outcome, count = quoted(log.outcome), quoted(reading.column("count"))
    span = _span(*(_amount(log, end) for end in (rows.means.min(), rows.means.max())))
    sizes = _span(*(f"{end:,.0f}" for end in (rows.counts.min(), rows.counts.max())))
    own = f"runs from {span}" if np.ptp(rows.means) else f"is always {span}"
    if log.is_rate and reading.row in ("observation", "frequency") and np.ptp(rows.means):
        own = f"is {quoted(log.success)} or not" if log.success else "is 0 or 1"
    group = f"Each is a group of {sizes} people, counted in {count}"
    spread = reading.column("sd") or reading.column("se")
    kind = "sd" if reading.column("sd") else "standard error"
    what = {
        "observation": f"Each is one person, whose outcome {own}.",
        "frequency": f"{group}, who share an outcome that {own}.",
        "successes": f"{group}, and {outcome} says how many succeeded: {span}.",
        "rate": f"{group}, and {outcome} is their rate: {span}.",
        "percent": f"{group}, and {outcome} is their rate: {span}.",
        "mean": f"{group}. {outcome} is their mean, {span}, and {quoted(spread)} its {kind}.",
        "total": f"{group}, and {outcome} is their total: {span} a person.",
    }[reading.row]
    if reading.row == "observation" and (unit := reading.column("unit")):
        what = f"Each is one observation of one of the {log.units:,} in {quoted(unit)}, and {own}."
    better = "Lower" if log.lower_is_better else "Higher"
    return f"{counted(len(rows.counts), 'row')}. {what} {better} is better."


def _span(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def _amount(log: Log, value: float) -> str:
    if log.is_rate:
        return f"{significant(100 * value)}%"
    return (
        f"{value:,.0f}".replace("-", "−")
        if value % 1 == 0 and abs(value) < 1e12
        else significant(value, 4)
    )


def _arms_table(log: Log) -> str:
    rows = log.rows
    means = rows.sum_by_arm(rows.masses * rows.means) / rows.sum_by_arm(rows.masses)
    arm, measure = (html.escape(one_line([n], _NAME_WIDTH)[0]) for n in (log.arm, log.measure))
    body = "".join(
        f"<tr><th>{html.escape(name)}<td>{size:,.0f}<td>{_amount(log, mean)}</tr>"
        for name, size, mean in zip(
            one_line(list(log.arms), _NAME_WIDTH), rows.arm_sizes, means, strict=True
        )
    )
    size = "People" if log.units is None else "Observations"
    head = f"<tr><th>{arm}<th>{size}<th>{'Rate' if log.is_rate else 'Mean'} of {measure}</tr>"
    return f'<div class="arms" tabindex="0"><table>{head}{body}</table></div>'


def _other_reading(log: Log) -> list[Remedy]:
    rows, reading = log.rows, log.reading
    if reading.row == "observation":
        count = likeliest_count(rows, reading, log.origin)
        return [Remedy(f"No: {quoted(count)} says how many", {"count": count})] if count else []
    if sd := reading.column("sd"):
        return [Remedy(f"No: {quoted(sd)} is a standard error", {"se": sd})]
    if se := reading.column("se"):
        return [Remedy(f"No: {quoted(se)} is an sd", {"sd": se})]
    if reading.row == "rate":
        return [Remedy("No: the rates are in percent", {"row": "percent"})]
    if reading.row == "percent" and rows.means.max() <= 0.01:
        return [Remedy("No: the rates run from 0 to 1", {"row": "rate"})]
    if reading.row == "successes" and len(rows.counts) >= 2 * log.counts.size:
        return [Remedy("No: one person may add more than 1", {"row": "total"})]
    return [Remedy("No: each row is one person", {"count": False})]
