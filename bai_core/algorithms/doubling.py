"""The paper's naive alternative: start again with twice the samples until one stage settles it."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from bai_core.algorithms.interface import Algorithm, Options, Round, Sampler, View
from bai_core.algorithms.tactic import play_round
from bai_core.model.noise import NOISES


def play(view: View, sampler: Sampler, options: Options) -> Iterator[Round]:
    every_arm = np.ones(view.arm_count, dtype=bool)
    for t in count(1):
        stage, _ = play_round(
            view, sampler, options, t, every_arm, view.plausible, alphas_first=True
        )
        yield stage


ALGORITHM = Algorithm(
    "doubling",
    "Doubling",
    "Starts afresh on every arm and every α, with twice the samples, until one stage decides.",
    play,
    proof="proofs/tactic.md",
    noises=NOISES,
    heeds_widths=True,
)
