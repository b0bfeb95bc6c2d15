"""The answer in plain sentences."""

import math
import re
from dataclasses import replace

import numpy as np
import pandas as pd

from bai_core import Units, words
from bai_core.labels import as_float
from bai_core.logs.estimates.answer import Answer, Standing
from bai_core.logs.log import Log
from bai_core.logs.rows import LogRows
from bai_core.messages import counted, listed, quoted

FEW_OBSERVATIONS = 10
_NAMES_IN_A_SENTENCE = 2


def arm_name(label: str) -> str:
    """A bare number would read as a result."""
    return label if as_float(label) is None else f"Arm {label}"


def group_name(context: str, label: str) -> str:
    return label if as_float(label) is None else f"{context} = {label}"


def margins(answer: Answer) -> pd.DataFrame:
    """The balance table with a `name` for each margin, and its `shift` in sds of the log."""
    table = answer.balance.copy()
    is_share, alone = table.scale.isna(), table.context.nunique() == 1
    table["name"] = [
        (group_name(context, label) if alone else f"{context}: {label}")
        if share
        else f"{label} {'of ' * (label == 'sd')}{context}"
        for context, label, share in zip(table.context, table.margin, is_share, strict=True)
    ]
    table["shift"] = ((table.weighted - table.log).abs() / table.scale.fillna(0.5)).round(9)
    return table.assign(is_share=is_share)


def margin_value(value: float, is_share: bool) -> str:
    if math.isnan(value):
        return "unknown"
    return percent(value) if is_share else context_value(value)


def percent(share: float) -> str:
    return words.percent(round(share, 9))


def context_value(value: float) -> str:
    return f"{value:,.1f}" if 1e3 <= abs(value) < 1e12 else f"{value:.4g}"


def units_of(rows: LogRows) -> Units:
    """Rates are shown as percentages, and other outcomes as they were logged."""
    return Units(scale=100, symbol="%") if rows.is_rate else Units()


def amount(log: Log, answer: Answer, value: float, symbol: str = "%") -> str:
    """An outcome, to about the digits that the data support. `symbol` follows a rate."""
    units = replace(units_of(log.rows), symbol=symbol * log.is_rate)
    width = units.gap(float(np.min(answer.logged.high - answer.logged.low)))
    decimals = 1 - math.floor(math.log10(width / 2)) if 0 < width < math.inf else 99
    if decimals > 8 or abs(value) >= 1e12:
        return words.significant(units.level(value), 6) + units.suffix
    return units.say_levels([value], max(decimals, int(width < 1000)))[0]


def sentence(message: object) -> str:
    return f"{words.capital(str(message))}."


def for_page(note: str) -> str:
    """A note less its hint for Python, such as "(unit=False counts rows)"."""
    return re.sub(r" \([a-z_]+=[^“]*\)\.$", ".", note)


def source_line(log: Log, name: str | None) -> str:
    origin = "Simulated example, not real data" if name is None else f"From {quoted(name)}"
    units = f" of {counted(log.units, 'unit')}" if log.units else ""
    return (
        f"{origin}: {counted(log.size, 'observation')}{units} in {counted(len(log.arms), 'arm')}."
    )


def log_headline(answer: Answer) -> str:
    """Until there is a target."""
    logged, name = answer.logged, arm_name(answer.logged.winner)
    if logged.in_doubt:
        return _doubt_headline(answer)
    if logged.clear:
        return f"{name} wins in the log. Describe your target to see whether that holds."
    if logged.lead == 0 or len(logged.rivals) == len(answer.arms) - 1:
        return "The data cannot tell the arms apart in the log. Describe your target."
    return f"{name} leads in the log, but {_rivals(logged)} may be as good. Describe your target."


def _doubt_headline(answer: Answer) -> str:
    return f"No clear winner while a doubt about {quoted(answer.doubts[0].column)} stands."


