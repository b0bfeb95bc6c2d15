"""A presenter and three phones, each in a browser profile of its own."""

import csv
import re

import pytest
from playwright.sync_api import expect

from bai_core import Scenario, run, to_token
from benchmarks.server import running_app
from benchmarks.voting import Client
from tests.browser.classes import join, presenter_of, tallies
from tests.browser.drawn_text import drawing_faults
from tests.browser.driving import PHONE, pick, press, settle, start_class


def tally(page):
    return page.locator(".tally:visible b")


def twice(page, name):
    """Two clicks on one spot, too slow for a browser to call them a double click."""
    button = page.get_by_role("button", name=name, exact=True)
    button.click(trial=True)
    box = button.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_function("!document[Symbol.for('bai-lab.lectern')].line.outbox.length")


@pytest.fixture
def lecture(page, new_page, server):
    def start(route):
        page.goto(f"{server}/{route}")
        code = start_class(page)
        phones = [join(new_page, server, code) for _ in range(3)]
        expect(page.get_by_text("3 joined")).to_be_visible()
        return phones

    return start


def test_a_vote_survives_changes_of_mind_reloads_and_sleep(page, lecture, server):
    ana, ben, cy = phones = lecture("lessons")
    expect(page.locator(".joining .warning")).to_contain_text(re.compile("No phone.*--server"))
    ana.get_by_label("Nickname").fill("<b>Ana</b>")
    press(ana, "Save")
    expect(page.locator(".arrivals bdi")).to_have_text("<b>Ana</b>")
    press(page, "Close the panel")
    twice(page, "Next")

    for phone in phones:
        press(phone, "Gefitinib")
        expect(phone.get_by_role("status")).to_contain_text("Counted: Gefitinib")
    ben.reload()
    expect(ben.get_by_role("button", pressed=True)).to_have_text("Gefitinib")
    press(ben, "Chemotherapy")
    expect(ben.get_by_role("status")).to_contain_text("Counted: Chemotherapy")
    page.goto(f"{server}/lessons?lesson=wrong-winner&at=3")
    expect(page.locator(".in-lesson .count")).to_have_text("3 of 3 answered")
    expect(page.locator(".step-counter")).to_contain_text("Step 2")
    expect(tally(page)).to_have_count(0)

    cy.context.set_offline(True)
    press(cy, "Chemotherapy")
    expect(cy.get_by_role("alert")).to_contain_text("connection")
    twice(page, "Show the votes")
    expect(tally(page)).to_have_text(["2", "1"])
    cy.context.set_offline(False)
    expect(tally(cy)).to_have_text(["2", "1"])
    expect(cy.get_by_role("alert")).to_contain_text("Too late")
    expect(cy.locator(".right")).to_have_count(0)

    press(page, "Next")
    verdict = page.locator(".in-lesson .answer")
    expect(verdict).to_contain_text("The answer is “Chemotherapy”: 1 of 3 got it right")
    for phone, verdict in zip(phones, ("wrong", "right", "wrong"), strict=True):
        expect(phone.get_by_role("status")).to_have_text(f"You were {verdict}.")
    page.get_by_role("button", name=re.compile(r"Class \w{5} · 3.3")).click()
    with page.expect_download() as saved:
        press(page, "Tallies as CSV")
    rows = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["answer"], row["votes"], row["right"]) for row in rows] == [
        ("Gefitinib", "2", "False"),
        ("Chemotherapy", "1", "True"),
    ]


