import re

import numpy as np
import pytest
from playwright.sync_api import expect

from bai_core import ALGORITHMS, PRESETS, Curve, Units, from_token, run, to_token
from bai_core.model.curves import spread_arms
from bai_core.studies.study import Study
from bai_core.words import amount
from bai_ui.exports.run_page import standalone_html
from bai_ui.web import web_file
from tests.browser.driving import PHONE, eventually, pick, point_on, scenario_in_url, slider

DRUGS = PRESETS["drugs"].scenario
RARE = PRESETS["shop"].scenario.changed(
    arms=(Curve("table", (0.00255,) * 3), Curve("table", (0.00295,) * 3)),
    arm_names=("Treatment A", "Treatment B"),
    units=Units("clicked", 0, 100, "%"),
)


@pytest.fixture
def exported(new_page, tmp_path):
    """Opens a scenario's stage from a file, which is quicker than through the server."""
    page = new_page(reduced_motion="reduce", offline=True)

    def open_(scenario):
        (tmp_path / "run.html").write_text(standalone_html(scenario), encoding="utf-8")
        page.goto((tmp_path / "run.html").as_uri())
        return page

    return open_


def seek(page, step):
    page.get_by_label("Round", exact=True).fill(str(step))


def number(text):
    return float(re.findall(r"−?\d[\d,.]*", text)[-1].replace("−", "-").replace(",", ""))


@pytest.mark.parametrize(
    "scenario",
    [
        DRUGS,
        DRUGS.changed(algorithm="pooled"),
        DRUGS.changed(family="shares", constants="printed"),
        PRESETS["wheat"].scenario,
        PRESETS["square"].scenario.changed(algorithm="tactic", strength=1),
    ],
    ids=["drugs", "pooled", "line", "wheat", "square"],
)
def test_the_weighted_figures_on_screen_are_the_cores(exported, scenario):
    page, problem, compared = exported(scenario), scenario.problem(), 0
    result = run(problem, scenario.algorithm, seed=scenario.seed, **scenario.options)
    handle = page.get_by_label("Your guess α")
    half_digit = 0.501 * 10.0 ** -scenario.units.decimals(problem.target_means)
    for snapshot in result.rounds[:6:2]:
        seek(page, snapshot.t)
        for key in ("ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft"):
            handle.press(key)
            alpha = np.array(handle.get_attribute("data-alpha").split(","), float)
            distances = np.abs(snapshot.alphas - alpha).max(axis=1)
            if distances.min() > 1e-4:
                continue  # already ruled out, so the algorithm has no figure for it
            compared += 1
            column = distances.argmin()
            for arm, estimate in enumerate(snapshot.estimates[:, column].clip(0, 1)):
                if not np.isnan(estimate):
                    shown = number(page.locator(f'.lane[data-arm="{arm}"] .level').text_content())
                    assert shown == pytest.approx(scenario.units.level(estimate), abs=half_digit)
            if len(scenario.moments) == 1:
                mean, span = number(page.locator(".reweighted").text_content()), scenario.story.span
                known = scenario.story.low + span * (problem.target @ scenario.x)
                miss = span * snapshot.misfit[column] / 2
                assert abs(mean - known) == pytest.approx(miss, abs=0.501)
    assert compared >= 6


def test_alpha_swells_the_dots_moves_the_mean_and_reorders_the_arms(exported):
    page = exported(DRUGS)

    def picture():
        tops = [
            page.locator(f'.lane[data-arm="{arm}"] .ground').bounding_box()["y"] for arm in (0, 2)
        ]
        sizes = page.locator(".dot").evaluate_all(
            "dots => dots.map((dot) => [dot.cx.baseVal.value, dot.r.baseVal.value])"
        )
        oldest = max(sizes)[1]
        return tops[0] < tops[1], oldest, number(page.locator(".reweighted").text_content())

    a_on_top, size, mean = picture()
    track = page.get_by_label("Your guess α").bounding_box()
    page.mouse.click(track["x"] + 0.75 * track["width"], track["y"] + track["height"] / 2)
    after = picture()
    assert (a_on_top, after[0]) == (True, False)
    assert after[1] > 2 * size
    assert after[2] > mean + 15
    shown = page.locator(".dot").count()
    pulls = Study(DRUGS).result.rounds[0].spent.pulls.sum()
    expect(page.locator(".legend")).to_contain_text(f"{shown} of {amount(pulls)}")


