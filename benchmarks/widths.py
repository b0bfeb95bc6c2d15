"""Moments with a width: errors with the truth at the interval's edge, and runs that could stall."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bai_core import PRESETS, Experiment, Problem, complexity, run, simulate
from bai_core.model.noise import Noise
from bai_core.words import amount
from benchmarks.arrivals import World, coin
from benchmarks.report import Row, at_most

RUNS = 200
DELTA, WIDTH = 0.2, 0.3
X = np.linspace(-1, 1, 8)
SOURCE = np.linspace(2, 1, 8) / 12
STALLS = {"wheat": 0.269, "shop": 0.301}


def on_the_edge(noise: Noise, side: int = 1, continuum: bool = True) -> Problem:
    """Arm 0 leads by 10⁻⁴ at α*, at one end of the interval, and trails everywhere else in it."""
    exact = Problem.from_tilt(SOURCE, [X], [(-2, 2)], [0.6431], [X], [X**2, X**2], noise)
    slope = 0.3 * side * (X - exact.target_moments)
    problem = replace(exact, rewards=np.array([0.5 + slope + 1e-4, 0.5 - slope]))
    if not continuum:
        problem = replace(problem, family=None, continuous=False)
    return problem.with_moments(exact.target_moments - side * WIDTH, [WIDTH])


def error_rate(problem: Problem, name: str, budget: int, runs: int) -> float:
    """The share of runs that drop α* or the best arm."""
    errors, alpha = 0, problem.true_alpha
    assert alpha is not None
    for seed in range(runs):
        last = run(problem, name, DELTA, seed, budget=budget).rounds[-1]
        if last.boxes is not None:
            low, high = last.boxes[:, :, 0].T
            kept = ((low <= alpha) & (alpha <= high)).any()
        else:
            assert last.alphas_alive is not None
            kept = last.alphas_alive[problem.true_index]
        errors += not (kept and last.arms_alive[0])
    return errors / runs


def experiment_errors(runs: int) -> float:
    """The share of experiments that rule out the best arm."""
    problem, errors = on_the_edge("bernoulli"), 0
    means, known = dict(zip("AB", problem.rewards.tolist(), strict=True)), problem.known_moments
    for seed in range(runs):
        trial = Experiment(means, [X], [(-2, 2)], [X], known, delta=DELTA, seed=seed, within=WIDTH)
        World(SOURCE.tolist(), means, coin, seed).drive(trial, 2000, 8000)
        errors += not trial.table().alive["A"]
    return errors / runs


def measure() -> Iterator[Row]:
    for name, continuum, budget in (
        ("tactic", False, 10**7),
        ("doubling", False, 10**7),
        ("tactic+", True, 10**7),
        ("pooled", False, 20_000),
        ("pooled", True, 20_000),
    ):
        problems = on_the_edge(0.3, 1, continuum), on_the_edge("bernoulli", -1, continuum)
        rate = max(error_rate(problem, name, budget, RUNS) for problem in problems)
        what = f"At the edge, `{name}` on {'boxes' if continuum else 'a table'}: errors"
        yield at_most(what, 100 * rate, 100 * DELTA, "%")
    yield at_most(
        "At the edge, `Experiment`: errors", 100 * experiment_errors(RUNS), 100 * DELTA, "%"
    )

    drugs = PRESETS["drugs"].scenario.problem()
    told = {f"Opening story ± {y} years": drugs.with_moments(within=y / 35) for y in (0, 3, 6)}
    for name, width in STALLS.items():
        told[f"`{name}` ± {width}"] = PRESETS[name].scenario.problem().with_moments(within=width)
    for what, problem in told.items():
        table = simulate(problem, "pooled", 50, budget=1e9)
        figures = f"{amount(complexity(problem).H)}; {amount(round(table.samples.median()))}"
        stalled = (table.status == "budget").sum()
        yield f"{what}: H_ν; median τ of `pooled`; runs at the budget", f"{figures}; {stalled}", ""
