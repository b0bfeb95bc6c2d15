"""Scenarios as JSON files and as link tokens. docs/sharing.md defines the format."""

import base64
import json
import zlib
from dataclasses import asdict, fields
from typing import Any

from bai_core.arrays import as_whole, check_choice
from bai_core.model.curves import SHAPES, Curve
from bai_core.scenarios.flags import Flag
from bai_core.scenarios.scenario import Scenario
from bai_core.scenarios.wording import Story, Units

FORMAT = "bai-scenario"
# Version 2 adds "noise": "bernoulli", the story and the units' symbol. Version 3 adds _NEWEST.
# Each is read as it is, and a scenario without those is still written as 2, for older apps.
VERSION = 3
_NEWEST = ("candidates", "flags", "survey")
MAX_BYTES = 500_000
MAX_TOKEN = 30_000

_FIELDS = tuple(field.name for field in fields(Scenario))
_KEYWORDS = ("format", "shape", "family", "moments", "moment", "noise", "algorithm", "constants")
_LISTS = ("arms", "moments", "arm_names", "groups", "positions", "candidates", "flags")
# Left out when they say nothing. All else is always written, so defaults are free to change.
_OPTIONAL = {
    "arm_names": (),
    "groups": (),
    "positions": (),
    "units": Units(),
    "fitted": False,
    "story": Story(),
    "candidates": (),
    "flags": (),
    "survey": 0,
}


def to_json(scenario: Scenario) -> str:
    """Readable JSON: a line per setting, and a line per arm."""
    lines = []
    for name, value in _document(scenario).items():
        text = json.dumps(value, ensure_ascii=False)
        if name == "arms":
            text = "[\n" + ",\n".join(f"    {json.dumps(arm)}" for arm in value) + "\n  ]"
        lines.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_json(content: str | bytes) -> Scenario:
    """The scenario in a saved file. Anything wrong with it is a ValueError naming the cause.

    >>> from_json(to_json(Scenario())) == Scenario()
    True
    """
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES // 1000} kB for a scenario")
    try:
        document = json.loads(content, object_hook=_fold_case)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not valid JSON ({error})") from None
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise ValueError(f'it is not a scenario: it lacks "format": "{FORMAT}"')
    version = as_whole("version", document.pop("version", None), 1, 10**6)
    if version > VERSION:
        raise ValueError(
            f"it has format version {version}, newer than this app's {VERSION}: update the app"
        )
    _check_keys("the scenario", document, _FIELDS, optional=tuple(_OPTIONAL))
    for name in _LISTS:
        if not isinstance(document.get(name, []), list):
            raise ValueError(f"{name} must be a list")
    for name in ("source", "target"):
        document[name] = _read_curve(f"the {name}", document[name])
    document["arms"] = [_read_curve(f"arm {n}", arm) for n, arm in enumerate(document["arms"], 1)]
    if "units" in document:
        _check_keys("units", document["units"], tuple(asdict(Units())), optional=("symbol",))
        document["units"] = Units(**document["units"])
    if "story" in document:
        words = tuple(asdict(Story()))
        _check_keys("the story", document["story"], words, optional=words)
        document["story"] = Story(**document["story"])
    for flag in document.get("flags", []):
        _check_keys("a flag", flag, ("moment", "error", "within"), optional=("error", "within"))
    document["flags"] = tuple(Flag(**flag) for flag in document.get("flags", []))
    return Scenario(**document)


def to_token(scenario: Scenario) -> str:
    """The same JSON, compressed, in characters that a URL carries unchanged."""
    text = json.dumps(_document(scenario), separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def from_token(token: str) -> Scenario:
    if len(token) > MAX_TOKEN:
        raise ValueError(f"it is longer than the limit of {MAX_TOKEN:,} characters for a link")
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(base64.urlsafe_b64decode(token + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if not stream.eof and len(content) <= MAX_BYTES:
        raise ValueError("it is damaged or was cut short when copied")
    return from_json(content)


def _document(scenario: Scenario) -> dict[str, Any]:
    newest = any(getattr(scenario, name) for name in _NEWEST)
    document: dict[str, Any] = {"format": FORMAT, "version": VERSION if newest else 2}
    for name in _FIELDS:
        value = getattr(scenario, name)
        if name not in _OPTIONAL or value != _OPTIONAL[name]:
            document[name] = asdict(value) if isinstance(value, Units | Story) else value
    if scenario.flags:
        document["flags"] = [asdict(flag) for flag in scenario.flags]
    return document | {
        "source": _write_curve(scenario.source),
        "target": _write_curve(scenario.target),
        "arms": [_write_curve(arm) for arm in scenario.arms],
    }


def _fold_case(entry: dict[str, Any]) -> dict[str, Any]:
    """Keys and keywords as they may be typed by hand. Users' labels are left alone."""

    def fold(value: Any) -> Any:
        if isinstance(value, list):
            return [fold(item) for item in value]
        return value.strip().lower() if isinstance(value, str) else value

    folded = {fold(key): value for key, value in entry.items()}
    return {key: fold(value) if key in _KEYWORDS else value for key, value in folded.items()}


def _write_curve(curve: Curve) -> dict[str, Any]:
    return {"shape": curve.shape, **(curve.named or {"values": curve.values})}


def _read_curve(name: str, entry: Any) -> Curve:
    if not isinstance(entry, dict):
        raise ValueError(f"{name} must be an object with a shape")
    check_choice(f"the shape of {name}", entry.get("shape"), SHAPES)
    parameters = tuple(parameter.name for parameter in SHAPES[entry["shape"]].parameters)
    _check_keys(name, entry, ("shape", *(parameters or ("values",))))
    values = [entry[parameter] for parameter in parameters] or entry["values"]
    if not isinstance(values, list):
        raise ValueError(f"the values of {name} must be a list")
    try:
        return Curve(entry["shape"], tuple(values))
    except ValueError as error:
        raise ValueError(f"in {name}, {error}") from None


def _check_keys(
    name: str, entry: Any, keys: tuple[str, ...], optional: tuple[str, ...] = ()
) -> None:
    if not isinstance(entry, dict):
        raise ValueError(f"{name} must be an object")
    for key in entry:
        check_choice(f"a setting of {name}", key, keys)
    missing = [key for key in keys if key not in entry and key not in optional]
    if missing:
        raise ValueError(f"{name} lacks {', '.join(missing)}")
