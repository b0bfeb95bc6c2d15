"""What the server's own routes share: where they are served, and reading a request."""

import json
from typing import Any
from urllib.parse import quote

import streamlit as st
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

Message = dict[str, Any]

GARBLED = "That request was not understood."


def served_at(name: str) -> str:
    """The path of the route called `name`, beside the app's pages.

    A proxy may have stripped a prefix from it, so a browser is only ever given `name`.
    """
    return "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/{name}".lstrip("/")


def slash_route() -> Route:
    """Drops a page's trailing slash. Streamlit's own redirect would lose a proxy's prefix."""

    async def respond(request: Request) -> Response:
        query = f"?{request.url.query}" * bool(request.url.query)
        return RedirectResponse(f"../{quote(request.path_params['page'], safe='')}{query}")

    return Route(served_at("{page}/"), respond)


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
