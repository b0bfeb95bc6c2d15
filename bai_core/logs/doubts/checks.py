"""Every check, run on the columns that have no role."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import Bools, Ints
from bai_core.logs.doubts.batches import are_running_totals
from bai_core.logs.doubts.counts import Counts
from bai_core.logs.doubts.doubt import BUDGET, Doubt, Remedy, dismissal
from bai_core.logs.doubts.evenness import Assignment, Split, chance_within
from bai_core.logs.doubts.layout import Layout, is_constant_in
from bai_core.logs.doubts.repeats import Repeats, repeats
from bai_core.logs.doubts.spare import Spare, read_spare
from bai_core.logs.reading.choices import MAX_CONTEXTS, Choices, Reading
from bai_core.logs.reading.squares import could_be_squares, spread_form
from bai_core.logs.rows import Context, LogRows
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS

# A large log is screened on a sample, and only the columns that stand out there are read whole.
_SAMPLE_CELLS, _SAMPLE_ROWS = 2_000_000, (4000, 40_000)
_STANDS_OUT = 0.02
_MOVES = 0.05  # the level for a column's effect, once it is known to be uneven
_GROUPS = 20  # of a column of numbers or dates
_SORTED = 0.8  # of neighbours share an arm, beyond chance, in a file that was sorted by it
_MOST_OFFERED = 3


@dataclass(frozen=True, eq=False)
class Origin:
    """The table that a log was read from."""

    cells: pd.DataFrame
    places: Ints  # of the log's rows in it
    choices: Choices
    marks: Collection[str]  # of missing values
    settled: tuple[str, ...]  # columns
    codes: tuple[Doubt, ...] = ()  # which the labels of its values raise

    def only(self, kept: Bools) -> "Origin":
        return replace(self, places=self.places[kept])


def doubts_of(rows: LogRows, reading: Reading, origin: Origin) -> tuple[Doubt, ...]:
    """One about the rows comes alone, since the other checks would rest on a wrong reading."""
    checks = _sampled(rows, reading, origin)
    if len(checks.rows.counts) < len(rows.counts):
        checks = Checks(rows, reading, origin, checks.standing_out(), checks.level)
    return tuple(checks.of_rows()) or (
        *origin.codes,
        *checks.of_units(),
        *checks.of_ids(),
        *checks.of_splits(),
        *checks.of_batches(),
    )


def likeliest_count(rows: LogRows, reading: Reading, origin: Origin) -> str | None:
    return next((c.name for c in _sampled(rows, reading, origin).counts.candidates), None)


def _sampled(rows: LogRows, reading: Reading, origin: Origin) -> "Checks":
    """A context in coarse bins is checked too, for what the bins hide."""
    names = [name for name in origin.cells.columns if name not in reading.roles]
    names += [c.name for c in rows.contexts if c.binned and 2 * len(c.groups) <= MAX_GROUPS]
    size = int(np.clip(_SAMPLE_CELLS // max(len(names), 1), *_SAMPLE_ROWS))
    if len(rows.counts) > 2 * size:
        kept = np.random.default_rng(0).random(len(rows.counts)) < size / len(rows.counts)
        kept[np.unique(rows.arm_codes, return_index=True)[1]] = True
        rows, origin = rows.only(kept), origin.only(kept)
    return Checks(rows, reading, origin, names, BUDGET / max(len(names), 1))


@dataclass(frozen=True, eq=False)
class Checks:
    rows: LogRows
    reading: Reading
    origin: Origin
    names: Sequence[str]
    level: float  # for one check of one column

    @cached_property
    def columns(self) -> list[Spare]:
        origin = self.origin
        return [read_spare(origin.cells[name], origin.places, origin.marks) for name in self.names]

    @cached_property
    def unused(self) -> list[Spare]:
        return [column for column in self.columns if column.name not in self.reading.roles]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.rows)

    @cached_property
    def counts(self) -> Counts:
        return Counts(self.layout, self.unused)

    def standing_out(self) -> list[str]:
        names = {column.name for column in (*self._counts, *self._other_counts, *self._squares)}
        names |= {self._id.column.name} if self._id else set()
        names |= {c.name for c in self._divisions if self._split(c).chance < _STANDS_OUT}
        return [name for name in self.names if name in names]

    def of_rows(self) -> Iterator[Doubt]:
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

    def of_units(self) -> Iterator[Doubt]:
        """Counting by sites widens the intervals, but does not mend an uneven split across them."""
        name = self._id.column.name if self._id else self.reading.column("unit")
        if name is None or name in self.origin.settled:
            return
        column = read_spare(self.origin.cells[name], self.origin.places, self.origin.marks).by_day()
        if chance_within(self.layout, column) < BUDGET:
            finding = (
                f"Arms were not assigned evenly across {quoted(name)}, which also moves the "
                "outcome: the arms compare differently among rows that have the same one."
            )
            can_add = self._id and column.distinct <= MAX_GROUPS  # a unit cannot be a context too
            ways = self._adjustments(column) if can_add else ()
            keep = dismissal(f"Ignore {quoted(name)}", name, self.origin.settled)
            yield Doubt("uneven", name, finding, (*ways, keep))

    def of_ids(self) -> Iterator[Doubt]:
        if self._id is None or self._id.column.name in self.origin.settled:
            return
        loyalty, distinct, column = self._id
        if self.origin.choices.unit is False and not column.is_date:
            return
        name, size = quoted(column.name), f"{distinct:,} values in {len(self.rows.counts):,} rows"
        finding = (
            f"{name} looks like an ID that repeats: it has {size}, and rows with the same one "
            f"{'tend to share an arm' if loyalty else 'have like outcomes'}. Then rows are not "
            "independent, and the intervals should count its values."
        )
        if column.is_date:
            finding = (
                f"The arms ran at different times: most days in {name} have only one. The "
                "intervals should count days, and even then a trend would pass for an arm’s effect."
            )
        count = Remedy(f"Count by {name}", {"unit": column.name})
        keep = dismissal("The rows are independent", column.name, self.origin.settled)
        yield Doubt("id", column.name, finding, (count, keep))

    def of_splits(self) -> Iterator[Doubt]:
        # Batches may be of any size, so there the column's effect has to bear the budget too.
        moves = _MOVES if self.reading.row == "observation" else self.level
        found = [
            (column, split)
            for column in self._divisions
            if (split := self._split(column)).chance < self.level
            if split.chance_of_effect < moves and not self._is_made_after(column)
        ]
        for column, split in sorted(found, key=lambda pair: (not pair[0].is_date, pair[1].chance)):
            finding, words = split.describe(column.name), f"Ignore {quoted(column.name)}"
            if not column.is_date and column.name not in self.reading.roles:
                finding += " Ignore it only if it was measured after the arm was given."
                words = "It was measured afterwards"
            keep = dismissal(words, column.name, self.origin.settled)
            yield Doubt("uneven", column.name, finding, (*self._adjustments(column), keep))

    def of_batches(self) -> Iterator[Doubt]:
        name, times = self.rows.outcome, self.rows.excess_spread
        if times is not None and name not in self.origin.settled:
            cell = listed([self.rows.arm, *(context.name for context in self.rows.contexts)], 3)
            yield Doubt(
                "batches",
                name,
                f"Rows with the same {cell} differ in {quoted(name)} {times:,.1f} times as much "
                f"as their counts in {quoted(self.reading.column('count'))} allow. The intervals "
                "were widened, to count rows and not observations.",
                (dismissal("Accept the wider intervals", name, self.origin.settled),),
            )

    @cached_property
    def _counts(self) -> list[Spare]:
        choices = self.origin.choices
        if self.reading.row != "observation" or choices.row or choices.count is False:
            return []
        if self.reading.has_unused_spread:
            found = self.counts.candidates
        else:
            assignment = Assignment(self.layout, self.layout.draws(self.rows.units))
            found = self.counts.suspects(
                lambda column: assignment.split(column, _GROUPS).chance < self.level / 3,
                self.level / 3,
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
    def _squares(self) -> list[Spare]:
        if self.reading.row != "successes" or self.origin.choices.row:
            return []
        totals = (self.rows.means * self.rows.counts).round()
        return [
            column
            for column in self.unused
            if column.is_number and column.name not in self.origin.settled
            if could_be_squares(totals, self.rows.counts, column.numbers, column.name)
        ]

    @cached_property
    def _spread(self) -> tuple[str, str] | None:
        """A column that gives the sums of squares in another form, and that form."""
        if self.reading.row != "successes" or self.origin.choices.row:
            return None
        totals, counts = (self.rows.means * self.rows.counts).round(), self.rows.counts
        for column in self.unused:
            if column.is_number and not column.is_whole and column.name not in self.origin.settled:
                form = spread_form(totals, counts, column.numbers, self.level)
                if form:
                    return column.name, form
        return None

    @property
    def _are_running(self) -> bool:
        is_open = self.rows.outcome not in self.origin.settled
        return is_open and are_running_totals(self.rows, self.layout.cells)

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
        numbers = (column.numbers for column in self.unused if column.is_number)
        return rows.counts.min() > 1 and any(np.allclose(x, each, 0.02, 0) for x in numbers)

    @cached_property
    def _id(self) -> Repeats | None:
        """The likeliest only: whatever else belongs to a person repeats with their ID."""
        draws = self.layout.draws(self.rows.units)
        columns = (column.by_day() for column in self.unused if not self._is_a_measure(column))
        found = (repeats(self.layout, draws, column, self.level) for column in columns)
        return max(filter(None, found), key=lambda r: (round(r[0], 2), r[1]), default=None)

    @cached_property
    def _assignment(self) -> Assignment:
        """A repeating ID would make any of its columns look uneven, so its rows count as one."""
        units = self.rows.units
        if self._id and not self._id.column.is_date:
            column = self._id.column
            units = np.where(column.filled, column.codes, len(column.sizes) + self.layout.shuffled)
        return Assignment(self.layout, self.layout.draws(units))

    def _split(self, column: Spare) -> Split:
        by_name = column.values is None or column.name in self.reading.roles
        return self._assignment.split(column.by_day(), MAX_GROUPS if by_name else _GROUPS)

    @cached_property
    def _divisions(self) -> list[Spare]:
        """The columns across which arms may have been assigned."""
        passed = {*self.origin.settled, self._id and self._id.column.name}
        return [c for c in self.columns if c.name not in passed and not self._is_a_measure(c)]

    @cached_property
    def _blocks(self) -> Ints | None:
        return self.layout.blocks(self.unused)

    def _is_a_measure(self, column: Spare) -> bool:
        """In a summary, another figure of the row's own, such as its revenue."""
        if self.reading.row == "observation" or not column.is_number:
            return False
        if self._blocks is not None:
            return not is_constant_in(self._blocks, column.codes)
        return column.distinct > len(column.codes) / 2

    def _is_made_after(self, column: Spare) -> bool:
        """Whether it restates the outcome, as a price paid does a sale, or numbers sorted rows."""
        rows, codes = self.rows, column.codes
        if self.reading.row != "observation" or (column.is_date and column.filled.all()):
            return False
        ranks = np.unique(rows.means, return_inverse=True)[1]
        in_step = (np.diff(way[np.lexsort((way, ranks))]).min() >= 0 for way in (codes, -codes))
        if (is_constant_in(codes, ranks) or is_constant_in(ranks, codes)) and any(in_step):
            return True
        by_chance = ((rows.arm_sizes / rows.arm_sizes.sum()) ** 2).sum()
        alike = ((np.diff(rows.arm_codes) == 0).mean() - by_chance) / (1 - by_chance)
        return bool(alike > _SORTED and (np.diff(codes) > 0).all())

    def _adjustments(self, column: Spare) -> Iterator[Remedy]:
        name, contexts = quoted(column.name), {c.name: c for c in self.rows.contexts}
        if column.name in contexts:
            yield Remedy(f"Cut {name} into finer bins", self._finer(contexts[column.name], column))
        elif column.values is None and column.distinct > MAX_GROUPS:
            if column.distinct < 0.9 * column.filled.sum():  # or each row would still be a unit
                yield Remedy(f"Count by {name}", {"unit": column.name})
        elif len(contexts) < MAX_CONTEXTS:
            arguments: dict[str, object] = {"context": [*contexts, column.name]}
            if column.is_number and column.distinct > _GROUPS:  # which could pass for an ID
                are_codes = self._id is not None and self._id.column.name == column.name
                arguments |= self._bins(column.name, 0 if are_codes else _GROUPS)
            yield Remedy(f"Make {name} a context", arguments)

    def _finer(self, context: Context, column: Spare) -> dict[str, object]:
        bins = min(4 * len(context.groups), MAX_GROUPS)
        return self._bins(context.name, 0 if column.distinct <= MAX_GROUPS else bins)

    def _bins(self, name: str, bins: int) -> dict[str, object]:
        given = self.origin.choices.bins
        if not isinstance(given, Mapping):
            given = {c.name: given for c in self.rows.contexts if c.values is not None}
        return {"bins": {key: cut for key, cut in given.items() if cut is not None} | {name: bins}}
