"""Letting a visit's first picture arrive before the controls round it.

A fresh browser must fetch and build Streamlit's code for each kind of control, and draws nothing
until it has. That takes it longer than the picture does. So the playground's first rerun, which has
`Visit.controls_wait` set, sends the picture alone.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from bai_ui import state

_PATIENCE_SECONDS = 1.5


@contextmanager
def picture_first() -> Iterator[None]:
    visit = state.visit()
    # A presenter has few controls, and they decide the size of the picture.
    visit.controls_wait = waiting = not visit.page and "present" not in st.query_params
    try:
        yield
    finally:
        visit.controls_wait = False
    if waiting:
        # A browser that has drawn the picture asks for a rerun, which supersedes this one.
        time.sleep(_PATIENCE_SECONDS)
        st.rerun()
