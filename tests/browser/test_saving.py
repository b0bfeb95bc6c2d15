"""Charts, panels and runs as files."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from bai_core import PRESETS
from bai_core.studies.study import Study
from bai_ui.exports.run_page import standalone_html
from tests.browser.driving import need, press
from tests.browser.saved_files import by_librsvg, download, gridlines, rendering_faults

DRUGS = PRESETS["drugs"].scenario


def saved(owner, kind):
    return download(owner, kind).path()


def is_pale(text):
    fills = {part.get("fill") for part in text.iter()} - {None}
    return any(min(map(int, re.findall(r"\d+", fill))) >= 200 for fill in fills)


def check_files(owner, *labels, on_colour=()):
    """Both files stand alone on white, with `labels`, and librsvg draws the one as the browser did
    the other. Only the texts `on_colour` are pale."""
    file = saved(owner, "SVG")
    root = ElementTree.parse(file).getroot()
    texts = root.findall(".//{*}text")
    words = " ".join("".join(text.itertext()) for text in texts)
    for label in labels:
        assert label in words
    assert any(part.get("fill") for text in texts for part in text.iter())
    assert {"".join(text.itertext()) for text in texts if is_pale(text)} == set(on_colour)
    assert not re.search(
        r"var\(|color\(|class=|foreignObject", ElementTree.tostring(root, "unicode")
    )
    picture = Image.open(saved(owner, "PNG")).convert("RGBA")
    assert max(picture.size) >= 3000
    shares = {colour: n / picture.width / picture.height for n, colour in picture.getcolors(10**7)}
    assert 0.1 < shares[255, 255, 255, 255] < 0.995
    drawn = by_librsvg(file)
    assert rendering_faults(drawn, picture) == []
    return drawn, picture


def test_a_lessons_picture_saves_with_its_title_from_the_dark_theme(new_page, server):
    page = new_page(color_scheme="dark")
    page.goto(f"{server}/lessons")
    page.locator(".step-picture text").first.wait_for()
    check_files(page.locator(".step-picture"), "A trial picks a winner", "Gefitinib", "43.0%")


def test_a_chart_saves_with_its_title_from_the_dark_theme(new_page, server):
    labels = ["A tie never ends", "With no slack", "scenario 1 · TACTIC"]
    page = new_page(color_scheme="dark")
    page.goto(f"{server}/paper?paper-view=The+tie")
    chart = page.locator(".js-plotly-plot:visible").last
    expect(chart.locator(".xtick").first).to_be_visible()
    across = chart.locator(".ygrid").count()
    assert across > 1
    for picture in check_files(chart, *labels):
        assert gridlines(picture) >= across / 2  # the others may lie under the marks


@pytest.fixture
def stage(new_page, tmp_path):
    """An exported run in the dark theme, with no network at all."""
    (tmp_path / "run.html").write_text(standalone_html(DRUGS), encoding="utf-8")
    page = new_page(color_scheme="dark", offline=True)
    page.goto((tmp_path / "run.html").as_uri())
    return page.locator(".stage")


def test_the_stage_and_each_panel_save_with_their_titles(stage):
    stage.get_by_label("Round", exact=True).fill("3")
    check_files(stage, DRUGS.story.question, "Round 3", *DRUGS.names, on_colour=["α"])
    press(stage.page, "All panels")
    cards = stage.page.locator(".card").all()
    assert len(cards) > 6
    for card in cards:
        check_files(card, *re.findall(r"[A-Za-z]{3,}", card.locator("h3").inner_text()))


def test_a_run_saves_as_a_pdf_with_a_page_per_round(stage, tmp_path):
    reader = need(shutil.which("pdftoppm"), "pdftoppm is missing: install poppler-utils")
    command = [reader, "-r", "40", saved(stage, "PDF"), tmp_path / "page"]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    pages = [path.read_bytes() for path in tmp_path.glob("page-*")]
    # The opening and the verdict have a page each too.
    assert len(pages) == len(set(pages)) == len(Study(DRUGS).result.rounds) + 2
    expect(stage.locator(".counter")).to_have_text("Ready")
