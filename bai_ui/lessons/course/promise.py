"""What δ promises, and what it costs."""

import math

import numpy as np

from bai_core.algorithms.schedule import epsilon
from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import repeated_estimates
from bai_core.studies.study import Study
from bai_core.words import amount, percent, significant
from bai_ui.lessons.course.drawings import Mark, Row, board, by_powers, cost_row, even_axis, strips
from bai_ui.lessons.course.story import COLOURS, NAMES, A, C, drugs, points, runs
from bai_ui.lessons.model import Choice, Lesson, Number, Prediction, Slider, Step, Stop
from bai_ui.lessons.pictures import stage, why
from bai_ui.payloads.why.promise import RUNS, promise_data

_REPEATS = 100
_MANY = 400
_DELTA = percent(DRUGS.delta)
_SURER = 100
_EACH_RUN = "Each dot is one run of TACTIC"


def _luck() -> Step:
    problem = drugs().problem
    axis = even_axis(f"{NAMES[C]}'s lead over {NAMES[A]}, in points", -60, 100, 20)
    truth = problem.gaps[A]
    marks = [Mark(0, "Level"), Mark(100 * truth, f"Truth: {points(truth)}", COLOURS[NAMES[C]])]

    def stop(patients: int) -> Stop:
        way = problem.source, problem.true_weights, patients
        lead = 100 * repeated_estimates(problem.rewards, *way, _REPEATS) @ [-1, 0, 1]
        note = f"{(lead < 0).sum()} of {_REPEATS} put {NAMES[A]} ahead"
        row = Row(f"{patients:,} patients a drug", COLOURS[NAMES[C]], lead, note, lead < 0)
        title = "Each dot is a trial, reweighted by the true α. Hollow ones are wrong"
        return Stop(patients, f"{patients:,}", strips(title, axis, [row], marks))

    return Step(
        "Any trial can be unlucky",
        [
            "Even with the right weights, luck can put the wrong drug ahead. More patients make "
            "that rare, but never impossible.",
            f"So we settle for a promise: **wrong in at most δ of all runs**, here {_DELTA}. It "
            "must hold whatever the true cure rates are. A close race needs more patients, so no "
            "size can be fixed in advance: the algorithm decides when to stop.",
        ],
        control=Slider("patients", "Patients a drug", list(map(stop, (50, 200, 800, 3200))), 50),
        scenario=DRUGS,
    )


def _ask_errors() -> Step:
    wrong, allowed = int((~runs("tactic", _MANY).correct).sum()), round(_MANY * DRUGS.delta)
    options = {
        f"About {allowed}": allowed,
        f"About {allowed // 2}": allowed // 2,
        "About 0": 0,
    }
    return Step(
        "How much of δ is used?",
        [
            f"This run of TACTIC was right. We now play {_MANY} runs, each with new patients. It "
            f"promises to be wrong in at most {_DELTA} of them."
        ],
        stage(DRUGS, "verdict", without=["key"]),
        question=Prediction(
            "How many will name a wrong drug?",
            list(options),
            min(options, key=lambda option: abs(options[option] - wrong)),
            f"{wrong or 'None'} of the {_MANY} did. δ is a ceiling, and the proof is cautious.",
        ),
    )


def _tolerances() -> Step:
    def stop(number: int, constants: str) -> Stop:
        form = forms[number]
        assert form["figure"] is not None
        picture = why("promise", promise_data, DRUGS, form=form["name"], hand=False, sentence=False)
        tally = form["figure"]["sentences"][-1].rpartition(". ")[2]
        return Stop(number, form["name"], picture, tally, DRUGS.changed(constants=constants))

    forms = promise_data(drugs())["forms"]
    return Step(
        "The promise is kept round by round",
        [
            "Each line is the luck of one run, and the green zone is the tolerance. A run that "
            "stays inside never drops α* or the best drug, so it cannot end wrong.",
            "δ is shared out among the rounds, and each is made large enough to keep to its share.",
            "The paper that introduced TACTIC prints far smaller rounds. Try them.",
        ],
        control=Slider("sizes", "Use", [stop(0, "guaranteed"), stop(1, "printed")], 0),
        more="Round t may spend δ/(t(t + 1)) of the risk: 1/2, then 1/6, then 1/12 of δ. However "
        "many rounds there are, those add up to less than δ.",
    )


def _cost(delta: float) -> Row:
    return cost_row(f"δ = {percent(delta)}", "tactic", runs("tactic", RUNS, delta))


