"""Intervals for tilted rows, which carry the uncertainty of the weights.

To first order, an arm's error is Σ weight·residual, with the residuals of the outcome on the
margins' features. Its terms are summed within each unit, and units are independent.
The mix of a context that the target does not name is an estimate too, and all arms share its error.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from scipy.special import ndtri, stdtrit

from bai_core.arrays import Floats, Ints
from bai_core.logs.estimates.intervals import Uncertainty, rate_margins
from bai_core.logs.estimates.tilt import Design
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import ratio, sums

_BLOCK_NUMBERS = 300_000
_ALONE = 1e-6  # a unit with less freedom than this fits its own outcome


@dataclass(frozen=True, eq=False)
class ArmError:
    rows: Ints  # those with weight
    parts: Floats  # each one's part of the variance
    degrees: float  # of freedom, in the estimate of that variance
    skew: float
    step: float  # the most that one more independent observation could weigh
    units: Ints | None
    terms: Floats  # by unit
    slopes: Floats  # of the outcome on the features


def arm_error(weighting: Weighting, arm: int) -> ArmError:
    data, rows = weighting.rows, weighting.rows.by_arm[arm]
    rows = rows[weighting.masses[rows] > 1e-100]
    masses, counts = weighting.masses[rows], data.counts[rows]
    outcomes, within = data.means[rows] - weighting.means[arm], data.squares[rows] / counts
    design = Design.of([*weighting.margins, *weighting.shared], rows)
    inverse = np.linalg.pinv(design.gram(masses), rcond=1e-12, hermitian=True).astype(np.float64)
    slopes = inverse @ (design.matrix.T @ (masses * outcomes))
    residuals = outcomes - design.matrix @ slopes

    # From here on, arrays have an entry for each class of like units, of which there are `times`.
    units, members = None, np.arange(len(rows))
    weights, times, features = masses / counts, counts, design.matrix
    terms, squares = weights * residuals, weights**2 * (residuals**2 + within)
    if data.units is not None:
        units, members = np.unique(data.units[rows], return_inverse=True)
        weights, times = sums(members, masses), np.ones(len(units))
        features = (
            sparse.csr_array((masses / weights[members], (members, np.arange(len(rows)))))
            @ features
        )
        terms = sums(members, masses * residuals)
        squares = terms**2

    # Fitting pulls each residual in by its unit's leverage. One that fits itself shows no spread,
    # and borrows the whole arm's.
    freedom = np.clip(1 - np.multiply(weights, _quadratic(features, inverse)), 0, 1)
    alone = freedom < _ALONE
    freedom[alone] = 1
    spread = masses @ (outcomes**2 + within) / max(1 - times @ weights**2, _ALONE)
    squares = np.where(alone, weights**2 * spread, squares / freedom)
    variance = float(times @ squares)

    # Satterthwaite's count, if units are equally noisy and if they are as noisy as they look.
    degrees = _degrees(weights**2, times, freedom)
    if variance > 0:
        degrees = min(degrees, 3 * _degrees(squares / variance, times, freedom))
    single = masses**2 / counts
    # Repeated rows of a unit weigh as one to the extent that they agree.
    agreement = variance / (single.sum() * spread) if spread > 1e-20 else np.inf
    return ArmError(
        rows=rows,
        parts=(times * squares)[members] * ratio(single, sums(members, single)[members]),
        degrees=max(degrees, 1.0) if times.sum() > 1 else 0.0,
        skew=float(times @ (terms / np.sqrt(variance)) ** 3) if variance > 0 else 0.0,
        step=min(weights.max(), (masses / counts).max() * max(agreement, 1)),
        units=units,
        terms=terms,
        slopes=slopes,
    )


def _quadratic(features: sparse.csr_array, inverse: Floats) -> Floats:
    """Tᵀ·inverse·T for each row T."""
    size = _BLOCK_NUMBERS // len(inverse) + 1
    blocks = (features[start : start + size] for start in range(0, features.shape[0], size))
    return np.concatenate([np.einsum("ij,ij->i", b @ inverse, b.toarray()) for b in blocks])


def _degrees(variances: Floats, times: Floats, freedom: Floats) -> float:
    return float((times @ variances) ** 2 / (times @ (variances**2 / freedom)))


class RowUncertainty(Uncertainty):
    def __init__(self, weighting: Weighting) -> None:
        arms = [arm_error(weighting, arm) for arm in range(len(weighting.rows.arms))]
        self.means, self.is_rate = weighting.means, weighting.rows.is_rate
        self.errors = np.sqrt([arm.parts.sum() for arm in arms])
        self.degrees, self.skews, self.steps = np.array(
            [(a.degrees, a.skew, a.step) for a in arms]
        ).T
        if weighting.rows.units is not None:
            self.correlations = _correlations(arms, self.errors)
        if weighting.shared:
            own = np.eye(len(arms)) if self.correlations is None else self.correlations
            covariance = own * np.outer(self.errors, self.errors) + mix_covariance(weighting, arms)
            self.errors = np.sqrt(np.diag(covariance).clip(0))
            self.correlations = ratio(covariance, np.outer(self.errors, self.errors)).clip(-1, 1)

    def margins(self, tail: float) -> tuple[Floats, Floats]:
        z, t = -ndtri(tail), -stdtrit(np.maximum(self.degrees, 1), tail)
        if self.is_rate:
            return rate_margins(self.means, (self.errors * t / z) ** 2, self.steps, tail)
        # Skew shifts the t statistic (Cornish–Fisher). While it is slight, the two tails' errors
        # cancel but for the square's term.
        shift = np.abs(self.skews) * (2 * z**2 + 1) / 6
        widening = np.minimum(shift, self.skews**2 * z * (z**2 + 3) * max(z**2 - 1, 0) / 18)
        half = np.where(self.degrees > 0, self.errors * (t + widening), np.inf)
        return half, half


class BatchUncertainty(Uncertainty):
    """The wider of `plain` and the intervals that take each row as one unit."""

    def __init__(self, weighting: Weighting, plain: Uncertainty) -> None:
        rows, size = weighting.rows, len(weighting.masses)
        batches = replace(rows, units=np.arange(size), squares=np.zeros(size), is_rate=False)
        self.both = plain, RowUncertainty(replace(weighting, rows=batches))
        self.errors = np.maximum(*(each.errors for each in self.both))
        self.room = np.array([weighting.means, 1 - weighting.means] if rows.is_rate else np.inf)

    def margins(self, tail: float) -> tuple[Floats, Floats]:
        below, above = np.minimum(np.max([u.margins(tail) for u in self.both], axis=0), self.room)
        return below, above

    def lead_margins(self, leader: int, tail: float, pairs: int) -> tuple[Floats, Floats]:
        worse, better = np.max([u.lead_margins(leader, tail, pairs) for u in self.both], axis=0)
        return worse, better


def mix_covariance(weighting: Weighting, arms: list[ArmError]) -> Floats:
    """What the shared mix's own error adds to the covariance of the arms' means.

    That error is Σ weight·U over the pooled log, with U the residuals of the shared features on
    the target's. It moves each arm's mean by the arm's slopes.
    """
    data, whole = weighting.rows, np.asarray(weighting.whole)
    rows = np.arange(len(whole))
    kept = rows[whole > 0]
    design = Design.of([*weighting.margins, *weighting.shared], kept)
    named, gram = 1 + sum(len(m.goals) for m in weighting.margins), design.gram(whole[kept])
    slopes = np.array([arm.slopes for arm in arms]).T
    inverse = np.linalg.pinv(gram[:named, :named], rcond=1e-12, hermitian=True)
    slopes[:named] = -inverse @ gram[:named, named:] @ slopes[named:]
    # A row of several observations holds that many independent terms, unless it is in a unit.
    owners = rows if data.units is None else data.units
    roots = np.sqrt(data.counts) if data.units is None else np.ones(len(rows))
    shape = owners.max() + 1, len(kept)
    summing = sparse.csr_array(((whole / roots)[kept], (owners[kept], np.arange(len(kept)))), shape)
    moves = summing @ (design.matrix @ slopes)
    with_own = np.array(
        [
            (a.terms * roots[a.rows]) @ moves[a.rows]
            if a.units is None
            else a.terms @ moves[a.units]
            for a in arms
        ]
    )
    return moves.T @ moves + with_own + with_own.T


def _correlations(arms: list[ArmError], errors: Floats) -> Floats:
    units = np.concatenate([np.asarray(arm.units) for arm in arms])
    owners = np.repeat(np.arange(len(arms)), [len(arm.terms) for arm in arms])
    terms = np.concatenate([arm.terms for arm in arms]) * ratio(np.ones(len(arms)), errors)[owners]
    table = sparse.csr_array((terms, (owners, units)))
    return (table @ table.T).toarray().clip(-1, 1)
