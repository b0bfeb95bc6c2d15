"""Sensible first choices of column, from names and from the shape of the values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from bai_core.logs.contexts import looks_like_id
from bai_core.logs.labels import MISSING_WORDS, as_float
from bai_core.logs.limits import MAX_ARMS, MAX_GROUPS
from bai_core.logs.messages import listed
from bai_core.logs.table import Table

_SAMPLE_ROWS = 2000
# Earlier words are stronger signs.
_WORDS = {
    "arm": "arm variant variation treatment treat trt treated condition version intervention drug "
    "variety genotype gen cultivar bucket action group",
    "context": "context subgroup segment stratum strata strat site location loc region country "
    "device platform centre center cohort age sex gender group",
    "outcome": "outcome reward mean average avg response responded converted conversion success "
    "result yield takeup clicked click revenue score event cens died y rate value",
    "count": "count n size total visitors users patients trials observations",
    "sd": "sd std stdev stddev deviation",
    "lower": "died death mortality cens relapse cost loss error failure churn latency wait pain",
}


@dataclass(frozen=True)
class Guess:
    arm: str
    context: str
    outcome: str


@dataclass(frozen=True)
class _Profile:
    values: int
    numeric: bool
    balance: float  # the rarest value's count over the commonest's


def guess_columns(table: Table, known: Mapping[str, str] | None = None) -> Guess:
    """A column for each role that is not `known` already."""
    if len(table.columns) < 3:
        raise ValueError(
            f"the table needs an arm, a context and an outcome column, but it has only "
            f"{listed(table.columns)}"
        )
    sample = table.cells.iloc[:: max(1, len(table.cells) // _SAMPLE_ROWS) | 1]
    profiles = {name: _profile(sample[name]) for name in table.columns}
    chosen = dict(known or {})

    def fit(role: str, name: str) -> tuple[bool, int, float]:
        profile = profiles[name]
        usable = profile.values >= 2 and not looks_like_id(name)
        if role == "outcome":
            usable &= profile.numeric or profile.values == 2
            aside = _sign("count", name) or _sign("sd", name)
            return usable, _sign(role, name), -1 if aside else table.columns.index(name)
        if role == "arm":
            return usable and profile.values <= MAX_ARMS, _sign(role, name), profile.balance
        usable &= profile.numeric or profile.values <= MAX_GROUPS
        return usable, _sign(role, name), -profile.values

    def best(role: str) -> str:
        free = [name for name in table.columns if name not in chosen.values()]
        return max(free, key=lambda name: fit(role, name))

    # Roles that a column's name gives away choose first.
    roles = [role for role in ("outcome", "arm", "context") if role not in chosen]
    for role in sorted(roles, key=lambda role: not _sign(role, best(role))):
        chosen[role] = best(role)
    return Guess(chosen["arm"], chosen["context"], chosen["outcome"])


def guess_summary(
    table: Table, arm: str, context: str, outcome: str
) -> tuple[str | None, str | None]:
    """The count and sd columns, if the table has a count and one row for each arm and context."""
    others = [name for name in table.columns if name not in (arm, context, outcome)]
    count, sd = (
        max((n for n in others if _sign(role, n)), key=lambda n: _sign(role, n), default=None)
        for role in ("count", "sd")
    )
    if count is None or len(table.cells) > 2 * MAX_ARMS * MAX_GROUPS:
        return None, None
    pairs = table.cells[[arm, context]]
    pairs = pairs[(pairs != "").all(axis=1)]
    crossed = pairs[context].duplicated().any() and not pairs.duplicated().any()
    return (count, sd) if crossed or sd else (None, None)


def guess_lower_is_better(outcome: str) -> bool:
    return _sign("lower", outcome) > 0


def _sign(role: str, name: str) -> int:
    """How strongly `name` suggests `role`: 0 for not at all."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    stems = {*words, *(word.removesuffix("s") for word in words)}
    signs = _WORDS[role].split()
    return max(
        (200 - 4 * i - min(len(words), 3) for i, s in enumerate(signs) if s in stems), default=0
    )


def _profile(cells: pd.Series) -> _Profile:
    counts = (
        cells.str.strip().str.lower().value_counts().drop(["", *MISSING_WORDS], errors="ignore")
    )
    if counts.empty:
        return _Profile(0, False, 0.0)
    common = [text.strip("%$€£ ") for text in counts.index[:20]]
    numeric = 2 * sum(as_float(text) is not None for text in common) > len(common)
    return _Profile(len(counts), numeric, counts.min() / counts.max())
