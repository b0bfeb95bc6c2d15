"""`pooled`: its bets are fair, it errs rarely, and it needs few samples."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.stats import multinomial

from bai_core import PRESETS, Curve, Problem, Scenario, run, simulate
from bai_core.algorithms.interface import Options
from bai_core.algorithms.pooled import arm_bets, moment_bets
from bai_core.algorithms.pooled.arm_bets import CellSums, Duels, curvature, log_payoff
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.hypotheses import log_thresholds
from bai_core.algorithms.pooled.moment_bets import centred_moments, moment_gains
from bai_core.algorithms.pooled.reward_model import RewardModel
from bai_core.algorithms.pooled.wealth import Wealth
from bai_core.algorithms.tally import Tally
from bai_core.experiments.running import prepare
from bai_core.experiments.sampler import AggregateSampler
from bai_core.model.curves import spread_arms
from bai_core.model.paper import paper_problem
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.theory.bounds import oracle_bound

SOURCE = [0.5, 0.3, 0.2]
WEIGHTS = [[0.4, 1.0, 2.5], [1.0, 1.0, 1.0], [0.8, 2.0, 5.0]]  # the target is (0.2, 0.3, 0.5)
MOMENTS = [[-1, 0, 1]]
REWARDS = [[1, 1, 0], [0, 0, 1], [0.2, 0.4, 0.44]]  # target means 0.5, 0.5 and 0.38
SLOPES = np.array([[0.2], [-0.1], [0.3]])


def small_problem(noise=0.5, weights=WEIGHTS, moments=MOMENTS, rewards=REWARDS):
    return Problem.from_arrays(SOURCE, weights, 0, moments, rewards, noise)


def preset(name):
    return PRESETS[name].scenario.problem()


def excess(gains):
    """By how many standard errors the mean payoff exceeds 1."""
    payoffs = np.exp(gains)
    return (payoffs.mean(axis=0) - 1) / (payoffs.std(axis=0) / np.sqrt(len(payoffs)) + 1e-12)


def batches(problem, pulls, count):
    view = prepare(problem, "pooled").view
    sampler = AggregateSampler(problem, np.random.default_rng(0), 10**15)
    return [Tally.of(view, sampler.draw(np.array(pulls))) for _ in range(count)]


def lost_the_truth(problem, result):
    last = result.rounds[-1]
    wrong = result.status != "budget" and not result.correct
    return wrong or not (
        last.alphas_alive[problem.true_index] and last.arms_alive[problem.best_arm]
    )


@pytest.mark.parametrize("loss", [0, 0.01, 0.5, 0.9])
def test_curvature_bounds_the_logarithm(loss):
    z = np.linspace(-loss, 5, 2001)
    assert (z - curvature(loss) * z**2 <= np.log1p(z) + 1e-15).all()


def one_cell_mean(weight, score, pulls, bet, noise, true_noise):
    """E e^F over (1 + z)^n for one cell, by quadrature over the noise."""
    nodes, masses = np.polynomial.hermite_e.hermegauss(80)
    sums = (pulls * score + true_noise * np.sqrt(pulls) * nodes)[:, None]
    cell = Candidates.of(np.array([[weight]]))
    totals = CellSums.of(cell, np.full_like(sums, pulls), sums)
    payoffs = np.exp(log_payoff(totals, bet, max(-score * weight, 0), noise))[:, 0]
    return payoffs @ masses / masses.sum() / (1 + bet * weight * score) ** pulls


@pytest.mark.parametrize(("bet", "noise"), [(0.05, 1), (0.6, 0.7), (0.89, 0), (0.3, 2)])
def test_one_cell_pays_at_most_its_noiseless_bet(bet, noise):
    for weight in (0.1, 0.6, 1):
        for score in (-1, -0.2, 0, 0.3, 2):
            for pulls in (1, 2, 9):
                assert one_cell_mean(weight, score, pulls, bet, noise, noise) <= 1 + 1e-9


def test_one_cell_bound_is_tight_and_needs_the_true_noise():
    assert one_cell_mean(1, 0, 9, 0.5, 1, 1) == pytest.approx(1)
    assert one_cell_mean(1, 0, 9, 0.5, 1, 1.1) > 1.05


def duel_gains(problem, champion, *, slack=0.0, lead=0.02, trend_error=0.0, draws=1000):
    """Gains at α* on repeated batches, under a poor model that is sure the champion leads."""
    view, pulls = prepare(problem, "pooled").view, np.array([9.0, 5.0, 14.0])
    trends = SLOPES * centred_moments(view)
    trends[champion] -= trend_error
    details = np.array([[0.3, 0.2, -0.1], [-0.4, 0.0, 0.1], [0.0, 0.2, -0.3]])
    model = RewardModel(trends, details, np.full((3, 3), 0.3), SLOPES)
    means = lead * (np.arange(3) == champion)[:, None]
    candidates = Candidates.of(view.weights[:1])
    duels = Duels.plan(view, candidates, model, means, champion, pulls, problem.source)
    outcomes = map(duels.observe, batches(problem, pulls, draws))
    return np.array([duels.gains(outcome, slack)[:, 0] for outcome in outcomes])


@pytest.mark.parametrize(("noise", "lead"), [(0, 0.02), (0.5, 0.02), (0.5, 10), (2, 0.02)])
def test_arm_bets_are_fair_at_a_tie(noise, lead):
    gains = duel_gains(small_problem(noise), champion=0, lead=lead)
    assert gains[:, 1].std() > 0.05
    assert excess(gains)[1] < 3
    assert (gains[:, 0] == 0).all()


def every_batch(pulls):
    """Each table of counts that `pulls` can give, with its probability."""
    rows = [[row for row in product(range(n + 1), repeat=3) if sum(row) == n] for n in pulls]
    tables = np.array(list(product(*rows)), dtype=float)
    return zip(tables, multinomial.pmf(tables, pulls, SOURCE).prod(axis=1), strict=True)


def exact_duel_means(noise, champion, lead, *, slack=0.0, poor_model=False):
    """E e^Γ at α* against each arm, with no sampling error."""
    problem, pulls = small_problem(noise), np.array([2, 1, 3])
    view = prepare(problem, "pooled").view
    rewards = problem.rewards - view.midpoint
    slopes, details = (SLOPES, -rewards) if poor_model else (0 * SLOPES, rewards)
    model = RewardModel(slopes * centred_moments(view), details, np.full((3, 3), 0.3), slopes)
    means = lead * (np.arange(3) == champion)[:, None]
    candidates = Candidates.of(view.weights[:1])
    duels = Duels.plan(view, candidates, model, means, champion, 1.0 * pulls, problem.source)

    def gain(counts, shocks):
        sums = counts * rewards + noise * np.sqrt(counts) * shocks
        return duels.gains(duels.observe(Tally(counts, sums)), slack)[:, 0]

    total = 0
    for counts, chance in every_batch(pulls):
        log_mean = quiet = gain(counts, 0)
        # Each cell's noise Z adds b·Z − k·Z² to the gain, whose exponential has a known mean.
        for shock in np.eye(9)[counts.ravel() * noise > 0].reshape(-1, 3, 3):
            up, down = gain(counts, shock), gain(counts, -shock)
            b, k = (up - down) / 2, quiet - (up + down) / 2
            log_mean = log_mean + (b**2 / (1 + 2 * k) - np.log1p(2 * k)) / 2
        total += chance * np.exp(log_mean)
    return total


@pytest.mark.parametrize("poor_model", [False, True])
@pytest.mark.parametrize("noise", [0, 0.7])
@pytest.mark.parametrize("lead", [0.002, 10])
def test_arm_bets_have_exact_mean_at_most_one(lead, noise, poor_model):
    tie = exact_duel_means(noise, 0, lead, poor_model=poor_model)[1]
    at_slack = exact_duel_means(noise, 2, lead - 0.048, slack=0.12, poor_model=poor_model)[:2]
    assert max(tie, *at_slack) <= 1 + 1e-12
    if lead < 1:  # a small stake wastes almost nothing, so any leak would show
        assert min(tie, *at_slack) > 0.999


@pytest.mark.parametrize("seen", [(70, 20, 10), (10, 20, 70), (0, 100, 0), (100, 0, 0)])
def test_moment_bets_have_exact_mean_one(seen):
    view = prepare(small_problem(), "pooled").view
    candidates, moments = Candidates.of(view.weights[:1]), centred_moments(view)
    past = Tally(np.array([seen], dtype=float), np.zeros((1, 3)))
    tables, chances = zip(*every_batch([2, 3]), strict=True)
    gains = np.array([moment_gains(candidates, moments, past, Tally(n, 0 * n))[0] for n in tables])
    assert gains.std() > 0.1
    assert 1 - 1e-8 < np.exp(gains) @ chances <= 1


def test_arm_bets_win_against_a_worse_arm():
    assert excess(duel_gains(small_problem(), champion=0))[2] > 4


def test_slack_bets_are_fair_up_to_the_true_gap_and_no_further():
    assert (excess(duel_gains(small_problem(), champion=2, slack=0.12, lead=-0.02))[:2] < 3).all()
    assert (excess(duel_gains(small_problem(), champion=2, slack=0.3, lead=-0.09))[:2] > 4).all()


def test_arm_bets_are_unfair_with_a_trend_that_is_not_centred():
    assert excess(duel_gains(small_problem(), champion=0, trend_error=0.15))[1] > 4


def test_arm_bets_are_unfair_without_their_penalty(monkeypatch):
    monkeypatch.setattr(arm_bets, "log_payoff", lambda sums, bet, *_: bet * sums.f_s)
    assert excess(duel_gains(small_problem(), champion=0, lead=0.05))[1] > 4


@pytest.mark.parametrize("noise", [0, 0.5, 30])
def test_no_stake_passes_the_limits_of_the_proof(noise, monkeypatch):
    def checked(sums, bet, reach, noise):
        assert ((bet * reach) ** 2 + 2 * (bet * noise) ** 2 <= 0.81 + 1e-9).all()
        return log_payoff(sums, bet, reach, noise)

    monkeypatch.setattr(arm_bets, "log_payoff", checked)
    run(PRESETS["strong shift"].scenario.changed(noise=noise).problem(), "pooled", slack=0.5)


def test_ceiling_is_an_upper_bound():
    rng = np.random.default_rng(0)
    candidates, rows = Candidates.of(rng.exponential(size=(7, 29))), rng.normal(size=(4, 29))
    exact = (rows[:, None] * candidates.powers[0]).max(axis=2)
    assert (candidates.ceiling(rows) >= np.maximum(exact, 0)).all()


def test_moment_bets_are_fair_at_the_truth_only():
    problem = small_problem()
    view = prepare(problem, "pooled").view
    candidates, moments = Candidates.of(view.weights), centred_moments(view)
    misleading = Tally(np.array([[70.0, 20.0, 10.0]]), np.zeros((1, 3)))
    fresh = batches(problem, [2, 2, 2], 1500)
    gains = np.array([moment_gains(candidates, moments, misleading, batch) for batch in fresh])
    assert gains[:, 0].std() > 0.1
    truth, wrong_mean, wrong_total = excess(gains)
    assert truth < 3
    assert min(wrong_mean, wrong_total) > 4


def test_rounding_is_not_evidence(monkeypatch):
    candidates = Candidates.of(np.full((1, 2), 1 + 1e-12))
    past = Tally(np.full((1, 2), 1e14), np.zeros((1, 2)))
    assert moment_gains(candidates, np.zeros((1, 2)), past, past) <= 0
    monkeypatch.setattr(moment_bets, "ROUNDING", 0)
    assert moment_gains(candidates, np.zeros((1, 2)), past, past) > 100


@pytest.mark.parametrize(("reward_offset", "moment_offset"), [(1e6, 0), (0, 1e6 / 3)])
def test_rounding_does_not_break_a_noiseless_tie(reward_offset, moment_offset):
    rewards = np.array([[0.2, 0.5, 0.8], [0.59] * 3]) + reward_offset
    moments, limits = np.add(MOMENTS, moment_offset), (reward_offset, reward_offset + 1)
    problem = Problem.from_arrays(SOURCE, WEIGHTS, 0, moments, rewards, 0, limits)
    assert {run(problem, "pooled", seed=seed).status for seed in range(3)} == {"budget"}


def wealth_after_every_ten_flips(win):
    wealth = Wealth.start(2**10)
    for flip in (np.arange(2**10) >> np.arange(10)[:, None]) & 1:
        wealth = wealth.after(np.log(np.where(flip, win, 0.5)), np.array(0.8))
    return np.exp(wealth.log)


def test_wealth_keeps_its_mean_under_fair_bets_only():
    assert wealth_after_every_ten_flips(1.5).mean() == pytest.approx(1)
    assert wealth_after_every_ten_flips(1.6).mean() > 1.1


def test_the_reserve_softens_a_losing_streak():
    assert wealth_after_every_ten_flips(1.5).min() == pytest.approx(0.9**10)


@pytest.mark.parametrize("slack", [0, 0.1])
def test_levels_add_up_to_delta(slack):
    moment, arm, each_slack = np.exp(-np.array(log_thresholds(Options(0.05, slack), 7)))
    assert moment + arm + (6 * each_slack if slack else 0) == pytest.approx(0.05)


def test_a_tied_best_arm_survives_whole_runs_as_often_as_promised():
    problem = small_problem()
    results = [run(problem, "pooled", delta=0.3, seed=seed, budget=3000) for seed in range(80)]
    assert np.mean([lost_the_truth(problem, result) for result in results]) <= 0.3


@pytest.mark.parametrize(
    ("name", "ratio"), [("five bumps", 5), ("two steps", 5), ("strong shift", 6), ("paper", 9)]
)
def test_reference_problems_take_a_few_times_the_oracle_bound(name, ratio):
    problem = paper_problem((0.15, 0.85), 0) if name == "paper" else preset(name)
    table = simulate(problem, "pooled", runs=40)
    assert table.correct.mean() >= 0.95
    assert table.samples.median() <= ratio * oracle_bound(problem)


def with_twin(scenario, handicap):
    """The scenario's problem, with a copy of the best arm that pays a little less."""
    problem = scenario.problem()
    twin = problem.rewards[problem.best_arm] * (1 - handicap)
    return replace(problem, rewards=np.vstack([problem.rewards, twin]))


