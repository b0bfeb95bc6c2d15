"""A log: an experiment's rows, and what can be asked of them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import as_number
from bai_core.labels import MISSING_WORDS, find, label_key, position, several
from bai_core.logs.doubts.batches import excess_spread
from bai_core.logs.doubts.checks import doubts_of
from bai_core.logs.doubts.doubt import Doubt
from bai_core.logs.doubts.evenness import is_uneven
from bai_core.logs.doubts.evidence import Origin
from bai_core.logs.estimates.answer import Answer, Standing, answer, standing
from bai_core.logs.estimates.cells import Cells, cells_of
from bai_core.logs.estimates.fitted import fitted_scenario
from bai_core.logs.estimates.plan import Plan, plan
from bai_core.logs.estimates.same_mix import weigh_alike
from bai_core.logs.estimates.weighting import Weighting, weigh
from bai_core.logs.messages import warn
from bai_core.logs.reading.choices import Reading
from bai_core.logs.rows import Context, LogRows, sums
from bai_core.logs.targets.applying import margins_of
from bai_core.logs.targets.margins import own_margin
from bai_core.logs.targets.target import Shares, Target
from bai_core.messages import counted, listed, quoted
from bai_core.scenarios.scenario import Scenario

AnyTarget = Target | Shares | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Log(Cells):
    """Made by `read_log`. Its `context`, `groups` and cells are those of the first context.

    A target is a `Target`. With one context it may be shares by group, or the known `mean`.
    """

    rows: LogRows
    reading: Reading
    origin: Origin
    rows_left_out: int
    reading_notes: tuple[str, ...]

    @classmethod
    def of(
        cls, rows: LogRows, reading: Reading, origin: Origin, left_out: int, notes: tuple[str, ...]
    ) -> "Log":
        if not rows.arms:
            raise ValueError("every row has been left out. Keep at least two arms and one group")
        if len(rows.arms) < 2:
            raise ValueError(
                f"the arm column {quoted(rows.arm)} has only {listed(rows.arms)}, and a "
                "comparison needs two arms. Choose another column, or bring in another arm's rows"
            )
        batches = reading.row not in ("observation", "frequency") and rows.units is None
        rows = replace(rows, excess_spread=excess_spread(rows) if batches else None)
        cells = vars(cells_of(rows, rows.contexts[0]))
        return cls(
            **cells,
            rows=rows,
            reading=reading,
            origin=origin,
            rows_left_out=left_out,
            reading_notes=notes,
        )

    def __repr__(self) -> str:
        return (
            f"Log of {quoted(self.measure)}: {counted(self.size, 'observation')} of the arms "
            f"{listed(self.arms)}, by {listed(self.contexts, 8)}"
        )

    @property
    def contexts(self) -> dict[str, tuple[str, ...]]:
        """The groups of each context column."""
        return {context.name: context.groups for context in self.rows.contexts}

    @property
    def binned(self) -> bool:
        return self.rows.contexts[0].binned

    @cached_property
    def units(self) -> int | None:
        """How many there are, if rows belong to units."""
        return None if self.rows.units is None else len(np.unique(self.rows.units))

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about how the file was read."""
        return self.reading_notes + self.label_notes + tuple(map(str, self.doubts))

    @cached_property
    def doubts(self) -> tuple[Doubt, ...]:
        """What the numbers say against this reading. While there is any, no answer is clear."""
        return doubts_of(self.rows, self.reading, self.origin)

    @cached_property
    def label_notes(self) -> tuple[str, ...]:
        columns = [("an arm", Context(self.arm, self.arms, self.rows.arm_codes))]
        columns += [("a group", context) for context in self.rows.contexts]
        return tuple(
            f"{quoted(label)} in {quoted(column.name)} is kept as {kind} of its own "
            f"({counted(int(size), 'observation')}). If it means missing, leave it out."
            for kind, column in columns
            if like_missing(column.groups)
            for label, size in zip(column.groups, sums(column.codes, self.rows.counts), strict=True)
            if like_missing([label])
        )

    def count_table(self, context: str | None = None) -> pd.DataFrame:
        """Observations, with a row for each group and a column for each arm."""
        column = self._context(context or self.context)
        counts = self.rows.sum_by_cell(column, self.rows.counts).T.astype(np.int64)
        return pd.DataFrame(counts, pd.Index(column.groups, name=column.name), list(self.arms))

    def shares(self, target: AnyTarget = None, *, mean: float | None = None) -> pd.Series:
        """The target's share of each group, summing to 1; with no target, the log's own mix."""
        wanted, first = self._target(target, mean), self.rows.contexts[0]
        margins = [] if wanted is None else margins_of(wanted, self.rows)[0]
        if wanted is None:
            values = self.mix
        elif len(margins) == len(wanted.shares) == 1 and margins[0].context is first:
            values = margins[0].wanted  # which needs no arm to have been seen
        else:
            values = self._weighting(wanted).shares(first)
        return pd.Series(values, pd.Index(self.groups, name=self.context), name="share")

    def means(self, target: AnyTarget = None, *, mean: float | None = None) -> pd.Series:
        """Each arm's mean outcome, with its rows weighted to meet the target."""
        weighting = self._weighting(self._target(target, mean))
        warn(weighting.notes)
        return pd.Series(weighting.means, pd.Index(self.arms, name=self.arm), name=self.outcome)

    def answer(
        self, target: AnyTarget = None, *, mean: float | None = None, level: float = 0.95
    ) -> Answer:
        """Means, intervals and the winner under each mix, and where the winner flips."""
        found = self.quiet_answer(self._target(target, mean), level)
        warn((*map(str, found.doubts), *found.notes, *found.warnings[:1]))
        return found

    def quiet_answer(self, target: Target | None, level: float = 0.95) -> Answer:
        """`answer`, for a caller that shows its notes and warnings."""
        level = as_number("level", level, 0.5, 1, strict=True)
        weighting, logged = self._weighting(target), self._own_weighting(target)
        if (logged, level) not in self._standings:
            self._standings[logged, level] = standing(logged, level)
        return answer(self._standings[logged, level], weighting, level, self.doubts)

    def plan(
        self,
        target: AnyTarget = None,
        *,
        slack: float,
        delta: float = 0.05,
        per_day: float | None = None,
        mean: float | None = None,
    ) -> Plan:
        """An experiment that picks an arm within `slack` of the best, but for a chance `delta`."""
        wanted = self._target(target, mean)
        return plan(self._weighting(wanted), self._own_weighting(wanted), slack, delta, per_day)

    def scenario(self, target: AnyTarget = None, *, mean: float | None = None) -> Scenario:
        """A scenario that takes the estimates as the truth."""
        wanted, logged = self._target(target, mean), None
        with suppress(ValueError):  # a gap that the target does not need
            logged = self._own_weighting(wanted)
        return fitted_scenario(self._weighting(wanted), logged)

    def table(self) -> pd.DataFrame:
        """The summary table, which `read_log` reads back. It knows nothing of units or weights."""
        rows = self.rows
        keys = [rows.arm_codes, *(context.codes for context in rows.contexts)]
        cells = pd.DataFrame(dict(enumerate(keys))).groupby(list(range(len(keys)))).ngroup()
        codes, first = np.asarray(cells, np.int64), cells.drop_duplicates().sort_values().index
        counts = sums(codes, rows.counts)
        means = sums(codes, rows.counts * rows.means) / counts
        table = pd.DataFrame({"arm": np.array(self.arms)[rows.arm_codes[first]]})
        for context in rows.contexts:
            name = "context" if len(rows.contexts) == 1 else context.name
            name += " (context)" * (name in ("arm", "count", "mean", "sd"))
            table[name] = np.array(context.groups)[context.codes[first]]
        table["count"], table["mean"] = counts.astype(np.int64), means
        if not self.is_rate:
            squares = sums(codes, rows.squares + rows.counts * (rows.means - means[codes]) ** 2)
            table["sd"] = np.sqrt(squares / np.where(counts > 1, counts - 1, np.nan))
        return table

    def without(
        self,
        *,
        arms: Iterable[object] = (),
        groups: Iterable[object] | Mapping[str, Iterable[object]] = (),
    ) -> "Log":
        """The log less these arms and groups. Map columns to groups to reach past the first."""
        gone = np.isin(
            self.rows.arm_codes, [position(a, self.arms, self.arm) for a in several(arms)]
        )
        by_column = groups if isinstance(groups, Mapping) else {self.context: groups}
        for name, labels in by_column.items():
            context = self._context(str(name))
            places = [position(label, context.groups, context.name) for label in several(labels)]
            gone |= np.isin(context.codes, places)
        if not gone.any():
            return self
        lost = counted(int(self.rows.counts[gone].sum()), "observation")
        notes = (*self.reading_notes, f"Left out {lost} of {self.size:,} at your request.")
        rows, origin = self.rows.only(~gone), self.origin.only(~gone)
        return Log.of(rows, self.reading, origin, self.rows_left_out, notes)

    def _context(self, name: str) -> Context:
        return self.rows.contexts[position(name, list(self.contexts), "context")]

    def _target(self, target: AnyTarget, mean: float | None) -> Target | None:
        if mean is not None and target is not None:
            raise ValueError("give the target as shares or as a mean, not both")
        if isinstance(target, Target) or (target is None and mean is None):
            return target
        if len(self.contexts) > 1:
            raise ValueError(
                "this log has several contexts, so say which is meant, as in "
                f"Target(shares={{{self.context!r}: {{{self.groups[0]!r}: 1}}}})"
            )
        if target is None:
            return Target(means={self.context: as_number("mean", mean, -np.inf)})
        return Target(shares={self.context: target})

    def _weighting(self, target: Target | None) -> Weighting:
        if target is None:
            return self._own_weighting(None)
        return weigh_alike(self.rows, *margins_of(target, self.rows))

    def _own_weighting(self, target: Target | None) -> Weighting:
        """Every arm weighted to the whole log's margins.

        A column of numbers counts by its mean where it is one of several and binned, and where
        some arm lacks one of its groups, unless those groups are all that was asked about.
        Where the arms' mixes of it plainly differ, its groups count as well.
        """
        several_contexts = len(self.contexts) > 1

        def ways(context: Context) -> list[bool]:
            """Whether each of its margins is a mean."""
            if not context.varies or not (several_contexts or (target and target.means)):
                return [False]
            complete = self.rows.sum_by_cell(context, self.rows.counts).all()
            if complete and not (several_contexts and context.binned):
                return [False]
            named = target is not None and find(context.name, list(target.means)) is not None
            return (
                [False, True]
                if (complete or not named) and is_uneven(self.rows, context)
                else [True]
            )

        pairs = [(context, way) for context in self.rows.contexts for way in ways(context)]
        key = tuple((context.name, way) for context, way in pairs)
        if key not in self._own_weightings:
            margins = [own_margin(context, self.rows.masses, way) for context, way in pairs]
            self._own_weightings[key] = weigh(self.rows, margins, goal="the log's own mix")
        return self._own_weightings[key]

    @cached_property
    def _own_weightings(self) -> dict[tuple[tuple[str, bool], ...], Weighting]:
        return {}

    @cached_property
    def _standings(self) -> dict[tuple[Weighting, float], Standing]:
        return {}


def like_missing(labels: Iterable[str]) -> list[str]:
    return [label for label in labels if label_key(label) in MISSING_WORDS]
