"""How large the next experiment must be, if it draws from the log's mix and assigns at random.

It takes the arm with the best weighted mean. With equal standard errors s, the hardest case has
one arm ahead of all the others by the slack (Bechhofer's indifference zone). That arm is found
with chance ∫ Φ(z + slack/s)^(K−1) dΦ(z), and the log says what s a given size buys.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import chdtri, log_ndtr, ndtri

from bai_core.arrays import Floats, as_number
from bai_core.engine.running import MAX_BUDGET
from bai_core.engine.simulation import simulate
from bai_core.logs.estimates.fitted import fitted_scenario
from bai_core.logs.estimates.intervals import rate_margins
from bai_core.logs.estimates.sandwich import ArmError, arm_error, mix_covariance
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import Context, ratio, sums
from bai_core.logs.targets.margins import Shares
from bai_core.messages import quoted
from bai_core.scenarios.scenario import RANGES, Scenario

POWER = 0.8  # of being called clear, for `samples_to_show`
RUNS = 20  # of `pooled`
_DOUBT = 0.2  # the log's noise is itself an estimate, so we plan for its upper 80% limit
# Below these sizes for each arm, the normal approximation is not to be trusted.
_FEWEST_EFFECTIVE = 30
_FEWEST_IN_A_GROUP = 10
_PRIOR_OBSERVATIONS = 20  # how firmly a group is taken to be as noisy as the rest
_LONGEST_RUN = 100  # times the plan
_NODES, _NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(120)


@dataclass(frozen=True, eq=False)
class Oversampling:
    context: str
    shares: pd.DataFrame  # by group: its share of the `log`, and the share to `recruit`
    saving: float  # as a fraction of the plan's samples


@dataclass(frozen=True)
class EarlyStopping:
    samples: float  # the mean over RUNS simulated runs, with the log's estimates as the truth
    saving: float  # as a fraction of the plan's samples; negative if it takes longer
    unfinished: int  # runs that were cut off, so that `samples` is too low


@dataclass(frozen=True, eq=False)
class Plan:
    slack: float
    delta: float
    by_arm: pd.Series
    samples_to_show: int  # for a lead of `slack` to be called clear as well, with chance POWER
    units: int | None  # who would give these samples, at the log's rows for each
    per_day: float | None
    at_minimum: bool  # the slack asks for fewer samples than weighting itself needs
    oversampling: Oversampling
    weighting: Weighting
    logged: Weighting

    @property
    def samples(self) -> int:
        return int(self.by_arm.sum())

    @property
    def days(self) -> int | None:
        return None if self.per_day is None else math.ceil(self.samples / self.per_day)

    def __repr__(self) -> str:
        days = "" if self.days is None else f", or {self.days:,} days,"
        return (
            f"{self.samples:,} samples{days} pick an arm within {self.slack:g} of the best, "
            f"with a risk of {self.delta:g}"
        )

    def table(self) -> pd.DataFrame:
        return self.by_arm.to_frame().assign(share=self.by_arm / self.samples)

    @cached_property
    def scenario(self) -> Scenario:
        """The fitted scenario, set to `pooled` with this plan's slack and risk."""
        fitted = fitted_scenario(self.weighting, self.logged)
        slack = min(self.slack / abs(fitted.units.scale), RANGES["slack"][1])
        return fitted.changed(algorithm="pooled", slack=slack, delta=self.delta)

    @cached_property
    def early(self) -> EarlyStopping | None:
        """None with units or survey weights, which `pooled` does not allow for. Takes seconds."""
        if self.weighting.rows.units is not None or self.weighting.rows.weights is not None:
            return None
        budget = min(_LONGEST_RUN * self.samples, MAX_BUDGET)
        problem, slack = self.scenario.problem(), self.scenario.slack
        runs = simulate(problem, "pooled", RUNS, delta=self.delta, slack=slack, budget=budget)
        mean = float(runs.samples.mean())
        return EarlyStopping(mean, 1 - mean / self.samples, int((runs.status == "budget").sum()))


