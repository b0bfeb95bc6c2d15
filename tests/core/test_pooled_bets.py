"""Each of `pooled`'s bets is fair, by exact means over small batches and by direct bounds."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.stats import multinomial

from bai_core import PRESETS, Problem, run
from bai_core.algorithms.interface import Options
from bai_core.algorithms.pooled import gaussian_bets, moment_bets
from bai_core.algorithms.pooled.bets import Bets
from bai_core.algorithms.pooled.bounded_bets import bounded_gains, cubic
from bai_core.algorithms.pooled.candidates import Candidates
from bai_core.algorithms.pooled.duels import Duels
from bai_core.algorithms.pooled.gaussian_bets import curvature, gaussian_gains, spread_cost
from bai_core.algorithms.pooled.hypotheses import log_thresholds
from bai_core.algorithms.pooled.moment_bets import ContextBets, centred_moments, plan_moment_bets
from bai_core.algorithms.pooled.regions import split
from bai_core.algorithms.pooled.reward_model import RewardModel, fit_rewards
from bai_core.algorithms.pooled.wealth import RUNGS, Ladder, Wealth, top_rung
from bai_core.algorithms.tally import Tally
from bai_core.engine.running import MAX_BUDGET, prepare
from bai_core.model.boxes import contain, whole_cube

SOURCE = np.array([0.5, 0.3, 0.2])
FEATURE = np.log([0.4, 1.0, 2.5])  # θ = 1, which is α = ½, gives the target (0.2, 0.3, 0.5)
MOMENTS = [[-1, 0, 1]]
REWARDS = [[1, 1, 0], [0, 0, 1], [0.2, 0.4, 0.44]]  # target means 0.5, 0.5 and 0.38
SLOPES = np.array([[0.2], [-0.1], [0.3]])
PULLS = np.array([2, 1, 3])
EFFECTS = np.array([0.002, 0.3, 100])[:, None, None]
# α* alone, and boxes that have it at one end or the other.
PLACES = {"point": None, "boxes": np.array([[[0.5], [0.56]], [[0.44], [0.5]]])}


def small_problem(noise=0.5):
    return Problem.from_tilt(SOURCE, [FEATURE], [(0, 2)], [0.5], MOMENTS, REWARDS, noise)


def candidates_at(place):
    problem = small_problem()
    if PLACES[place] is None:
        return Candidates.points(problem.true_weights[None])
    return Candidates.boxes(problem.family.expand(PLACES[place]))


def planned(noise, place, champion, *, slack=0.0, poor_model=False, hedge=0.0, trend_error=0.0):
    """Duels with their hedge, and the function that pays them: fresh → (rungs, K, P)."""
    view, candidates = prepare(small_problem(noise), "pooled").view, candidates_at(place)
    rewards = np.array(REWARDS) - view.midpoint
    slopes, details = (SLOPES, -rewards) if poor_model else (0 * SLOPES, rewards)
    trends = slopes * centred_moments(view) - trend_error * (np.arange(3) == champion)[:, None]
    # A good model concedes the cells where the champion is at the bottom, or a rival at the top.
    worst = np.where(np.arange(3) == champion, -0.5, 0.5)[:, None]
    heard = (rewards != worst) | (poor_model or view.bernoulli)
    model = RewardModel(trends, details, np.full((3, 3), 0.3), heard, details, slopes, SOURCE)
    hedges = np.full(len(candidates.weights), hedge)
    terms = candidates.damped(hedges), model, champion, PULLS / PULLS.sum(), EFFECTS, slack
    duels = Duels.plan(view, *terms)
    side = ContextBets(candidates, hedges[:, None], hedges, 0 * hedges)
    payout = bounded_gains if view.bernoulli else gaussian_gains
    bets = Bets(np.ones(3, bool), champion, None, None, duels, None, side, payout)
    return duels, lambda fresh: bets.gains(duels, fresh)


def every_batch(pulls):
    """Each table of counts that `pulls` can give, with its probability."""
    rows = [[row for row in product(range(n + 1), repeat=3) if sum(row) == n] for n in pulls]
    tables = np.array(list(product(*rows)), dtype=float)
    return zip(tables, multinomial.pmf(tables, pulls, SOURCE).prod(axis=1), strict=True)


def gaussian_mean(pay, noise, champion, rival):
    """E e^Γ of one duel, with no sampling error: (rungs, P)."""
    means, total = np.array(REWARDS) - 0.5, 0
    for counts, chance in every_batch(PULLS):
        log_mean = quiet = pay(Tally(counts, counts * means))
        noisy = counts * noise * np.isin(np.arange(3), (champion, rival))[:, None] > 0
        # Each cell's noise Z adds b·Z − k·Z² to the gain, whose exponential has a known mean.
        for shock in np.eye(9)[noisy.ravel()].reshape(-1, 3, 3) * noise * np.sqrt(counts):
            up, down = (pay(Tally(counts, counts * means + way * shock)) for way in (1, -1))
            b, k = (up - down) / 2, quiet - (up + down) / 2
            log_mean = log_mean + (b**2 / (1 + 2 * k) - np.log1p(2 * k)) / 2
        total += chance * np.exp(log_mean[:, rival])
    return total


def yes_no_mean(pay, rival):
    """The same over two units with randomised arms."""
    units = []
    for arm, cell, yes in product(range(3), range(3), (0, 1)):
        counts = np.outer(np.arange(3) == arm, np.arange(3) == cell) * 1.0
        chance = PULLS[arm] / PULLS.sum() * SOURCE[cell] * abs(1 - yes - REWARDS[arm][cell])
        units += [(Tally(counts, counts * (yes - 0.5)), chance)] * bool(chance)
    return sum(
        p * q * np.exp(pay(one + two)[:, rival]) for (one, p), (two, q) in product(units, units)
    )


def mean_payoff(noise, place, champion, rival, **terms):
    pay = planned(noise, place, champion, **terms)[1]
    if noise == "bernoulli":
        return yes_no_mean(pay, rival)
    return gaussian_mean(pay, noise, champion, rival)


@pytest.mark.parametrize(("poor_model", "hedge"), [(False, 0), (True, 0), (False, 0.4)])
@pytest.mark.parametrize(
    ("noise", "place"),
    [(0, "point"), (0.7, "point"), (0, "boxes"), ("bernoulli", "point"), ("bernoulli", "boxes")],
)
def test_duels_have_exact_mean_at_most_one(noise, place, poor_model, hedge):
    terms = {"poor_model": poor_model, "hedge": hedge}
    tie = mean_payoff(noise, place, 0, 1, **terms)
    at_slack = mean_payoff(noise, place, 2, 0, slack=0.12, **terms)
    assert max(tie.max(), at_slack.max()) <= 1 + 1e-12
    if place == "point":  # a small stake wastes almost nothing, so any leak would show
        assert min(tie[0], at_slack[0]) > 0.9999


@pytest.mark.parametrize("noise", [0, "bernoulli"])
def test_duels_win_once_the_null_or_the_bet_is_broken(noise):
    assert mean_payoff(noise, "point", 0, 2)[0] > 1.00001
    assert mean_payoff(noise, "point", 2, 0, slack=0.2)[0] > 1.00001
    assert mean_payoff(noise, "point", 0, 1, trend_error=0.1)[0] > 1.00001


@pytest.mark.parametrize("noise", [0.7, "bernoulli"])
@pytest.mark.parametrize("hedge", [0, 0.4])
def test_a_box_gains_no_more_than_the_same_bet_at_any_alpha_in_it(noise, hedge):
    rng, family = np.random.default_rng(0), small_problem().family
    duels = planned(noise, "boxes", 0, poor_model=True, hedge=hedge)[0]
    payout = bounded_gains if noise == "bernoulli" else gaussian_gains
    for _ in range(100):
        alphas = rng.uniform(PLACES["boxes"][:, 0], PLACES["boxes"][:, 1])
        points = Candidates.points(family.weights(alphas)).damped(np.full(2, hedge))
        vars(points)["peaks"] = duels.candidates.peaks
        counts = rng.poisson(rng.choice([1, 30]), (3, 3)) * 1.0
        fresh = Tally(counts, counts * rng.uniform(-0.5, 0.5, (3, 3)))
        at_points = payout(replace(duels, candidates=points), fresh)
        assert (payout(duels, fresh) <= at_points + 1e-12).all()


def test_bounded_gains_are_at_most_the_exact_logarithm_for_any_reward_in_range():
    rng, duels = np.random.default_rng(0), planned("bernoulli", "point", 0, poor_model=True)[0]
    f, shares = duels.candidates.weights[0] / duels.candidates.peaks, PULLS / PULLS.sum()
    for _ in range(100):
        arms, cells = rng.integers(3, size=(2, 4))
        rewards = rng.uniform(-0.8, 0.8, 4).clip(-0.5, 0.5)
        scores = np.select(
            [arms == 0, arms == 1],
            [
                (duels.champion_offsets[1, cells] + rewards) / shares[0],
                (duels.rival_offsets[1, cells] - rewards) / shares[1],
            ],
            duels.edges[1, cells],
        )
        exact = np.log1p(duels.stakes[:, 1] * f[cells] * scores).sum(axis=1)
        counts, sums = np.zeros((2, 3, 3))
        np.add.at(counts, (arms, cells), 1)
        np.add.at(sums, (arms, cells), rewards)
        assert (bounded_gains(duels, Tally(counts, sums))[:, 1, 0] <= exact).all()


@pytest.mark.parametrize("loss", [0.01, 0.5, 0.9])
def test_the_polynomials_bound_the_logarithm(loss):
    z = np.linspace(-loss, 5, 2001)
    assert (z - curvature(loss) * z**2 <= np.log1p(z) + 1e-15).all()
    cubes = np.where(z > 0, cubic(np.array(5.0)), cubic(np.array(-loss))) * z**3
    assert (z - z**2 / 2 + cubes <= np.log1p(z) + 1e-14).all()


def one_cell_mean(weight, score, pulls, bet, noise, true_noise):
    """E e^F over (1 + z)^n for one cell, by quadrature over the noise."""
    nodes, masses = np.polynomial.hermite_e.hermegauss(80)
    sums = (pulls * score + true_noise * np.sqrt(pulls) * nodes)[:, None]
    cell, reach = Candidates.points(np.array([[weight]])), max(-score * weight, 0)
    costs = spread_cost(cell, np.full_like(sums, pulls), sums, bet, reach, noise)
    payoffs = np.exp(bet * weight * sums - costs)[:, 0]
    return payoffs @ masses / masses.sum() / (1 + bet * weight * score) ** pulls


@pytest.mark.parametrize(("bet", "noise"), [(0.05, 1), (0.6, 0.7), (0.89, 0), (0.3, 2)])
def test_one_cell_pays_at_most_its_noiseless_bet(bet, noise):
    for weight, score, pulls in product((0.1, 0.6, 1), (-1, -0.2, 0, 0.3, 2), (1, 2, 9)):
        assert one_cell_mean(weight, score, pulls, bet, noise, noise) <= 1 + 1e-9


def test_a_conceded_cell_is_predicted_at_its_worst():
    view, rewards = prepare(small_problem(), "pooled").view, np.array(REWARDS) - 0.5
    counts = np.outer([1e6] * 3, SOURCE)
    weights = np.exp(FEATURE)
    model = fit_rewards(view, centred_moments(view), weights, Tally(counts, counts * rewards))
    model = model.conceding(view, 0, weights, 0.1)
    assert np.argwhere(~model.heard).tolist() == [[0, 2], [1, 2]]
    assert (model.trends + model.details)[~model.heard] == pytest.approx([-0.5, 0.5], abs=1e-15)


def test_one_cell_bound_is_tight_and_needs_the_true_noise():
    assert one_cell_mean(1, 0, 9, 0.5, 1, 1) == pytest.approx(1)
    assert one_cell_mean(1, 0, 9, 0.5, 1, 1.1) > 1.05


@pytest.mark.parametrize("noise", [0, 0.5, 30])
def test_no_stake_passes_the_limits_of_the_proof(noise, monkeypatch):
    risks = []

    def checked(candidates, n, scores, bet, reach, noise):
        risks.append(((bet * reach) ** 2 + 2 * (bet * noise) ** 2).max())
        return spread_cost(candidates, n, scores, bet, reach, noise)

    monkeypatch.setattr(gaussian_bets, "spread_cost", checked)
    run(PRESETS["strong shift"].scenario.changed(noise=noise).problem(), "pooled", slack=0.5)
    assert 0.7 < max(risks) <= 0.81 + 1e-9


@pytest.mark.parametrize("hedge", [0, 0.03, 0.5])
@pytest.mark.parametrize("width", [0.01, 0.3])
def test_every_bound_holds_throughout_a_box(width, hedge):
    rng, family = np.random.default_rng(0), PRESETS["square"].scenario.problem().family
    lows, hedges = rng.uniform(0, 0.7, (40, 2)), np.full(40, hedge)
    whole = Candidates.boxes(family.expand(np.stack([lows, lows + width], axis=1)))
    boxes, seen = whole.damped(hedges), rng.poisson(2, 200) * 1.0
    rows = np.vstack([rng.normal(size=(2, 200)), np.eye(200)[::40], -np.eye(200)[::40]])
    tilts = rng.uniform(-0.4, 0.4, (40, 200)) / whole.peaks[:, None]
    bet = ContextBets(whole, tilts, np.full(40, 0.3), np.zeros(40))
    for corner in (*product((0, 1), repeat=2), (0.3, 0.6)):
        g = family.weights(lows + width * np.array(corner))
        f = g / (1 - hedge + hedge * g) / boxes.peaks[:, None]
        assert (boxes.least_sum(rows) <= rows @ f.T + 1e-12).all()
        assert (boxes.ceiling(rows) >= (rows[:, None] * f).max(axis=2).clip(0)).all()
        for power in (2, 3):
            assert (boxes.least(power, seen) <= f**power @ seen).all()
            assert (boxes.most(power, seen) >= f**power @ seen).all()
        assert (bet.gains(seen) <= np.log1p(g * tilts - 0.3) @ seen + 1e-12).all()


def test_halves_tile_their_parent():
    family = PRESETS["square"].scenario.problem().family
    parents = split(family, whole_cube(2), 3)[0].boxes[::2]
    region, origins = split(family, parents, 0.5)
    assert family.stretch(region.boxes).sum(axis=1).max() <= 0.5
    for alpha in np.random.default_rng(0).random((100, 2)):
        holders = np.flatnonzero(contain(parents, alpha))
        assert origins[contain(region.boxes, alpha)].tolist() == holders.tolist()


def moment_mean(candidates, seen):
    """The spread of a moment bet's gains after `seen`, and its exact mean payoff."""
    moments = centred_moments(prepare(small_problem(), "pooled").view)
    bets = plan_moment_bets(candidates, moments, Tally(np.array([seen], float), np.zeros((1, 3))))
    tables, chances = zip(*every_batch([5]), strict=True)
    gains = np.array([bets.gains(counts[0]) for counts in tables])
    return gains.std(), np.array(chances) @ np.exp(gains)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("seen", [(70, 20, 10), (10, 20, 70), (0, 100, 0), (100, 0, 0)])
