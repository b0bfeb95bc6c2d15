import itertools
import re
from xml.etree import ElementTree

import pytest

from bai_core import PRESETS, Scenario, Story, Units, from_json, to_json
from bai_core.scenarios.showable import check_showable, showable
from tests.awkward import AWKWARD, DROP_OUT, WAITING

SIZES = (5e-324, 1e-100, 1e-10, 1e-3, 1, 1e13, 1e100)


def test_quantities_read_in_her_units():
    assert DROP_OUT.units.say_range(DROP_OUT.rewards()) == "5 to 20%"
    assert DROP_OUT.units.say_gap(0.05) == "5 points"
    assert DROP_OUT.units.say_total(15, yes_no=True) == "15 more “dropped out”"
    assert WAITING.units.say_gap(WAITING.sigma) == "57.5 min"
    assert WAITING.units.say_level(1) == "5 min"
    assert WAITING.units.say_total(2, yes_no=False) == "230 min"
    assert WAITING.story.say_place(0.5) == "76"


def test_levels_far_from_zero_still_differ():
    units = Units("pressure", 101_325, 0.5, "Pa")
    assert units.say_range([0.1, 0.2]) == "101,325.05 to 101,325.1 Pa"


@pytest.mark.parametrize("scenario", [*AWKWARD.values(), *(p.scenario for p in PRESETS.values())])
def test_ordinary_words_are_left_alone(scenario):
    check_showable(scenario)
    assert showable(scenario) is scenario


@pytest.mark.parametrize("character", "\x00\x07\t\n\x1b\x7f\x85\u202e\uffff")
def test_control_characters_are_refused_when_typed_and_cleaned_when_opened(character):
    text = f"a{character}b"
    changes = [
        {"arm_names": (text, "ab", "a b", character)},
        {"groups": (text, "ab", "a b", character)},
        *({"units": Units(**{name: text})} for name in ("name", "symbol")),
        *({"story": Story(**{n: text})} for n in ("title", "note", "source", "target", "context")),
    ]
    for change in changes:
        old = from_json(to_json(DROP_OUT.changed(**change)))
        assert old == DROP_OUT.changed(**change)
        with pytest.raises(ValueError, match=re.escape(f"(U+{ord(character):04X}), marked □")):
            check_showable(old)
        shown = showable(old)
        check_showable(shown)
        assert shown.arms == old.arms
        ElementTree.fromstring(f"<text>{' '.join(shown.names + shown.groups)}</text>")


@pytest.mark.parametrize(("zero", "scale"), list(itertools.product((0, -1e100, *SIZES), SIZES)))
def test_extreme_units_are_cleaned_and_keep_their_direction(zero, scale):
    for sign in (1, -1):
        shown = showable(Scenario(units=Units("mass", zero, sign * scale, "kg")))
        check_showable(shown)
        assert shown.units.scale * sign > 0
        assert len({shown.units.say_level(reward) for reward in (0, 0.5, 1)}) == 3


@pytest.mark.parametrize(
    ("zero", "scale", "advice"),
    [(0, 1e30, "larger unit"), (0, 1e-30, "smaller unit"), (1e9, 1, "nearer zero")],
)
def test_extreme_units_are_refused_when_typed(zero, scale, advice):
    with pytest.raises(ValueError, match=advice):
        check_showable(Scenario(units=Units("mass", zero, scale)))
