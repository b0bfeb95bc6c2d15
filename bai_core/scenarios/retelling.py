"""Reading a sheet back into a scenario. Every fault is found at once, and placed in its cell."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bai_core.labels import tidy
from bai_core.messages import CONTROL, quoted
from bai_core.model.curves import MAX_HEIGHT, SHAPES, Curve
from bai_core.scenarios.dragging import with_errors_of
from bai_core.scenarios.edits import spare_arms
from bai_core.scenarios.scenario import MAX_ARMS, MAX_CANDIDATES, MAX_GROUPS, RANGES, Scenario
from bai_core.scenarios.sheet import Entry, Line, Sheet, on_sheet, sheet_of, sheet_units
from bai_core.scenarios.showable import LARGEST_LEVEL, check_showable
from bai_core.scenarios.wording import MAX_LABEL, Story, Units, check_labels
from bai_core.words import amount, capital

_USUAL_NOISE = 0.2  # of the outcome's range


class SheetError(ValueError):
    """`faults` has a sentence for each place, such as "title", "groups.0" or "arms.2.name"."""

    def __init__(self, faults: Mapping[str, str]) -> None:
        super().__init__(" ".join(faults.values()))
        self.faults = dict(faults)


def with_sheet(scenario: Scenario, sheet: Sheet) -> Scenario:
    """The scenario that `sheet` tells, with the run's own settings kept. Raises SheetError."""
    if sheet == sheet_of(scenario):
        return scenario
    if sheet["fresh"]:
        scenario = Scenario(algorithm=scenario.algorithm, seed=scenario.seed, **scenario.options)
        scenario = scenario.changed(slack=0)
    return with_errors_of(scenario, _Reading(scenario, sheet).scenario())


def with_shares(scenario: Scenario, side: str, shares: Mapping[int, float]) -> Scenario:
    """New head counts for some rows of the source's or the target's table."""
    old = getattr(scenario, side).values
    values = tuple(shares.get(row, value) for row, value in enumerate(old))
    return scenario.with_population(side, Curve("table", values))


