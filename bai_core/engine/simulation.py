"""Many runs of one algorithm, as a table."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from bai_core.algorithms.interface import STATUSES, Algorithm
from bai_core.arrays import Floats, Ints, as_whole
from bai_core.blas import one_blas_thread
from bai_core.engine.running import MAX_SEED, Setup, prepare
from bai_core.engine.sampler import AggregateSampler
from bai_core.engine.supervision import supervised_many
from bai_core.model.problem import Problem

MAX_RUNS = 10_000_000
# A block's arrays hold about this many numbers, whatever the number of runs.
_BLOCK_NUMBERS = 150_000
_MAX_THREADS = 4


class Block(NamedTuple):
    outcomes: Ints  # a row per run: arm, samples, rounds, and an index into STATUSES
    regrets: Floats


def simulate(
    problem: Problem,
    algorithm: str | Algorithm = "tactic",
    runs: int = 200,
    seed: int = 0,
    delta: float = 0.05,
    slack: float = 0.0,
    constants: str = "guaranteed",
    budget: float | None = None,
    beta: float = 1.0,
) -> pd.DataFrame:
    """A row per independent run: arm, correct, samples, rounds, status, regret.

    >>> from bai_core import PRESETS
    >>> table = simulate(PRESETS["five bumps"].scenario.problem(), "blind", runs=20)
    >>> int(table.correct.sum())
    0
    """
    setup = prepare(
        problem, algorithm, delta=delta, slack=slack, constants=constants, budget=budget, beta=beta
    )
    runs = as_whole("runs", runs, 1, MAX_RUNS)
    block = max(_BLOCK_NUMBERS // (problem.arm_count * max(problem.weights.shape)), 8)
    sizes = [min(block, runs - start) for start in range(0, runs, block)]
    # Each block has its own stream, so the table does not depend on the number of threads.
    streams = np.random.default_rng(as_whole("seed", seed, 0, MAX_SEED)).spawn(len(sizes))
    if setup.algorithm.play_many:
        # Nearly all its time is in numpy's samplers, which release the interpreter lock.
        # BLAS would start threads of its own to fight ours.
        threads = min(os.cpu_count() or 1, _MAX_THREADS, len(sizes))
        with one_blas_thread(), ThreadPoolExecutor(threads) as pool:
            blocks = list(pool.map(partial(_together, setup), streams, sizes))
    else:
        blocks = list(map(partial(_one_by_one, setup), streams, sizes))
    arm, samples, rounds, status = np.concatenate([b.outcomes for b in blocks]).T
    return pd.DataFrame(
        {
            "arm": arm,
            "correct": problem.correct_arms(setup.options.slack)[arm],
            "samples": samples,
            "rounds": rounds,
            "status": np.array(STATUSES, dtype=object)[status],
            "regret": np.concatenate([b.regrets for b in blocks]),
        }
    )


def _together(setup: Setup, rng: np.random.Generator, runs: int) -> Block:
    sampler = AggregateSampler(setup.problem, rng, setup.budget)
    played = supervised_many(setup.algorithm, setup.view, sampler, setup.options, runs)
    outcomes, pulls = played[:, :4], played[:, 4:]
    arm, _, rounds, _ = outcomes.T
    regrets = pulls @ setup.problem.gaps if pulls.size else np.full(runs, np.nan)
    arm[rounds == 0] = rng.integers(setup.problem.arm_count, size=int((rounds == 0).sum()))
    return Block(outcomes, regrets)


def _one_by_one(setup: Setup, rng: np.random.Generator, runs: int) -> Block:
    block = Block(np.empty((runs, 4), dtype=np.int64), np.empty(runs))
    for row in range(runs):
        r = setup.result(rng)
        block.outcomes[row] = r.arm, r.samples, len(r.rounds), STATUSES.index(r.status)
        block.regrets[row] = r.regret
    return block
