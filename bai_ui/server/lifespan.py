"""What the server does as it starts and stops."""

import gc
import os
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Thread

import streamlit as st
from threadpoolctl import threadpool_limits

from bai_ui.server.endpoints import served_at
from bai_ui.server.workers import own_algorithms
from bai_ui.server.workers.pool import EXPERIMENTS, QUESTIONS


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    _open_browser()
    _tune_process()
    own_algorithms.adopt()
    for workers in (EXPERIMENTS, QUESTIONS):
        workers.start(os.getpid)  # ahead of need
    try:
        yield
    finally:
        EXPERIMENTS.dismiss()
        QUESTIONS.dismiss()


def _tune_process() -> None:
    # Our matrices are small, and idle BLAS threads spin on cores that other users need.
    threadpool_limits(1, "blas")
    # A rerun gives up the interpreter hundreds of times, and would wait 5 ms each time.
    sys.setswitchinterval(0.001)
    # Each full collection would stop everybody while it went through the libraries' objects.
    gc.freeze()


def _open_browser() -> None:
    """Streamlit does this by itself only for an app with no routes of its own."""
    if not st.get_option("server.headless"):
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        host, port = st.get_option("browser.serverAddress"), st.get_option("server.port")
        url = f"{scheme}://{host}:{port}{served_at('')}"
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
