"""What must never be shown for a scenario that has words and units of its own."""

import re

_FAULTS = {
    # "Bare contexts" are a term of the paper's, which the glossary defines.
    "a generic word": r"(?i)\b(?:(?:source|target|reward|(?<!bare )context)s?|rewarded|arm \d+)\b",
    # A fraction of 1 needs its unit, unless it has none: a multiple, or a distance in km.
    "a raw figure": r"(?<![\d.,×])(?<!km by )"
    r"0\.\d+(?![\d.]*(?:%| (?:min|points|more “|×)))",
    "no number": r"\b(?:nan|NaN|inf|Infinity|None|null)\b|(?<!is )\bundefined\b",
    "a control character": r"[\x00-\x08\x0b-\x1f\x7f]",
    "a cut within a name": r"\w…\w",
}


def wording_faults(texts):
    """(kind of fault, the words at fault, the text) for each one in `texts`."""
    return [
        (kind, found[0], text)
        for text in dict.fromkeys(texts)
        for kind, pattern in _FAULTS.items()
        if (found := re.search(pattern, text))
    ]
