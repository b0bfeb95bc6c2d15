"""`Experiment`, on arrivals from a simulator that shares no code with it."""

import json
import subprocess
import sys
from itertools import product

import numpy as np
import pandas as pd
import pytest

from bai_core import Experiment
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.tally import Tally
from benchmarks.arrivals import World, coin, skewed
from benchmarks.experiment import KNOWN, SOURCE, X, five_bumps, lost_best, near_tie
from benchmarks.server import ROOT

DESIGN = {
    "arms": ["A", "B"],
    "features": [X],
    "theta_range": [(-4, 4)],
    "moments": [X],
    "known": [KNOWN],
}


@pytest.mark.parametrize("draw", [coin, skewed])
def test_on_a_near_tie_it_errs_in_at_most_delta_of_runs(draw):
    worlds = [near_tie(draw, 1e-4, seed, delta=0.3) for seed in range(40)]
    assert np.mean([lost_best(world.drive(trial, 500, 2500)) for trial, world in worlds]) <= 0.3


def test_sorting_a_batch_by_its_outcome_does_not_fool_it():
    lost = 0
    for seed in range(10):
        trial, world = near_tie(coin, 1e-4, seed)
        arms = trial.ask(3000)
        rows = zip(arms, *world.serve(arms), strict=True)
        trial.tell(*zip(*sorted(rows, key=lambda row: (row[0] == "B") == row[2]), strict=True))
        lost += lost_best(trial)
    assert lost <= 1


def test_it_finds_the_targets_winner_on_five_bumps_within_six_times_the_bound():
    trials = [world.drive(trial, 1000) for trial, world in map(five_bumps, range(10))]
    assert {(trial.status, trial.arm) for trial in trials} == {("identified", "Arm 4")}
    assert np.mean([trial.samples for trial in trials]) < 6 * 3382
    assert trials[0].table().source_mean.idxmax() != "Arm 4"
    assert set(trials[0].ask(50)) == {"Arm 4"}


def test_every_bet_is_fair_though_the_source_and_the_normaliser_are_unknown():
    source = np.array(SOURCE)
    rewards = np.array([0.25 - 0.3 * (np.array(X) - KNOWN) * slope for slope in (1, -1, 0)])
    rewards[0] += 0.05  # the slack, exactly
    trial = Experiment(**DESIGN | {"arms": list("ABC"), "slack": 0.05})
    learner, view = trial._learner, trial._learner.design.view()
    # A misleading past: other shares, and B far ahead.
    counts = np.outer([300, 300, 300], source[::-1])
    learner.past = Tally(counts, counts * [[-0.3], [0.2], [-0.4]])
    learner.hypotheses.evidence = np.array([[0.0], [0.0], [2.0]])
    learner.place(np.array([[[0.75 - 1e-9], [0.75 + 1e-9]]]))  # θ* = 2
    chances = np.array([0.2, 0.3, 0.5])

    def mean_payoffs(normalised):
        effects = np.array([0.3, 0.01])[:, None, None]
        bets = Bets.plan(view, learner._forecast, chances / 0.5, effects, normalised)
        assert bets.champion == 1
        totals = 0
        for arm, x, y in product(range(3), range(5), (0, 1)):
            one = learner._tally(np.array([arm]), np.array([x]), np.array([float(y)]))
            duels = [bets.gains(each, one)[:, 0, 0] for each in (bets.slack_duels, bets.duels)]
            gains = np.concatenate([bets.on_moments.gains(one.contexts), *duels])
            chance = chances[arm] * source[x] * (rewards[arm, x] if y else 1 - rewards[arm, x])
            totals = totals + chance * np.exp(gains)
        assert np.abs(bets.on_moments.tilts).max() > 0.01
        return totals

    fair = mean_payoffs(normalised=False)
    assert fair.max() <= 1
    assert fair[[0, 2]] == pytest.approx(1, abs=1e-6)
    assert mean_payoffs(normalised=True)[0] != pytest.approx(1, abs=1e-3)


