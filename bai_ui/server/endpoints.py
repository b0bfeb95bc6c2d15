"""What the server's own routes share: where they are served, and reading a request."""

import json
from typing import Any

import streamlit as st
from starlette.requests import Request

Message = dict[str, Any]

GARBLED = "That request was not understood."


def served_at(name: str) -> str:
    """The path of the route called `name`, beside the app's pages.

    A proxy may have stripped a prefix from it, so a browser is only ever given `name`.
    """
    return "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/{name}".lstrip("/")


async def read_message(request: Request, max_bytes: int) -> Message:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > max_bytes:
            raise ValueError("That request is too long.")
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError(GARBLED) from None
    if not isinstance(message, dict):
        raise ValueError(GARBLED)
    return message
