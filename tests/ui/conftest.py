import json

import pytest
from streamlit.testing.v1 import AppTest

from bai_core import to_token
from benchmarks.server import ROOT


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
