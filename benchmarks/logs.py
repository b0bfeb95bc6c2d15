"""A million rows, read and answered in a fresh process."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.report import Row, at_most

ROWS = 1_000_000
TARGET_SECONDS = 5
TARGET_MEGABYTES = 1000
ROOT = Path(__file__).parents[1]


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for what, context, outcome in (
            ("12 groups, yes or no", "region", "converted"),
            ("binned context, all numbers distinct", "income", "spend"),
        ):
            path = Path(folder) / "log.csv"
            if not path.exists():
                _write_log(path)
            command = [sys.executable, "-m", "benchmarks.logs", str(path), context, outcome]
            output = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
            seconds, megabytes = map(float, output.split())
            name = f"A million rows read and answered ({what})"
            rows += [
                at_most(f"{name}: time", seconds, TARGET_SECONDS, " s"),
                at_most(f"{name}: peak memory", megabytes, TARGET_MEGABYTES, " MB"),
            ]
    return rows


def _write_log(path: Path) -> None:
    random = np.random.default_rng(0)
    table = {
        "user": np.arange(ROWS),
        "variant": random.choice(["control", "blue", "green", "large"], ROWS),
        "region": random.choice([f"region {number}" for number in range(12)], ROWS),
        "income": random.lognormal(10, 1, ROWS).round(4),
        "converted": random.choice(["yes", "no"], ROWS, p=[0.1, 0.9]),
        "spend": random.exponential(30, ROWS).round(8),
    }
    pd.DataFrame(table).to_csv(path, index=False)


def _read_and_answer(path: str, context: str, outcome: str) -> None:
    from bai_core import read_log

    start = time.perf_counter()
    log = read_log(path, arm="variant", context=context, outcome=outcome)
    log.answer(dict.fromkeys(log.groups[:3], 1))
    print(time.perf_counter() - start, _peak_bytes() / 1e6)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset
    else:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024


if __name__ == "__main__":
    _read_and_answer(*sys.argv[1:])
