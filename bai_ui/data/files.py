"""Uploads: the log's file, and a target's."""

import sys
from collections.abc import Callable

import streamlit as st
from starlette.formparsers import MultiPartParser

from bai_core.logs.example import example_csv
from bai_core.tables.limits import MAX_MEGABYTES
from bai_ui.data.desk import desk
from bai_ui.elements.components import mount
from bai_ui.elements.text import say
from bai_ui.session import state

READING = "How the file was read"
_LOST = (
    "Your upload is gone: it was held in memory only, which a reload or a long break clears. "
    "This is the simulated example. Upload your file again."
)


def upload_box(label: str, name: str, on_file: Callable[[str, bytes], None], help: str) -> None:
    # The web server would otherwise pass any upload of over 1 MB through a temporary file.
    MultiPartParser.spool_max_size = sys.maxsize
    key = f"{name} {desk().uploader}"

    def receive() -> None:
        # The box is empty for a moment while one file replaces another.
        if (file := st.session_state.get(key)) is not None:
            on_file(file.name, file.getvalue())
            desk().uploader += 1

    st.file_uploader(label, key=key, on_change=receive, max_upload_size=MAX_MEGABYTES, help=help)


def log_upload() -> None:
    formats = "CSV, Excel, OpenDocument, Parquet or Stata"
    hint = (
        f"{formats}, of up to {MAX_MEGABYTES} MB: a row for each observation, or a summary "
        "table. Only you see it."
    )
    upload_box("Your file", "upload", _open, hint)


def notice_a_loss() -> None:
    """A reload starts a new desk, and only the browser's tab knows that the last held a file."""
    current = desk()

    def tell(_: object) -> None:
        current.is_after_loss = True

    with st.container(key="unseen-loss"):
        mount("loss", {"id": current.id, "hasFile": current.has_file}, lost=tell)
    with st.container():  # always there, so that no later element shifts
        if current.is_after_loss and not current.has_file:
            say(_LOST, "warning")


def file_button() -> None:
    if desk().name is not None:
        st.button("Close this file", on_click=desk().close, type="tertiary")
        return
    name = "simulated-example.csv"
    st.download_button(
        "Download the example", example_csv, name, "text/csv", on_click="ignore", type="tertiary"
    )


def _open(name: str, data: bytes) -> None:
    desk().open(name, data)
    if desk().refusal is None:
        state.visit().unfolded.add(READING)
