"""A table as a file for a spreadsheet."""

import pandas as pd


def csv_bytes(table: pd.DataFrame) -> bytes:
    """CSV in which no text cell can be taken for a spreadsheet formula."""

    def as_text(cell: object) -> object:
        risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
        return f"'{cell}" if risky else cell

    return table.map(as_text).rename(columns=as_text).to_csv(index=False).encode("utf-8-sig")
