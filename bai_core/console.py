"""Printing where the output cannot hold every character, as when it is redirected on Windows."""

import codecs
import io
import sys
import unicodedata

_SPELLING = "bai-lab-spelling"
_LOOKALIKES = dict(zip("−–—×“”‘’", "---x\"\"''", strict=True))
_LOOKALIKES |= {"≤": "<=", "≥": ">=", "≈": "~", "→": "->", "∞": "inf"}


def print_any_text() -> None:
    """From now on, this process spells out what its output lacks, in place of raising."""
    codecs.register_error(_SPELLING, _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_SPELLING)


def as_printed(text: str) -> str:
    """`text` as the output will spell it, for laying out columns."""
    codecs.register_error(_SPELLING, _spell)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, _SPELLING).decode(encoding)


def _spell(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    plain = unicodedata.normalize("NFKD", character)[0]  # without its accent
    match unicodedata.name(plain, "").replace("LAMDA", "LAMBDA").split():
        case ["GREEK", size, "LETTER", *_, name]:
            return name.lower() if size == "SMALL" else name.title()
    return plain if plain.isascii() else character.encode("ascii", "backslashreplace").decode()
