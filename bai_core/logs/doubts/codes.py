"""Labelled values that may be no quantity, such as 8 and 9 beyond a scale from 1 to 5."""

import re
from collections.abc import Iterator

import numpy as np

from bai_core.labels import several
from bai_core.logs.doubts.doubt import Doubt, Remedy, dismissal
from bai_core.messages import quoted
from bai_core.tables.table import Labelled, Table

_NO_ANSWER = re.compile(r"(?i)n.t know|refus|applicable|no answer")


def code_doubts(table: Table, missing: object, settled: tuple[str, ...]) -> Iterator[Doubt]:
    """`table.labelled` holds the columns that are read by their numbers."""
    for name, column in table.labelled.items():
        if name not in settled and (codes := sorted(_codes(column), key=int)):
            finding = (
                f"In {quoted(name)}, {column.describe(codes)}. That was read as a number, but may "
                "mark a missing value."
            )
            # By label, since the same number may be a true value in another column.
            marks = [*several(missing), *(column.labels[code] for code in codes)]
            drop = Remedy("Treat as missing", {"missing": marks})
            yield Doubt("code", name, finding, (drop, dismissal("It is a number", name, settled)))


def _codes(column: Labelled) -> set[str]:
    """By their words; or by lying below 0 alone, or beyond a gap wider than any other."""
    codes = {number for number, text in column.labels.items() if _NO_ANSWER.search(text)}
    rising = np.sort(np.array(list(column.values), float))
    for values in (rising, rising[::-1]):
        is_plain = ~np.isin(values, np.array(list(column.labels), float)) | (values == 0)
        gaps = np.abs(np.diff(values))
        for start in range(1 + int(np.flatnonzero(is_plain).max(initial=1)), len(values)):
            negative = values[start] < 0 <= values[start - 1] and start > 2 * (len(values) - start)
            if start > 1 and (negative or gaps[start - 1] > gaps[: start - 1].max()):
                codes |= {f"{value:.0f}" for value in values[start:]}
                break
    return codes
