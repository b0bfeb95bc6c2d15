"""A target from a file: a census, or a trial's table of baseline characteristics."""

import re
from typing import Any

import numpy as np
import pandas as pd

from bai_core.labels import label_key, tidy
from bai_core.logs.reading.choices import MAX_CONTEXTS
from bai_core.logs.targets.target import Target
from bai_core.messages import listed, quoted
from bai_core.tables.files import Source, read_table
from bai_core.tables.numbers import parse_numbers
from bai_core.tables.table import TEXT

_MOST_ROWS = 100_000
_MARGIN_HEADERS = {"column", "context", "variable", "characteristic", "margin", "feature", "name"}
_LEVEL_HEADERS = {"margin", "level", "value", "label", "category", "statistic"}
_SD = r"sd|std|s\.d|standard deviation"
_PAIR = re.compile(r"(.*?\d.*?) ?(?:\((.*)\)|± ?(.*))")


def read_target(path: Source, *, decimal: str | None = None, **file_options: Any) -> Target:
    """From rows of a context, a group (or "mean" or "sd") and a number; or from counts by contexts.

    >>> read_target(b"context,margin,value\\nage,mean,40\\nsex,F,70%\\nsex,M,30%")
    Target(shares={'sex': {'F': 0.7, 'M': 0.3}}, means={'age': 40.0}, sds={})
    >>> read_target(b"sex,site,people\\nF,north,5\\nF,south,2\\nM,south,3").shares["site"]
    {'north': 5.0, 'south': 5.0}
    """
    table = read_table(path, **file_options)
    if not 2 <= len(table.columns) <= MAX_CONTEXTS + 1 or len(table.cells) > _MOST_ROWS:
        raise ValueError(
            f"a target takes up to {_MOST_ROWS:,} rows, with columns such as context, margin and "
            f"value; this has {len(table.cells):,} rows and the columns {listed(table.columns)}"
        )
    *names, amount = table.columns
    cells = table.cells.map(tidy)
    is_list = len(names) == 2 and (
        label_key(names[0]) in _MARGIN_HEADERS
        or label_key(names[1]) in _LEVEL_HEADERS
        or cells[names[1]].str.lower().str.match("mean").any()
    )
    if is_list:  # a table for print names each context once
        cells[names[0]] = cells[names[0]].replace("", None).ffill().fillna("")
    labels = cells[names].map(label_key)
    totals = labels.isin(["total", "totals", "subtotal", "grand total"]).any(axis=1)
    cells = cells[~totals & (cells[amount] != "")]

    # "40 (10)" is a mean with its sd, and "123 (45%)" a count with its share.
    pairs = [_PAIR.fullmatch(text) for text in cells[amount]]
    texts = [pair[1] if pair else text for pair, text in zip(pairs, cells[amount], strict=True)]
    texts += [pair[2] or pair[3] or "" if pair else "" for pair in pairs]
    numbers, _ = parse_numbers(pd.Series(texts, dtype=TEXT), amount, decimal, table.separator)
    first, second = numbers.reshape(2, -1)
    for place in np.flatnonzero(np.isnan(first)).tolist():
        raise ValueError(
            f"the last column of a target must hold numbers, but row {cells.index[place]:,} has "
            f"{quoted(texts[place])}"
        )

    shares: dict[str, dict[str, float]] = {}
    written: dict[str, float] = {}
    means, sds = {}, {}
    for row, value, beside, text in zip(
        cells[names].to_numpy(), first.tolist(), second.tolist(), cells[amount], strict=True
    ):
        for name, label in [row] if is_list else zip(names, row, strict=True):
            if is_list and re.fullmatch(rf"(mean|average)(\W+({_SD})\W*)?", label_key(label)):
                means[name] = value
                if re.search(_SD, label_key(label)) and not np.isnan(beside):
                    sds[name] = beside
            elif is_list and re.fullmatch(_SD, label_key(label)):
                sds[name] = value
            else:
                groups = shares.setdefault(name, {})
                groups[label] = groups.get(label, 0.0) + value
                # Its share, where the file says that it is one.
                share = beside / (1 if "%" in text else 100) if "(" in text else value
                written[name] = written.get(name, 0.0) + share
    for name, total in written.items():
        _check_whole(name, shares[name], total)
    return Target(shares, means, sds)


def target_table(target: Target) -> pd.DataFrame:
    """The table that `read_target` reads back."""
    lines = [(name, *item) for name, shares in target.shares.items() for item in shares.items()]
    lines += [(name, "mean", mean) for name, mean in target.means.items()]
    lines += [(name, "sd", sd) for name, sd in target.sds.items()]
    return pd.DataFrame(lines, columns=["context", "margin", "value"])


def _check_whole(name: str, groups: dict[str, float], total: float) -> None:
    """A table often lists the women alone, which must not be read as a target of women."""
    if total < 0.97 or (len(groups) == 1 and total not in (1, 100)):
        raise ValueError(
            f"the shares of {quoted(name)} ({listed(groups)}) do not make up the whole target. "
            "Add a row for each of its other groups"
        )
