"""How well the weights match the target, and what that costs."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from bai_core.blas import one_blas_thread
from bai_core.logs.estimates.weighting import Weighting
from bai_core.logs.targets.margins import Margin, Mean, own_margin
from bai_core.messages import counted, quoted

_THIN_SIZE = 50
_THIN_WEIGHT = 0.1


@one_blas_thread()
def balance_table(weighting: Weighting) -> pd.DataFrame:
    """A row for each margin. `weighted` is that of the arm furthest from the target.

    A context that the target does not mention has no `target`, and shows all arms together.
    `scale` is the log's sd of a number, and NaN for a share.
    """
    rows, named = weighting.rows, {margin.context.name for margin in weighting.margins}
    everyone = np.arange(len(rows.counts))

    def lines(margin: Margin, free: bool) -> pd.DataFrame:
        if free:
            weighted = margin.measure(everyone, weighting.pooled)
        else:
            arms = np.array([margin.measure(own, weighting.masses[own]) for own in rows.by_arm])
            weighted = arms[np.abs(arms - margin.wanted).argmax(axis=0), range(arms.shape[1])]
        columns = {
            "context": margin.context.name,
            "margin": margin.labels,
            "log": margin.measure(everyone, rows.masses),
            "weighted": weighted,
            "target": np.nan if free else margin.wanted,
            "scale": margin.scale if isinstance(margin, Mean) else np.nan,
        }
        return pd.DataFrame(columns)

    others = (context for context in rows.contexts if context.name not in named)
    tables = [lines(margin, False) for margin in weighting.margins]
    tables += [lines(own_margin(c, rows.masses, c.binned and c.varies), True) for c in others]
    return pd.concat(tables, ignore_index=True)


def thin_arms(weighting: Weighting) -> Iterator[str]:
    """A warning for each arm whose mean the weights hand to a few of its units, worst first."""
    rows = weighting.rows
    noun = "observation" if rows.units is None else "unit"
    for arm in np.argsort(weighting.effective_sizes, kind="stable"):
        weights, times = weighting.by_unit(rows.by_arm[arm])
        size = weighting.effective_sizes[arm]
        if size < times.sum() / 2 and (size < _THIN_SIZE or weights.max() > _THIN_WEIGHT):
            order = np.argsort(-weights)
            held = np.r_[0, (weights * times)[order].cumsum()]
            few = np.ceil(np.interp(0.5, held, np.r_[0, times[order].cumsum()]) - 1e-9)
            yield (
                f"Half of the weight of {quoted(rows.arms[arm])} rests on {int(few):,} of its "
                f"{counted(int(times.sum()), noun)}, so its interval may be too narrow."
            )
