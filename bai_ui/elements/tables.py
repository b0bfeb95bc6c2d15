"""Tables on the page and as CSV."""

import pandas as pd
import streamlit as st


def csv_bytes(table: pd.DataFrame) -> bytes:
    """CSV in which no text cell can be taken for a spreadsheet formula."""

    def as_text(cell: object) -> object:
        risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{cell}" if risky else cell

    return table.map(as_text).rename(columns=as_text).to_csv(index=False).encode("utf-8-sig")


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
