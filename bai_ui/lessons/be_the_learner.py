"""Lesson 6: spend a budget against a hidden truth, then compare with the algorithms."""

from functools import lru_cache

import streamlit as st

from bai_core.experiments import game
from bai_core.experiments.study import Study
from bai_core.scenarios.scenario import MAX_SEED
from bai_core.words import amount, figure
from bai_ui import state
from bai_ui.charts import fill_screen
from bai_ui.controls import choice
from bai_ui.figures import lessons as figures
from bai_ui.lessons.engine import Lesson, Stage, Step, count_in_url
from bai_ui.player.studies import study_of

_hidden = lru_cache(maxsize=64)(game.hidden_scenario)
_ITEMS = (*(f"Arm {arm + 1}" for arm in range(game.ARMS)), "Contexts")


def _game() -> int:
    return count_in_url("game", MAX_SEED)


def _study() -> Study:
    return study_of(_hidden(_game()))


def _purchases() -> list[int]:
    """What was bought, which the URL keeps as a digit each."""
    digits = [str(item) for item in range(len(_ITEMS))]
    bought = [int(digit) for digit in state.place().get("bought", "") if digit in digits]
    return bought[: game.BUDGET // game.PURCHASE]


def _show_evidence(stage: Stage, *, reveal: bool = False) -> None:
    study = _study()
    charts = figures.evidence_figures(study, game.evidence(study.scenario, _purchases()), reveal)
    with stage.picture:
        for name, chart in zip(("bought-arms", "bought-moment"), charts, strict=True):
            fill_screen(chart, name, half=True)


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
    _show_evidence(stage)


def _name_one(stage: Stage) -> None:
    spent = game.PURCHASE * len(_purchases())
    stage.tell(
        f"You have spent {spent:,} of your {game.BUDGET:,} samples. Go back for more, or commit."
    )
    stage.ask("Which arm is best for the target?", _ITEMS[:-1])
    _show_evidence(stage)


def _compare(stage: Stage) -> None:
    study = _study()
    scenario, means = study.scenario, study.problem.target_means
    truths = ", ".join(
        f"{figure(mean, 2)} for {name}" for name, mean in zip(scenario.names, means, strict=True)
    )
    stage.reveal(
        scenario.names[study.problem.best_arm],
        f"The dashed curves are the truth, with means of {truths}.",
    )
    stage.tell(
        f"You used {game.PURCHASE * len(_purchases()):,} samples, with no promise "
        f"attached. To be {1 - scenario.delta:.0%} sure:"
    )
    for algorithm in ("tactic", "pooled"):
        rival = study_of(scenario.changed(algorithm=algorithm))
        stage.tell(
            f"{rival.algorithm.title} takes {amount(rival.result.samples)} and "
            f"names {scenario.names[rival.result.arm]}."
        )
    stage.tell(
        "Pooled never throws a sample away, and reuses the context that comes with each pull."
    )
    st.button("Play a new problem", on_click=_new_game)
    stage.scenario = scenario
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
