"""The end of Be the learner with a live class: everyone's result beside the algorithms'."""

from functools import lru_cache

import pandas as pd

from bai_core import ALGORITHMS, Scenario, simulate
from bai_core.studies.study import Study
from bai_core.words import amount, percent
from bai_ui.elements.charts import fill_screen
from bai_ui.elements.tables import download_table
from bai_ui.elements.text import say
from bai_ui.figures.class_results import class_figure
from bai_ui.teaching.engine import Stage

RIVALS = ("tactic", "pooled")
_RUNS = 12


@lru_cache(maxsize=32)
def _runs(scenario: Scenario, algorithm: str) -> pd.DataFrame:
    return simulate(scenario.problem(), algorithm, _RUNS, scenario.seed, scenario.delta)


def compare(stage: Stage, study: Study, players: pd.DataFrame) -> None:
    scenario, bound = study.scenario, study.hardness.lower_bound
    assert bound is not None  # a hidden problem has an α* and no slack
    sure = players[players.sure]
    wrong = int((~sure.right).sum())
    say(f"{wrong} of {len(players)} {'was' if wrong == 1 else 'were'} sure, and wrong", "heading")
    share = (
        f"That is {percent(wrong / len(sure))} of the {len(sure)} who were sure. " if wrong else ""
    )
    stage.tell(
        f"{share}A learner that errs at most δ = {percent(scenario.delta)} of the time, on every "
        f"problem, must average {amount(bound)} samples or more on this one."
    )
    runs = {algorithm: _runs(scenario, algorithm) for algorithm in RIVALS}
    with stage.picture:
        about = (
            f"Be the learner, game {scenario.seed}",
            ", ".join(ALGORITHMS[a].title for a in runs),
        )
        title = "The class against the algorithms"
        fill_screen(class_figure(study, players, runs), "class", title=title, about=about)
    download_table(players, "class-results")
