import re

from playwright.sync_api import expect

from bai_core import PRESETS
from bai_core.studies.study import Study
from bai_core.words import amount
from tests.browser.driving import scenario_in_url, settle

GLIDING = "document.getAnimations().some((each) => each.effect.target.matches('.point'))"
GLIDE = "performance.getEntriesByType('resource').find(({ name }) => name.includes('glide'))?.name"
# A busy machine can finish the slide between two looks.
NOTE_GLIDES = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    window.glided ||= this.matches(".point");
    return animate.apply(this, how);
  };
}"""


def open_run_of(page, point):
    """Clicks `point`, and checks that the playground has the run whose τ it showed."""
    box = point.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    said = page.locator(".hovertext .line").first.text_content()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".play")).to_be_visible()
    opened = scenario_in_url(page)
    assert said.endswith(f"τ = {amount(Study(opened).result.samples)}")
    return opened


def test_a_point_of_a_sweep_opens_its_run(page, server):
    page.goto(f"{server}/complexity?complexity-view=Turn+one+knob&knob=arms&with=Oracle")
    oracle = page.locator(".st-key-chart-sweep-final .scatterlayer .trace").last
    opened = open_run_of(page, oracle.locator(".point").nth(2))
    assert opened.algorithm == "oracle"
    assert opened.names == ("Drug C", "Drug A", "Copy 1 of Drug A", "Copy 2 of Drug A")
    page.go_back()
    expect(page.get_by_text(re.compile("-fold for Oracle"))).to_be_visible()
    assert scenario_in_url(page) == PRESETS["drugs"].scenario


def test_the_cloud_slides_into_a_line_and_a_point_opens_its_run(new_page, server):
    page = new_page(reduced_motion="no-preference")
    page.goto(f"{server}/complexity?complexity-view=Random+problems")
    points = page.locator(".st-key-chart-law-final .point")
    expect(points).to_have_count(101)
    page.wait_for_function(GLIDE)
    page.evaluate(f"import({GLIDE}).then(() => null)")  # it has run, as well as arrived
    settle(page)
    page.evaluate(NOTE_GLIDES)
    page.get_by_role("radio", name="heaviest").click()
    page.wait_for_function(f"window.glided && !{GLIDING}")
    places = points.evaluate_all("points => points.map((point) => point.getBoundingClientRect().x)")
    index = places.index(max(places))
    opened = open_run_of(page, points.nth(index))
    assert (opened.noise, opened.seed - index) in {("bernoulli", n) for n in range(7)}
    page.go_back()
    expect(page.get_by_text("Over 100 random problems")).to_be_visible()
    assert "predictor=heaviest" in page.url