def test_a_slack_in_the_rewards_own_units_ends_a_tie():
    trial = Experiment(**DESIGN, reward_range=(-50, 150), slack=20)
    world = World(SOURCE, {"A": [0.3] * 5, "B": [0.3] * 5}, lambda *a: 200 * skewed(*a) - 50, 0)
    assert world.drive(trial, 200, 20_000).status == "within_slack"
    assert trial.samples > 400
    assert trial.table().source_mean.tolist() == pytest.approx([10, 10], abs=10)


def test_moments_that_no_theta_matches_end_in_no_fit():
    trial = Experiment(**DESIGN | {"theta_range": [(-4, -2)]})
    World(SOURCE, {"A": [0.3] * 5, "B": [0.3] * 5}, coin, 0).drive(trial, 100, 10_000)
    assert trial.status == "no_fit"
    assert "a guess" in repr(trial)


def test_two_unknowns_with_two_moments():
    x = np.array(X)
    target = SOURCE * np.exp(3 * x - 2 * x**2)
    known = np.array([x, x**2]) @ target / target.sum()
    trial = Experiment(["A", "B"], [x, x**2], [(0, 5), (-4, 1)], [x, x**2], known)
    World(SOURCE, {"A": 0.8 - 0.8 * x, "B": 0.2 + 0.8 * x}, coin, 0).drive(trial, 1000, 30_000)
    assert (trial.status, trial.arm) == ("identified", "B")


@pytest.mark.parametrize("batch", [1, 20_000])
def test_one_arrival_at_a_time_or_one_batch_in_all_is_enough(batch):
    trial, world = near_tie(coin, 0.25, 0)
    assert world.drive(trial, batch, 20_000).status == "identified"
    assert trial.arm == "B"


def test_a_batch_may_come_back_in_parts_and_the_chances_wait_for_it():
    means = {"A": [0.05] * 5, "B": [0.6] * 5, "C": [0.6] * 5}
    trial, world = Experiment(**DESIGN | {"arms": list(means)}), World(SOURCE, means, coin, 0)
    arms = trial.ask(1000)
    rows = pd.DataFrame(zip(arms, *world.serve(arms), strict=True))
    trial.tell(*(rows[column][:500] for column in rows))
    trial.tell(*(rows[column][500:900] for column in rows))
    assert (trial.samples, trial.waiting, trial.table().alive["A"]) == (900, 100, False)
    assert trial.ask(900).count("A") > 240
    trial.write_off()
    assert "A" not in trial.ask(900)


RESUME = """
import sys
from bai_core import Experiment
from benchmarks.experiment import coin, near_tie
trial = Experiment.from_json(sys.stdin.read())
print(near_tie(coin, 0, 9)[1].drive(trial, 35, 4000).to_json())
"""


def test_it_carries_on_in_another_process_exactly_as_it_would_have():
    trial, world = near_tie(coin, 0, 0, slack=0.01)
    world.drive(trial, 500, 3000)
    arms = trial.ask(30)
    trial.tell(arms[:20], *world.serve(arms[:20]))  # mid-round, with some waiting
    saved = json.dumps(json.loads(trial.to_json()), indent=1, sort_keys=True)
    there = subprocess.check_output(
        [sys.executable, "-c", RESUME], input=saved, text=True, cwd=ROOT
    )
    assert there.strip() == near_tie(coin, 0, 9)[1].drive(trial, 35, 4000).to_json()
    assert (trial.status, trial.waiting) == (None, 10)


def test_saving_after_every_batch_changes_nothing():
    (kept, world), (saved, twin) = five_bumps(1), five_bumps(1)
    while saved.status is None:
        saved = Experiment.from_json(twin.drive(saved, 700, saved.samples + 1).to_json())
    assert saved.to_json() == world.drive(kept, 700).to_json()


def test_the_saved_state_does_not_grow_with_the_observations():
    trial, world = near_tie(skewed, 0, 0, delta=1e-6)
    early = len(world.drive(trial, 50, 2000).to_json())
    assert len(world.drive(trial, 50_000, 200_000).to_json()) < 2 * early < 20_000
    assert trial.status is None


