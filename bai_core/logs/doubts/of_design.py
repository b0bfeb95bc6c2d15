"""Doubts about how the experiment ran: uneven arms, IDs that repeat, and unlike batches."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from bai_core.arrays import Ints
from bai_core.logs.doubts.doubt import BUDGET, Doubt, Remedy, dismissal
from bai_core.logs.doubts.evenness import Assignment, Split, chance_within
from bai_core.logs.doubts.evidence import GROUPS, Evidence
from bai_core.logs.doubts.layout import is_constant_in
from bai_core.logs.doubts.repeats import Repeats, repeats
from bai_core.logs.doubts.spare import Spare
from bai_core.logs.reading.choices import MAX_CONTEXTS
from bai_core.logs.rows import Context
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS

_STANDS_OUT = 0.02
_MOVES = 0.05  # the level for a column's effect, once it is known to be uneven
_SORTED = 0.8  # of neighbours share an arm, beyond chance, in a file that was sorted by it


class DesignChecks:
    def __init__(self, seen: Evidence) -> None:
        self.seen, self.rows, self.reading, self.origin = seen, seen.rows, seen.reading, seen.origin

    def doubts(self) -> list[Doubt]:
        return [*self._of_units(), *self._of_ids(), *self._of_splits(), *self._of_batches()]

    def standing_out(self) -> set[str]:
        names = {c.name for c in self._divisions if self._split(c).chance < _STANDS_OUT}
        return names | {self._id.column.name} if self._id else names

    def _of_units(self) -> Iterator[Doubt]:
        """Counting by sites widens the intervals, but does not mend an uneven split across them."""
        name = self._id.column.name if self._id else self.reading.column("unit")
        if name is None or name in self.origin.settled:
            return
        column = self._id.column if self._id else self.origin.column(name).by_day()
        if chance_within(self.seen.layout, column) < BUDGET:
            finding = (
                f"Arms were not assigned evenly across {quoted(name)}, which also moves the "
                "outcome: the arms compare differently among rows that have the same one."
            )
            can_add = self._id and column.distinct <= MAX_GROUPS  # a unit cannot be a context too
            ways = self._adjustments(column) if can_add else ()
            keep = dismissal(f"Ignore {quoted(name)}", name, self.origin.settled)
            yield Doubt("uneven", name, finding, (*ways, keep))

    def _of_ids(self) -> Iterator[Doubt]:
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

    def _of_splits(self) -> Iterator[Doubt]:
        # Batches may be of any size, so there the column's effect has to bear the budget too.
        moves = _MOVES if self.reading.row == "observation" else self.seen.level
        found = [
            (column, split)
            for column in self._divisions
            if (split := self._split(column)).chance < self.seen.level
            if split.chance_of_effect < moves and not self._is_made_after(column)
        ]
        for column, split in sorted(found, key=lambda pair: (not pair[0].is_date, pair[1].chance)):
            finding, words = split.describe(column.name), f"Ignore {quoted(column.name)}"
            if not column.is_date and column.name not in self.reading.roles:
                finding += " Ignore it only if it was measured after the arm was given."
                words = "It was measured afterwards"
            keep = dismissal(words, column.name, self.origin.settled)
            yield Doubt("uneven", column.name, finding, (*self._adjustments(column), keep))

    def _of_batches(self) -> Iterator[Doubt]:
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
    def _id(self) -> Repeats | None:
        """The likeliest only: whatever else belongs to a person repeats with their ID."""
        draws = self.seen.layout.draws(self.rows.units)
        columns = (column.by_day() for column in self.seen.unused if not self._is_a_measure(column))
        found = (repeats(self.seen.layout, draws, column, self.seen.level) for column in columns)
        return max(filter(None, found), key=lambda r: (round(r[0], 2), r[1]), default=None)

    @cached_property
    def _assignment(self) -> Assignment:
        """A repeating ID would make any of its columns look uneven, so its rows count as one."""
        units, layout = self.rows.units, self.seen.layout
        if self._id and not self._id.column.is_date:
            column = self._id.column
            units = np.where(column.filled, column.codes, len(column.sizes) + layout.shuffled)
        return Assignment(layout, layout.draws(units))

    def _split(self, column: Spare) -> Split:
        by_name = column.values is None or column.name in self.reading.roles
        return self._assignment.split(column.by_day(), MAX_GROUPS if by_name else GROUPS)

    @cached_property
    def _divisions(self) -> list[Spare]:
        """The columns across which arms may have been assigned."""
        passed = {*self.origin.settled, self._id and self._id.column.name}
        return [c for c in self.seen.columns if c.name not in passed and not self._is_a_measure(c)]

    @cached_property
    def _blocks(self) -> Ints | None:
        return self.seen.layout.blocks(self.seen.unused)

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
            if column.is_number and column.distinct > GROUPS:  # which could pass for an ID
                are_codes = self._id is not None and self._id.column.name == column.name
                arguments |= self._bins(column.name, 0 if are_codes else GROUPS)
            yield Remedy(f"Make {name} a context", arguments)

    def _finer(self, context: Context, column: Spare) -> dict[str, object]:
        bins = min(4 * len(context.groups), MAX_GROUPS)
        return self._bins(context.name, 0 if column.distinct <= MAX_GROUPS else bins)

    def _bins(self, name: str, bins: int) -> dict[str, object]:
        given = self.origin.choices.bins
        if not isinstance(given, Mapping):
            given = {c.name: given for c in self.rows.contexts if c.values is not None}
        return {"bins": {key: cut for key, cut in given.items() if cut is not None} | {name: bins}}
