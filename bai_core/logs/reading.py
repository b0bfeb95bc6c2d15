"""From a table to a log: choose columns, set missing rows aside, and sum up each cell."""

import warnings
from collections.abc import Collection, Iterable

import numpy as np

from bai_core.arrays import Bools, Floats, Ints, as_whole, check_choice
from bai_core.logs.column import Column, Labels
from bai_core.logs.contexts import MOST_SPELLINGS, context_groups
from bai_core.logs.guesses import guess_columns, guess_summary
from bai_core.logs.labels import MISSING_WORDS, label_key, several
from bai_core.logs.limits import MAX_ARMS, MAX_GROUPS
from bai_core.logs.log import Log
from bai_core.logs.messages import LogWarning, counted, listed, quoted
from bai_core.logs.numbers import parse_numbers
from bai_core.logs.outcomes import outcome_values
from bai_core.logs.summaries import summary_counts, summary_squares
from bai_core.logs.table import Source, Table, read_table


def read_log(
    path: Source,
    arm: str | None = None,
    context: str | None = None,
    outcome: str | None = None,
    *,
    count: str | None = None,
    sd: str | None = None,
    lower_is_better: bool = False,
    bins: int | None = None,
    success: object = None,
    missing: Iterable[object] = (),
    decimal: str | None = None,
    match_case: bool = False,
    sheet: str | None = None,
) -> Log:
    """Read an experiment's rows, or its summary table. docs/your-data.md explains the options.

    Each of the log's `notes`, such as a count of rows left out, is also issued as a LogWarning.

    >>> rows = b"arm,site,y\\nA,north,1\\nA,south,3\\nB,north,2\\nB,south,0"
    >>> read_log(rows, arm="arm", context="site", outcome="y").means({"north": 1}).to_dict()
    {'A': 1.0, 'B': 2.0}
    """
    roles = {"arm": arm, "context": context, "outcome": outcome}
    given = {role: str(name) for role, name in roles.items() if name is not None}
    table = read_table(path, sheet, given.values())
    names = {role: table.find(role, name) for role, name in given.items()}
    guesses = []
    if len(names) < len(roles):
        names = vars(guess_columns(table, names))
        guesses = [f"Took {quoted(names[r])} as the {r}." for r in roles if r not in given]
    if count is None:
        count, likely_sd = guess_summary(table, **names)
        sd = sd or likely_sd
    log = log_from_table(
        table,
        names["arm"],
        names["context"],
        names["outcome"],
        count=count,
        sd=sd,
        lower_is_better=lower_is_better,
        bins=bins,
        success=success,
        missing=missing,
        decimal=decimal,
        match_case=match_case,
    )
    for note in (*guesses, *log.notes):
        warnings.warn(note, LogWarning, stacklevel=2)
    return log


def log_from_table(
    table: Table,
    arm: str,
    context: str,
    outcome: str,
    *,
    count: str | None = None,
    sd: str | None = None,
    lower_is_better: bool = False,
    bins: int | None = None,
    success: object = None,
    missing: Iterable[object] = (),
    decimal: str | None = None,
    match_case: bool = False,
) -> Log:
    """`read_log` on a table that is already read, with nothing guessed and no warnings."""
    if bins is not None:
        bins = as_whole("bins", bins, 0, MAX_GROUPS)
    if decimal is not None:
        check_choice("decimal", decimal, (".", ","))
    roles = {"arm": arm, "context": context, "outcome": outcome, "count": count, "sd": sd}
    columns = _columns(table, {role: name for role, name in roles.items() if name is not None})
    marks = {str(mark).strip().lower() for mark in several(missing)}
    kept, left_out, notes = _complete_rows(table, columns, marks)
    columns = {role: column.only(kept) for role, column in columns.items()}
    numbers = {
        role: parse_numbers(column.texts, column.name, decimal, table.separator, role == "count")
        for role, column in columns.items()
        if role != "arm"
    }
    arms = _arms(columns["arm"], match_case)
    groups, binned = context_groups(columns["context"], numbers["context"], bins, match_case)
    values, counted_label = outcome_values(columns["outcome"], numbers["outcome"], success)
    if count is None:
        weights, squares = np.ones(len(values)), np.zeros(len(values))
        is_rate = bool(((values == 0) | (values == 1)).all())
    else:
        weights = summary_counts(columns["count"], numbers["count"])
        squares = summary_squares(
            columns["outcome"], values, weights, columns.get("sd"), numbers.get("sd")
        )
        is_rate = sd is None
        notes.append(f"Read as a summary table, with counts from {quoted(columns['count'].name)}.")
    if len(table.sheets) > 1:
        notes.append(f"Read the sheet {quoted(table.sheet)}, of {listed(table.sheets)}.")

    shape = len(arms.names), len(groups.names)
    cells = arms.codes * shape[1] + groups.codes
    counts = np.bincount(cells, weights, shape[0] * shape[1]).astype(float)
    means = _means(cells, values, weights, len(counts))
    residuals = values - means[cells]
    spread = np.bincount(cells, squares + weights * residuals**2, len(counts))
    extremes = np.zeros((len(counts), 2))
    np.minimum.at(extremes[:, 0], cells, residuals)
    np.maximum.at(extremes[:, 1], cells, residuals)
    x = numbers["context"][columns["context"].codes]
    return Log(
        arm=columns["arm"].name,
        context=columns["context"].name,
        outcome=columns["outcome"].name,
        arms=arms.names,
        groups=groups.names,
        counts=counts.reshape(shape),
        cell_means=means.reshape(shape),
        cell_squares=spread.reshape(shape).astype(float),
        cell_extremes=extremes.reshape(*shape, 2),
        cell_contexts=_means(cells, x, weights, len(counts)).reshape(shape),
        is_rate=is_rate,
        success=counted_label,
        lower_is_better=bool(lower_is_better),
        binned=binned,
        rows_left_out=left_out,
        reading_notes=(*notes, *arms.notes, *groups.notes),
    )


