"""The drawn frame is Python's, however it was reached, on screen and in the PDF."""

import numpy as np
import pytest
from playwright.sync_api import expect

from bai_core import PRESETS, Curve, Units
from bai_core.engine.running import prepare
from bai_core.scenarios.edits import with_algorithm
from bai_core.story.staging import Staging
from bai_core.studies.portrait import Portrait
from bai_core.studies.study import Study
from bai_ui.exports.run_page import html_page
from bai_ui.payloads.lab_data import lab_data
from tests.awkward import DROP_OUT, INEXACT, WAITING
from tests.browser.drawn_text import drawn_texts
from tests.browser.driving import pick, press
from tests.older_algorithms import OLDER
from tests.ui.test_notebook import PROBLEMS

DRUGS = PRESETS["drugs"].scenario
RARE = PRESETS["shop"].scenario.changed(
    arms=(Curve("table", (0.0031, 0.0026, 0.002)), Curve("table", (0.002, 0.0028, 0.0031))),
    arm_names=("Plain", "Bold"),
    units=Units("clicked", 0, 100, "%"),
)
STUDIES = {
    "drugs": Study(DRUGS),
    "blind": Study(DRUGS.changed(algorithm="blind")),
    "oracle": Study(DRUGS.changed(algorithm="oracle", family="shares")),
    "pooled": Study(with_algorithm(DROP_OUT, "pooled")),
    "waiting": Study(WAITING.changed(constants="printed", target=Curve("uniform", (0.5, 1)))),
    "wrong flag": Study(INEXACT["wrong shares"]),
    "rare": Study(RARE),
    "tie": Study(PRESETS["tie"].scenario),
    "square": Study(PRESETS["square"].scenario),
    "wrong family": Study(with_algorithm(PRESETS["wrong family"].scenario, "pooled")),
    "undeclared": Study(DRUGS, OLDER["drops α, and does not say"]),
    "one column": Study(DRUGS, OLDER["one column"]),
    "a notebook's table": Portrait(prepare(PROBLEMS["table"], "tactic", constants="printed"), 0),
    "a notebook's function": Portrait(prepare(PROBLEMS["function"], "oracle"), 0),
}
READ = """(stage) => {
  const text = (owner, part) => owner.querySelector(part)?.textContent ?? "";
  const lanes = [...stage.querySelectorAll(".lane")];
  const inRed = (lane) => {
    const [bar, zone] = [".bar", ".behind"].map((part) => lane.querySelector(part)?.getBBox());
    const end = bar?.x + bar?.width;
    return Boolean(zone) && zone.x - 1e-4 <= end && end <= zone.x + zone.width + 1e-4;
  };
  const { dataset, ariaValueText } = stage.querySelector(".guess");
  return {
    alpha: dataset.alpha.split(",").map(Number),
    reading: ariaValueText,
    levels: lanes.map((lane) => text(lane, ".level")),
    widths: lanes.map((lane) => lane.querySelector(".bar")?.getBBox().width ?? 0),
    out: lanes.map((lane) => lane.classList.contains("out")),
    red: lanes.map(inRed),
    marks: stage.querySelectorAll(".rescue").length,
    caption: text(stage, ".sentence > span"),
    remark: text(stage, ".remark"),
    legend: text(stage, ".legend"),
  };
}"""
WALK = f"""(stage, steps) => steps.map((step) => {{
  const scrubber = stage.querySelector("input");
  scrubber.value = step;
  scrubber.dispatchEvent(new Event("input"));
  return ({READ})(stage);
}})"""


@pytest.fixture
def opened(new_page, tmp_path):
    def open_(study, motion="reduce"):
        page = new_page(reduced_motion=motion, offline=True)
        (tmp_path / "run.html").write_text(html_page("", "export", lab_data(study)), "utf-8")
        page.goto((tmp_path / "run.html").as_uri())
        return page.locator(".stage")

    return open_


def check(drawn, staging, index, chosen=None):
    still, units = staging.still(index, chosen), staging.subject.setting.units
    alive, blur = staging.steps[index].frame.arms_alive, staging.grain
    decimals = units.decimals(staging.subject.problem.target_means)
    assert drawn["alpha"] == pytest.approx(still.alpha, abs=1e-9)
    assert (drawn["caption"], drawn["remark"]) == (still.caption, still.remark)
    assert drawn["out"] == (~alive).tolist()
    if not staging.idle:
        state = "possible" if still.possible else "ruled out"
        assert drawn["reading"] == f"{still.reading}: {state}"
    cut = np.abs(still.means - 0.5) > 0.5 + blur
    for level, bar, star in zip(drawn["levels"], still.bars, cut, strict=True):
        either = units.say_levels([bar - blur, bar + blur], decimals)
        assert level in ([""] if np.isnan(bar) else [text + "*" * int(star) for text in either])
    lengths = np.nan_to_num(still.bars if units.scale > 0 else 1 - still.bars)
    if lengths.max() > 0:
        widths = np.array(drawn["widths"])
        assert widths == pytest.approx(widths.max() * lengths / lengths.max(), abs=0.5)
    assert ("overshoot" in drawn["legend"]) == cut.any()
    red = still.means <= (-np.inf if still.cutoff is None else still.cutoff)
    if (staging.steps[index].frame.snapshot and still.cutoff) is not None:
        clear = np.abs(still.means - still.cutoff) > 1e-5  # the path is in single precision
        assert np.array(drawn["red"])[clear].tolist() == red[clear].tolist()
    else:
        assert not any(drawn["red"])
    assert drawn["marks"] == min((red & alive).sum(), 3)


