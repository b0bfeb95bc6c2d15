"""What the user says about a table, and the record of how it was then read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bai_core.logs.reading.contexts import Bins

MAX_CONTEXTS = 8
ROW_KINDS = {
    "observation": "one observation",
    "frequency": "a number of like observations",
    "successes": "successes out of trials",
    "rate": "a rate from 0 to 1, with its count",
    "percent": "a rate in percent, with its count",
    "mean": "a mean, with its count and spread",
    "total": "a total, with its count",
}

Named = str | Literal[False] | None  # a column; False for none; None to look for one


@dataclass(frozen=True)
class Choices:
    """The arguments of `read_log` that concern a table once it is read."""

    arm: str | None = None
    context: str | Sequence[str] | None = None
    outcome: str | None = None
    count: Named = None
    sd: str | None = None
    se: str | None = None
    unit: Named = None
    weight: str | None = None
    row: str | None = None
    lower_is_better: bool = False
    bins: Bins | Mapping[str, Bins] = None
    success: object = None
    missing: Iterable[object] = ()
    decimal: str | None = None
    match_case: bool = False
    keep_totals: bool = False
    squares: Named = None
    settled: str | Sequence[str] = ()


@dataclass(frozen=True)
class Reading:
    roles: dict[str, str]  # by column: arm, context, outcome, count, sd, se, squares, unit, weight
    row: str  # a key of ROW_KINDS
    outcomes: tuple[str, ...]  # the two values of an outcome that is text
    decimal: str
    encoding: str | None
    separator: str | None
    header: int | None
    sheet: str | None
    has_unused_spread: bool = False  # a column is named as the outcome's sd or standard error

    def column(self, role: str) -> str | None:
        return next((name for name in self.roles if self.roles[name] == role), None)
