"""What the learner is told of each moment, in the story's units and in sentences."""

import math
from typing import NamedTuple

import numpy as np

from bai_core.arrays import ZERO
from bai_core.model.problem import Problem
from bai_core.scenarios.flags import Told
from bai_core.scenarios.wording import Story
from bai_core.studies.subject import Setting, Subject
from bai_core.theory.sensitivity import dissenter
from bai_core.words import listing, significant


class Dial(NamedTuple):
    """One kind of moment, from its flag's units to the story's. web/stage/dial.js is its twin.

    >>> Dial("mean", Story(low=20, high=90)).say_interval(-1 / 7, 0.4)
    '50 ± 14'
    >>> Dial("shares", Story()).say_interval(0.65, 0.05)
    '65% ± 5 points'
    """

    kind: str
    story: Story

    @property
    def line(self) -> tuple[float, float]:
        """The reading at 0, and its slope. A spread is read as the root of that."""
        middle, half = self.story.place(0.5), self.story.span / 2
        lines = {"mean": (middle, half), "spread": (half**2 / 2, half**2 / 2)}
        return (lines | {"upper": (50, 50), "shares": (0, 100)}).get(self.kind, (0, 1))

    @property
    def in_percent(self) -> bool:
        return self.kind in ("upper", "shares")

    @property
    def step(self) -> float:
        """The round step, in the story's units, in which a hand moves it."""
        whole = self.story.span / 2 if self.kind == "spread" else 2 * self.line[1]
        return 10.0 ** math.floor(math.log10((100 if self.in_percent else whole) / 40))

    def snap(self, value: float) -> float:
        return self.value(math.floor(self.read(value) / self.step + 0.5) * self.step)

    def read(self, value: float) -> float:
        zero, slope = self.line
        level = zero + slope * float(value)
        return math.sqrt(max(level, 0)) if self.kind == "spread" else level

    def value(self, reading: float) -> float:
        zero, slope = self.line
        return ((reading**2 if self.kind == "spread" else reading) - zero) / slope

    def say(self, value: float) -> str:
        if self.kind == "mean":
            return self.story.say_place((value + 1) / 2)
        figure = significant(round(self.read(value), 12))
        return "±" * (self.kind == "spread") + figure + "%" * self.in_percent

    def say_interval(self, known: float, within: float) -> str:
        if not within:
            return self.say(known)
        if self.kind == "spread":
            return f"{self.say(known - within)} to {self.say(min(known + within, 1))}"
        width = significant(self.line[1] * within)
        unit = (" point" + "s" * (width != "1")) * self.in_percent
        return f"{self.say(known)} ± {width}{unit}"


def is_exact(told: Told) -> bool:
    return not told.within.any() and bool((np.abs(told.known - told.truth) <= ZERO).all())


def misses(told: Told) -> bool:
    """Whether the truth lies outside what the learner is promised."""
    return bool((np.abs(told.known - told.truth) > told.within + ZERO).any())


def leading_row(subject: Subject, index: int) -> int:
    """Among shares, the group that shifts most, unless another's flag is much further out."""
    told, setting = subject.told[index], subject.setting
    if len(told.truth) == 1:
        return 0
    errors = np.abs(told.known - told.truth)
    row = shifting_row(setting)
    return row if errors[row] >= errors.max() / 1.5 else int(errors.argmax())


def shifting_row(setting: Setting) -> int:
    """The group whose share differs most between the populations; of two alike, the gainer."""
    gains = setting.target - setting.source
    return int((np.abs(gains) + 1e-4 * np.sign(gains)).argmax())


def uses_flag(subject: Subject) -> bool:
    return not (subject.algorithm.told_alpha or subject.algorithm.ignores_alpha)


def known(subject: Subject) -> str:
    """What α is tested against. A false moment is not called known."""
    return f"the {'known' if subject.problem.promise_holds else 'stated'} {subject.setting.known}"


def statement(subject: Subject, index: int, row: int | None = None) -> tuple[str, str, str]:
    """A moment's name, what the learner is told, and the truth."""
    setting, told = subject.setting, subject.told[index]
    row = leading_row(subject, index) if row is None else row
    fact = setting.facts[index]
    dial = Dial(fact.kind, setting.story)
    name = f"share of “{setting.groups[row]}”" if fact.kind == "shares" else fact.name
    name = "noisy gauge of " * (setting.blurred and fact.kind != "shares") + name
    said = dial.say_interval(told.known[row], told.within[row])
    return name, said, dial.say(told.truth[row])


