"""What an experiment found, in a sentence built from its numbers."""

import math

import numpy as np
import pandas as pd

from bai_core.scenarios.basis import TRUTH, Basis, basis_of
from bai_core.scenarios.scenario import Scenario
from bai_core.studies.race import entrants
from bai_core.words import amount, listing, percent, significant

HELP = "helped by a grid with α* added"


def race_task(scenario: Scenario) -> str:
    """What every entrant is looking for, in the scenario's own words."""
    problem, story, units = scenario.problem(), scenario.story, scenario.units
    best = [scenario.names[arm] for arm in np.flatnonzero(problem.correct_arms(scenario.slack))]
    means = units.say_range(problem.target_means[problem.correct_arms(scenario.slack)])
    return (
        f"Each samples {story.source} to find what is best for {story.target}. "
        f"The right answer{'s' * (len(best) > 1)}{basis_of(scenario).scope} "
        f"{'is' if len(best) == 1 else 'are'} {listing(best)} ({units.name}: {means})."
    )


def race_finding(standings: pd.DataFrame, lower_bound: float | None) -> str:
    """Who won and why. To win takes a guarantee, no hint of α*, and runs that finish."""
    field = entrants()
    told = standings["algorithm"].map(lambda title: field[title].told_alpha).astype(bool)
    sound = standings["has a guarantee"] & standings["median"].notna()
    fair = standings[sound & ~told] if (sound & ~told).any() else standings[sound]
    aside = ""
    if helped := standings["algorithm"][standings["helped"]].tolist():
        aside = f" {listing(helped)} cannot win, being {HELP}."
    if fair.empty:
        if standings["has a guarantee"].any():
            return f"Nobody wins: no algorithm with a guarantee finishes most of its runs.{aside}"
        return f"Nobody wins: none of these algorithms has a guarantee on this scenario.{aside}"
    winner = fair.iloc[0]
    if len(level := fair["algorithm"][fair["median"] == winner["median"]].tolist()) > 1:
        return f"{listing(level)} tie, at {amount(winner['median'])} samples.{aside}"
    entrant = field[winner["algorithm"]]
    edge = entrant.player.edge
    text = f"{entrant.title} wins because {edge}: {amount(winner['median'])} samples"
    if len(fair) > 1:
        text += f", against {amount(fair['median'].iloc[1])} for {fair['algorithm'].iloc[1]}"
    text += "."
    if entrant.told_alpha and not standings["has a guarantee"][~told].any() and not told.all():
        text += " No learner without α* has a guarantee here."
    if lower_bound and not entrant.told_alpha and 0 < winner["mean"] / lower_bound < math.inf:
        ratio = significant(winner["mean"] / lower_bound, 2)
        text += f" The winner's mean is {ratio} times the lower bound, {amount(lower_bound)}: "
        text += "the bound is the problem's part, and the rest is the algorithm's."
    return text + aside


def race_warning(standings: pd.DataFrame, delta: float, basis: Basis = TRUTH) -> str | None:
    """Every entrant that is clearly wrong too often, worst first."""
    wrong = standings[standings["low"] > delta].sort_values("rate", ascending=False, kind="stable")
    if wrong.empty:
        return None
    culprits = [
        f"{row['algorithm']} in {percent(row['rate'])} of runs"
        + " (cut short by the budget)" * bool(row["has a guarantee"] and row["finished"] < 1)
        for _, row in wrong.iterrows()
    ]
    return too_often_wrong(culprits, delta, basis)


def too_often_wrong(culprits: list[str], delta: float, basis: Basis) -> str:
    named = listing(culprits, len(culprits))
    return f"Wrong{basis.scope} more often than δ = {percent(delta)}: {named}."


def regret_rate(scenario: Scenario, per_pull: float) -> str:
    """
    >>> from bai_core import PRESETS
    >>> [regret_rate(PRESETS[name].scenario, 0.15) for name in ("drugs", "wheat")]
    ['15 fewer “cured” in 100 pulls', '1.5 t/ha of “yield” a pull']
    """
    units = scenario.units
    if scenario.bernoulli:
        return f"{units.say_total(100 * per_pull, yes_no=True)} in 100 pulls"
    return f"{units.say_gap(per_pull)} of “{units.name}” a pull"


def regret_finding(standings: pd.DataFrame, scenario: Scenario) -> str:
    """Whether the first to stop also cost least on each pull."""
    done = standings.dropna(subset=["median", "regret per pull"])
    yardstick = f"Against always choosing the best for {scenario.story.target}"
    yardstick += basis_of(scenario).scope
    if len(done) < 2 or not done["regret per pull"].any():
        return f"{yardstick}, pulling any other arm has a cost, which is called regret."
    quickest, thriftiest = done.iloc[0], done.sort_values("regret per pull", kind="stable").iloc[0]
    own, least = quickest["regret per pull"], thriftiest["regret per pull"]
    cost = f"{yardstick}, it costs {regret_rate(scenario, own)}."
    if math.isclose(own, least):
        return (
            f"Here {quickest['algorithm']} both stops soonest and costs least on each pull. {cost} "
            "That is not its aim: to rule an arm out, it has to keep pulling it."
        )
    return (
        f"Stopping soon and doing well meanwhile are different aims. {quickest['algorithm']} "
        f"stops soonest. {cost} {thriftiest['algorithm']} costs {regret_rate(scenario, least)}."
    )


def _percent_by_algorithm(rates: pd.DataFrame) -> dict[str, str]:
    return dict(zip(rates["algorithm"], rates["rate"].map(percent), strict=True))


def figure_2_finding(rates: pd.DataFrame, budget: int = 10**7) -> str:
    error = _percent_by_algorithm(rates[(rates["scenario"] == 1) & (rates["budget"] == budget)])
    return (
        f"In scenario 1, with {amount(budget)} samples, TACTIC as printed is wrong in "
        f"{error['TACTIC as printed']} of runs, guaranteed TACTIC in {error['TACTIC']} and "
        f"two-stage in {error['Two-stage']}."
    )


def theorem_1_finding(rates: pd.DataFrame, delta: float = 0.01) -> str:
    error = _percent_by_algorithm(rates[rates["delta"] == delta])
    return (
        f"Asked to err at most {percent(delta)} of the time, TACTIC errs in "
        f"{error['TACTIC as printed']} of runs with the printed sample sizes and in "
        f"{error['TACTIC']} with the guaranteed ones."
    )


def tie_finding(rounds: pd.DataFrame) -> str:
    strict, relaxed = (group.iloc[-1] for _, group in rounds.groupby("slack"))
    return (
        f"With no slack, {strict['arms alive']} arms are still in play after "
        f"{amount(strict['samples'])} samples. A slack of {significant(relaxed['slack'])} "
        f"ends the run after {amount(relaxed['samples'])}."
    )


def cut_finding(rates: pd.DataFrame) -> str:
    lost = _percent_by_algorithm(rates[rates["slope"] == rates["slope"].max()])
    return (
        f"At a slope of {significant(rates['slope'].max(), 2)}, TACTIC+ as printed cuts α* away in "
        f"{lost['TACTIC+ as printed']} of runs. The guaranteed form does so in {lost['TACTIC+']}."
    )
