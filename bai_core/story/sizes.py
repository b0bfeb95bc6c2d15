"""TACTIC's two sample sizes in a round, as the formulas of algorithms/schedule.py filled in."""

import math
from typing import NamedTuple

import numpy as np

from bai_core.algorithms.interface import Round
from bai_core.algorithms.schedule import arm_rate, arm_risk, bennett, epsilon
from bai_core.studies.subject import Subject
from bai_core.words import amount, significant


class Working(NamedTuple):
    formula: str
    figures: str
    key: str  # what its letters stand for


def round_sizes(subject: Subject, snapshot: Round) -> tuple[Working, Working]:
    """The pulls of each live arm, and the bare contexts."""
    problem, t, delta = subject.problem, snapshot.t, subject.setting.delta
    pulls, live = int(snapshot.spent.pulls.max()), int(np.count_nonzero(snapshot.spent.pulls))
    contexts, eps = amount(snapshot.spent.contexts), epsilon(t)
    if snapshot.peak is None:
        logs = math.log(t / delta) - problem.dimension * math.log(eps)
        return (
            Working(
                "2ᵗ × (ln(t/δ) + d ln(1/ε_t))",
                f"{amount(2**t)} × {significant(logs)} ≈ {amount(pulls)}",
                "These are the paper's printed sizes, and α has d dimensions.",
            ),
            Working(
                "|A_t| × pulls",
                f"{live} × {amount(pulls)} = {contexts}",
                "There are as many as there were pulls.",
            ),
        )

    def figures(logs: float, rate: float, size: str) -> str:
        factors = map(significant, (snapshot.peak or 1, logs, rate))
        return "{} × {} ÷ {} ≈ {}".format(*factors, size)

    arm_logs, rate = arm_risk(t, problem.arm_count, delta), arm_rate(eps, problem.sigma / 0.5)
    moment_logs = math.log(4 * len(problem.moments) * t * (t + 1) / delta)
    return (
        Working(
            "G × ln(2t(t+1)(K−1)/δ) ÷ I(ε_t)",
            figures(arm_logs, rate, amount(pulls)),
            "G is the heaviest weight left, K the number of arms, and I what one pull can prove.",
        ),
        Working(
            "G × ln(4Lt(t+1)/δ) ÷ h(ε_t/√|A_t|)",
            figures(moment_logs, float(bennett(eps / np.sqrt(live))), contexts),
            "L is the number of moments, and h what one context can prove.",
        ),
    )
