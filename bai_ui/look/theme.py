"""One meaning, one colour, on every page and in both themes.

The hues start from the sets of Okabe and Ito and of Paul Tol, moved until those that share a chart
stay apart under colour blindness: see tests/ui/test_palette.py. Every chart also labels its marks.
The same tests hold the style sheets and Streamlit's theme to the colours named here.
"""

from collections.abc import Collection
from typing import NamedTuple

from bai_core import ALGORITHMS as REGISTERED

SOURCE = "#e69f00"
TARGET = "#1a7fc1"
ELIMINATED = "#9aa1ad"
MUTED = "#76839a"  # an arm with no colour of its own
ARM_PULLS = "#5f6f8c"
CONTEXTS = "#44aa99"  # also stands for α, which bare contexts are drawn to find
ARMS = ("#d55e00", "#c06fb6", "#56b4e9", "#009e73", "#7b5cd6", "#969d4e", "#aa3377", "#9a7448")

# Algorithms and yardsticks, which never share a chart with the arms' own curves.
ALGORITHMS = {
    "tactic": "#7846e3",
    "tactic+": "#a681fe",
    "pooled": "#139f5a",
    "oracle": "#ff49ae",
    "lucb": "#15badd",
    "doubling": "#8c5b3f",
    "two-stage": "#556088",
    "blind": "#d1a600",
}
PRINTED = {"tactic": "#b9310f", "tactic+": "#f88990"}
ADDED = ("#067b74", "#819100")  # for a user's own algorithms, in the order of their registering
DIFFICULTY = "#d1495b"
LOWER_BOUND = "#2b7de9"
TOLERANCE = "#f0d642"
FALLEN = "#66739c"  # α that a round ruled out
NIGHT = "#161b26"  # a hypothesis that has gone dark

GOOD, WARNING, PROBLEM = "#009e73", "#e69f00", "#d55e00"
RULE = "#ccd2dc"  # a line on paper
# From heavy weights to even ones, and from α as the bottleneck to the arms.
WEIGHT_SCALE = ((0, "#f5c710"), (0.45, "#e0662b"), (0.8, "#b0589f"), (1, "#5566d6"))
BOTTLENECK_SCALE = ((0, CONTEXTS), (0.5, "#d5eeea"), (0.5, "#e3e7f2"), (1, "#9aa8cc"))


class Surface(NamedTuple):
    accent: str
    ground: str
    panel: str
    ink: str


LIGHT = Surface("#0067a5", "#ffffff", "#f2f4f8", "#1b2330")
DARK = Surface("#2f8fd6", "#10141c", "#1b2230", "#e9edf4")


def algorithm_colour(name: str) -> str:
    added = (other for other in REGISTERED if other not in ALGORITHMS)
    return (ALGORITHMS | dict(zip(added, ADDED, strict=False))).get(name, MUTED)


def arm_colours(count: int, important: Collection[int] = ()) -> list[str]:
    """A colour per arm. Past eight arms only the `important` ones keep a colour."""
    if count <= len(ARMS):
        return list(ARMS[:count])
    chosen = dict(zip(dict.fromkeys(important), (ARMS[3], ARMS[1], ARMS[2], ARMS[0]), strict=False))
    return [chosen.get(arm, MUTED) for arm in range(count)]


def translucent(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"
