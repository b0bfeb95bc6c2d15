"""A scenario that takes a log's estimates as the truth."""

import math
from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy as np
from scipy.optimize import lsq_linear

from bai_core.arrays import ZERO, Floats, Ints
from bai_core.fitting import one_line
from bai_core.labels import numbered_apart
from bai_core.logs.estimates.cells import Cells, cells_of
from bai_core.logs.estimates.tilt import Design, tilt
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.rows import Context, ratio, sums
from bai_core.logs.targets.margins import Mean, Shares
from bai_core.logs.targets.matching import is_vague
from bai_core.messages import counted, quoted
from bai_core.model.curves import Curve
from bai_core.scenarios.scenario import MAX_GROUPS, RANGES, Scenario
from bai_core.scenarios.wording import MAX_LABEL, Story, Units
from bai_core.words import listing, percent, significant

_MOST_STRATA = 8
_ARM_COLUMN = 60  # letters of its name, in the title


def fitted_scenario(weighting: Weighting, logged: Weighting | None) -> Scenario:
    """Rewards are the cell means, rescaled to [0, 1] with 1 the best; `units` undoes that.

    Its means in the target are those of `weighting`, and in the source those of `logged`.
    """
    rows, context = weighting.rows, _groups(weighting)
    cells, target = cells_of(rows, context), weighting.shares(context)
    x = cells.positions
    by_mean = x is not None and [type(margin) for margin in weighting.margins] == [Mean]
    if x is not None and by_mean:
        if context.binned and context.values is not None and target.all():
            # A bin sits where the target's people in it do, or the flag would miss the known mean.
            x = sums(context.codes, weighting.pooled * context.values) / target
        target = _tilted(cells.mix, x, float(target @ x))
    # Weights vary within a bin. Follow them.
    held = rows.sum_by_cell(context, weighting.masses)
    means = ratio(rows.sum_by_cell(context, weighting.masses * rows.means), held)
    means = np.where(held > 0, means, cells.cell_means)
    means += (weighting.means - means @ target)[:, None]
    sd, matched = _pooled_sd(cells), True
    if logged is not None:
        bounds = (0.0, 1.0) if cells.is_rate else (means.min() - sd, means.max() + sd)
        pairs = zip(means, logged.means, strict=True)
        nudged = np.array([_nudged(own, cells.mix, target, mean, bounds) for own, mean in pairs])
        matched = np.allclose(nudged @ cells.mix, logged.means, 1e-9, 1e-5 * np.ptp(bounds))
        means = nudged if matched else means

    low, high = (0.0, 1.0) if cells.is_rate else (means.min(), means.max())
    span = float(max(high - low, sd / RANGES["noise"][1])) or 1.0
    worst = high if cells.lower_is_better else low
    units = Units(_label(cells.measure), float(worst), cells.sign * span)
    rewards = ((means - units.zero) / units.scale).round(15).clip(0, 1) + 0.0  # no −0
    return Scenario(
        source=_table(cells.mix),
        target=_table(target),
        arms=tuple(map(_table, rewards)),
        family="tilt" if by_mean else "shares",
        moments=("mean",) if by_mean else ("shares",),
        noise="bernoulli" if cells.is_rate else min(sd / span, RANGES["noise"][1]),
        arm_names=cells.arms,
        groups=cells.groups,
        positions=() if x is None else tuple(((x - x.min()) / np.ptp(x)).tolist()),
        units=units,
        fitted=True,
        story=_story(cells, x, matched),
    )


def _nudged(
    means: Floats, source: Floats, target: Floats, wanted: float, bounds: tuple[float, float]
) -> Floats:
    """The nearest cell means whose mean in the source is `wanted`, and in the target the same.

    Within a cell the arms saw different people, which the answer allows for and a table cannot.
    """
    span = bounds[1] - bounds[0]
    if abs(wanted - means @ source) <= ZERO * max(span, abs(wanted)):
        return means
    # Least squares, in which the two means weigh so much that only the bounds can deny them.
    matrix = np.vstack([1e8 * target, 1e5 * source, np.diag(np.sqrt(source + target))])
    goals = np.r_[0, 1e5 * (wanted - means @ source) / span, np.zeros(len(means))]
    room = (bounds[0] - means) / span, (bounds[1] - means) / span
    return means + span * lsq_linear(matrix, goals, room, "bvls").x


