"""What the payloads of why have in common."""

from typing import Generic, TypedDict, TypeVar

from bai_core.story import flags
from bai_core.studies.subject import Setting, Subject
from bai_core.words import capital
from bai_ui.payloads.scene import Labelling, labelling

Figure = TypeVar("Figure")


class Sheet(Labelling, Generic[Figure]):
    title: str
    forms: list["Form[Figure]"]  # of which the user picks one


class Form(TypedDict, Generic[Figure]):
    name: str
    about: str  # for a saved file: the algorithm, if it has one
    figure: Figure | None
    instead: str  # why there is no figure


def sheet(subject: Subject, title: str, forms: list[Form[Figure]]) -> Sheet[Figure]:
    if scope := subject.setting.basis.scope:
        title = f"{title.removesuffix('?')},{scope}{'?' * title.endswith('?')}"
    return {**labelling(subject.setting), "title": title, "forms": forms}


def drawn(figure: Figure, name: str = "", about: str = "") -> Form[Figure]:
    return {"name": name, "about": about, "figure": figure, "instead": ""}


def undrawn(reason: str, name: str = "") -> Form[Figure]:
    return {"name": name, "about": "", "figure": None, "instead": f"{capital(reason).rstrip('.')}."}


def broken_assumption(subject: Subject) -> str:
    """Why H_ν is undefined, as a clause."""
    if subject.problem.true_index is not None:
        return flags.falsehood(subject).replace("The flag", "the flag", 1).removesuffix(".")
    story = subject.setting.story
    return f"no α in this family turns {story.source} into {story.target}"


def place_of(setting: Setting, cell: int) -> str:
    """A context in a sentence: "at age = 90", or "in “Rural”"."""
    if setting.groups:
        return f"in “{setting.groups[cell]}”"
    ends = {0: 0.0, setting.cells - 1: 1.0}
    where = setting.story.say_place(ends.get(cell, float(setting.x[cell])))
    return f"at {setting.story.context} = {where}"
