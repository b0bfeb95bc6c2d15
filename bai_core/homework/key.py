"""The key: a whole homework with its answers, as the file that the lecturer keeps."""

import hashlib
import json
from dataclasses import asdict
from typing import Any, Literal, get_args, get_origin, get_type_hints

from bai_core.homework.question import Part, Question, Row, labelled
from bai_core.homework.reading import read_number
from bai_core.homework.setting import Homework

FORMAT = "bai-homework key"
VERSION = 1
MAX_MEGABYTES = 20
_DAMAGED = "the key is damaged, or was edited. Use the file as it was first saved"
_FIELDS = {record: get_type_hints(record) for record in (Homework, Question, Row, Part)}


def key_bytes(homework: Homework) -> bytes:
    """In ASCII, which no editor or mail program spoils."""
    content = asdict(homework)
    document = {"format": FORMAT, "version": VERSION, "check": _check(content), **content}
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def is_key(data: bytes) -> bool:
    """By its opening alone, so that a damaged key or a later one counts too."""
    opening = data[:800].replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    return opening.startswith("{") and f'"{FORMAT}"' in opening


def read_key(data: bytes) -> Homework:
    if len(data) > MAX_MEGABYTES * 2**20:
        raise ValueError(f"this is no homework's key: none is over {MAX_MEGABYTES} MB")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        if is_key(data):
            raise ValueError(_DAMAGED) from None
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("this is no homework's key, which is the .json file made with the page")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"the key is in version {version} of the format, and this release reads up to "
            f"version {VERSION}. Update bai-lab"
        )
    try:
        homework: Homework = _load(Homework, document)
    except (TypeError, KeyError, UnicodeError):
        raise ValueError(_DAMAGED) from None
    content = {name: document[name] for name in _FIELDS[Homework]}
    if version != VERSION or document.get("check") != _check(content) or not _markable(homework):
        raise ValueError(_DAMAGED)
    return homework


def _check(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def _load(kind: Any, value: Any) -> Any:
    """`value`, from JSON, as the type `kind`."""
    if kind is str and isinstance(value, str):
        return value.encode().decode()  # half a character could not be written out again
    if kind is float and isinstance(value, int | float) and 0 <= value <= 1:
        return value
    if get_origin(kind) is tuple and isinstance(value, list):
        return tuple(_load(get_args(kind)[0], item) for item in value)
    if get_origin(kind) is Literal and value in get_args(kind):
        return value
    if kind in _FIELDS:
        return kind(**{name: _load(field, value[name]) for name, field in _FIELDS[kind].items()})
    raise TypeError(kind)


def _markable(homework: Homework) -> bool:
    sheets = [labelled(variant) for variant in homework.variants]
    parts = [part for sheet in sheets for part in sheet.values() if part.form != "choice"]
    numbers = {text for part in parts for text in (part.answer, part.within)}
    return (
        len({tuple(sheet) for sheet in sheets}) == 1
        and bool(sheets[0])
        and all(read_number(text).value is not None for text in numbers)
    )
