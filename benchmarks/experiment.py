"""`Experiment`, driven one arrival at a time: its samples, its errors, its speed and its size."""

import math
import statistics
import time
from collections.abc import Iterator, Sequence

from bai_core import PRESETS, Experiment, complexity
from benchmarks.arrivals import Draw, World, coin, skewed
from benchmarks.report import Row, at_most

RUNS = 200
BUMPS = PRESETS["five bumps"].scenario.changed(noise="bernoulli")
X = [0.0, 0.25, 0.5, 0.75, 1.0]
SOURCE = [0.3, 0.25, 0.2, 0.15, 0.1]
_TILTED = [share * math.exp(2 * x) for share, x in zip(SOURCE, X, strict=True)]
KNOWN = sum(share * x for share, x in zip(_TILTED, X, strict=True)) / sum(_TILTED)


def five_bumps(seed: int, tied: bool = False) -> tuple[Experiment, World]:
    """The true θ is 4.4. If `tied`, every arm is the best one, and the experiment goes on."""
    problem, x = BUMPS.problem(), BUMPS.x
    rows = problem.rewards[[problem.best_arm] * problem.arm_count] if tied else problem.rewards
    means = dict(zip(BUMPS.names, rows.tolist(), strict=True))
    trial = Experiment(means, [x], [(-10, 10)], [x], [x @ problem.target], seed=seed)
    return trial, World(problem.source.tolist(), means, coin, seed)


def near_tie(draw: Draw, gap: float, seed: int, **options: float) -> tuple[Experiment, World]:
    """B leads by `gap` under the target, and trails by about 0.05 under the source."""
    means: dict[str, Sequence[float]] = {
        "A": [0.25 - 0.15 * (x - KNOWN) for x in X],
        "B": [0.25 + gap + 0.15 * (x - KNOWN) for x in X],
    }
    trial = Experiment(means, [X], [(-4, 4)], [X], [KNOWN], seed=seed, **options)
    return trial, World(SOURCE, means, draw, seed)


def lost_best(trial: Experiment) -> bool:
    """Whether a near-tie has gone wrong, or can no longer go right."""
    return not trial.table().loc["B", "alive"] or (trial.status is not None and trial.arm != "B")


def measure() -> Iterator[Row]:
    trials = [world.drive(trial, 1000) for trial, world in map(five_bumps, range(RUNS))]
    times = [trial.samples for trial in trials]
    mean, error = statistics.mean(times), statistics.stdev(times) / math.sqrt(RUNS)
    bound = complexity(BUMPS.problem()).oracle_bound or math.nan
    wrong = sum(trial.arm != BUMPS.names[BUMPS.problem().best_arm] for trial in trials)
    yield "Five bumps, batches of 1,000: mean τ", f"{mean:,.0f} ± {error:,.0f}", ""
    yield at_most(f"The same ÷ the oracle bound of {bound:,.0f}", mean / bound, 6, "")
    yield at_most(f"Its errors in {RUNS} runs", 100 * wrong / RUNS, 5, "%")
    for name, draw in (("yes/no", coin), ("skewed", skewed)):
        for delta in (0.05, 0.3):
            worlds = (near_tie(draw, 1e-4, seed, delta=delta) for seed in range(RUNS))
            lost = sum(lost_best(world.drive(trial, 500, 10_000)) for trial, world in worlds)
            what = f"Near-tie, {name} rewards, δ = {delta}: runs that lose the best arm"
            yield at_most(what, 100 * lost / RUNS, 100 * delta, "%")
    yield from _a_million()


def _a_million() -> Iterator[Row]:
    for batch in (1_000_000, 1000):
        (trial, world), spent, sizes = five_bumps(0, tied=True), 0.0, []
        while trial.samples < 1_000_000:
            arms = trial.ask(batch)
            observed = world.serve(arms)
            start = time.process_time()
            trial.tell(arms, *observed)
            spent += time.process_time() - start
            if trial.samples in (10_000, 100_000, 1_000_000):
                sizes.append(f"{len(trial.to_json()) / 1000:.0f} kB")
        if trial.status is not None:
            raise RuntimeError("the tie was broken, so the later observations were not bet on")
        yield at_most(f"CPU time to tell a million, in batches of {batch:,}", spent, 5, " s")
    yield "Saved state after 10,000, 100,000 and a million", ", ".join(sizes), "bounded"