def headline(answer: Answer) -> str:
    logged, target = answer.logged, answer.target
    first, second = arm_name(logged.winner), arm_name(target.winner)
    holds = logged.winner == target.winner
    if target.in_doubt:
        return _doubt_headline(answer)
    if target.clear:
        verb = "wins" if logged.clear else "leads"
        proviso = ", if it has the fitted shape" if answer.shape and answer.shape.fragile else ""
        if holds and not proviso:
            return f"The winner holds: {first} {verb} in the log and wins in the target."
        then = "and" if holds else f"but {second}"
        return f"{first} {verb} in the log, {then} wins in the target{proviso}."
    if len(target.rivals) == len(logged.rivals) == len(answer.arms) - 1:
        return "The data cannot tell the arms apart, in the log or in the target."
    if target.lead == 0:
        return f"In the target, {second} and {arm_name(target.runner_up)} tie."
    both = "and" if holds else f"and {second}"
    return f"{first} leads in the log {both} in the target, where {_rivals(target)} may be as good."


def flip_sentence(answer: Answer) -> str:
    if not answer.flips:
        return f"No arm passes {arm_name(answer.logged.winner)} on the way to the target"
    flip, last = answer.flips[0], answer.flips[-1]
    text = (
        f"{arm_name(flip.after)} passes {arm_name(flip.before)} at {percent(flip.at)} of the way "
        "to the target"
    )
    if last is not flip:
        return f"{text}, and {arm_name(last.after)} leads from {percent(last.at)} on"
    table = margins(answer).dropna(subset="target")
    if table.context.nunique() > 1:
        return text
    row = table.iloc[int(table["shift"].argmax())]
    value = row.log + flip.at * (row.target - row.log)
    if row.is_share:
        return f"{text}, when {group_name(row.context, row.margin)} makes up {value:.1%}"
    return f"{text}, when the {row['name']} is {context_value(value)}"


def verdict_title(place: str, standing: Standing) -> str:
    if standing.clear:
        return f"{place}: {arm_name(standing.winner)} wins"
    return f"{place}: {'in doubt' if standing.in_doubt else 'too close to call'}"


def verdict(log: Log, answer: Answer, standing: Standing) -> str:
    winner, runner_up = arm_name(standing.winner), arm_name(standing.runner_up)
    text = f"{winner} ties with {runner_up}."
    if standing.lead > 0:
        text = f"{winner} leads {runner_up} by {amount(log, answer, standing.lead, 'points')}"
        if np.isfinite(standing.lead_interval).all():
            low, high = (amount(log, answer, end, "") for end in standing.lead_interval)
            text += f" (from {low} to {high})"
        text += "."
    shape = answer.shape if standing is answer.target else None
    if standing.in_doubt:
        text += " That cannot be trusted while a doubt stands."
    elif standing.rivals:
        text += f" The data cannot tell it from {_rivals(standing)}."
    elif shape and shape.fragile:
        text += (
            f" That is more than chance explains, if the shape fitted to {shape.known} is right."
        )
    else:
        text += " That is more than chance explains."
    return f"{text} {shape}" if shape and not shape.fragile else text  # or else it is a warning


def _rivals(standing: Standing) -> str:
    names = [arm_name(arm) for arm in standing.rivals]
    if len(names) > _NAMES_IN_A_SENTENCE:
        names[1:] = [f"{len(names) - 1} others"]
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def worth(log: Log, answer: Answer) -> str:
    size = answer.target.effective_size
    had = counted(log.size, "observation") if log.units is None else counted(log.units, "unit")
    if log.units is not None:  # a unit may count in several arms
        size = min(size, log.units)
    return f"For this target, {had} are worth {size:,.0f} drawn from it"


def small_print(log: Log, answer: Answer) -> str:
    fewest = answer.target.smallest_cell
    thin = f"An arm has only {counted(fewest, 'observation')} in a group that the target needs. "
    independent = "units" if log.units else "rows" if log.rows.excess_spread else "observations"
    settled = log.origin.settled
    return (
        f"Bars and ranges are {answer.level:.0%} intervals. "
        f"{thin if fewest < FEW_OBSERVATIONS else ''}"
        f"They assume that arms were assigned at random, that {independent} are independent, and "
        "that the target is the mix nearest the log’s with these margins."
    ) + (f" Doubts about {listed(settled)} were settled by hand." if settled else "")


def sides(answer: Answer, has_target: bool) -> list[tuple[str, str, Standing]]:
    """The verdicts to give: where, in which style, and on what."""
    both = [("In the log", "source", answer.logged), ("In the target", "target", answer.target)]
    return both[: 1 + has_target]
