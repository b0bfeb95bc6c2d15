"""From the user's choices to a log. reading_controls.py shows those choices."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bai_core.logs.log import Log
from bai_core.logs.read import log_from_table
from bai_core.logs.reading.choices import Choices
from bai_core.logs.reading.contexts import Bins
from bai_core.logs.reading.guesses import check_not_wide, guess_columns
from bai_core.logs.reading.names import guess_lower_is_better, spread_kind
from bai_core.messages import AmbiguousError, quoted
from bai_core.scenarios.scenario import MAX_GROUPS
from bai_core.tables.table import Table
from bai_ui.data.desk import choose, chosen, desk, forget
from bai_ui.data.typed import typed_number

NONE = ""  # no column is called this


@dataclass(frozen=True)
class Attempt:
    choices: Choices
    whole: Log | None = None  # before any arm or group is left out
    log: Log | None = None  # None if there is an error
    error: ValueError | None = None

    @property
    def question(self) -> AmbiguousError | None:
        return self.error if isinstance(self.error, AmbiguousError) else None

    @property
    def is_confirmed(self) -> bool:
        """The example needs no confirming, unless the numbers question how it is read."""
        if self.whole is None or self.log is None:
            return False
        if any(doubt.is_about_rows for doubt in self.log.doubts):
            return False
        return desk().name is None or chosen("confirmed") == gist(self.whole)


def gist(log: Log) -> tuple[object, ...]:
    """What a confirmation covers. A change of contexts or of units needs no new one."""
    reading = log.reading
    columns = [reading.column(role) for role in ("arm", "outcome", "count", "sd", "se", "squares")]
    return *columns, reading.row, reading.decimal, log.success


def attempt() -> Attempt:
    current, whole = desk(), None
    choices = Choices(chosen("arm"), chosen("contexts"), chosen("outcome"))
    try:
        choices = _columns(current.table, choices)
        choices = _options(choices)
        if chosen("arm") is None:
            try:
                current.computed("wide", check_not_wide, current.table)
            except ValueError:
                choices = replace(choices, arm=None)
                raise
        if not choices.context:
            raise ValueError("choose a context: a column in which the target differs from the log")
        whole = current.computed("whole", log_from_table, current.table, choices)
        log = current.computed("log", _without, whole, left_out(whole))
    except ValueError as error:
        return Attempt(choices, whole, error=error)
    return Attempt(choices, whole, log)


def _columns(table: Table, given: Choices) -> Choices:
    guess = desk().computed("guess", lambda: guess_columns(table.without_descriptions()))
    contexts = [guess.context] if given.context is None else given.context
    return Choices(given.arm or guess.arm, contexts, given.outcome or guess.outcome)


def _options(columns: Choices) -> Choices:
    """What concerns the outcome is kept by outcome, so that it never outlives a change of it."""
    outcome = str(columns.outcome)
    row = chosen(f"row {outcome}")
    spread = chosen(f"spread {outcome}") if row in (None, "mean", "total") else None
    kind = spread and chosen(f"kind {spread}", spread_kind(spread) or "sd")
    better = chosen(f"better {outcome}", "Lower" if guess_lower_is_better(outcome) else "Higher")
    return replace(
        columns,
        row=row,
        count=None if row == "observation" else chosen(f"count {outcome}"),
        sd=spread if kind == "sd" else None,
        se=spread if kind == "se" else None,
        squares=chosen(f"squares {outcome}") if row in (None, "total") else None,
        settled=tuple(chosen("settled", ())),
        unit=False if chosen("unit") == NONE else chosen("unit"),
        weight=chosen("weight") or None,
        lower_is_better=better == "Lower",
        bins={name: _bins(name) for name in columns.context or ()},
        success=chosen(f"success {outcome}"),
        missing=[mark for mark in chosen("missing", "").split(";") if mark.strip()],
        decimal=chosen("decimal"),
        match_case=chosen("match case", False),
        keep_totals=chosen("keep totals", False),
    )


def _bins(context: str) -> Bins:
    """One number says how many. More, or one with a semicolon, are edges."""
    text = chosen(f"bins {context}", "").strip()
    if not text or text.isdecimal():
        if text and int(text[:9]) > MAX_GROUPS:
            raise ValueError(f"{quoted(context)} can be cut into at most {MAX_GROUPS} groups")
        return int(text[:9]) if text else None
    parts = re.split(r";|,? +", text)
    edges = (typed_number(part, f"an edge of {quoted(context)}") for part in parts)
    return [edge for edge in edges if edge is not None]


def left_out(log: Log) -> dict[str, list[str]]:
    """By column, the arm's first."""
    columns = {log.arm: log.arms, **log.contexts}
    return {
        name: [label for label in chosen(f"without {name}", []) if label in labels]
        for name, labels in columns.items()
    }


def leave_out(labels: dict[str, list[str]]) -> None:
    for name, more in labels.items():
        choose(f"without {name}", list(dict.fromkeys([*chosen(f"without {name}", []), *more])))


def _without(log: Log, labels: dict[str, list[str]]) -> Log:
    return log.without(arms=labels[log.arm], groups={name: labels[name] for name in log.contexts})


def apply(outcome: object, arguments: Mapping[str, Any]) -> None:
    """Make the choices that these arguments of `read_log` stand for."""
    for option, value in arguments.items():
        if option == "count":
            choose(f"count {outcome}", value or None)
            if not value or chosen(f"row {outcome}") == "observation":
                choose(f"row {outcome}", None if value else "observation")
        elif option in ("sd", "se"):
            choose(f"spread {outcome}", value)
            choose(f"kind {value}", option)
        elif option == "bins":
            for name, bins in value.items():
                if isinstance(bins, int) and str(bins) != chosen(f"bins {name}"):
                    choose(f"bins {name}", str(bins))
                    forget(f"target {name}: share")
        elif option == "missing":
            choose("missing", ";".join(value))
        elif option in ("row", "squares", "success"):
            choose(f"{option} {outcome}", value)
        else:
            choose("contexts" if option == "context" else option, value)
