"""The built scripts, each at an address that changes with its text, so a browser keeps it."""

import hashlib
from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bai_ui.server.endpoints import served_at
from bai_ui.web import built_names, web_file


@cache
def script_path(name: str) -> str:
    """Where web/entries/`name`.js is served, relative to any page."""
    digest = hashlib.sha256(web_file(f"built/{name}.js").encode()).hexdigest()
    return f"scripts/{name}.{digest[:12]}.js"


def scripts_route() -> Route:
    names = {script_path(name): name for name in built_names()}

    async def respond(request: Request) -> Response:
        name = names.get(f"scripts/{request.path_params['file']}")
        if name is None:
            return Response(status_code=404)
        kept = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(web_file(f"built/{name}.js"), headers=kept, media_type="text/javascript")

    return Route(served_at("scripts/{file}"), respond)
