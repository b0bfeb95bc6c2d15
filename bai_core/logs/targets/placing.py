"""A target file's lines, each placed among a log's groups or else left for the user to match."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from bai_core.labels import find
from bai_core.logs.rows import Context, LogRows
from bai_core.logs.targets.lines import Line, is_whole, unused_notes
from bai_core.logs.targets.matching import column_named, column_with, group_named
from bai_core.logs.targets.ranges import Range, overlap
from bai_core.logs.targets.regrouping import outrun_notes, ranges_among, regrouped
from bai_core.messages import listed, quoted
from bai_core.scenarios.scenario import MAX_GROUPS

LEFT_OUT = ""  # no column or group is called this

Key = tuple[str, str | None]  # a context and a label, as the file has them; None for all its labels


@dataclass(frozen=True)
class Only:
    """Of a column that is no context, such as the year, the one value whose rows are used."""

    label: str


Match = str | Only  # the user's choice of the log's column or group, or LEFT_OUT
Matches = Mapping[Key, Match]


@dataclass(frozen=True)
class Stray:
    """Lines that could not be placed without asking."""

    key: Key
    lines: tuple[Line, ...]
    why: str
    choices: tuple[Match, ...]  # the groups that a label could be, or a column's own values
    match: Match | None  # None while the question stands

    @property
    def name(self) -> str:
        return self.key[0] if self.key[1] is None else self.key[1] or "(blank)"

    @property
    def is_crossing(self) -> bool:
        """Whether it is a column that splits the rows of others, which add up without it."""
        return self.key[1] is None and bool(self.choices)

    @property
    def rows(self) -> str:
        first, *others = dict.fromkeys(line.row for line in self.lines)
        return f"Row {first:,}" + f" and {len(others):,} more" * bool(others)


@dataclass
class Placed:
    """What the file says of one of the log's contexts."""

    context: Context  # in the file's own ranges, if it has any
    has_shares: bool  # if only blank ones
    shares: dict[str, float] = field(default_factory=dict)  # less the groups that it omits
    moments: dict[str, float] = field(default_factory=dict)  # "mean" and "sd"


@dataclass
class Placement:
    placed: dict[str, Placed] = field(default_factory=dict)  # by the log's name for the context
    strays: list[Stray] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def questions(self) -> list[Stray]:
        return [stray for stray in self.strays if stray.match is None]


def place(lines: Sequence[Line], rows: LogRows, matches: Matches) -> Placement:
    found, contexts = Placement(), {context.name: context for context in rows.contexts}
    by_column = _columns(lines, rows.contexts, matches, found)
    groups: dict[str, dict[str, str]] = {}
    gone: set[int] = set()  # a row that crosses several contexts leaves them all together
    for stray in found.strays:
        if isinstance(stray.match, Only):
            gone |= {line.row for line in stray.lines if line.label != stray.match.label}
    by_column = {name: [x for x in own if x.row not in gone] for name, own in by_column.items()}
    for column, own in by_column.items():
        shares = [line for line in own if line.kind == "share"]
        context, groups[column], strays = _groups(contexts[column], shares, rows, matches)
        found.placed[column] = Placed(context, bool(groups[column]))
        found.strays += strays
        found.notes += outrun_notes(list(groups[column]), contexts[column])
        gone |= {line.row for line in shares if line.label not in groups[column]}
    for column, own in by_column.items():
        kept = [line for line in own if line.row not in gone]
        found.notes += _fill(found.placed[column], kept, groups[column])
    found.strays.sort(key=lambda stray: stray.lines[0].row)
    left_out = [x.name for x in found.strays if x.match == LEFT_OUT and not x.is_crossing]
    found.notes += [f"Left {listed(left_out, 12)} out of the target."] * bool(left_out)
    return found


def _by(lines: Sequence[Line], name: str) -> dict[str, list[Line]]:
    parts = defaultdict(list)
    for line in lines:
        parts[getattr(line, name)].append(line)
    return parts


