"""A real trial in which the better drug depends on who is treated."""

import numpy as np

from bai_core import Curve
from bai_core.scenarios import ipass
from bai_core.scenarios.stories import DRUGS
from bai_core.story.demonstrations import repeated_estimates
from bai_ui.lessons.course.drawings import Crowd, Mark, Row, even_axis, mix, strips, world
from bai_ui.lessons.course.story import NAMES, A, C, drugs, points
from bai_ui.lessons.model import Choice, Lesson, Number, Prediction, Slider, Step, Stop
from bai_ui.look import theme

_REPEATS = 60
_SMALL_PRINT = (
    "Not medical advice: populations differ in more than this one share. Rates: IPASS (Mok and "
    "others, 2009), as tabulated by Ontario Health Technology Assessment, 2010. Prevalence: Zhang "
    "and others, 2016."
)
_EUROPE = ipass.scenario()


def _crowd(name: str, share: float, colour: str = theme.TARGET) -> Crowd:
    return Crowd(name, (share, 1 - share), colour)


_TRIAL = _crowd("The trial", ipass.TRIAL_SHARE, theme.SOURCE)


def _scores(share: float) -> str:
    gefitinib, chemotherapy = ipass.response(share)
    return f"{gefitinib:.1%} respond to gefitinib and {chemotherapy:.1%} to chemotherapy"


def _lead(share: float) -> float:
    """Gefitinib's."""
    return float(ipass.response(share) @ [1, -1])


def _trial() -> Step:
    everyone = Curve("table", (1,))
    pooled = _EUROPE.changed(
        source=everyone,
        target=everyone,
        arms=tuple(Curve("table", (rate,)) for rate in ipass.response(ipass.TRIAL_SHARE).tolist()),
        groups=("All its patients",),
    )
    return Step(
        "A trial picks a winner",
        [
            "A real lung cancer trial compared two treatments. A patient responds if their tumour "
            f"shrinks. In the trial's mix of patients, {_scores(ipass.TRIAL_SHARE)}.",
            "Each option is called an **arm**, as on a slot machine, and each outcome a "
            "**reward**. Trying arms until you can name the best is **best arm identification**.",
            "Gefitinib is ahead. Is it the one to prescribe?",
        ],
        mix(pooled, Crowd("The trial", (1,), theme.SOURCE), decimals=1),
        note=_SMALL_PRINT,
        scenario=_EUROPE,
    )


def _subgroups() -> Step:
    share = ipass.EUROPE_SHARE
    return Step(
        "The reward depends on the patient",
        [
            "Here are the same patients, split by a mutation. What we know about a patient is "
            "their **context**. A column's width is its share of the trial, and its height is "
            "the share of it who respond.",
            f"In the trial {ipass.TRIAL_SHARE:.0%} had the mutation. In Europe only {share:.0%} "
            "of patients have it.",
        ],
        mix(_EUROPE, _crowd("Europe", share), _TRIAL, decimals=1),
        question=Prediction(
            "Which treatment helps more patients in Europe?",
            ipass.DRUGS,
            ipass.DRUGS[ipass.response(share).argmax()],
            f"In Europe's mix, {_scores(share)}.",
        ),
    )


def _any_mix() -> Step:
    tie = ipass.break_even()
    named = {ipass.EUROPE_SHARE: "Europe", tie: "The tie", ipass.TRIAL_SHARE: "The trial"}
    shares = {part / 20: "Your mix" for part in range(21) if part not in (3, 12)} | named

    def stop(share: float) -> Stop:
        lead = _lead(share)
        standing = f"{ipass.DRUGS[lead < 0]} leads by {points(abs(lead), 1)}."
        return Stop(
            round(100 * share, 1),
            f"{share:.1%}",
            mix(_EUROPE, _TRIAL, _crowd(shares[share], share), decimals=1),
            "The two treatments are level." if share == tie else standing,
            ipass.scenario(round(share, 6)),
        )

    stops = [stop(share) for share in sorted(shares)]
    return Step(
        "The winner depends on the mix",
        [
            "Neither drug has changed. Gefitinib is better for patients with the mutation and "
            "worse for the rest, so all depends on how many there are of each.",
            f"Slide the mix. Only the widths move, and at {tie:.1%} the winner flips.",
        ],
        control=Slider("share", "Patients with the mutation", stops, 100 * ipass.EUROPE_SHARE),
    )


