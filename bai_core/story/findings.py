"""What an experiment found, in a sentence built from its numbers."""

import math

import pandas as pd

from bai_core.studies.race import entrants
from bai_core.studies.sweeps import comparable, scatter_fit
from bai_core.words import amount, listing, percent, significant

HELP = "helped by a grid with α* added"


def sweep_finding(sweep: pd.DataFrame) -> str:
    rows = comparable(sweep, "difficulty")
    if len(rows) < 2:
        return "Too few settings give a finite H_ν and runs that finish for a comparison."

    def growth(column: str) -> str:
        ratio = rows[column].max() / rows[column].min()
        return "does not move" if ratio < 1.005 else f"spans a factor of {amount(round(ratio, 1))}"

    text = f"Across this sweep, sampling time τ {growth('τ mean')} and H_ν {growth('difficulty')}."
    missing = len(sweep) - len(rows)
    if missing:
        text += f" At {missing} of {len(sweep)} settings H_ν is not finite or a run hit the budget."
    return text


def promise_note(table: pd.DataFrame, told_alpha: bool) -> str:
    """Whether the lower bound applies to the runs in a sweep or a scatter."""
    if reasons := [reason for reason in table["why no guarantee"].unique() if reason]:
        return f"There is no guarantee, as {' or '.join(reasons)}, so τ may beat the lower bound."
    if told_alpha:
        return "This algorithm is told α*, so it may beat the lower bound."
    return "No algorithm with a guarantee can average less than the lower bound, unless told α*."


def scatter_finding(scatter: pd.DataFrame) -> str:
    plain, bound = (scatter_fit(scatter, column) for column in ("difficulty", "lower bound"))
    if plain is None:
        return "Too few of these problems have runs that finish for a comparison."
    text = (
        f"Over {len(comparable(scatter, 'difficulty'))} random problems, H_ν explains "
        f"{percent(plain.explained)} of the variation in τ"
    )
    if bound is None:
        return f"{text}. The lower bound says nothing with these settings."
    better = "The lower bound" if bound.explained > plain.explained else "H_ν"
    return f"{text} and the lower bound {percent(bound.explained)}. {better} predicts better."


def scatter_detail(scatter: pd.DataFrame) -> str:
    """The slope against H_ν, and how much of its error is due to the weights."""
    weighted = scatter.assign(weighted=scatter["difficulty"] / scatter["effective fraction"])
    plain, better = (scatter_fit(weighted, column) for column in ("difficulty", "weighted"))
    if plain is None or better is None:
        return ""
    return (
        f"Divided by the effective sample fraction, H_ν would explain {percent(better.explained)}. "
        f"Its fitted slope has a 95% interval of {plain.low:.2f} to {plain.high:.2f}."
    )


def map_finding(cells: pd.DataFrame) -> str:
    arms, alpha = (int((cells["bottleneck"] == side).sum()) for side in ("arms", "alpha"))
    rest = len(cells) - arms - alpha
    return (
        f"Telling the arms apart is the bottleneck in {arms} of {len(cells)} settings, and finding "
        f"α in {alpha}." + (f" In the other {rest}, H_ν is not finite." if rest else "")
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
    entrant = field[winner["algorithm"]]
    edge = entrant.player.edge
    text = f"{entrant.title} wins because {edge}: {amount(winner['median'])} samples"
    if len(fair) > 1:
        text += f", against {amount(fair['median'].iloc[1])} for {fair['algorithm'].iloc[1]}"
    text += "."
    if lower_bound and not entrant.told_alpha and 0 < winner["mean"] / lower_bound < math.inf:
        text += (
            f" Its mean is {significant(winner['mean'] / lower_bound, 2)} times the lower bound."
        )
    return text + aside


def race_warning(standings: pd.DataFrame, delta: float) -> str | None:
    """Every entrant that is clearly wrong too often, worst first."""
    wrong = standings[standings["low"] > delta].sort_values("rate", ascending=False, kind="stable")
    if wrong.empty:
        return None
    culprits = [
        f"{row['algorithm']} in {percent(row['rate'])} of runs"
        + " (cut short by the budget)" * bool(row["has a guarantee"] and row["finished"] < 1)
        for _, row in wrong.iterrows()
    ]
    return f"Wrong more often than δ = {percent(delta)}: {listing(culprits, len(culprits))}."


def regret_finding(standings: pd.DataFrame) -> str:
    """Whether the first to stop also gave up least on each pull."""
    done = standings.dropna(subset=["median", "regret per pull"])
    if len(done) < 2 or not done["regret per pull"].any():
        return "Regret is the reward that the target would have lost on the arms pulled."
    quickest, thriftiest = done.iloc[0], done.sort_values("regret per pull", kind="stable").iloc[0]
    own, least = (
        significant(quickest["regret per pull"], 2),
        significant(thriftiest["regret per pull"], 2),
    )
    if own == least:
        return (
            f"Here {quickest['algorithm']} both stops soonest and gives up least, {own} a pull. "
            "That is not its aim: to rule an arm out, it has to keep pulling it."
        )
    return (
        f"Stopping soon and earning well are different aims. {quickest['algorithm']} stops "
        f"soonest, but gives up {own} a pull against the target's best arm. "
        f"{thriftiest['algorithm']} gives up {least}."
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
