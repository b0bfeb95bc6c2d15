"""Median sampling time on the four reference problems, at δ = 0.05."""

from collections.abc import Iterator

from bai_core import PRESETS, complexity, simulate
from bai_core.model.paper import UNTIED_ALPHAS, paper_problem
from bai_core.words import amount

RUNS = 300
SEED = 2026
HEADER = ("", "Five bumps", "Two steps", "Strong shift", "Paper, untied")


def measure() -> Iterator[tuple[str, ...]]:
    problems = [PRESETS[name.lower()].scenario.problem() for name in HEADER[1:4]]
    problems.append(paper_problem(UNTIED_ALPHAS[1], 0))
    found = [complexity(problem) for problem in problems]
    bounds = [each.oracle_bound or 0 for each in found]
    yield "H_ν", *(amount(each.H) for each in found)
    yield "Oracle bound", *map(amount, bounds)
    for algorithm in ("pooled", "lucb", "oracle", "tactic", "doubling"):
        tables = [simulate(problem, algorithm, RUNS, SEED) for problem in problems]
        medians = [table["samples"].median() for table in tables]
        ratios = (amount(round(m / bound, 1)) for m, bound in zip(medians, bounds, strict=True))
        yield (
            f"`{algorithm}`",
            *(f"{amount(m)} ({r}×)" for m, r in zip(medians, ratios, strict=True)),
        )
        if algorithm in ("pooled", "tactic"):
            yield (
                f"Errors of `{algorithm}`",
                *(f"{(~t['correct']).sum()} of {RUNS}" for t in tables),
            )
