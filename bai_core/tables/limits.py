"""How large a file may be."""

MAX_MEGABYTES = 200
MAX_ROWS = 5_000_000
MAX_COLUMNS = 5_000
MAX_CELLS = 40_000_000
MAX_WORKBOOK_CELLS = 5_000_000
MAX_NUMBER = 1e50
_ADVICE = "Keep only the arm, context and outcome columns, or give a summary table"


def check_bytes(size: int, what: str = "the file") -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise ValueError(
            f"{what} is {size / 2**20:,.0f} MB, and the limit is {MAX_MEGABYTES} MB. {_ADVICE}"
        )


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ValueError(
            f"the table has {rows:,} rows and {columns:,} columns; the limits are {MAX_ROWS:,} "
            f"rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. {_ADVICE}"
        )
