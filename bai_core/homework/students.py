"""Who a typed ID is, and which variant is theirs, exactly as in bai_ui/web/homework/student.js."""

import re
import unicodedata
import zlib

LONGEST_ID = 80
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


def identity(typed: str) -> str:
    """The same for every way to type one ID.

    >>> identity(" ＡB12 "), identity("STRAUSS") == identity("Strauß")
    ('ab12', True)
    """
    text = " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", typed)).split())
    # A browser has no casefold. Down, up and down again does the same, but for these two.
    folded = text.lower().upper().lower().replace("ς", "σ").replace("i\u0307", "i")
    return unicodedata.normalize("NFKC", folded)


def variant_of(student: str, code: str, count: int) -> int:
    """The homework's `code` comes in, so that two students do not share a variant all term."""
    return zlib.crc32(f"{identity(student)}\n{code}".encode()) % count
