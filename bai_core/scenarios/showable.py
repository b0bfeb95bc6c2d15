"""What a screen or a saved picture cannot show: control characters, and units too extreme to draw.

A `Scenario` may hold either, since neither changes a run. They are refused when typed, and
cleaned where a scenario from a file, a link or a program comes to be shown.
"""

import math
from dataclasses import replace

from bai_core.labels import numbered_apart
from bai_core.messages import CONTROL, printable
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import MAX_LABEL, Units
from bai_core.words import significant

LARGEST_LEVEL = 1e12
SMALLEST_SPAN = 1e-9
_FINEST = 1e-6  # the span, as a share of the larger end
_STORY_WORDS = {
    "title": "the title",
    "note": "the note",
    "source": "the name of who is sampled",
    "target": "the name of who is decided for",
    "context": "the name of the context",
}


def check_showable(scenario: Scenario) -> None:
    """Raises a ValueError that names the first thing that `showable` would have to clean."""
    units = scenario.units
    texts = [
        *((what, getattr(scenario.story, name)) for name, what in _STORY_WORDS.items()),
        *(("the name of the outcome", units.name), ("the unit", units.symbol)),
        *(("the name of an arm", name) for name in scenario.arm_names),
        *(("the name of a subgroup", name) for name in scenario.groups),
    ]
    for what, text in texts:
        if found := CONTROL.search(text):
            kind = "a tab" if found[0] == "\t" else "an invisible control character"
            marked = CONTROL.sub("□", text)
            raise ValueError(
                f"{what} holds {kind} (U+{ord(found[0]):04X}), marked □ in “{marked}”; "
                "type it again without"
            )
    if fault := _fault(units):
        raise ValueError(fault)


def showable(scenario: Scenario) -> Scenario:
    """The same problem and the same run, in words and units that can be drawn.

    >>> showable(Scenario(units=Units("mass\\x07", 0, 2e30, "kg"))).units
    Units(name='mass', zero=0.0, scale=2.0, symbol='×10³⁰ kg')
    """
    words = {name: printable(getattr(scenario.story, name)) for name in _STORY_WORDS}
    units = scenario.units
    cleaned = {
        "story": replace(scenario.story, **words),  # type: ignore[arg-type]
        "units": drawable_units(
            replace(units, name=printable(units.name), symbol=printable(units.symbol))
        ),
        "arm_names": printable_names(scenario.arm_names),
        "groups": printable_names(scenario.groups),
    }
    changes = {name: value for name, value in cleaned.items() if value != getattr(scenario, name)}
    return scenario.changed(**changes) if changes else scenario


def printable_names(names: tuple[str, ...]) -> tuple[str, ...]:
    cleaned = [printable(name) or "□" * bool(name) for name in names]
    return tuple(numbered_apart(cleaned, MAX_LABEL))


def _size(units: Units) -> float:
    return float(max(abs(units.level(0)), abs(units.level(1))))


def _fault(units: Units) -> str | None:
    span, size = abs(units.scale), _size(units)
    if size > LARGEST_LEVEL:
        return (
            f"the outcome reaches {significant(size)}, and a picture can show up to a trillion; "
            "use a larger unit"
        )
    if span < SMALLEST_SPAN:
        return (
            f"the outcome's range is {significant(span)} wide, and a picture needs at least a "
            "billionth; use a smaller unit"
        )
    if span < _FINEST * size:
        return (
            "the two ends of the outcome's range differ by under a millionth of their size; "
            "measure it from a nearer zero"
        )
    return None


def drawable_units(units: Units) -> Units:
    """Measured from a nearer zero and in a power of ten, as need be. The words say so."""
    if abs(units.scale) < _FINEST * _size(units):
        origin = f" {'−' if units.zero > 0 else '+'} {significant(abs(units.zero), 15)}"
        units = replace(units, name=units.name[: MAX_LABEL - len(origin)] + origin, zero=0.0)
    if not _fault(units):
        return units
    power = 10.0 ** max(math.floor(math.log10(_size(units))), -300)
    symbol = f"{significant(power).removeprefix('1')} {units.symbol}".strip()[:MAX_LABEL]
    return drawable_units(Units(units.name, units.zero / power, units.scale / power, symbol))
