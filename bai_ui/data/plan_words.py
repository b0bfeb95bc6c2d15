"""The plan in plain sentences, for the page and the report."""

from bai_core.logs.estimates.plan import POWER, RUNS, Plan
from bai_core.messages import counted, quoted
from bai_core.words import amount, listing
from bai_ui.data.words import arm_name, group_name, percent, units_of

_WORTH_IT = 0.05  # the smallest saving to recommend


def size(plan: Plan) -> str:
    units = "" if plan.units is None else f" from about {amount(plan.units)} units"
    days = "" if plan.days is None else f", or {counted(plan.days, 'day')} at your traffic"
    return f"Plan for {plan.samples:,} samples{units}{days}"


def promise(plan: Plan) -> str:
    slack = units_of(plan.weighting.rows).say_gap(plan.slack)
    floor = " Fewer would do for that, but not for weighting to the target." * plan.at_minimum
    return (
        f"Then take the arm that does best for the target: at least {percent(1 - plan.delta)} of "
        f"the time it is within {slack} of the true best.{floor}"
    )


def by_arm(plan: Plan) -> str:
    return "; ".join(f"{n:,} for {arm_name(str(arm))}" for arm, n in plan.by_arm.items()) + "."


def early(plan: Plan) -> tuple[str, str]:
    """A title and its explanation. The first call for a plan runs a simulation."""
    found = plan.early
    if found is None:
        return (
            "Keep to the fixed size",
            "Pooled, which stops early, needs independent samples of equal weight.",
        )
    runs = (
        f"Pooled stops as soon as it is sure. If the log’s estimates are the truth, it takes "
        f"{'over' if found.unfinished else 'about'} {amount(float(f'{found.samples:.2g}'))} "
        f"samples (the mean of {RUNS} simulated runs)"
    )
    if found.saving < _WORTH_IT:
        return "Stopping early would not save samples", f"{runs}, as the leaders are close."
    title = f"Stopping early could save {percent(found.saving)}"
    return title, f"{runs}. If the arms are closer, it can take longer than the plan."


def oversampling(plan: Plan) -> tuple[str, str]:
    found = plan.oversampling
    if found.saving < _WORTH_IT:
        return "No group needs oversampling", f"Recruiting by {found.context} saves little."
    gains = (found.shares.recruit - found.shares.log).sort_values(ascending=False)
    groups = [
        f"{quoted(group_name(found.context, str(group)))} from "
        f"{percent(found.shares.log[group])} to {percent(found.shares.recruit[group])}"
        for group in gains.index[gains > 0]
    ]
    title = f"Oversampling by {found.context} could save {percent(found.saving)}"
    return title, f"If you can choose whom to recruit, raise {listing(groups)}."


def small_print(plan: Plan) -> str:
    return (
        "The plan assumes the log’s mix and noise, and arms assigned at random. It is sized to "
        "choose well. To also have a lead of this size called clear, "
        f"{percent(POWER)} of the time, takes {plan.samples_to_show:,} samples."
    )
