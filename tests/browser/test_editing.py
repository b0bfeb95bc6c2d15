"""Entering an example of one's own, by real keys and the real clipboard."""

import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bai_core import Curve, to_token
from bai_core.scenarios.stories import BY_HAND, DRUGS, SHOP
from tests.awkward import DROP_OUT
from tests.browser.driving import eventually, point_on, press, scenario_in_url, settle
from tests.example_model import Model, numbers_of


@pytest.fixture
def visit(new_page, server):
    def open_at(scenario):
        page = new_page(permissions=["clipboard-read", "clipboard-write"])
        page.goto(f"{server}/?s={to_token(scenario)}")
        return page

    return open_at


def open_form(page):
    page.get_by_role("button", name="Your own example").click()


def box(page, label):
    return page.get_by_label(label, exact=True)


def type_in_turn(page, texts, key="Tab"):
    for text in texts:
        page.keyboard.type(str(text))
        page.keyboard.press(key)


def paste(page, text):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def table(page):
    """The form's table, as rows of text parted by bars."""
    return page.locator("dialog table").evaluate(
        """(table) => [...table.rows]
          .map((row) => [...row.querySelectorAll("input, textarea")].map((box) => box.value))
          .filter((row) => row.length).map((row) => row.join("|"))"""
    )


def until(page, check):
    """The scenario in the address, once it passes `check`."""

    def passed():
        scenario = scenario_in_url(page)
        assert check(scenario) is not False
        return scenario

    return eventually(page, passed)


def apply(page, check):
    page.get_by_role("button", name="Apply").dblclick()
    expect(page.get_by_role("dialog")).to_be_hidden()
    return until(page, check)


def test_a_whole_example_is_typed_at_speed_and_its_faults_are_mended_in_place(visit):
    page = visit(DRUGS)
    open_form(page)
    press(page, "Start from a blank")
    type_in_turn(page, ["Which course?", "", "dropped out"])
    page.keyboard.press("ArrowRight")  # lower is better
    press(page, "Add an option")
    press(page, "Add an option")  # and left blank
    box(page, "Name of subgroup 1").click()
    long_name = DROP_OUT.names[0]
    rows = [
        "Commuters|Residents|Mature",
        "the pilot|1,200|600|200",
        "the district|3000|9 000|18.000",
        f"{long_name}|5|8,5|20%",
        "Lectures|16|13|6",
        "Lectures|15|l5|14",
        "夜間|18|19|12/80",
    ]
    type_in_turn(page, "|".join(rows).split("|"))
    page.keyboard.press("Escape")  # does not throw it away
    page.keyboard.press("Control+Enter")
    expect(page.locator("dialog [aria-invalid=true]")).to_have_count(3)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "“Lectures” is used twice"
    )
    assert (table(page), scenario_in_url(page)) == (rows, DRUGS)
    for each in page.locator("dialog table").get_by_role("textbox").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    report = Axe().run(page, {"include": [{"fromShadowDom": [".st-key-example div", "dialog"]}]})
    assert report.response["passes"]
    assert [rule["id"] for rule in report.response["violations"]] == []

    expect(box(page, "Name of option 2")).to_be_focused()
    type_in_turn(page, ["Seminars"], "Enter")
    expect(page.locator("dialog [aria-invalid=true]")).to_have_count(1)
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    page.keyboard.type("15")
    mine = apply(page, lambda scenario: scenario != DRUGS)
    assert mine.names == (long_name, "Seminars", "Lectures", "夜間")
    assert (mine.source.values, mine.target.values) == ((1200, 600, 200), (3000, 9000, 18000))
    assert (100 - 100 * mine.rewards()).round(9).tolist() == [
        [5, 8.5, 20],
        [16, 13, 6],
        [15, 15, 14],
        [18, 19, 15],
    ]
    assert (mine.units.name, mine.story.title) == ("dropped out", "Which course?")
    expect(page.get_by_role("button", name="Your own example")).to_be_focused()
    expect(page.get_by_role("button", name="Reset")).to_be_disabled()  # it now goes back to hers
    press(page, "Undo")
    until(page, lambda scenario: scenario == DRUGS)
    open_form(page)
    assert table(page) == ["the trial", "the clinic", "Drug A", "Drug B", "Drug C"]

    press(page, "Remove Drug A")
    box(page, "Name of option 1").fill("Aspirin")
    left = apply(page, lambda scenario: scenario.names == ("Aspirin", "Drug C"))
    assert left.arms == DRUGS.arms[1:]


