"""The lessons, in teaching order."""

from bai_ui.lessons import game
from bai_ui.lessons.course import (
    balance,
    by_hand,
    moments,
    nearest_world,
    promise,
    reweighting,
    samples,
    tactic,
    wrong_family,
    wrong_moment,
    wrong_winner,
)
from bai_ui.lessons.model import Lesson

LESSONS: tuple[Lesson, ...] = (
    wrong_winner.LESSON,
    reweighting.LESSON,
    moments.LESSON,
    tactic.LESSON,
    by_hand.LESSON,
    balance.LESSON,
    samples.LESSON,
    promise.LESSON,
    nearest_world.LESSON,
    wrong_moment.LESSON,
    wrong_family.LESSON,
    game.LESSON,
)
