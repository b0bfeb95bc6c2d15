"""The fifty-minute plan, read from docs/teaching.md and followed with three phones."""

import re

from playwright.sync_api import expect

from benchmarks.server import ROOT
from tests.browser.classes import join, presenter_of, tallies
from tests.browser.driving import press, settle

MANUAL = (ROOT / "docs/teaching.md").read_text("utf-8")
CUES = re.compile(r"\*\*(.+?)\*\*|\b([Vv]ote|Space|third stop|spend|Slide|Step through)\b")


def plan():
    """For each row, the link that it opens, if any, and what is to be done, in order."""
    table = MANUAL.partition("## Fifty minutes")[2].partition("\n## ")[0]
    links = dict(re.findall(r"^\[(\S+)\]: http://localhost:8501(\S+)", MANUAL, re.MULTILINE))
    for opened, done in re.findall(r"^\| \d+–\d+ \|(.*?)\|(.*?)\|", table, re.MULTILINE):
        link = re.search(r"\]\[(\S+)\]", opened)
        yield link and links[link[1]], [bold or word.lower() for bold, word in CUES.findall(done)]


class Lecture:
    def __init__(self, page, new_page, server):
        self.page, self.new_page, self.server = page, new_page, server
        self.phones, self.cast = [], []

    def follow(self, cue):
        page = self.page
        if cue == "vote":
            self.vote()
        elif cue == "space":
            page.keyboard.press("Space")
            expect(page.get_by_label("Round", exact=True)).not_to_have_value("0")
            self.phones_say("closed")
        elif cue == "third stop":
            for _ in range(2):
                page.locator(".tour .primary").click()
            expect(page.locator(".tour > b")).to_contain_text("3/")
            self.phones_say("Wait for the answer")
        elif cue == "spend":
            for phone in self.phones:
                press(phone, "+ Ages")
                expect(phone.get_by_text("2,750 left")).to_be_visible()
        elif cue in ("slide", "step through"):
            slider = page.locator(".step-slider input").or_(page.get_by_role("slider")).last
            before = slider.get_attribute("aria-valuetext")
            slider.press("Home")
            slider.press("ArrowRight")
            if slider.get_attribute("aria-valuetext") == before:
                slider.press("ArrowRight")
            expect(slider).not_to_have_attribute("aria-valuetext", before)
        else:
            settle(page)
            page.get_by_role("button", name=cue, exact=True).click()
        if cue == "Start a class":
            self.code = page.locator(".code").inner_text()
            self.presenter = presenter_of(page, self.server)
            self.phones = [join(self.new_page, self.server, self.code) for _ in range(3)]
        elif cue == "Show the votes":
            expect(page.locator(".tally:visible b")).to_have_text(list(map(str, self.cast[-1])))
            self.phones_say("Wait for the answer")
        elif cue in ("Show the answer", "Next"):
            expect(page.locator(".answer:visible")).to_contain_text("of 3 got it right")
            self.phones_say("You were")

    def vote(self):
        expect(self.page.locator(".count:visible")).to_have_text("0 of 3 answered")
        poll = self.presenter.ask("watch", seen=-1)["poll"]
        options, tally = poll["options"], [0] * len(poll["options"])
        for seat, phone in enumerate(self.phones):
            choice = (len(self.cast) + seat // 2) % len(options)
            phone.get_by_role("button", name=options[choice], exact=True).click()
            tally[choice] += 1
        self.cast.append(tally)
        self.phones_say("Counted")
        expect(self.page.locator(".count:visible")).to_have_text("3 of 3 answered")
        for screen in (self.page, *self.phones):
            expect(screen.locator(".tally :is(b, .right), .stage.revealed")).to_have_count(0)

    def phones_say(self, words):
        for phone in self.phones:
            expect(phone.get_by_role("status")).to_contain_text(words)

    def check(self):
        page = self.page
        assert list(tallies(self.server, self.presenter).values()) == self.cast
        expect(page.locator("html")).to_have_class(re.compile("presenting"))
        expect(page.get_by_text(self.code).filter(visible=True)).to_be_in_viewport()
        if "lessons" not in page.url:
            panel = page.get_by_label("Live class").bounding_box()
            buttons = [page.get_by_role("button", name=n) for n in ("Undo", "Step forward")]
            risk = page.locator('[class*="st-key-delta"]')
            for control in (page.get_by_role("combobox"), risk, *buttons):
                expect(control).to_be_in_viewport()
                box = control.bounding_box()
                assert box["x"] + box["width"] <= panel["x"]


def test_the_fifty_minute_plan_keeps_every_vote(page, new_page, server):
    lecture = Lecture(page, new_page, server)
    for link, cues in plan():
        if link:
            page.goto(server + link)
        for cue in cues:
            lecture.follow(cue)
        lecture.check()
    assert len(lecture.cast) >= 6
