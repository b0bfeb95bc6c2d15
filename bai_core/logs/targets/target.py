"""What is known of the population that the decision is for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from bai_core.arrays import as_number
from bai_core.messages import quoted

Shares = Mapping[Any, float] | pd.Series


@dataclass(frozen=True)
class Target:
    """Margins by context column. Shares may be counts, and those of numbers may be by range.

    >>> target = Target(shares={"sex": {"F": 70, "M": 30}}, means={"age": 40}, sds={"age": 10})
    >>> target.shares["sex"]
    {'F': 70.0, 'M': 30.0}
    """

    shares: Mapping[str, Shares] = field(default_factory=dict)
    means: Mapping[str, float] = field(default_factory=dict)
    sds: Mapping[str, float] = field(default_factory=dict)
    # A file was not written for this log, so what it adds or omits may not be meant.
    is_from_file: bool = field(default=False, init=False, repr=False, compare=False)

    @classmethod
    def from_file(
        cls, shares: Mapping[str, Shares], means: Mapping[str, float], sds: Mapping[str, float]
    ) -> "Target":
        target = cls(shares, means, sds)
        object.__setattr__(target, "is_from_file", True)
        return target

    def __post_init__(self) -> None:
        checked = {
            "shares": {
                name: _shares(name, shares) for name, shares in _items("shares", self.shares)
            },
            "means": {
                name: as_number(f"the mean of {quoted(name)}", mean, -np.inf)
                for name, mean in _items("means", self.means)
            },
            "sds": {
                name: as_number(f"the sd of {quoted(name)}", sd, 0, strict=True)
                for name, sd in _items("sds", self.sds)
            },
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        for name in self.sds.keys() - self.means.keys():
            raise ValueError(f"the target gives an sd of {quoted(name)}, and needs its mean too")
        if not (self.shares or self.means):
            raise ValueError("the target is empty: give the shares or the mean of some context")


def _items(kind: str, margins: object) -> list[tuple[str, Any]]:
    if margins is not None and not isinstance(margins, Mapping | pd.Series):
        raise ValueError(f"{kind} must map context columns to their {kind}; got {margins!r:.40}")
    return [] if margins is None else [(str(name), value) for name, value in margins.items()]


def _shares(name: str, given: object) -> dict[Any, float]:
    if not isinstance(given, Mapping | pd.Series):
        raise ValueError(
            f"the target must map groups to shares for {quoted(name)}, as in "
            f"{{'north': 0.7, 'south': 0.3}}; got {given!r:.40}"
        )
    shares: dict[Any, float] = {}
    for label, share in given.items():
        if label in shares:
            raise ValueError(f"the target gives {quoted(label)} two shares")
        shares[label] = as_number(f"the share of {quoted(label)}", share, 0)
    if not any(shares.values()):
        raise ValueError(f"the target is empty: give some group of {quoted(name)} a share above 0")
    return shares
