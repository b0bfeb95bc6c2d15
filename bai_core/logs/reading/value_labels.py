"""Whether a column that has both numbers and labels, as in Stata, is read by one or the other."""

import re
from collections.abc import Iterable, Mapping

import numpy as np

from bai_core.labels import MISSING_WORDS, find, label_key, several
from bai_core.logs.reading.choices import Choices
from bai_core.logs.reading.outcomes import counted_label
from bai_core.messages import quoted
from bai_core.tables.table import Labelled, Table
from bai_core.words import listing

# A label of "None" is 0 visits far more often than it is a gap.
_NO_VALUE = MISSING_WORDS - {"none", "nil", "null"}
_NO_ANSWER = re.compile(r"(?i)know|refus|applicable|answer")


def for_roles(table: Table, roles: Mapping[str, str], choices: Choices) -> Table:
    """Arms and groups go by their labels. An outcome, or any other number, keeps its numbers."""
    marks = {label_key(str(mark)) for mark in several(choices.missing)}
    columns, notes = {}, []
    for name, found in table.labelled.items():
        role = roles.get(name)
        if role is None:
            continue
        by_label = role == "arm" or (role == "context" and found.is_coded)
        words = marks if by_label else marks | _NO_VALUE
        gone = [n for n, text in found.labels.items() if n in marks or label_key(text) in words]
        kept = Labelled(
            found.numbers.mask(found.numbers.isin([*gone, *marks]), ""),
            {number: text for number, text in found.labels.items() if number not in gone},
        )
        if by_label or (role == "outcome" and _is_a_pair(kept, choices.success)):
            columns[name] = kept.texts
        else:
            columns[name] = kept.numbers
            notes += _notes(name, kept, role == "outcome")
    return table.showing(columns, notes)


def _is_a_pair(outcome: Labelled, success: object) -> bool:
    """As 1 for "yes" and 2 for "no", whose mean would rank the arms backwards."""
    if len(outcome.labels) != 2 or outcome.values != set(outcome.labels):
        return False
    texts = tuple(outcome.labels.values())
    if success is not None:
        return find(success, texts) is not None
    return outcome.values != {"0", "1"} or counted_label(texts) is not None


def _notes(name: str, column: Labelled, is_outcome: bool) -> list[str]:
    def named(numbers: Iterable[str]) -> str:
        return listing([f"{n} is {quoted(column.labels[n])}" for n in sorted(numbers, key=int)], 7)

    if codes := _codes(column):
        return [
            f"In {quoted(name)}, {named(codes)}, and that was read as a number. If it marks a "
            "missing value, say so."
        ]
    shown = is_outcome and column.labels
    return [f"{quoted(name)} is read by its numbers: {named(column.labels)}."] if shown else []


def _codes(column: Labelled) -> set[str]:
    """Labelled values that may be no quantity, such as 8 and 9 beyond a scale from 1 to 5."""
    codes = {number for number, text in column.labels.items() if _NO_ANSWER.search(text)}
    values = np.sort(np.array(list(column.values), float))
    unlabelled = ~np.isin(values, np.array(list(column.labels), float)) | (values == 0)
    for order in (slice(None), slice(None, None, -1)):
        ordered, gaps = values[order], np.abs(np.diff(values[order]))
        for start in range(
            max(2, 1 + np.flatnonzero(unlabelled[order]).max(initial=0)), len(values)
        ):
            negative = ordered[start] < 0 <= ordered[start - 1] and start > 2
            if negative or gaps[start - 1] > gaps[: start - 1].max():
                codes |= {f"{value:.0f}" for value in ordered[start:]}
                break
    return codes
