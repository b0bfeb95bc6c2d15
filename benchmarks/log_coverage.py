"""How often Your data's intervals and plans are right, in simulations with known truths."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.special import expit

from bai_core import Target
from bai_core.arrays import Floats
from bai_core.logs.doubts.batches import excess_spread
from bai_core.logs.estimates.answer import Standing, standing
from bai_core.logs.estimates.plan import plan
from bai_core.logs.estimates.same_mix import weigh_alike
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import Context, LogRows
from bai_core.logs.targets.applying import margins_of
from benchmarks.report import Row

HEADER = ("Case", "Coverage, worst arm (at least 93%)", "False “clear” (at most 6%)")
RUNS = 1000
LEAST_COVERAGE = 0.93
MOST_FALSE = 0.06


class Case(NamedTuple):
    """Every arm has the same mean under the target, so that any "clear" is false."""

    draw: Callable[[Generator], LogRows]
    target: Target
    truth: float


def rows_of(arm: Any, outcome: Any, contexts: dict[str, Any], **more: Any) -> LogRows:
    """Contexts of whole numbers are groups too."""

    def context(name: str, x: Any) -> Context:
        codes = x if x.dtype.kind == "i" else np.zeros(len(x), int)
        return Context(name, tuple(map(str, range(codes.max() + 1))), codes, x.astype(float))

    arms, y = tuple(map(str, range(arm.max() + 1))), outcome.astype(float)
    columns = tuple(context(*item) for item in contexts.items())
    ones, rate = np.ones(len(y)), outcome.dtype == bool
    return LogRows("arm", "y", arms, arm, columns, ones, y, 0 * ones, is_rate=rate, **more)


def _expected(curve: Callable[[Floats], Floats], mean: float, sd: float) -> float:
    nodes, weights = np.polynomial.hermite_e.hermegauss(80)
    return float(weights @ curve(mean + sd * nodes) / weights.sum())


def older(rows: int, mean: float = 50) -> Case:
    """Ages move from N(40, 10) to N(`mean`, 10). One arm's rate peaks at 52."""

    def peak(age: Floats) -> Floats:
        return 0.05 + 0.5 * np.exp(-(((age - 52) / 8) ** 2) / 2)

    truth = _expected(peak, mean, 10)

    def draw(random: Generator) -> LogRows:
        age, arm = random.normal(40, 10, rows), random.integers(2, size=rows)
        return rows_of(arm, random.random(rows) < np.where(arm, truth, peak(age)), {"age": age})

    return Case(draw, Target(means={"age": mean}), truth)


def three_values(noise: float) -> Case:
    """Binomial(2, ½) moves to Binomial(2, ⅔), and one arm pays only in the middle."""

    def draw(random: Generator) -> LogRows:
        x, arm = random.binomial(2, 0.5, 600), random.integers(2, size=600)
        return rows_of(arm, random.normal(np.where(arm, 40 / 9, 10 * (x == 1)), noise), {"x": x})

    return Case(draw, Target(means={"x": 4 / 3}), 40 / 9)


def margins(rows: int, arms: int = 3, skew: float = 0.0) -> Case:
    """A mean, an sd and two columns of shares. One arm depends on more than those margins."""

    def draw(random: Generator, rows: int = rows) -> LogRows:
        age, arm = random.normal(40, 10, rows), random.integers(arms, size=rows)
        sex, site = random.binomial(1, 0.3, rows), random.choice(3, rows, p=[0.6, 0.3, 0.1])
        effect = (sex * (site == 2) - 0.15) * 4 + np.tanh((age - 45) / 10) * 2
        noise = random.normal(size=rows)
        if skew:
            noise = np.exp(skew * noise) - np.exp(skew**2 / 2)
        y = np.where(arm == 0, effect, 0) + (1 + sex) * noise
        return rows_of(arm, y, {"age": age, "sex": sex, "site": site})

    shares: Any = {"sex": {0: 0.5, 1: 0.5}, "site": {0: 0.4, 1: 0.3, 2: 0.3}}
    return Case(draw, Target(shares, {"age": 45}, {"age": 8}), 0.0)


