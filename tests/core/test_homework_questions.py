"""Each answer is found again by the rest of bai_core, from nothing but the text on the page."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.optimize import brentq

from bai_core import Problem, complexity
from bai_core.algorithms.estimates import arm_means, deficits
from bai_core.algorithms.interface import Options
from bai_core.algorithms.schedule import plan_round
from bai_core.homework.kinds import KINDS
from bai_core.homework.marking import mark_part
from bai_core.homework.setting import set_homework
from bai_core.theory.bounds import effective_fraction, oracle_bound
from bai_ui.exports.homework import homework_html
from tests.hand_ins import homework


def figures(text):
    return [float(found) for found in re.findall(r"\d+(?:\.\d+)?", text)]


def table(question):
    def value(cell):
        return float(cell.rstrip("%")) / (100 if cell.endswith("%") else 1)

    return np.array([[value(cell) for cell in row.cells] for row in question.rows])


def problem(source, candidates, truth=0, moment=None, rewards=None):
    source, cells = np.divide(source, sum(source)), len(source)
    return Problem.from_arrays(
        source,
        np.array(candidates) / source,
        truth,
        [np.arange(cells) if moment is None else moment],
        np.eye(2, cells) if rewards is None else rewards,
        noise="bernoulli",
    )


def plan(t, arms, live, peak, delta):
    view = SimpleNamespace(
        arm_count=arms, moments=[0], sigma=0.0, half_range=0.5, midpoint=0.5, moment_bound=1.0
    )
    return plan_round(view, Options(delta=delta), int(t), int(live), peak)


def clear_leader(means):
    second, first = np.sort(means)[-2:]
    assert first - second > 0.0199
    return means.argmax()


def winner(question):
    source, target, *rewards = table(question)
    told = problem(source, [target], rewards=rewards)
    options = question.parts[0].options
    return [options[clear_leader(means)] for means in (told.source_means, told.target_means)]


def weight(question):
    counts, target = table(question)
    assert figures(question.story) == [counts.sum()]
    (group,) = (
        index
        for index, name in enumerate(question.head[1:])
        if f" {name.lower()} " in question.parts[0].ask
    )
    return [problem(counts, [target]).true_weights[group]]


def estimate(question):
    counts, yeses, weights = table(question)
    assert figures(question.story) == [counts.sum(), yeses.sum()]
    spent = SimpleNamespace(pulls=counts.sum()[None])
    batch = SimpleNamespace(sums=yeses[None], counts=counts[None], spent=spent)
    # TACTIC centres the rewards and the question does not, which must make no difference.
    return [arm_means(batch, weights[None], 0.5).item()]


def effective_size(question):
    source, target = table(question)
    return [figures(question.story)[0] * effective_fraction(problem(source, [target]))]


def moment(question):
    values, *candidates = table(question)
    (truth,) = np.flatnonzero(np.isclose(candidates @ values, figures(question.story)[0]))
    told = problem([1, 1, 1], candidates, int(truth), values)
    return [question.rows[truth + 1].label, told.misfit(told.weights).max()]


def tipping_mean(question):
    values, *rewards = table(question)

    def mixed(share):
        return problem([1, 1], [[1 - share, share]], 0, values, rewards)

    share = brentq(lambda share: np.diff(mixed(share).target_means).item(), 0, 1)
    return [mixed(share).target_moments.item()]


def dropped_arm(question):
    t, points = figures(question.story)
    tolerance = plan(t, 4, 4, 1.0, 0.05).arm_tolerance
    assert points / 100 == pytest.approx(tolerance)
    behind = deficits(table(question))
    assert np.abs(behind - tolerance).min() > 0.0199
    (arm,) = np.flatnonzero(behind.min(axis=1) >= tolerance)
    return [question.rows[arm].label]


def round_size(question):
    arms, delta, t, live, price = figures(question.story)
    source, *candidates = table(question)
    alive = ["alive" in row.label for row in question.rows[1:]]
    peak = problem(source, candidates).weights[alive].max()
    assert 0.1 < peak * price % 1 < 0.9
    pulls = float(plan(t, arms, live, peak, delta).pulls)
    assert pulls == np.ceil(peak * price)
    return [peak, live * pulls]


def difficulty(question):
    # Each candidate is a context of its own, whose moment is its misfit.
    misfits, *rewards = table(question).T
    found = complexity(problem([1, 1, 1], np.eye(3), 0, misfits, rewards))
    return [found.classic, found.H]


def lower_bound(question):
    means, spreads = table(question).T
    delta, evidence = figures(question.story)
    told = Problem.from_arrays([1], [[1]], 0, [[1]], means[:, None], spreads[0], (0, 100))
    by_pencil = evidence * 8 * (spreads[0] / np.diff(means).item()) ** 2
    assert abs(by_pencil - round(oracle_bound(told, delta))) < 0.4
    return [round(by_pencil)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_answer_is_what_the_core_finds_from_the_page(kind, long):
    solve, place = globals()[kind.replace("-", "_")], list(KINDS).index(kind)
    papers = [homework(), *(set_homework(seed=str(seed)) for seed in range(3 * long))]
    for question in (variant[place] for paper in papers for variant in paper.variants):
        for part, found in zip(question.parts, solve(question), strict=True):
            if part.form == "choice":
                assert part.answer == found
                assert part.answer in part.options
            else:
                assert float(part.answer) == pytest.approx(found, abs=1e-6)
                assert re.fullmatch(
                    r"\d+" if part.form == "whole" else r"\d+(\.\d\d?)?", part.answer
                )
                assert part.precision
            assert part.answer in part.working[-1]


def test_variants_differ_in_their_tables_and_in_their_answers():
    variants = homework().variants
    assert len(variants) >= 50
    assert len(variants[0]) >= 8
    for questions in zip(*variants, strict=True):
        assert len({table(question).tobytes() for question in questions}) == len(variants)
        for parts in zip(*(question.parts for question in questions), strict=True):
            guesses = Counter(
                part.options.index(part.answer) if part.options else part.answer for part in parts
            )
            assert max(guesses.values()) < (0.5 if parts[0].options else 0.3) * len(variants)


def test_a_class_with_running_numbers_is_spread_over_the_variants():
    drawn = Counter(homework().variant_for(f"s{number}") for number in range(2_400_000, 2_400_300))
    assert len(drawn) > 85
    assert max(drawn.values()) < 12


def test_only_a_seed_repeats_a_homework():
    first, second = (set_homework(kinds=["weight"]) for _ in range(2))
    assert first.variants != second.variants
    assert first.code != second.code
    assert set_homework(kinds=["weight"], seed="x") == set_homework(kinds=["weight"], seed="x")


def test_the_page_does_not_depend_on_the_answers():
    def blanked(question):
        parts = (replace(part, answer="", within="", working=()) for part in question.parts)
        return replace(question, parts=tuple(parts))

    blank = tuple(tuple(map(blanked, variant)) for variant in homework().variants)
    assert homework_html(replace(homework(), variants=blank)) == homework_html(homework())


def test_a_mark_allows_the_stated_precision_and_no_more():
    questions = dict(zip(KINDS, homework().variants[0], strict=True))

    def accepted(kind, miss):
        part = questions[kind].parts[-1]
        return mark_part(part, str(Fraction(part.answer) + Fraction(miss))).right

    assert accepted("weight", "0.004")
    assert not accepted("weight", "-0.005")
    assert accepted("lower-bound", "-0.35")
    assert not accepted("lower-bound", "1")
    assert accepted("round-size", "0")
    assert not accepted("round-size", "-0.2")  # it was not rounded up


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"title": " \n"}, "title must have 1 to 120"),
        ({"kinds": ["wieght"]}, "no question “wieght”; choose from winner"),
        ({"kinds": []}, "at least one"),
    ],
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        set_homework(**options)
