"""What the stage needs to draw a flag that is wrong or wide. An exact one costs nothing more."""

from typing import NotRequired, TypedDict

from bai_core.story import flags
from bai_core.studies.subject import Subject
from bai_ui.payloads.packing import Numbers, numbers


class TipData(TypedDict):
    value: float
    way: int  # −1 below the truth, 1 above
    arm: int | None
    fits: bool


class ToldData(TypedDict):
    """In the flag's units, with an entry for each of the moment's rows."""

    truth: Numbers
    known: Numbers
    within: float
    misses: bool
    row: int  # the one whose figures are given
    tips: NotRequired[list[TipData]]  # of that row, if its flag is drawn


class FlagPreview(TypedDict):
    known: Numbers
    sentence: str


def flag_preview(subject: Subject, index: int) -> FlagPreview:
    return {"known": numbers(subject.told[index].known, 9), "sentence": flags.prospect(subject)}


def told_data(subject: Subject, index: int, *, tipped: bool = False) -> ToldData:
    told, row = subject.told[index], flags.leading_row(subject, index)
    data: ToldData = {
        "truth": numbers(told.truth, 9),
        "known": numbers(told.known, 9),
        "within": float(told.within[row]),
        "misses": flags.misses(told),
        "row": row,
    }
    if tipped:
        data["tips"] = tips_data(subject, index, row)
    return data


def tips_data(subject: Subject, index: int, row: int) -> list[TipData]:
    return [
        {"value": tip.value, "way": way, "arm": tip.arm, "fits": tip.fits}
        for way, tip in zip((-1, 1), subject.tips(index, row), strict=True)
        if tip
    ]
