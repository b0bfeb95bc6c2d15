"""A seeded walk of a nervous presenter, in two tabs, and three phones on a bad network.

After every step the server's tallies are those of the taps made, every phone shows its own, and no
screen has the answer to an open vote. It goes on until it has met everything in MUST_MEET.
tests/ui/test_class_walk.py goes much further without pages.
"""

import json
import random
import re
from collections import Counter
from itertools import count

from playwright.sync_api import expect

from benchmarks.voting import Client
from tests.browser.classes import FATES, doom_next_request, join, presenter_of, tallies
from tests.browser.driving import eventually, settle, slider, start_class

LESSON, ASKING_STEP = "tactic", 3
CAUGHT_UP = """(version) => {
  const { line } = document[Symbol.for("bai-lab.lectern")] ?? {};
  return line?.current && !line.outbox.length && line.view.version >= version;
}"""
# What may open a vote, and what may show an answer that was being kept back.
OPENS = ("Which arm wins?", "How many samples?", "Ask again", "listed", "Put this to the class")
TURNS = ("Next", "Back", "PageDown", "link", "reload")
PANEL = (*OPENS[:3], "Show the votes", "Show the answer", "Back to joining")
ONWARD = ("Show the answer", "Next", "Ask again")
BUTTONS = {
    "stage": (*PANEL, "Show the truth", "Step forward", "End the class", "Undo"),
    "lesson": ("Next", "Back", "Show the votes", "Ask again", OPENS[-1], "Close the vote"),
}
# Each of the presenter's faults counts only if it befalls a class that has votes to lose.
MUST_MEET = {
    *(f"{who}: {fate}" for who in ("phone", "presenter") for fate in FATES[1:]),
    *("double click", "double tap", "key", "stage", "lesson", "changed scenario", "answer"),
    *("reload", "phone reloaded", "back online", "late"),
}


