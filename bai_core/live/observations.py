"""What the user tells an experiment: checked, and set against what it asked for."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import bdtr, bdtrc

from bai_core.arrays import Bools, Floats, Ints
from bai_core.live.design import Design, Name, as_name

MAX_BATCH = 10_000_000
REMEMBERED = 32
# Rows whose arm changes this often do not come twice by chance.
_CHANGES = 12
_IMPLAUSIBLE = 1e-12


class Observations(NamedTuple):
    arms: Ints
    contexts: Ints
    rewards: Floats  # scaled to [0, 1]

    @classmethod
    def checked(
        cls, design: Design, arms: ArrayLike, contexts: ArrayLike, rewards: ArrayLike
    ) -> "Observations":
        names = _as_column("arms", arms, object)
        cells, values = _as_column("contexts", contexts), _as_column("rewards", rewards)
        if not len(names) == len(cells) == len(values):
            raise ValueError(
                "arms, contexts and rewards must be equally long, "
                f"got {len(names):,}, {len(cells):,} and {len(values):,}"
            )
        number: dict[Name | None, int] = {name: index for index, name in enumerate(design.arms)}
        indices = np.array(
            [number.get(n if type(n) is str else as_name(n), -1) for n in names], int
        )
        _require("arms", names, indices >= 0, f"the arms are {list(design.arms)!r:.200}")
        last = design.shape[1] - 1
        is_cell = (cells >= 0) & (cells <= last) & (cells == np.floor(cells))
        _require("contexts", cells, is_cell, f"a context is a whole number from 0 to {last:,}")
        low, high = design.reward_range
        in_range = (values >= low) & (values <= high)
        _require("rewards", values, in_range, f"reward_range is [{low:g}, {high:g}]")
        return cls(indices, cells.astype(np.int64), (values - low) / (high - low))

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for column in self:
            digest.update(column.astype("<f8").tobytes())
        return digest.hexdigest()[:16]


def _as_column(name: str, value: ArrayLike, kind: type = float) -> Any:
    if np.ma.is_masked(value):
        raise ValueError(f"{name} has masked entries; tell only the arrivals that are complete")
    try:
        column: Any = np.asarray(value, dtype=kind)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{name} must be a list of numbers: {error}") from None
    if column.ndim != 1:
        raise ValueError(f"{name} must be a list with an entry per arrival, got {value!r:.40}")
    if len(column) > MAX_BATCH:
        raise ValueError(f"{name} has {len(column):,} entries; tell {MAX_BATCH:,} at most at once")
    return column


def _require(name: str, column: Any, sound: Bools, rule: str) -> None:
    if not sound.all():
        row = int(sound.argmin())
        raise ValueError(f"{name}[{row}] is {column.item(row)!r:.40}, but {rule}")


@dataclass
class Ledger:
    """The arms that have been given out, and the latest batches to come back."""

    waiting: Ints  # (K,): given out, and neither told nor written off
    asks: int = 0
    tells: int = 0
    samples: int = 0
    fingerprints: list[str] = field(default_factory=list)

    def give_out(self, arms: Ints) -> None:
        self.waiting = self.waiting + np.bincount(arms, minlength=len(self.waiting))
        self.asks += 1

    def take_back(
        self, batch: Observations, names: tuple[Name, ...], chances: Floats | None
    ) -> None:
        """Record `batch`, whose arms were drawn with any `chances`, or raise and record nothing."""
        told = np.bincount(batch.arms, minlength=len(names))
        fingerprint, excess = batch.fingerprint(), told - self.waiting
        if fingerprint in self.fingerprints and (
            excess.max() > 0 or np.count_nonzero(np.diff(batch.arms)) >= _CHANGES
        ):
            raise ValueError("this batch has been told already, and cannot be told twice")
        if excess.max() > 0:
            arm = int(excess.argmax())
            raise ValueError(
                f"this batch was never asked for, or some of it has been told already: it has "
                f"{told[arm]:,} of arm {names[arm]!r}, and {self.waiting[arm]:,} are waiting"
            )
        if excess.any() and chances is not None:
            _check_balance(told, names, chances)
        self.waiting = self.waiting - told
        self.tells += 1
        self.samples += len(batch.arms)
        self.fingerprints = [*self.fingerprints, fingerprint][-REMEMBERED:]


def _check_balance(told: Ints, names: tuple[Name, ...], chances: Floats) -> None:
    """Telling one arm at a time is a natural mistake, and would make the bets unfair."""
    size = int(told.sum())
    tails = np.minimum(bdtr(told, size, chances), bdtrc(told - 1, size, chances))
    if tails.min() < _IMPLAUSIBLE:
        arm = int(tails.argmin())
        raise ValueError(
            f"this part of a batch was picked by arm: {told[arm]:,} of its {size:,} have arm "
            f"{names[arm]!r}, where about {size * chances[arm]:,.0f} should. Tell all arms together"
        )
