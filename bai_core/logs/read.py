"""From a table to a log: give columns their roles, set rows aside, and turn text into numbers."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd

from bai_core.arrays import Ints, check_choice
from bai_core.labels import find, position, several
from bai_core.logs.doubts.codes import code_doubts
from bai_core.logs.doubts.evidence import Origin
from bai_core.logs.log import Log
from bai_core.logs.messages import warn
from bai_core.logs.reading import summaries
from bai_core.logs.reading.choices import MAX_CONTEXTS, Choices, Named, Reading
from bai_core.logs.reading.contexts import MOST_SPELLINGS, Bins, read_context
from bai_core.logs.reading.guesses import check_not_wide, guess_columns
from bai_core.logs.reading.outcomes import code_notes, outcome_values
from bai_core.logs.reading.selection import Selection
from bai_core.logs.reading.shapes import Evidence, settle_shape
from bai_core.logs.reading.units import crossover_notes, likely_unit, unit_codes
from bai_core.logs.reading.value_labels import for_roles
from bai_core.logs.rows import Context, LogRows
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_ARMS
from bai_core.tables.column import Column, Labels
from bai_core.tables.files import Source, read_table
from bai_core.tables.table import Table


def read_log(
    path: Source,
    arm: str | None = None,
    context: str | Sequence[str] | None = None,
    outcome: str | None = None,
    *,
    count: Named = None,
    sd: str | None = None,
    se: str | None = None,
    unit: Named = None,
    weight: str | None = None,
    row: str | None = None,
    lower_is_better: bool = False,
    bins: Bins | Mapping[str, Bins] = None,
    success: object = None,
    missing: Iterable[object] = (),
    decimal: str | None = None,
    match_case: bool = False,
    keep_totals: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    header: int | None = None,
    squares: Named = None,
    settled: str | Sequence[str] = (),
) -> Log:
    """Read an experiment's rows, or its summary table. docs/your-data.md explains the options.

    Each of the log's `notes`, such as a count of rows left out, is also issued as a LogWarning.

    >>> rows = b"arm,site,y\\nA,north,1\\nA,south,3\\nB,north,2\\nB,south,0"
    >>> read_log(rows, arm="arm", context="site", outcome="y").means({"north": 1}).to_dict()
    {'A': 1.0, 'B': 2.0}
    """
    choices = Choices(
        *(arm, context, outcome, count, sd, se, unit, weight, row, lower_is_better, bins),
        *(success, missing, decimal, match_case, keep_totals, squares, settled),
    )
    expected = [name for _, name in _named(choices)]
    table = read_table(
        path, expected, sheet=sheet, encoding=encoding, separator=separator, header=header
    )
    log = log_from_table(table, choices)
    warn(log.notes)
    return log


def log_from_table(table: Table, choices: Choices) -> Log:
    """`read_log` on a table that is already read, with no warnings."""
    if choices.decimal is not None:
        check_choice("decimal", choices.decimal, (".", ","))
    table = table.without_descriptions()
    roles, guesses = _roles(table, choices)
    table = for_roles(table, roles, choices)
    data = Selection(table, roles, choices)
    values, success = outcome_values(*data.numbers("outcome"), choices.success)
    outcome = data.one("outcome"), values, success is not None
    shape = settle_shape(Evidence(table, roles, data.labels, *outcome, choices.decimal), choices)
    if not roles.keys() >= shape.roles.keys():
        data = Selection(table, roles | shape.roles, choices)
    data.leave_out_totals()
    rows, notes = _rows(data, shape.row)
    found = [*table.notes, *shape.notes, *notes, *guesses]
    if data.decimal == "," and not choices.decimal:
        found.append("Read commas in numbers as decimal marks.")
    reading = Reading(
        roles=data.roles,
        row=shape.row,
        outcomes=() if success is None else data.one("outcome").labels().names,
        decimal=data.decimal,
        encoding=table.encoding,
        separator=table.separator,
        header=table.header,
        sheet=table.sheet,
        has_unused_spread=shape.has_unused_spread,
    )
    settled = tuple(table.find("settled", name) for name in several(choices.settled))
    places = table.cells.index.get_indexer(pd.Index(data.one("arm").rows))
    codes = tuple(code_doubts(table, choices.missing, settled))
    origin = Origin(table.cells, places, choices, data.marks, settled, codes)
    return Log.of(rows, reading, origin, data.left_out, (*data.notes, *found))


def _named(choices: Choices) -> list[tuple[str, str]]:
    """The roles that the user gave, each with its column."""
    contexts = [] if choices.context is None else several(choices.context)
    if len(contexts) > MAX_CONTEXTS:
        raise ValueError(f"there are {len(contexts)} contexts, and the limit is {MAX_CONTEXTS}")
    others = ("outcome", "count", "sd", "se", "squares", "unit", "weight")
    pairs = [("arm", choices.arm), *(("context", name) for name in contexts)]
    pairs += [(role, getattr(choices, role)) for role in others]
    return [(role, str(name)) for role, name in pairs if name is not None and name is not False]


def _roles(table: Table, choices: Choices) -> tuple[dict[str, str], list[str]]:
    """Each column's role, and notes on those that were guessed."""
    if choices.arm is None or find(choices.arm, table.columns) is None:
        check_not_wide(table)
    if choices.sd is not None and choices.se is not None:
        raise ValueError("give an sd column or a standard error column, not both")
    roles: dict[str, str] = {}
    for role, given in _named(choices):
        name = table.find(role, given)
        if name in roles:
            raise ValueError(
                f"{quoted(name)} cannot be both the {roles[name]} and the {role}. "
                "Choose a different column for each"
            )
        roles[name] = role
    known = {role: name for name, role in roles.items()}
    if known.keys() >= {"arm", "context", "outcome"}:
        return roles, []
    guess = vars(guess_columns(table, known, roles))
    guessed = {name: role for role, name in guess.items() if role not in known}
    return roles | guessed, [
        f"Took {quoted(name)} as the {role}." for name, role in guessed.items()
    ]


