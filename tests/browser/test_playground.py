import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, Scenario, to_token
from bai_core.model.curves import spread_arms
from bai_core.studies.study import Study
from bai_core.words import amount
from tests.browser.driving import PHONE, difficulty, point_on, scenario_in_url, verdict

PANELS = f"/?view=panels&s={to_token(Scenario())}"


@pytest.mark.idles
def test_the_panels_fit_one_screen_and_a_run_plays_without_the_server(page, server):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(server + PANELS)
    expect(difficulty(page)).to_contain_text("1,171")
    for part in (
        "h1",
        ".populations",
        ".flip",
        ".difficulty",
        ".play",
        ".lines",
        ".alpha",
        ".band",
        ".timeline",
    ):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".difficulty dd").first).to_have_text(
        amount(Study(Scenario()).hardness.lower_bound)
    )
    page.locator(".js-plotly-plot").wait_for(state="attached")  # the last thing that loads unasked
    sent.clear()
    page.get_by_title("Playback speed").click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".sentence")).to_contain_text("Arm 1 goes")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator(".departure").first).to_contain_text("✕ Arm 1")
    assert "Arm 4" in verdict(page)
    assert not sent


def test_dragging_a_curve_changes_the_difficulty_and_the_link_gives_the_same_run(new_page, server):
    page = new_page()
    page.goto(server + PANELS)
    expect(difficulty(page)).to_contain_text("1,171")
    x, y = point_on(page, "target", 0.85)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 40, steps=5)
    page.mouse.up()
    expect(difficulty(page)).not_to_contain_text("1,171")
    page.wait_for_url(lambda url: to_token(Scenario()) not in url)
    drawn = scenario_in_url(page)
    assert drawn.target.shape == "drawn"
    verdict(page)
    expect(page.locator(".verdict")).to_contain_text(amount(Study(drawn).result.samples))

    other = new_page()
    other.goto(page.url)
    assert verdict(other) == verdict(page)
    other.get_by_role("link", name="Lessons").click()
    expect(other.locator("h1")).to_have_text("A trial picks a winner")
    other.reload()
    other.get_by_role("link", name="Playground", exact=True).click()
    other.get_by_role("button", name="All panels").click()
    expect(difficulty(other)).to_be_visible()
    assert verdict(other) == verdict(page)

    page.get_by_role("button", name="Undo").click()
    expect(difficulty(page)).to_contain_text("1,171")


def test_a_curve_follows_the_keyboard_and_keeps_its_focus(page, server):
    page.goto(server + PANELS)
    grip = page.locator('[data-curve="2"]')
    grip.focus()
    for _ in range(2):
        before = difficulty(page).inner_text()
        page.keyboard.press("ArrowDown")
        expect(difficulty(page)).not_to_have_text(before)
        expect(grip).to_be_focused()
    assert scenario_in_url(page).arms[2].values[10] == pytest.approx(0.9 - 2 * 0.04, abs=0.005)
    expect(page.locator(".counter")).to_have_text("Ready")


def test_a_phone_can_draw_by_touch_with_no_sideways_scroll(new_page, server):
    page = new_page(**PHONE)
    page.goto(server + PANELS)
    expect(difficulty(page)).to_contain_text("1,171")
    expect(page.locator(".grip").first).to_have_css("pointer-events", "none")
    page.get_by_label("Fill the screen").first.tap()
    x, y = point_on(page, "target", 0.85)
    screen = page.context.new_cdp_session(page)
    for kind, drop in (("touchStart", 0), ("touchMove", 20), ("touchMove", 40), ("touchEnd", None)):
        touches = [] if drop is None else [{"x": x, "y": y + drop}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(difficulty(page)).not_to_contain_text("1,171")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_presenting_hides_the_controls_and_the_keys_drive_playback(page, server):
    page.goto(server + PANELS)
    small = page.locator(".sentence").evaluate(
        "node => parseFloat(getComputedStyle(node).fontSize)"
    )
    page.get_by_text("Present", exact=True).click()
    expect(page.get_by_test_id("stSidebar")).to_be_hidden()
    expect(page.locator("input:focus")).to_have_count(0)
    assert (
        page.locator(".sentence").evaluate("node => parseFloat(getComputedStyle(node).fontSize)")
        > 1.15 * small
    )
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".counter")).to_contain_text("Round 1 of")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_the_exported_page_plays_offline_and_shows_labels_as_text(new_page, server, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    scenario = Scenario(arms=spread_arms("step", 2), arm_names=("plain", name))
    page = new_page()
    page.goto(f"{server}/?view=panels&s={to_token(scenario)}")
    page.get_by_text("Share and export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Run as a web page").press("Enter")
    download.value.save_as(tmp_path / "run.html")

    offline = new_page(offline=True)
    offline.goto((tmp_path / "run.html").as_uri())
    offline.keyboard.press("Space")
    expect(offline.locator(".counter")).to_contain_text("Round 2")
    assert name in verdict(offline)
    offline.get_by_role("button", name="All panels").click()
    assert verdict(offline) == verdict(page)
    assert offline.locator("img").count() == page.locator(".lab img").count() == 0


@pytest.mark.parametrize(
    ("scenario", "panel", "ending"),
    [
        (PRESETS["square"].scenario, ".square", "in one territory"),
        (Scenario(algorithm="pooled"), ".grid", "One option is left"),
        (PRESETS["square"].scenario.changed(algorithm="pooled"), ".square", "α left"),
        (Scenario(algorithm="lucb", arms=spread_arms("bump", 20)), ".bars", "1 of 20 left"),
        (Scenario(algorithm="two-stage", budget=10**6), ".lines", "1 of 5 left"),
        (
            Scenario(noise=0, target=Scenario().source, constants="printed"),
            ".lines",
            "1 of 5 left",
        ),
    ],
    ids=["square", "pooled", "pooled boxes", "lucb", "two-stage", "no shift"],
)
def test_every_view_draws_every_frame(new_page, server, scenario, panel, ending):
    page = new_page(color_scheme="dark", reduced_motion="reduce")
    page.goto(f"{server}/?view=panels&s={to_token(scenario)}")
    broken = page.locator(".player").evaluate(
        """(player) => {
          const scrubber = player.querySelector("input");
          return [...Array(Number(scrubber.max) + 1).keys()].filter((step) => {
            scrubber.value = step;
            scrubber.dispatchEvent(new Event("input"));
            return /NaN|undefined|Infinity|null/.test(player.innerHTML);
          });
        }"""
    )
    assert broken == []
    expect(page.locator(f"{panel} h3")).to_contain_text(ending)
