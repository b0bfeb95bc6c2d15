"""A presenter and three phones, each in a browser profile of its own."""

import csv
import re

import pytest
from playwright.sync_api import expect

from bai_core import Scenario, run, to_token
from bai_core.studies import game
from benchmarks.server import running_app
from tests.browser.driving import PHONE, press, start_class


def join(new_page, server, code):
    phone = new_page(**PHONE)
    phone.goto(f"{server}/join?c={code}")
    expect(phone.locator("header")).to_contain_text(code)
    return phone


def tally(page):
    return page.locator(".tally:visible b")


@pytest.fixture
def lecture(page, new_page, server):
    def start(route):
        page.goto(f"{server}/{route}")
        code = start_class(page)
        phones = [join(new_page, server, code) for _ in range(3)]
        expect(page.get_by_text("3 joined")).to_be_visible()
        return phones

    return start


def test_a_vote_survives_changes_of_mind_reloads_and_sleep(page, lecture):
    ana, ben, cy = phones = lecture("lessons")
    expect(page.locator(".joining .warning")).to_contain_text(re.compile("No phone.*--server"))
    ana.get_by_label("Nickname").fill("<b>Ana</b>")
    press(ana, "Save")
    expect(page.locator(".arrivals bdi")).to_have_text("<b>Ana</b>")
    press(page, "Close the panel")
    press(page, "Next")

    for phone in phones:
        press(phone, "Gefitinib")
        expect(phone.get_by_role("status")).to_contain_text("Counted: Gefitinib")
    ben.reload()
    expect(ben.get_by_role("button", pressed=True)).to_have_text("Gefitinib")
    press(ben, "Chemotherapy")
    expect(ben.get_by_role("status")).to_contain_text("Counted: Chemotherapy")
    page.reload()
    expect(page.locator(".in-lesson .count")).to_have_text("3 of 3 answered")
    expect(tally(page)).to_have_count(0)

    cy.context.set_offline(True)
    press(cy, "Chemotherapy")
    expect(cy.get_by_role("alert")).to_contain_text("connection")
    press(page, "Show the votes")
    expect(tally(page)).to_have_text(["2", "1"])
    cy.context.set_offline(False)
    expect(tally(cy)).to_have_text(["2", "1"])
    expect(cy.locator(".right")).to_have_count(0)

    press(page, "Next")
    expect(page.get_by_text("The answer is “Chemotherapy”: 1 of 3 got it right")).to_be_visible()
    for phone, verdict in zip(phones, ("wrong", "right", "wrong"), strict=True):
        expect(phone.get_by_role("status")).to_have_text(f"You were {verdict}.")
    press(page, "Class 3/3")
    with page.expect_download() as saved:
        press(page, "Tallies as CSV")
    rows = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["answer"], row["votes"], row["right"]) for row in rows] == [
        ("Gefitinib", "2", "False"),
        ("Chemotherapy", "1", "True"),
    ]


def test_the_class_plays_one_hidden_problem_on_its_own_samples(page, lecture):
    phones = lecture("lessons?lesson=be-the-learner&game=1")
    press(page, "Close the panel")
    press(page, "Next")
    best = game.hidden_scenario(1).problem().best_arm
    wrong = (best + 1) % game.ARMS
    for phone, arm, sure in zip(phones, (best, wrong, wrong), (True, True, False), strict=True):
        for item in ("Arm 1", "Contexts", *["Arm 2"] * sure):
            press(phone, f"+ {item}")
        press(phone, f"Arm {arm + 1}")
        press(phone, "I am 95% sure" if sure else "It is a guess")
    phones[0].reload()
    expect(phones[0].get_by_text("2,250 left")).to_be_visible()
    assert len({phone.locator(".arms .line").first.get_attribute("d") for phone in phones}) == 3

    press(page, "Next")
    expect(page.get_by_text("1 of 3 was sure, and wrong").first).to_be_visible()
    chart = page.locator(".js-plotly-plot", has_text="samples spent")
    for label in ("TACTIC", "Pooled", "lower bound"):
        expect(chart).to_contain_text(label)
    expect(chart.locator(".scatterlayer .trace").first.locator(".point")).to_have_count(2)
    expect(phones[0].get_by_role("status")).to_have_text("You were right, on 750 samples.")
    expect(phones[2].get_by_role("status")).to_have_text("You were wrong, on 500 samples.")


def test_two_questions_on_a_scenario(page, lecture):
    scenario = Scenario(algorithm="pooled")
    phone, *_ = lecture(f"?s={to_token(scenario)}")
    samples = run(scenario.problem(), "pooled", seed=scenario.seed).samples
    span = "1,000 to 10,000" if samples < 10_000 else "10,000 to 100,000"
    for question, answer in (("Which arm wins?", "Arm 4"), ("How many samples?", span)):
        press(page, question)
        press(phone, answer)
        expect(page.locator(".count")).to_have_text("1 of 3 answered")
        press(page, "Show the votes")
        press(page, "Show the answer")
        expect(page.locator(".tally .right")).to_have_text(f"✓ {answer}1")
        expect(phone.get_by_role("status")).to_have_text("You were right.")
    expect(phone.get_by_text(f"stops after {samples:,} samples")).to_be_visible()


def test_an_address_that_phones_can_reach_gets_a_qr_code(page, server):
    page.goto(f"{server}/lessons")
    start_class(page)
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
        phone.get_by_label("The code on the screen").fill(code.lower())
        press(phone, "Join")
        expect(phone.locator("h1")).to_have_text("You are in")
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    with running_app(port=int(re.search(r":(\d+)", app.url)[1])):
        expect(phone.locator("h1")).to_have_text("This class has ended")
        expect(page.get_by_text("The class has ended.")).to_be_visible()
