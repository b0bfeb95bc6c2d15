import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pytest

from bai_core import (
    PRESETS,
    Curve,
    Scenario,
    Story,
    Units,
    from_json,
    from_token,
    to_json,
    to_token,
)
from bai_core.scenarios import ipass
from bai_core.scenarios.edits import with_drawing

FIXTURES = Path(__file__).parent.parent / "fixtures"
CURVES = Scenario(
    source=Curve("beta", (2, 3.5)),
    target=Curve("mixture", (0.2, 0.8, 0.1, 0.7)),
    arms=(
        Curve("bump", (0.3, 0.2, 0.1, 0.9)),
        Curve("step", (0.5, 1, 0.7, 0.2)),
        Curve("linear", (0.4, 0.6)),
        Curve("drawn", (0.1, 0.9, 0.3)),
        Curve("table", (0.5, 0.25)),
    ),
    family="path",
    moments=("mean", "spread"),
    strength=0.5,
    noise=0.25,
    algorithm="tactic+",
    constants="printed",
    delta=0.01,
    slack=0.02,
    budget=10**9,
    seed=7,
)
GROUPS = ipass.scenario().changed(
    family="shares",
    noise=0.5,
    seed=0,
    story=Story(),
    positions=(0.25, 1),
    units=Units("décès", 100, -100),
    fitted=True,
)


def test_version_1_files_and_links_still_open():
    assert from_json((FIXTURES / "scenario-v1.json").read_bytes()) == CURVES
    assert from_token((FIXTURES / "link-v1.txt").read_text().split("?s=")[1].strip()) == GROUPS


def test_a_version_1_file_is_saved_again_as_version_2_with_nothing_else_changed():
    old = (FIXTURES / "scenario-v1.json").read_text()
    assert json.loads(to_json(from_json(old))) == json.loads(old) | {"version": 2}


def test_yes_no_rewards_survive_a_file_and_a_link():
    scenario = CURVES.changed(noise="bernoulli")
    assert from_json(to_json(scenario).replace("bernoulli", "Bernoulli")) == scenario
    assert from_token(to_token(scenario)).problem().noise == "bernoulli"


@pytest.mark.parametrize("scenario", [*(p.scenario for p in PRESETS.values()), CURVES, GROUPS])
def test_round_trips_in_a_short_link(scenario):
    assert from_json(to_json(scenario)) == from_token(to_token(scenario)) == scenario
    assert len(to_token(scenario)) < 1900


def test_seven_scribbled_curves_fit_in_a_link():
    rng, scenario = np.random.default_rng(0), Scenario()
    for curve in ("source", "target", *range(5)):
        scenario = with_drawing(scenario, curve, rng.random(21).tolist())
    assert len(to_token(scenario)) < 1900
    assert from_token(to_token(scenario)) == scenario


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_windows_editors(encoding):
    assert from_json(to_json(GROUPS).replace("\n", "\r\n").encode(encoding)) == GROUPS


def test_letter_case_matters_only_in_labels():
    typed = (
        to_json(GROUPS).replace('"shape": "table"', '"Shape": " Table"').replace("tactic", "TACTIC")
    )
    assert from_json(typed) == GROUPS


def altered(**changes):
    return json.dumps(json.loads(to_json(Scenario())) | changes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (to_json(Scenario())[:-20], "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        (" " * 500_001, "larger than the limit"),
        ("[]", "not a scenario"),
        (altered(version=4), "version 4, newer"),
        (altered(noise="binary"), 'a number or "bernoulli"'),
        (altered(nois=1), "nois"),
        (altered(delta=float("nan")), "delta"),
        (altered(arms=[{"shape": "linear", "left": 0}] * 2), "arm 1 lacks right"),
        (altered(arms=[{"shape": "table", "values": [2]}] * 2), "arm 1 has 2"),
        (altered(source={"shape": "normal", "mean": 3, "sd": 0.1}), "in the source, mean"),
        (altered(groups=["a", "b"]), "one value per group"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_damaged_files_name_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        from_json(content)


@pytest.mark.parametrize(
    "junk",
    [None, True, -1, 10**400, "x", [], [[]], [None], {}, {"shape": []}],
    ids=lambda v: str(v)[:12],
)
def test_junk_in_any_field_is_a_value_error_or_harmless(junk):
    document = json.loads(to_json(GROUPS))
    harmless = {("arm_names", "[]"), ("groups", "[]"), ("positions", "[]"), ("fitted", "True")}
    for field in document:
        if (field, str(junk)) not in harmless:
            with pytest.raises(ValueError, match=r"\w"):
                from_json(json.dumps(document | {field: junk}))


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        (to_token(Scenario())[:-9], "damaged"),
        ("héllo", "damaged"),
        ("A" * 30_001, "longer than the limit"),
        (base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "larger than the limit"),
    ],
    ids=lambda value: value[:12],
)
def test_damaged_links_name_the_cause(token, cause):
    with pytest.raises(ValueError, match=cause):
        from_token(token)
