"""What an experiment found, in a sentence built from its numbers."""

import math

import pandas as pd

from bai_core.algorithms import ALGORITHMS
from bai_core.experiments.race import ENTRANT_BY_TITLE
from bai_core.experiments.sweeps import finished, scatter_fits
from bai_core.words import amount, figure, percent


def sweep_finding(sweep: pd.DataFrame) -> str:
    rows = finished(sweep)
    if len(rows) < 2:
        return "Too few settings give a finite H_ν and runs that finish for a comparison."

    def growth(column: str) -> str:
        ratio = rows[column].max() / rows[column].min()
        return "does not move" if ratio < 1.005 else f"spans a factor of {amount(round(ratio, 1))}"

    text = (
        f"Across this sweep, sampling time τ {growth('τ median')} and H_ν {growth('difficulty')}."
    )
    missing = len(sweep) - len(rows)
    if missing:
        text += (
            f" At {missing} of {len(sweep)} settings H_ν is not finite or the runs hit the budget."
        )
    return text


def scatter_finding(scatter: pd.DataFrame) -> str:
    plain, weighted = scatter_fits(scatter)
    return (
        f"Over {len(finished(scatter))} random problems, τ grows with H_ν at a fitted slope of "
        f"{plain.slope:.2f} (95% interval {plain.low:.2f} to {plain.high:.2f}). H_ν explains "
        f"{percent(plain.explained)} of the variation, and {percent(weighted.explained)} once "
        "divided by the effective sample fraction."
    )


def map_finding(cells: pd.DataFrame) -> str:
    arms, alpha = (int((cells["bottleneck"] == side).sum()) for side in ("arms", "alpha"))
    rest = len(cells) - arms - alpha
    return (
        f"Telling the arms apart is the bottleneck in {arms} of {len(cells)} settings, and finding "
        f"α in {alpha}." + (f" In the other {rest}, H_ν is not finite." if rest else "")
    )


def race_finding(standings: pd.DataFrame, oracle_bound: float | None) -> str:
    """Who won and why. To win takes a guarantee, no hint of α*, and runs that finish."""
    told = standings["algorithm"].map(lambda title: ENTRANT_BY_TITLE[title].told_alpha).astype(bool)
    sound = standings["guaranteed"] & (standings["finished"] > 0.5)
    fair = standings[sound & ~told] if (sound & ~told).any() else standings[sound]
    if fair.empty:
        if standings["guaranteed"].any():
            return "Nobody wins: no algorithm with a guarantee finishes most of its runs here."
        return "Nobody wins: none of these algorithms carries a guarantee on this scenario."
    winner = fair.iloc[0]
    title, median = winner["algorithm"], winner["median"]
    edge = ALGORITHMS[ENTRANT_BY_TITLE[title].algorithm].edge
    text = f"{title} wins because {edge}: {amount(median)} samples"
    if len(fair) > 1:
        text += f", against {amount(fair['median'].iloc[1])} for {fair['algorithm'].iloc[1]}"
    elif oracle_bound and math.isfinite(oracle_bound):
        text += f", {figure(median / oracle_bound, 2)} times the oracle bound"
    return f"{text}."


def race_warning(standings: pd.DataFrame, delta: float) -> str | None:
    """The entrant that is most clearly wrong too often, if there is one."""
    wrong = standings[(standings["low"] > delta) & ~standings["guaranteed"]]
    if wrong.empty:
        return None
    worst = wrong.sort_values("rate").iloc[-1]
    return (
        f"{worst['algorithm']} stops after {amount(worst['median'])} samples but has no guarantee: "
        f"it is wrong in {percent(worst['rate'])} of runs."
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
        f"{amount(strict['samples'])} samples. A slack of {figure(relaxed['slack'])} ends the run "
        f"after {amount(relaxed['samples'])}."
    )


def cut_finding(rates: pd.DataFrame) -> str:
    lost = _percent_by_algorithm(rates[rates["slope"] == rates["slope"].max()])
    return (
        f"At a slope of {figure(rates['slope'].max(), 2)}, TACTIC+ as printed cuts α* away in "
        f"{lost['TACTIC+ as printed']} of runs. The guaranteed form does so in {lost['TACTIC+']}."
    )
