"""Means, winners, flips, the tilt and the fitted scenario, against arithmetic done by hand."""

import numpy as np
import pandas as pd
import pytest

from bai_core import complexity, read_log, run
from bai_core.logs.example import TARGET, example_csv

pytestmark = pytest.mark.filterwarnings("ignore::bai_core.logs.messages.LogWarning")

# 80% of the log is group 0. With a share q of group 1, A = 10 − 8q, B = 8 − 2q and C = 4 + 3q.
SUMMARY = b"""arm,x,n,mean,sd
A,0,400,10,2
A,1,100,2,2
B,0,300,8,2
B,1,150,6,2
C,0,500,4,2
C,1,50,7,2
"""


def read(content=SUMMARY, **options):
    return read_log(content, "arm", "x", "mean", **options)


def test_means_are_weighted_by_the_mix_and_not_by_each_arms_rows():
    assert read().means().to_dict() == pytest.approx({"A": 8.4, "B": 7.6, "C": 4.6})


@pytest.mark.parametrize(
    "target", [{0: 0.5, 1: 0.5}, {"0": 50, "1": 50}, {0.0: 1, np.int64(1): 1}, pd.Series([1, 1])]
)
def test_targets_as_users_type_them(target):
    assert read().means(target).tolist() == [6, 7, 5.5]


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ({2: 1}, "“x” has no “2”; it has “0” and “1”"),
        ({}, "the target is empty"),
        ({0: -1, 1: 2}, "share of “0”"),
        ({0: float("nan")}, "share of “0”"),
        ({1: 1, "1": 1}, "two shares"),
        ([0.5, 0.5], "must map groups to shares"),
    ],
)
def test_bad_targets(target, message):
    with pytest.raises(ValueError, match=message):
        read().means(target)


def test_a_gap_matters_only_where_the_target_needs_it():
    log = read(SUMMARY + b"A,2,10,0,1\n")
    assert log.means({1: 1}).tolist() == [2, 6, 7]
    with pytest.raises(ValueError, match="“B” of “arm” was never seen where “x” is “2”"):
        log.means()
    assert log.without(groups=["2"]).means()["A"] == pytest.approx(8.4)


def second_share(answer, flip):
    return (1 - flip.at) * answer.logged.shares[1] + flip.at * answer.target.shares[1]


def test_flips_follow_the_best_line():
    answer = read().answer({1: 1})
    assert [(flip.before, flip.after) for flip in answer.flips] == [("A", "B"), ("B", "C")]
    assert [second_share(answer, flip) for flip in answer.flips] == pytest.approx([1 / 3, 0.8])
    assert [flip.mean for flip in answer.flips] == pytest.approx([22 / 3, 6.4])
    assert read().answer({0: 1}).flips == ()


def test_lower_is_better():
    answer = read(lower_is_better=True).answer({1: 1})
    assert (answer.logged.winner, answer.target.winner, answer.target.lead) == ("C", "A", 4)
    (flip,) = answer.flips
    assert (second_share(answer, flip), flip.mean) == pytest.approx((6 / 11, 62 / 11))


def test_effective_size_is_kishs():
    weights = np.repeat([0.5 / 0.8, 0.5 / 0.2], [1200, 300])
    answer = read().answer({0: 1, 1: 1})
    assert answer.target.effective_size == pytest.approx(weights.sum() ** 2 / (weights**2).sum())
    assert answer.logged.effective_size == pytest.approx(1500)


def test_close_leaders_are_not_told_apart():
    assert read().answer().logged.clear
    tie = read().answer({0: 2, 1: 1}).target
    assert (tie.lead, tie.winner, tie.rivals) == (0, "A", ("B",))


def test_a_known_mean_tilts_the_mix():
    log = read(b"arm,x,mean\n" + b"".join(b"A,%d,1\nB,%d,0\n" % (x, x) for x in (0, 1, 1, 2)))
    # Tilting Binomial(2, ½) to a mean of 1.6 gives Binomial(2, 0.8).
    assert log.shares(mean=1.6).tolist() == pytest.approx([0.04, 0.32, 0.64])
    problem = log.scenario(mean=1.6).problem()
    assert problem.true_index is not None
    story = log.scenario(mean=1.6).story
    assert (story.context, story.low, story.high) == ("x", 0, 2)
    assert problem.target == pytest.approx([0.04, 0.32, 0.64])
    with pytest.raises(ValueError, match="strictly between 0 and 2"):
        log.shares(mean=2)
    with pytest.raises(ValueError, match="not both"):
        log.shares({0: 1}, mean=1)


@pytest.mark.parametrize(("lower", "best"), [(False, "B"), (True, "C")])
def test_the_scenario_is_the_table_in_other_units(lower, best):
    scenario = read(lower_is_better=lower).scenario({0: 1, 1: 1})
    problem = scenario.problem()
    assert scenario.fitted
    assert (problem.rewards.min(), problem.rewards.max()) == (0, 1)
    assert scenario.units.level(problem.target_means) == pytest.approx([6, 7, 5.5])
    assert scenario.units.level(problem.source_means) == pytest.approx([8.4, 7.6, 4.6])
    assert scenario.units.gap(scenario.noise) == pytest.approx(2)
    assert np.isfinite(complexity(problem).H)
    assert scenario.names[run(problem, "tactic").arm] == best


@pytest.mark.parametrize("rows", [b"A,0,5\nB,0,5", b"A,0,1e9\nA,0,-1e9\nB,0,1\nB,0,1"])
def test_degenerate_logs_still_give_a_scenario(rows):
    log = read(b"arm,x,mean\n" + rows)
    scenario = log.scenario()
    assert scenario.units.level(scenario.problem().target_means) == pytest.approx(log.means())
    assert not log.answer().target.clear


def test_the_example_shows_a_clear_flip():
    answer = read_log(example_csv()).answer(TARGET)
    assert (answer.logged.winner, answer.target.winner) == ("Video", "Checklist")
    assert answer.logged.clear
    assert answer.target.clear
