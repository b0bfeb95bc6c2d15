import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from streamlit.testing.v1 import AppTest

from bai_core import to_token
from bai_ui.elements import head_start
from benchmarks.server import ROOT


@pytest.fixture(autouse=True)
def no_browser_to_wait_for(monkeypatch):
    monkeypatch.setattr(head_start, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(head_start, "_LEAD_SECONDS", 0)


@pytest.fixture
def open_app():
    def start(page="app.py", scenario=None, **query):
        app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
        app.query_params.update(query | ({"s": to_token(scenario)} if scenario else {}))
        if page != "app.py":
            app.switch_page(page)
        app.run()
        assert not app.exception
        return app

    return start


@pytest.fixture
def words():
    """All the text on a page, the components' included, which must be strict JSON."""

    def refuse(constant):
        raise AssertionError(f"{constant} was sent to a component")

    def read(app):
        texts = [
            element.proto.body for element in app.get("html") if "<style>" not in element.proto.body
        ]
        for element in app.get("bidi_component"):
            texts.append(str(json.loads(element.proto.json, parse_constant=refuse)))
        return " ".join(texts)

    return read


@pytest.fixture
def follow_jump():
    """Does what the browser does when a page sends the user to the playground."""

    def follow(app):
        jumps = [e for e in app.get("bidi_component") if e.proto.component_name == "jump"]
        app.switch_page("app.py")
        app.query_params.clear()
        app.query_params.update(parse_qsl(urlsplit(json.loads(jumps[0].proto.json)).query))
        return app.run()

    return follow
