"""Error rates on near-ties with yes/no rewards, and a planted bug that the same check catches."""

import numpy as np
import pytest

from bai_core import Problem, simulate
from bai_core.algorithms import lucb, schedule

RUNS = 60
# Nearly all the target is in a cell that one sample in a hundred reaches.
NEAR_TIE = Problem.from_path(
    source=[0.99, 0.01],
    target=[0.1, 0.9],
    moments=[[-1, 1]],
    rewards=np.outer([0.5, 0.5, 0.5001, 0.5, 0.5, 0.5], [1, 1]),
    noise="bernoulli",
)


def forget_the_weights(monkeypatch):
    """Pull as often as would do for unweighted rewards."""
    rate, peak = schedule.arm_rate, NEAR_TIE.true_weights.max()
    monkeypatch.setattr(schedule, "arm_rate", lambda eps, noise: peak * rate(eps, noise))


def take_yes_no_for_noiseless(monkeypatch):
    """Pay for σ alone, which is 0."""
    monkeypatch.setattr(lucb, "variance_cost", lambda bets, noise: (bets * noise) ** 2 / 2)


@pytest.mark.parametrize("delta", [0.2, pytest.param(0.5, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("algorithm", "plant"),
    [
        *((name, forget_the_weights) for name in ("tactic", "tactic+", "doubling", "oracle")),
        ("lucb", take_yes_no_for_noiseless),
    ],
)
def test_errs_in_at_most_delta_of_runs_unless_a_bug_is_planted(
    algorithm, plant, delta, monkeypatch
):
    def error_rate():
        table = simulate(NEAR_TIE, algorithm, RUNS, delta=delta)
        assert (table.status != "budget").all()
        return (~table.correct).mean()

    assert error_rate() <= delta
    plant(monkeypatch)
    assert error_rate() > delta
