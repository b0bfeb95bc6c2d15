"""One meaning, one colour, on every page and in both themes.

The hues start from the sets of Okabe and Ito and of Paul Tol, moved until those that share a chart
stay apart under colour blindness: see tests/ui/test_palette.py. Every chart also labels its marks.
"""

from collections.abc import Collection

SOURCE = "#e69f00"
TARGET = "#1a7fc1"
ELIMINATED = "#9aa1ad"
MUTED = "#76839a"  # an arm with no colour of its own
ARM_PULLS = "#5f6f8c"
CONTEXTS = "#44aa99"  # also stands for α, which bare contexts are drawn to find
ARMS = ("#d55e00", "#c06fb6", "#56b4e9", "#009e73", "#7b5cd6", "#969d4e", "#aa3377", "#9a7448")

# Algorithms and yardsticks, which never share a chart with the arms' own curves.
ALGORITHMS = {
    "tactic": "#6b5bd2",
    "tactic+": "#bb5fab",
    "pooled": "#2b9779",
    "oracle": "#829250",
    "lucb": "#37b2ad",
    "doubling": "#8c664c",
    "two-stage": "#676d83",
    "blind": "#d39e14",
}
PRINTED = {"tactic": "#dc6123", "tactic+": "#eb73dc"}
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
