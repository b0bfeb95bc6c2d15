"""A Stata file, whose columns of numbers may have a label for some or all of their values."""

import io
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from bai_core.labels import label_key, tidy
from bai_core.tables.table import Labelled, Table, from_frame


def read_stata(data: bytes) -> Table:
    """A column shows its labels if most of its values have one, as the codes of groups do."""
    reader: Any  # its stubs leave out what reads it
    with pd.read_stata(io.BytesIO(data), iterator=True, convert_categoricals=False) as reader:
        frame, sets = reader.read(), reader.value_labels()
        # pandas does not publish which set of labels belongs to which column.
        set_names = reader._lbllist
    table, labelled = from_frame(frame), {}
    for name, column, set_name in zip(table.columns, frame, set_names, strict=True):
        if set_name in sets and pd.api.types.is_numeric_dtype(frame[column]):
            found = _labelled(table.cells[name], sets[set_name])
            if found.labels:
                labelled[name] = found
    table = replace(table, labelled=labelled)
    return table.showing({name: found.texts for name, found in labelled.items() if found.is_coded})


def _labelled(cells: pd.Series, given: Mapping[Any, str]) -> Labelled:
    """Values that share a label are told apart by their numbers."""
    numbers = cells.str.removesuffix(".0")
    used = set(numbers.unique()) - {""}
    labels = {str(n): tidy(text) for n, text in given.items() if str(n) in used and tidy(text)}
    uses = Counter(map(label_key, labels.values()))
    return Labelled(
        numbers,
        {n: text if uses[label_key(text)] == 1 else f"{text} ({n})" for n, text in labels.items()},
    )
