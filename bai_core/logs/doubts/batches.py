"""Whether rows of one cell differ by more than their counts allow, or by far less."""

import numpy as np
import pandas as pd
from scipy.special import chdtr, chdtrc, chdtri, fdtrc, ndtr

from bai_core.arrays import Floats, Ints
from bai_core.logs.doubts.doubt import BUDGET
from bai_core.logs.doubts.layout import crossed
from bai_core.logs.rows import Context, LogRows, sums

_FEWEST_STEPS = 8  # from one row of a cell to the next, to tell running totals by


def excess_spread(rows: LogRows) -> float | None:
    """The rows' sd over that which their counts allow, if chance cannot explain it."""
    cells = crossed([rows.arm_codes, *map(_values, rows.contexts)])
    sizes, counts = np.bincount(cells), sums(cells, rows.counts)
    means = sums(cells, rows.counts * rows.means) / counts
    offsets = rows.means - means[cells]
    between, within = sums(cells, rows.counts * offsets**2), sums(cells, rows.squares)
    used = (sizes > 1) & (counts > sizes) & ((between if rows.is_rate else 0) + within > 0)
    if rows.is_rate:
        used &= (means > 0) & (means < 1)
    if not used.any():
        return None
    degrees = sizes[used] - 1
    if rows.is_rate:
        own = used[cells]
        times = between[used] / (means * (1 - means))[used] / degrees
        chance = _of_rates(rows.counts[own], means[cells][own], offsets[own], counts[cells][own])
    else:
        times = between[used] / degrees / (within[used] / (counts - sizes)[used])
        tails = fdtrc(degrees, (counts - sizes)[used], times).clip(1e-300)
        chance = float(chdtrc(degrees.sum(), chdtri(degrees, tails).sum()))
    return float(np.sqrt(times @ degrees / degrees.sum())) if chance < BUDGET else None


def are_running_totals(rows: LogRows, cells: Ints) -> bool:
    """Whether each row of a cell holds the last one's trials, so that its rate hardly moves."""
    if not rows.is_rate or rows.counts.min() == rows.counts.max() or not rows.squares.any():
        return False
    order = np.lexsort((rows.counts, cells))
    counts, rates, same = rows.counts[order], rows.means[order], np.diff(cells[order]) == 0
    more, won = np.diff(counts)[same], np.diff(counts * rates)[same].round()
    in_file = np.diff(order)[same] > 0
    if len(more) < _FEWEST_STEPS or 0 < in_file.sum() < len(in_file):
        return False
    if not ((more > 0) & (won >= 0) & (won <= more)).all():
        return False
    before, after = counts[:-1][same], counts[1:][same]
    noise = (rates * (1 - rates))[1:][same]
    moves = np.diff(rates)[same][noise > 0] ** 2 / noise[noise > 0]
    # Rates that were made up, and move less than even running totals do, are neither.
    as_apart, as_running = (
        chdtr(len(moves), (moves / (1 / before + sign / after)[noise > 0]).sum())
        for sign in (1, -1)
    )
    return bool(as_apart < BUDGET / 10 < as_running)


def _values(context: Context) -> Ints:
    """Its own numbers, where rows share them: a table by year of age has no spare rows."""
    if context.binned and context.values is not None:
        codes = pd.factorize(context.values, use_na_sentinel=False)[0]
        if 2 * (codes.max() + 1) <= len(codes):
            return codes
    return context.codes


def _of_rates(counts: Floats, rates: Floats, offsets: Floats, totals: Floats) -> float:
    """The score test for extra-binomial spread, by a χ² with its first three moments.

    Pearson's own χ² would cry wolf where events are rare.
    """
    noise, lean = rates * (1 - rates), 1 - 2 * rates
    score = ((counts * offsets**2 - lean * offsets) / noise - 1).sum()
    pairs = (counts - 1) / counts
    score += (pairs * counts / (totals - 1)).sum()  # each cell's rate was fitted
    kept = 1 - counts / totals
    variance = 2 * (pairs * kept).sum()
    third = (pairs * kept * (8 * (counts - 2) + 4 * lean**2 / noise) / counts).sum()
    if third <= 1e-6 * variance**1.5:
        return float(ndtr(-score / np.sqrt(variance)))
    scale = third / (4 * variance)
    degrees = variance / (2 * scale**2)
    return float(chdtrc(degrees, max(degrees + score / scale, 0)))