def _rows(data: Selection, row: str) -> tuple[LogRows, list[str]]:
    choices, arm = data.choices, data.one("arm")
    arms = _arms(arm, choices.match_case)
    contexts, notes = _contexts(data)
    outcome, numbers = data.numbers("outcome")
    means, success = outcome_values(outcome, numbers, choices.success)
    counts, squares, peaks = np.ones(len(means)), np.zeros(len(means)), None
    if row != "observation":
        counts = summaries.read_counts(*data.numbers("count"))
    if row in ("observation", "frequency"):
        is_rate = bool(((means == 0) | (means == 1)).all())
        notes += code_notes(outcome.name, means)
    elif row == "total":
        if data.every("squares"):
            given = summaries.read_sizes("sum of squares", *data.numbers("squares"))
            squares = summaries.about_the_mean(data.one("squares"), given, means, counts)
            peaks = summaries.peaks(given, means)
        is_rate, means = False, means / counts
    elif is_rate := row != "mean":
        means = summaries.rates(row, outcome, means, counts)
        squares = counts * means * (1 - means)
    for role in {"sd", "se"}.intersection(data.roles.values()):
        spreads = summaries.read_sizes(role, *data.numbers(role), needed=counts > 1)
        squares = (counts - 1) * spreads**2 * (counts if role == "se" else 1)
    weights = None
    if data.every("weight"):
        weights = summaries.read_sizes("weight", *data.numbers("weight"))
        weights = np.maximum(weights / weights.mean(), 1e-100)

    unit, units = next((name for name, role in data.roles.items() if role == "unit"), None), None
    if choices.unit is None:
        unit, found = likely_unit(data.table, data.roles, arm.rows, data.marks)
        notes += found
    if unit is not None:
        data.roles[unit] = "unit"
        units = unit_codes(data.table, unit, arm.rows, data.marks)
        notes += crossover_notes(unit, units, arms.codes)
    elif row == "total" and {"squares", "sd", "se"}.isdisjoint(data.roles.values()):
        units = _rows_as_units(outcome.name, arms, contexts[0])
    rows = LogRows(
        *(arm.name, outcome.name, arms.names, arms.codes, contexts, counts, means, squares),
        *(weights, units, is_rate, success, bool(choices.lower_is_better), peaks),
    )
    return rows, [*arms.notes, *notes]


def _rows_as_units(outcome: str, arms: Labels, context: Context) -> Ints:
    """Totals with no sums of squares show their noise only from row to row."""
    if len(arms.codes) < 2 * len(np.unique(arms.codes * len(context.groups) + context.codes)):
        raise ValueError(
            f"the totals in {quoted(outcome)} do not say how much people differ. Add a column "
            "with their sums of squares, or give several rows, such as days, for each arm and group"
        )
    return np.arange(len(arms.codes))


def _contexts(data: Selection) -> tuple[tuple[Context, ...], list[str]]:
    """`bins` that name no column are for every context of numbers."""
    names, bins = [column.name for column in data.every("context")], data.choices.bins
    parsed = [data.numbers("context", place) for place in range(len(names))]
    if isinstance(bins, Mapping):
        cuts = {position(name, names, "context"): value for name, value in bins.items()}
    else:
        numeric = [i for i, (_, numbers) in enumerate(parsed) if not np.isnan(numbers).all()]
        cuts = dict.fromkeys(numeric or [0], bins)
    read = [
        read_context(*column, cuts.get(place), data.choices.match_case)
        for place, column in enumerate(parsed)
    ]
    return tuple(context for context, _ in read), [note for _, notes in read for note in notes]


def _arms(column: Column, match_case: bool) -> Labels:
    arms = column.labels(match_case) if len(column.texts) <= MOST_SPELLINGS else None
    if arms is None or len(arms.names) > MAX_ARMS:
        raise ValueError(
            f"the arm column {quoted(column.name)} has {len(column.texts):,} different values, "
            f"such as {listed(column.texts[:3])}, and the limit is {MAX_ARMS} arms. Choose the "
            "column that says which treatment each row got"
        )
    return arms
