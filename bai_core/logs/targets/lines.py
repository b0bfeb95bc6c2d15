"""A target's file as lines, each of which gives one group's share, a mean or an sd."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal

import numpy as np

from bai_core.labels import find, label_key, tidy
from bai_core.logs.targets.amounts import Figures, amount_column, figures, is_figure
from bai_core.logs.targets.layout import (
    BARE_MEAN,
    MEAN,
    OTHER_STATISTIC,
    SD,
    heads_contexts,
    layout_of,
)
from bai_core.logs.targets.matching import column_named
from bai_core.logs.targets.ranges import as_range
from bai_core.messages import AmbiguousError, listed, quoted
from bai_core.tables.files import Source, read_table
from bai_core.tables.header import NoHeaderError
from bai_core.tables.table import Table
from bai_core.words import listing

_MOST_ROWS = 100_000
_MOST_COLUMNS = 40
_SUM = "the columns added up"
_TOTAL = re.compile(r"(.+ )?(sub)?totals?|total (population|persons)")
_LIKE_A_TOTAL = re.compile(r"|n|.*\b(total|sum|summe|all|both|overall|persons|(ins)?gesamt)\b.*")
_STATISTICS = rf"({MEAN}|{OTHER_STATISTIC}|q\d)\b.*|{MEAN}|{SD}|n|missing|total"
_BESIDE_GROUPS = re.compile(r"median\b|p.?value")

Kind = Literal["share", "mean", "sd", "total", "other"]


@dataclass(frozen=True)
class Line:
    row: int  # in a table of several contexts, a row has a line for each
    context: str
    label: str
    text: str  # the cell
    value: float  # NaN if that holds no number
    beside: float = math.nan  # in brackets after it
    kind: Kind = "share"

    @property
    def name(self) -> str:
        return ": ".join(dict.fromkeys(filter(None, [self.context, self.label])))

    @property
    def fraction(self) -> float:
        """Of the whole target, where a count comes with its percentage; or else the value."""
        if "(" not in self.text or math.isnan(self.beside):
            return self.value
        return self.beside / (1 if "%" in self.text else 100)


@dataclass(frozen=True)
class Lines:
    used: tuple[Line, ...]  # shares, means and sds
    notes: tuple[str, ...]
    amount: str  # the column of the numbers
    amounts: tuple[str, ...]  # those that it could have been
    doubt: AmbiguousError | None  # if only its name spoke for it


def target_cells(source: Source, **options: Any) -> Table:
    if callable(read := getattr(source, "read", None)):
        content = read()  # it may be wanted twice
        source = content.encode() if isinstance(content, str) else content
    table = None
    with suppress(NoHeaderError):
        table = read_table(source, **options)
    if table is None or not _has_names(table):  # as when the first column has none
        options["header"] = 1
        table = read_table(source, **options)
    if not _has_names(table):
        raise ValueError("it has no row of column names. Add one, such as sex, people")
    if not 2 <= len(table.columns) <= _MOST_COLUMNS or len(table.cells) > _MOST_ROWS:
        raise ValueError(
            f"a target takes up to {_MOST_ROWS:,} rows, with columns such as context, margin and "
            f"value; this has {len(table.cells):,} rows and the columns {listed(table.columns)}"
        )
    return table


def _has_names(table: Table) -> bool:
    """A year may head the numbers."""
    last = table.columns[-1]
    return not is_figure(last) or bool(re.search(r"\b(19|20)\d\d\b", last))


def lines_of(
    table: Table,
    known: Mapping[str, Sequence[str]],
    decimal: str | None = None,
    amount: str | None = None,
) -> Lines:
    """`known` has the log's columns, with any groups. They settle what the file leaves open."""
    cells = table.cells.map(tidy)
    cells = cells[(cells != "").any(axis=1) & (cells != cells.columns).any(axis=1)]
    layout = layout_of(cells, list(known))
    if not layout.cells:
        raise ValueError(
            "a target needs a column of groups, and one of their counts or shares, but this has "
            f"{listed(table.columns)}" + " and no rows" * cells.empty
        )
    has_means = any(re.match(MEAN, label_key(x)) for x in {cell.label for cell in layout.cells})
    statistics = [n for n in layout.amounts if re.fullmatch(f"{MEAN}|{SD}", label_key(n))]
    numbers = {
        name: figures(cells[name], decimal, table.separator, has_means or name in statistics)
        for name in layout.amounts
    }
    places, texts = {row: place for place, row in enumerate(cells.index)}, cells.to_dict("list")
    firsts = {name: found.first for name, found in numbers.items() if name not in statistics}
    amounts = list(firsts) or statistics[:1]
    if len(firsts) > 1 and layout.is_crossed:  # such as a column for men and one for women
        amounts.append(_SUM)
        numbers[_SUM] = Figures(np.sum([*firsts.values()], axis=0), np.full(len(cells), np.nan))
        texts[_SUM] = [" + ".join(filter(None, row)) for row in cells[list(firsts)].to_numpy()]
    across, columns = _across(firsts, known) if layout.is_crossed else ("", [])
    doubt = None
    if amount is None or amount not in amounts:
        contexts = {cell.row: "" if layout.is_crossed else cell.context for cell in layout.cells}
        amount, is_settled = amounts[-1], True
        if firsts and columns != list(firsts):
            amount, is_settled = amount_column(firsts, map(contexts.get, cells.index))
        question = f"The numbers in {listed(firsts)} differ. Which describe the target?"
        doubt = None if is_settled else AmbiguousError(question, "amount", amounts)
        if amount is None:
            raise AmbiguousError(question, "amount", amounts)

    def line(row: int, context: str, label: str, column: str) -> Line:
        place, (first, second) = places[row], numbers[column]
        return Line(
            row, context, label, texts[column][place], first.item(place), second.item(place)
        )

    by_context: dict[str, list[Line]] = defaultdict(list)
    for row, context, label in layout.cells:
        # Means may have columns of their own, and then the row is named after their context.
        if given := [name for name in statistics if texts[name][places[row]]]:
            name = label if label and context in cells else context
            by_context[name] += [line(row, name, column, column) for column in given]
        elif label or texts[amount][places[row]]:
            by_context[context].append(line(row, context, label, amount))
    parts, wholes = np.sum([firsts[name] for name in columns], axis=0), numbers[amount].first
    if columns and across not in by_context and not (abs(parts - wholes) > wholes / 100).any():
        rows = [row for row, place in places.items() if texts[amount][place]]
        by_context[across] = [line(row, across, name, name) for row in rows for name in columns]
    is_crossed = layout.is_crossed and len(by_context) > 1
    lines = [
        line
        for context, own in by_context.items()
        for line in _with_kinds(
            own, known.get(column_named(context, list(known)) or "", ()), is_crossed
        )
    ]
    totals = {line.row for line in lines if line.kind == "total"}
    used = [line for line in lines if line.kind != "other" and line.row not in totals]
    notes = [*table.notes, *unused_notes([line for line in lines if line.kind == "other"])]
    if len(amounts) > 1:
        notes.append(f"Took the target's numbers from {quoted(amount)}.")
    if not used:
        raise ValueError(f"no row gives a group's share, or a mean. {' '.join(notes)}".rstrip(". "))
    if bare := [line.context for line in used if line.label == BARE_MEAN]:
        notes.append(f"Took the target's two numbers for {listed(bare)} as a mean and an sd.")
    notes += _crossing_notes(used) if is_crossed else _repeat_notes(used) + _total_notes(lines)
    return Lines(tuple(used), tuple(notes), amount, tuple(amounts), doubt)


