"""A run as one HTML file."""

import html
import json
import re

from bai_core import Scenario
from bai_core.scenarios.showable import showable
from bai_ui.payloads.lab_data import lab_data
from bai_ui.payloads.studies import study_of
from bai_ui.web import web_file


def standalone_html(scenario: Scenario) -> str:
    """The problem and its run as a page that needs no server and no network."""
    study = study_of(showable(scenario))
    return html_page(study.setting.story.question, "export", lab_data(study))


def html_page(title: str, entry: str, data: object) -> str:
    """A page that runs web/entries/`entry`.js on `data`."""
    parts = {
        "TITLE": html.escape(title),
        "COLOURS": web_file("shared/colours.css"),
        "SCRIPT": web_file(f"built/{entry}.js"),
        # With "<" escaped, no label can close the script element.
        "DATA": json.dumps(data, allow_nan=False).replace("<", "\\u003c"),
    }
    return re.sub(r"/\*([A-Z]+)\*/", lambda m: parts[m[1]], web_file("export.html"))
