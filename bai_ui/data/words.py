"""The answer in plain sentences."""

import math

import numpy as np

from bai_core.labels import as_float
from bai_core.logs.answer import Answer, Standing
from bai_core.logs.log import Log
from bai_core.messages import counted

FEW_OBSERVATIONS = 10
_NAMES_IN_A_SENTENCE = 2


def short(text: str, length: int = 32) -> str:
    """Labels often differ only at the end, so the end stays."""
    return text if len(text) <= length else f"{text[: length - 5]}…{text[-4:]}"


def arm_name(label: str) -> str:
    """A bare number would read as a result."""
    return short(label) if as_float(label) is None else f"Arm {label}"


def group_name(log: Log, label: str) -> str:
    return label if as_float(label) is None else f"{log.context} = {label}"


def percent(share: float) -> str:
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def context_value(value: float) -> str:
    return f"{value:,.1f}" if 1e3 <= abs(value) < 1e12 else f"{value:.4g}"


def amount(log: Log, answer: Answer, value: float, unit: str = "%") -> str:
    """An outcome, to about the digits that the data support. `unit` follows a rate."""
    scale, unit = (100, unit) if log.is_rate else (1, "")
    width = scale * float(np.min(answer.logged.high - answer.logged.low))
    decimals = 1 - math.floor(math.log10(width / 2)) if 0 < width < math.inf else 99
    if decimals > 8 or abs(value) >= 1e12:
        return f"{scale * value:.6g}{unit}".replace("-", "−")
    return f"{scale * value:z,.{max(decimals, int(width < 1000))}f}{unit}".replace("-", "−")


def sentence(message: object) -> str:
    text = str(message)
    return f"{text[0].upper()}{text[1:]}."


def source_line(log: Log, name: str | None) -> str:
    origin = "Simulated example, not real data" if name is None else f"From “{name}”"
    return (
        f"{origin}: {counted(log.size, 'observation')}, {counted(len(log.arms), 'arm')} and "
        f"{counted(len(log.groups), 'group')} by “{log.context}”."
    )


def headline(answer: Answer) -> str:
    logged, target = answer.logged, answer.target
    first, second = arm_name(logged.winner), arm_name(target.winner)
    if target.clear:
        verb = "wins" if logged.clear else "leads"
        if first == second:
            return f"The winner holds: {first} {verb} in the log and wins in the target."
        return f"{first} {verb} in the log, but {second} wins in the target."
    if len(target.rivals) == len(logged.rivals) == len(answer.arms) - 1:
        return "The data cannot tell the arms apart, in the log or in the target."
    if target.lead == 0:
        return f"In the target, {second} and {arm_name(target.runner_up)} tie."
    both = "and" if first == second else f"and {second}"
    return f"{first} leads in the log {both} in the target, where {_rivals(target)} may be as good."


def flip_sentence(log: Log, answer: Answer) -> str:
    if not answer.flips:
        return f"No arm passes {arm_name(answer.logged.winner)} on the way to the target"
    flip, last = answer.flips[0], answer.flips[-1]
    text = (
        f"{arm_name(flip.after)} passes {arm_name(flip.before)} at {percent(flip.at)} of the way "
        "to the target"
    )
    if last is not flip:
        return f"{text}, and {arm_name(last.after)} leads from {percent(last.at)} on"
    if log.binned and log.positions is not None:
        mean = float(answer.shares_at(flip.at) @ log.positions)
        return f"{text}, at a mean {short(log.context)} of {context_value(mean)}"
    group = int(np.abs(answer.target.shares - answer.logged.shares).round(9).argmax())
    share = answer.shares_at(flip.at)[group]
    return f"{text}, when {short(group_name(log, log.groups[group]))} makes up {share:.1%}"


def verdict_title(place: str, standing: Standing) -> str:
    if standing.clear:
        return f"{place}: {arm_name(standing.winner)} wins"
    return f"{place}: too close to call"


def verdict(log: Log, answer: Answer, standing: Standing) -> str:
    winner, runner_up = arm_name(standing.winner), arm_name(standing.runner_up)
    text = f"{winner} ties with {runner_up}."
    if standing.lead > 0:
        text = f"{winner} leads {runner_up} by {amount(log, answer, standing.lead, ' points')}"
        if np.isfinite(standing.lead_interval).all():
            low, high = (amount(log, answer, end, "") for end in standing.lead_interval)
            text += f" (from {low} to {high})"
        text += "."
    if standing.clear:
        return f"{text} That is more than chance explains."
    return f"{text} The data cannot tell it from {_rivals(standing)}."


def _rivals(standing: Standing) -> str:
    names = [arm_name(arm) for arm in standing.rivals]
    if len(names) > _NAMES_IN_A_SENTENCE:
        names[1:] = [f"{len(names) - 1} others"]
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def worth(log: Log, answer: Answer) -> str:
    size = answer.target.effective_size
    return f"For this target, {log.size:,} observations are worth {size:,.0f} drawn from it."


def small_print(answer: Answer) -> str:
    fewest = answer.target.smallest_cell
    thin = f"An arm has only {counted(fewest, 'observation')} in a group that the target needs. "
    return (
        f"Bars and ranges are {answer.level:.0%} intervals. "
        f"{thin if fewest < FEW_OBSERVATIONS else ''}"
        "The comparison is causal only if arms were assigned at random within each group."
    )
