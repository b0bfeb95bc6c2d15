"""The pictures' questions to the server, and what happens round them."""

import json

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, Curve, Scenario, complexity, to_token
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.words import amount
from tests.browser.driving import difficulty, eventually, point_on, scenario_in_url, slider


@pytest.mark.idles
@pytest.mark.parametrize("view", ["", "?view=panels"])
def test_a_curve_let_go_in_the_instant_of_its_last_move_is_run(page, server, view):
    page.goto(f"{server}/{view}")
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    page.wait_for_function("window.Plotly")  # or the rerun that loads it would hide a lost one
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    page.locator('[data-curve="source"]').evaluate(
        """(grip, [clientX, clientY]) => {
          grip.setPointerCapture = () => {};  // refused for a pointer that is not really down
          const steps = { pointerdown: 0, pointermove: 20, lostpointercapture: 20 };
          for (const [type, drop] of Object.entries(steps))
            grip.dispatchEvent(new PointerEvent(type, { clientX, clientY: clientY + drop }));
        }""",
        point_on(page, "source", 0.3),
    )
    expect(undo).to_be_enabled()

    def is_in_the_link():
        assert scenario_in_url(page).source.shape == "drawn"

    eventually(page, is_in_the_link)


def test_the_lower_bound_arrives_for_the_scenario_in_the_picture(page, server):
    pictured = Scenario(strength=0.2)
    page.goto(f"{server}/?view=panels&s={to_token(pictured)}")
    bound = page.locator(".difficulty dl > div", has_text="Lower bound").locator("dd")
    expect(bound).to_have_text(amount(complexity(pictured.problem()).lower_bound))


def wire_of(page, url):
    """Opens `url`, and returns the function that asks what its picture could."""
    with page.expect_request("**/wire/*") as first:
        page.goto(url)
    return lambda question: page.request.post(first.value.url, data=question)


def test_a_picture_that_has_been_replaced_is_told_nothing(page, server):
    ask = wire_of(page, f"{server}/?view=panels")
    assert ask({"about": "bound"}).json()
    slider(page, "delta").press("ArrowLeft")

    def is_told_nothing():
        assert ask({"about": "bound"}).json() is None

    eventually(page, is_told_nothing)


def test_the_longest_drawing_is_answered_and_nonsense_is_refused(page, server):
    tables = [Curve("table", (height,) * MAX_GROUPS) for height in (1, 0.4, 0.6)]
    groups = tuple(map(str, range(MAX_GROUPS)))
    wide = Scenario(source=tables[0], target=tables[0], arms=tables[1:], groups=groups)
    ask = wire_of(page, f"{server}/?view=panels&s={to_token(wide)}")
    drawing = {"about": "drawing", "curve": 0, "heights": [2 / 3] * MAX_GROUPS}
    assert "standing" in ask(drawing).json()
    for change in ({"heights": None}, {"heights": [0.5] * 5000}):
        assert ask(drawing | change).status == 400
    for curve in ("story", "units", "delta", "arms", "nothing", []):
        assert "refusal" in ask(drawing | {"curve": curve}).json()


def spoil_first(page, about, fault):
    """The first question `about` this meets the fault. Returns the list of those that did."""
    spoilt = []

    def intercept(route):
        if spoilt or json.loads(route.request.post_data)["about"] != about:
            return route.continue_()
        spoilt.append(route)
        return route.abort() if fault == "fails" else None

    page.route("**/wire/*", intercept)
    return spoilt


@pytest.mark.parametrize("fault", ["fails", "hangs"])
def test_a_question_that_is_lost_is_asked_again(page, server, fault):
    spoilt = spoil_first(page, "bound", fault)
    page.goto(f"{server}/?view=panels")
    bound = page.locator(".difficulty dl > div", has_text="Lower bound").locator("dd")
    expect(bound).to_have_text(amount(complexity(PRESETS["drugs"].scenario.problem()).lower_bound))
    assert spoilt

    spoilt = spoil_first(page, "drawing", fault)
    before = difficulty(page).inner_text()
    x, y = point_on(page, "target", 0.7)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 25)  # one move, so only a retry can bring its preview
    expect(difficulty(page)).not_to_have_text(before)
    assert spoilt


def test_a_script_that_fails_to_come_is_fetched_again_and_then_kept(page, server):
    page.route("**/scripts/stage.*", lambda route: route.abort(), times=1)
    with page.expect_response("**/scripts/stage.*") as script:
        page.goto(server)
    expect(page.locator(".picture .dot").first).to_be_attached()
    assert "immutable" in script.value.headers["cache-control"]
