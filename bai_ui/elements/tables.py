"""Tables on the page and as CSV."""

from collections.abc import Iterable

import pandas as pd
import streamlit as st

from bai_core import Scenario
from bai_core.scenarios.basis import basis_of
from bai_ui.exports.spreadsheet import csv_bytes


def in_unit(table: pd.DataFrame, columns: Iterable[str], unit: str, factor: float) -> pd.DataFrame:
    """Those of `columns` that the table has, times `factor`, with `unit` in their headings."""
    names = [name for name in columns if name in table]
    # Twelve digits, so that 0.07 becomes 7 and not 7.000000000000001.
    scaled = {name: [float(f"{factor * cell:.12g}") for cell in table[name]] for name in names}
    return table.assign(**scaled).rename(columns={n: f"{n} ({unit})" for n in names if unit})


def in_percent(table: pd.DataFrame, columns: Iterable[str]) -> pd.DataFrame:
    return in_unit(table, columns, "%", 100)


def retold(table: pd.DataFrame, scenario: Scenario) -> pd.DataFrame:
    """With what its claims are about, and any reason for no guarantee in the story's words."""
    column, basis = "why no guarantee", basis_of(scenario)
    if column in table:
        table = table.assign(**{column: table[column].map(basis.tell).map(scenario.story.tell)})
    return basis.mark(table)


def show_table(table: pd.DataFrame, name: str, label: str = "The numbers") -> None:
    """A folded table with its download. `name` is the file's stem, and unique on the page."""
    with st.expander(label):
        st.dataframe(table, hide_index=True, placeholder="–")
        download_table(table, name)


def download_table(table: pd.DataFrame, name: str) -> None:
    st.download_button(
        "Download CSV",
        lambda: csv_bytes(table),
        f"{name}.csv",
        "text/csv",
        key=f"download-{name}",
        on_click="ignore",
    )
