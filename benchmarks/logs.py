"""A million rows, read and answered in a fresh process, and the weighting beside `balance`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from bai_core import Target
from benchmarks.report import Row, at_most

ROWS = 1_000_000
TARGET_MEGABYTES = 1000
ROOT = Path(__file__).parents[1]
REGIONS = [f"region {number}" for number in range(12)]
SHARES: dict[str, dict[str, float]] = {
    "region": dict(zip(REGIONS, range(6, 18), strict=True)),
    "device": {"phone": 0.3, "tablet": 0.2, "desktop": 0.5},
    "plan": {"free": 0.5, "paid": 0.5},
}
# What is timed: the contexts, the outcome, the target, and the seconds allowed.
JOBS = {
    "12 groups, yes or no": (["region"], "converted", Target({"region": SHARES["region"]}), 5),
    "a known mean, all numbers distinct": (["income"], "spend", Target(means={"income": 4e4}), 5),
    "five margins": (
        [*SHARES, "age", "income"],
        "spend",
        Target(SHARES, {"age": 45, "income": 4e4}),
        6,
    ),
}


def measure() -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "log.csv"
        _log().to_csv(path, index=False)
        for job, (*_, allowed) in JOBS.items():
            command = [sys.executable, "-m", "benchmarks.logs", str(path), job]
            output = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
            seconds, megabytes = map(float, output.split())
            name = f"A million rows read and answered ({job})"
            rows += [
                at_most(f"{name}: time", seconds, allowed, " s"),
                at_most(f"{name}: peak memory", megabytes, TARGET_MEGABYTES, " MB"),
            ]
        return rows + _beside_balance(path)


def _log() -> pd.DataFrame:
    random = np.random.default_rng(0)
    table = {
        "user": np.arange(ROWS),
        "variant": random.choice(["control", "blue", "green", "large"], ROWS),
        "region": random.choice(REGIONS, ROWS),
        "device": random.choice(list(SHARES["device"]), ROWS, p=[0.6, 0.15, 0.25]),
        "plan": random.choice(list(SHARES["plan"]), ROWS, p=[0.8, 0.2]),
        "age": random.normal(40, 10, ROWS).round().clip(18, 90).astype(int),
        "income": random.lognormal(10, 1, ROWS).round(4),
        "converted": random.choice(["yes", "no"], ROWS, p=[0.1, 0.9]),
        "spend": random.exponential(30, ROWS).round(8),
    }
    return pd.DataFrame(table)


def _beside_balance(path: Path) -> list[Row]:
    """Raking each arm to three columns of shares, which is the part that both can do."""
    from bai_core import read_log

    log = read_log(path, "variant", list(SHARES), "spend")
    start = time.perf_counter()
    ours = log.means(Target(SHARES))
    seconds = time.perf_counter() - start
    rows = [("Weighting a million rows to three columns of shares", f"{seconds:.2g} s", "")]
    if not (python := os.environ.get("BALANCE_PYTHON")):
        return [*rows, ("The same by `balance`", "not run: BALANCE_PYTHON is not set", "")]
    command = [python, str(ROOT / "benchmarks/balance_peer.py"), str(path), json.dumps(SHARES)]
    peer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    apart = (ours / pd.Series(peer["means"]) - 1).abs().max()
    measured = (
        f"{peer['seconds']:.2g} s, or {peer['seconds'] / seconds:.1f}× ours; "
        f"the means differ by {apart:.0e} of their size"
    )
    return [*rows, (f"The same by `rake` in balance {peer['version']}", measured, "")]


def _read_and_answer(path: str, job: str) -> None:
    from bai_core import read_log

    contexts, outcome, target, _ = JOBS[job]
    start = time.perf_counter()
    read_log(path, arm="variant", context=contexts, outcome=outcome).answer(target)
    print(time.perf_counter() - start, _peak_bytes() / 1e6)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset
    elif sys.platform == "linux":  # where getrusage would count the parent's peak too
        return 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    _read_and_answer(*sys.argv[1:])
