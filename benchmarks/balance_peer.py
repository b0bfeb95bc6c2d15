"""Times `balance` for benchmarks/logs.py. It needs numpy 1, so it has an environment of its own."""

import json
import sys
import time
from importlib.metadata import version

import numpy as np
import pandas as pd
from balance.weighting_methods.rake import rake


def main(path: str, margins: str) -> None:
    table, shares, means = pd.read_csv(path), json.loads(margins), {}
    shares = {
        name: {label: share / sum(groups.values()) for label, share in groups.items()}
        for name, groups in shares.items()
    }
    start = time.perf_counter()
    for arm, rows in table.groupby("variant"):
        sample, ones = rows[list(shares)], pd.Series(1.0, rows.index)
        found = rake(sample, ones, None, None, transformations=None, target_margins=shares)
        means[arm] = np.average(rows["spend"], weights=found["weight"])
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "means": means, "version": version("balance")}))


if __name__ == "__main__":
    main(*sys.argv[1:])