def plan(
    target: Weighting, logged: Weighting, slack: float, delta: float, per_day: float | None
) -> Plan:
    rows, arms = target.rows, len(target.rows.arms)
    slack = as_number("slack", slack, 0, 1 if rows.is_rate else math.inf, strict=True)
    delta = as_number("delta", delta, RANGES["delta"][0], 0.5)
    if per_day is not None:
        per_day = as_number("per_day", per_day, 1e-6)
    # In the log an arm may have had more or less than its share of a group. Next time it will not.
    fair = logged.masses * rows.counts / rows.masses
    fair = ratio(fair, rows.sum_by_arm(fair)[rows.arm_codes])
    rescale = ratio(rows.counts, fair)
    design = rescale * target.masses**2 / rows.counts  # the variance that noise of 1 would give
    errors = [arm_error(target, arm) for arm in range(arms)]
    parts = np.zeros(len(design))
    for error in errors:
        parts[error.rows] = error.parts * rescale[error.rows]
    variances = _cautious(target, errors, rows.sum_by_arm(parts), rows.sum_by_arm(design), slack)
    if target.shared:  # a lead that depends on the shared mix is as unsure as that mix
        mix = mix_covariance(target, errors)
        leads = np.add.outer(np.diag(mix), np.diag(mix)) - 2 * mix
        variances = variances + leads.max(axis=1) / 2 * rows.arm_sizes.mean()

    rarest = min(
        (
            (sums(m.context.codes, rows.counts, len(m.wanted)) / rows.counts.sum())[
                m.wanted > 0
            ].min()
            for m in target.margins
            if isinstance(m, Shares)
        ),
        default=1.0,
    )
    per_unit = 1.0 if rows.units is None else rows.counts.sum() / len(np.unique(rows.units))
    fewest = per_unit * np.maximum(
        _FEWEST_EFFECTIVE * rows.sum_by_arm(design), _FEWEST_IN_A_GROUP / rarest
    )

    def sizes(separation: float) -> Floats:
        if separation * math.sqrt(variances.max()) > slack * math.sqrt(MAX_BUDGET / arms):
            raise ValueError(f"a difference of {slack:g} is too small for any experiment to find")
        # A group's count is random, which costs about as much as one observation in it.
        return variances * (separation / slack) ** 2 + per_unit * (1 / rarest - 1)

    needed = sizes(separation(arms, delta))
    by_arm = np.ceil(np.maximum(needed, fewest)).astype(np.int64)
    to_show = sizes(separation(arms, 1 - POWER) - math.sqrt(2) * ndtri(delta / (arms * (arms - 1))))
    return Plan(
        slack=slack,
        delta=delta,
        by_arm=pd.Series(by_arm, pd.Index(rows.arms, name=rows.arm), name="samples"),
        samples_to_show=int(np.ceil(np.maximum(to_show, by_arm)).sum()),
        units=None if rows.units is None else math.ceil(by_arm.sum() / per_unit),
        per_day=per_day,
        at_minimum=bool((needed < fewest).all()),
        oversampling=max(
            (_oversampling(target, margin.context, parts, design) for margin in target.margins),
            key=lambda found: found.saving,
        ),
        weighting=target,
        logged=logged,
    )


def separation(arms: int, delta: float) -> float:
    """The lead, in standard errors of one arm, at which it is missed with chance `delta`.

    >>> round(separation(2, 0.05), 3)  # √2 × 1.645
    2.326
    """

    def excess(lead: float) -> float:
        missed = -np.expm1((arms - 1) * log_ndtr(_NODES + lead))
        return math.log(_NODE_WEIGHTS @ missed / _NODE_WEIGHTS.sum() / delta)

    return brentq(excess, -1, 15)


def _cautious(
    target: Weighting, errors: list[ArmError], variances: Floats, design: Floats, slack: float
) -> Floats:
    """Each arm's variance times its size, as large as the log makes plausible."""
    rows = target.rows
    degrees = np.array([error.degrees for error in errors])
    if not rows.is_rate:
        for arm in np.flatnonzero((degrees == 0) | (variances <= (1e-12 * target.means) ** 2)):
            raise ValueError(
                f"the arm {quoted(rows.arms[arm])} shows no spread in {quoted(rows.outcome)} "
                "within groups, so the log cannot say how noisy the next experiment will be"
            )
    else:
        # A rate is noisier nearer a half, and may be nearer by the slack and by chance.
        steps = np.array([error.step for error in errors])
        rates = np.minimum(target.means, 1 - target.means).clip(0)
        room = rate_margins(rates, variances / rows.arm_sizes, steps, _DOUBT)[1]
        nearer = np.minimum(rates + room + slack, 0.5)
        variances = variances + design * (nearer * (1 - nearer) - rates * (1 - rates))
        if rows.units is None:
            return variances
    degrees = np.maximum(degrees, 1)
    return variances * degrees / chdtri(degrees, 1 - _DOUBT)


def _oversampling(
    target: Weighting, context: Context, parts: Floats, design: Floats
) -> Oversampling:
    """Neyman's allocation: recruit each group in proportion to √(its share × its variance)."""
    counts, seen, even = (
        sums(context.codes, values, len(context.groups))
        for values in (target.rows.counts, parts, design)
    )
    even *= seen.sum() / even.sum() if seen.any() else 1
    variances = (counts * seen + _PRIOR_OBSERVATIONS * even) / (counts + _PRIOR_OBSERVATIONS)
    mix = counts / counts.sum()
    best = np.sqrt(mix * variances)
    shares = pd.DataFrame(
        {"log": mix, "recruit": best / best.sum()}, pd.Index(context.groups, name=context.name)
    )
    return Oversampling(
        context.name, shares, max(float(1 - best.sum() ** 2 / variances.sum()), 0.0)
    )