def test_moment_bets_have_exact_mean_at_most_one(seen, place):
    spread, means = moment_mean(candidates_at(place), seen)
    assert spread > 0.1
    assert means.max() <= 1
    assert place == "boxes" or means > 1 - 1e-8


def test_moment_bets_win_against_a_wrong_mean_or_a_wrong_total():
    wrong = Candidates.points(np.array([[1.0, 1.0, 1.0], [0.8, 2.0, 5.0]]))
    assert (moment_mean(wrong, (50, 30, 20))[1] > 1.1).all()


def test_rounding_is_not_evidence(monkeypatch):
    candidates = Candidates.points(np.full((1, 2), 1 + 1e-12))
    past = Tally(np.full((1, 2), 1e14), np.zeros((1, 2)))
    assert plan_moment_bets(candidates, np.zeros((1, 2)), past).gains(past.contexts) <= 0
    monkeypatch.setattr(moment_bets, "ROUNDING", 0)
    assert plan_moment_bets(candidates, np.zeros((1, 2)), past).gains(past.contexts) > 100


def after_every_ten_flips(win):
    """A gambler of each kind for every sequence of ten coin flips: their wealths."""
    wealth, ladder = Wealth.start(2**10), Ladder.start(1, 2**10)
    for t, flip in enumerate((np.arange(2**10) >> np.arange(10)[:, None]) & 1):
        payoffs = np.where(flip, win, 0.5)
        wealth = wealth.after(np.log(payoffs), np.array(0.8))
        gains = np.log1p((payoffs - 1) * np.linspace(1, 0.3, RUNGS)[:, None, None])
        ladder = ladder.lowered(t // 3 * 2).after(gains, np.array([True]))
    return np.exp([wealth.log, ladder.log[0]])


def test_wealth_keeps_its_mean_under_fair_bets_only():
    assert after_every_ten_flips(1.5).mean(axis=1) == pytest.approx([1, 1])
    assert (after_every_ten_flips(1.6).mean(axis=1) > 1.1).all()


def test_the_reserve_softens_a_losing_streak():
    assert after_every_ten_flips(1.5)[0].min() == pytest.approx(0.9**10)


def test_the_ladder_outlasts_the_largest_budget():
    ladder = Ladder.start(1, 1).lowered(top_rung(MAX_BUDGET))
    assert len(ladder.effects) == len(ladder.logs) == RUNGS
    assert ladder.log == pytest.approx(0)


@pytest.mark.parametrize("slack", [0, 0.1])
def test_levels_add_up_to_delta(slack):
    moment, arm, each_slack = np.exp(-np.array(log_thresholds(Options(0.05, slack), 7)))
    assert moment + arm + (6 * each_slack if slack else 0) == pytest.approx(0.05)
