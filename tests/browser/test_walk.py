"""A seeded random walk through the app, beside a model of what each step may change."""

import random
import re
from dataclasses import fields
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bai_core import ALGORITHMS, PRESETS, Curve, Scenario
from bai_core.model.moments import MOMENTS
from bai_core.scenarios.scenario import FAMILIES
from bai_core.words import amount, percent, significant
from tests.browser.driving import (
    controls,
    eventually,
    pick,
    point_on,
    scenario_in_url,
    settle,
    slider,
)

ROUTES = {
    "Playground": "/",
    "Race": "/race",
    "Complexity": "/complexity",
    "Lessons": "/lessons",
    "Your data": "/your_data",
}
EXPERIMENTS = ("/race", "/complexity")
WITH_SIDEBAR = ("/", *EXPERIMENTS)
FOLDS = ("Arms and outcomes", "What the learner knows", "Slack, constants and seed")
SHAPES = {"mixture": "Two bumps", "drawn": "Hand-drawn"}
# A link of format 1, so that the same walk runs on every version of the app.
FIVE_BUMPS = (
    "eNqlkstqwzAQRf9l1mqQCSGNfqV0MZYUW1QPI8ktJfjfe6VQ2m5CwV5drDOHq8eNrikHrqRoZPdUtI2cXSJB7zYXly"
    "KpQVBJa9aW1I3KzAsCxTblgQXLYOThCMr0sAmqnCdbH_Ln3zznUEi9_ODjGhbAaFOzbRRKfDhT556fBcqW-_-ToMXy"
    "W8uXTTwwHHcbTrsN592Gy78Mr4KuHJz_hGJh0Dj3FCBpp3y_AiAFzjg113CQAlfkyvc-2U8puzoHCCrr6nRrkWKp3C"
    "U0rZwRrTVYMNZXbpMSo8Wz7jWgHFfT38Eg_36g2qSS2xeUBL4I"
)


def readings(scenario):
    """What each control must read, if it is in sight."""
    wanted = {
        "delta": percent(scenario.delta),
        "algorithm": ALGORITHMS[scenario.algorithm].title,
        "arm-count": str(len(scenario.arms)),
        "noise": significant(scenario.noise),
        "strength": percent(scenario.strength),
        "family": FAMILIES[scenario.family],
        "moments": ",".join(m.label for name, m in MOMENTS.items() if name in scenario.moments),
        "slack": significant(scenario.slack),
        "budget": amount(scenario.budget),
        "seed": str(scenario.seed),
    }
    arms = {f"arm-{index}": arm for index, arm in enumerate(scenario.arms)}
    for name, curve in ({"source": scenario.source, "target": scenario.target} | arms).items():
        wanted[f"{name}-shape"] = SHAPES.get(curve.shape, curve.shape.title())
        wanted |= {f"{name}-{curve.shape}-{k}": f"{v:.2f}" for k, v in curve.named.items()}
    return wanted


def settings(scenario):
    flat = {field.name: getattr(scenario, field.name) for field in fields(scenario)}
    for side in ("source", "target"):
        curve = flat.pop(side)
        values = curve.named or {"values": curve.values}
        flat |= {f"{side}-{curve.shape}-{name}": value for name, value in values.items()}
    return flat