def _across(names: Collection[str], known: Mapping[str, Sequence[str]]) -> tuple[str, list[str]]:
    """A context whose groups head the columns, as men and women do in a census; and those."""
    for context, groups in known.items():
        if len(own := [name for name in names if find(name, groups) is not None]) > 1:
            return context, own
    return "", []


def is_whole(shares: Sequence[Line]) -> bool:
    """A table often lists the women alone, which must not be read as a target of women."""
    total = sum(line.fraction for line in shares)
    return total >= 0.97 and (len({line.label for line in shares}) > 1 or total in (1, 100))


def unused_notes(lines: Sequence[Line], why: str = "") -> list[str]:
    names = list({line.row: f"{line.row:,} ({quoted(line.name)})" for line in lines}.values())
    rows = "rows" if len(names) > 1 else "row"
    return [f"Did not use {rows} {listing(names, 12)} of the target{why}."] if names else []


def _repeat_notes(lines: Sequence[Line]) -> list[str]:
    seen: set[tuple[str, str]] = set()
    for line in lines:
        if (key := (line.context, label_key(line.label))) in seen and line.kind == "share":
            return [f"Added up the target's rows for one group, such as {quoted(line.name)}."]
        seen.add(key)
    return []


def _total_notes(lines: Sequence[Line]) -> list[str]:
    notes = []
    for total in (line for line in lines if line.kind == "total"):
        own = [line for line in lines if line.context == total.context and line is not total]
        added = sum(line.value for line in own)
        if own and all(line.kind == "share" for line in own) and added < 0.97 * total.value:
            notes.append(
                f"The target's rows for {quoted(total.context)} add up to {added:,.7g} of its "
                f"total of {total.value:,.7g}. The rest is left out."
            )
    return notes