def _columns(table: Table, roles: dict[str, str]) -> dict[str, Column]:
    names = {role: table.find(role, name) for role, name in roles.items()}
    for name in names.values():
        sharing = [role for role in names if names[role] == name]
        if len(sharing) > 1:
            raise ValueError(
                f"{quoted(name)} cannot be both the {sharing[0]} and the {sharing[1]}. "
                "Choose a different column for each"
            )
    if "sd" in names and "count" not in names:
        raise ValueError("a summary table with an sd column needs a count column too")
    return {role: Column.of(table.cells[name]) for role, name in names.items()}


def _complete_rows(
    table: Table, columns: dict[str, Column], marks: Collection[str]
) -> tuple[Bools, int, list[str]]:
    """The rows to use, how many others hold anything, and notes on those."""
    gaps = {}
    for role, column in columns.items():
        words = {"", *marks}
        if role in ("outcome", "count"):
            words |= MISSING_WORDS - ({"none"} if _none_is_an_answer(column) else set())
        if role != "sd":
            gaps[column.name] = column.holds(words | ({"0"} if role == "count" else set()))
    incomplete = np.any(list(gaps.values()), axis=0)
    ignored = np.all([column.holds([""]) for column in columns.values()], axis=0)
    for name in table.columns if ignored.any() else ():
        ignored[ignored] = (table.cells[name][ignored].str.strip() == "").to_numpy(bool)
    # Files joined end to end repeat their header.
    ignored |= np.all([column.holds([column.name.lower()]) for column in columns.values()], axis=0)
    kept, left_out = ~incomplete & ~ignored, incomplete & ~ignored
    causes = ", ".join(
        f"{(gap & left_out).sum():,} with no {quoted(name)}"
        for name, gap in gaps.items()
        if (gap & left_out).any()
    )
    if not kept.any():
        raise ValueError(
            f"no row is complete: {causes}. Choose other columns"
            if causes
            else "the table has column names but no rows"
        )
    total = int(left_out.sum())
    first = table.cells.index[left_out.argmax()]
    note = (
        f"Left out {counted(total, 'row')} of {total + kept.sum():,}: {causes} (see row {first:,})."
    )
    return kept, total, [note] if total else []


def _none_is_an_answer(outcome: Column) -> bool:
    """As in a column of "None" and "Some"."""
    if len(outcome.texts) > 10:
        return False
    others = {label_key(text) for text in outcome.texts} - MISSING_WORDS - {""}
    return len(others) == 1 and others.pop()[0].isalpha()


def _arms(column: Column, match_case: bool) -> Labels:
    arms = column.labels(match_case) if len(column.texts) <= MOST_SPELLINGS else None
    if arms is None or len(arms.names) > MAX_ARMS:
        raise ValueError(
            f"the arm column {quoted(column.name)} has {len(column.texts):,} different values, "
            f"such as {listed(column.texts[:3])}, and the limit is {MAX_ARMS} arms. Choose the "
            "column that says which treatment each row got"
        )
    return arms


def _means(cells: Ints, values: Floats, weights: Floats, size: int) -> Floats:
    """0 in a cell with no rows."""
    totals = np.bincount(cells, weights * values, size)
    return totals / np.maximum(np.bincount(cells, weights, size), 1)
