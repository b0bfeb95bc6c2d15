"""Whether a column that has both numbers and labels, as in Stata, is read by one or the other."""

from collections.abc import Mapping
from dataclasses import replace

from bai_core.labels import MISSING_WORDS, find, label_key, several
from bai_core.logs.reading.choices import Choices
from bai_core.logs.reading.outcomes import counted_label
from bai_core.messages import quoted
from bai_core.tables.table import Labelled, Table

# A label of "None" is 0 visits far more often than it is a gap.
_NO_VALUE = MISSING_WORDS - {"none", "nil", "null"}


def for_roles(table: Table, roles: Mapping[str, str], choices: Choices) -> Table:
    """Arms and groups go by their labels. An outcome, or any other number, keeps its numbers."""
    marks = {label_key(str(mark)) for mark in several(choices.missing)}
    columns, by_number, notes = {}, {}, []
    for name, found in table.labelled.items():
        role = roles.get(name)
        if role is None:
            continue
        by_label = role == "arm" or (role == "context" and found.is_coded)
        words = marks if by_label else marks | _NO_VALUE
        gone = [n for n, text in found.labels.items() if n in marks or label_key(text) in words]
        kept = Labelled(
            found.numbers.mask(found.numbers.isin([*gone, *marks]), ""),
            {number: text for number, text in found.labels.items() if number not in gone},
        )
        if by_label or (role == "outcome" and _is_a_pair(kept, choices.success)):
            columns[name] = kept.texts
            as_coded = kept.values == {"0", "1"} and counted_label(_pair(kept)) == 1
            if not (by_label or as_coded) and choices.success is None:
                notes.append(f"{quoted(name)} is read by its labels: {kept.describe(kept.labels)}.")
        else:
            columns[name], by_number[name] = kept.numbers, kept
            if role == "outcome" and kept.labels:
                notes.append(
                    f"{quoted(name)} is read by its numbers: {kept.describe(kept.labels)}."
                )
    return replace(table.showing(columns, notes), labelled=by_number)


def _pair(outcome: Labelled) -> tuple[str, ...]:
    return tuple(outcome.labels.get(number, number) for number in sorted(outcome.values))


def _is_a_pair(outcome: Labelled, success: object) -> bool:
    """As 1 for "yes" and 2 for "no", whose mean would rank the arms backwards."""
    if len(outcome.labels) != 2 or outcome.values != set(outcome.labels):
        return False
    texts = _pair(outcome)
    if success is not None:
        return find(success, texts) is not None
    return outcome.values != {"0", "1"} or counted_label(texts) is not None