def _crossing_notes(lines: Sequence[Line]) -> list[str]:
    """On the holes in a table that has most crossings. Nested contexts have half at most."""
    by_row: dict[int, dict[str, str]] = defaultdict(dict)
    for line in lines:
        by_row[line.row][line.context] = line.label
    given = dict.fromkeys(tuple(labels.values()) for labels in by_row.values())
    groups = [dict.fromkeys(labels) for labels in zip(*given, strict=False)]
    if not len(given) < math.prod(map(len, groups)) < 2 * len(given):
        return []
    holes = [", ".join(cell) for cell in product(*groups) if cell not in given]
    return [f"The target has no row for {listed(holes)}, and so counts nobody there."]


def _with_kinds(lines: list[Line], groups: Sequence[str], is_crossed: bool) -> list[Line]:
    """One context's lines. The log may well have a group called "Average", "SD" or "Total"."""
    labels = {line.label for line in lines}
    keys = {x: label_key(x) for x in labels if find(x, groups) is None and not as_range(x)}
    # Words are statistics beside a mean, or where none of them could be a group.
    kinds: dict[str, Kind] = {}
    if any(re.match(r"mean\b", key) for key in keys.values()) or (
        all(re.fullmatch(_STATISTICS, key) for key in keys.values())
        and any(re.match(f"{MEAN}|{OTHER_STATISTIC}", key) for key in keys.values())
        and len(keys) == len(labels)
    ):
        for label, key in keys.items():
            is_sd = re.fullmatch(SD, key)
            kinds[label] = "mean" if re.match(MEAN, key) else "sd" if is_sd else "other"
    kinds |= {label: "other" for label, key in keys.items() if _BESIDE_GROUPS.match(key)}
    if len(lines) == 1 and heads_contexts(
        lines[0].context
    ):  # the trial's size, above its characteristics
        kinds |= {label: "other" for label, key in keys.items() if key == "n"}
    for label, key in keys.items():
        if _TOTAL.fullmatch(key) or (is_crossed and key == "all"):
            kinds[label] = "total"
    sums = dict.fromkeys(labels - kinds.keys(), 0.0)
    for line in lines:
        if line.label in sums and line.value > 0:
            sums[line.label] += line.value
    initials = all(len(label) < 3 for label in sums)  # among which N is north, or no
    for label in keys.keys() & sums.keys() - ({"N"} if initials else set()):
        is_sum = len(sums) > 2 and math.isclose(2 * sums[label], sum(sums.values()), rel_tol=0.003)
        if is_sum and _LIKE_A_TOTAL.fullmatch(keys[label]):
            kinds[label] = "total"
    found = [replace(x, kind=kinds[x.label]) if x.label in kinds else x for x in lines]
    found += [
        replace(line, label="sd", value=line.beside, kind="sd")
        for line in found
        if line.kind == "mean" and line.beside > 0 and re.search(rf"\b({SD})", keys[line.label])
    ]
    return _on_one_scale(found)


def _on_one_scale(lines: list[Line]) -> list[Line]:
    """A percent sign may stand after the first share alone."""
    shares = [line for line in lines if line.kind == "share" and line.value > 0]
    signed = {line.row for line in shares if line.text.endswith("%")}
    if len(signed) == len(shares) or sum(line.value for line in shares) < 1.03:
        return lines
    return [replace(x, value=100 * x.value) if x.row in signed else x for x in lines]