def _more_data() -> Step:
    axis = even_axis("Gefitinib's lead over chemotherapy, in points", -40, 40, 10)
    leads = {"The trial": ipass.TRIAL_SHARE, "Europe": ipass.EUROPE_SHARE}
    marks = [
        Mark(100 * _lead(share), f"{name}: {points(_lead(share), 1)}", colour)
        for (name, share), colour in zip(leads.items(), (theme.SOURCE, theme.TARGET), strict=True)
    ]

    def stop(patients: int) -> Stop:
        sampled = np.array(_TRIAL.shares)
        found = repeated_estimates(ipass.RESPONSE, sampled, np.ones(2), patients, _REPEATS)
        lead = 100 * found @ [1, -1]
        note = f"gefitinib is ahead in {(lead > 0).sum()} of {_REPEATS}"
        row = Row(f"{patients:,} patients an arm", theme.SOURCE, lead, note)
        title = "Each dot is the whole trial, simulated afresh"
        return Stop(patients, f"{patients:,}", strips(title, axis, [row], marks))

    return Step(
        "More data makes you surer, and still wrong",
        [
            "The people you can sample are the **source**: here, the trial. The people you must "
            "decide for are the **target**: here, Europe.",
            "Make the trial larger. Luck shrinks, and the dots close in on the source's answer. "
            "They come no nearer to the target's. That is **bias**, and no sample size cures it.",
        ],
        control=Slider("patients", "Patients an arm", list(map(stop, (30, 300, 3000, 30000))), 30),
        scenario=_EUROPE,
    )


def _china() -> Step:
    share, lead = ipass.CHINA_SHARE, -_lead(ipass.CHINA_SHARE)
    sums = [
        f"{name}: {share:.3f} × {100 * rates[0]:.1f} + {1 - share:.3f} × {100 * rates[1]:.1f} "
        f"= {mean:.1%}."
        for name, rates, mean in zip(
            ipass.DRUGS, ipass.RESPONSE, ipass.response(share), strict=True
        )
    ]
    return Step(
        "What about China?",
        [f"In China, {share:.1%} of patients have the mutation."],
        mix(_EUROPE, _TRIAL, _crowd("China", share), totals=False, decimals=1),
        question=Number(
            "By how many points does the better treatment lead there?",
            100 * lead,
            within=0.3,
            unit="points",
            hint="A treatment's overall rate is the filled part of its lane: width × height, added "
            "over the two columns.",
            worked="\n".join(
                [
                    *sums,
                    f"Chemotherapy leads by {points(lead, 1)}. China's share is still under the "
                    f"{ipass.break_even():.1%} at which they tie.",
                ]
            ),
            replies={
                100 * _lead(ipass.TRIAL_SHARE): "That is the lead in the trial's mix.",
                -100 * lead: "The size is right. Give the better one's lead, which is positive.",
            },
        ),
        note=_SMALL_PRINT,
        scenario=ipass.scenario(share),
    )


def _three_drugs() -> Step:
    problem = drugs().problem
    naive, best = int(problem.source_means.argmax()), problem.best_arm

    def option(trial: int, clinic: int) -> str:
        return f"Trial: {NAMES[trial]}. Clinic: {NAMES[clinic]}"

    return Step(
        "The story from here on: three drugs",
        [
            "The other lessons follow one made-up case, in which the context is age. The trial's "
            "patients are young, and a clinic's are old. The lines are the true cure rates."
        ],
        world(DRUGS, problem.target, totals=False),
        question=Choice(
            "Which drug wins the trial, and which should the clinic give?",
            [option(trial, clinic) for trial in (A, C) for clinic in (A, C)],
            option(naive, best),
            hint="Look straight down from the bulk of each population. Which line is on top there?",
            worked=f"In the trial {NAMES[naive]} cures {problem.source_means[naive]:.0%}, and "
            f"{NAMES[best]} {problem.source_means[best]:.0%}. In the clinic they cure "
            f"{problem.target_means[naive]:.0%} and {problem.target_means[best]:.0%}.",
            replies={
                option(A, A): f"Most of the clinic is past the age at which {NAMES[C]} overtakes.",
                option(C, C): f"Most of the trial is too young for {NAMES[C]}.",
                option(C, A): "The trial is the hump on the left.",
            },
        ),
        scenario=DRUGS,
    )


LESSON = Lesson(
    "wrong-winner",
    "The wrong winner",
    "A real trial's winner is not the best drug for Europe, and more data would not help.",
    lambda: [_trial(), _subgroups(), _any_mix(), _more_data(), _china(), _three_drugs()],
)