def test_the_class_plays_one_hidden_problem_on_its_own_samples(page, lecture, server):
    phones = lecture("lessons?lesson=be-the-learner&present=1")
    press(page, "Close the panel")
    press(page, "Next")
    names = ("Drug X", "Drug Y", "Drug Z")
    for phone, name in zip(phones, names, strict=True):
        for item in ("Drug X", "Ages", "Drug Y"):
            press(phone, f"+ {item}")
        press(phone, name)
        press(phone, "I am 95% sure")
        expect(phone.get_by_role("status")).to_contain_text("Counted")
    phones[0].reload()
    expect(phones[0].get_by_text("2,250 left")).to_be_visible()
    assert len({phone.locator(".arms .line").first.get_attribute("d") for phone in phones}) == 3
    code = presenter_of(page, server).ask("watch", seen=-1)["code"]
    for who in range(297):  # all in three piles, which is the hardest to draw
        student = Client(server, "student", code=code, who=str(who))
        student.ask("join")
        student.ask("vote", poll=1, option=who % 3)

    press(page, "Show the votes")
    press(page, "Next")
    expect(page.get_by_text("2 of 300 were sure, and wrong")).to_be_visible()
    for label in ("TACTIC", "Pooled", "lower bound", "100 right", "200 wrong"):
        expect(page.locator(".crowd")).to_contain_text(label)
    dots = page.locator(".student").evaluate_all(
        "(all) => all.map((dot) => [dot.cx, dot.cy, dot.r].map((each) => each.baseVal.value))"
    )
    assert len(dots) == 300
    assert all(r > 1.5 for _, _, r in dots)
    assert all(
        abs(complex(x - u, y - v)) > r + s
        for n, (x, y, r) in enumerate(dots)
        for u, v, s in dots[:n]
    )
    assert not drawing_faults(page)
    best = phones[0].locator(".right span").inner_text()
    for phone, name in zip(phones, names, strict=True):
        verdict = "right" if name in best else "wrong"
        expect(phone.get_by_role("status")).to_have_text(f"You were {verdict}, on 750 samples.")

    press(page, "Ask again")
    expect(phones[0].get_by_text("3,000 left")).to_be_visible()
    expect(page.locator(".step-counter")).to_contain_text("Step 2")
    page.get_by_role("button", name=re.compile(r"Class \w{5} ·")).click()
    page.locator(".asked button", has_text="game 1").click()
    expect(phones[0].get_by_role("status")).to_contain_text("on 750 samples")
    press(page, "Put this to the class")
    expect(phones[0].get_by_text("3,000 left")).to_be_visible()


def test_two_questions_on_a_scenario(page, new_page, server):
    scenario = Scenario(algorithm="pooled")
    samples = run(scenario.problem(), "pooled", seed=scenario.seed).samples
    span = "1,000 to 10,000" if samples < 10_000 else "10,000 to 100,000"
    page.goto(f"{server}/?s={to_token(scenario)}")
    code = start_class(page)
    for name in ("Which arm wins?", "Show the votes", "Show the answer", "Show the truth"):
        press(page, name)  # a rehearsal
    phone = join(new_page, server, code)
    expect(phone.locator("h1")).to_have_text("You are in")
    for question, answer in (("Which arm wins?", "Arm 4"), ("How many samples?", span)):
        twice(page, question)
        press(phone, answer)
        expect(page.locator(".count")).to_have_text("1 of 1 answered")
        expect(page.locator(".stage.revealed")).to_have_count(0)
        twice(page, "Show the votes")
        twice(page, "Show the answer")
        expect(page.locator(".tally .right")).to_have_text(f"✓ {answer}1")
        expect(phone.get_by_role("status")).to_have_text("You were right.")
    expect(phone.get_by_text(f"stops after {samples:,} samples")).to_be_visible()

    press(page, "Back to joining")
    page.locator(".asked button", has_text="Which arm is best").click()
    twice(page, "Ask again")
    press(phone, "Arm 1")
    expect(page.locator(".count")).to_have_text("1 of 1 answered")
    press(page, "All panels")  # which would give the answer to an open vote
    expect(page.locator(".tally li", has_text="Arm 4").locator("i, b")).to_have_text(["1", "0"])


