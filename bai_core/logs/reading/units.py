"""Who each row belongs to. Rows of one user are not independent, so intervals count users."""

from collections.abc import Collection
from contextlib import suppress

import numpy as np
import pandas as pd
import pyarrow as pa

from bai_core.arrays import Ints
from bai_core.labels import MISSING_WORDS
from bai_core.logs.reading.names import names_a_person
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
    """A repeating column that is named as an ID of people, and a note on it."""
    for name in sorted(filter(names_a_person, set(table.columns) - set(used))):
        if _is_unique(table.cells[name]):
            continue
        units = int(unit_codes(table, name, rows, marks).max()) + 1
        numbered = table.cells[name].iloc[:100].str.contains("[0-9]").any()
        if (3 if numbered else _FEWEST_IDS) <= units < len(rows):
            return name, [
                f"{quoted(name)} looks like an ID that repeats: {units:,} in {len(rows):,} rows. "
                "Intervals count these units (unit=False counts rows)."
            ]
    return None, []


def _is_unique(cells: pd.Series) -> bool:
    with suppress(ValueError):  # numbers are far quicker to compare
        if pd.Index(np.asarray(pa.array(cells.array).cast(pa.int64()))).is_unique:
            return True
    return cells.is_unique


def crossover_notes(name: str, units: Ints, arms: Ints) -> list[str]:
    some_arm = np.zeros(units.max() + 1, np.int64)
    some_arm[units] = arms
    crossed = len(np.unique(units[some_arm[units] != arms]))
    note = (
        f"{counted(crossed, 'unit')} of {len(some_arm):,} in {quoted(name)} saw several arms. "
        "Unless that was the design, check how arms were assigned."
    )
    return [note] if crossed else []
