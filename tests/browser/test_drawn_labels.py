"""A lecturer's own example, as it is drawn on every page and in every export and saved file."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from bai_core import Curve, to_token
from bai_core.model.curves import spread_arms
from bai_ui.exports.course import Chapter, Course, course_html
from bai_ui.exports.run_page import standalone_html
from bai_ui.notebook import show
from tests.awkward import DROP_OUT, WAITING
from tests.browser.drawn_text import drawing_faults, drawn_texts
from tests.browser.driving import press, settle
from tests.browser.saved_files import by_librsvg, download, rendering_faults
from tests.own_words import wording_faults

LAPTOP, PROJECTOR, PHONE = (1280, 720), (1920, 1080), (390, 844)
# Figures with no unit to lose: α and its misfit, weights, and multiples of a setting.
UNITLESS = re.compile(r"^−?[\d.]+$|^dropped above|fitted c|×")


def among(groups):
    def table(values):
        return Curve("table", tuple(values.tolist()))

    x = np.linspace(0, 1, len(groups))
    return DROP_OUT.changed(
        groups=tuple(groups),
        source=table(2 - 1.6 * x),
        target=table(0.4 + 1.6 * x),
        arms=(table(0.9 - 0.6 * x), table(0.3 + 0.6 * x)),
        arm_names=tuple(
            f"A weekly reminder to every household by {way}" for way in ("post", "text")
        ),
        budget=10**7,
    )


USUAL = {
    "drop-out": DROP_OUT,
    "waiting": WAITING,
    "crossed": among([f"sex: {s}, {r} region" for s in "FM" for r in ("North", "Rural south")]),
}
RARER = {
    "blind": DROP_OUT.changed(algorithm="blind"),
    "pooled": WAITING.changed(algorithm="pooled"),
    "square": WAITING.changed(family="tilt2", moments=("mean", "spread"), budget=10**9),
    "many groups": among([f"Catchment of the {n}th district" for n in range(4, 44)]),
    "many arms": WAITING.changed(
        arms=spread_arms("bump", 20),
        arm_names=tuple(f"Discount {5 * n}% email to lapsed customers" for n in range(20)),
        algorithm="pooled",
        budget=10**7,
    ),
}


def faults(page):
    texts = [text for text in drawn_texts(page) if not UNITLESS.search(text)]
    assert texts
    return drawing_faults(page) + wording_faults(texts)


def faults_of_run(page, long):
    """On the stage and in the panels: at three steps, or at all of them."""
    found = set()
    for way_on in ("All panels", "Back to the stage"):
        scrubber = page.get_by_label("Round", exact=True)
        last = int(scrubber.get_attribute("max"))
        for step in range(last + 1) if long else (0, last // 2, last):
            scrubber.fill(str(step))
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            found |= set(faults(page))
        press(page, way_on)
        expect(page.get_by_role("button", name=way_on)).to_be_hidden()
    return found


@pytest.fixture
def opened(new_page, tmp_path):
    """Opens a file with no network, in a tab that the next call takes over."""
    page = new_page(reduced_motion="reduce", offline=True)

    def open_(text, size=LAPTOP, name="page.html"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto((tmp_path / name).as_uri())
        return page

    yield open_
    open_("")


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [
        ('<text x="150" y="20">Flipped classroom</text>', "clipped"),
        ('<text y="20">Pooled</text><text x="30" y="28">proved</text>', "overlap"),
        ('<text y="20">Flip…om</text>', "cut inside"),
        ('<path d="M0 NaN"/>', "not a number"),
        (
            '<g class="label"><title>10%</title><text y="20">Discount…</text></g>'
            '<g class="label"><title>20%</title><text y="50">Discount…</text></g>',
            "alike",
        ),
    ],
)
def test_the_check_sees_each_kind_of_fault(opened, drawing, fault):
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60">{drawing}</svg>'
    [found] = drawing_faults(opened(picture, name="planted.svg"))
    assert found.startswith(fault)


@pytest.mark.parametrize(
    "name", [*USUAL, *(pytest.param(name, marks=pytest.mark.long) for name in RARER)]
)
def test_a_saved_run(opened, name, long):
    text = standalone_html((USUAL | RARER)[name])
    for size in (LAPTOP, PHONE, PROJECTOR)[: 2 + long]:
        assert faults_of_run(opened(text, size), long) == set(), size


def test_names_are_whole_where_there_is_room(opened):
    page = opened(standalone_html(DROP_OUT))

    def cut():
        shown = "".join(drawn_texts(page)).replace(" ", "")
        return [name for name in DROP_OUT.names if name.replace(" ", "") not in shown]

    assert cut() == []
    assert set(DROP_OUT.groups) <= set(page.locator(".label > title").all_text_contents())
    press(page, "All panels")
    page.locator(".flip").get_by_label("Fill the screen").click()
    for name in DROP_OUT.names:
        expect(page.locator(".flip text", has_text=name.split(" and ")[0][-14:])).not_to_have_count(
            0
        )
    expect(page.locator(".flip text", has_text="…")).to_have_count(0)
    ticks = page.locator(".rewards text", has_text=re.compile(r"^\d+%$")).all_text_contents()
    assert 20 <= max(int(tick[:-1]) for tick in ticks) <= 30


def test_a_course_page_and_a_notebook(opened, long):
    page = opened(course_html(Course(()).adding(Chapter(WAITING, "noise"))))
    assert faults_of_run(page, long) == set()
    page = opened(show(DROP_OUT)._repr_html_(), (900, 720))
    expect(page.frame_locator("iframe").locator(".lane").first).to_be_visible()
    assert faults(page.frames[1]) == []


def check_saved(owners, sheet, *about, check=faults):
    """Each saves under a name of its own, says what it is `about`, and is right in librsvg too."""
    names, titles = [], []
    for owner in owners:
        file = download(owner, "SVG")
        page = sheet(file.path().read_text("utf-8"), PROJECTOR, "saved.svg")
        texts = drawn_texts(page)
        assert check(page) == [], file.suggested_filename
        assert [words for words in about if words not in " ".join(texts)] == []
        box = page.evaluate("document.documentElement.getBoundingClientRect().toJSON()")
        clip = {side: box[side] for side in ("x", "y", "width", "height")}
        by_browser = Image.open(io.BytesIO(page.screenshot(clip=clip)))
        assert rendering_faults(by_librsvg(file.path()), by_browser) == [], file.suggested_filename
        names.append(file.suggested_filename)
        titles.append(texts[0])
    assert len(set(names)) == len(set(titles)) == len(owners) > 0


def test_the_playground_and_its_saved_pictures(new_page, server, opened, long):
    page = new_page(color_scheme="dark", reduced_motion="reduce")
    page.goto(f"{server}/?s={to_token(WAITING)}")
    expect(page.locator(".lane").first).to_be_visible()
    settle(page)
    assert faults_of_run(page, long) == set()
    expect(page.locator(".lane").first).to_be_visible()
    check_saved([page.locator(".stage")], opened, WAITING.story.title, "TACTIC")
    press(page, "All panels")
    expect(page.locator(".timeline text").first).to_be_visible()
    cards = page.locator(".card").all()
    check_saved(cards if long else cards[2:5], opened, WAITING.story.title, "TACTIC")


@pytest.mark.parametrize(
    ("route", "about"),
    [
        ("race?field=Pooled,Oracle,Blind&", ["Pooled", "Oracle"]),
        ("complexity?knob=delta&", ["TACTIC"]),
        pytest.param("complexity?complexity-view=Map+of+bottlenecks&", [], marks=pytest.mark.long),
    ],
)
def test_an_experiment_and_its_saved_charts(new_page, server, opened, route, about):
    page = new_page(color_scheme="dark")
    page.goto(f"{server}/{route}s={to_token(DROP_OUT)}")
    charts = page.locator(".js-plotly-plot:visible")
    expect(charts.first.locator("g.xtick").first).to_be_visible()
    settle(page)
    assert faults(page) == []
    check_saved(charts.all(), opened, DROP_OUT.story.title, *about)


def test_her_own_data_and_its_saved_charts(new_page, server, opened):
    rng = np.random.default_rng(0)
    rows = [
        f"{arm},{group},{int(rng.random() > reward)}"
        for arm, rewards in zip(DROP_OUT.names, DROP_OUT.rewards(), strict=True)
        for group, reward, count in zip(DROP_OUT.groups, rewards, (90, 60, 40, 30), strict=True)
        for _ in range(count)
    ]
    log = "\n".join(["Teaching,Background,Dropped out", *rows]).encode()
    page = new_page()
    page.goto(f"{server}/your_data")
    page.locator("input[type=file]").set_input_files(
        {"name": "pilot.csv", "mimeType": "text/csv", "buffer": log}
    )
    page.get_by_role("button", name="Yes, that is right").click()
    share = page.get_by_label(f"Target share of {DROP_OUT.groups[-1]}")
    share.fill("300")
    share.press("Enter")
    charts = page.locator(".js-plotly-plot:visible")
    for tab, count in (("The answer", 1), ("Balance", 2)):
        page.get_by_role("tab", name=tab).click()
        expect(charts).to_have_count(count)
        expect(charts.last).to_contain_text("少人数")
        settle(page)
        # Her file names its columns, but not the populations.
        assert drawing_faults(page) == []
        check_saved(charts.all(), opened, "Dropped out by Teaching", check=drawing_faults)
