"""What a lesson is made of. Every number in it is computed here, and none in the browser.

Words are plain text, in which `**this**` is bold, `H_ν` and `n_{arm}` have true subscripts,
`2^{t}` has a superscript, and the glossary's symbols explain themselves.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from bai_core import Scenario


@dataclass(frozen=True)
class Picture:
    kind: str  # as named in web/lessons/kinds.js
    payload: Mapping[str, object]  # JSON, stored once however many steps show it
    view: Mapping[str, object] = field(default_factory=dict)  # what this step shows of it


@dataclass(frozen=True)
class Stop:
    """One place on a slider."""

    value: float  # as a link gives it, and as a `Setting` checks it
    label: str
    picture: Picture | None = None  # or else the step's
    words: str = ""
    scenario: Scenario | None = None  # or else the step's


@dataclass(frozen=True)
class Slider:
    """Stops computed ahead. Up to four are shown as buttons."""

    name: str  # its parameter in a link, which opens the nearest stop
    label: str
    stops: Sequence[Stop]
    start: float  # the nearest stop to this


@dataclass(frozen=True)
class Prediction:
    """Asked on one step, and answered on the next. A live class votes on it."""

    text: str
    options: Sequence[str]
    right: str
    explanation: str
    game: bool = False  # a class plays a hidden problem of its own instead


@dataclass(frozen=True)
class Choice:
    text: str
    options: Sequence[str]
    right: str
    _: KW_ONLY
    hint: str
    worked: str
    replies: Mapping[str, str] = field(default_factory=dict)  # to a wrong option: why it is wrong


@dataclass(frozen=True)
class Number:
    text: str
    right: float  # "25%" is read as 0.25, unless `unit` is "%" or "points"
    _: KW_ONLY
    within: float  # 0 asks for a whole number, in which a comma groups thousands
    hint: str
    worked: str
    unit: str = ""
    replies: Mapping[float, str] = field(default_factory=dict)  # to a likely slip


@dataclass(frozen=True)
class Setting:
    """Move the step's slider, or else the picture's own hand, into a range."""

    text: str
    low: float
    high: float
    _: KW_ONLY
    hint: str
    worked: str


Task = Choice | Number | Setting


@dataclass(frozen=True)
class Step:
    title: str
    words: Sequence[str]  # paragraphs
    picture: Picture | None = None  # None if every stop has its own
    _: KW_ONLY
    control: Slider | None = None
    question: Prediction | Task | None = None
    formula: str = ""  # set apart, under the words
    more: str = ""  # folded away, for those who want it
    together: Sequence[str] = ()  # its words in a live class, if they differ
    note: str = ""  # small print
    scenario: Scenario | None = None  # what "Open this in the playground" opens
    wide: bool = False  # the picture takes the whole width, under a line or two of words
    was: int | None = None  # its `step` in older links, made before its lesson grew


@dataclass(frozen=True)
class Lesson:
    name: str  # in links
    title: str
    summary: str  # one sentence, for the list of lessons
    steps: Callable[[], Sequence[Step]]  # called only when the lesson is wanted
    _: KW_ONLY
    verbatim: bool = False  # a lecturer's own words, in which no sign has a meaning
    deal: Callable[[int], Sequence[Step]] | None = None  # its steps on another hidden problem