def with_heavy_weights(scenario):
    source, target = Curve("normal", (0.25, 0.17)), Curve("normal", (0.7, 0.17))
    return scenario.changed(source=source, target=target).problem()


VARIANTS = {
    "plain": (Scenario.problem, 0),
    "near tie": (lambda scenario: with_twin(scenario, 0.003), 0),
    "tie with slack": (lambda scenario: with_twin(scenario, 0), 0.03),
    "just outside the slack": (lambda scenario: with_twin(scenario, 0.1), 0.04),
    "heavy weights": (with_heavy_weights, 0),
    "no shift": (lambda scenario: scenario.changed(target=scenario.source).problem(), 0),
    "no noise": (lambda scenario: scenario.changed(noise=0).problem(), 0),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_errs_in_at_most_delta_of_random_problems(variant):
    build, slack = VARIANTS[variant]
    failures = 0
    for seed in range(15):
        problem = build(random_scenario(seed))
        result = run(problem, "pooled", delta=0.1, seed=seed, slack=slack)
        failures += lost_the_truth(problem, result) or result.status == "budget"
    assert failures <= 1


def test_an_arm_dropped_early_does_not_sway_the_rest():
    # The best two pay less than the midpoint, so a frozen sum would soon overtake theirs.
    problem = small_problem(0.2, rewards=[[0.3] * 3, [0.29] * 3, [0.0] * 3])
    results = [run(problem, "pooled", seed=seed) for seed in range(30)]
    assert all(not result.rounds[len(result.rounds) // 2].arms_alive[2] for result in results)
    assert np.mean([result.correct for result in results]) >= 0.95


def test_snapshots_draw_the_grid_going_dark():
    problem = preset("five bumps")
    result = run(problem, "pooled")
    alphas, arms = np.ones(241, dtype=bool), np.ones(5, dtype=bool)
    rejected = np.zeros((5, 241), dtype=bool)
    for snapshot in result.rounds:
        dark = snapshot.evidence >= 1
        assert (snapshot.alphas == problem.alphas[alphas]).all()
        assert (dark >= rejected[:, alphas]).all()
        assert dark[:, snapshot.alpha_evidence >= 1].all()
        assert (snapshot.kept == ~dark.all(axis=0)).all()
        assert (snapshot.alphas_alive[alphas] == snapshot.kept).all()
        assert (snapshot.arms_alive == ~dark.all(axis=1)).all()
        assert (np.isnan(snapshot.estimates) == ~arms[:, None]).all()
        assert ((snapshot.spent.pulls > 0) == arms).all()
        assert snapshot.arms_alive[snapshot.guess]
        assert min(snapshot.evidence.min(), snapshot.alpha_evidence.min()) >= 0
        assert snapshot.misfit.shape == snapshot.kept.shape
        rejected[:, alphas] = dark
        alphas, arms = snapshot.alphas_alive, snapshot.arms_alive
    assert np.flatnonzero(arms).tolist() == [result.arm] == [3]


def test_a_tie_runs_to_the_budget_in_few_rounds():
    result = run(preset("tie"), "pooled")
    assert result.status == "budget"
    assert len(result.rounds) < 150


def test_a_slack_ends_a_run_that_the_moments_cannot():
    result = run(preset("too little"), "pooled", slack=0.2)
    assert (result.status, result.correct) == ("within_slack", True)


@pytest.mark.parametrize("budget", [1, 5, 81, 1000])
def test_spends_nearly_all_of_a_budget_and_no_more(budget):
    result = run(preset("five bumps"), "pooled", budget=budget)
    assert result.status == "budget"
    assert budget - 5 < result.samples <= budget


def test_a_family_that_misses_the_moments_is_no_fit():
    problem = replace(small_problem(), weights=np.array(WEIGHTS[1:]), true_index=None)
    result = run(replace(problem, alphas=problem.alphas[1:]), "pooled")
    assert result.status == "no_fit"


def many_groups():
    rng = np.random.default_rng(0)
    source, target, *arms = (Curve("table", tuple(row)) for row in rng.uniform(0.1, 1, (22, 100)))
    groups = tuple(map(str, range(100)))
    return Scenario(source, target, tuple(arms), "shares", ("shares",), groups=groups).problem()


CLEAR = [[0.9, 0.5, 0.1], [0.1, 0.5, 0.9]]
EDGE_CASES = {
    "absurd rivals": lambda: small_problem(0, [WEIGHTS[0], [1e120] * 3, [0] * 3], rewards=CLEAR),
    "zero moments": lambda: small_problem(0.5, WEIGHTS[::2], [[0, 0, 0]], CLEAR),
    "constant moment": lambda: small_problem(0.5, WEIGHTS[::2], [[0.1, 0.1, 0.1]], CLEAR),
    "one cell": lambda: Problem.from_arrays([1], [[1]], 0, [[0.3]], [[0.2], [0.3]], 0),
    "square": lambda: PRESETS["square"].scenario.changed(arms=spread_arms("bump", 20)).problem(),
    "100 moments": many_groups,
}


@pytest.mark.parametrize("name", EDGE_CASES)
def test_edge_cases_are_identified(name):
    problem = EDGE_CASES[name]()
    result = run(problem, "pooled", delta=1e-12)
    assert (result.status, result.correct) == ("identified", True)
    assert run(problem, "pooled", delta=0.999).rounds
