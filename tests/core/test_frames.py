"""Every preset with every algorithm at every step: the words hold in the frame's own numbers."""

import re
from functools import cache

import numpy as np
import pytest

from bai_core import ALGORITHMS, PRESETS, Curve
from bai_core.scenarios.edits import with_algorithm
from bai_core.story import flags
from bai_core.story.staging import Staging
from bai_core.story.tour import tour
from bai_core.studies.study import Study
from bai_core.words import amount, percent
from tests.awkward import AWKWARD, INEXACT
from tests.older_algorithms import OLDER

DRUGS = PRESETS["drugs"].scenario
SCENARIOS = {name: preset.scenario for name, preset in PRESETS.items()} | AWKWARD | INEXACT
SCENARIOS |= {"printed": DRUGS.changed(constants="printed"), "no round": DRUGS.changed(budget=1)}
SCENARIOS |= {"slack": PRESETS["tie"].scenario.changed(slack=0.1)}


def named(study, text):
    return [arm for arm, name in enumerate(study.setting.names) if name in text]


def leads(still, arm):
    return still.means[arm] >= np.nanmax(still.means) - 1e-4


def in_red(still):
    return still.means <= (-np.inf if still.cutoff is None else still.cutoff)


def check_caption(staging, index):
    study, still, step = staging.subject, staging.still(index), staging.steps[index]
    text, alive, snapshot = still.caption, step.frame.arms_alive, step.frame.snapshot
    before = staging.steps[index - 1].frame.arms_alive
    if found := re.search(r"(?:After|after) (.+?) samples", text):
        assert found[1] == amount(snapshot.samples if snapshot else 0)
    assert study.problem.promise_holds or "known" not in text
    if step.pick is not None:
        said, judged = text.split(". ", 1)
        assert named(study, said) == [study.result.arm]
        assert ("wrong" in judged) == (study.problem.gaps[step.pick] > study.setting.slack + 1e-9)
        assert snapshot is None or not in_red(still)[step.pick]
        if "picks" in said and "good enough" not in said:
            assert np.flatnonzero(alive).tolist() == [step.pick]
    elif found := re.match(r"(.*) (?:is|are) (out|back in):", text):
        moved = before & ~alive if found[2] == "out" else alive & ~before
        listed = named(study, found[1])
        others = int(re.search(r"(\d+) others|$", found[1])[1] or 0)
        assert moved[listed].all()
        assert len(listed) + others == moved.sum()
        if "too far behind" in text:
            left = [None] if snapshot.alphas is None else snapshot.alphas[snapshot.kept]
            for alpha in [None, *left[:: len(left) // 4 + 1]]:
                there = staging.still(index, alpha)
                assert not any(leads(there, arm) for arm in listed)
                assert in_red(there)[moved].all() or snapshot.intervals is not None
    elif "leads at the best α" in text:
        assert leads(still, *named(study, text))
    elif "are left" in text:
        assert f": {percent(step.frame.region.share)} are left" in text
        assert step.frame.region.share < staging.steps[index - 1].frame.region.share
    elif "too close to call" in text:
        assert alive.sum() > 1
        assert ("sampling goes on" in text) == (index < len(study.result.rounds))
    elif "has seen enough" in text or "cannot go on" in text:
        assert snapshot.status is not None
    else:
        assert index == 0, f"nothing checks “{text}”"


def check_picture(staging, index):
    """Whatever the bars show against the round's decision, a remark accounts for."""
    study, still, step = staging.subject, staging.still(index), staging.steps[index]
    alive, snapshot = step.frame.arms_alive, step.frame.snapshot
    assert ((still.bars >= 0) & (still.bars <= 1) | np.isnan(still.means)).all()
    if snapshot is None:
        assert still.cutoff is None
        return
    assert still.possible or snapshot.status == "no_fit"
    backed = np.flatnonzero(alive) if step.pick is None else [step.pick]
    if not any(leads(still, arm) for arm in backed):
        # Only a test other than the bars', or a slack, can back an arm that they do not.
        assert snapshot.evidence is not None or study.setting.slack
        assert "has the best bar" in still.remark
        assert leads(still, *named(study, still.remark))
    elif (staying := in_red(still) & alive).any():
        (arm,) = named(study, still.remark)
        assert staying[arm]
        for each in np.flatnonzero(staying):
            alpha, remark = step.rescues[each]
            there = staging.still(index, alpha)
            assert there.cutoff is not None
            assert in_red(there)[each] == (remark == "savedNear")
            assert there.possible or remark == "savedOnce"
            assert each != arm or there.reading in still.remark
    elif step.pick is not None and not study.problem.promise_holds:
        reads_flag = study.algorithm.name not in ("oracle", "lucb", "blind")
        assert ("never looks at it" in still.remark) != reads_flag
        assert (flags.falsehood(study) in still.remark) == reads_flag
        assert "got away" not in still.remark or study.result.correct
    elif "trusted the fit" in still.remark:
        assert study.problem.true_index is None
        assert study.problem.moments @ study.fitted == pytest.approx(study.problem.known_moments)
        assert ("got away" in still.remark) == study.result.correct
    elif "so wide" in still.remark:
        assert (study.hardness.obstacle, study.result.status) == ("width", "budget")
    elif step.pick is not None and step.frame.total_contexts:
        spent = map(amount, (step.frame.total_pulls, step.frame.total_contexts))
        assert "samples, {} tried an option. The other {} only".format(*spent) in still.remark
    else:
        assert still.remark == ""


def check_run(study):
    staging = Staging(study)
    for index in range(len(staging.steps)):
        check_caption(staging, index)
        check_picture(staging, index)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_words_hold_in_the_frames_own_numbers(name, long):
    ran = 0
    for algorithm in ALGORITHMS.built_in:
        scenario = with_algorithm(SCENARIOS[name], algorithm)
        for seed in range(scenario.seed, scenario.seed + (5 if long else 1)):
            budget = scenario.budget if long else min(scenario.budget, 10**8)
            study = Study(scenario.changed(seed=seed, budget=budget))
            if study.runs:  # some need α* to exist, or a continuum
                check_run(study)
                ran += 1
    assert ran >= 6


@pytest.mark.parametrize("name", ["released", "divides by the weights", "one column"])
def test_they_hold_for_an_algorithm_of_ones_own(name):
    check_run(Study(DRUGS, OLDER[name]))


@cache
def staged(scenario):
    return Staging(Study(scenario))


def test_the_users_alpha_is_kept_and_is_said_to_be_ruled_out():
    staging = staged(DRUGS)
    verdict = staging.still(len(staging.steps) - 1, staging.start)
    assert (verdict.alpha == staging.start).all()
    assert (np.argmax(verdict.means), verdict.cutoff) == (0, None)
    assert verdict.remark.startswith("Your α is ruled out")


def test_with_no_shift_the_handle_has_no_reason_to_move():
    assert {step.alpha[0] for step in staged(PRESETS["no shift"].scenario).steps} == {0.5}


def test_blind_is_never_reweighted():
    study = Study(DRUGS.changed(algorithm="blind"))
    counts, sums, _ = study.drawn[0]
    still = Staging(study).still(1, np.array([0.75]))
    assert still.means == pytest.approx(sums.sum(axis=1) / counts.sum(axis=1))


@pytest.mark.parametrize("algorithm", ALGORITHMS.built_in)
def test_ipass_opens_with_the_trials_winner_ahead(algorithm):
    staging = staged(with_algorithm(PRESETS["ipass"].scenario, algorithm))
    gefitinib, chemotherapy = staging.still(0).means
    assert gefitinib > chemotherapy + 0.05


@pytest.mark.parametrize(
    ("scenario", "reading"),
    [
        (DRUGS, "mean age {mean:.0f}"),
        (DRUGS.changed(moments=("skew",)), "mean age {mean:.0f}"),
        (DRUGS.changed(family="tilt2"), "mean age {mean:.0f}, SD {sd:.1f}"),
        (
            DRUGS.changed(source=Curve("normal", (0.5, 0.3)), target=Curve("normal", (0.5, 0.15))),
            "SD of age {sd:.1f}",
        ),
        (PRESETS["shop"].scenario, "65% Phone"),
    ],
)
def test_the_true_alpha_reads_as_the_target(scenario, reading):
    problem, ages = scenario.problem(), 20 + 70 * scenario.x
    mean = problem.target @ ages
    sd = np.sqrt(problem.target @ (ages - mean) ** 2)
    said = Staging(Study(scenario.changed(budget=1))).meaning.say(problem.true_alpha)
    assert said == reading.format(mean=mean, sd=sd)


def test_the_tour_asks_only_for_what_the_picture_has():
    def invitation(scenario):
        return next(stop.text for stop in tour(staged(scenario)) if stop.idea == "alpha")

    assert "until ▲ reaches the flag" in invitation(DRUGS)
    assert "▲" not in invitation(DRUGS.changed(moments=("skew",)))
    assert "▲" not in invitation(PRESETS["shop"].scenario)
    assert "drag" not in invitation(DRUGS.changed(algorithm="blind"))
