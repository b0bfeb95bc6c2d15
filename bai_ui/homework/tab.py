"""The lecturers' tab for homework."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from bai_core.homework import collecting, key
from bai_core.homework.kinds import KINDS
from bai_core.homework.marking import Marking
from bai_core.homework.setting import LONGEST_TITLE, VARIANTS, Homework
from bai_core.messages import counted, quoted
from bai_ui.elements.text import say
from bai_ui.exports.homework import NOT_PREVENTED, homework_html
from bai_ui.exports.solutions import solutions_zip
from bai_ui.exports.spreadsheet import csv_bytes
from bai_ui.homework.desk import Made, desk
from bai_ui.session.controls import control

_NOTICES_SHOWN = 12


def homework_tab() -> None:
    left, right = st.columns(2, gap="medium")
    with left.container(border=True):
        say("Set homework", "heading")
        _setting()
    with right.container(border=True):
        say("Mark it", "heading")
        _marking()
    if marking := desk().marking:
        _results(marking)
    say("What this does not prevent", "subheading")
    for sentence in NOT_PREVENTED:
        say(sentence, "note")


def _setting() -> None:
    here = desk()
    if here.wanted and not here.made:
        here.make()
    if here.made:
        _downloads(here.made)
        return
    say(
        f"One page for your course site, which works offline. Each student's ID picks one of "
        f"{VARIANTS} variants, and every homework has new numbers."
    )
    edit_title, edit_kinds = partial(setattr, here, "title"), partial(setattr, here, "kinds")
    control(
        st.text_input, "Title", "homework-title", here.title, edit_title, max_chars=LONGEST_TITLE
    )
    control(
        st.multiselect,
        "Questions, in order",
        "homework-kinds",
        here.kinds,
        edit_kinds,
        options=list(KINDS),
        format_func=lambda kind: kind.replace("-", " ").capitalize(),
    )
    st.button("Make the homework", type="primary", on_click=setattr, args=(here, "wanted", True))
    if here.setting_fault:
        say(here.setting_fault, "problem")


def _downloads(made: Made) -> None:
    homework = made.homework
    say(
        f"{_name(homework)} is ready, with {counted(len(homework.variants[0]), 'question')}.",
        "good",
    )
    say(
        "First save the key, and keep it from students. It holds the answers, marking needs it, "
        "and a reload makes this server forget it."
    )
    st.download_button(
        "Download the key",
        made.key,
        f"key-{homework.code}.json",
        "application/json",
        on_click=setattr,
        args=(made, "key_saved", True),
        type="secondary" if made.key_saved else "primary",
        key=f"homework-key-{homework.code}",
    )
    say(
        "Then save the page, and give it to students. If you lose it, or reload before you have "
        "it, open the key under “Mark it” to get the same page."
    )
    _page_button(
        "Download the students' page", homework, disabled=not made.key_saved, type="primary"
    )
    st.button("Set another homework", on_click=desk().start_again, type="tertiary")


def _page_button(label: str, homework: Homework, **options: Any) -> None:
    name, page = f"homework-{homework.code}.html", partial(homework_html, homework)
    st.download_button(label, page, name, "text/html", on_click="ignore", **options)


def _name(homework: Homework) -> str:
    return f"{quoted(homework.title)} ({homework.code})"


def _marking() -> None:
    here = desk()
    _upload(
        "The key",
        lambda file: here.open_key(file.name, file.getvalue()),
        max_upload_size=key.MAX_MEGABYTES,
    )
    if homework := here.to_mark:
        say(f"Marking with the key of {_name(homework)}.", "good")
    if here.opened:
        _page_button("Download this key's page again", here.opened)
    _upload(
        "Hand-ins: files, saved e-mails, or the zip from your course site",
        lambda files: here.add([(file.name, file.getvalue()) for file in files]),
        accept_multiple_files=True,
        max_upload_size=collecting.MAX_MEGABYTES,
    )
    if here.files:
        with st.container(horizontal=True, vertical_alignment="center"):
            waiting = "" if homework else " Open the key to mark them."
            say(f"{counted(len(here.files), 'file')} added.{waiting}", width="content")
            st.button("Clear the hand-ins", on_click=here.mark, args=({},), type="tertiary")
    if here.marking_fault:
        say(here.marking_fault, "problem")


def _upload(label: str, on_upload: Callable[[Any], None], **options: Any) -> None:
    """A box that hands over what it gets, since a change of tab would empty it."""
    counts = desk().uploads
    name = f"homework {label} {counts[label]}"

    def receive() -> None:
        if received := st.session_state.get(name):
            on_upload(received)
            counts[label] += 1

    st.file_uploader(label, key=name, on_change=receive, **options)


def _results(marking: Marking) -> None:
    code, notices = marking.homework.code, list(map(str, marking.notices))
    say(f"Marked {counted(len(marking.scripts), 'student')}", "heading")
    for notice in notices[:_NOTICES_SHOWN]:
        say(notice, "warning")
    if rest := notices[_NOTICES_SHOWN:]:
        with st.expander(f"{counted(len(rest), 'more file')} that did not count"):
            st.text("\n".join(rest))
    if not marking.scripts:
        return
    gradebook = marking.gradebook()
    with st.container(horizontal=True):
        st.download_button(
            "Download the gradebook",
            partial(csv_bytes, gradebook),
            f"marks-{code}.csv",
            "text/csv",
            on_click="ignore",
            type="primary",
        )
        st.download_button(
            "Download the worked solutions",
            partial(solutions_zip, marking),
            f"solutions-{code}.zip",
            "application/zip",
            on_click="ignore",
        )
    st.dataframe(gradebook, hide_index=True)
