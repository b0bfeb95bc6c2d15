"""The lessons, in teaching order."""

from bai_ui.teaching import balance, be_the_learner, moments, reweighting, tactic, wrong_winner

LESSONS = tuple(
    module.LESSON
    for module in (wrong_winner, reweighting, moments, tactic, balance, be_the_learner)
)
