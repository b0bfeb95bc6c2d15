"""The `bai-grade` command."""

import argparse
import math
import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from bai_core import ALGORITHMS, Algorithm
from bai_core.algorithms.files import load_file
from bai_core.studies.grading import PASS, UNCLEAR, grade
from bai_core.words import amount, percent, significant


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status is 0 only if every algorithm is within δ on every problem."""
    parser = argparse.ArgumentParser(
        prog="bai-grade",
        description="Grade algorithms on six fixed problems. A file runs as any script would.",
    )
    parser.add_argument("entries", nargs="+", metavar="algorithm", help="a .py file, or a name")
    parser.add_argument("--runs", type=int, default=200, help="on each problem (200)")
    parser.add_argument("--delta", type=float, default=0.05, help="the error allowed (0.05)")
    parser.add_argument("--seed", type=int, default=0, help="of the runs (0)")
    options = parser.parse_args(arguments)
    passed = True
    for entry in options.entries:
        try:
            for algorithm in _algorithms(entry):
                grades = grade(algorithm, options.runs, options.delta, options.seed)
                print(f"{algorithm.title} ({entry})\n{_report(grades, options.delta)}\n")
                passed &= bool((grades["verdict"] == PASS).all())
        except ValueError as error:
            print(f"{entry} was not graded: {error}.\n", file=sys.stderr)
            passed = False
    return 0 if passed else 1


def _algorithms(entry: str) -> list[Algorithm]:
    return load_file(Path(entry)) if entry.endswith(".py") else [ALGORITHMS.find(entry)]


def _report(grades: pd.DataFrame, delta: float) -> str:
    rows = [
        {
            "problem": row["problem"],
            "wrong": f"{row['errors']} of {row['runs']}",
            "95% interval": f"{percent(row['low'])} to {percent(row['high'])}",
            "mean τ": amount(row["mean_samples"]),
            "lower bound": amount(row["lower_bound"]),
            "ratio": "–" if math.isnan(row["ratio"]) else significant(row["ratio"], 2),
            "verdict": row["verdict"],
        }
        for _, row in grades.iterrows()
    ]
    verdicts = grades["verdict"]
    summary = f"Within δ = {percent(delta)} on {(verdicts == PASS).sum()} of {len(rows)} problems."
    if (verdicts == UNCLEAR).any():
        summary += " Where it is unclear, more --runs would narrow the interval."
    return f"{pd.DataFrame(rows).to_string(index=False)}\n{summary}"


if __name__ == "__main__":
    sys.exit(main())
