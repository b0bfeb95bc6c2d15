"""Scenarios told in the words of a field. All but IPASS are made up."""

from dataclasses import replace

from bai_core.model.curves import Curve
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units

_MADE_UP = "A made-up story"

DRUGS = Scenario(
    source=Curve("normal", (0.2, 0.3)),
    target=Curve("normal", (0.7, 0.3)),
    arms=(
        Curve("linear", (0.95, 0.1)),
        Curve("linear", (0.3, 0.15)),
        Curve("linear", (0.15, 0.9)),
    ),
    noise="bernoulli",
    arm_names=("Drug A", "Drug B", "Drug C"),
    units=Units("cured", 0, 100, "%"),
    story=Story(
        "The trial's patients are young, the clinic's old. Which drug should the clinic give?",
        _MADE_UP,
        source="the trial",
        target="the clinic",
        context="age",
        low=20,
        high=90,
    ),
)

# The family keeps the trial's one hump, and moves it to the mean age, where few patients are.
TWO_CROWDS = DRUGS.changed(
    source=Curve("normal", (0.3, 0.3)),
    target=Curve("mixture", (0.15, 0.85, 0.1, 0.65)),
    arms=(
        Curve("linear", (0.85, 0.1)),
        Curve("bump", (0.58, 0.17, 0.15, 0.9)),
        Curve("linear", (0.15, 0.75)),
    ),
    family="tilt",
    story=replace(
        DRUGS.story, title="The clinic sees the young and the old. Is its mean age enough?"
    ),
)

WHEAT = Scenario(
    source=Curve("normal", (0.75, 0.3)),
    target=Curve("normal", (0.25, 0.3)),
    arms=(
        Curve("linear", (0.1, 0.95)),
        Curve("bump", (0.5, 0.2, 0.15, 0.7)),
        Curve("linear", (0.75, 0.3)),
        Curve("linear", (0.3, 0.35)),
    ),
    noise=0.1,
    arm_names=("Thirsty", "Middling", "Hardy", "Old stock"),
    units=Units("yield", 0, 10, "t/ha"),
    story=Story(
        "The test plots are wet and the region is dry. Which wheat should it sow?",
        _MADE_UP,
        source="the test plots",
        target="the region",
        context="rainfall",
        low=200,
        high=1000,
    ),
)

# H_ν = 25, in three lines of arithmetic: docs/model.md has them.
BY_HAND = Scenario(
    source=Curve("table", (60, 40)),
    target=Curve("table", (20, 80)),
    arms=(Curve("table", (0.75, 0.25)), Curve("table", (0.25, 0.75))),
    family="listed",
    candidates=((60, 40), (40, 60), (20, 80)),
    moments=("shares",),
    noise="bernoulli",
    arm_names=("Drug A", "Drug B"),
    groups=("Young", "Old"),
    units=Units("cured", 0, 100, "%"),
    story=Story(
        "The clinic has more old patients than the trial. Which drug should it give?",
        _MADE_UP,
        source="the trial",
        target="the clinic",
        context="age",
    ),
)

SHOP = Scenario(
    source=Curve("table", (60, 25, 15)),
    target=Curve("table", (15, 20, 65)),
    arms=(
        Curve("table", (0.8, 0.55, 0.25)),
        Curve("table", (0.45, 0.55, 0.7)),
        Curve("table", (0.35, 0.35, 0.3)),
    ),
    moments=("shares",),
    noise="bernoulli",
    arm_names=("One long page", "Short steps", "Log in first"),
    groups=("Desktop", "Tablet", "Phone"),
    units=Units("gave up", 100, -100, "%"),
    story=Story(
        "Testers use desktops and shoppers use phones. Which checkout loses fewest?",
        _MADE_UP,
        source="the test",
        target="the shop",
        context="device",
    ),
)