def test_numbers_follow_their_names_through_random_clicks(visit, long):
    page, rng, model = visit(SHOP), random.Random(1), Model(SHOP)
    for _ in range(30 if long else 2):
        open_form(page)
        for _ in range(7):
            was = {"arms": list(model.arms), "groups": list(model.groups)}
            verb, axis, name, detail = model.edit(rng)
            kind = "option" if axis == "arms" else "subgroup"
            if verb == "rename":
                for old, new in detail.items():
                    box(page, f"Name of {kind} {was[axis].index(old) + 1}").fill(new)
            elif verb == "add":
                press(page, "Add an option" if axis == "arms" else "Add a subgroup")
                rows = ["the test", "the shop", *model.arms]
                if axis == "arms":
                    type_in_turn(page, [name, *detail])
                else:
                    type_in_turn(page, [name])
                    for row, number in zip(rows, detail, strict=True):
                        box(page, f"{row}, {name}").fill(str(number))
            elif verb == "move":
                ways = ("up", "down") if axis == "arms" else ("left", "right")
                press(page, f"Move {name} {ways[detail > 0]}")
            else:
                box(page, f"Remove {name}").dblclick()
            names = [row.partition("|")[0] for row in table(page)[3:]]
            assert names == model.arms, (verb, name, detail, was)
        apply(page, model.check)


SHOP_TABLE = [
    "Desktop|Tablet|Phone",
    "the test|60|25|15",
    "the shop|15|20|65",
    "One long page|20|45|75",
    "Short steps|55|45|30",
    "Log in first|65|65|70",
]
WHOLE = ["Young|Old", "Pilot|1,200|300", "City|500|4,000", "A|5%|20%", "B|12,5%|8%"]
# Where it is pasted, the text, and the rows that differ afterwards or else all of them.
PASTES = [
    (
        "One long page, Desktop",
        "1\t2\t3\r\n4\t5\t6\r\n",
        {3: "One long page|1|2|3", 4: "Short steps|4|5|6"},
    ),
    ("the test, Desktop", "600\n300\n100\n", {1: "the test|600|300|100"}),
    ("the shop, Desktop", "1 2 3", {2: "the shop|1|2|3"}),
    ("the test, Tablet", "7,5\n", {1: "the test|60|7,5|15"}),
    ("the test, Desktop", "1\t4\n2\t5\n3\t6", {1: "the test|1|2|3", 2: "the shop|4|5|6"}),
    (
        "the test, Desktop",
        "\tphone\tDesktop\nLog in first\t1\t2\nShort steps\t3\t4",
        {4: "Short steps|4|45|3", 5: "Log in first|2|65|1"},
    ),
    (
        "Name of option 1",
        "Log in first\nGuest\nShort steps",
        {3: "Log in first|65|65|70", 4: "Guest|||", 5: "Short steps|55|45|30"},
    ),
    (
        "Short steps, Desktop",
        "1\t\t3\nn/a\t5\t6",
        {4: "Short steps|1||3", 5: "Log in first|n/a|5|6"},
    ),
    ("Name of option 2", "Wizard, v2\nGuest", {4: "Wizard, v2|55|45|30", 5: "Guest|65|65|70"}),
    ("Name of subgroup 2", "Age 18, 19, 20\n", {0: "Desktop|Age 18, 19, 20|Phone"}),
    ("Name of subgroup 1", "PC\nPad\nMobile", {0: "PC|Pad|Mobile"}),
    ("Name of subgroup 1", "\tYoung\tOld\n" + "\n".join(WHOLE[1:]).replace("|", "\t"), WHOLE),
    (
        "One long page, Phone",
        "Age;Pilot;City;A;B\nYoung;1,200;500;5%;12,5%\nOld;300;4,000;20%;8%\nTotal;1,500;4,500;;",
        WHOLE,
    ),
    (
        "Name of option 1",
        ',10,20\n"A, daily",5,20\nB,12,8',
        ["10|20", "the test||", "the shop||", "A, daily|5|20", "B|12|8"],
    ),
]


