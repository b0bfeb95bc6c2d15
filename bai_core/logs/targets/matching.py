"""Which of the log's columns or groups a target means, when it spells them its own way."""

import re
from collections.abc import Sequence

from bai_core.labels import find, label_key
from bai_core.logs.rows import Context
from bai_core.logs.targets.ranges import as_range

_FILLERS = {"in", "years", "yrs", "yr", "y", "group", "groups", "band", "bracket", "category"}
_VAGUE = {"yes", "true", "false", "low", "medium", "high", "other", "none"}


def is_vague(group: str) -> bool:
    """Whether it could be a group of any column, as "Europe" could not."""
    return len(group) < 3 or label_key(group) in _VAGUE or not group[0].isalpha()


def column_named(name: str, columns: Sequence[str]) -> str | None:
    """
    >>> column_named("Age (years)", ["age", "sex"]), column_named("Age at onset", ["age"])
    ('age', None)
    """
    if (place := find(name, columns)) is not None:
        return columns[place]
    stem = _stem(name)
    matches = [column for column in columns if stem and _stem(column) == stem]
    return matches[0] if len(matches) == 1 else None


def column_with(label: str, contexts: Sequence[Context]) -> str | None:
    """The one context that has this group, as "sex" has those of "gender"."""
    if is_vague(label_key(label)):
        return None
    having = [context.name for context in contexts if find(label, context.groups) is not None]
    return having[0] if len(having) == 1 else None


def _stem(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", name.casefold()) if word not in _FILLERS]


def group_named(label: object, groups: Sequence[str], by_range: bool) -> str | None:
    """`by_range`, it may also be the one group that holds all of a range.

    >>> group_named("18 and 19 years", ["18-24", "25+"], True)
    '18-24'
    """
    if (place := find(label, groups)) is not None:
        return groups[place]
    inner = as_range(label) if by_range else None
    if inner is None:
        return None
    spans = (span for group in groups if (span := as_range(group)))
    holders = [span.name for span in spans if span.low <= inner.low and inner.high <= span.high]
    return holders[0] if len(holders) == 1 else None
