"""The `bai-grade` command."""

import argparse
import math
import sys
from collections.abc import Sequence

import pandas as pd

from bai_core.console import as_printed, print_any_text
from bai_core.studies.grading import PASS, UNCLEAR
from bai_core.words import amount, percent, significant
from bai_ui.commands.marking import Failure, mark

_MAX_PATIENCE = 86_400


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status is 0 only if every algorithm is within δ on every problem."""
    print_any_text()
    parser = argparse.ArgumentParser(
        prog="bai-grade",
        description="Grade algorithms on six fixed problems. A file runs as any script would.",
    )
    parser.add_argument("entries", nargs="+", metavar="algorithm", help="a .py file, or a name")
    parser.add_argument("--runs", type=int, default=200, help="on each problem (200)")
    parser.add_argument("--delta", type=float, default=0.05, help="the error allowed (0.05)")
    parser.add_argument("--seed", type=int, default=0, help="of the runs (0)")
    parser.add_argument(
        "--patience", type=float, default=60, help="seconds before a run counts as stuck (60)"
    )
    options = vars(parser.parse_args(arguments))
    if not 0 < options["patience"] <= _MAX_PATIENCE:
        parser.error(f"--patience must be above 0 and at most {_MAX_PATIENCE:,} seconds")
    passed = True
    try:
        for entry in options.pop("entries"):
            for outcome in mark(entry, **options):
                if isinstance(outcome, Failure):
                    print(f"{entry} was not graded: {outcome.reason}.\n", file=sys.stderr)
                    passed = False
                else:
                    report = _report(outcome.grades, options["delta"])
                    print(f"{outcome.title} ({entry})\n{report}\n", flush=True)
                    passed &= bool((outcome.grades["verdict"] == PASS).all())
    except KeyboardInterrupt:
        return 130
    return 0 if passed else 1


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
    table = pd.DataFrame(rows).map(as_printed).rename(columns=as_printed)
    return f"{table.to_string(index=False)}\n{summary}"


if __name__ == "__main__":
    sys.exit(main())
