from playwright.sync_api import expect

from bai_core import PRESETS, run, to_token
from bai_core.words import amount
from tests.browser.driving import pick, press, settle, verdict
from tests.browser.test_accessibility import faults

STEPS = PRESETS["two steps"].scenario


def test_a_page_made_in_the_app_plays_in_a_sandboxed_frame_offline(new_page, server, tmp_path):
    app = new_page()
    app.goto(f"{server}/?s={to_token(STEPS)}")
    app.get_by_text("A course page").click()
    add = app.get_by_role("button", name="Add this scenario")
    expect(add).to_be_visible()
    settle(app)
    add.dblclick()
    pick(app, "Scenario", "Story: three drugs")  # at once, as if the first were still being added
    expect(app.locator(".stage h1")).to_contain_text("drug")
    expect(app.get_by_text("1. Two steps")).to_be_visible()
    settle(app)
    add.click()
    expect(app.get_by_text("2. Story: three drugs")).to_be_visible()
    settle(app)
    app.get_by_role("link", name="Arrange and save it").click()
    press(app, "None")
    expect(app.get_by_role("checkbox", checked=True)).to_have_count(0)
    settle(app)
    app.get_by_role("button", name="Down").first.click()
    moved = app.get_by_label("Title of scenario 2").first  # the old box lingers in mid-rerun
    expect(moved).to_have_value("Two steps")
    settle(app)
    app.reload()
    expect(moved).to_have_value("Two steps")
    settle(app)
    app.get_by_label("Paragraph of scenario 2").fill("Typed <b>just</b> before saving.")
    with app.expect_download() as download:
        press(app, "Save the course page")
    download.value.save_as(tmp_path / "course.html")
    assert "just" in app.evaluate("localStorage.course")
    frame = '<iframe src="course.html" sandbox="allow-scripts" width="1200" height="680"></iframe>'
    (tmp_path / "site.html").write_text(frame, encoding="utf-8")

    page, asked = new_page(offline=True), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto((tmp_path / "site.html").as_uri())
    inner = page.frame_locator("iframe")

    def samples(delta):
        return amount(run(STEPS.problem(), seed=STEPS.seed, delta=delta).samples)

    inner.get_by_role("link", name="Two steps").click()
    expect(inner.get_by_text("Typed <b>just</b> before saving.")).to_be_visible()
    assert samples(0.05) in verdict(inner)
    inner.get_by_label("Risk of a wrong answer").fill("0")
    expect(inner.locator(".verdict")).to_contain_text(samples(1e-8))
    inner.get_by_role("button", name="All the lessons").first.click()
    inner.get_by_role("link", name="Story: three drugs").click()
    expect(inner.locator(".counter")).to_have_text("Ready")
    press(inner, "Take the tour")
    expect(inner.locator(".tour")).to_contain_text("the trial")
    press(inner, "End the tour")
    press(inner, "All panels")
    expect(inner.locator(".difficulty h3")).to_be_visible()
    assert asked == ["site.html", "course.html"]

    page.goto((tmp_path / "course.html").as_uri() + "#lesson=own")
    expect(page.locator(".play")).to_be_visible()
    found = faults(page)
    press(page, "All panels")
    assert not found + faults(page)