def test_the_truth_is_hidden_until_it_is_asked_for_or_the_verdict(exported):
    page = exported(DRUGS)
    truths = page.locator(".truth-only:visible")
    expect(truths).to_have_count(0)
    page.get_by_role("button", name="Show the truth").click()
    expect(page.locator(".winner")).to_contain_text("Drug C")
    page.get_by_role("button", name="Hide the truth").click()
    seek(page, 2)
    expect(truths).to_have_count(0)
    seek(page, len(Study(DRUGS).result.rounds) + 1)
    expect(page.locator(".winner")).to_be_visible()


def test_the_tour_adds_one_idea_at_a_time_and_is_offered_once(exported):
    page = exported(DRUGS)
    page.get_by_role("button", name="Take the tour").click()
    parts = {"text.known": 2, ".knob": 3, ".chip.difficulty": 6}
    for step in range(1, 7):
        for part, first in parts.items():
            expect(page.locator(part)).to_be_visible(visible=step >= first)
        page.keyboard.press("Space")  # on Next, which must not start the run instead
    expect(page.locator(".counter")).to_have_text("Ready")
    page.reload()
    expect(page.get_by_role("button", name="Tour", exact=True)).to_be_visible()


EVERY = {name: preset.scenario.changed(budget=10**9) for name, preset in PRESETS.items()}
EVERY |= {name: DRUGS.changed(algorithm=name, budget=10**7) for name in ALGORITHMS}
EVERY |= {
    "twenty arms": DRUGS.changed(arms=spread_arms("bump", 20), arm_names=(), algorithm="pooled"),
    "no round": DRUGS.changed(budget=1),
    "other moments": DRUGS.changed(moments=("skew", "upper")),
    "rare": RARE,
}


@pytest.mark.parametrize("name", EVERY)
def test_every_frame_of_every_kind_of_run_is_drawn_inside_the_picture(exported, name):
    faults = (
        exported(EVERY[name])
        .locator(".stage")
        .evaluate(
            """(stage) => {
          const scrubber = stage.querySelector("input");
          const frame = stage.querySelector(".picture").getBoundingClientRect();
          const outside = (text) => {
            const box = text.getBoundingClientRect();
            return box.width && (box.left < frame.left - 12 || box.right > frame.right + 12);
          };
          return [...Array(Number(scrubber.max) + 1).keys()].flatMap((step) => {
            scrubber.value = step;
            scrubber.dispatchEvent(new Event("input"));
            const strays = [...stage.querySelectorAll("text")].filter(outside);
            const broken = stage.innerHTML.match(/.{30}(NaN|(?<!is )undefined|Infinity|null)/);
            return [...strays.map((text) => text.textContent), ...(broken ?? [])];
          });
        }"""
        )
    )
    assert faults == []


def test_rare_rates_and_names_that_start_alike_are_told_apart(exported):
    page = exported(RARE)
    page.get_by_role("button", name="All panels").click()
    expect(page.locator(".flip")).to_contain_text("0.255%")
    expect(page.locator(".flip")).to_contain_text("0.295%")
    assert {"Treatment A", "Treatment B", "0.4%"} <= set(
        page.locator(".rewards text").all_text_contents()
    )


def test_any_panel_fills_the_screen(exported):
    page = exported(DRUGS)
    page.get_by_role("button", name="All panels").click()
    for card in page.locator(".card").all():
        card.get_by_label("Fill the screen").click()
        assert card.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
        page.keyboard.press("Escape")
        expect(card).not_to_have_attribute("popover", "auto")


def test_two_players_share_a_page_and_the_keys_go_to_the_one_in_use(exported):
    page = exported(DRUGS)
    page.evaluate(
        """() => {
          document.getElementById("lab").id = "first";
          document.body.append(Object.assign(document.createElement("div"), { id: "lab" }));
        }"""
    )
    page.add_script_tag(content=web_file("built/export.js"), type="module")
    for which, presses in ((1, 2), (0, 1)):
        page.locator("h1").nth(which).click()
        for _ in range(presses):
            page.keyboard.press("ArrowRight")
    expect(page.locator(".counter")).to_have_text([re.compile("Round 1"), re.compile("Round 2")])


