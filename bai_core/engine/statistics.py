"""Intervals for what the experiments measure. All are at 95%."""

import numpy as np
import pandas as pd
from scipy.special import betaincinv


def error_rates(outcomes: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Sum `errors` and `runs` within groups, and add the rate with its Clopper–Pearson interval."""
    table = outcomes.groupby(by, sort=False)[["errors", "runs"]].sum().reset_index()
    errors, right = (
        table["errors"].to_numpy(float),
        (table["runs"] - table["errors"]).to_numpy(float),
    )
    return table.assign(
        rate=errors / (errors + right),
        low=np.where(errors > 0, betaincinv(np.maximum(errors, 1), right + 1, 0.025), 0.0),
        high=np.where(right > 0, betaincinv(errors + 1, np.maximum(right, 1), 0.975), 1.0),
    )