def _columns(
    lines: Sequence[Line], contexts: Sequence[Context], matches: Matches, found: Placement
) -> dict[str, list[Line]]:
    """The lines of each of the log's contexts. Those of no context are added to `found`."""
    names, by_name = [context.name for context in contexts], _by(lines, "context")
    named = {name: column_named(name, names) for name in by_name}
    free = [context for context in contexts if context.name not in named.values()]
    crossed = len({(line.row, line.context) for line in lines}) > len({x.row for x in lines})
    by_column: dict[str, list[Line]] = defaultdict(list)
    for name, own in by_name.items():
        if column := named[name]:
            by_column[column] += own
            continue
        homes = {label: column_with(label, free) for label in _by(own, "label")}
        ((home, count),) = Counter(homes.values()).most_common(1)
        guess = home if 2 * count > len(homes) else None
        if not (guess or crossed):  # one heading may cover several contexts, as "Sex and age" does
            for line in own:
                if column := homes[line.label]:
                    by_column[column].append(line)
                    found.notes.append(f"Counted {quoted(line.name)} under {quoted(column)}.")
            if not (own := [line for line in own if not homes[line.label]]):
                continue
        choices = tuple(map(Only, homes)) if crossed and len(homes) <= MAX_GROUPS else ()
        match = matches.get((name, None), guess)
        match = match if match in (LEFT_OUT, *names, *choices) else None
        found.strays.append(Stray((name, None), tuple(own), "is not a context", choices, match))
        if isinstance(match, Only):
            found.notes.append(f"The target is its rows with {quoted(f'{name}: {match.label}')}.")
        elif match:
            by_column[match] += own
            found.notes.append(f"Took the target's {quoted(name)} as {quoted(match)}.")
        elif match == LEFT_OUT and choices:
            found.notes.append(f"Added up the target's rows over {quoted(name)}.")
    return by_column


def _groups(
    context: Context, lines: Sequence[Line], rows: LogRows, matches: Matches
) -> tuple[Context, dict[str, str], list[Stray]]:
    """The context in the file's ranges, the group of each label, and the labels that have none."""
    by_label = _by(lines, "label")
    reasons = _unusable(ranges_among(list(by_label), context), context, rows)
    context, names = regrouped(context, [label for label in by_label if label not in reasons])
    groups, strays = {}, []
    for label, own in by_label.items():
        group = None
        if label not in reasons:
            group = group_named(names[label], context.groups, context.values is None)
        if group is None and any(line.text and line.value != 0 for line in own):
            key = own[0].context, label
            group = next((x for x in (LEFT_OUT, *context.groups) if x == matches.get(key)), None)
            why = reasons.get(label, f"is not a group of {quoted(context.name)}")
            strays.append(Stray(key, tuple(own), why, context.groups, group))
        if group:
            groups[label] = group
    return context, groups, strays


def _unusable(ranges: Mapping[str, Range], context: Context, rows: LogRows) -> dict[str, str]:
    """Why some ranges cannot be groups. A sum of others gives way, and so does a lone part."""
    if context.values is None or all(find(label, context.groups) is not None for label in ranges):
        return {}
    arms = [np.sort(context.values[own]) for own in rows.by_arm]
    reasons: dict[str, str] = {}
    kept: list[Range] = []
    for label, span in sorted(ranges.items(), key=lambda item: _width(item[1])):
        seen = [x.searchsorted(span.high, "right") > x.searchsorted(span.low) for x in arms]
        others = [other for other in kept if overlap(span, other)]
        if len(others) == 1 and span.low <= others[0].low and others[0].high <= span.high:
            kept[kept.index(others[0])] = span
            reasons[others[0].name] = f"is part of {quoted(label)}"
        elif others:
            reasons[label] = f"overlaps {quoted(others[0].name)}"
        elif not all(seen):
            reasons[label] = (
                "was not tried with every arm" if any(seen) else "is outside the experiment"
            )
        elif len(kept) == MAX_GROUPS:
            reasons[label] = f"is beyond the limit of {MAX_GROUPS} ranges"
        else:
            kept.append(span)
    return reasons


def _width(span: Range) -> tuple[float, float]:
    return span.high - span.low, -span.low if math.isinf(span.high) else span.high


def _fill(placed: Placed, lines: Sequence[Line], groups: Mapping[str, str]) -> list[str]:
    """Returns notes. A group with any blank line is omitted, since its sum is unknown."""
    shares = [line for line in lines if line.kind == "share"]
    given = [line for line in shares if line.value >= 0]
    blank = {groups[line.label] for line in shares if not line.value >= 0}
    # The rest of a part is easier to give in percent than as a count.
    in_percent = all("%" in x.text or x.fraction != x.value for x in given) and (
        not is_whole(given) or all(x.fraction == x.value for x in given)
    )
    for line in (line for line in given if groups[line.label] not in blank):
        share = 100 * line.fraction if in_percent else line.value
        placed.shares[groups[line.label]] = placed.shares.get(groups[line.label], 0.0) + share
    moments = [line for line in lines if line.kind != "share"]
    if placed.context.varies and any(line.kind == "mean" for line in moments):
        placed.moments = {line.kind: line.value for line in moments}
        return []
    return unused_notes(moments)