class Walk:
    def __init__(self, page, new_page, server):
        self.server, self.rng, self.log = server, random.Random(0), ["start"]
        self.tabs = {"stage": page, "lesson": page.context.new_page()}
        self.tabs["lesson"].goto(f"{server}/lessons?lesson={LESSON}&at={ASKING_STEP - 1}")
        page.goto(f"{server}/?present=1")
        code = start_class(page)
        self.presenter = presenter_of(page, server)
        self.phones = [join(new_page, server, code) for _ in range(3)]
        self.votes, self.held = {}, {}  # by poll and phone; a tap made offline, by phone
        self.sent, self.met, self.fate = [], set(), ""
        self.wait()

    def wait(self):
        """Until every tab has had its say, and has heard the last word."""
        while True:
            self.view = self.presenter.ask("watch", seen=-1)
            for tab in self.tabs.values():
                tab.wait_for_function(CAUGHT_UP, arg=self.view["version"], polling=10)
            if self.presenter.ask("watch", seen=-1)["version"] == self.view["version"]:
                return

    def phases(self):
        return {question["number"]: question["phase"] for question in self.view["questions"]}

    def meet(self, event):
        if self.votes:
            self.met.add(event)

    def pick_fate(self, who):
        """A new one, while there is any."""
        return self.rng.choice([f for f in FATES[1:] if f"{who}: {f}" not in self.met] or FATES)

    def clicks(self, name):
        if twice := self.rng.random() < 0.5:
            self.meet(name)
        return 1 + twice

    def tap(self):
        seat, poll = self.rng.randrange(3), self.view["poll"]
        phone, option = self.phones[seat], self.rng.randrange(len(poll["options"]))
        if seat in self.held:
            return self.reconnect()
        if offline := self.rng.random() < 0.2:
            phone.context.set_offline(True)
            self.held[seat] = poll["number"], option
        else:
            self.votes[poll["number"], seat] = option
        doom_next_request(phone, fate := "" if offline else self.pick_fate("phone"))
        phone.locator(".options button").nth(option).click(click_count=self.clicks("double tap"))
        self.meet(f"phone: {fate}")
        return f"tap, {'offline' if offline else fate}"

    def reconnect(self):
        seat, (number, option) = self.held.popitem()
        if self.phases().get(number) == "open":
            self.votes[number, seat] = option
        self.phones[seat].context.set_offline(False)
        return "back online"

    def reload_phone(self):
        if (seat := self.rng.randrange(3)) not in self.held:
            self.phones[seat].reload()
        return "phone reloaded"

    def repeat_old_requests(self):
        for body in self.rng.sample(self.sent, min(len(self.sent), 8)):
            message = json.loads(body)
            try:
                Client(self.server, "student" if "who" in message else "presenter").ask(**message)
            except RuntimeError as error:
                assert "Too late" in str(error)  # noqa: PT017
        assert self.presenter.ask("watch", seen=-1)["version"] == self.view["version"]
        return "late"

    def tab(self):
        name = self.rng.choice(list(self.tabs))
        self.meet(name)
        self.fate = self.pick_fate("presenter")
        doom_next_request(self.tabs[name], self.fate)
        return name, self.tabs[name]

    def click(self):
        name, tab = self.tab()
        found = {
            n: tab.get_by_role("button", name=n, exact=True, disabled=False) for n in BUTTONS[name]
        }
        found["listed"] = tab.locator(".asked button:visible").last
        offered = [label for label, button in found.items() if button.count()]
        [label] = self.rng.choices(offered, [1 + 2 * (label in ONWARD) for label in offered])
        found[label].click(click_count=self.clicks("double click"))
        if label in OPENS[:2]:  # these go by way of Streamlit
            self.await_topic(label)
        elif label == "Undo":
            settle(tab)
        return label

    def change_scenario(self):
        slider(self.tabs["stage"], "delta").press(self.rng.choice(["ArrowLeft", "ArrowRight"]))
        expect(self.tabs["stage"].get_by_role("button", name="Undo", exact=True)).to_be_enabled()
        settle(self.tabs["stage"])
        self.tabs["stage"].evaluate("document.activeElement.blur()")
        return "changed scenario"

    def await_topic(self, label):
        def asked():
            poll = self.presenter.ask("watch", seen=-1)["poll"] or {"topic": ""}
            assert label in poll["topic"]
            assert poll["phase"] == "open" or poll["answered"]

        eventually(self.tabs["stage"], asked)
        settle(self.tabs["stage"])

    def key(self):
        name, tab = self.tab()
        key = "PageDown" if name == "lesson" else self.rng.choice(["Space", "ArrowRight", "Enter"])
        if name == "lesson" and self.step_shown() > ASKING_STEP:
            self.open_step(ASKING_STEP - 1)
        self.meet("key")
        # Straight after one of the class's buttons, or else with nothing in focus.
        if not any(word in self.log[-1] for word in PANEL) or name == "lesson":
            tab.evaluate("document.activeElement.blur()")
        tab.keyboard.press(key)
        if key == "Space":
            tab.keyboard.press(key)  # and pause, so that nothing moves between steps
        return key

    def follow_link(self):
        step = self.rng.choice([ASKING_STEP - 1, ASKING_STEP, ASKING_STEP + 1])
        self.open_step(step)
        return "link"

    def open_step(self, step):
        """By an event, as the link may be behind the curtain."""
        self.tabs["lesson"].locator(".step-dots a").nth(step - 1).dispatch_event("click")

    def reload(self):
        name, tab = self.tab()
        tab.reload()
        if name == "stage":
            tab.get_by_role("button", name=re.compile(r"Class \w{5} ·")).click()
        expect(tab.locator(".transport" if name == "stage" else ".step-dots")).to_be_attached()
        return "reload"

    def step_shown(self):
        return int(self.tabs["lesson"].locator(".step-counter").text_content().split()[1])

    def step(self, number):
        poll = self.view["poll"]
        voting = bool(poll and poll["phase"] == "open")
        weights = {
            self.tap: 14 * voting,
            self.reconnect: 2 * len(self.held),
            self.click: 7,
            self.key: 2,
            self.follow_link: 1,
            self.repeat_old_requests: 1,
            self.reload_phone: 0.5,
            self.change_scenario: 0.5,
        }
        rare = {
            "late": self.repeat_old_requests,
            "phone reloaded": self.reload_phone,
            "changed scenario": self.change_scenario,
        }
        for event in rare.keys() - self.met:
            weights[rare[event]] += 2 * bool(self.votes)
        # A page takes seconds to load, so these come by the clock.
        act = (
            self.reload
            if number % 30 == 20
            else self.rng.choices(*zip(*weights.items(), strict=True))[0]
        )
        before, asked = self.phases(), self.view["asked"]
        self.fate = ""
        self.log.append(done := act())
        self.meet(done)
        online = [phone for seat, phone in enumerate(self.phones) if seat not in self.held]
        for phone in online:
            phone.wait_for_function("(localStorage['bai-lab class unsent'] ?? '[]') === '[]'")
        self.wait()
        for page in (*self.tabs.values(), *online):
            self.sent += (sent := page.evaluate("window.sent?.splice(0) ?? []"))
            if sent and page in self.tabs.values() and not page.evaluate("window.fate"):
                self.meet(f"presenter: {self.fate}")
        assert self.view["asked"] - asked <= (done in OPENS + TURNS), "a vote was opened unasked"
        for each, phase in self.phases().items():
            if phase == "answer" != before.get(each):
                assert before.get(each) == "tally", "an answer skipped its votes"
                assert done in ("Show the answer", *TURNS), "an answer was shown unasked"
                self.meet("answer")
        self.check()

    def check(self):
        for number, tally in tallies(self.server, self.presenter).items():
            cast = Counter(option for (poll, _), option in self.votes.items() if poll == number)
            assert tally == [cast[option] for option in range(len(tally))], "a vote is miscounted"
        poll = self.view["poll"]
        listed = self.tabs["stage"].locator(".asked button")
        expect(listed).to_have_count(len(self.view["questions"]))
        for seat, phone in enumerate(self.phones):
            if seat not in self.held:
                self.check_phone(phone, poll, self.votes.get((poll and poll["number"], seat)))
        for question in self.view["questions"]:
            if question["phase"] == "open" and question["topic"].startswith(LESSON):
                assert self.step_shown() <= ASKING_STEP, "the lesson is past an open vote"
        if poll and poll["phase"] == "open":
            stage = self.tabs["stage"]
            assert stage.get_by_label("Round", exact=True).input_value() == "0", "the run is early"
            assert not stage.locator(".stage.revealed, .tally b:visible").count(), (
                "the truth is early"
            )
            shown = self.tabs["lesson"].locator(".step-figure").is_visible()
            assert shown == poll["topic"].startswith(LESSON), "a lesson shows in another's vote"

    def check_phone(self, phone, poll, mine):
        if not poll:
            expect(phone.locator("h1")).to_have_text("You are in")
        elif poll["phase"] == "open":
            expect(phone.locator("main > .stack")).to_have_js_property(
                "drawn", json.dumps([[self.view["code"], poll["number"]]], separators=",:")
            )
            pressed = [] if mine is None else [poll["options"][mine]]
            expect(phone.get_by_role("button", pressed=True)).to_have_text(pressed)
        else:
            expect(phone.locator(".tally b")).to_have_text(list(map(str, poll["tally"])))
            expect(phone.locator(".right")).to_have_count(sum(poll.get("right", [])))


def test_no_vote_is_lost_or_doubled_and_no_answer_is_early(page, new_page, server, long):
    walk, steps = Walk(page, new_page, server), count()
    try:
        while len(walk.log) <= (600 if long else 30) or MUST_MEET - walk.met:
            walk.step(next(steps))
            assert len(walk.log) < 1000, f"it never meets {MUST_MEET - walk.met}"
    except AssertionError as error:
        error.add_note(f"After: {walk.log}")
        raise
    finally:
        walk.tabs["lesson"].close()
