"""Sensible first choices of column, from names and from the shape of the values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pandas as pd

from bai_core.labels import MISSING_WORDS, as_float
from bai_core.logs.reading.names import (
    is_count,
    looks_like_id,
    names_an_arm,
    names_squares,
    sign,
    spread_kind,
)
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_ARMS, MAX_GROUPS
from bai_core.tables.table import Table

_SAMPLE_ROWS = 2000


@dataclass(frozen=True)
class Guess:
    arm: str
    context: str
    outcome: str


@dataclass(frozen=True)
class Profile:
    values: int
    filled: int
    numeric: bool
    balance: float  # the rarest value's count over the commonest's


def profile(table: Table, name: str) -> Profile:
    """From a sample of the column's rows."""
    cells: pd.Series = table.cells[name].iloc[:: max(1, len(table.cells) // _SAMPLE_ROWS) | 1]
    counts = (
        cells.str.strip().str.lower().value_counts().drop(["", *MISSING_WORDS], errors="ignore")
    )
    if counts.empty:
        return Profile(0, 0, False, 0.0)
    common = ["".join(filter(lambda c: c not in "%$€£ \u00a0\u202f", t)) for t in counts.index[:20]]
    plain = (text.replace(",", "", text.count(",") - ("." not in text)) for text in common)
    numeric = 2 * sum(as_float(text) is not None for text in plain) > len(common)
    return Profile(len(counts), int(counts.sum()), numeric, counts.min() / counts.max())


def guess_columns(
    table: Table, known: Mapping[str, str] | None = None, taken: Collection[str] = ()
) -> Guess:
    """A column for each role that is not `known` already, from those not `taken`."""
    chosen = dict(known or {})
    roles = [role for role in ("outcome", "arm", "context") if role not in chosen]
    profiles = {
        name: profile(table, name)
        for name in table.columns
        if name not in (*chosen.values(), *taken)
    }
    if len(profiles) < len(roles):
        raise ValueError(
            f"the table needs an arm, a context and an outcome column, but it has only "
            f"{listed(table.columns)}"
        )

    def fit(role: str, name: str) -> tuple[bool, int, float]:
        found, named = profiles[name], sign(role, name)
        usable = found.values >= (1 if named else 2) and not looks_like_id(name)
        if role == "outcome":
            usable &= found.numeric or found.values == 2
            aside = is_count(name) or spread_kind(name) or names_squares(name)
            return usable and not aside, named, -1 if aside else table.columns.index(name)
        if role == "arm":
            return usable and 2 <= found.values <= MAX_ARMS, named, found.balance
        usable &= (found.numeric or found.values <= MAX_GROUPS) and not is_count(name)
        return usable, named, -found.values

    def best(role: str) -> str:
        free = [name for name in profiles if name not in chosen.values()]
        return max(free, key=lambda name: fit(role, name))

    # Roles that a column's name gives away choose first.
    for role in sorted(roles, key=lambda role: not sign(role, best(role))):
        chosen[role] = best(role)
    return Guess(chosen["arm"], chosen["context"], chosen["outcome"])


def check_not_wide(table: Table) -> None:
    """Refuse a table that seems to have a column of outcomes for each arm."""
    profiles = {name: profile(table, name) for name in table.columns}
    labels = [name for name, p in profiles.items() if not p.numeric or 2 * p.values <= p.filled]
    numbers = [
        name
        for name, p in profiles.items()
        if p.numeric and not (looks_like_id(name) or is_count(name) or spread_kind(name))
    ]
    named = [name for name in numbers if names_an_arm(name)]
    arms = named if len(named) > 1 else numbers
    if len(arms) < 2 or any(sign("arm", name) for name in table.columns if name not in named):
        return
    # With no telling names, it is wide if at most one column could hold labels.
    if len(named) > 1 or (len(labels) < 2 and not any(sign("context", name) for name in arms)):
        raise ValueError(
            f"the table seems to have a column for each arm ({listed(arms)}). Stack those into "
            f"two columns, one that names the arm, such as {quoted(arms[0])}, and one for the "
            "outcome: Unpivot in Excel's Power Query, melt in pandas or pivot_longer in R. If "
            "one column does name the arm, choose it"
        )
