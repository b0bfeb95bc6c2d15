"""A lecturer's own examples, with what the presets lack: long, near-identical and non-Latin
names, her own words for everything, an outcome for which lower is better, and odd units."""

import numpy as np
import pandas as pd

from bai_core import Curve, Scenario, Story, Units
from bai_core.scenarios.dragging import with_flag_at


def _drop_out(*percentages):
    return Curve("table", tuple(round(1 - share / 100, 6) for share in percentages))


# Yes or no, in subgroups: 5 to 20% drop out. The first arm wins the pilot, the second the district.
DROP_OUT = Scenario(
    source=Curve("table", (55, 25, 12, 8)),
    target=Curve("table", (10, 15, 35, 40)),
    arms=(
        _drop_out(5, 8, 17, 20),
        _drop_out(16, 13, 7, 6),
        _drop_out(15, 15, 14, 16),
        _drop_out(18, 19, 17, 15),
    ),
    moments=("shares",),
    noise="bernoulli",
    arm_names=(
        "Flipped classroom with weekly 10 minute quizzes and peer marking",
        "Flipped classroom with weekly 20 minute quizzes and peer marking",
        "少人数の対面授業と毎週の個別指導",
        "Вечерние занятия с наставником",
    ),
    groups=(
        "First-generation students living at home",
        "First-generation students living on campus",
        "طلاب دوليون بدوام جزئي",
        "Ώριμοι φοιτητές",
    ),
    units=Units("dropped out", 100, -100, "%"),
    story=Story(
        "Which way of teaching keeps most students across the whole district?",
        "Made up for a lecture",
        source="the volunteer pilot schools",
        target="the whole northern district",
        context="student background",
    ),
)

# A number, on an interval: waits of 5 to 120 minutes, with σ = 57.5. The winner flips likewise.
WAITING = Scenario(
    source=Curve("normal", (0.25, 0.3)),
    target=Curve("normal", (0.7, 0.3)),
    arms=(
        Curve("linear", (0.95, 0.15)),
        Curve("linear", (0.2, 0.9)),
        Curve("bump", (0.5, 0.2, 0.15, 0.45)),
    ),
    noise=0.5,
    arm_names=(
        "Discount 10% email before the appointment",
        "Discount 20% email before the appointment",
        "電話で前日に予約を確認する",
    ),
    units=Units("time in the waiting room", 120, -115, "min"),
    story=Story(
        "Which reminder shortens the wait at the rural practices?",
        "Made up for a lecture",
        source="the city teaching hospital",
        target="the rural family practices",
        context="distance from home in km",
        low=2,
        high=150,
    ),
)

AWKWARD = {"drop-out": DROP_OUT, "waiting": WAITING}
_TWO_MOMENTS = WAITING.changed(moments=("mean", "spread", "skew"))
# The same, for a learner whose flag is wrong, or wide, or both.
INEXACT = {
    "wrong mean": WAITING.with_known("mean", -0.15),
    "surveyed": WAITING.with_known("mean", 0.2).with_survey(2000),
    "too wide": WAITING.with_width("mean", 0.5).changed(budget=10**8),
    "wrong shares": with_flag_at(DROP_OUT, "shares", 0.48, row=0).with_width("shares", 0.01),
    "wide shares": DROP_OUT.with_survey(5).changed(budget=10**8),
    "several": _TWO_MOMENTS.with_known("skew", 0.4).with_width("spread", 0.1),
}


def drop_out_log(rows=6000):
    """DROP_OUT as a CSV file of students, who also have a sex and an age that play no part."""
    rng = np.random.default_rng(0)
    arms = rng.integers(len(DROP_OUT.arms), size=rows)
    groups = rng.choice(len(DROP_OUT.groups), rows, p=DROP_OUT.populations()[0])
    columns = {
        "way of teaching": np.array(DROP_OUT.arm_names)[arms],
        "student background": np.array(DROP_OUT.groups)[groups],
        "sex": rng.choice(["F", "M"], rows),
        "age": rng.integers(18, 60, rows),
        "dropped out": (rng.random(rows) > DROP_OUT.rewards()[arms, groups]).astype(int),
    }
    return pd.DataFrame(columns).to_csv(index=False)
