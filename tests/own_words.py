"""What must never be shown for a scenario that has words and units of its own."""

import re

_FAULTS = {
    "a generic word": r"(?i)\b(?:sources?|targets?|rewards?|rewarded|contexts?|arm \d+)\b",
    # Only α, a multiple, or a figure with its unit may be written as a fraction of 1.
    "a raw figure": r"(?<![\d.,×])(?<!α = )0\.\d+(?![\d.]*(?:%| min\b| points\b| more “))",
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
