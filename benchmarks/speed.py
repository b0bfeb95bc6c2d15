"""How fast the core runs, how it scales, and how it compares with pulling sample by sample."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np

from bai_core import PRESETS, Problem, Scenario, run, sensitivity, simulate
from bai_core.model import families
from bai_core.model.boxes import regular_grid
from bai_core.model.curves import cell_centres, population
from benchmarks.report import Row, at_most, seconds

LOOP_SAMPLES = 50_000


def measure() -> Iterator[Row]:
    bumps, square = Scenario().problem(), PRESETS["square"].scenario.problem()
    yield at_most("One default run", 1000 * seconds(lambda: run(bumps), 21), 20, " ms")
    yield "One `pooled` run", f"{1000 * seconds(lambda: run(bumps, 'pooled'), 21):.3g} ms", ""
    yield at_most("One TACTIC+ run, d = 2", seconds(lambda: run(square, "tactic+")), 1, " s")

    problems = [preset.scenario.problem() for preset in PRESETS.values()]
    slowest = max(seconds(partial(sensitivity, problem), 1) for problem in problems)
    yield at_most("`sensitivity` on its slowest preset", slowest, 0.5, " s")

    tie = PRESETS["tie"].scenario.problem()
    short, long = (run(tie, budget=budget).samples for budget in (1.3e6, 1.7e9))
    ratio = seconds(lambda: run(tie, budget=long), 21) / seconds(lambda: run(tie, budget=short), 21)
    yield at_most(f"A run of {long:.1e} samples against one of {short:.1e}", ratio, 5, "×")

    many = seconds(lambda: simulate(bumps, runs=1000))
    yield at_most("1,000 TACTIC runs on five bumps", many, 1, " s")
    loop = seconds(lambda: [run(bumps, seed=seed) for seed in range(1000)], 1)
    yield "The same as a plain loop over `run`", f"{loop / many:.2g}× as long", ""
    yield at_most(
        "Ten times the runs", seconds(lambda: simulate(bumps, runs=10_000), 1) / many, 11, "×"
    )
    for what, larger in (("cells", _bumps(2000, 241)), ("α candidates", _bumps(200, 2401))):
        ratio = seconds(lambda larger=larger: simulate(larger, runs=1000), 1) / many  # type: ignore[misc]
        yield at_most(f"Ten times the {what}", ratio, 11, "×")
    few, more = (_peak_megabytes(bumps, runs) for runs in (1000, 10_000))
    yield "Peak memory, 1,000 and 10,000 runs", f"{few:.0f} MB and {more:.0f} MB", "flat"
    yield from _against_single_samples()


def _bumps(cells: int, candidates: int) -> Problem:
    scenario, x = Scenario(), cell_centres(cells)
    source, target = (population("", curve, cells) for curve in (scenario.source, scenario.target))
    weights = families.path(source, target).weights(regular_grid(candidates, 1))
    rewards = [arm.at(x) for arm in scenario.arms]
    return Problem.from_arrays(
        source, weights, 3 * (candidates - 1) // 4, [2 * x - 1], rewards, 0.5
    )


def _peak_megabytes(problem: Problem, runs: int) -> float:
    tracemalloc.start()
    simulate(problem, runs=runs)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _against_single_samples() -> Iterator[Row]:
    problem = PRESETS["no shift"].scenario.problem()
    ours = simulate(problem, runs=500)["samples"].sum() / seconds(
        lambda: simulate(problem, runs=500), 3
    )
    yield "Samples a second, `simulate` on unshifted arms", f"{ours:.2g}", ""
    rng, cumulative = np.random.default_rng(0), problem.source.cumsum()[:-1]
    arms = list(range(problem.arm_count))

    def pull(arm: int) -> float:
        cell = cumulative.searchsorted(rng.random())
        return problem.rewards[arm, cell] + problem.sigma * rng.standard_normal()

    def numpy_loop() -> None:
        totals = np.zeros(len(arms))
        for step in range(LOOP_SAMPLES):
            totals[step % len(arms)] += pull(step % len(arms))

    rate = LOOP_SAMPLES / seconds(numpy_loop, 3)
    yield (
        "A numpy loop: one context, one noise, one sum a sample",
        f"{rate:.2g}; ours is {ours / rate:,.0f}×",
        "",
    )
