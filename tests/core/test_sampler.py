from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import chisquare, ks_2samp, multinomial

from bai_core import Problem
from bai_core.engine.sampler import AggregateSampler, BudgetSpentError

SOURCE, WEIGHTS = np.array([0.6, 0.3, 0.1]), np.array([0.5, 1.0, 4.0])
PROBLEM = Problem.from_arrays(
    SOURCE, [WEIGHTS], 0, [[-1, 0, 1]], [[0.1, 0.5, 0.9], [1, 0, 0.3]], noise=0.7
)


@pytest.mark.parametrize("pulls", [1, 4, 50])
def test_aggregates_have_the_law_of_single_samples(pulls):
    rng, repeats = np.random.default_rng(pulls), 3000
    sampler = AggregateSampler(PROBLEM, rng, 10**9)
    batches = [sampler.draw(np.array([pulls, pulls]), pulls) for _ in range(repeats)]
    for arm in range(2):
        cells = rng.choice(3, (repeats, pulls), p=SOURCE)
        rewards = PROBLEM.rewards[arm, cells] + 0.7 * rng.standard_normal(cells.shape)
        for centre in (0, 0.5):
            aggregate = [WEIGHTS @ (b.sums[arm] - centre * b.counts[arm]) for b in batches]
            assert (
                ks_2samp(aggregate, (WEIGHTS[cells] * (rewards - centre)).sum(axis=1)).pvalue > 1e-3
            )
    contexts = [WEIGHTS @ batch.contexts for batch in batches]
    assert ks_2samp(contexts, WEIGHTS[cells].sum(axis=1), method="asymp").pvalue > 1e-3


def test_counts_are_exact_at_the_largest_sizes_and_the_budget_holds():
    sampler = AggregateSampler(PROBLEM, np.random.default_rng(0), 10**15)
    batch = sampler.draw(np.array([6e14, 0]), 3e14)
    assert batch.counts.sum(axis=1).tolist() == [6 * 10**14, 0]
    assert batch.spent.total == 9 * 10**14
    for too_many in (1e14 + 1, 1e200):
        with pytest.raises(BudgetSpentError):
            sampler.draw(np.array([too_many, 0]))
    assert sampler.remaining == 10**14


@pytest.mark.parametrize(("low", "high"), [(0, 1), (-2, 5)])
def test_randomised_yes_no_draws_have_the_law_of_independent_units(low, high):
    chances, rates, source = np.array([0.3, 0.7]), np.array([[0.2, 0.6], [0.9, 0.5]]), [0.6, 0.4]
    rewards = low + (high - low) * rates
    problem = Problem.from_arrays(source, [[1, 1]], 0, [[0, 1]], rewards, "bernoulli", (low, high))
    sampler, repeats = AggregateSampler(problem, np.random.default_rng(0), 10**9), 5000
    seen = Counter()
    for _ in range(repeats):
        batch = sampler.draw_randomised(2, chances)
        yeses = (batch.sums - low * batch.counts) / (high - low)
        seen[tuple(np.ravel([yeses, batch.counts - yeses]))] += 1
    one_unit = np.ravel(np.outer(chances, source) * [rates, 1 - rates])
    expected = repeats * multinomial.pmf(list(seen), 2, one_unit)
    assert chisquare(list(seen.values()), expected).pvalue > 1e-3


def test_randomised_draws_keep_to_the_budget_and_to_arms_with_a_chance():
    problem = replace(PROBLEM, noise="bernoulli")
    sampler = AggregateSampler(problem, np.random.default_rng(0), 10**15)
    batch = sampler.draw_randomised(9e14, np.array([1.0, 0.0]))
    assert batch.spent.pulls.tolist() == [9 * 10**14, 0]
    assert batch.sums[0] / batch.counts[0] == pytest.approx(problem.rewards[0], abs=1e-6)
    for too_many in (1e14 + 1, 1e200):
        with pytest.raises(BudgetSpentError):
            sampler.draw_randomised(too_many, np.array([0.5, 0.5]))
    assert sampler.remaining == 10**14
