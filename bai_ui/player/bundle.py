"""The modules in web/ joined into one script, with no build step, and a run as one HTML file."""

import json
import re
from functools import cache

from bai_core import Scenario
from bai_core.story.study import Study
from bai_ui.player.cards_data import curve_cards, difficulty_card, flip_card
from bai_ui.player.player_data import player_data
from bai_ui.shell import web_file

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\S+)";\n', re.MULTILINE)


@cache
def script(*entries: str) -> str:
    """The entry modules and all that they import, in one scope. Top-level names must differ."""
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            for dependency in _IMPORT.findall(web_file(name)):
                add(dependency)
            sources[name] = _IMPORT.sub("", web_file(name))

    for entry in entries:
        add(entry)
    return re.sub(r"^export ", "", "\n".join(sources.values()), flags=re.MULTILINE)


def standalone_html(scenario: Scenario) -> str:
    """The problem and its run as a page that needs no server and no network."""
    study = Study(scenario)
    cards = curve_cards(scenario) | {
        "cards": ["populations", "rewards", "flip", "difficulty"],
        "flip": flip_card(study),
        "difficulty": difficulty_card(study, study.result.samples),
    }
    # With "<" escaped, no label can close the script element.
    data = json.dumps({"cards": cards, "player": player_data(study)}).replace("<", "\\u003c")
    parts = {
        "STYLE": "".join(map(web_file, ("base.css", "cards.css", "player.css"))),
        "SCRIPT": script("cards.js", "player.js"),
        "DATA": data,
    }
    return re.sub(r"/\*(STYLE|SCRIPT|DATA)\*/", lambda m: parts[m[1]], web_file("export.html"))
