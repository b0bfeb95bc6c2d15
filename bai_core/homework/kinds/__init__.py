"""The kinds of question, in the order of the course.

Each draws its numbers once, and gives None if they are untidy, tied or near a rounding's edge.
Shares and rates are drawn as whole percentages.
"""

from collections.abc import Callable
from random import Random

from bai_core.homework.kinds import difficulty, moments, rounds, shift
from bai_core.homework.question import Question
from bai_core.homework.stories import Tale

KINDS: dict[str, Callable[[Random, Tale], Question | None]] = {
    "winner": shift.winner,
    "weight": shift.weight,
    "estimate": shift.estimate,
    "effective-size": shift.effective_size,
    "moment": moments.fit,
    "tipping-mean": moments.tipping_mean,
    "dropped-arm": rounds.dropped_arm,
    "round-size": rounds.round_size,
    "difficulty": difficulty.by_hand,
    "lower-bound": difficulty.lower_bound,
}
