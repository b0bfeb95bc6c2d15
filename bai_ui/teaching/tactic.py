"""Lesson 4: TACTIC, with its pseudocode highlighted as the run advances."""

from bai_core import Scenario
from bai_core.story import demonstrations
from bai_core.words import amount, listing, percent, significant
from bai_ui.classroom.questions import Question
from bai_ui.elements.pictures import show_cards, show_player
from bai_ui.payloads.studies import study_of
from bai_ui.teaching.engine import Lesson, Stage, Step

_SCENARIO = Scenario()


def _question() -> Question:
    study = study_of(_SCENARIO)
    rounds, means = demonstrations.leaving_rounds(study), study.problem.target_means
    names, last = _SCENARIO.names, max(rounds, key=rounds.__getitem__)
    return Question(
        "Which arm will be crossed off last?",
        tuple(names),
        (names[last],),
        f"It trails the winner, {names[study.result.arm]}, by only "
        f"{significant(means.max() - means[last])}, "
        f"and lasted until round {rounds[last]}.",
    )


def _setting(stage: Stage) -> None:
    stage.tell(
        "The learner sees none of these curves. It can pull an arm, or draw a bare context with no "
        "reward, and it knows the target's mean.",
        "TACTIC keeps a list of arms and a list of guesses α. Each round it samples afresh and "
        "crosses off whatever is clearly wrong.",
    )
    stage.ask(_question())
    with stage.picture:
        show_cards(study_of(_SCENARIO), ("populations", "rewards"), tall=True)


def _watch(stage: Stage) -> None:
    stage.tell(
        "Press Play, or step with the arrow keys. An arm goes only "
        "when it trails at every α that is left."
    )
    with stage.picture:
        show_player(_SCENARIO, by_line=True)


def _outcome(stage: Stage) -> None:
    study = study_of(_SCENARIO)
    stage.reveal(_question())
    rounds, names = demonstrations.leaving_rounds(study), _SCENARIO.names
    last = max(rounds, key=rounds.__getitem__)
    early = listing([f"{names[arm]} in round {t}" for arm, t in rounds.items() if arm != last], 4)
    stage.tell(
        f"The wider an arm's gap, the sooner it tends to go: {early}.",
        f"The run took τ = {amount(study.result.samples)} samples. That caution buys a promise: at "
        f"most δ = {percent(_SCENARIO.delta)} of runs name the wrong arm.",
    )
    stage.scenario = _SCENARIO
    with stage.picture:
        show_cards(study, ("flip",), tall=True)


LESSON = Lesson(
    "tactic",
    "TACTIC, line by line",
    (
        Step("Two lists, both shrinking", _setting),
        Step("Watch it run", _watch, wide=True),
        Step("The closest rival is the last to go", _outcome),
    ),
)
