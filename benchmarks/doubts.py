"""How often Your data doubts a clean log, how often it misses a fault, and what doubting costs."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator

from bai_core.logs.log import Log
from bai_core.logs.read import log_from_table
from bai_core.logs.reading.choices import Choices
from bai_core.tables.table import from_frame
from benchmarks.report import Row, at_most

RUNS = 150
MOST_FALSE = 5  # percent
Draw = Callable[[Generator], pd.DataFrame]


def people(
    random: Generator, size: int = 2000, outcome: str = "rate", shares: Any = (0.5, 0.5)
) -> pd.DataFrame:
    """Randomised one by one, with ten spare columns, of which four move the outcome."""
    arm, site = random.choice(len(shares), size, p=shares), random.integers(3, size=size)
    day, age = random.integers(28, size=size), random.integers(18, 80, size)
    before, country = random.normal(50, 10, size).round(), random.zipf(1.6, size) % 30
    lift = 0.1 * (arm + site + country % 2) + (day + age + before - 113) / 100
    outcomes = {
        "rate": lambda: random.random(size) < 0.2 * np.exp(lift),
        "rare": lambda: random.random(size) < 0.01 * np.exp(lift),
        "score": lambda: random.normal(before + 5 * lift, 8).round(),
        "count": lambda: random.poisson(2 * np.exp(lift)),
        "spend": lambda: (random.lognormal(3 + lift, 1) * (random.random(size) < 0.3)).round(2),
    }
    spare = {
        "ref": random.permutation(size) + 10_000,
        "date": (np.datetime64("2024-03-01") + day).astype(str),
        "age": age,
        "before": before,
        "country": np.char.add("c", country.astype(str)),
        "visits": 1 + random.poisson(3, size),
        "postcode": random.integers(10_000, 10_500, size),
        "income": random.lognormal(10, 1, size).round(2),
        "member": np.where(random.random(size) < 0.03, "yes", ""),
        "year": 2024,
    }
    return pd.DataFrame({"arm": arm, "site": site, "y": outcomes[outcome]() * 1} | spare)


def days(
    random: Generator, rate: float = 0.1, noise: float = 0.0, ramp: bool = False
) -> pd.DataFrame:
    """A row for each of 14 days, two sites and two arms, with ten spare columns."""
    day, site, arm = np.indices((14, 2, 2)).reshape(3, -1)
    traffic, late = random.integers(500, 1500, 28), day >= 7
    second = random.binomial(traffic, np.where(late[::2] | (not ramp), 0.5, 0.1))
    n, size = np.column_stack([traffic - second, second]).ravel(), len(day)
    rates = (
        rate * (1 + 0.2 * arm + 0.3 * site - 0.3 * late * ramp) * random.lognormal(0, noise, size)
    )
    y = random.binomial(n, rates.clip(0, 1))
    spare = {
        "date": (np.datetime64("2024-03-01") + day).astype(str),
        "weekday": day % 7,
        "revenue": (y * random.normal(30, 2, size)).round(2),
        "views": n + random.poisson(2 * n),
        "baskets": y + random.binomial(n, 0.1),
        "refunds": random.poisson(1, size),
        "latency": random.normal(200, 20, size).round(),
        "server": random.choice(["east", "west", "north"], size),
        "rain": random.random(14).round(2)[day],
        "year": 2024,
    }
    return pd.DataFrame({"arm": arm, "site": site, "n": n, "y": y} | spare)


def means(random: Generator) -> pd.DataFrame:
    """Each row has the mean and sd of 40 skewed outcomes."""
    table = days(random)
    spend = random.lognormal(table.arm.to_numpy()[:, None] / 10, 1, (len(table), 40))
    return table.assign(n=40, y=spend.mean(axis=1), sd=spend.std(axis=1, ddof=1))


def ramp_up(random: Generator) -> pd.DataFrame:
    table = people(random, outcome="score")
    late = table.date > "2024-03-14"
    arm = random.random(len(table)) < np.where(late, 0.5, 0.1)
    return table.assign(arm=arm * 1, y=table.y - 4 * late)


def returning(random: Generator) -> pd.DataFrame:
    table = people(random, 700)
    return table.loc[table.index.repeat(random.geometric(0.4, 700))]


def totals(random: Generator) -> pd.DataFrame:
    table = days(random)[:4]
    bought = [random.negative_binomial(0.1, 0.25, n) for n in table.n]
    return table.assign(y=[own.sum() for own in bought], q=[own @ own for own in bought])


CLEAN: dict[str, Draw] = {
    "2,000 people, yes or no": people,
    "2,000 people, a rare event, split 9 to 1": partial(people, outcome="rare", shares=(0.9, 0.1)),
    "2,000 people, a score, 5 arms": partial(people, outcome="score", shares=[0.2] * 5),
    "500 people, a count": partial(people, size=500, outcome="count"),
    "60 people, skewed spending": partial(people, size=60, outcome="spend"),
    "a daily table of successes": days,
    "a daily table of rare successes": partial(days, rate=0.0005),
    "a daily table of skewed means": means,
}
FAULTY: dict[str, tuple[str, Draw]] = {
    "a count under another name": ("count", lambda r: days(r).rename(columns={"n": "footfall"})),
    "totals with sums of squares": ("total", totals),
    "a ramp-up, by person": ("uneven", ramp_up),
    "a ramp-up, by day": ("uneven", partial(days, ramp=True)),
    "batches whose rates differ by 15%": ("batches", partial(days, noise=0.15)),
    "people who return": ("id", returning),
}


def read(frame: pd.DataFrame) -> Log:
    table = from_frame(frame.rename(columns={"y": "orders"}))
    return log_from_table(table, Choices("arm", "site", "orders", "n" if "n" in frame else None))


def doubted(draw: Draw, runs: int, kind: str | None = None) -> float:
    """The percentage of logs that raise a doubt: of this kind, or of any."""
    random = np.random.default_rng(0)
    found = ([d for d in read(draw(random)).doubts if kind in (None, d.kind)] for _ in range(runs))
    return 100 * sum(map(bool, found)) / runs


def _cost(name: str, frame: pd.DataFrame) -> Row:
    start = time.perf_counter()
    log = read(frame)
    middle = time.perf_counter()
    doubts = len(log.doubts)
    seconds, reading = time.perf_counter() - middle, middle - start
    measured = f"{seconds:.2g} s, or {seconds / reading:.2f}× reading it; {doubts} raised"
    return f"Doubts on {name}", measured, ""


def measure() -> Iterator[Row]:
    for name, draw in CLEAN.items():
        yield at_most(f"False alarms in {RUNS} logs: {name}", doubted(draw, RUNS), MOST_FALSE, "%")
    for name, (kind, draw) in FAULTY.items():
        yield f"Found in {RUNS // 5} logs: {name}", f"{doubted(draw, RUNS // 5, kind):.0f}%", ""
    random = np.random.default_rng(0)
    yield _cost("a million rows with ten spare columns", people(random, 1_000_000))
    wide = pd.DataFrame(random.integers(1, 60, (2000, 990))).add_prefix("x")
    yield _cost("2,000 rows with a thousand spare columns", people(random).join(wide))