def test_a_pasted_table_lands_by_its_names_or_else_where_it_was_pasted(visit):
    page = visit(SHOP)
    open_form(page)
    for label, text, wanted in PASTES:
        box(page, label).select_text()
        paste(page, text)
        if isinstance(wanted, dict):
            wanted = [wanted.get(n, row) for n, row in enumerate(SHOP_TABLE)]
        assert table(page) == wanted, text
        page.keyboard.press("ControlOrMeta+z")
        assert table(page) == SHOP_TABLE

    box(page, "Name of option 1").click()
    paste(page, "\tX\tY\nYoung\t0.05\t0.125\nOld\t0.2\t0.08")
    press(page, "Swap rows and columns")
    press(page, "Read 0.2 as 20%")
    box(page, "the test, Young").click()
    paste(page, "1.200\t300\n500\t4.000")
    mine = apply(page, lambda scenario: scenario != SHOP)
    rows = {"source": (1200, 300), "target": (500, 4000), "X": (5, 20), "Y": (12.5, 8)}
    assert numbers_of(mine) == pytest.approx(
        {(row, group): rows[row][n] for row in rows for n, group in enumerate(("Young", "Old"))}
    )


def test_the_sidebar_keeps_up_with_typing_and_always_shows_the_truth(visit):
    page = visit(SHOP)
    boxes = [box(page, f"{group} in the test") for group in SHOP.groups]

    def shows(*counts):
        until(page, lambda scenario: scenario == SHOP.changed(source=Curve("table", counts)))
        for each, count in zip(boxes, counts, strict=True):
            expect(each).to_have_value(f"{count:g}")

    boxes[0].click()
    type_in_turn(page, [6000], "Tab")
    type_in_turn(page, [3000, 1000], "Enter")
    shows(6000, 3000, 1000)
    expect(boxes[2]).to_be_focused()

    boxes[0].click()
    type_in_turn(page, ["lots", 30], "Enter")
    until(page, lambda scenario: scenario.source.values == (6000, 30, 1000))
    expect(boxes[0]).to_have_value("lots")
    expect(page.get_by_text("Desktop needs a head count")).to_be_visible()
    settle(page)
    press(page, "Undo")
    shows(6000, 3000, 1000)
    page.go_back()
    shows(6000, 30, 1000)
    press(page, "Reset")
    shows(60, 25, 15)
    boxes[0].click()
    paste(page, "Phone\t10\nTablet\t30\n")
    shows(60, 30, 10)

    page.get_by_role("link", name="Lessons").click()
    expect(boxes[0]).to_be_hidden()
    page.get_by_role("link", name="Playground", exact=True).click()
    shows(60, 30, 10)
    page.reload()
    shows(60, 30, 10)

    x, y = point_on(page, "source", 0.1)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 250, y + 25, steps=5)  # the hand strays over the next bar
    page.mouse.up()
    first = until(page, lambda scenario: scenario.source.values[0] < 60).source.values[0]
    assert first in range(30, 60)
    shows(first, 30, 10)


def test_candidates_follow_their_subgroups_and_the_true_one_follows_the_target(visit):
    page = visit(BY_HAND)
    open_form(page)
    press(page, "Add a candidate")
    type_in_turn(page, [1, 9])
    press(page, "Move candidate 4 up")
    press(page, "Remove candidate 1")
    box(page, "the clinic, Old").fill("30")
    press(page, "Move Old left")
    mine = apply(page, lambda scenario: scenario != BY_HAND)
    assert (mine.groups, mine.candidates) == (("Old", "Young"), ((60, 40), (9, 1), (30, 20)))
