"""How well a predictor foretold τ over the random problems, in sentences built from their table."""

import pandas as pd

from bai_core.studies.law import comparable, spread
from bai_core.studies.measures import PREDICTORS, Predictor
from bai_core.theory.forecast import FORECAST_OF
from bai_core.words import amount, fold, multiple


def opening(predictor: Predictor) -> str:
    """Its name at the start of a sentence."""
    return predictor.name[0].upper() + predictor.name[1:]


def law_headline(points: pd.DataFrame, predictor: Predictor, title: str) -> str:
    found = spread(points, predictor)
    if found is None:
        return f"Too few of these problems have both a τ and {predictor.name} for a comparison"
    whose = "its" if predictor.name.startswith(f"{title}'s") else f"{title}'s"
    return f"{opening(predictor)} leaves {whose} τ spread {fold(found.fold)}"


def law_finding(points: pd.DataFrame, own: pd.DataFrame, predictor: Predictor) -> str:
    """The spread in full, and where the one row of `own`, if it has one, falls in it."""
    found = spread(points, predictor)
    if found is None:
        return predictor.meaning
    low, high = (multiple(ratio) for ratio in (found.low, found.high))
    text = (
        f"Over {found.problems} random problems, τ ÷ the prediction runs from {low} to {high} for "
        "nine in ten."
    )
    if own.empty:
        return f"{text} Your scenario is not marked: this algorithm cannot play it."
    if len(marked := comparable(own, predictor)):
        ratio = (marked["τ median"] / marked[predictor.column]).item()
        return f"{text} For your scenario it is {multiple(ratio)}."
    lacking = "its runs do not finish" if own["τ median"].isna().all() else "it has no prediction"
    return f"{text} Your scenario is not marked: {lacking}."


def law_scope(points: pd.DataFrame, title: str) -> str:
    """Whose law this is, and which predictor serves this algorithm best."""
    spreads = {each: found for each in PREDICTORS.values() if (found := spread(points, each))}
    if not spreads:
        return ""
    best = min(spreads, key=lambda each: spreads[each].fold)
    ranking = f"{opening(best)} leaves the least spread here, {fold(spreads[best].fold)}."
    if title != FORECAST_OF.title:
        return (
            f"The forecast and the law of the heaviest weight are for {FORECAST_OF.title} with its "
            f"guaranteed constants, and neither is claimed for {title}. {ranking}"
        )
    law = spreads.get(PREDICTORS["heaviest"])
    measured = (
        f"τ ≈ {amount(float(f'{law.median:.2g}'))} × H_ν × the heaviest weight" if law else ""
    )
    return (
        f"The law, {measured}, is measured and not proved. " * bool(law)
        + f"It and the forecast are for {title} alone. {ranking}"
    )
