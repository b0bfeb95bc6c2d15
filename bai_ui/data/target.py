"""The target: for each context, its shares or its mean, typed or filled in from a file."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bai_core import Target
from bai_core.logs import example
from bai_core.logs.log import Log
from bai_core.logs.rows import Context, sums
from bai_core.logs.targets.margins import mean_and_sd
from bai_core.logs.targets.placing import Placed
from bai_core.messages import listed, quoted
from bai_ui.data.desk import chosen, desk
from bai_ui.data.target_upload import Upload, upload_for
from bai_ui.data.typed import as_typed, typed_number

SHARES, MEAN, UNKNOWN = "Shares", "Mean", "Unknown"


@dataclass(frozen=True)
class Entry:
    """What the user has said of one context. A box that they left alone has the log's value."""

    context: Context
    way: str
    ways: list[str]
    logged: dict[str, float]  # percent by group; or the mean and the sd
    texts: dict[str, str]
    asked: tuple[str, ...] = ()  # the boxes that a file left open, and the user has yet to fill

    def name(self, label: str) -> str:
        kind = "share " if self.way == SHARES else ""
        return f"target {self.context.name}: {kind}{label}"

    def text(self, label: str) -> str:
        digits = 3 if self.way == SHARES else 4
        optional = self.way == MEAN and label == "sd"
        return self.texts.get(label, "" if optional else as_typed(self.logged[label], digits))

    def number(self, label: str) -> float | None:
        if label not in self.texts:
            return self.logged[label] if self.text(label) else None
        is_share = self.way == SHARES
        what = f"the share of {quoted(label)}" if is_share else None
        what = what or f"the {label} of {quoted(self.context.name)}"
        number = typed_number(self.texts[label], what, is_share)
        if (is_share or label == "sd") and number is not None and number < 0:
            raise ValueError(f"{what} cannot be below 0")
        return (number or 0.0) if is_share else number

    @property
    def question(self) -> str:
        name = quoted(self.context.name)
        if self.way == MEAN:
            return f"The file gives no number for the mean of {name}. Type it."
        return f"The file gives no share for {listed(self.asked, 12)} of {name}. Type it, or 0."


@dataclass(frozen=True)
class Form:
    entries: list[Entry]
    upload: Upload

    @property
    def is_waiting(self) -> bool:
        """Whether a number is missing, without which there is no answer."""
        return bool(self.upload.question) or any(entry.asked for entry in self.entries)

    @property
    def notes(self) -> tuple[str, ...]:
        """On what the file holds beyond the target in use."""
        placed = self.upload.placement.placed
        both = [
            f"The target's file gives both shares and a mean of {quoted(name)}: this uses the "
            f"{entry.way.lower()}."
            for entry in self.entries
            if (name := entry.context.name) in placed and entry.way != UNKNOWN
            if placed[name].shares and placed[name].moments
        ]
        return (*self.upload.notes, *both)

    def target(self) -> Target | None:
        """None until the user describes one."""
        known = [entry for entry in self.entries if entry.way != UNKNOWN]
        return self.as_shown() if known and (len(self.entries) > 1 or known[0].texts) else None

    def as_shown(self) -> Target:
        margins: dict[str, Any] = {"shares": {}, "means": {}, "sds": {}}
        for entry in self.entries:
            numbers = {label: entry.number(label) for label in entry.logged}
            if entry.way == SHARES:
                margins["shares"][entry.context.name] = numbers
            else:
                for label, number in numbers.items():
                    if number is not None:
                        margins[f"{label}s"][entry.context.name] = number
        return Target(**margins)


def form_of(log: Log) -> Form:
    upload = upload_for(log)
    placed = upload.placement.placed
    if not upload.name and desk().name is None:
        placed = {context.name: _example(context) for context in log.rows.contexts}
    entries = [_entry(log, context, placed.get(context.name)) for context in log.rows.contexts]
    return Form(entries, upload)


def _example(context: Context) -> Placed:
    ours = set(context.groups) <= set(example.TARGET)
    shares = {group: 100 * example.TARGET[group] for group in context.groups if ours}
    return Placed(context, ours, shares)


def _entry(log: Log, context: Context, placed: Placed | None) -> Entry:
    """One of several contexts is unknown until the user or a file says otherwise."""
    start, several, masses = f"target {context.name}: ", len(log.contexts) > 1, log.rows.masses
    ways = [SHARES] + [MEAN] * context.varies + [UNKNOWN] * several
    grouped, shares = context, {}
    if placed and placed.has_shares and not chosen(f"{start}as logged"):
        grouped = placed.context
        shares = {group: placed.shares.get(group, math.nan) for group in grouped.groups}
    percents = 100 * sums(grouped.codes, masses, len(grouped.groups)) / masses.sum()
    logged = dict(zip(grouped.groups, percents.tolist(), strict=True))
    entries = [_filled(Entry(context, SHARES, ways, logged, {}), shares)]
    if context.values is not None and context.varies:
        mean, sd = mean_and_sd(context.values, masses)
        by_mean = Entry(context, MEAN, ways, {"mean": mean, "sd": sd}, {})
        entries.insert(
            0 if context.binned else 1, _filled(by_mean, placed.moments if placed else {})
        )
    if several:
        entries.insert(0, Entry(context, UNKNOWN, ways, {}, {}))

    def merit(entry: Entry) -> tuple[bool, ...]:
        is_whole = bool(entry.texts) and not entry.asked
        is_chosen, from_file = entry.way == chosen(f"{start}way"), entry.way == SHARES and shares
        return is_chosen, is_whole, bool(entry.texts), bool(from_file)

    return max(entries, key=merit)


def _filled(entry: Entry, numbers: Mapping[str, float]) -> Entry:
    """What is typed goes over these `numbers`, of which NaN is one that the file left open."""
    typed = {k: text for k in entry.logged if (text := chosen(entry.name(k))) is not None}
    texts = {k: "" if math.isnan(number) else as_typed(number, 12) for k, number in numbers.items()}
    needed = entry.logged if entry.way == SHARES else ["mean"]
    asked = [k for k in needed if texts.get(k) == "" and k not in typed]
    return replace(entry, texts=texts | typed, asked=tuple(asked))
