"""Be the learner: spend a budget against a hidden truth, then compare with the algorithms."""

from collections.abc import Mapping

import numpy as np

from bai_core.studies import game
from bai_core.studies.study import Study
from bai_core.theory.bounds import rival_gaps
from bai_core.words import amount, listing, percent
from bai_ui.lessons.model import Lesson, Number, Picture, Prediction, Step
from bai_ui.payloads.game_data import evidence_data, truth_data
from bai_ui.payloads.studies import study_of

_RIVALS = ("tactic", "pooled")
_PURCHASES = game.BUDGET // game.PURCHASE


def _payload(study: Study) -> Mapping[str, object]:
    """All that could be bought. One item's samples do not depend on what else is."""
    everything = list(range(game.ARMS + 1))
    found = [evidence_data(study, everything * count) for count in range(_PURCHASES + 1)]
    names = study.scenario.names
    return {
        **found[0],
        "bought": [each["curves"] for each in found],
        "names": names,
        "offers": [*(f"Try {name}" for name in names), "Note ages only"],
        "spent": [
            f"You have spent {spent:,} of your {game.BUDGET:,} samples."
            for spent in range(0, game.BUDGET + 1, game.PURCHASE)
        ],
    }


def _prediction(study: Study) -> Prediction:
    scenario, problem = study.scenario, study.problem
    levels = scenario.units.say_levels(problem.target_means)
    truths = [f"{level} for {name}" for name, level in zip(scenario.names, levels, strict=True)]
    return Prediction(
        f"Which is best for {scenario.story.target}?",
        scenario.names,
        scenario.names[problem.best_arm],
        f"The true means are {listing(truths)}.",
        game=True,
    )


def _rivals(study: Study) -> str:
    scenario = study.scenario
    runs = [study_of(scenario.changed(algorithm=algorithm)) for algorithm in _RIVALS]
    told = [
        f"**{run.algorithm.title}** takes {amount(run.result.samples)} samples and names "
        f"{scenario.names[run.result.arm]}"
        for run in runs
    ]
    return f"To be {percent(1 - scenario.delta)} sure, {', and '.join(told)}."


def _task(study: Study) -> Number:
    """In the story's units, and from figures rounded as they are shown."""
    scenario, problem = study.scenario, study.problem
    first = game.evidence(scenario, [problem.best_arm])[problem.best_arm]
    assert first is not None
    at = np.abs(study.family.theta(problem.alphas)[:, 0] - 1).argmin()  # α* is a strength of 1
    scale, best = abs(scenario.units.scale), scenario.names[problem.best_arm]
    band, gap = (float(f"{scale * x:.2g}") for x in (first.margin[at], rival_gaps(problem).min()))
    ratio = band / (gap / 2)
    pulls = round(game.PURCHASE * ratio**2)
    return Number(
        f"At α*, {game.PURCHASE} patients gave {best} a band of ±{band:g}. It leads by {gap:g}. "
        f"About how many would narrow its band to half that lead, ±{gap / 2:g}?",
        pulls,
        within=0.05 * pulls,
        unit="patients",
        hint="A band narrows as 1/√n, so one half as wide takes four times the patients.",
        worked=f"The band must be {band:g} / {gap / 2:g} = {ratio:.2f} times narrower, which takes "
        f"{game.PURCHASE} × {ratio:.2f}² ≈ {pulls:,}. Its closest rival needs about as many, "
        "and α* has still to be found.",
        replies={game.PURCHASE * ratio: "To halve a band takes four times as many, not twice."},
    )


def _deal(number: int) -> list[Step]:
    study = study_of(game.hidden_scenario(number))
    scenario, payload = study.scenario, _payload(study)
    hidden = Picture("game", payload)
    revealed = Picture("game", payload, {"truth": truth_data(study)})
    return [
        Step(
            "Spend your budget",
            [
                "Three new drugs, another clinic, and this time nobody shows you the truth. You "
                f"know only its mean age. Each button buys {game.PURCHASE} trial patients.",
                "**Trying a drug** shows how much it improves a patient, under each guess α. "
                "**Noting ages** shows which α fits the clinic's mean.",
                "Find where the lower curve meets the line marked “fits”, and see which drug is on "
                "top there.",
            ],
            hidden,
            note="Bands are rough 95% intervals.",
        ),
        Step(
            "Name a drug",
            ["Buy more, or commit. Spend as few samples as you dare."],
            hidden,
            question=_prediction(study),
            together=[
                f"Your phones have a new problem, and {game.BUDGET:,} samples each. Spend as few "
                "as you dare, name a drug, and say whether you are sure.",
                "The picture here is still the problem that we practised on.",
            ],
        ),
        Step(
            "You against the algorithms",
            [
                "The dashed curves are the truth. Your answer came with no promise.",
                _rivals(study),
            ],
            revealed,
            scenario=scenario,
            together=["An algorithm stops only when it can keep that promise."],
        ),
        Step(
            "The price of being sure",
            ["Two drugs are told apart when their bands no longer meet."],
            revealed,
            question=_task(study),
            together=["Back to the problem that we practised on, and its bands."],
            scenario=scenario,
        ),
    ]


LESSON = Lesson(
    "be-the-learner",
    "Be the learner",
    "Spend a budget of patients on three new drugs, and see how the algorithms do.",
    lambda: _deal(0),
    deal=_deal,
)