def test_wherever_she_goes_an_open_vote_keeps_its_votes_and_its_answer(page, new_page, server):
    page.goto(server)
    phone = join(new_page, server, start_class(page))
    presenter, notice = presenter_of(page, server), page.get_by_text("A vote is open, and this")
    giveaways = [page.get_by_text(w) for w in ("Best for the clinic: ", "trial is not the best")]
    for words in giveaways:
        expect(words).to_be_visible()
    press(page, "Which arm wins?")
    press(phone, "Drug A")
    expect(page.locator(".count")).to_have_text("1 of 1 answered")
    for words in (*giveaways, notice):
        expect(words).to_be_hidden()

    page.locator('[data-flag="flag"]').focus()
    expect(page.get_by_text("tipping point 55")).to_be_attached()
    expect(page.get_by_text("tipping point 55")).to_be_hidden()

    changed = page.get_by_text("The scenario has changed since")
    pick(page, "Algorithm", "Pooled")
    expect(changed).to_be_visible()
    press(page, "Undo")
    expect(changed).to_be_hidden()
    settle(page)

    press(page, "End the class")
    for key in ("Enter", "Enter"):
        page.keyboard.press(key)
    press(page, "Keep the class")

    for name, picture in (("Complexity", '[class*="st-key-why-"]'), ("Lessons", ".step-figure")):
        page.get_by_role("link", name=name).click()
        expect(page.locator(picture)).to_be_attached()
        expect(notice).to_be_visible()
        expect(page.locator(picture)).to_be_hidden()
    page.go_back()
    expect(page.locator('[class*="st-key-why-"]')).to_be_attached()
    page.reload()
    expect(notice).to_be_visible()
    expect(phone.get_by_role("status")).to_contain_text("Counted: Drug A")
    press(page, "Close the vote")
    expect(page.locator('[class*="st-key-why-"]')).to_be_visible()

    presenter.ask("again")
    press(phone, "Drug C")
    expect(phone.get_by_role("status")).to_contain_text("Counted: Drug C")
    page.get_by_role("link", name="Playground").click()
    page.locator('[data-flag="flag"]').press("ArrowLeft")  # whose sentence names the winner
    expect(phone.get_by_role("status")).to_contain_text("has closed")
    assert tallies(server, presenter) == {1: [1, 0, 0], 2: [0, 0, 1]}

    page.get_by_role("button", name=re.compile(r"Class \w{5} ·")).click()
    press(page, "End the class")
    press(page, "End it")
    expect(phone.locator("h1")).to_have_text("This class has ended")


def test_a_tab_from_before_the_class_joins_it(page, server):
    page.goto(f"{server}/lessons")
    press(page, "Class")
    # Another tab started this one, and its news has not arrived here.
    key = Client(server, "presenter").ask("start", address=f"{server}/join")["key"]
    page.evaluate("(key) => localStorage.setItem('bai-lab class key', key)", key)
    press(page, "Start a class")
    code = Client(server, "presenter", key=key).ask("watch", seen=-1)["code"]
    expect(page.locator(".code")).to_have_text(code)


def test_an_address_that_phones_can_reach_gets_a_qr_code(page, server):
    page.goto(f"{server}/lessons?lesson=wrong-winner&at=2")
    start_class(page)
    expect(page.get_by_label("Live class").locator(".count")).to_have_text("0 of 0 answered")
    page.get_by_label("Address for phones").fill("lab.example:8501")
    press(page, "Use")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(page.locator(".where")).to_contain_text("lab.example:8501/join")


def test_a_restart_tells_everyone_that_the_class_has_ended(page, new_page):
    with running_app() as app:
        page.goto(f"{app.url}/lessons")
        code = start_class(page)
        phone = new_page(**PHONE)
        phone.goto(f"{app.url}/join?c=NOSUCH")
        expect(phone.get_by_role("alert")).to_contain_text("No class has the code NOSUCH")
        expect(phone.get_by_label("The code on the screen")).to_have_value("NOSUCH")
        phone.get_by_label("The code on the screen").fill(code.lower())
        press(phone, "Join")
        expect(phone.locator("h1")).to_have_text("You are in")
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    with running_app(port=int(re.search(r":(\d+)", app.url)[1])):
        expect(phone.locator("h1")).to_have_text("This class has ended")
        expect(page.get_by_text("The class has ended.")).to_be_visible()
