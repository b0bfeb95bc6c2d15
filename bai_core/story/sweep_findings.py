"""What a sweep or a map of bottlenecks found, in sentences built from its table."""

import numpy as np
import pandas as pd

from bai_core.engine.statistics import error_rates
from bai_core.scenarios.basis import TRUTH, Basis
from bai_core.story.findings import too_often_wrong
from bai_core.story.static import TRACE, static_helps
from bai_core.studies.knobs import KNOBS
from bai_core.studies.measures import Predictor, drawable
from bai_core.studies.overlay import Overlay, widenings
from bai_core.studies.race import entrants
from bai_core.words import fold, listing, percent

_NAMED = 3  # with more algorithms than this, only the extremes are named


def sweep_headline(sweep: Overlay, table: pd.DataFrame, per: Predictor | None = None) -> str:
    """How far the knob moves τ and H_ν, or else τ ÷ `per`, over the settings that have them all."""
    heights = table["τ median"] / (table[per.column] if per else 1)
    shown = table.assign(height=heights)[drawable(heights)]
    shown = shown[shown.groupby("algorithm")["value"].transform("size") > 1]
    titles = shown["algorithm"].unique().tolist()
    shown = shown[shown.groupby("value")["algorithm"].transform("size") == len(titles)]
    with_difficulty = shown[drawable(shown["difficulty"])]
    has_difficulty = with_difficulty["value"].nunique() > 1
    shown = with_difficulty if has_difficulty else shown
    if shown["value"].nunique() < 2:
        lacking = f"both {per.name} and runs that finish" if per else "runs that finish"
        return f"Too few settings have {lacking} for a comparison"

    spans = {title: _span(shown["height"][shown["algorithm"] == title]) for title in titles}
    each = [f"{_moved(spans[title])} for {title}" for title in sorted(spans, key=spans.__getitem__)]
    what = f"τ ÷ {bracketed(per)}" if per else "τ"
    if len(titles) == 1:
        moved = f"{titles[0]}'s {what} {_moved(spans[titles[0]])}"
    elif len(titles) <= _NAMED:
        moved = f"{what} {listing(each)}"
    else:
        moved = f"{what} {each[0]}, and up to {each[-1]}"
    if has_difficulty and not per:
        moved += f", and H_ν {_moved(_span(shown['difficulty']))}"
    return f"{sweep.dial.subject} moves {moved}"


def bracketed(predictor: Predictor) -> str:
    return f"({predictor.name})" if "×" in predictor.name else predictor.name


def _span(values: pd.Series) -> float:
    return float(values.max() / values.min())


def _moved(ratio: float) -> str:
    if ratio < 1.05:
        return "not at all" if ratio < 1 + 1e-6 else "hardly at all"
    return fold(ratio)


def sweep_finding(sweep: Overlay, table: pd.DataFrame) -> str:
    """What was changed, where τ or H_ν is missing, and what else moves the lines."""
    knob, scenario = sweep.dial, sweep.scenario
    sentences = [scenario.story.tell(f"Across this sweep {knob.method}.")]
    settings = table.groupby("value", sort=False)
    difficulty = settings["difficulty"].first()
    finished, unfinished = (settings[f"{kind} runs"].sum() for kind in ("finished", "unfinished"))
    lacks = {
        "H_ν is undefined": difficulty.isna(),
        "H_ν is infinite": np.isinf(difficulty),
        "no run finished": finished == 0,
        "some runs hit the budget": (unfinished > 0) & (finished > 0),
    }
    if found := [f"{lack} at {at.sum()}" for lack, at in lacks.items() if at.any()]:
        sentences.append(f"Of {len(difficulty)} settings, {listing(found, len(found))}.")
    if remark := knob.remark(scenario):
        sentences.append(remark.sentence)
    if spans := widenings(table):
        say = knob.measure(scenario.units).say
        where = listing([f"between {say(low)} and {say(high)}" for low, high in spans])
        sentences.append(f"The range of α widens {where}, which can itself raise the costs.")
    if sweep.knob == "strength" and static_helps(difficulty.min(), difficulty.iloc[-1]):
        sentences.append(
            f"H_ν is lower at some settings than at full strength only because {TRACE}."
        )
    return " ".join(sentences)


def wrong_warning(table: pd.DataFrame, delta: float, basis: Basis = TRUTH) -> str | None:
    """The algorithms that are clearly wrong too often, whose low τ would flatter them."""
    runs = table["finished runs"] + table["unfinished runs"]
    rates = error_rates(table.assign(errors=table["wrong runs"], runs=runs), ["algorithm"])
    culprits = [
        f"{row['algorithm']} in {percent(row['rate'])} of runs"
        for _, row in rates[rates["low"] > delta].iterrows()
    ]
    return too_often_wrong(culprits, delta, basis) if culprits else None


def promise_note(table: pd.DataFrame) -> str:
    """Which of the algorithms in `table` the lower bound binds."""
    exempt: dict[str, list[str]] = {}
    for title, rows in table.groupby("algorithm", sort=False):
        reasons = " or ".join(filter(None, rows["why no guarantee"].unique()))
        if reasons or entrants()[str(title)].told_alpha:
            exempt.setdefault(reasons or "it is told α*", []).append(str(title))
    if not exempt:
        return (
            "No algorithm with a guarantee can average less than the lower bound, unless told α*."
        )
    return " ".join(
        f"{' or '.join(titles)} may beat the lower bound, as {reason}."
        for reason, titles in exempt.items()
    )


def map_headline(cells: pd.DataFrame) -> str:
    arms, alpha = (int((cells["bottleneck"] == side).sum()) for side in ("arms", "alpha"))
    if not arms + alpha:
        return f"There is no bottleneck to name: H_ν is not finite in any of {len(cells)} settings"
    return (
        f"Telling the arms apart is the bottleneck in {arms} of {len(cells)} settings, and finding "
        f"α in {alpha or 'none'}"
    )


def map_finding(cells: pd.DataFrame) -> str:
    """What a cell shows, and what would surprise in them."""
    sentences = ["Each cell gives H_ν, and blames α where not knowing α* more than doubles it."]
    if lacking := int((~np.isfinite(cells["difficulty"])).sum()):
        sentences.append(f"In {lacking} of them H_ν is not finite.")
    if "strength" in cells:
        (other,) = (KNOBS.keys() - {"strength"}) & set(cells)
        lines = cells.pivot(index="strength", columns=other, values="difficulty")
        if any(map(static_helps, lines.min(), lines.iloc[-1])):
            sentences.append(f"Where weaker moments lower H_ν, it is because {TRACE}.")
    return " ".join(sentences)
