"""`pooled` on yes/no rewards, on the continuum and at its weak spots, at δ = 0.05."""

import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.optimize import brentq

from bai_core import PRESETS, Problem, Scenario, run, simulate
from bai_core.theory.bounds import lower_bound, oracle_bound
from bai_core.words import amount, significant
from benchmarks.report import Row, at_most

RUNS = 100
SQUARE_RUNS = 40
SEED = 2026
TWIN_SEEDS = 5
YES_NO_TARGETS = {"five bumps": 4, "two steps": 4, "strong shift": 7}


def measure() -> Iterator[Row]:
    for name, target in YES_NO_TARGETS.items():
        problem = PRESETS[name].scenario.changed(noise="bernoulli").problem()
        ratio = simulate(problem, "pooled", RUNS, SEED)["samples"].mean() / oracle_bound(problem)
        yield at_most(f"Yes/no, {name}: mean τ ÷ oracle bound", ratio, target, "×")
    yield from _continuum()
    yield from _ridge()
    yield from _weak_spots()


def _continuum() -> Iterator[Row]:
    scenarios = {
        "five bumps": Scenario(family="tilt"),
        "two steps": PRESETS["two steps"].scenario.changed(family="tilt"),
        "α hard": PRESETS["hard alpha"].scenario.changed(family="tilt"),
        "five bumps, two moments": Scenario(family="tilt2", moments=("mean", "spread")),
        "the α square": PRESETS["square"].scenario,
    }
    slowest = 0.0
    for name, scenario in scenarios.items():
        problem = scenario.problem()
        runs, target = (RUNS, 1.3) if problem.dimension == 1 else (SQUARE_RUNS, 2)
        start = time.process_time()
        boxes = simulate(problem, "pooled", runs, SEED)["samples"].median()
        slowest = max(slowest, (time.process_time() - start) / runs)
        grid = simulate(replace(problem, continuous=False), "pooled", runs, SEED)["samples"]
        what = f"d = {problem.dimension}, {name}: median τ, boxes ÷ grid"
        yield at_most(what, boxes / grid.median(), target, "×")
    yield at_most("CPU time of a run on boxes, on the slowest of those", slowest, 1, " s")


def _ridge() -> Iterator[Row]:
    start = time.process_time()
    result = run(PRESETS["ridge"].scenario.problem(), "pooled")
    cost = f"{len(result.rounds)} rounds, {significant(time.process_time() - start, 2)} s of CPU"
    yield "The ridge", f"`{result.status}` after {cost}", "`budget`"

    same = []
    for noise in (0.5, "bernoulli"):
        problem = PRESETS["ridge"].scenario.changed(noise=noise).problem()
        twins = problem, _twin(problem)
        for seed in range(TWIN_SEEDS):
            first, second = (run(each, "pooled", seed=seed, budget=1e7) for each in twins)
            same.append(
                (first.arm, first.samples, first.status)
                == (second.arm, second.samples, second.status)
            )
    yield "Its twins, under both noises: same outcome", f"{sum(same)} of {len(same)}", "all"


def _twin(problem: Problem) -> Problem:
    """Another α* on the ridge, with the same moment and another best arm."""
    family = problem.family
    assert family is not None

    def miss(centre: float, spread: float) -> float:
        return float(problem.moment_errors(family.weights(np.array([[centre, spread]])))[0, 0])

    for spread in np.linspace(0.987, 0.013, 15):
        if miss(0, spread) * miss(1, spread) < 0:
            alpha = np.array([brentq(miss, 0, 1, (spread,), xtol=1e-15), spread])
            target = family.weights(alpha[None])[0] * problem.source
            rest = problem.moments, problem.rewards, problem.noise
            twin = Problem.from_family(problem.source, target, family, alpha, *rest)
            if twin.best_arm != problem.best_arm:
                return twin
    raise ValueError("one arm is best all along the ridge")


def _weak_spots() -> Iterator[Row]:
    rewards = [[0.8, 0.8], [0.2, 0.2]]
    problems = {
        "Five bumps, σ = 0.02": Scenario(noise=0.02).problem(),
        "The rare cell": Problem.from_path([1 - 1e-6, 1e-6], [0.98, 0.02], [[0, 1]], rewards, 0.5),
    }
    for name, problem in problems.items():
        mean = simulate(problem, "pooled", RUNS, SEED)["samples"].mean()
        ratio = significant(mean / lower_bound(problem))
        yield f"{name}: mean τ, and ÷ lower bound", f"{amount(round(mean))}, {ratio}×", ""
