"""From H_ν to the samples that a run takes."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from bai_core.scenarios.stories import DRUGS
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import Line, Panel, Pin, board, lines, race, world
from bai_ui.lessons.course.story import drugs, mean_age, recruited
from bai_ui.lessons.model import Choice, Lesson, Number, Picture, Prediction, Slider, Step, Stop
from bai_ui.lessons.pictures import stage, why
from bai_ui.look import theme
from bai_ui.payloads.why.samples import samples_data

_CAUSES = {
    "certainty": f"Being {percent(1 - DRUGS.delta)} sure",
    "heaviest weight": "The weights on old patients",
    "earlier rounds": "Starting each round afresh",
    "bare contexts": "Samples that only test α",
}


def _ask_cause() -> Step:
    study = drugs()
    factors = study.result.account().set_index("step").factor
    largest = max(_CAUSES, key=lambda step: factors[step])
    return Step(
        "A score is not a count",
        [
            f"H_ν is {amount(study.hardness.H)}, yet this run took {amount(study.result.samples)} "
            "samples. H_ν counts only the gaps and the search for α. All else multiplies it."
        ],
        stage(DRUGS, "verdict", without=["key"]),
        question=Prediction(
            "Which multiplies it most?",
            list(_CAUSES.values()),
            _CAUSES[largest],
            f"That alone is × {significant(factors[largest])}.",
        ),
    )


def _tactic_alone(study: Study) -> Mapping[str, object]:
    """Pooled and the lower bound have not been met yet."""
    data = samples_data(study)
    for form in data["forms"]:
        if form["figure"]:
            form["figure"]["aside"], form["figure"]["marks"] = "", []
    return data


def _factors() -> Picture:
    return why("samples", _tactic_alone, DRUGS, form=drugs().algorithm.title, sentence=False)


def _account() -> Step:
    return Step(
        "Every sample, accounted for",
        ["Start from H_ν at the top. Each bar multiplies the one before. Press a bar to open it."],
        _factors(),
        scenario=DRUGS,
        wide=True,
    )


@cache
def _moved() -> dict[float, Study]:
    """The trial, from youngest to oldest, by its distance from the clinic."""
    return {tenths / 10: Study(recruited(tenths / 10)) for tenths in range(6, -1, -1)}


def _heaviest() -> Step:
    def stop(distance: float, study: Study) -> Stop:
        problem, hardness = study.problem, study.hardness
        oldest = Pin(1, f"The oldest count × {significant(hardness.heaviest_weight, 2)}")
        words = f"H_ν is {amount(hardness.H)}. TACTIC takes {amount(study.result.samples)} samples."
        picture = world(study.scenario, problem.target, cursor=oldest)
        return Stop(distance, f"{mean_age(problem.source):.0f}", picture, words, study.scenario)

    stops = [stop(*each) for each in _moved().items()]
    return Step(
        "One heavy patient sets the bill",
        [
            "A single old patient can swing a bar by their whole weight, so each round is sized "
            "for the heaviest.",
            "Move the trial, and watch the weight of the oldest. The clinic and its gaps stay as "
            "they are, so H_ν hardly moves until the trial is the clinic. The bill does.",
        ],
        control=Slider("distance", "The trial's mean age", stops, 0.5),
        note="The weight shown is the true one. The last step's was larger, since TACTIC must "
        "allow for every guess that is left.",
    )


def _law() -> Step:
    studies = list(_moved().values())
    ages = np.array([mean_age(study.problem.source) for study in studies])
    scores = np.array([study.hardness.H * study.hardness.heaviest_weight for study in studies])
    taken = np.array([study.result.samples for study in studies]) / 1000
    curves = {
        "H_ν × the heaviest weight": Line("The score", theme.SOURCE, scores),
        "Samples τ, in thousands": Line("TACTIC", theme.algorithm_colour("tactic"), taken),
    }
    panels = [Panel(title, (0, 1.05 * line.ys.max()), [line]) for title, line in curves.items()]
    return Step(
        "A rule of thumb",
        [
            "Here are those trials side by side. The two curves have much the same shape: τ is "
            "roughly proportional to **H_ν × the heaviest weight**.",
            "The rule is measured, not proved. Rounds double in size, so one run can be off by a "
            "factor of two. At the far right no weights are needed, and a run is cheaper still.",
        ],
        lines("The trial's mean age", ages, panels),
        scenario=DRUGS,
    )


def _pooled() -> Step:
    return Step(
        "Then why learn TACTIC?",
        [
            "Another algorithm, **Pooled**, makes the same promise δ for far less. It keeps every "
            "sample, learns α from the patients it treats, and pays for the average weight, not "
            "the heaviest.",
            "TACTIC wastes samples to keep its reasoning plain: fresh rounds make its proof "
            "short, and its bill an exact product. That makes it the one to learn from. "
            "**To run a trial, use Pooled.**",
        ],
        race("Each dot is one run on the three drugs", ("tactic", "pooled"), (2.5, 6)),
        scenario=DRUGS.changed(algorithm="pooled"),
    )


def _forecast() -> Step:
    ours, other = drugs(), Study(recruited(0.7))
    studies = {"Our trial": ours, "A younger one": other}
    rows = [
        [
            name,
            percent(study.hardness.effective_fraction),
            amount(study.hardness.H),
            significant(study.hardness.heaviest_weight),
            amount(study.result.samples) if study is ours else "?",
        ]
        for name, study in studies.items()
    ]
    growth = [
        getattr(other.hardness, part) / getattr(ours.hardness, part)
        for part in ("H", "heaviest_weight")
    ]
    foreseen = ours.result.samples * growth[0] * growth[1]
    heads = ["", "A sample is worth", "H_ν", "Heaviest weight", "Samples τ"]
    return Step(
        "Forecast a run",
        ["A trial that recruits even younger patients has much the same H_ν."],
        board("Two trials for one clinic", heads, rows),
        question=Number(
            "By the rule of thumb, how many million samples will TACTIC take?",
            foreseen / 1e6,
            within=0.15 * foreseen / 1e6,
            unit="million",
            hint="Scale our τ by how much H_ν × the heaviest weight has grown.",
            worked=f"H_ν is multiplied by {growth[0]:.2f} and the weight by {growth[1]:.2f}, which "
            f"gives {amount(foreseen)}. The real run takes "
            f"{amount(other.result.samples)}.\nH_ν ignores the weights, and τ does not.",
            replies={foreseen: "That is the right count. Now give it in millions."},
        ),
        scenario=other.scenario,
    )


def _advise() -> Step:
    plans = {
        f"Accept δ = {percent(4 * DRUGS.delta)}": DRUGS.changed(delta=4 * DRUGS.delta),
        "Be told α*, by a census": DRUGS.changed(algorithm="oracle"),
        "Recruit the trial at the clinic": recruited(0),
    }
    taken = {plan: Study(scenario).result.samples for plan, scenario in plans.items()}
    best = min(taken, key=taken.__getitem__)
    return Step(
        "Advise the trial",
        [f"The trial cannot afford {amount(drugs().result.samples)} samples."],
        _factors(),
        question=Choice(
            "Which one change saves the most?",
            list(plans),
            best,
            hint="Which factor was the largest, and which change brings it down to 1?",
            worked="\n".join(f"{plan}: {amount(samples)}." for plan, samples in taken.items())
            + "\nAt the clinic every weight is 1, and there is no α to find.",
            replies={
                plan: f"That still takes {amount(samples)}."
                for plan, samples in taken.items()
                if plan != best
            },
        ),
        scenario=DRUGS,
    )


LESSON = Lesson(
    "samples",
    "Where the samples go",
    "Seven factors turn H_ν into a run's cost, and a thriftier algorithm avoids the worst.",
    lambda: [_ask_cause(), _account(), _heaviest(), _law(), _pooled(), _forecast(), _advise()],
)
