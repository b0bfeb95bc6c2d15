"""The browser's one way to fit a label, and its one way to show a quantity."""

import random
from dataclasses import asdict

import numpy as np
import pytest

from bai_core import Story, Units
from bai_core.words import capital
from bai_ui.web import web_file

# Every letter is one wide, so that the room is a count of letters.
FIT = """async (cases) => {
  const { fitLabels } = await import("/shared/labels.js");
  const measure = (text) => [...text.replace("\\u200f", "")].length;
  return cases.map(([names, width, lines]) =>
    fitLabels(names, { width, lines, measure }).map((label) => label.lines));
}"""


@pytest.fixture
def modules(page):
    """A blank page that can import the modules of bai_ui/web. Nothing leaves the browser."""

    def serve(route):
        name = route.request.url.split("/", 3)[3]
        kind = "text/javascript" if name else "text/html"
        route.fulfill(body=web_file(name) if name.endswith(".js") else "", content_type=kind)

    page.route("**/*", serve)
    page.goto("http://127.0.0.1/")
    return page


def test_names_are_wrapped_then_cut_at_the_end_and_kept_apart(modules):
    discounts = ["Discount 10% email", "Discount 20% email"]
    reminders = ["Weekly reminder sent by email", "Weekly reminder sent by text", "No reminder"]
    cases = [
        ((["Pilot schools"], 13, 1), ["Pilot schools"]),
        ((["Flipped classroom"], 10, 2), ["Flipped/classroom"]),
        ((discounts, 13, 1), ["Discount 10%…", "Discount 20%…"]),
        ((discounts, 10, 1), ["10% email", "20% email"]),
        ((reminders, 16, 2), ["Weekly reminder/sent by email", "Weekly reminder/sent by text"]),
        ((reminders, 16, 1), ["email", "text", "No reminder"]),
        ((["Usual care", "Usual care plus calls"], 11, 1), ["Usual care", "plus calls"]),
        ((["少人数の対面授業、毎週"], 4, 4), ["少人数の/対面授/業、毎週"]),
        ((["Hydrochlorothiazide"], 11, 2), ["Hydrochlor-/othiazide"]),
        ((["Hydrochloride10", "Hydrochloride20"], 10, 2), ["Hydrochlo-/ride10"]),
        ((["Hydrochloride10", "Hydrochloride20"], 11, 1), ["1. Hydroch…", "2. Hydroch…"]),
        # A few letters of a word would spell another.
        ((["Assam", "Titicaca"], 4, 1), ["#1", "#2"]),
    ]
    results = modules.evaluate(FIT, [case for case, _ in cases])
    for (_, expected), labels in zip(cases, results, strict=True):
        assert ["/".join(lines) for lines in labels][: len(expected)] == expected


def test_no_set_of_names_comes_out_alike_too_wide_or_cut_inside(modules):
    rng = random.Random(0)
    words = [
        "Discount",
        "10%",
        "20%",
        "e-mail",
        "a",
        "1.",
        "対面授業",
        "наставник",
        "دوليون",
        "x" * 19,
    ]
    cases = [
        (
            sorted({" ".join(rng.choices(words, k=rng.randint(1, 6))) for _ in range(12)}),
            rng.randint(3, 30),
            rng.randint(1, 3),
        )
        for _ in range(400)
    ]
    for (names, width, most), labels in zip(cases, modules.evaluate(FIT, cases), strict=True):
        assert len({tuple(lines) for lines in labels}) == len(names), (names, labels)
        for name, lines in zip(names, labels, strict=True):
            shown = [line.removesuffix("\u200f") for line in lines]
            assert len(shown) <= most
            assert max(map(len, shown)) <= width
            assert "…" not in "".join(shown)[:-1]
            assert len(name) > width or shown == [name] or any(len(n) > width for n in names)


def test_quantities_read_as_they_do_in_python(modules):
    places = np.linspace(0, 1, 24).tolist()
    ends = [(0, 1), (20, 90), (2000, 2020), (-3e-7, 5e-7), (990, 1030), (-5e4, 2e6), (0, 7e10)]
    stories = [Story(low=low, high=high) for low, high in ends]
    every = [Units(), Units("left", 100, -100, "%"), Units("pH at noon", -4e4, 9e4, "kg/ha")]
    expected = [[story.say_place(x) for x in places] for story in stories]
    expected += [[units.heading, *units.say_levels(places, 2)] for units in every]
    expected += [[capital(text) for text in ("the clinic", "eGFR", "σ", "école", "対面")]]
    assert expected == modules.evaluate(
        """async ([places, stories, every]) => {
          const { heading, sayLevel, sayPlace } = await import("/shared/quantity.js");
          const { capital } = await import("/shared/dom.js");
          return [
            ...stories.map((story) => places.map((x) => sayPlace(story, x))),
            ...every.map((units) => [heading(units), ...places.map((r) => sayLevel(units, r))]),
            ["the clinic", "eGFR", "σ", "école", "対面"].map(capital),
          ];
        }""",
        [
            places,
            list(map(asdict, stories)),
            [asdict(units) | {"suffix": units.suffix, "decimals": 2} for units in every],
        ],
    )
