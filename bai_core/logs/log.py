"""A log: an experiment summed up in one cell for each arm and group. It keeps no rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from bai_core.arrays import Floats, as_number
from bai_core.logs.answer import Answer, answer
from bai_core.logs.cells import Cells
from bai_core.logs.fitted import fitted_scenario
from bai_core.logs.labels import MISSING_WORDS, label_key, position, several
from bai_core.logs.messages import counted, listed, quoted
from bai_core.logs.tilt import tilted
from bai_core.scenarios.scenario import Scenario

Target = Mapping[Any, float] | pd.Series | None


@dataclass(frozen=True, eq=False)
class Log(Cells):
    """Made by `read_log`. A target is shares by group, or the known `mean` of a numeric context."""

    binned: bool = False
    rows_left_out: int = 0
    reading_notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.groups:
            raise ValueError("every row has been left out. Keep at least two arms and one group")
        if len(self.arms) < 2:
            raise ValueError(
                f"the arm column {quoted(self.arm)} has only {listed(self.arms)}, and a "
                "comparison needs two arms. Choose another column, or bring in another arm's rows"
            )

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about how the file was read."""
        return self.reading_notes + self.doubts

    @property
    def labels_like_missing(self) -> tuple[list[str], list[str]]:
        """The arms and the groups with a label such as "NA", which may or may not be a name."""
        return _like_missing(self.arms), _like_missing(self.groups)

    @property
    def doubts(self) -> tuple[str, ...]:
        arms, groups = self.labels_like_missing
        counts = self.count_table()
        found = [(arm, self.arm, "an arm", counts[arm].sum()) for arm in arms]
        found += [(group, self.context, "a group", counts.T[group].sum()) for group in groups]
        return tuple(
            f"{quoted(label)} in {quoted(column)} is kept as {kind} of its own "
            f"({counted(size, 'observation')}). If it means missing, leave it out."
            for label, column, kind, size in found
        )

    def count_table(self) -> pd.DataFrame:
        """Observations, with a row for each group and a column for each arm."""
        index = pd.Index(self.groups, name=self.context)
        return pd.DataFrame(self.counts.T.astype(np.int64), index, list(self.arms))

    def shares(self, target: Target = None, *, mean: float | None = None) -> pd.Series:
        """The target's share of each group, summing to 1; with no target, the log's own mix."""
        index = pd.Index(self.groups, name=self.context)
        return pd.Series(self._shares(target, mean), index, name="share")

    def means(self, target: Target = None, *, mean: float | None = None) -> pd.Series:
        """Each arm's mean outcome: taken within each group, then weighted by the shares."""
        values = self.weighted(self._shares(target, mean))
        return pd.Series(values, pd.Index(self.arms, name=self.arm), name=self.outcome)

    def answer(
        self, target: Target = None, *, mean: float | None = None, level: float = 0.95
    ) -> Answer:
        """Means, intervals and the winner under each mix, and where the winner flips."""
        level = as_number("level", level, 0.5, 1, strict=True)
        return answer(self, self._shares(target, mean), level)

    def scenario(self, target: Target = None, *, mean: float | None = None) -> Scenario:
        """A scenario that takes the estimates as the truth, for planning the next experiment."""
        return fitted_scenario(self, self._shares(target, mean), by_mean=mean is not None)

    def table(self) -> pd.DataFrame:
        """The summary table, which `read_log` reads back."""
        arm, group = np.nonzero(self.counts)
        counts = self.counts[arm, group]
        columns = {
            "arm": np.array(self.arms)[arm],
            "context": np.array(self.groups)[group],
            "count": counts.astype(np.int64),
            "mean": self.cell_means[arm, group],
        }
        if not self.is_rate:
            degrees = np.where(counts > 1, counts - 1, np.nan)
            columns["sd"] = np.sqrt(self.cell_squares[arm, group] / degrees)
        return pd.DataFrame(columns)

    def without(self, *, arms: Iterable[object] = (), groups: Iterable[object] = ()) -> "Log":
        """The log less these arms and groups, and less any that then have no rows."""
        counts = self.counts.copy()
        counts[[position(label, self.arms, self.arm) for label in several(arms)]] = 0
        counts[:, [position(label, self.groups, self.context) for label in several(groups)]] = 0
        rows, columns = np.flatnonzero(counts.any(axis=1)), np.flatnonzero(counts.any(axis=0))
        kept = np.ix_(rows, columns)
        lost = self.size - int(counts.sum())
        note = f"Left out {counted(lost, 'observation')} of {self.size:,} at your request."
        return replace(
            self,
            arms=tuple(self.arms[row] for row in rows),
            groups=tuple(self.groups[column] for column in columns),
            counts=self.counts[kept],
            cell_means=self.cell_means[kept],
            cell_squares=self.cell_squares[kept],
            cell_extremes=self.cell_extremes[kept],
            cell_contexts=self.cell_contexts[kept],
            reading_notes=self.reading_notes + ((note,) if lost else ()),
        )

    def _shares(self, target: Target, mean: float | None) -> Floats:
        if mean is not None:
            if target is not None:
                raise ValueError("give the target as shares or as a mean, not both")
            return tilted(self, mean)
        if target is None:
            return self.mix
        if not isinstance(target, Mapping | pd.Series):
            raise ValueError(
                f"target must map groups to shares, as in {{{self.groups[0]!r}: 1}}; "
                f"got {target!r:.40}"
            )
        shares = np.full(len(self.groups), np.nan)
        for label, share in target.items():
            place = position(label, self.groups, self.context)
            if not np.isnan(shares[place]):
                raise ValueError(f"the target gives {quoted(self.groups[place])} two shares")
            shares[place] = as_number(f"the share of {quoted(label)}", share, 0)
        shares = np.nan_to_num(shares)
        if not shares.any():
            raise ValueError("the target is empty: give some group a share above 0")
        return shares / shares.sum()


def _like_missing(labels: Iterable[str]) -> list[str]:
    return [label for label in labels if label_key(label) in MISSING_WORDS]
