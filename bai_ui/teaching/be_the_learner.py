"""Lesson 6: spend a budget against a hidden truth, then compare with the algorithms."""

import streamlit as st

from bai_core.scenarios.scenario import MAX_SEED
from bai_core.studies import game
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.classroom.games import players_table
from bai_ui.classroom.questions import Question
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.text import say
from bai_ui.figures import lessons as figures
from bai_ui.payloads.studies import study_of
from bai_ui.session import state
from bai_ui.session.controls import choice
from bai_ui.teaching import together
from bai_ui.teaching.engine import Lesson, Stage, Step, count_in_url

_ITEMS = (*(f"Arm {arm + 1}" for arm in range(game.ARMS)), "Contexts")

_CHARTS = {
    "bought-arms": "What your pulls say of each arm",
    "bought-moment": "What your bare contexts say of α",
}


def _game() -> int:
    return count_in_url("game", MAX_SEED)


def _study() -> Study:
    return study_of(game.hidden_scenario(_game()))


def _question() -> Question:
    problem, names = _study().problem, _study().scenario.names
    truths = ", ".join(
        f"{significant(mean, 2)} for {name}"
        for name, mean in zip(names, problem.target_means, strict=True)
    )
    return Question(
        "Which arm is best for the target?",
        tuple(names),
        (names[problem.best_arm],),
        f"The true means are {truths}.",
        _game(),
    )


def _purchases() -> list[int]:
    """What was bought, which the URL keeps as a digit each."""
    digits = [str(item) for item in range(len(_ITEMS))]
    bought = [int(digit) for digit in state.place().get("bought", "") if digit in digits]
    return bought[: game.BUDGET // game.PURCHASE]


def _show_evidence(stage: Stage, *, reveal: bool = False) -> None:
    study = _study()
    charts = figures.evidence_figures(study, game.evidence(study.scenario, _purchases()), reveal)
    with stage.picture:
        about = [f"Be the learner, game {study.scenario.seed}"]
        for (name, title), chart in zip(_CHARTS.items(), charts, strict=True):
            fill_screen(chart, name, half=True, title=title, about=about)


def _spend(stage: Stage) -> None:
    purchases = _purchases()
    left = game.BUDGET - game.PURCHASE * len(purchases)
    stage.tell(
        "The populations and the rewards are hidden. Pulls show "
        "what an arm pays under each guess α. "
        "Bare contexts show which α fits the known moment.",
        "Find where the lower curve crosses zero, and see which arm is on "
        "top there. Bands are rough 95% intervals.",
    )
    item = choice(
        st.segmented_control, "What to sample", "sample", _ITEMS[0], options=_ITEMS, required=True
    )

    def buy() -> None:
        state.place()["bought"] = "".join(map(str, [*_purchases(), _ITEMS.index(item)]))

    st.button(
        f"Spend {game.PURCHASE} samples ({left:,} left)",
        key="spend",
        on_click=buy,
        disabled=not left or stage.revealed,
    )
    if stage.room:
        say("This is a demonstration. Next starts the game on the phones.", "note")
    _show_evidence(stage)


def _name_one(stage: Stage) -> None:
    spent = game.PURCHASE * len(_purchases())
    stage.tell(
        f"You each have {game.BUDGET:,} samples of your own. Spend as few as you dare, name an "
        "arm, and say whether you are sure."
        if stage.room
        else f"You have spent {spent:,} of your {game.BUDGET:,} samples. "
        "Go back for more, or commit."
    )
    stage.ask(_question())
    _show_evidence(stage)


def _compare(stage: Stage) -> None:
    stage.scenario = _study().scenario
    poll = stage.reveal(_question())
    if stage.room and poll:
        together.compare(stage, _study(), players_table(stage.room, poll))
    else:
        _compare_alone(stage)
    st.button("Play a new problem", on_click=_new_game)


def _compare_alone(stage: Stage) -> None:
    scenario = _study().scenario
    stage.tell(
        f"The dashed curves are the truth. You used {game.PURCHASE * len(_purchases()):,} "
        f"samples, with no promise attached. To be {percent(1 - scenario.delta)} sure:"
    )
    for algorithm in together.RIVALS:
        rival = study_of(scenario.changed(algorithm=algorithm))
        stage.tell(
            f"{rival.algorithm.title} takes {amount(rival.result.samples)} and "
            f"names {scenario.names[rival.result.arm]}."
        )
    stage.tell(
        "Pooled never throws a sample away, and reuses the context that comes with each pull."
    )
    _show_evidence(stage, reveal=True)


def _new_game() -> None:
    place, following = state.place(), _game() + 1
    place.clear()
    place.update(lesson=LESSON.name, game=str(following))


LESSON = Lesson(
    "be-the-learner",
    "Be the learner",
    (
        Step("Your turn: spend the budget", _spend),
        Step("Name an arm", _name_one),
        Step("You against the algorithms", _compare),
    ),
)
