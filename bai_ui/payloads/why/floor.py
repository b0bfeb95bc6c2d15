"""Why nobody can do much better: the nearest world with another winner, and evidence against it."""

import math
from typing import TypedDict

import numpy as np
from scipy.special import rel_entr

from bai_core.studies.subject import Subject
from bai_core.theory.bounds import evidence_needed, lower_bound
from bai_core.theory.lower_bound.world import World, nearest_world, twin_world
from bai_core.words import amount, listing, percent, significant
from bai_ui.look import theme
from bai_ui.payloads.packing import Numbers, numbers, table
from bai_ui.payloads.why.sheet import (
    Form,
    Sheet,
    broken_assumption,
    drawn,
    place_of,
    sheet,
    undrawn,
)

_ENDLESS_SAMPLES = 10**6  # how far the hand goes when no number is enough


class Curves(TypedDict):
    rewards: list[Numbers]  # of the best arm and its rival
    source: Numbers
    target: Numbers


class Floor(TypedDict):
    pair: tuple[int, int]
    truth: Curves
    other: Curves
    difference: str
    standing: str  # who leads in each
    rate: float  # evidence in one sample
    needed: float
    most: int  # samples at the slider's end
    colour: str
    demand: str
    aside: str  # before either sentence
    short: str  # the sentence while the evidence falls short
    enough: str
    scope: str


def floor_data(subject: Subject) -> Sheet[Floor]:
    problem, title = subject.problem, "Why can nobody do much better?"
    if problem.true_index is None or not problem.promise_holds:
        return sheet(subject, title, [undrawn(f"there is no bound: {broken_assumption(subject)}")])
    bound = lower_bound(problem, subject.setting.delta)
    if 1 < bound < math.inf:
        title = f"Why can nobody average fewer than {amount(bound)} samples?"
    form = _form(subject, bound)
    if subject.setting.slack:
        title = f"{title[:-1]} with no slack?"
        slack = subject.setting.units.say_gap(subject.setting.slack)
        aside = f"With your slack of {slack}, fewer may do. Without it: "
        if figure := form["figure"]:
            figure["aside"] = aside
        else:
            form["instead"] = aside + form["instead"]
    return sheet(subject, title, [form])


def _form(subject: Subject, bound: float) -> Form[Floor]:
    problem, setting = subject.problem, subject.setting
    if not evidence_needed(setting.delta):
        return undrawn(f"with a risk δ of {percent(setting.delta)}, no evidence is demanded")
    world = twin_world(problem) if math.isinf(bound) else nearest_world(problem)
    if world is not None:
        return drawn(_figure(subject, world, bound))
    if not bound:
        return undrawn("no world with another winner is hard to rule out here, so the bound is 0")
    tied = [setting.names[arm] for arm in np.flatnonzero(problem.correct_arms())]
    who = f"{listing(tied)} tie" if len(tied) > 1 else "the winner is only level at an α that fits"
    return undrawn(
        f"{who}, so the slightest change makes another winner. No number of samples rules that out"
    )


def _figure(subject: Subject, world: World, bound: float) -> Floor:
    problem, setting = subject.problem, subject.setting
    pair, needed = (problem.best_arm, world.arm), evidence_needed(setting.delta)
    best, rival = (setting.names[arm] for arm in pair)

    def curves(given: World | None) -> Curves:
        each = given or problem
        return {
            "rewards": table(each.rewards[list(pair)], 6),
            "source": numbers(each.source * setting.cells),
            "target": numbers(each.target * setting.cells),
        }

    demand = f"δ = {percent(setting.delta)} demands {significant(needed)}"
    scope = f"It is for learners that err at most {percent(setting.delta)} of the time "
    scope += f"whatever {setting.story.source} and {setting.story.target} are."
    if problem.has_width:
        scope += " It holds even with an exact flag, so it leaves out what the width costs."
    short = (
        f"They could well come from another world, where {rival} wins, so a learner that stops "
        f"there must err more than {percent(setting.delta)} of the time in some world."
    )
    if world.rate:
        alone = amount(needed / world.rate)
        enough = f"From {alone} samples on, this one world can be ruled out."
        demand += f", so {significant(needed)} ÷ {significant(world.rate)} = {alone} samples"
        scope = (
            "This is one world, with one way to share out the samples. Over all worlds and all "
            f"ways, the proved bound{setting.basis.scope} is {amount(bound)}. {scope}"
        )
    else:
        short = f"No number will do: the samples are alike whether {best} or {rival} wins."
        enough, scope = "", f"The bound is infinite. {scope}"
    return {
        "pair": pair,
        "truth": curves(None),
        "other": curves(world),
        "difference": _difference(subject, world),
        "standing": _standing(subject, world),
        "rate": world.rate,
        "needed": needed,
        "most": max(math.ceil(1.3 * needed / world.rate), 4) if world.rate else _ENDLESS_SAMPLES,
        "colour": theme.LOWER_BOUND,
        "demand": demand,
        "aside": "",
        "short": short,
        "enough": enough,
        "scope": scope,
    }


def _standing(subject: Subject, world: World) -> str:
    problem, setting = subject.problem, subject.setting
    behind = problem.gaps[world.arm]
    ahead = (world.rewards[world.arm] - world.rewards[problem.best_arm]) @ world.target
    lead = "a hair" if ahead < behind / 100 else setting.units.say_gap(ahead)
    return (
        f"Averaged over {setting.story.target}{setting.basis.scope}, {setting.names[world.arm]} "
        f"{setting.tell('truly trails')} by "
        f"{setting.units.say_gap(behind)}, but in that world leads by {lead}"
    )


def _difference(subject: Subject, world: World) -> str:
    """What sets the world apart, by whichever change gives the more evidence."""
    problem, setting, story = subject.problem, subject.setting, subject.setting.story
    opening = f"The nearest other world, where {setting.names[world.arm]} wins, differs"
    if not world.rate:
        return f"{opening} only in {story.target}, which keeps its {setting.known}"
    if rel_entr(problem.source, world.source).sum() > world.rate / 2:
        moved = percent(np.abs(world.source - problem.source).sum() / 2)
        return (
            f"{opening} in {moved} of {story.source}. So another α fits, and {story.target} changes"
        )
    change = np.abs(world.rewards - problem.rewards).max(axis=0)
    seen = problem.source[change >= change.max() / 2].sum()
    where = f"{setting.units.say_gap(change.max())} {place_of(setting, int(change.argmax()))}"
    rarely = f". Only {percent(seen)} of samples see half of that" * bool(seen < 0.25)
    return f"{opening} by up to {where}{rarely}"
