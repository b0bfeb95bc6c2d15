"""Doubts about what a row stands for: its count, and whether its outcome is a total."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from bai_core.arrays import Floats
from bai_core.logs.doubts.batches import are_running_totals
from bai_core.logs.doubts.counts import Counts
from bai_core.logs.doubts.doubt import Doubt, Remedy, dismissal
from bai_core.logs.doubts.evenness import Assignment
from bai_core.logs.doubts.evidence import GROUPS, Evidence
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.reading.squares import could_be_squares, spread_form
from bai_core.messages import quoted

_MOST_OFFERED = 3


class RowChecks:
    def __init__(self, seen: Evidence) -> None:
        self.seen, self.rows, self.reading, self.origin = seen, seen.rows, seen.reading, seen.origin

    def doubts(self) -> Iterator[Doubt]:
        outcome = quoted(self.rows.outcome)
        if names := [column.name for column in self._counts[:_MOST_OFFERED]]:
            yield Doubt(
                "count",
                names[0],
                "The rows look like a summary. Is each one observation, as "
                f"read, or does {' or '.join(map(quoted, names))} say how many?",
                (
                    *(Remedy(f"{quoted(name)} says how many", {"count": name}) for name in names),
                    Remedy("Each row is one observation", {"count": False}),
                ),
            )
        if names := [column.name for column in self._other_counts[:_MOST_OFFERED]]:
            count = self.reading.column("count")
            yield Doubt(
                "count",
                names[0],
                f"{outcome} was taken out of {quoted(count)}. Out of "
                f"{' or '.join(map(quoted, names))}, another arm leads. Which was assigned an arm?",
                tuple(Remedy(f"Out of {quoted(n)}", {"count": n}) for n in [*names, count]),
            )
        if names := [column.name for column in self._squares[:_MOST_OFFERED]]:
            yield Doubt(
                "total",
                names[0],
                f"{' or '.join(map(quoted, names))} could be the sum of squares of {outcome}. "
                f"Then {outcome} is a total, to which one person may add more than 1.",
                (
                    *(
                        Remedy(f"Totals, with {quoted(name)}", {"row": "total", "squares": name})
                        for name in names
                    ),
                    Remedy("Each person adds 0 or 1", {"row": "successes"}),
                ),
            )
        elif spread := self._spread:
            name, form = spread
            own = [Remedy(f"Totals, with {quoted(name)}", {"row": "total", "sd": name})]
            yield Doubt(
                "total",
                name,
                f"{quoted(name)} looks like the {form} of {outcome}, and is too large for outcomes "
                f"of 0 or 1. Then {outcome} is a total."
                + " To read it so, add a column with the sd to the file."
                * (form != "sd"),
                (*own * (form == "sd"), Remedy("Each person adds 0 or 1", {"row": "successes"})),
            )
        if self._are_running:
            yield Doubt(
                "running",
                self.rows.outcome,
                f"{outcome} and {quoted(self.reading.column('count'))} look like running totals, "
                "which count the same people in row after row. If so, keep only the largest row "
                "of each arm and group in the file.",
                (dismissal("Each row has new people", self.rows.outcome, self.origin.settled),),
            )
        if self._are_totals:
            count = quoted(self.reading.column("count"))
            yield Doubt(
                "total",
                self.rows.outcome,
                f"{outcome} was read as a mean, but it looks like a total over {count}.",
                (
                    Remedy("It is a total", {"row": "total"}),
                    Remedy("It is a mean", {"row": "mean"}),
                ),
            )

    def standing_out(self) -> set[str]:
        return {column.name for column in (*self._counts, *self._other_counts, *self._squares)}

    @cached_property
    def counts(self) -> Counts:
        return Counts(self.seen.layout, self.seen.unused)

    @cached_property
    def _counts(self) -> list[Spare]:
        choices = self.origin.choices
        if self.reading.row != "observation" or choices.row or choices.count is False:
            return []
        if self.reading.has_unused_spread:
            found = self.counts.candidates
        else:
            assignment = Assignment(self.seen.layout, self.seen.layout.draws(self.rows.units))
            found = self.counts.suspects(
                lambda column: assignment.split(column, GROUPS).chance < self.seen.level / 3,
                self.seen.level / 3,
            )
        return [column for column in found if column.name not in self.origin.settled]

    @cached_property
    def _other_counts(self) -> list[Spare]:
        """Where only its name spoke for the count."""
        if self.reading.row != "successes" or self.origin.choices.count:
            return []
        passed = {*self.origin.settled, *(column.name for column in self._squares)}
        return [column for column in self.counts.rivals() if column.name not in passed]

    @cached_property
    def _beside_successes(self) -> list[Spare]:
        """The numbers that could show an outcome, read as successes unasked, to be a total."""
        if self.reading.row != "successes" or self.origin.choices.row:
            return []
        return [c for c in self.seen.unused if c.is_number and c.name not in self.origin.settled]

    @cached_property
    def _totals(self) -> Floats:
        return (self.rows.means * self.rows.counts).round()

    @cached_property
    def _squares(self) -> list[Spare]:
        return [
            column
            for column in self._beside_successes
            if could_be_squares(self._totals, self.rows.counts, column.numbers, column.name)
        ]

    @cached_property
    def _spread(self) -> tuple[str, str] | None:
        """A column that gives the sums of squares in another form, and that form."""
        for column in (c for c in self._beside_successes if not c.is_whole):
            if form := spread_form(self._totals, self.rows.counts, column.numbers, self.seen.level):
                return column.name, form
        return None

    @property
    def _are_running(self) -> bool:
        is_open = self.rows.outcome not in self.origin.settled
        return is_open and are_running_totals(self.rows, self.seen.layout.cells)

    @property
    def _are_totals(self) -> bool:
        """Whether the means follow their counts, or another column holds their ratio."""
        rows = self.rows
        if self.reading.row != "mean" or self.origin.choices.row or not (rows.means > 0).all():
            return False
        each = rows.means / rows.counts
        wide = rows.counts.max() >= 2 * rows.counts.min() and len(each) > 3
        if wide and 3 * np.log(each).std() < np.log(rows.means).std():
            return True
        numbers = (column.numbers for column in self.seen.unused if column.is_number)
        return rows.counts.min() > 1 and any(np.allclose(x, each, 0.02, 0) for x in numbers)
