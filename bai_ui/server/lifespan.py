"""What the server does as it starts and stops."""

import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Thread

import streamlit as st

from bai_ui.server.endpoints import served_at
from bai_ui.server.workers import pool
from bai_ui.server.workers.relief import RELIEF


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    _open_browser()
    with pool.at_hand():
        yield
    RELIEF.dismiss()


def _open_browser() -> None:
    """Streamlit does this by itself only for an app with no routes of its own."""
    if not st.get_option("server.headless"):
        scheme = "https" if st.get_option("server.sslCertFile") else "http"
        host, port = st.get_option("browser.serverAddress"), st.get_option("server.port")
        url = f"{scheme}://{host}:{port}{served_at('')}"
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
