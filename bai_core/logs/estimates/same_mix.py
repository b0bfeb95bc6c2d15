"""A context that the target does not name gets one mix in every arm.

It is that of the pooled log, weighted to the target. Were each arm to keep its own, an arm that
mostly ran on good days would win for that alone.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from bai_core.arrays import Floats
from bai_core.blas import one_blas_thread
from bai_core.logs.doubts.evenness import is_uneven
from bai_core.logs.estimates.reach import meeting
from bai_core.logs.estimates.weighting import Weighting, weigh
from bai_core.logs.rows import Context, LogRows, ratio, sums
from bai_core.logs.targets.margins import Margin, Mean, Shares, mean_and_sd, own_margin
from bai_core.messages import listed


@one_blas_thread()
def weigh_alike(rows: LogRows, margins: Sequence[Margin], notes: Sequence[str] = ()) -> Weighting:
    named = {margin.context.name for margin in margins}
    free = [context for context in rows.contexts if context.name not in named]
    whole = _pooled(rows, margins) if free else None
    if whole is None:
        return weigh(rows, margins, notes)

    def sharing(contexts: list[Context], notes: Sequence[str]) -> Weighting:
        shared = [margin for context in contexts for margin in _margins(rows, context, whole)]
        goal = f"one mix of {listed([context.name for context in contexts], 7)} in the target"
        found = weigh(rows, [*margins, *shared], notes, goal)
        return replace(found, margins=margins, shared=shared, whole=whole)

    with suppress(ValueError):
        return sharing(free, notes)
    weigh(rows, margins)  # which raises if the target alone is at fault
    # A thin log may allow no one mix. That is harmless where arms differ only by chance.
    uneven = [context for context in free if is_uneven(rows, context)]
    note = (
        "The rows are too few to give every arm one mix of "
        f"{listed([c.name for c in free if c not in uneven], 7)}, so each keeps its own. "
        "They differ by no more than chance."
    )
    return sharing(uneven, [*notes, note])


def _pooled(rows: LogRows, margins: Sequence[Margin]) -> Floats | None:
    """Each row's share of the whole log, weighted to the target without regard to arms."""
    first = margins[0]
    if len(margins) == 1 and isinstance(first, Shares):
        seen = sums(first.context.codes, rows.masses, len(first.wanted))
        whole = rows.masses * ratio(first.wanted, seen)[first.context.codes]
        return whole if whole.any() else None
    usable = np.flatnonzero(np.all([margin.usable for margin in margins], axis=0))
    weights = meeting(margins, usable, rows.masses) if usable.size else None
    return None if weights is None else sums(usable, weights, len(rows.masses))


def _margins(rows: LogRows, context: Context, whole: Floats) -> Iterator[Margin]:
    """As in the log's own mix, a number may count by its mean, or by that and its groups."""
    shares, seen = own_margin(context, whole, by_mean=False), rows.sum_by_cell(context, whole)
    complete = seen[:, shares.wanted > 0].all()
    by_mean = context.varies and (context.binned or not complete)
    if not by_mean or is_uneven(rows, context):
        yield shares
    if by_mean and context.values is not None:
        mean, sd = mean_and_sd(context.values, whole)
        if sd > 0:  # a row with a word for its number is kept, and counts as average
            yield Mean(context, np.array([mean]), np.nan_to_num(context.values, nan=mean), sd)
