"""Intervals for what the experiments measure. All are at 95%."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import betaincinv, stdtrit


class LineFit(NamedTuple):
    slope: float
    low: float
    high: float
    intercept: float
    explained: float  # R²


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


def fit_log_log(x: ArrayLike, y: ArrayLike) -> LineFit:
    """Least squares of log₁₀ y on log₁₀ x, for three points or more."""
    u, v = np.log10(np.asarray(x, float)), np.log10(np.asarray(y, float))
    (slope, intercept), covariance = np.polyfit(u, v, 1, cov=True)
    margin = stdtrit(len(u) - 2, 0.975) * np.sqrt(covariance[0, 0])
    explained = 1 - np.var(v - slope * u) / np.var(v) if np.ptp(v) > 0 else 0.0
    return LineFit(*map(float, (slope, slope - margin, slope + margin, intercept, explained)))