def _story(cells: Cells, x: Floats | None, matched: bool) -> Story:
    arm = quoted(one_line([cells.arm], _ARM_COLUMN)[0])
    story = Story(
        title=f"If the log’s estimates were the truth, which {arm} would be best?",
        note=f"Fitted to {counted(cells.size, 'observation')}, with their uncertainty left out."
        + " Its means in the log are only near those of your data." * (not matched),
        source="the log",
        context=_label(cells.context),
    )
    if x is not None:
        with suppress(ValueError):  # numbers such as timestamps, which no axis can show
            return replace(story, low=float(x.min()), high=float(x.max()))
    return story


def _groups(weighting: Weighting) -> Context:
    """The target's columns crossed, if every arm was seen throughout; or else strata of weight."""
    rows = weighting.rows
    by_shares_last = sorted(weighting.margins, key=lambda margin: isinstance(margin, Shares))
    contexts = list({margin.context.name: margin.context for margin in by_shares_last}.values())

    def complete(context: Context) -> bool:
        return bool(rows.sum_by_cell(context, rows.counts).all())

    if math.prod(len(context.groups) for context in contexts) <= MAX_GROUPS:
        crossed = contexts[0] if len(contexts) == 1 else _crossed(contexts)
        crossed = crossed if complete(crossed) else crossed.only(np.ones(len(rows.counts), bool))
        if complete(crossed):
            return crossed
    strata = (_strata(weighting, contexts, count) for count in range(_MOST_STRATA, 0, -1))
    return next(filter(complete, strata))


def _crossed(contexts: list[Context]) -> Context:
    sizes = [len(context.groups) for context in contexts]
    codes = np.ravel_multi_index([context.codes for context in contexts], sizes)
    names = [", ".join(cell) for cell in product(*map(_told_apart, contexts))]
    return _named(contexts, names, np.asarray(codes))


def _told_apart(context: Context) -> list[str]:
    """Its groups, each with the column's name unless it says enough alone, as "Europe" does."""
    vague = any(map(is_vague, context.groups))
    return [f"{context.name}: {group}" if vague else group for group in context.groups]


def _strata(weighting: Weighting, contexts: list[Context], count: int) -> Context:
    """Rows by how much the target favours them, which is all that the shift depends on."""
    masses = weighting.rows.masses
    favour = weighting.pooled / masses
    edges = np.quantile(favour, np.arange(1, count) / count)
    used, codes = np.unique(np.searchsorted(edges, favour), return_inverse=True)
    names = [
        ", ".join(_typical(context, masses * (codes == stratum)) for context in contexts)
        for stratum in range(len(used))
    ]
    return _named(contexts, names, codes)


def _typical(context: Context, masses: Floats) -> str:
    """Who these rows are, by one column: "age about 34", "Europe" or "72% Europe"."""
    if context.values is not None and context.binned and not np.isnan(context.values).any():
        mean = np.average(context.values, weights=masses)
        return f"{context.name} about {significant(mean)}"
    shares = sums(context.codes, masses) / masses.sum()
    commonest = _told_apart(context)[int(shares.argmax())]
    return commonest if np.count_nonzero(shares) == 1 else f"{percent(shares.max())} {commonest}"


def _named(contexts: list[Context], groups: list[str], codes: Ints) -> Context:
    names = numbered_apart([name[:MAX_LABEL] for name in one_line(groups, MAX_LABEL)], MAX_LABEL)
    return Context(listing([c.name for c in contexts], len(contexts)), tuple(names), codes)


def _label(text: str) -> str:
    """Accents take no room but count as characters, so a label that fits may still need a cut."""
    return one_line([text], MAX_LABEL)[0][:MAX_LABEL]


def _tilted(mix: Floats, x: Floats, mean: float) -> Floats:
    """Shares ∝ mix·exp(θx), which the scenario's family holds exactly."""
    groups = np.arange(len(x))
    margin = Mean(Context("", (), groups), np.array([mean]), x, float(np.ptp(x)))
    shares = tilt(Design.of([margin], groups), mix)
    assert shares is not None  # the mean is that of some shares
    return shares


def _table(values: Floats) -> Curve:
    return Curve("table", tuple(values.tolist()))


def _pooled_sd(cells: Cells) -> float:
    """Within cells; or between them, where no cell has two observations."""
    degrees = (cells.counts - 1).sum()
    if degrees == 0:
        return float(cells.cell_means.std(ddof=1))
    return float(np.sqrt(cells.cell_squares.sum() / degrees))
