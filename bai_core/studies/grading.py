"""One algorithm on a fixed set of problems: its errors against δ, its τ against the lower bound."""

import pandas as pd

from bai_core.algorithms.interface import Algorithm
from bai_core.engine.simulation import simulate
from bai_core.engine.statistics import error_rates
from bai_core.scenarios.presets import PRESETS
from bai_core.scenarios.scenario import Scenario
from bai_core.theory.hardness import complexity

PROBLEMS: dict[str, Scenario] = {
    name: PRESETS[name].scenario
    for name in ("two steps", "five bumps", "strong shift", "hard arms", "hard alpha")
} | {"five bumps, yes/no": PRESETS["five bumps"].scenario.changed(noise="bernoulli")}
PASS, UNCLEAR = "within δ", "unclear"


def grade(
    algorithm: str | Algorithm, runs: int = 200, delta: float = 0.05, seed: int = 0
) -> pd.DataFrame:
    """A row for each of PROBLEMS. `low` and `high` are a 95% interval for the error `rate`."""
    rows = []
    for name, scenario in PROBLEMS.items():
        problem = scenario.problem()
        table = simulate(problem, algorithm, runs, seed, delta)
        rows.append(
            {
                "problem": name,
                "errors": int((~table["correct"]).sum()),
                "runs": len(table),
                "guesses": int(table["status"].isin(["budget", "no_fit"]).sum()),
                "mean_samples": table["samples"].mean(),
                "lower_bound": complexity(problem, delta=delta).lower_bound,
            }
        )
    measured = pd.DataFrame(rows)
    grades = error_rates(measured, ["problem"]).merge(measured)
    grades["ratio"] = grades["mean_samples"] / grades["lower_bound"].where(lambda bound: bound > 0)
    grades["verdict"] = [_verdict(row, delta) for _, row in grades.iterrows()]
    return grades


def _verdict(row: pd.Series, delta: float) -> str:
    """Runs that end in a guess are allowed as often as errors are: both come of losing α* or a*."""
    if row["low"] > delta:
        return "errs too often"
    if row["guesses"] > delta * row["runs"]:
        return "does not decide"
    return PASS if row["high"] <= delta else UNCLEAR
