"""The boxes in which the target is described, one context at a time."""

import html
from typing import Any

import numpy as np
import streamlit as st

from bai_core.fitting import one_line
from bai_core.logs.log import Log
from bai_core.logs.targets.target_file import target_table
from bai_core.messages import quoted
from bai_ui.data import target_upload, words
from bai_ui.data.desk import choose, chosen, forget, showing
from bai_ui.data.reading_controls import bins_control
from bai_ui.data.target import MEAN, SHARES, UNKNOWN, Entry, Form
from bai_ui.data.typed import as_typed
from bai_ui.elements.saving import save_button
from bai_ui.elements.text import markdown_text, say
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.look import theme
from bai_ui.session.controls import fold

_GROUPS_IN_SIGHT = 5
_PILL_WIDTH = 36  # letters


def target_controls(log: Log, form: Form) -> None:
    entries = form.entries
    contexts = [entry.context.name for entry in entries]
    say("Who is the decision for?", "heading")
    first = max(entries[::-1], key=lambda entry: (bool(entry.asked), entry.way != UNKNOWN))
    name = chosen("editing") if chosen("editing") in contexts else contexts[-1]
    if form.upload.name and chosen("editing") not in contexts:
        name = first.context.name
    plain = {"required": True, "label_visibility": "collapsed"}
    if len(entries) > 1:
        titles = dict(zip(contexts, one_line(contexts, _PILL_WIDTH), strict=True))
        pills = {"options": contexts, "format_func": lambda name: markdown_text(titles[name])}
        showing(st.pills, "Context to describe", "editing", name, **plain, **pills)
    entry = entries[contexts.index(name)]
    if len(entry.ways) > 1:
        label, options = "What you know of it", {"options": entry.ways, "width": "stretch"}
        showing(st.segmented_control, label, f"target {name}: way", entry.way, **options, **plain)
    if entry.way == SHARES:
        _share_controls(entry)
    elif entry.way == MEAN:
        _mean_controls(entry)
    else:
        say(
            f"The target puts no condition on {quoted(name)}. If you know it, choose above.", "note"
        )
    if section := fold("The target as a file"):
        with section:
            target_upload.show_upload(log, form.upload)
            if not form.is_waiting:
                _download(form)


def show_questions(log: Log, form: Form) -> None:
    """What a file left open. Its unplaced rows come first, since they may fill the gaps."""
    if form.upload.has_questions:
        target_upload.show_questions(log, form.upload)
    for entry in (entry for entry in form.entries if entry.asked):
        say(entry.question, "warning")
        if entry.way == SHARES:
            label, key = "The target has none of these", f"none {entry.context.name}"
            st.button(label, key, on_click=_give_none, args=(entry,))


def _give_none(entry: Entry) -> None:
    for label in entry.asked:
        choose(entry.name(label), "0")


def _share_controls(entry: Entry) -> None:
    try:
        typed = np.array([entry.number(label) for label in entry.logged], float)
    except ValueError:  # which is shown beside the controls
        typed = np.zeros(len(entry.logged))
    shares, logged = typed / (typed.sum() or 1), np.array(list(entry.logged.values())) / 100
    long = len(logged) > _GROUPS_IN_SIGHT
    st.html(
        f'<p class="mix-legend"><i style="background:{theme.SOURCE}"></i>Log '
        f'<i style="background:{theme.TARGET}"></i>Target'
        f"<span>{f'{len(logged)} groups; ' * long}% or count</span></p>"
    )
    size: Any = {"key": "many-groups", "height": 320} if long else {"key": "groups"}
    with st.container(border=False, gap="xsmall", **size):
        for label, *pair in zip(entry.logged, logged, shares, strict=True):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                name = words.group_name(entry.context.name, label)
                st.html(_bars(name, pair, max(logged.max(), shares.max()), label in entry.asked))
                hidden = markdown_text(f"Target share of {label}")
                text, key = entry.text(label), entry.name(label)
                asks = {"placeholder": "?" * (label in entry.asked)}
                showing(st.text_input, hidden, key, text, label_visibility="collapsed", **asks)
    presets = {
        "Equal": dict.fromkeys(entry.logged, as_typed(100 / len(logged))),
        "As logged": {},
        "Clear": dict.fromkeys(entry.logged, ""),
    }
    with st.container(horizontal=True, gap="xsmall"):
        for name, texts in presets.items():
            st.button(name, on_click=_set_shares, args=(entry, texts), width="stretch")
    if typed.any() and not entry.asked and abs(typed.sum() - 100) > 0.5:
        say(f"These add up to {typed.sum():,.6g}, so they are scaled to 100%.", "note")
    if entry.context.binned and tuple(entry.logged) == entry.context.groups:
        bins_control(entry.context.name, " beside its shares")


def _set_shares(entry: Entry, texts: dict[str, str]) -> None:
    forget(entry.name(""))
    if not texts:
        choose(f"target {entry.context.name}: as logged", True)
    for label, text in texts.items():
        choose(entry.name(label), text)


def _bars(name: str, shares: list[float], largest: float, is_asked: bool) -> str:
    bars = "".join(
        f'<i style="width:{100 * share / largest:.1f}%;background:{colour}"></i>'
        for share, colour in zip(shares, (theme.SOURCE, theme.TARGET), strict=True)
    )
    logged, wanted = map(words.percent, shares)
    name, change = html.escape(name), html.escape(f"{logged} → {'?' if is_asked else wanted}")
    return f'<div class="mix"><p><b>{name}</b><span>{change}</span></p>{bars}</div>'


def _mean_controls(entry: Entry) -> None:
    name = entry.context.name
    for label, title in (("mean", f"Mean {name}"), ("sd", "Its standard deviation, if known")):
        title = markdown_text(f"{title} (the log’s is {words.context_value(entry.logged[label])})")
        showing(st.text_input, title, entry.name(label), entry.text(label))
    say("The target is taken to be the mix nearest the log’s that has these margins.", "note")


def _download(form: Form) -> None:
    def table() -> bytes:
        return csv_bytes(target_table(form.as_shown()))

    save_button("Download this target", "target.csv", table)
