"""What an `Experiment` says of itself, and its widths and numbered arms."""

import json

import numpy as np
import pandas as pd
import pytest

from bai_core import PRESETS, Experiment
from benchmarks.arrivals import World, coin
from benchmarks.server import ROOT

DRUGS = PRESETS["drugs"].scenario.problem()
AGES = 20 + 7 * (np.arange(10) + 0.5)


def trial(known=63.55, theta=4, arms="ABC", **options):
    return Experiment(list(arms), [(AGES - 55) / 35], [(-theta, theta)], [AGES], [known], **options)


def world(arms="ABC"):
    means = dict(zip(arms, DRUGS.rewards.reshape(3, 10, 20).mean(axis=2), strict=True))
    return World(DRUGS.source.reshape(10, 20).sum(axis=1), means, coin, 0)


@pytest.mark.parametrize(
    ("known", "within", "verdict"),
    [(63.55, 3, "C"), (63.55, 6, "C"), (50, 0, "A"), (50, 14, None)],
)
def test_the_opening_story_as_told(known, within, verdict):
    done = world().drive(trial(known, within=[within]), 2000, 30_000)
    assert (done.status and done.arm) == verdict


def test_a_width_is_saved_and_only_then_is_the_format_new():
    kept, saved, twin = trial(within=[3]), trial(within=[3]), world()
    while saved.status is None:
        saved = Experiment.from_json(twin.drive(saved, 500, saved.samples + 1).to_json())
    assert saved.to_json() == world().drive(kept, 500).to_json()
    assert "63.55 ± 3" in repr(saved)
    assert [json.loads(each.to_json())["version"] for each in (saved, trial(within=[0]))] == [2, 1]
    with pytest.raises(ValueError, match="changed or damaged"):
        Experiment.from_json(saved.to_json().replace('"within":[3.0]', '"within":[1.0]'))


def test_a_released_file_is_written_back_as_it_was():
    text = (ROOT / "tests/fixtures/experiment-1.json").read_text()
    assert json.loads(Experiment.from_json(text).to_json()) == json.loads(text)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"within": [-1]}, "within must not be negative"),
        ({"within": [1, 2]}, "within must have shape"),
        ({"known": 95, "within": [5]}, "no population has that mean"),
        ({"arms": [1, 2.5]}, "list of names"),
        ({"arms": [True, False]}, "list of names"),
        ({"arms": [1, "1"]}, "different names"),
    ],
)
def test_a_faulty_design_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        trial(**options)


def test_whole_numbers_are_names_and_never_positions():
    doses = np.array([2, 0, 50])
    numbered = world(doses.tolist()).drive(trial(arms=doses), 500)
    assert numbered.samples == world().drive(trial(), 500).samples
    again = Experiment.from_json(numbered.to_json())
    assert (again.arm, again.arms, again.ask(1)) == (50, (2, 0, 50), [50])
    assert again.table().index.tolist() == [2, 0, 50]
    assert "arm      50\n" in repr(again)

    fresh = trial(arms=doses)
    for kind in (np.int32, float, "Int64"):
        arms = fresh.ask(30)
        fresh.tell(pd.Series(arms, dtype=kind), *world([2, 0, 50]).serve(arms))
    assert "undecided between" in repr(fresh)
    for wrong in (1, "2", False):
        with pytest.raises(ValueError, match=r"the arms are \[2, 0, 50\]"):
            fresh.tell([wrong], [0], [1])


def test_it_says_what_it_assumes():
    said = repr(trial(delta=0.01))
    assert all(part in said for part in ("assumes", "theta_range", "exact", "independent", "1%"))
    incomes = Experiment([1, 2], [[0, 1]], [(-1, 1)], [[0, 2e6]], [1234567.5], within=[10])
    assert "1,234,567.5 ± 10," in incomes.assumes


def test_a_hint_comes_only_when_the_range_of_theta_is_in_the_way():
    hopeless = trial(theta=10**6)
    assert "theta_range may be too wide" in repr(hopeless)
    assert world().drive(hopeless, 2000, 4000).status is None
    assert "±3.8" in hopeless.hint  # log(1000)/1.8
    assert trial().hint is None
    assert world().drive(trial(50, within=[14]), 2000, 6000).hint is None


def test_a_hint_when_the_range_holds_populations_that_hardly_ever_arrive():
    x = np.arange(6.0)
    source, means = [0.5, 0.3, 0.15, 0.04, 0.01, 1e-7], {"A": [0.5] * 6, "B": 0.3 + x / 10}
    wide, narrow = (Experiment(["A", "B"], [x], [(-t, t)], [x], [0.8]) for t in (30, 1))
    assert "too rare" in World(source, means, coin, 0).drive(wide, 2000, 6000).hint
    assert World(source, means, coin, 0).drive(narrow, 2000, 6000).status == "identified"
