"""Who each row belongs to. Rows of one user are not independent, so intervals count users."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from bai_core.arrays import Ints
from bai_core.labels import MISSING_WORDS
from bai_core.logs.reading.names import looks_like_id, names_a_person
from bai_core.messages import counted, quoted
from bai_core.tables.table import Table

_FEWEST_IDS = 10  # fewer values may be kinds, such as "new" and "returning", unless numbered


def unit_codes(table: Table, name: str, rows: Ints, marks: Collection[str]) -> Ints:
    """A row with no ID is a unit of its own."""
    column = table.column(name, rows)
    if len(column.texts) == len(rows):
        return column.codes
    nameless = column.holds({"", *MISSING_WORDS, *marks})
    return pd.factorize(np.where(nameless, -1 - np.arange(len(rows)), column.codes))[0]


def likely_unit(
    table: Table, used: Collection[str], rows: Ints, marks: Collection[str]
) -> tuple[str | None, list[str]]:
    """A repeating ID of people, and notes on it or on other IDs that repeat."""
    notes = []
    for name in sorted(set(table.columns) - set(used), key=lambda n: (not names_a_person(n), n)):
        if not (names_a_person(name) or looks_like_id(name)):
            continue
        units = int(unit_codes(table, name, rows, marks).max()) + 1
        numbered = table.cells[name].iloc[:100].str.contains("[0-9]").any()
        if units == len(rows) or units < (3 if numbered and names_a_person(name) else _FEWEST_IDS):
            continue
        repeats = f"{quoted(name)} looks like an ID that repeats: {units:,} in {len(rows):,} rows."
        if names_a_person(name):
            return name, [f"{repeats} Intervals count these units (unit=False counts rows)."]
        notes.append(
            f"{repeats} If arms were assigned to these and not to rows, the intervals are too "
            f"narrow: name it as the unit (unit={name!r})."
        )
    return None, notes


def crossover_notes(name: str, units: Ints, arms: Ints) -> list[str]:
    some_arm = np.zeros(units.max() + 1, np.int64)
    some_arm[units] = arms
    crossed = len(np.unique(units[some_arm[units] != arms]))
    note = (
        f"{counted(crossed, 'unit')} of {len(some_arm):,} in {quoted(name)} saw several arms. "
        "Unless that was the design, check how arms were assigned."
    )
    return [note] if crossed else []