@pytest.mark.parametrize("name", STUDIES)
def test_the_drawn_frame_is_pythons_however_it_was_reached(opened, name, long):
    stage, staging = opened(STUDIES[name]), Staging(STUDIES[name])
    count, handle = len(staging.steps), stage.get_by_label("Your guess α")
    steps = np.unique(np.linspace(0, count - 1, count if long or name == "drugs" else 5).round())
    route = np.append(steps, np.random.default_rng(0).permutation(steps)).astype(int).tolist()
    chosen = None
    for across in (None, 0.06, 0.8) if long else (None, 0.3):
        if across:
            box = handle.bounding_box()
            stage.page.mouse.click(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
            chosen = np.array(stage.evaluate(READ)["alpha"])
        frames = stage.evaluate(WALK, route)
        for index, drawn in zip(route, frames, strict=True):
            assert drawn == frames[route.index(index)]
            check(drawn, staging, index, chosen)
    if not staging.idle:
        press(stage.page, "Reset α")
    check(stage.evaluate(READ), staging, route[-1])


def test_each_page_of_the_pdf_is_its_own_frame_at_rest(opened):
    study = Study(DRUGS.changed(algorithm="oracle"))
    stage, staging = opened(study, "no-preference"), Staging(study)
    # A page is captured just before it is turned into an image.
    stage.evaluate(
        f"""(stage) => {{
          window.pages = [];
          const write = XMLSerializer.prototype.serializeToString;
          XMLSerializer.prototype.serializeToString = function (node) {{
            const moving = stage.querySelector(".picture").getAnimations({{ subtree: true }});
            pages.push([({READ})(stage), moving.length]);
            return write.call(this, node);
          }};
        }}"""
    )
    press(stage.page, "Save")
    with stage.page.expect_download():
        stage.get_by_role("button", name="Save as PDF").click()
    pages = stage.page.evaluate("pages")
    assert len(pages) == len(staging.steps)
    for index, (drawn, moving) in enumerate(pages):
        check(drawn, staging, index)
        assert moving == 0


def test_blind_chosen_after_a_finished_run_shows_its_own_plain_averages(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{server}/?present=1")
    page.get_by_label("Round", exact=True).press("End")
    page.get_by_label("Your guess α").press("ArrowRight")
    pick(page, "Algorithm", "Blind")
    expect(page.locator(".verdict")).to_contain_text("Blind picks Drug A")
    staging = Staging(STUDIES["blind"])
    check(page.locator(".stage").evaluate(READ), staging, len(staging.steps) - 1)


def test_a_press_on_the_mark_goes_to_the_alpha_that_saves_the_arm(opened):
    stage = opened(STUDIES["drugs"])
    (before,) = stage.evaluate(WALK, [3])
    mark = stage.locator(".rescue").bounding_box()
    stage.page.mouse.click(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2)
    after = stage.evaluate(READ)
    assert (before["red"][1], after["red"][1]) == (True, False)
    assert after["reading"].split(":")[0] in before["remark"]


def test_the_picture_holds_still_as_remarks_come_and_go(opened):
    stage, heights = opened(STUDIES["drugs"]), set()
    for step, key in ((2, None), (3, None), (3, "ArrowLeft"), (7, None)):
        stage.evaluate(WALK, [step])
        if key:
            stage.get_by_label("Your guess α").press(key)
        heights.add(stage.locator(".picture").bounding_box()["height"])
    assert len(heights) == 1


def test_the_tour_draws_its_flag_and_leaves_alpha_to_the_user(opened):
    stage = opened(Study(DRUGS.changed(moments=("skew",))))
    opening = stage.evaluate(READ)
    press(stage.page, "Take the tour")
    press(stage.page, "Next")
    expect(stage.locator(".flag")).to_be_visible()
    expect(stage.locator("text.known")).to_contain_text("skew")
    press(stage.page, "Next")
    assert stage.evaluate(READ) == opening
    stage.get_by_label("Your guess α").press("ArrowRight")
    assert stage.evaluate(READ)["alpha"] > opening["alpha"]
    expect(stage.locator(".tour")).to_contain_text("3/6")
    press(stage.page, "Next")
    assert not stage.evaluate(READ)["remark"].startswith("Your α")


def test_a_short_run_on_a_list_shows_every_outcome_and_no_half_candidate(opened):
    study = Study(PRESETS["by hand"].scenario)
    stage = opened(study)
    pulls = study.result.rounds[0].spent.pulls.sum()
    expect(stage.locator(".legend")).to_contain_text(f"showing all {pulls} outcomes")
    press(stage.page, "All panels")
    expect(stage.page.get_by_text("α, as candidate").first).to_be_attached()
    texts = set(drawn_texts(stage.page))
    assert {"1", "2", "3"} <= texts
    assert not {"1.5", "2.5"} & texts
