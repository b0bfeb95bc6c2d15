import numpy as np
import pytest
from scipy.stats import ks_2samp

from bai_core import Problem
from bai_core.experiments.sampler import AggregateSampler, BudgetSpentError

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
