"""The outcome column as numbers, from numbers or from two-valued text such as yes and no."""

import numpy as np

from bai_core.arrays import Floats
from bai_core.labels import label_key, position
from bai_core.messages import AmbiguousError, listed, quoted
from bai_core.tables.column import Column

_MOST_SPELLINGS = 50
_YES = {"yes", "y", "true", "t", "success", "pass", "passed", "win", "won", "ja", "oui", "sí", "si"}
_MISSING_CODES = (-9, -99, -999, -9999, 99, 999, 9999)
_NO = {"no", "n", "false", "f", "failure", "fail", "failed", "none", "nein", "non", "not"}


def outcome_values(
    column: Column, numbers: Floats, success: object = None
) -> tuple[Floats, str | None]:
    """Each row's outcome, given each text's number; and the label that counts as 1, if any."""
    text = np.isnan(numbers)
    if not text.any() and success is None:
        column.check_size(numbers)
        return numbers[column.codes], None
    if (text.all() or success is not None) and len(column.texts) <= _MOST_SPELLINGS:
        labels = column.labels()
        if success is not None and len(labels.names) <= 2:
            chosen = position(success, labels.names, column.name)
            return (labels.codes == chosen).astype(float), labels.names[chosen]
        if len(labels.names) == 2:
            chosen = _success(labels.names, column.name)
            return (labels.codes == chosen).astype(float), labels.names[chosen]
    if text.all() or not text.any():
        raise ValueError(
            f"the outcome {quoted(column.name)} must hold numbers, or two values such as yes and "
            f"no, but it holds {listed(column.texts.tolist())}. Choose another column, or mark "
            "the extra values as missing"
        )
    raise ValueError(
        f"the outcome {quoted(column.name)} has text among its numbers: {column.examples(text)}. "
        "Correct those cells, or mark the values as missing"
    )


def code_notes(name: str, values: Floats) -> list[str]:
    """On a value such as −99 that lies further from all the others than they spread."""
    notes = []
    for code in {values.min(), values.max()}.intersection(_MISSING_CODES):
        others = values[values != code]
        if len(others) > 1 and np.abs(others - code).min() > 3 * np.ptp(others) > 0:
            notes.append(
                f"{code:g} in {quoted(name)} is far from its other values, and was read as a "
                f"number. If it marks a missing value, say so (missing=[{code:g}])."
            )
    return notes


def counted_label(pair: tuple[str, ...]) -> int | None:
    """Which of the two is the yes, if their words say."""
    keys = [label_key(label) for label in pair]
    yes = [key in _YES for key in keys]
    no = [key.replace("_", " ").replace("-", " ").split(" ")[0] in _NO for key in keys]
    if sum(yes) == 1:
        return yes.index(True)
    return no.index(False) if sum(no) == 1 else None


def _success(pair: tuple[str, ...], column: str) -> int:
    if (chosen := counted_label(pair)) is not None:
        return chosen
    raise AmbiguousError(
        f"The outcome {quoted(column)} is {quoted(pair[0])} or {quoted(pair[1])}. "
        "Which one should be counted?",
        "success",
        pair,
    )
