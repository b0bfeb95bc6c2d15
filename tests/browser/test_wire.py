"""The pictures' questions to the server, and what happens round them."""

import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, Curve, Scenario, complexity, to_token
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.words import amount
from tests.browser.driving import eventually, point_on, scenario_in_url, slider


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


@pytest.mark.parametrize(
    ("address", "pictured"),
    [
        ("?view=panels", PRESETS["drugs"].scenario),
        ("lessons?lesson=balance&step=2", Scenario()),
        ("lessons?lesson=balance&step=3&strength=0.2", Scenario(strength=0.2)),
    ],
)
def test_the_lower_bound_arrives_for_the_scenario_in_the_picture(page, server, address, pictured):
    page.goto(f"{server}/{address}")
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
    for change in ({"heights": None}, {"curve": []}, {"heights": [0.5] * 5000}):
        assert ask(drawing | change).status == 400
    for curve in ("story", "units", "delta", "arms", "nothing"):
        assert "refusal" in ask(drawing | {"curve": curve}).json()
