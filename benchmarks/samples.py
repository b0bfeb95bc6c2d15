"""Mean sampling time on the four reference problems, at δ = 0.05."""

from collections.abc import Iterator
from dataclasses import replace

from bai_core import PRESETS, Problem, complexity, simulate
from bai_core.model.paper import UNTIED_ALPHAS, paper_problem
from bai_core.words import amount

RUNS = 300
SEED = 2026
HEADER = ("", "Five bumps", "Two steps", "Strong shift", "Paper, untied")


def measure() -> Iterator[tuple[str, ...]]:
    problems = [PRESETS[name.lower()].scenario.problem() for name in HEADER[1:4]]
    problems.append(paper_problem(UNTIED_ALPHAS[1], 0))
    yield "H_ν", *(amount(complexity(problem).H) for problem in problems)
    yield from _rows("Gaussian noise", problems, ("pooled", "tactic", "doubling", "lucb", "oracle"))
    yes_no = [replace(problem, noise="bernoulli") for problem in problems]
    yield from _rows("Yes/no rewards", yes_no, ("pooled", "tactic", "lucb"))


def _rows(
    noise: str, problems: list[Problem], algorithms: tuple[str, ...]
) -> Iterator[tuple[str, ...]]:
    found = [complexity(problem) for problem in problems]
    bounds = [each.lower_bound or 0 for each in found]
    yield f"**{noise}**", *[""] * len(problems)
    yield "Lower bound", *map(amount, bounds)
    yield "Oracle bound", *(amount(each.oracle_bound or 0) for each in found)
    for algorithm in algorithms:
        tables = [simulate(problem, algorithm, RUNS, SEED) for problem in problems]
        stopped = [table["samples"][table["status"] != "budget"] for table in tables]
        means = [times.mean() for times in stopped]
        ratios = (amount(round(m / bound, 1)) for m, bound in zip(means, bounds, strict=True))
        yield (
            f"`{algorithm}`",
            *(f"{amount(m)} ({r}×)" for m, r in zip(means, ratios, strict=True)),
        )
        if any(len(times) < RUNS for times in stopped):
            yield "Runs at the budget, left out", *(str(RUNS - len(times)) for times in stopped)
        if algorithm in ("pooled", "tactic"):
            yield (
                f"Errors of `{algorithm}`",
                *(f"{(~t['correct']).sum()} of {RUNS}" for t in tables),
            )