class Walk:
    def __init__(self, page, server, seed):
        self.page, self.rng = page, random.Random(seed)
        page.goto(f"{server}/?s={FIVE_BUMPS}")
        self.scenario = self.start = scenario_in_url(page)
        self.route, self.undoable, self.visited, self.data_controls = "/", [], [], {}
        self.check()

    def check(self):
        def shows_the_truth():
            assert urlsplit(self.page.url).path == self.route
            assert scenario_in_url(self.page) == self.scenario
            assert not self.page.get_by_test_id("stSkeleton").count()  # a control still loading
            shown = controls(self.page)
            if "moments" in shown:  # the noun after "Mean" is the story's
                shown["moments"] = shown["moments"].replace(" context", "")
            assert ("delta" in shown) == (self.route in WITH_SIDEBAR)
            wanted = readings(self.scenario) if self.route in WITH_SIDEBAR else {}
            wanted = {name: text for name, text in wanted.items() if name in shown}
            wanted |= self.data_controls if self.route == "/your_data" else {}
            assert {name: shown.get(name) for name in wanted} == wanted
            for label, enabled in (("Undo", self.undoable), ("Reset", self.scenario != self.start)):
                if self.route in WITH_SIDEBAR:
                    assert self.button(label).is_enabled() == bool(enabled), label

        eventually(self.page, shows_the_truth)
        settle(self.page, finished=self.route not in EXPERIMENTS)  # and goes on showing it
        eventually(self.page, shows_the_truth)
        here = self.route, self.scenario, self.start
        if not self.visited or self.visited[-1][:2] != here[:2]:
            self.visited.append(here)

    def button(self, label):
        return self.page.get_by_test_id("stSidebar").get_by_role("button", name=label, exact=True)

    def become(self, scenario):
        if scenario != self.scenario:
            self.undoable.append(self.scenario)
            self.scenario = scenario

    def edited(self, touched):
        """The scenario must change, and only in settings whose names start with `touched`."""

        def changes():
            now = scenario_in_url(self.page)
            assert now != self.scenario
            return now

        now = eventually(self.page, changes)
        differences = set(settings(now).items()) ^ set(settings(self.scenario).items())
        assert all(name.startswith(touched) for name, _ in differences), differences
        self.become(now)

    def nudge(self):
        movable = r"delta|noise$|strength|slack|arm-count|(source|target|arm-\d+)-\w+-"
        name = self.rng.choice(sorted(n for n in controls(self.page) if re.match(movable, n)))
        handle = slider(self.page, name)
        ends = {handle.get_attribute("min"): "ArrowRight", handle.get_attribute("max"): "ArrowLeft"}
        handle.press(ends.get(handle.input_value(), self.rng.choice(["ArrowLeft", "ArrowRight"])))
        self.edited("arms" if name.startswith("arm") else name)

    def reshape(self):
        side = self.rng.choice(["source", "target"])
        shapes = sorted({"uniform", "normal"} - {getattr(self.scenario, side).shape})
        pick(self.page, f"Shape of the {side}", self.rng.choice(shapes).title())
        self.edited(side)

    def drag(self):
        if self.route != "/":
            return self.change_page("Playground")
        expect(self.page.locator("[data-test-script-state=notRunning]")).to_be_attached()
        x, y = point_on(self.page, "source", 0.3)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x, y - 15, steps=4)
        self.page.mouse.up()
        self.edited(("source", "target", "arms"))  # whichever curve lies on top there

    def fold(self):
        title = self.page.locator("summary", has_text=self.rng.choice(FOLDS))
        content = title.locator("..").get_by_test_id("stElementContainer").first
        was_open = content.is_visible()
        title.press("Enter")
        expect(content).to_be_visible(visible=not was_open)

    def make_it_unrunnable(self):
        """The source covers almost nothing, which is refused."""
        if self.scenario.source.shape != "uniform":
            pick(self.page, "Shape of the source", "Uniform")
            self.edited("source")
            self.check()
        if self.scenario.source.named["end"]:
            slider(self.page, "source-uniform-end").press("Home")
            self.become(self.scenario.changed(source=self.scenario.source.changed(end=0)))
            expect(self.page.get_by_text("This scenario cannot run")).to_be_visible()
            expect(self.page.locator(".st-key-cards [data-curve=target]")).to_be_attached()

    def try_a_refused_edit(self):
        """The last known moment cannot be switched off."""
        if "moments" not in controls(self.page):
            self.page.locator("summary", has_text=FOLDS[1]).press("Enter")
        self.page.locator('[class*="st-key-moments"] [aria-pressed=true]').press("Enter")
        self.page.get_by_role("button", name="Dismiss").click()

    def pick_a_preset(self):
        names = [n for n in ("five bumps", "two steps", "tie") if PRESETS[n].title != self.preset]
        preset = PRESETS[self.rng.choice(names)]
        pick(self.page, "Scenario", preset.title)
        self.become(preset.scenario)
        self.start = preset.scenario

    @property
    def preset(self):
        return controls(self.page)["preset"]

    def undo(self):
        if self.undoable:
            self.button("Undo").press("Enter")
            self.scenario = self.undoable.pop()

    def reset(self):
        if self.scenario != self.start:
            self.button("Reset").press("Enter")
            self.become(self.start)

    def change_page(self, title=None):
        title = title or self.rng.choice([t for t, route in ROUTES.items() if route != self.route])
        self.page.get_by_role("link", name=title, exact=True).click()
        self.route = ROUTES[title]

    def back(self):
        if len(self.visited) > 1:
            self.visited.pop()
            self.page.go_back()
            self.route, scenario, start = self.visited[-1]
            self.become(scenario)
            self.start = start

    def reload(self):
        self.page.reload()
        self.start, self.undoable, self.visited, self.data_controls = self.scenario, [], [], {}

    def edit_your_data(self):
        """Lower is better, then an outcome that is refused, then the first outcome again."""
        headings = self.page.get_by_role("heading")
        before = headings.all_inner_texts()
        self.page.get_by_text("Lower", exact=True).click()

        def settled():
            shown = controls(self.page)
            assert "Lower" in shown.values()
            assert headings.all_inner_texts() != before
            settle(self.page)
            assert controls(self.page) == shown
            return shown

        self.data_controls = shown = eventually(self.page, settled)
        pick(self.page, "Outcome", shown["data-arm"])
        expect(self.page.get_by_role("alert").first).to_be_visible()
        pick(self.page, "Outcome", shown["data-outcome"])

    def step(self):
        moves = [self.change_page] * 3 + [self.back, self.reload]
        if self.route in WITH_SIDEBAR:
            moves += [self.nudge] * 3 + [self.fold, self.undo] * 2 + [self.reshape, self.drag]
            moves += [self.make_it_unrunnable, self.try_a_refused_edit]
            moves += [self.pick_a_preset, self.reset]
        if self.route == "/your_data" and not self.data_controls:
            moves += [self.edit_your_data] * 5
        move = self.rng.choice(moves)
        print(self.route, move.__name__)  # shown if the test fails
        move()
        self.check()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2))])
def test_every_control_shows_the_truth_after_every_step(page, server, seed, long):
    walk = Walk(page, server, seed)
    for _ in range(45 if long else 20):
        walk.step()


def test_a_drag_under_way_outlives_a_rerun(page, server):
    page.goto(f"{server}/?s={FIVE_BUMPS}")
    thumb = page.locator(".st-key-target-normal-mean [data-testid=stSliderThumbValue]")
    expect(thumb).to_have_text("0.70")
    settle(page)
    box = thumb.locator("..").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 40, y, steps=4)
    expect(thumb).not_to_have_text("0.70")
    settle(page)
    held = thumb.inner_text()
    page.get_by_text(FOLDS[0], exact=True).evaluate("label => label.click()")
    expect(page.get_by_text("Number of arms")).to_be_visible()
    expect(thumb).to_have_text(held)
    page.mouse.up()

    def saved():
        assert scenario_in_url(page) == Scenario(target=Curve("normal", (float(held), 0.3)))

    eventually(page, saved)
