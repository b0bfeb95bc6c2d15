"""A million rows, read and answered in a fresh process, and the weighting beside `balance`."""

import itertools
import logging
import subprocess
import sys
import tempfile
import time
import warnings
from importlib.metadata import version
from importlib.util import find_spec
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
    return rows + _beside_balance()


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


def _beside_balance() -> list[Row]:
    """Raking each arm to three columns of shares, which is the part that both can do."""
    from bai_core import read_log

    if find_spec("balance") is None:
        return [("The same weighting by `balance`", "not run: `pip install balance`", "")]
    from balance.weighting_methods.rake import rake

    logging.getLogger("balance").setLevel(logging.ERROR)
    table = _log()
    log = read_log(table, "variant", list(SHARES), "spend", unit=False)
    start = time.perf_counter()
    ours = log.means(Target(SHARES))
    middle = time.perf_counter()
    # `rake` takes its target as a table: every crossing, weighted by the product of its shares.
    crossings = itertools.product(*SHARES.values())
    target = pd.DataFrame(crossings, columns=list(SHARES))
    sizes = pd.DataFrame({name: target[name].map(SHARES[name]) for name in SHARES}).prod(axis=1)
    theirs = {}
    for arm, rows in table.groupby("variant"):
        with warnings.catch_warnings(action="ignore"):
            found = rake(rows[list(SHARES)], pd.Series(1.0, rows.index), target, sizes)
        theirs[arm] = np.average(rows["spend"], weights=found["weight"])
    end = time.perf_counter()
    apart = (ours / pd.Series(theirs) - 1).abs().max()
    return [
        ("Weighting a million rows to three columns of shares", f"{middle - start:.2g} s", ""),
        (
            f"The same by `rake` in balance {version('balance')}",
            f"{end - middle:.2g} s, or {(end - middle) / (middle - start):.1f}× ours; "
            f"the means differ by {apart:.0e} of their size",
            "",
        ),
    ]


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