class _Reading:
    def __init__(self, old: Scenario, sheet: Sheet) -> None:
        self.old, self.sheet, self.shown = old, sheet, sheet_of(old)
        self.faults: dict[str, str] = {}

    def scenario(self) -> Scenario:
        old = self.old
        story, groups, names = self.story(), self.groups(), self.arm_names()
        source, target = self.population(0, old.source), self.population(1, old.target)
        candidates = self.candidates(target)
        levels, places = self.levels(), self.places()
        units = self.units([level for row in levels for level in row or ()])
        noise = self.noise(units)
        if self.faults:
            raise SheetError(self.faults)
        with self.blame(""):
            story, positions = self.positions(story, places)
            return old.changed(
                story=story,
                units=units,
                groups=groups,
                positions=positions,
                source=source,
                target=target,
                arms=self.arms(levels, units),
                arm_names=old.arm_names if names == old.names else names,
                family="listed" if candidates else "path" if old.candidates else old.family,
                candidates=candidates,
                noise=noise,
                slack=self.slack(units),
                moments=self.moments(),
            )
        raise SheetError(self.faults)

    @contextmanager
    def blame(self, place: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.faults.setdefault(place, f"{capital(str(error))}.")

    def text(self, place: str, typed: str) -> str:
        with self.blame(place):
            if CONTROL.search(typed):
                marked = quoted(CONTROL.sub("□", typed))
                raise ValueError(f"{marked} holds a control character, shown as □: type it again")
            if len(tidy(typed)) > MAX_LABEL:
                raise ValueError(f"this has {len(typed)} characters, and {MAX_LABEL} is the most")
            check_labels("this", (tidy(typed),))
            return tidy(typed)
        return ""

    def number(self, place: str, entry: Entry, low: float, high: float, rule: str) -> float:
        """NaN stands in for a fault."""
        with self.blame(place):
            if isinstance(entry, str):
                raise ValueError(f"{quoted(entry)} is not a number" if entry else "needs a number")
            if not low <= entry <= high:
                raise ValueError(f"{entry:,.12g} is out of range: {rule}")
            return float(entry)
        return math.nan

    def measure(self, place: str, entry: Entry) -> float:
        rule = "a picture can show up to a trillion, so use a larger unit"
        return self.number(place, entry, -LARGEST_LEVEL, LARGEST_LEVEL, rule)

    def names(self, place: str, typed: Sequence[str], kind: str, most: int) -> tuple[str, ...]:
        names = tuple(self.text(place.format(n), name) for n, name in enumerate(typed))
        for n, name in enumerate(names):
            with self.blame(place.format(n)):
                if not name:
                    raise ValueError("needs a name")
                if names.count(name) > 1:
                    raise ValueError(f"{quoted(name)} is used twice: each needs a name of its own")
        with self.blame(place.partition(".")[0]):
            if not 2 <= len(names) <= most:
                raise ValueError(f"the table needs 2 to {most} {kind}, and has {len(names)}")
        return names

    def arm_names(self) -> tuple[str, ...]:
        typed = [line["name"] for line in self.sheet["arms"]]
        return self.names("arms.{}.name", typed, "options to compare", MAX_ARMS)

    def groups(self) -> tuple[str, ...]:
        if not self.sheet["grouped"]:
            return ()
        # One alone is what a log with no shift is fitted to.
        if len(self.sheet["groups"]) == 1 and tuple(self.sheet["groups"]) == self.old.groups:
            return self.old.groups
        return self.names("groups.{}", self.sheet["groups"], "subgroups", MAX_GROUPS)

    def story(self) -> Story:
        sheet, (source, target) = self.sheet, self.sheet["populations"]
        story = replace(
            self.old.story,
            title=self.text("title", sheet["title"]),
            note=self.text("note", sheet["note"]),
            context=self.text("context", sheet["context"]) or Story.context,
            source=self.text("populations.0.name", source["name"]) or Story.source,
            target=self.text("populations.1.name", target["name"]) or Story.target,
        )
        if not sheet["grouped"]:
            low, high = self.measure("low", sheet["low"]), self.measure("high", sheet["high"])
            if not math.isnan(low + high):
                with self.blame("high"):
                    return replace(story, low=low, high=high)
        return story

    def tabled(self, line: Line) -> bool:
        return self.sheet["grouped"] or line["tabled"]

    def counts(self, place: str, line: Line) -> tuple[float, ...]:
        rule = f"a head count or share runs from 0 to {amount(MAX_HEIGHT)}"
        counts = tuple(
            self.number(f"{place}.{column}", entry, 0, MAX_HEIGHT, rule)
            for column, entry in enumerate(line["cells"])
        )
        if counts and not any(counts):
            self.faults[f"{place}.0"] = "These are all 0: at least one must be more."
        return counts

    def population(self, index: int, curve: Curve) -> Curve:
        line = self.sheet["populations"][index]
        if not self.tabled(line):
            return curve
        counts = self.counts(f"populations.{index}", line)
        return curve if self.faults else Curve("table", counts)

    def candidates(self, target: Curve) -> tuple[tuple[float, ...], ...]:
        lines = self.sheet["candidates"] if self.sheet["grouped"] else []
        if lines and not 2 <= len(lines) <= MAX_CANDIDATES:
            self.faults["candidates"] = (
                f"The list needs 2 to {MAX_CANDIDATES} candidates, and has {len(lines)}."
            )
        return tuple(
            self.counts(f"candidates.{index}", line) if line["tabled"] else target.values
            for index, line in enumerate(lines)
        )

    def levels(self) -> list[list[float] | None]:
        """Each arm's outcomes in her units, unless it is a curve."""
        read: Callable[[str, Entry], float] = self.chance if self.sheet["yes_no"] else self.measure
        return [
            [read(f"arms.{row}.{column}", entry) for column, entry in enumerate(line["cells"])]
            if self.tabled(line)
            else None
            for row, line in enumerate(self.sheet["arms"])
        ]

    def chance(self, place: str, entry: Entry) -> float:
        return self.number(place, entry, 0, 100, "the chance of a yes runs from 0 to 100%")

    def places(self) -> list[float]:
        entries = self.sheet["positions"] if self.sheet["grouped"] else None
        return [self.measure(f"positions.{n}", entry) for n, entry in enumerate(entries or ())]

    def units(self, levels: list[float]) -> Units:
        sheet, old = self.sheet, self.old.units
        name = self.text("outcome", sheet["outcome"]) or Units.name
        symbol = "%" if sheet["yes_no"] else self.text("unit", sheet["unit"])
        least, most = (0.0, 100.0) if sheet["yes_no"] else self.outcome_range(levels)
        zero, scale = (most, least - most) if sheet["lower_is_better"] else (least, most - least)
        as_shown = (self.shown["least"], self.shown["most"], self.shown["lower_is_better"])
        if (least, most, sheet["lower_is_better"]) == as_shown:
            zero, scale = old.zero, old.scale
        if not math.isnan(scale):
            with self.blame("most"):
                if least >= most:
                    raise ValueError(f"the range must rise, and runs from {least:g} to {most:g}")
                units = Units(name, zero, scale, symbol)
                check_showable(Scenario(units=units))
                return units
        return old

    def outcome_range(self, levels: list[float]) -> tuple[float, float]:
        """An end that she has just typed must hold her numbers. Any other makes room for them."""
        known = [level for level in levels if not math.isnan(level)]
        ends = [self.old.units.level(end) for end in (0, 1)]
        fitted = _round_range(known) if known else (min(ends), max(ends))

        def end(place: str, entry: Entry, was: Entry, sign: int, fit: float) -> float:
            if entry == "":
                return fit
            value = self.measure(place, entry)
            beyond = [level for level in known if sign * (level - value) > 0]
            if beyond and entry == was:
                return fit
            if beyond:
                self.faults[place] = (
                    f"The table has {beyond[0]:,.12g}, which is beyond this end of the range. "
                    "Move the end, or leave it blank."
                )
            return value

        sheet, shown = self.sheet, self.shown
        return (
            end("least", sheet["least"], shown["least"], -1, fitted[0]),
            end("most", sheet["most"], shown["most"], 1, fitted[1]),
        )

    def noise(self, units: Units) -> float | str:
        entry, span = self.sheet["noise"], abs(units.scale)
        if self.sheet["yes_no"]:
            return "bernoulli"
        if entry == "":
            return _USUAL_NOISE
        if entry == self.shown["noise"] and span == abs(self.old.units.scale):
            return self.old.noise
        rule = f"σ runs from 0 to {amount(RANGES['noise'][1])} times the outcome's range"
        return self.number("noise", entry, 0, RANGES["noise"][1] * span, rule) / span

    def slack(self, units: Units) -> float:
        """It keeps its size in her units wherever her numbers do."""
        old = self.old
        if self.sheet["yes_no"] or old.bernoulli or not all(map(self.tabled, self.sheet["arms"])):
            return old.slack
        return min(old.slack * abs(old.units.scale / units.scale), RANGES["slack"][1])

    def moments(self) -> tuple[str, ...]:
        if self.sheet["grouped"]:
            return self.old.moments if self.old.groups else ("shares",)
        return tuple(name for name in self.old.moments if name != "shares") or ("mean",)

    def positions(self, story: Story, places: list[float]) -> tuple[Story, tuple[float, ...]]:
        if not places:
            return story, ()
        low, high = (on_sheet(story.low, story.span, end) for end in (0, 1))
        if min(places) < low or max(places) > high:
            story = replace(story, low=min(low, *places), high=max(high, *places))
        was = self.old.story
        fraction = _fractions(story.low, story.span, self.old.positions, was.low, was.span)
        return story, tuple(map(fraction, places))

    def arms(self, levels: list[list[float] | None], units: Units) -> list[Curve]:
        old, was = self.old, sheet_units(self.old)
        stored = [value for arm in old.arms if arm.shape == "table" for value in arm.values]
        reward = _fractions(units.zero, units.scale, stored, was.zero, was.scale)
        turned = units.scale * was.scale < 0
        curves = dict(enumerate(map(_upside_down, old.arms) if turned else old.arms))
        arms = [
            curves.get(-1 if line["was"] is None else line["was"])
            if row is None
            else Curve("table", tuple(map(reward, row)))
            for line, row in zip(self.sheet["arms"], levels, strict=True)
        ]
        spare = iter(spare_arms([arm for arm in arms if arm], len(arms)))
        return [arm or next(spare) for arm in arms]


def _fractions(
    zero: float, scale: float, stored: Sequence[float], old_zero: float, old_scale: float
) -> Callable[[float], float]:
    """From her units to [0, 1]. A number that she left alone comes back to its last bit."""
    same = (zero, scale) == (old_zero, old_scale)
    exact = {on_sheet(zero, scale, value): value for value in stored if same}
    return lambda level: exact.get(level, min(max(0.0, round((level - zero) / scale, 15)), 1.0))


def _round_range(levels: Sequence[float]) -> tuple[float, float]:
    """Round ends that hold the `levels`, from 0 if that is near.

    >>> _round_range([12, 57.5]), _round_range([118, 142]), _round_range([-0.3, 0.25])
    ((0.0, 60.0), (110.0, 150.0), (-0.3, 0.3))
    """
    low, high = min(levels), max(levels)
    low = 0 if 0 < low <= high / 2 else low
    power = math.floor(math.log10(max(high - low or abs(high) or 1, 1e-100)))
    first, last = math.floor(round(low / 10**power, 9)), math.ceil(round(high / 10**power, 9))
    return float(f"{first}e{power}"), float(f"{max(last, first + 1)}e{power}")


def _upside_down(arm: Curve) -> Curve:
    kinds = [parameter.kind for parameter in SHAPES[arm.shape].parameters]
    values = zip(arm.values, kinds or ["reward"] * len(arm.values), strict=True)
    return Curve(
        arm.shape, tuple(round(1 - v, 12) if kind == "reward" else v for v, kind in values)
    )
