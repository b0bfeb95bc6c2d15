"""The paper's experiment, and small trials of its claims. Each function gives a few rows."""

from functools import cache

import numpy as np
import pandas as pd

from bai_core.engine.running import Setup, prepare, run
from bai_core.engine.simulation import simulate
from bai_core.model.boxes import contain
from bai_core.model.curves import cell_centres
from bai_core.model.paper import SCENARIO_ALPHAS, UNTIED_ALPHAS, paper_problem
from bai_core.model.problem import Problem
from bai_core.studies.measures import Row
from bai_core.studies.race import Entrant, wrong_at

FIGURE_2_BUDGETS = tuple(10**power for power in range(3, 11))
FIGURE_2_ENTRANTS = (Entrant("tactic", "printed"), Entrant("tactic"), Entrant("two-stage"))
TRIAL_CONSTANTS = ("printed", "guaranteed")
TRIAL_DELTAS = (0.001, 0.01, 0.05, 0.1, 0.2)
TILT_WIDTHS = (0.12, 0.5, 1.0, 1.5, 2.25, 3.0, 4.5)
# Long after the best arm has won or been dropped. Its equal rivals would never stop by themselves.
_TRIAL_BUDGET = 10**8


@cache
def _figure_2_setup(alphas: tuple[float, ...], true_index: int, entrant: Entrant) -> Setup:
    problem = paper_problem(alphas, true_index)
    budget = FIGURE_2_BUDGETS[-1]
    return prepare(problem, entrant.algorithm, constants=entrant.constants, budget=budget)


def figure_2_rows(scenario: int, untied: bool, first: int, count: int) -> list[Row]:
    """Errors at each budget over `count` seeds, with α* drawn at random for each and δ = 0.05."""
    alphas = (UNTIED_ALPHAS if untied else SCENARIO_ALPHAS)[scenario]
    errors = np.zeros((len(FIGURE_2_ENTRANTS), len(FIGURE_2_BUDGETS)), dtype=int)
    for seed in range(first, first + count):
        rng = np.random.default_rng([scenario, seed])
        true_index = int(rng.integers(len(alphas)))
        for row, entrant in zip(errors, FIGURE_2_ENTRANTS, strict=True):
            setup = _figure_2_setup(alphas, true_index, entrant)
            row += wrong_at(setup, setup.result(rng), FIGURE_2_BUDGETS, rng)
    return [
        {
            "scenario": scenario,
            "algorithm": entrant.title,
            "budget": budget,
            "errors": wrong,
            "runs": count,
        }
        for entrant, row in zip(FIGURE_2_ENTRANTS, errors.tolist(), strict=True)
        for budget, wrong in zip(FIGURE_2_BUDGETS, row, strict=True)
    ]


def plain_bandit(arm_count: int) -> Problem:
    """No shift, σ = 1, and one mean of 0.55 against 0.50. It meets all the paper's assumptions."""
    x = cell_centres(10)
    rewards = np.full((arm_count, len(x)), 0.5)
    rewards[0] = 0.55
    return Problem.from_arrays(np.full(len(x), 0.1), [np.ones(len(x))], 0, [x], rewards)


def theorem_1_row(arm_count: int, constants: str, delta: float, runs: int) -> Row:
    problem = plain_bandit(arm_count)
    table = simulate(problem, runs=runs, delta=delta, constants=constants, budget=_TRIAL_BUDGET)
    title = Entrant("tactic", constants).title
    return {
        "algorithm": title,
        "delta": delta,
        "errors": int((~table["correct"]).sum()),
        "runs": runs,
    }


def tie_table(slack: float) -> pd.DataFrame:
    """Guaranteed TACTIC on the paper's scenario 1, round by round, without and with a slack."""
    problem = paper_problem(SCENARIO_ALPHAS[1], 0)
    rows = [
        (value, snapshot.t, snapshot.samples, int(snapshot.arms_alive.sum()), result.status)
        for value in (0.0, slack)
        for result in [run(problem, slack=value)]
        for snapshot in result.rounds
    ]
    return pd.DataFrame(rows, columns=["slack", "round", "samples", "arms alive", "final status"])


def cut_row(width: float, constants: str, runs: int) -> Row:
    """How often TACTIC+ loses α* on a tilt with θ in ±`width`, with α* drawn at random."""
    x = 2 * cell_centres(20) - 1
    source, rewards = np.full(len(x), 1 / len(x)), np.outer([0.6, 0.5], np.ones(len(x)))
    lost, slope = 0, 0.0
    for seed in range(runs):
        alpha = np.random.default_rng([seed, 1]).uniform(0.3, 0.7, 1)
        problem = Problem.from_tilt(source, [x], [(-width, width)], alpha, [x], rewards, noise=0.1)
        boxes = run(problem, "tactic+", seed=seed, constants=constants).rounds[-1].boxes
        assert boxes is not None
        lost += not contain(boxes, alpha).any()
        # A tilt's moment moves with θ at the rate of its feature's variance under the target.
        slope += 2 * width * float(np.cov(x, aweights=problem.target, ddof=0)) / runs
    title = Entrant("tactic+", constants).title
    return {"algorithm": title, "slope": round(slope, 3), "errors": lost, "runs": runs}
