"""The lower bound against mean sampling times on random scenarios, at δ = 0.05."""

import time
from collections.abc import Iterator

import numpy as np

from bai_core import ALGORITHMS, PRESETS, Problem, complexity, simulate
from bai_core.engine.guarantees import caveat
from bai_core.scenarios.random_scenarios import random_scenario
from bai_core.theory.bounds import lower_bound
from bai_core.words import amount, significant
from benchmarks.report import Row, at_most, seconds

SCENARIOS = 100
RUNS = 20
FEWER_RUNS = {"pooled": 5}  # its runs are slow
SEED = 2026
# The algorithms with a target for the median and the 95th percentile of mean τ ÷ bound.
TARGETS = {"pooled": (3, 6)}


def measure() -> Iterator[Row]:
    problems = [random_scenario(seed).problem() for seed in range(SCENARIOS)]
    start = time.process_time()
    bounds = np.array([lower_bound(problem) for problem in problems])
    each = (time.process_time() - start) / SCENARIOS
    for name, algorithm in ALGORITHMS.items():
        if caveat(algorithm, problems[0]) is None:
            runs = FEWER_RUNS.get(name, RUNS)
            means = [simulate(p, name, runs, SEED)["samples"].mean() for p in problems]
            yield from _ratios(name, means / bounds)

    rewards = [[0.8, 0.8], [0.2, 0.2]]
    rare = Problem.from_path([1 - 1e-6, 1e-6], [0.98, 0.02], [[0, 1]], rewards, noise=0.5)
    yield at_most("The lower bound on the rare cell", lower_bound(rare), 48, "")
    yield "The oracle bound there", amount(complexity(rare).oracle_bound or 0), ""
    yield "CPU time of one lower bound, mean over the scenarios", f"{1000 * each:.0f} ms", ""
    square = PRESETS["square"].scenario.problem()
    cost = seconds(lambda: lower_bound(square)) / seconds(lambda: complexity(square))
    yield "On the α square, against the time of `complexity`", f"{significant(cost, 2)}×", ""


def _ratios(name: str, ratios: np.ndarray) -> Iterator[Row]:
    least, median, high, worst = np.percentile(ratios, [0, 50, 95, 100]).tolist()
    spread = f"{significant(least)}×, {significant(median)}×, {amount(worst)}×"
    spread += f" (scenario {ratios.argmax()})"
    if ALGORITHMS[name].told_alpha:
        target = f"told α\\*, so not bound; below it on {(ratios < 1).sum()}"
    else:
        target = "never under 1×" + ": **missed**" * (least < 1)
    yield f"`{name}`: least, median, worst", spread, target
    if name in TARGETS:
        yield at_most(f"`{name}`: median", median, TARGETS[name][0], "×")
        yield at_most(f"`{name}`: 95th percentile", high, TARGETS[name][1], "×")
