"""The pictures' data: small, exact where it shows, and in the user's own words."""

import re

import numpy as np
import pytest

from bai_core import ALGORITHMS, PRESETS, Curve
from bai_core.scenarios.edits import with_algorithm
from bai_core.story.comparison import comparison
from bai_core.story.replay import rounds_table
from bai_core.story.staging import Staging
from bai_core.story.tour import tour
from bai_core.studies.study import Study
from bai_ui.payloads.cards_data import ALL_CARDS, cards_data
from bai_ui.payloads.packing import fold, pack, unpack
from bai_ui.payloads.player_data import player_data
from bai_ui.payloads.stage_data import stage_data
from bai_ui.payloads.studies import packed
from tests.awkward import AWKWARD, DROP_OUT, WAITING

DRUGS = PRESETS["drugs"].scenario


@pytest.mark.parametrize("name", ["drugs", "five bumps", "tie", "square"])
def test_the_stage_is_sent_in_40_kb(name):
    assert len(packed(stage_data, PRESETS[name].scenario).encode()) <= 40_000


@pytest.mark.parametrize("error", [1e-3, 1e-7, 1e-12])
@pytest.mark.parametrize("odd", [0.0, np.nan, -np.inf])
def test_packing_keeps_within_the_error_asked(error, odd):
    values = np.append(np.random.default_rng(0).normal(size=99), odd).reshape(4, 25)
    np.testing.assert_allclose(unpack(pack(values, error)), values, rtol=0, atol=error)


@pytest.mark.parametrize("name", ["drugs", "strong shift", "square", "shop"])
def test_a_few_cells_give_the_sums_over_all(name):
    study = Study(PRESETS[name].scenario)
    rows, weights = study.drawn[0].sums / study.drawn[0].counts[0].sum(), study.problem.weights
    cells, short = fold(rows, weights, 1e-6)
    assert len(cells) < 25
    assert short @ weights[:, cells].T == pytest.approx(rows @ weights.T, abs=1e-6)


def test_the_panels_draw_no_impossible_estimate_and_say_why():
    study = Study(with_algorithm(DROP_OUT, "pooled"))
    frames = player_data(study)["frames"][1:]
    assert any("overshoot" in frame for frame in frames)
    for frame, snapshot in zip(frames, study.result.rounds, strict=True):
        levels = np.array(frame["estimates"], dtype=float)
        assert 0 <= np.nanmin(levels) <= np.nanmax(levels) <= 1
        if "overshoot" in frame:
            assert np.nanmax(np.abs(snapshot.estimates - 0.5)) > 0.5


def sentences(study):
    staging, player = Staging(study), player_data(study)
    cards, stage = cards_data(study, ALL_CARDS, 1), stage_data(study)
    for index in range(len(staging.steps)):
        yield from (staging.still(index).caption, staging.still(index).remark)
    yield from (stop.text for stop in tour(staging))
    yield from rounds_table(study)["what happened"]
    yield from (player["frames"][0]["sentence"], player["verdict"]["text"], player["promise"])
    yield from (player["axes"]["label"], *stage["overshoot"], *stage["standing"].values())
    yield from (cards["flip"]["title"], *cards["flip"]["sides"][0]["labels"])
    yield from (text for yardstick in cards["difficulty"]["yardsticks"] for text in yardstick)


TOLD = {
    f"{name}, {algorithm}": with_algorithm(scenario, algorithm)
    for name, scenario in AWKWARD.items()
    for algorithm in ALGORITHMS.built_in
}
TOLD |= {
    "two facts": WAITING.changed(moments=("mean", "skew"), slack=0.05),
    "tie": WAITING.changed(arms=WAITING.arms[:1] * 3, budget=10**6),
    "wrong family": WAITING.changed(
        family="tilt", target=Curve("mixture", (0.12, 0.85, 0.08, 0.6)), budget=10**7
    ),
}
GENERIC = re.compile(r"\b(source|target|arms?|rewards?|moments?|contexts?)\b", re.I)
# A figure under 1 with no unit after it, but for a distance, whose unit is in its name.
RAW = re.compile(r"(?<![\d,])(?<!km by )0\.\d+\b(?! points| min|%)")


@pytest.mark.parametrize("name", TOLD)
def test_every_sentence_is_in_her_words_and_units(name):
    texts = list(sentences(Study(TOLD[name])))
    assert [text for text in texts if GENERIC.search(text) or RAW.search(text)] == []


@pytest.mark.parametrize(
    "change",
    [
        {"source": Curve("normal", (0.3, 0.3))},
        {"target": Curve("normal", (0.6, 0.3))},
        {"arms": WAITING.arms[::-1]},
        {"strength": 0.5},
    ],
)
def test_a_comparison_is_in_her_words(change):
    assert not GENERIC.search(comparison(Study(WAITING), Study(WAITING.changed(**change))))


def test_a_miss_of_the_mean_is_given_in_years():
    study = Study(DRUGS)
    years = 35 * study.result.rounds[0].moment_tolerance  # the moment runs from −1 to 1
    table = rounds_table(study)
    assert f"miss the known mean age by {years:.3g} or more" in table["what happened"][0]
    assert table["moment tolerance (age)"][0] == pytest.approx(years)
