"""Which of a table's first rows holds the column names."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import zip_longest

from bai_core.labels import MISSING_WORDS, label_key
from bai_core.messages import listed

SAMPLE_ROWS = 200
_LOWEST_HEADER = 50
_NUMBER_LIKE = re.compile(r"[-+−($€£¥]*[\d.,:/\s-]*\d([eE][-+]?\d+)?[\s%$€£¥)]*")


class NoHeaderError(ValueError):
    """No row looks like names."""


def find_header(rows: list[list[str]], expected: Collection[str] = ()) -> int:
    """The index of the row that best names the columns in use, passing over titles and notes.

    A name is text that comes once in its row and, unlike a label, does not return below.
    """
    filled = [{i: cell.strip() for i, cell in enumerate(row) if cell.strip()} for row in rows]
    lines = [cells for cells in filled if cells]
    if not lines:
        raise ValueError("the file is empty")
    use = Counter(column for cells in lines for column in cells)
    used = {column for column, count in use.items() if 2 * count >= len(lines)}
    distinct_rows = {tuple(cell.strip() for cell in row) for row in rows}
    seen = [Counter(column) for column in zip_longest(*distinct_rows)]
    wanted = {label_key(name) for name in expected}

    def names(index: int) -> int:
        cells = filled[index]
        return len(
            {
                cell
                for column, cell in cells.items()
                if column in used and seen[column][cell] == 1 and not _NUMBER_LIKE.fullmatch(cell)
            }
        )

    def merit(index: int) -> tuple[int, int, bool, int]:
        keys = {label_key(cell) for cell in filled[index].values()}
        rows_follow = any(filled[index + 1 : index + 2])
        return len(wanted & keys), names(index), rows_follow, -len(filled[index].keys() - used)

    candidates = [index for index, cells in enumerate(filled) if cells][:_LOWEST_HEADER]
    # Data has begun once a row is mostly not names, and free text further down is no header.
    first_data = next(
        (i for i in candidates if used <= filled[i].keys() and _has_number(filled[i], used)), None
    )
    above = [i for i in candidates if first_data is None or i < first_data]
    best = max(above, key=merit, default=None)
    if best is None or not _is_header(merit(best), len(used)):
        best = max(candidates, key=merit)
    if not _is_header(merit(best), len(used)):
        raise NoHeaderError(
            f"the table has no row of column names: it starts with {listed(lines[0].values())}. "
            "Add a first row such as arm, context, outcome"
        )
    return best


def extra_headers(rows: list[list[str]]) -> int:
    """How many of the first rows under the names describe the columns, as survey tools add.

    Such a row is all text that never returns, above a column of numbers or a long table.
    """
    columns = [[cell.strip() for cell in column] for column in zip_longest(*rows, fillvalue="")]

    def describes(cell: str, column: list[str]) -> bool:
        is_value = _NUMBER_LIKE.fullmatch(cell) or label_key(cell) in MISSING_WORDS
        return not is_value and column.count(cell) == 1

    count = 0
    for index in range(min(len(rows) - 1, 3)):
        filled = [column for column in columns if column[index]]
        if len(filled) < 2 or not all(describes(column[index], column) for column in filled):
            break
        if len(rows) > 20 or any(all(map(_NUMBER_LIKE.fullmatch, c[index + 1 :])) for c in filled):
            count = index + 1
    return count


def _has_number(cells: dict[int, str], used: set[int]) -> bool:
    return any(_NUMBER_LIKE.fullmatch(cells[column]) for column in used)


def _is_header(merit: tuple[int, int, bool, int], columns: int) -> bool:
    expected_names, names, *_ = merit
    return expected_names >= 2 or 2 * names > columns or names >= 5