def test_format_1_opens_and_reaches_its_verdict():
    trial = Experiment.from_json((ROOT / "tests/fixtures/experiment-1.json").read_bytes())
    assert (trial.samples, trial.waiting, trial.status) == (600, 40, None)
    assert near_tie(coin, 0.06, 1)[1].drive(trial, 500).arm == "B"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-9], "not a saved experiment"),
        (lambda text: "[]", "not a saved experiment"),
        (lambda text: text.replace('"version":1', '"version":2'), "format 2"),
        (lambda text: text.replace('"version":1', '"version":3'), "format 3.*up to format 2"),
        (lambda text: text.replace('"delta":0.05', '"delta":0.5'), "changed or damaged"),
    ],
)
def test_a_file_that_is_not_as_saved_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        Experiment.from_json(change(Experiment(**DESIGN).to_json()))


def last(column, value):
    return [*column[:-1], value]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda a, x, y: (a, x, last(y, 1.5)), r"rewards\[199\] is 1.5, but reward_range is"),
        (lambda a, x, y: (a, x, last(y, None)), r"rewards\[199\] is nan"),
        (lambda a, x, y: (a, x, last(y, "yes")), "rewards must be a list of numbers"),
        (lambda a, x, y: (last(a, "C"), x, y), r"arms\[199\] is 'C'"),
        (lambda a, x, y: (last(a, 0), x, y), r"arms\[199\] is 0"),
        (lambda a, x, y: (a, last(x, 5), y), r"contexts\[199\] is 5.*0 to 4"),
        (lambda a, x, y: (a, last(x, -1), y), r"contexts\[199\]"),
        (lambda a, x, y: (a, last(x, 0.5), y), r"contexts\[199\]"),
        (lambda a, x, y: (a, x[1:], y), "equally long"),
        (lambda a, x, y: ("A", 0, 1), "an entry per arrival"),
        (lambda a, x, y: (a * 2, x * 2, y * 2), "never asked for"),
        (lambda a, x, y: (["A"] * 60, x[:60], y[:60]), "picked by arm"),
        (lambda a, x, y: (a, x, np.ma.masked_equal(y, 0)), "masked"),
    ],
)
def test_a_faulty_batch_is_refused_and_changes_nothing(spoil, cause):
    trial, world = near_tie(coin, 0, 0)
    arms = world.drive(trial, 200, 400).ask(200)
    batch, before = (arms, *world.serve(arms)), trial.to_json()
    with pytest.raises(ValueError, match=cause):
        trial.tell(*spoil(*batch))
    assert trial.to_json() == before
    trial.tell(*batch)
    assert trial.samples == 600


def test_a_batch_cannot_be_told_unasked_or_twice():
    trial, world = near_tie(coin, 0, 0)
    with pytest.raises(ValueError, match="never asked for"):
        trial.tell(["A"], [0], [1])
    arms = trial.ask(100)
    batch = (arms, *world.serve(arms))
    trial.tell(*batch)
    for _ in range(2):
        with pytest.raises(ValueError, match="told twice"):
            trial.tell(*batch)
        trial.ask(1000)
    assert trial.samples == 100


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("arms", "AB", "list of names"),
        ("arms", ["A", "A"], "different names"),
        ("arms", ["A"], "number of arms"),
        ("features", X, "features must have shape"),
        ("theta_range", [(1, 1)], "low < high"),
        ("moments", [X[1:]], "moments must have shape"),
        ("known", [40], "no population has that mean"),
        ("reward_range", (1, 0), "reward_range"),
        ("delta", 1, "delta"),
        ("slack", -1, "slack"),
    ],
)
def test_a_faulty_design_is_refused(name, value, cause):
    with pytest.raises(ValueError, match=cause):
        Experiment(**DESIGN | {name: value})


@pytest.mark.parametrize(
    "changes", [{"theta_range": [(-1e6, 1e6)]}, {"features": [[1] * 5]}, {"known": [1]}]
)
def test_extreme_designs_stay_finite(changes):
    trial = near_tie(coin, 0, 0)[1].drive(Experiment(**DESIGN | changes), 100, 300)
    assert Experiment.from_json(trial.to_json()).samples >= 100