def falsehood(subject: Subject) -> str:
    """The first flag that misses the truth, in a sentence."""
    wrong = [index for index, told in enumerate(subject.told) if misses(told)]
    name, said, truth = statement(subject, wrong[0] if wrong else 0)
    setting = subject.setting
    others = [setting.facts[index].name for index in wrong[1:]]
    rest = f" It is also wrong about the {listing(others)}." if others else ""
    really = f"{setting.basis.scope.strip()} it is" if setting.basis.scope else "it is truly"
    return f"The flag puts the {name} at {said}, but {really} {truth}.{rest}"


def breadth(subject: Subject) -> str:
    """The flags that have a width: "the mean age is 63.6 ± 3"."""
    wide = (statement(subject, n) for n, told in enumerate(subject.told) if told.within.any())
    return listing([f"the {name} is {said}" for name, said, _ in wide], 5)


def tipping(subject: Subject, index: int, row: int = 0) -> str:
    """Where one flag changes the answer."""
    setting = subject.setting
    dial = Dial(setting.facts[index].kind, setting.story)
    clauses = [
        f"{side} {dial.say(dial.snap(tip.value))}, "
        + ("another option" if tip.arm is None else setting.names[tip.arm])
        + " looks best"
        + ", though no α fits" * (not tip.fits)
        for side, tip in zip(("below", "above"), subject.tips(index, row), strict=True)
        if tip
    ]
    if not clauses:
        return "No tipping point: moving this flag alone makes no other option look best."
    return f"Tipping point{'s' * (len(clauses) > 1)}: {'; '.join(clauses)}."


def too_wide(subject: Subject) -> bool:
    """Whether a width is all that keeps H_ν from being finite."""
    hardness = subject.hardness
    if not subject.problem.has_width or not math.isinf(hardness.H_slack):
        return False
    return hardness.obstacle == "width" or (
        bool(subject.setting.slack) and math.isfinite(subject.exact_hardness.H_slack)
    )


def prospect(subject: Subject) -> str:
    """What a run would make of the flag, while one of them is in the user's hand."""
    problem, setting = subject.problem, subject.setting
    if problem.promise_holds:
        if too_wide(subject):
            return "The flag is now so wide that it fits another winner too: H_ν is infinite."
        said = "The truth is inside the flag's width" if problem.has_width else "The flag is exact"
        return setting.tell(f"{said}.")
    missed = setting.tell("The flag misses the truth")
    now, before = (_favoured(subject, each) for each in (problem, problem.with_exact_moments()))
    if len(now) > 1 or (
        subject.fitted is not None and dissenter(problem, subject.fitted) is not None
    ):
        return f"{missed}, and fits more than one winner."
    if subject.exact_hardness.obstacle == "moments":
        return f"{missed}. Even an exact one fits more than one winner."
    name = setting.names[now[0]] + ", though no α fits it" * (subject.fitted is None)
    if now[0] in before:
        return f"{missed}, but still points to {name}."
    return f"Past the tipping point: the flag now points to {name}."


def _favoured(subject: Subject, told: Problem) -> list[int]:
    """The arms that lead at the α which best fit the moments of `told`."""
    misfit = told.misfit(told.weights)
    means = subject.true_means[:, misfit <= misfit.min() + ZERO]
    return np.flatnonzero((means >= means.max(axis=0) - ZERO).any(axis=1)).tolist()


def outcome(subject: Subject) -> str:
    """What the flag had to do with how the run ended, if anything."""
    result, title = subject.result, subject.algorithm.title
    if not subject.problem.promise_holds:
        if not uses_flag(subject):
            return f"The flag is wrong{subject.setting.basis.scope}, but {title} never looks at it."
        if result.status == "no_fit":
            return f"{falsehood(subject)} {title} finds no α that fits."
        lucky = result.correct and result.status != "budget"
        return f"{falsehood(subject)} {title} trusted it{', and got away with it' * lucky}."
    if result.status == "budget" and uses_flag(subject) and too_wide(subject):
        return "The flag is so wide that it fits another winner too, and no sample can narrow it."
    return ""
