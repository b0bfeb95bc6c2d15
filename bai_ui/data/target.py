"""The target: for each context, its shares or its mean, typed or uploaded."""

from dataclasses import dataclass, replace
from typing import Any

from bai_core import Target
from bai_core.labels import find
from bai_core.logs import example
from bai_core.logs.log import Log
from bai_core.logs.reading.choices import MAX_CONTEXTS
from bai_core.logs.rows import Context, sums
from bai_core.logs.targets.margins import margins_of, mean_and_sd
from bai_core.logs.targets.target_file import read_target
from bai_core.messages import quoted
from bai_ui.data.desk import choose, chosen, desk, forget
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
        if self.way == SHARES:
            return typed_number(self.texts[label], f"the share of {quoted(label)}", True) or 0.0
        return typed_number(self.texts[label], f"the {label} of {quoted(self.context.name)}")


def entries_of(log: Log) -> list[Entry]:
    return [_entry(log, context) for context in log.rows.contexts]


def _entry(log: Log, context: Context) -> Entry:
    """One of several contexts is unknown until the user says otherwise."""
    start, several = f"target {context.name}: ", len(log.contexts) > 1
    ways = [SHARES] + [MEAN] * context.varies + [UNKNOWN] * several
    filled = chosen(f"{start}shares", _example(context))
    shares = _entry_of(context, SHARES, ways, *_logged_shares(log, context, filled))
    entries = [shares]
    if context.values is not None and context.varies:
        mean, sd = mean_and_sd(context.values, log.rows.masses)
        by_mean = _entry_of(context, MEAN, ways, {"mean": mean, "sd": sd}, {})
        entries.insert(0 if context.binned else 1, by_mean)
    if several:
        entries.insert(0, Entry(context, UNKNOWN, ways, {}, {}))
    return max(entries, key=lambda entry: (entry.way == chosen(f"{start}way"), bool(entry.texts)))


def _entry_of(
    context: Context, way: str, ways: list[str], logged: dict[str, float], filled: dict[str, float]
) -> Entry:
    entry = Entry(context, way, ways, logged, {k: as_typed(v, 12) for k, v in filled.items()})
    typed = {label: chosen(entry.name(label)) for label in logged}
    return replace(entry, texts=entry.texts | {k: v for k, v in typed.items() if v is not None})


def _example(context: Context) -> dict[str, float]:
    ours = desk().name is None and set(context.groups) <= set(example.TARGET)
    return {group: 100 * example.TARGET[group] for group in context.groups} if ours else {}


def _logged_shares(
    log: Log, context: Context, uploaded: dict[str, float]
) -> tuple[dict[str, float], dict[str, float]]:
    """The log's percent in each group, and the file's. A file may bring ranges of its own."""
    places = {label: find(label, context.groups) for label in uploaded}
    if context.values is not None and None in places.values():
        try:
            target = Target({context.name: dict.fromkeys(uploaded, 1)})
            context = margins_of(target, log.rows)[0][0].context
            places = {label: find(label, context.groups) for label in uploaded}
        except ValueError:  # the answer will say why
            pass
    percents = (
        100 * sums(context.codes, log.rows.masses, len(context.groups)) / log.rows.masses.sum()
    )
    logged = dict(zip(context.groups, percents.tolist(), strict=True))
    given = dict.fromkeys(logged if uploaded else (), 0.0)
    for label, place in places.items():
        name = label if place is None else context.groups[place]
        given[name] = given.get(name, 0.0) + uploaded[label]
    return {label: logged.get(label, 0.0) for label in logged | given}, given


def is_described(entries: list[Entry]) -> bool:
    if len(entries) == 1:
        return bool(entries[0].texts)
    return any(entry.way != UNKNOWN for entry in entries)


def target_of(entries: list[Entry]) -> Target:
    known = [entry for entry in entries if entry.way != UNKNOWN]
    margins: dict[str, Any] = {"shares": {}, "means": {}, "sds": {}}
    for entry in known:
        numbers = {label: entry.number(label) for label in entry.logged}
        if entry.way == SHARES:
            margins["shares"][entry.context.name] = numbers
        else:
            for label, number in numbers.items():
                if number is not None:
                    margins[f"{label}s"][entry.context.name] = number
    return Target(**margins)


def open_target(name: str, data: bytes) -> None:
    """The file's columns become the contexts."""
    current = desk()
    try:
        target = read_target(data, decimal=chosen("decimal"))
        columns = {n: current.table.find("context", n) for n in [*target.shares, *target.means]}
        if len(columns) > MAX_CONTEXTS:
            raise ValueError(f"it has {len(columns)} contexts, and the limit is {MAX_CONTEXTS}")
        for both in target.shares.keys() & target.means.keys():
            raise ValueError(f"it gives both shares and a mean of {quoted(both)}. Keep one")
    except ValueError as error:
        current.refusal = f"The target “{name}” could not be used: {error}."
        return
    current.refusal = None
    forget("target ")
    choose("contexts", list(dict.fromkeys(columns.values())))
    for given, column in columns.items():
        choose(f"target {column}: way", SHARES if given in target.shares else MEAN)
        choose(f"target {column}: shares", dict(target.shares.get(given, {}).items()))
        for label, values in (("mean", target.means), ("sd", target.sds)):
            if given in values:
                choose(f"target {column}: {label}", as_typed(values[given], 12))
