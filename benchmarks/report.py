"""Timing, and the rows that every section reports."""

import statistics
import time
from collections.abc import Callable

Row = tuple[str, str, str]  # what, measured, target


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The median time of `work`, after one call to warm up."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def at_most(what: str, value: float, limit: float, unit: str) -> Row:
    return (
        what,
        f"{value:.3g}{unit}",
        f"at most {limit:,g}{unit}" + ": **missed**" * bool(value > limit),
    )


def at_least(what: str, value: float, limit: float, unit: str) -> Row:
    return what, f"{value:.3g}{unit}", f"at least {limit:,g}" + ": **missed**" * bool(value < limit)
