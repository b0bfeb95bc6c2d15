"""Every check, run on the columns that have no role."""

import numpy as np

from bai_core.logs.doubts.doubt import BUDGET, Doubt
from bai_core.logs.doubts.evidence import Evidence, Origin
from bai_core.logs.doubts.of_design import DesignChecks
from bai_core.logs.doubts.of_rows import RowChecks
from bai_core.logs.reading.choices import Reading
from bai_core.logs.rows import LogRows
from bai_core.scenarios.scenario import MAX_GROUPS

# A large log is screened on a sample, and only the columns that stand out there are read whole.
_SAMPLE_CELLS, _SAMPLE_ROWS = 2_000_000, (4000, 40_000)


def doubts_of(rows: LogRows, reading: Reading, origin: Origin) -> tuple[Doubt, ...]:
    """One about the rows comes alone, since the other checks would rest on a wrong reading."""
    seen = _sampled(rows, reading, origin)
    if len(seen.rows.counts) < len(rows.counts):
        suspects = RowChecks(seen).standing_out() | DesignChecks(seen).standing_out()
        names = [name for name in seen.names if name in suspects]
        seen = Evidence(rows, reading, origin, names, seen.level)
    return tuple(RowChecks(seen).doubts()) or (*origin.codes, *DesignChecks(seen).doubts())


def likeliest_count(rows: LogRows, reading: Reading, origin: Origin) -> str | None:
    candidates = RowChecks(_sampled(rows, reading, origin)).counts.candidates
    return next((column.name for column in candidates), None)


def _sampled(rows: LogRows, reading: Reading, origin: Origin) -> Evidence:
    """A context in coarse bins is checked too, for what the bins hide."""
    names = [name for name in origin.cells.columns if name not in reading.roles]
    names += [c.name for c in rows.contexts if c.binned and 2 * len(c.groups) <= MAX_GROUPS]
    size = int(np.clip(_SAMPLE_CELLS // max(len(names), 1), *_SAMPLE_ROWS))
    if len(rows.counts) > 2 * size:
        kept = np.random.default_rng(0).random(len(rows.counts)) < size / len(rows.counts)
        kept[np.unique(rows.arm_codes, return_index=True)[1]] = True
        rows, origin = rows.only(kept), origin.only(kept)
    return Evidence(rows, reading, origin, names, BUDGET / max(len(names), 1))
