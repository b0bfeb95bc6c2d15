import re

import pytest

from bai_core import ALGORITHMS, PRESETS, Scenario, Units
from bai_core.story import narration
from bai_core.story.replay import replay, rounds_table, standings
from bai_core.studies.study import Study


def test_a_sentence_names_the_arm_that_went_with_its_true_numbers():
    study = Study(Scenario(units=Units("kg", 10, -200)))
    frames = replay(study)
    went = next(frame for frame in frames if not frame.arms_alive.all())
    gap, tolerance = map(
        float, re.search(r"at least ([\d.]+) .* tolerance of ([\d.]*\d)", went.sentence).groups()
    )
    estimates = went.snapshot.estimates
    assert went.sentence.startswith("Arm 1 goes")
    assert gap == pytest.approx(200 * (estimates.max(axis=0) - estimates[0]).min(), rel=5e-3)
    assert tolerance == pytest.approx(200 * 2 ** (-went.snapshot.t / 2), rel=5e-3)


@pytest.mark.parametrize(
    "scenario", [Scenario(), Scenario(algorithm="oracle"), PRESETS["square"].scenario]
)
def test_the_pictures_agree_with_the_decisions(scenario):
    study = Study(scenario)
    widths = []
    for frame in replay(study)[1:]:
        low, high = frame.region.band
        assert (low - 1e-12 <= study.problem.target).all()
        assert (study.problem.target <= high + 1e-12).all()
        widths.append((high - low).sum())
        _, _, dot, cutoff = standings(frame.snapshot).T
        assert (dot > cutoff).tolist() == frame.arms_alive.tolist()
    assert widths[-1] <= widths[0] / 3


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        (Scenario(), "names Arm 4.*truly the best"),
        (Scenario(algorithm="blind"), "names Arm 2.*wrong: Arm 4 is better by 0.212"),
        (Scenario(budget=100), "Round 1 alone needs more"),
        (PRESETS["tie"].scenario, "reaches its budget.*ties for best"),
        (PRESETS["tie"].scenario.changed(slack=0.1), "within 0.1 of the best"),
    ],
)
def test_verdicts(scenario, words):
    assert re.search(words, narration.verdict(Study(scenario)))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_only_what_is_proved_is_promised(algorithm):
    printed = ALGORITHMS[algorithm].has_printed_form
    proved = narration.promise(
        Study(Scenario(algorithm=algorithm, constants="printed"))
    ).startswith("Proved")
    assert proved == (algorithm not in ("blind", "two-stage") and not printed)
    assert not narration.promise(Study(Scenario(algorithm=algorithm, budget=200))).startswith(
        "Proved"
    )


def test_the_table_of_rounds_adds_up_to_the_run():
    study = Study(Scenario())
    table = rounds_table(study)
    assert table["pulls"].sum() + table["bare contexts"].sum() == study.result.samples
