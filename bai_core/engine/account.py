"""From H_ν to τ, as a product that is exact. docs/complexity.md explains each factor."""

import inspect
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from bai_core.algorithms import tactic, tactic_plus
from bai_core.algorithms.interface import Algorithm, Options, Round
from bai_core.algorithms.schedule import arm_risk
from bai_core.model.problem import Problem
from bai_core.theory.hardness import complexity

ACCOUNTED = (tactic.ALGORITHM, tactic_plus.ALGORITHM)


@dataclass(frozen=True)
class Account:
    """All of it is read from the run's last round."""

    difficulty: float  # H_ν, with the slack
    last: int  # T
    pulled: int  # k, the arms that round T pulled
    peak: float  # G
    certainty: float
    noise_ratio: float  # σ/B, which is 0 for yes/no rewards
    pulls: int
    contexts: int
    samples: int  # τ

    @property
    def factors(self) -> dict[str, float]:
        """Their product is τ ÷ H_ν."""
        plain, noise = self.pulled * 2.0**self.last, 1 + self.noise_ratio**2
        whole = self.pulls + self.contexts
        return {
            "margin": plain / self.difficulty,
            "heaviest weight": self.peak,
            "certainty": self.certainty,
            "noise": noise,
            "rounding": self.pulls / (plain * self.peak * self.certainty * noise),
            "bare contexts": whole / self.pulls,
            "earlier rounds": self.samples / whole,
        }

    def table(self) -> pd.DataFrame:
        steps = {"H_ν": 1.0} | self.factors | {"τ": 1.0}
        samples = self.difficulty * np.cumprod(list(steps.values()))
        samples[-2:] = self.samples  # free of the products' rounding
        return pd.DataFrame({"step": list(steps), "factor": steps.values(), "samples": samples})


def account_of(
    problem: Problem, algorithm: Algorithm, options: Options, rounds: Sequence[Round]
) -> Account:
    if inspect.unwrap(algorithm.play) not in [each.play for each in ACCOUNTED]:
        raise ValueError(
            f"only TACTIC and TACTIC+ have an account: the samples of {algorithm.title} are no "
            "exact product"
        )
    if options.constants == "printed":
        raise ValueError("the printed constants have no account: run with the guaranteed ones")
    hardness = complexity(problem, options.slack, options.delta)
    if not math.isfinite(hardness.H_slack):
        raise ValueError(f"an account starts from H_ν, which is not finite here. {hardness.reason}")
    if not rounds or rounds[-1].status is None:
        raise ValueError("a run that was stopped by its budget has no account: raise the budget")
    last, (low, high) = rounds[-1], problem.reward_range
    assert last.peak is not None
    return Account(
        difficulty=hardness.H_slack,
        last=last.t,
        pulled=int((last.spent.pulls > 0).sum()),
        peak=last.peak,
        certainty=arm_risk(last.t, problem.arm_count, options.delta),
        noise_ratio=2 * problem.sigma / (high - low),
        pulls=int(last.spent.pulls.sum()),
        contexts=last.spent.contexts,
        samples=last.samples,
    )
