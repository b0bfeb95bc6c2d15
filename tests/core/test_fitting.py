import random

import pytest

from bai_core.fitting import columns, fit_labels, one_line
from bai_core.messages import listed, quoted
from tests.awkward import DROP_OUT, WAITING

PIECES = ("a", "ab", "weekly", "10%", "20%", "x" * 30, "電話", "e\u0301", "…", "-", "1.", "طلاب")
NAMES = (*DROP_OUT.arm_names, *DROP_OUT.groups, *WAITING.arm_names)


def test_any_labels_fit_their_room_and_stay_apart():
    rng = random.Random(0)
    for _ in range(1500):
        opening, join = rng.choices(PIECES, k=rng.randrange(6)), rng.choice([" ", "", "_"]).join
        tails = (rng.choices(PIECES, k=rng.randrange(4)) for _ in range(6))
        labels = sorted({join(opening + tail) for tail in tails})
        width, most = rng.randrange(8, 40), rng.randrange(1, 4)
        fitted = fit_labels(labels, width, most)
        assert len(set(fitted)) == len(labels), (labels, width, most)
        assert all(len(lines) <= most for lines in fitted)
        assert all(columns(line) <= width for lines in fitted for line in lines)


@pytest.mark.parametrize(("width", "most"), [(70, 1), (40, 2), (20, 4)])
def test_a_label_with_room_to_wrap_loses_nothing(width, most):
    for name, lines in zip(NAMES, fit_labels(NAMES, width, most), strict=True):
        assert "".join(lines).replace(" ", "") == name.replace(" ", "")


def test_a_cut_is_at_the_end_and_between_words():
    assert one_line(["Pilot schools of the north", "Flipped classroom"], 16) == [
        "Pilot schools…",
        "Flipped…",
    ]


def test_labels_that_open_alike_keep_what_tells_them_apart():
    assert one_line(DROP_OUT.arm_names[:2], 20) == ["…10 minute quizzes…", "…20 minute quizzes…"]


def test_messages_take_names_whole_and_without_control_characters():
    assert all(name in listed(NAMES, len(NAMES)) for name in NAMES)
    assert quoted("a\x00b") == "“ab”"
    assert len(quoted("word " * 1000)) < 210
