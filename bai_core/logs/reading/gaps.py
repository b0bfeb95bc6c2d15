"""The rows that hold no observations: empty ones, incomplete ones, and totals of other rows."""

import re
from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from bai_core.arrays import Bools, Floats
from bai_core.labels import MISSING_WORDS, label_key
from bai_core.logs.reading.contexts import MOST_SPELLINGS
from bai_core.messages import counted, listed, quoted
from bai_core.tables.column import Column
from bai_core.tables.table import Table

_TOTAL = re.compile(
    r"(?:(.+?) )??(?:(?:grand |sub[- ]?)?totals?|sum|summe|(?:ins)?gesamt):?(?: (.+))?"
)
_ALL = re.compile(r"\(?(all|overall|combined|pooled|both|alle|tous|ensemble)( \w+s)?\)?")


def complete_rows(
    table: Table, columns: Mapping[str, Column], roles: Mapping[str, str], marks: Collection[str]
) -> tuple[Bools, int, list[str]]:
    """The rows to use, how many others hold anything, and notes on those."""
    gaps = {}
    for name, column in columns.items():
        words = {"", *marks}
        if roles[name] in ("outcome", "count", "squares", "weight"):
            words |= MISSING_WORDS - ({"none"} if _none_is_an_answer(column) else set())
        if roles[name] not in ("sd", "se"):
            gaps[name] = column.holds(
                words | ({"0"} if roles[name] in ("count", "weight") else set())
            )
    incomplete = np.any(list(gaps.values()), axis=0)
    ignored = np.all([column.holds([""]) for column in columns.values()], axis=0)
    for name in table.columns if ignored.any() else ():
        ignored[ignored] = (table.cells[name][ignored].str.strip() == "").to_numpy(bool)
    # Files joined end to end repeat their header.
    ignored |= np.all([column.holds([column.name.lower()]) for column in columns.values()], axis=0)
    kept, left_out = ~incomplete & ~ignored, incomplete & ~ignored
    causes = ", ".join(
        f"{(gap & left_out).sum():,} with no {quoted(name)}"
        for name, gap in gaps.items()
        if (gap & left_out).any()
    )
    if not kept.any():
        raise ValueError(
            f"no row is complete: {causes}. Choose other columns"
            if causes
            else "the table has column names but no rows"
        )
    total = int(left_out.sum())
    first = table.cells.index[left_out.argmax()]
    note = (
        f"Left out {counted(total, 'row')} of {total + kept.sum():,}: {causes} (see row {first:,})."
    )
    return kept, total, [note] if total else []


def _none_is_an_answer(outcome: Column) -> bool:
    """As in a column of "None" and "Some"."""
    if len(outcome.texts) > 10:
        return False
    others = {label_key(text) for text in outcome.texts} - MISSING_WORDS - {""}
    return len(others) == 1 and others.pop()[0].isalpha()


def total_rows(columns: list[Column], counts: Floats | None) -> tuple[Bools, list[str]]:
    """The rows that sum up others, and notes on them. The first column is the arm.

    A label such as "Total" may also be a real one. It marks a total if its counts match those of
    the plain rows or are larger, or, with no counts, if it comes once in each cell. The counts
    of "All" must match.
    """
    marks = [(_marked(column, sure=True), _marked(column, sure=False)) for column in columns]
    plain = ~np.any(marks, axis=(0, 1))
    totals, notes = np.zeros(len(plain), bool), []
    for column, (sure, unsure) in zip(columns, marks, strict=True):
        marked = sure | unsure
        if not marked.any():
            continue
        if not plain.any() or (column is columns[0] and len(set(column.codes[plain])) < 2):
            is_total = False
        elif counts is None:
            cells = pd.DataFrame([other.codes[sure] for other in columns]).T
            is_total = not unsure.any() and not cells.duplicated().any()
        else:
            times = counts[marked].sum() / counts[plain].sum()
            larger = counts[marked].mean() > 1.5 * counts[plain].mean()
            is_total = (times >= 1 and times.is_integer()) or (larger and not unsure.any())
        labels = f"{listed(column.only(marked).texts, 3)} in {quoted(column.name)}"
        if is_total:
            totals |= marked
            rows = counted(int(marked.sum()), "row")
            notes.append(f"Left out {rows} of totals: {labels} (keep_totals=True keeps them).")
        else:
            notes.append(f"Kept the rows with {labels}. If they are totals, mark that as missing.")
    return totals, notes


def _marked(column: Column, sure: bool) -> Bools:
    if len(column.texts) > MOST_SPELLINGS * 10:
        return np.zeros(len(column.codes), bool)
    keys = [text.lower().rstrip(".") for text in column.texts]
    known = {None, *keys}

    def is_total(key: str) -> bool:
        """A "North total" is one only beside "North": "Total knee replacement" is not."""
        found = _TOTAL.fullmatch(key)
        return found is not None and known.issuperset(found.groups())

    return np.array([is_total(key) if sure else bool(_ALL.fullmatch(key)) for key in keys])[
        column.codes
    ]