def _ask_price() -> Step:
    surer = DRUGS.delta / _SURER
    before, after = (runs("tactic", RUNS, delta).samples.median() for delta in (DRUGS.delta, surer))
    options = {"Under 2 times": 2, "About 10 times": 30, f"About {_SURER} times": math.inf}
    known = _cost(DRUGS.delta)
    asked = Row(f"δ = {percent(surer)}", known.colour, np.empty(0), "?")
    return Step(
        "What does certainty cost?",
        [
            f"At δ = {_DELTA}, TACTIC takes about {amount(round(before, -4))} samples. A regulator "
            f"wants the risk {_SURER} times smaller: δ = {percent(surer)}."
        ],
        by_powers(_EACH_RUN, (5, 8), [known, asked]),
        question=Prediction(
            "How many times the samples will that take?",
            list(options),
            next(option for option, most in options.items() if after / before < most),
            f"It takes {significant(after / before, 2)} times as many.",
        ),
    )


def _price() -> Step:
    rows = [_cost(DRUGS.delta / _SURER**cuts) for cuts in range(3)]
    return Step(
        "Certainty is cheap",
        [
            "The chance that luck crosses a tolerance falls exponentially with the patients. So a "
            "round's size grows only with **ln(1/δ)**: each hundredfold cut in the risk adds about "
            "the same number of samples."
        ],
        strips(_EACH_RUN, even_axis("Samples", 0, 1e6, 2e5), rows),
        scenario=DRUGS.changed(delta=DRUGS.delta / _SURER),
    )


def _printed_size() -> Step:
    printed, proved = (
        [int(each.spent.pulls.max()) for each in study.result.rounds[:3]]
        for study in (Study(DRUGS.changed(constants="printed")), drugs())
    )
    rows = [
        [str(t), f"{epsilon(t):.3f}", amount(paper) if t > 1 else "?", amount(proof)]
        for t, (paper, proof) in enumerate(zip(printed, proved, strict=True), 1)
    ]
    inside = 1 / (DRUGS.delta * epsilon(1))
    return Step(
        "The paper's own sizes",
        [
            "The paper prints this size for round t, whose tolerance is ε. Round it up, with "
            f"δ = {DRUGS.delta:g}."
        ],
        board("Patients for each drug", ["Round t", "Tolerance ε", "The paper", "The proof"], rows),
        formula="2^{t} × ln(t ÷ (δ × ε))",
        question=Number(
            "How many patients does it give each drug in round 1?",
            printed[0],
            within=0,
            hint=f"Put t = 1 and ε = {epsilon(1):.3f}. The logarithm is the natural one.",
            worked=f"2 × ln({significant(inside)}) = {significant(2 * math.log(inside))}, so "
            f"{printed[0]}, against the proof's {amount(proved[0])}.\nThe printed size allows "
            "nothing for the weights, and so its runs often leave the tolerance.",
            replies={printed[0] - 1: "Round up, not down."},
        ),
        scenario=DRUGS.changed(constants="printed"),
    )


def _meaning() -> Step:
    name = NAMES[drugs().result.arm]
    right = f"The method errs in at most {_DELTA} of its runs"
    wrong = {
        f"{name} cures at least {percent(1 - DRUGS.delta)} of the clinic": "δ is about the "
        "choice of a drug, not about the patients.",
        f"Each bar is within {points(DRUGS.delta)} of the truth": "That is a precision. δ is a "
        "chance.",
        f"The risk is {_DELTA} even if the flag is wrong": "The proof starts "
        "from the true α fitting the flag.",
    }
    first, *rest = wrong
    return Step(
        "Say it exactly",
        [f"TACTIC names {name}, with δ = {_DELTA}."],
        stage(DRUGS, "verdict", without=["key"]),
        question=Choice(
            "What may you tell the clinic?",
            [first, rest[0], right, rest[1]],
            right,
            hint="What is δ a share of: patients, points or runs? And what did we assume?",
            worked="δ is a share of runs, so it describes the method and not this one answer. It "
            "holds for any cure rates, provided that the flag is true and one guess α is right.",
            replies=wrong,
        ),
        scenario=DRUGS,
    )


LESSON = Lesson(
    "promise",
    "What δ promises",
    "A ceiling on how often the answer is wrong, how it is kept, and how little it costs.",
    lambda: [
        _luck(),
        _ask_errors(),
        _tolerances(),
        _ask_price(),
        _price(),
        _printed_size(),
        _meaning(),
    ],
)
