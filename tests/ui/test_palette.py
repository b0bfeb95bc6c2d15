"""Colours that share a chart stay apart under simulated colour blindness (Machado's model)."""

import math
import re
import tomllib
from itertools import combinations

import numpy as np
import pytest
from colorspacious import cspace_convert

from bai_core.studies.race import entrants
from bai_ui.experiments.race import DEFAULT_FIELD
from bai_ui.figures.error_rates import entrant_colour
from bai_ui.look import theme
from benchmarks.server import ROOT

# In CAM02-UCS, where about 1 is just noticeable side by side.
APART = 10
TOGETHER = {
    "arms": [*theme.ARMS, theme.ELIMINATED],
    "algorithms": [*theme.ALGORITHMS.values(), *theme.PRINTED.values(), *theme.ADDED],
    "populations": [theme.SOURCE, theme.TARGET, theme.CONTEXTS, theme.ARM_PULLS],
}


def seen(colour, deficiency):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    if deficiency:
        eye = {"name": "sRGB1+CVD", "cvd_type": deficiency, "severity": 100}
        rgb = cspace_convert(rgb, eye, "sRGB1").clip(0, 1)
    return cspace_convert(rgb, "sRGB1", "CAM02-UCS")


def confused(colours, deficiency, apart=APART):
    pairs = combinations(colours, 2)
    return [(a, b) for a, b in pairs if math.dist(seen(a, deficiency), seen(b, deficiency)) < apart]


@pytest.mark.parametrize("deficiency", [None, "protanomaly", "deuteranomaly", "tritanomaly"])
@pytest.mark.parametrize("group", TOGETHER)
def test_no_two_are_confused(group, deficiency):
    assert confused(TOGETHER[group], deficiency) == []


def test_the_simulation_confuses_a_red_and_a_green():
    pair = ["#d62728", "#2c8a2c"]
    assert confused(pair, "deuteranomaly")
    assert not confused(pair, None)


def test_the_algorithms_of_a_race_differ_at_a_glance():
    assert confused(map(entrant_colour, DEFAULT_FIELD), None, 3 * APART) == []
    assert confused(map(entrant_colour, entrants()), None, 1.8 * APART) == []


def colours_in(text):
    """As six hex digits, less any opacity."""
    found = re.findall(r"(?<![&\w])#([0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})\b", text.lower())
    return {"".join(2 * c for c in each[:3]) if len(each) < 6 else each[:6] for each in found}


def test_no_other_python_names_a_colour():
    for path in [*ROOT.glob("bai_*/**/*.py"), *ROOT.glob("pages/*.py"), ROOT / "app.py"]:
        text = path.read_text("utf-8")
        assert path.samefile(theme.__file__) or not (colours_in(text) or "rgb(" in text), path


def test_the_browser_has_its_colours_in_one_sheet_which_keeps_to_the_theme():
    web = ROOT / "bai_ui/web"
    sheet = web / "shared/colours.css"
    expected = {name: value for name, value in vars(theme).items() if isinstance(value, str)}
    for name, surface in (("LIGHT", theme.LIGHT), ("DARK", theme.DARK)):
        expected |= {f"{name}-{part.upper()}": value for part, value in surface._asdict().items()}
    named = dict(re.findall(r"--([a-z-]+): (#\w{6});", sheet.read_text("utf-8")))
    assert len(named) > 10
    assert named == {name: expected[name.upper()] for name in named}

    files = [p for kind in ("css", "html", "js", "svg") for p in ROOT.glob(f"bai_ui/**/*.{kind}")]
    found = {p: colours_in(p.read_text("utf-8")) for p in files if p.parent != web / "built"}
    # These two stand alone, where the sheet is not loaded.
    alone = {web / "icon.svg", ROOT / "bai_ui/data/report.css"}
    assert {path for path, colours in found.items() if colours} == {sheet, *alone}
    assert all(found[path] <= colours_in(" ".join(expected.values())) for path in alone)


def test_streamlits_theme_is_ours():
    themes = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))["theme"]
    names = ("primaryColor", "backgroundColor", "secondaryBackgroundColor", "textColor")
    for name, surface in (("light", theme.LIGHT), ("dark", theme.DARK)):
        assert tuple(themes[name][setting] for setting in names) == surface
