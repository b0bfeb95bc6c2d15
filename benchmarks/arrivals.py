"""A world that sends arrivals one at a time. It shares no code with what it drives."""

import random
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

Draw = Callable[[random.Random, float], float]


def coin(rng: random.Random, mean: float) -> float:
    return float(rng.random() < mean)


def skewed(rng: random.Random, mean: float) -> float:
    """A beta variable in [0, 1] with this mean. For a low mean, mostly near 0 with a long tail."""
    return rng.betavariate(1.5 * mean, 1.5 * (1 - mean))


class World:
    """`means[arm][context]` is the mean reward."""

    def __init__(
        self, source: Sequence[float], means: dict[str, Sequence[float]], draw: Draw, seed: int
    ) -> None:
        self._cells, self._cumulative = range(len(source)), list(accumulate(source))
        self._means, self._draw, self._rng = means, draw, random.Random(seed)

    def serve(self, arms: Sequence[Any]) -> tuple[list[int], list[float]]:
        """Each arrival's context and reward."""
        contexts = self._rng.choices(self._cells, cum_weights=self._cumulative, k=len(arms))
        pairs = zip(arms, contexts, strict=True)
        return contexts, [self._draw(self._rng, self._means[arm][x]) for arm, x in pairs]

    def drive(self, trial: Any, batch: int, most: float = 1e7) -> Any:
        """Ask and tell, looking after every batch, until a verdict or `most` observations."""
        while trial.status is None and trial.samples < most:
            arms = trial.ask(batch)
            trial.tell(arms, *self.serve(arms))
        return trial
