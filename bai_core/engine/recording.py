"""A run together with the samples that each of its rounds drew."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import wraps
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Batch, Options, Round, Sampler, View
from bai_core.arrays import Floats, Ints
from bai_core.engine.running import Result, Setup


class Drawn(NamedTuple):
    """One round's samples, summed by cell."""

    counts: Ints  # (K, n)
    sums: Floats  # (K, n)
    contexts: Ints  # (n,), drawn with no pull


@dataclass
class _Recorder:
    sampler: Sampler
    drawn: Drawn

    @property
    def remaining(self) -> int:
        return self.sampler.remaining

    @property
    def rng(self) -> np.random.Generator:
        return self.sampler.rng

    def draw(self, pulls: Floats | Ints, contexts: float = 0) -> Batch:
        return self._note(self.sampler.draw(pulls, contexts))

    def draw_randomised(self, units: float, chances: Floats) -> Batch:
        return self._note(self.sampler.draw_randomised(units, chances))

    def _note(self, batch: Batch) -> Batch:
        counts, sums, contexts = self.drawn
        self.drawn = Drawn(counts + batch.counts, sums + batch.sums, contexts + batch.contexts)
        return batch


def record(setup: Setup, seed: int) -> tuple[Result, list[Drawn]]:
    """Exactly what `run` gives for this seed, and what was drawn in each of its rounds."""
    shape = setup.problem.rewards.shape
    nothing = Drawn(np.zeros(shape, np.int64), np.zeros(shape), np.zeros(shape[1], np.int64))
    rounds: list[Drawn] = []

    @wraps(setup.algorithm.play)
    def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
        recorder = _Recorder(sampler, nothing)
        for snapshot in setup.algorithm.play(view, recorder, options):
            rounds.append(recorder.drawn)
            recorder.drawn = nothing
            yield snapshot

    recorded = replace(setup, algorithm=replace(setup.algorithm, play=play))
    return recorded.result(np.random.default_rng(seed)), rounds