def repeated(users: int, rate: bool, crossing: bool = False) -> Case:
    """Users differ, and give very different numbers of rows."""

    def draw(random: Generator) -> LogRows:
        user = np.repeat(np.arange(users), random.geometric(0.1, users))
        arm = random.integers(2, size=len(user)) if crossing else user % 2
        group, taste = (user // 2 % 4 == 0).astype(int), random.normal(0, 1.5, users)[user]
        y = random.random(len(user)) < expit(taste) if rate else random.normal(taste + 0.5)
        return rows_of(arm, y, {"group": group}, units=user)

    return Case(draw, Target({"group": {0: 0.5, 1: 0.5}}), 0.5)


def surveyed() -> Case:
    """A hidden group is sampled four times too often, and the weights undo that."""

    def draw(random: Generator) -> LogRows:
        hidden, arm = random.random(400) < 0.5, random.integers(2, size=400)
        x = random.binomial(1, 0.3, 400)
        y = random.normal(np.where(arm, 1, 5 * hidden))
        return rows_of(arm, y, {"x": x}, weights=np.where(hidden, 1.0, 4.0))

    return Case(draw, Target({"x": {0: 0.5, 1: 0.5}}), 1.0)


def small_cells(arms: int, noisier: float, everywhere: bool) -> Case:
    """Two rows in each of six groups. One group is noisier, in every arm or in one."""
    arm, group = np.divmod(np.arange(12 * arms) // 2, 6)
    sd = np.where((group == 0) & (everywhere | (arm == 0)), noisier, 1)
    target = Target({"x": dict.fromkeys(range(6), 1)})
    return Case(lambda random: rows_of(arm, random.normal(0, sd), {"x": group}), target, 0.0)


def ramp_up(rate: bool, users: bool = False) -> Case:
    """The split changes on a day that the target does not name, and the arms differ by day."""

    def draw(random: Generator) -> LogRows:
        late, group = random.binomial(1, 0.5, 1000), random.binomial(1, 0.3, 1000)
        arm = random.binomial(1, np.where(late, 0.5, 0.15))
        mean = 0.5 + (late - 0.5) * np.where(arm, -0.2, 0.8)
        user = np.repeat(np.arange(1000), random.geometric(0.5, 1000) if users else 1)
        y = random.random(len(user)) < mean[user] if rate else random.normal(mean[user], 0.1)
        contexts = {"group": group[user], "late": late[user]}
        return rows_of(arm[user], y, contexts, units=user if users else None)

    return Case(draw, Target({"group": {0: 0.5, 1: 0.5}}), 0.5)


def batches(each: int) -> Case:
    """A summary whose rows, of very different counts, each have a rate of their own."""
    arm, group = np.divmod(np.arange(4 * each) // each, 2)

    def draw(random: Generator) -> LogRows:
        counts = random.integers(100, 1500, len(arm))
        rates = random.binomial(counts, random.beta(6, 14, len(arm))) / counts
        rows = rows_of(arm, rates, {"x": group})
        rows = replace(
            rows, counts=counts.astype(float), squares=counts * rates * (1 - rates), is_rate=True
        )
        return replace(rows, excess_spread=excess_spread(rows))

    return Case(draw, Target({"x": {0: 0.5, 1: 0.5}}), 0.3)


CASES = {
    "Known mean age, 2,000 rows": older(2000),
    "Known mean age, 20,000 rows": older(20_000),
    "Known mean age 2 sd away, 2,000 rows": older(2000, 60),
    "Known mean of three values, noise 5": three_values(5),
    "Known mean of three values, noise 1": three_values(1),
    "Four margins, 3 arms, 3,000 rows": margins(3000),
    "Four margins, 2 arms, 300 rows": margins(300, 2),
    "Four margins, lognormal noise": margins(1500, 2, skew=1),
    "200 repeated users, yes or no": repeated(200, rate=True),
    "24 repeated users, yes or no": repeated(24, rate=True),
    "24 repeated users, a number": repeated(24, rate=False),
    "60 users who see both arms, yes or no": repeated(60, rate=True, crossing=True),
    "60 users who see both arms, a number": repeated(60, rate=False, crossing=True),
    "A ramp-up by an unnamed context, yes or no": ramp_up(rate=True),
    "A ramp-up by an unnamed context, a number": ramp_up(rate=False),
    "A ramp-up by an unnamed context, repeated users": ramp_up(rate=False, users=True),
    "Uneven batches, 6 to a cell": batches(6),
    "Uneven batches, 3 to a cell": batches(3),
    "Survey weights": surveyed(),
    "Cells of two, 10 arms, one group 10 times as noisy": small_cells(10, 10, True),
    "Cells of two, 10 arms, one cell 10 times as noisy": small_cells(10, 10, False),
    "Cells of two, 3 arms, one cell 10 times as noisy": small_cells(3, 10, False),
    "Cells of two, 2 arms, one cell 10 times as noisy": small_cells(2, 10, False),
}


def weighted(rows: LogRows, target: Target) -> Weighting:
    return weigh_alike(rows, *margins_of(target, rows))


def coverage(case: Case, runs: int) -> tuple[float, float]:
    """The worst arm's coverage, and the share of runs that name a clear winner."""
    random = np.random.default_rng(0)
    found: list[Standing] = []
    while len(found) < runs:
        try:
            found.append(standing(weighted(case.draw(random), case.target), 0.95))
        except ValueError:  # a refusal is no wrong answer, and no right one either
            continue
    covered = [(s.low <= case.truth) & (case.truth <= s.high) for s in found]
    return float(np.mean(covered, axis=0).min()), float(np.mean([s.clear for s in found]))


def plan_record(arms: int, slack: float, delta: float, runs: int, pilot: int = 1500) -> float:
    """How often a plan finds the one arm that is ahead by the slack. Each run has a new log."""
    case, random, right = margins(pilot, arms), np.random.default_rng(0), 0
    draw: Any = case.draw
    for run in range(runs):
        log = draw(random)
        plain = Weighting(log, (), 1 / log.arm_sizes[log.arm_codes])
        sizes = plan(weighted(log, case.target), plain, slack, delta, None).by_arm.to_numpy()
        rows = draw(random, int(1.2 * arms * sizes.max()))
        kept = np.concatenate([own[:size] for own, size in zip(rows.by_arm, sizes, strict=True)])
        means = weighted(rows.only(np.isin(range(len(rows.counts)), kept)), case.target).means
        right += (means + slack * (np.arange(arms) == run % arms)).argmax() == run % arms
    return right / runs


def measure() -> Iterator[Row]:
    def judged(share: float, missed: bool) -> str:
        return f"{share:.1%}" + (": **missed**" if missed else "")

    for name, case in CASES.items():
        covered, false = coverage(case, RUNS)
        yield name, judged(covered, covered < LEAST_COVERAGE), judged(false, false > MOST_FALSE)
    for arms, delta in ((2, 0.05), (4, 0.2)):
        right = plan_record(arms, 0.2, delta, RUNS)
        name = f"A plan for {arms} arms and four margins that promises {1 - delta:.0%}"
        yield name, f"right in {judged(right, right < 1 - delta)}", ""
