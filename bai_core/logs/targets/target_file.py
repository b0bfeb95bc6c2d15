"""A target from a file: a census, or a trial's table of baseline characteristics."""

import math
from collections import defaultdict
from typing import Any

import pandas as pd

from bai_core.arrays import check_choice
from bai_core.logs.messages import warn
from bai_core.logs.targets.layout import heads_contexts
from bai_core.logs.targets.lines import Line, is_whole, lines_of, target_cells, unused_notes
from bai_core.logs.targets.target import Target
from bai_core.messages import listed, quoted
from bai_core.tables.files import Source


def read_target(
    path: Source, *, decimal: str | None = None, amount: str | None = None, **file_options: Any
) -> Target:
    """From rows of a context, a group (or "mean" or "sd") and a number; or from counts by contexts.

    A LogWarning names any rows that were not used. `amount` picks among columns of numbers.

    >>> read_target(b"context,margin,value\\nage,mean,40\\nsex,F,70%\\nsex,M,30%")
    Target(shares={'sex': {'F': 0.7, 'M': 0.3}}, means={'age': 40.0}, sds={})
    >>> census = b"sex,site,people\\nF,north,5\\nF,south,2\\nM,north,1\\nM,south,3"
    >>> read_target(census).shares["site"]
    {'north': 6.0, 'south': 5.0}
    """
    if decimal is not None:
        check_choice("decimal", decimal, (".", ","))
    lines = lines_of(target_cells(path, **file_options), {}, decimal, amount)
    if amount is not None:
        check_choice("amount", amount, lines.amounts)
    for line in lines.used:
        if line.text and (math.isnan(line.value) or (line.value < 0 and line.kind == "share")):
            raise ValueError(
                f"the column {quoted(lines.amount)} of a target must hold numbers, but row "
                f"{line.row:,} has {quoted(line.text)}. Put the count or share there, or 0"
            )
    given = [line for line in lines.used if line.text]
    notes = [*lines.notes, *unused_notes([x for x in lines.used if not x.text], ": no number")]
    means, sds = ({x.context: x.value for x in given if x.kind == kind} for kind in ("mean", "sd"))
    by_context: dict[str, list[Line]] = defaultdict(list)
    for line in given:
        if line.kind == "share":
            by_context[line.context].append(line)
    shares: dict[str, dict[str, float]] = {}
    for name, own in _joined(by_context).items():
        if is_whole(own):
            groups = shares[name] = {}
            for line in own:
                groups[line.label] = groups.get(line.label, 0.0) + line.value
        elif name in means:
            notes += unused_notes(own, ", which gives the mean as well")
        elif len(by_context) + len(means) > 1 and heads_contexts(name):  # such as a bare median
            notes += unused_notes(own)
        else:
            raise ValueError(
                f"the shares of {quoted(name)} ({listed(dict.fromkeys(x.label for x in own))}) do "
                "not make up the whole target. Add a row for each of its other groups"
            )
    warn(notes + [str(lines.doubt)] * bool(lines.doubt))
    return Target.from_file(shares, means, sds)


def _joined(by_context: dict[str, list[Line]]) -> dict[str, list[Line]]:
    """Rows such as "Male, n (%)" name no context. Neighbours that make up 100% share one."""
    joined = dict(by_context)
    run: list[Line] = []
    for name, own in by_context.items():
        run = [*run, *own] if [line.label for line in own] == [name] else []
        if len(run) > 1 and abs(sum(line.fraction for line in run) - 1) < 0.015:
            for line in run:
                del joined[line.context]
            joined[" / ".join(line.label for line in run)], run = run, []
    return joined


def target_table(target: Target) -> pd.DataFrame:
    """The table that `read_target` reads back."""
    lines = []
    for name, given in target.shares.items():
        shares = dict(given.items())
        total = sum(shares.values())
        scale = total if total < 1 or len(shares) == 1 else 1  # or they would pass for a part
        lines += [(name, label, share / scale) for label, share in shares.items()]
    lines += [(name, "mean", mean) for name, mean in target.means.items()]
    lines += [(name, "sd", sd) for name, sd in target.sds.items()]
    return pd.DataFrame(lines, columns=["context", "margin", "value"])
