"""One meaning, one colour, on every page and in both themes.

The hues come from the colour-blind-safe sets of Okabe and Ito and of Paul Tol. Every chart also
labels its marks, so colour is never the only signal.
"""

from collections.abc import Collection

SOURCE = "#e69f00"
TARGET = "#1a7fc1"
ELIMINATED = "#9aa1ad"
MUTED = "#76839a"  # an arm with no colour of its own
ARM_PULLS = "#5f6f8c"
CONTEXTS = "#44aa99"  # also stands for α, which bare contexts are drawn to find
ARMS = ("#d55e00", "#cc79a7", "#56b4e9", "#009e73", "#7b5cd6", "#999933", "#aa3377", "#a07a50")

# Algorithms and yardsticks, which never share a chart with the arms' own curves.
ALGORITHMS = {
    "tactic": "#6b5bd2",
    "tactic+": "#b0589f",
    "pooled": "#1f9d55",
    "oracle": "#8a8f2a",
    "lucb": "#2aa3b8",
    "doubling": "#a07a50",
    "two-stage": "#5f6f8c",
    "blind": "#c99700",
}
PRINTED = {"tactic": "#e0662b", "tactic+": "#e377c2"}
DIFFICULTY = "#d1495b"
LOWER_BOUND = "#2b7de9"


def algorithm_colour(name: str) -> str:
    return ALGORITHMS.get(name, MUTED)


def arm_colours(count: int, important: Collection[int] = ()) -> list[str]:
    """A colour per arm. Past eight arms only the `important` ones keep a colour."""
    if count <= len(ARMS):
        return list(ARMS[:count])
    chosen = dict(zip(dict.fromkeys(important), (ARMS[3], ARMS[1], ARMS[2], ARMS[0]), strict=False))
    return [chosen.get(arm, MUTED) for arm in range(count)]


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
