"""Which cells of a target's file name a context, and which a group or a statistic.

A file is a list, whose rows each name their context; a table whose columns are contexts; or, as
journals print it, one column in which contexts head their groups.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from bai_core.labels import as_float, label_key
from bai_core.logs.targets.amounts import holds_figures, names_an_amount
from bai_core.logs.targets.matching import column_named

SD = r"sd|std|s\.d\.?|std\.? ?dev\.?|standard deviation"
MEAN = rf"(?:mean|average)(?:\W+(?:{SD})\b\)?)?"
OTHER_STATISTIC = r"median|min|max|minimum|maximum|range|iqr|quartiles?|percentile"
_STATISTIC = re.compile(
    rf"(?i)\b(?:{MEAN}|(?:{OTHER_STATISTIC})\b.*|no?\.?(?:/\D*?)? ?\(%\))(?!\w)|\(%\)|, ?%$"
)
_CONTEXT_HEADER = r"(baseline )?(column( \d+)?|context|variable|characteristic|feature|name)s?"
BARE_MEAN = "mean (sd), by its form"  # the label of 52.3 (14.1), where no word says what it is
_BARE_MEAN = re.compile(r".*\d ?±.*|\d+[.,]\d\d? ?\([\d.,]+\)")
_LABEL_HEADERS = ("margin", "level", "label", "category", "statistic", "value")


class Cell(NamedTuple):
    row: int
    context: str
    label: str


class Layout(NamedTuple):
    cells: list[Cell]
    amounts: list[str]  # the columns of numbers that label nothing
    is_crossed: bool = False  # a row counts people who are in a group of every context


def layout_of(table: pd.DataFrame, known: Sequence[str]) -> Layout:
    """`known` are the columns that the log could have as contexts."""
    keys, amounts = _keys(table, known)
    if not keys or not amounts:
        return Layout([], amounts)
    for place, name in enumerate(table.columns[:-2]):
        again = any(re.fullmatch(rf"{re.escape(name)} \(\d+\)", other) for other in amounts)
        if again and name in amounts and table.columns[place + 1] in keys:
            raise ValueError("it has tables side by side. Put one under the other")
    if listing := _context_column(table, keys, amounts, known):
        others = sorted((key for key in keys if key != listing), key=_label_rank)
        contexts = _filled_down(table[listing])
        cells = [
            Cell(row, *_parted(contexts[row], next(filter(None, labels), "")))
            for row, *labels in table[others].itertuples()
        ]
        return Layout(cells, amounts)
    # A column with one value throughout, such as the country, tells no groups apart.
    keys = [k for k in keys if table[k].nunique() > 1 or column_named(k, known)] or keys[-1:]
    restarts = table[amounts] == amounts  # a second table, under the first
    numbers = table[amounts].mask(restarts, "")
    if len(keys) == 1 and (
        restarts.any(axis=None) or _has_headings(table[keys[0]], numbers, known)
    ):
        return Layout(_under_headings(table[keys[0]], numbers, known), amounts)
    if len(keys) > 1 and ((table[keys] != "").sum(axis=1) == 1).all():
        named = [
            Cell(row, key, label)
            for key in keys
            for row, label in zip(table.index, table[key], strict=True)
            if label
        ]
        if all(table[amounts[0]][cell.row] for cell in named if cell.context == keys[0]):
            return Layout(named, amounts)  # each row is a margin of one column
    cells = [
        Cell(row, key, label)
        for key in keys
        for row, label in zip(
            table.index, _as_printed(table[key]) if key != keys[-1] else table[key], strict=True
        )
    ]
    return Layout(cells, amounts, is_crossed=True)


def _keys(table: pd.DataFrame, known: Sequence[str]) -> tuple[list[str], list[str]]:
    """Text labels the rows. So do numbers, such as ages, while some rows are still alike."""
    amounts = [name for name in table.columns if holds_figures(table[name])]
    if not amounts:  # most of its rows may be statistics that we do not read
        amounts = [n for n in table.columns[1:] if table[n].map(as_float).notna().any()][-1:]
    counted = table[(table[amounts] != "").any(axis=1)]

    def is_key(name: str) -> bool:
        if _label_rank(name) < len(_LABEL_HEADERS) - 1:
            return len(amounts) > 1
        if names_an_amount(name) and label_key(name) != "value":
            return False
        keys = [other for other in table.columns if other not in amounts]
        alike = not keys or counted[keys].apply(_filled_down).duplicated().any()
        plain = counted[name].nunique() > 1 and not counted[name].str.contains("[(%]").any()
        return bool(column_named(name, known) or (alike and plain and len(amounts) > 1))

    for name in sorted(amounts, key=lambda name: not column_named(name, known)):
        if is_key(name) and name != "value" * (len(amounts) == 1):
            amounts.remove(name)
    return [name for name in table.columns if name not in amounts], amounts


def heads_contexts(name: str) -> bool:
    """Whether it is a heading such as "Characteristic", and so no context itself."""
    return bool(re.fullmatch(_CONTEXT_HEADER, label_key(name)))


def _label_rank(name: str) -> int:
    return (*_LABEL_HEADERS, label_key(name)).index(label_key(name))


def _filled_down(cells: pd.Series) -> pd.Series:
    """A table for print names each thing once."""
    return cells.mask(cells == "").ffill().fillna("")


def _as_printed(cells: pd.Series) -> pd.Series:
    """Where a name is written out in each of its rows, a blank does not mean the one above."""
    repeats = ((cells == cells.shift()) & (cells != "")).any()
    return cells if repeats else _filled_down(cells)


def _context_column(
    table: pd.DataFrame, keys: list[str], amounts: list[str], known: Sequence[str]
) -> str | None:
    """The column whose cells name contexts, if the file is a list."""
    ours = [key for key in keys if column_named(key, known)]
    if len(keys) == 1 or any(label_key(key) not in ("context", *_LABEL_HEADERS) for key in ours):
        return None
    for key in keys:
        if any(column_named(_parted(text, "")[0], known) for text in table[key].unique()[:200]):
            return key
    if ours:
        return None
    for key in keys:
        if heads_contexts(key) and not label_key(key)[-1].isdigit():
            return key
    for stated in (key for key in keys if table[key].str.lower().str.match(r"mean\b").any()):
        return next(key for key in keys if key != stated)
    for key, other in (keys, keys[::-1]) if len(keys) == 2 else ():
        # Each context of a list has groups of its own, which add up to the same whole.
        contexts, numbers = _filled_down(table[key]), table[amounts[-1]].map(as_float)
        wholes = numbers.astype(float).groupby(contexts).sum().to_numpy()
        nested = table[other].is_unique and 1 < len(wholes) <= len(table) / 2
        if nested and wholes.min() > 0 and np.ptp(wholes) < 0.02 * wholes.max():
            return key
    return keys[0] if len(keys) == 2 and _label_rank(keys[1]) < len(_LABEL_HEADERS) else None


def _parted(context: str, label: str) -> tuple[str, str]:
    """
    >>> _parted("Age, mean (SD)", ""), _parted("Sex, n (%)", "Male"), _parted("Female, n (%)", "")
    (('Age', 'mean (SD)'), ('Sex', 'Male'), ('Female', 'Female'))
    """
    found = _STATISTIC.search(context)
    name = " ".join(_STATISTIC.sub("", context).replace("()", "").split()).strip(" ,:;—–-")
    name = name.rstrip(" ,(")
    if not found or not name or (label and "%" not in found[0]):
        return context, label
    if not label and " = " in name:  # "Sex = Male (%)"
        name, label = name.split(" = ", 1)
    return name, label or (name if "%" in found[0] else found[0])


def _has_headings(cells: pd.Series, numbers: pd.DataFrame, known: Sequence[str]) -> bool:
    if column_named(str(cells.name), known):
        return False
    blank = (numbers == "").all(axis=1).to_numpy()
    heads = blank[:-2] & ~blank[1:-1] & ~blank[2:]
    if heads.sum() > 1 and heads[:2].any():  # the first may follow a total
        return True
    return heads_contexts(str(cells.name)) or any(
        column_named(text, known) or (_parted(text, "")[1] and "average" not in text.lower())
        for text in cells.unique()[:200]
    )


def _under_headings(texts: pd.Series, numbers: pd.DataFrame, known: Sequence[str]) -> list[Cell]:
    """A row with no number heads those below, up to one that names a context of its own."""
    cells, heading, says_percent = [], None, False
    for row, text in zip(texts.index, texts, strict=True):
        name, label = _parted(text, "")
        first, *others = numbers.loc[row]
        if not first and 2 * sum(map(bool, others)) <= len(others):  # it may have a p-value
            heading, says_percent = name, bool(label)
        elif label and (name != label or heading is None or says_percent):
            cells.append(Cell(row, name, label))
            heading = None
        elif (
            _BARE_MEAN.fullmatch(first)
            and ("±" in first or heading is None or column_named(text, known))
            and not re.match(MEAN, text.lower())
        ):
            cells.append(Cell(row, text, BARE_MEAN))
            heading = None
        elif heading is None and ":" in text:
            cells.append(Cell(row, *map(str.strip, text.split(":", 1))))
        else:
            own = heading is None and column_named(text, known)
            cells.append(Cell(row, text if own else heading or str(texts.name), name))
    return cells
