"""Reading the hand-ins in one file. bai_ui/web/homework/hand-in.js writes them.

A hand-in is JSON and its CRC-32, in hexadecimal, between two marker lines. Only ASCII letters and
digits count, so it survives any wrapping, quoting, change of case or encoding.
"""

import email
import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bai_core.homework.students import LONGEST_ID, identity

VERSION = 1
MOST_IN_A_FILE = 1000
_BEGINS = re.compile(r"BAIHANDINVERSION(\d{1,6})BEGINS")
_ENDS = "BAIHANDINENDS"
_MARKUP = re.compile(r"<[^<>]*>|\\'[0-9a-f]{2}|\\[a-z]+-?\d*|&#?\w+;")  # HTML and RTF
_LONGEST_TEXT = 500
_AGAIN = "Ask for it again"


@dataclass(frozen=True)
class HandIn:
    homework: str  # its code
    student: str  # as typed
    answers: tuple[tuple[str, str], ...]  # each part's label and its text, where there is any


@dataclass(frozen=True)
class Unread:
    reason: str


def hand_ins(data: bytes) -> list[HandIn | Unread]:
    """Each different one in a text, a web page or an e-mail, from the top."""
    text = _ascii(data)
    texts = [text]
    if re.search("^content-transfer-encoding:", text, re.IGNORECASE | re.MULTILINE):
        with suppress(RecursionError):
            parts = (
                part.get_payload(decode=True) for part in email.message_from_string(text).walk()
            )
            texts.insert(0, _ascii(b"\n".join(part for part in parts if isinstance(part, bytes))))
    # What looks like markup may be none, so the reading that finds the most is taken.
    found = max(
        (_blocks(form) for each in texts for form in (each, _MARKUP.sub("", each))),
        key=lambda blocks: (sum(isinstance(block, HandIn) for block in blocks), len(blocks)),
    )
    if len(found) > MOST_IN_A_FILE:
        return [Unread(f"holds over {MOST_IN_A_FILE:,} hand-ins. Split it")]
    if any(isinstance(block, HandIn) for block in found):
        return found
    if '<script id="data"' in text:
        return [Unread("is a page, not a hand-in. The homework's page saves one under “Hand in”")]
    if text.startswith("%PDF"):
        return [Unread("is a PDF, which is not read. Paste its text into a text file")]
    return found or [Unread("holds no hand-in" if data.strip() else "is empty")]


def _ascii(data: bytes) -> str:
    return data.replace(b"\0", b"").decode("ascii", "ignore")


def _blocks(text: str) -> list[HandIn | Unread]:
    before, *pieces = _BEGINS.split(re.sub("[^A-Z0-9]+", "", text.upper()))
    found = [
        _block(int(version), rest) for version, rest in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    if _ENDS in before:
        found.insert(0, Unread(f"is damaged: its beginning is missing. {_AGAIN}"))
    return list(dict.fromkeys(found))


def _block(version: int, rest: str) -> HandIn | Unread:
    if version > VERSION:
        return Unread(
            f"is in version {version} of the format, and this release reads up to version "
            f"{VERSION}. Update bai-lab"
        )
    digits, ended, _ = rest.partition(_ENDS)
    try:
        content = bytes.fromhex(digits[:-8])
        if version == VERSION and zlib.crc32(content) == int(digits[-8:], 16):
            return _hand_in(json.loads(content))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    fault = "part of it was changed or lost" if ended else "its end is missing"
    return Unread(f"is damaged: {fault}. {_AGAIN}")


def _hand_in(document: dict[str, Any]) -> HandIn:
    student = _text(document["student"])
    if not identity(student) or len(student) > LONGEST_ID:
        raise ValueError("no ID that the page would take")
    answers = ((label, _text(typed)) for label, typed in document["answers"].items())
    given = sorted((label, typed) for label, typed in answers if typed.strip())
    return HandIn(_text(document["homework"]), student, tuple(given))


def _text(value: str) -> str:
    """Half a character becomes what a browser makes of it."""
    return re.sub("[\ud800-\udfff]", "\ufffd", value[:_LONGEST_TEXT])