def test_difficulty_and_winner_follow_a_drag_which_is_one_undo(page, server):
    page.goto(server)
    page.get_by_role("button", name="Show the truth").click()
    x, y = point_on(page, "2", 0.9)
    floor = page.locator('.lane[data-arm="2"] .ground').bounding_box()
    before = page.locator(".chip.difficulty").inner_text()
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, floor["y"] + floor["height"], steps=3)
    expect(page.locator(".chip.difficulty")).not_to_have_text(before, use_inner_text=True)
    page.mouse.move(floor["x"], floor["y"] + floor["height"], steps=10)
    expect(page.locator(".winner")).to_contain_text("Drug A")
    assert scenario_in_url(page) == DRUGS
    page.mouse.up()
    undo = page.get_by_role("button", name="Undo")
    undo.click()
    expect(undo).to_be_disabled()
    expect(page.locator(".winner")).to_contain_text("Drug C")


def test_a_presenter_compares_two_runs_and_the_link_holds_both(new_page, server):
    page = new_page()
    page.goto(f"{server}/?present=1")
    expect(page.locator("html")).to_have_class("presenting")

    def fills_the_screen():
        box = page.locator(".picture").bounding_box()
        assert box["width"] * box["height"] >= 0.6 * 1280 * 720
        assert box["y"] + box["height"] < 720

    eventually(page, fills_the_screen)
    sizes = page.locator(".stage :is(text, p, button, small)").evaluate_all(
        "nodes => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    )
    assert min(sizes) >= 16
    page.get_by_role("button", name="Pin to compare").click()
    expect(page.locator(".comparison")).to_contain_text("pinned")
    slider(page, "delta").press("ArrowRight")
    expect(page.locator(".comparison")).to_contain_text("δ two times larger saved")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".picture")).to_have_count(1)
    pick(page, "Algorithm", "Pooled")
    expect(page.locator(".comparison")).to_contain_text("Pooled in place of TACTIC")
    assert from_token(re.search(r"vs=([\w-]+)", page.url)[1]) == DRUGS
    other = new_page()
    other.goto(page.url)
    seek(other, other.get_by_label("Round", exact=True).get_attribute("max"))
    expect(other.locator(".verdict")).to_contain_text(["TACTIC picks", "Pooled picks"])


def test_the_url_keeps_the_view_and_a_new_scenario_starts_at_its_beginning(page, server):
    page.goto(server)
    seek(page, 3)
    page.get_by_role("button", name="All panels").click()
    expect(page.locator(".player .counter")).to_contain_text("Round 3")
    page.reload()
    page.get_by_role("button", name="Back to the stage").click()
    expect(page.locator(".picture")).to_be_visible()
    seek(page, len(Study(DRUGS).result.rounds) + 1)
    pick(page, "Scenario", PRESETS["wheat"].title)
    expect(page.locator("h1")).to_contain_text("wheat")
    expect(page.locator(".counter")).to_have_text("Ready")


def test_a_phone_has_the_picture_and_play_on_its_first_screen(new_page, server):
    page = new_page(**PHONE | {"viewport": {"width": 375, "height": 667}})
    page.goto(f"{server}/?s={to_token(DRUGS)}")
    for part in (".picture", ".play"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


@pytest.mark.parametrize("screen", [{}, {"viewport": {"width": 1920, "height": 1080}}, PHONE])
def test_the_first_picture_stays_put_and_plays_on_as_the_controls_arrive(new_page, server, screen):
    page = new_page(**screen)
    page.add_init_script(
        """window.places = [];
        setInterval(() => {
          const hosts = [...document.querySelectorAll(".st-key-stage div")];
          const root = hosts.find((host) => host.shadowRoot?.querySelector(".dot"))?.shadowRoot;
          if (!root) return;
          if (!places.length) root.querySelector(".play").click();
          const { x, y, width } = root.querySelector(".picture").getBoundingClientRect();
          places.push([x, y, width]);
        }, 10)"""
    )
    page.goto(server)
    expect(page.get_by_role("link", name="Lessons")).to_be_visible()
    expect(page.locator(".verdict")).to_be_visible()
    across, down, wider = np.ptp(page.evaluate("places"), axis=0)
    assert max(across, down, wider) < 1
    tools = page.locator(".transport").bounding_box()
    assert tools["y"] + tools["height"] <= page.viewport_size["height"]
