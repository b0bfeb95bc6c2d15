"""The next experiment, answered in place."""

from dataclasses import dataclass

import streamlit as st

from bai_core import Scenario, Target, Units
from bai_core.logs.estimates.plan import Plan
from bai_core.logs.log import Log
from bai_core.scenarios.showable import showable
from bai_ui.data import plan_words, words
from bai_ui.data.desk import chosen, desk, remembered
from bai_ui.data.typed import typed_number
from bai_ui.elements.text import markdown_text, say
from bai_ui.frame import open_in_playground
from bai_ui.session import state

_RISKS = (0.2, 0.1, 0.05, 0.01)


@dataclass(frozen=True)
class Request:
    """What the user has typed."""

    slack: str
    traffic: str
    delta: float

    def plan(self, log: Log, target: Target | None) -> Plan | None:
        slack = typed_number(self.slack, "the smallest difference")
        per_day = typed_number(self.traffic, "the traffic", counts=True)
        if slack is None:
            return None
        if slack <= 0 or (log.is_rate and slack >= 100) or (per_day is not None and per_day <= 0):
            most = ", and a difference of rates under 100 points" * log.is_rate
            raise ValueError(f"the difference and the traffic must be above 0{most}")
        if per_day is not None and per_day < 0.001:
            raise ValueError("the traffic must be at least one sample in 1,000 days")
        slack /= 100 if log.is_rate else 1
        return log.plan(target, slack=slack, delta=self.delta, per_day=per_day)


def request(log: Log) -> Request:
    slack, traffic = ("2", "500") if desk().name is None and log.is_rate else ("", "")
    return Request(
        chosen(f"slack {log.outcome}", slack), chosen("traffic", traffic), chosen("risk", 0.05)
    )


def show_plan(log: Log, target: Target | None) -> None:
    asked = request(log)
    unit = "percentage points" if log.is_rate else log.outcome
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = markdown_text(f"Smallest difference that matters, in {unit}")
        remembered(st.text_input, label, f"slack {log.outcome}", asked.slack, width=340)
        remembered(st.text_input, "Samples a day", "traffic", asked.traffic, width=130)
        risks = {"options": _RISKS, "format_func": words.percent, "required": True}
        remembered(st.segmented_control, "Risk of a wrong pick", "risk", asked.delta, **risks)
    body, plan = st.container(gap="small"), None
    with body:
        try:
            plan = desk().computed("plan", Request.plan, asked, log, target)
            if plan is None:
                say("How small a difference between arms would you still care about?", "lead")
        except ValueError as error:
            say(words.sentence(error), "warning")
        early = None if plan is None else _show_size(plan)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Watch it in the playground", on_click=state.set_out_for, args=("Playground",))
        if state.visit().bound_for == "Playground":
            open_in_playground(_for_playground(log, target, plan))
        say(
            "It takes the estimates as the truth, so it names a winner even in a close call.",
            "note",
        )
    if plan and early:
        with early:
            _show_option(*plan_words.early(plan))


def _for_playground(log: Log, target: Target | None, plan: Plan | None) -> Scenario:
    scenario = log.scenario(target).changed(algorithm="pooled") if plan is None else plan.scenario
    if not log.is_rate:
        return showable(scenario)
    name, zero, scale = scenario.units.name, scenario.units.zero, scenario.units.scale
    return scenario.changed(units=Units(name, 100 * zero, 100 * scale, "%"))


def _show_size(plan: Plan) -> st.delta_generator.DeltaGenerator:
    """Returns the place for early stopping, which takes a moment to simulate."""
    with st.container(key="plan", gap="xxsmall"):
        say(plan_words.size(plan), "headline")
        say(plan_words.promise(plan), "lead")
        say(f"By arm: {plan_words.by_arm(plan)}")
    left, right = st.columns(2)
    with left:
        early = st.empty()
        with early:
            say("Simulating what stopping early would save…", "note")
    with right:
        _show_option(*plan_words.oversampling(plan))
    say(plan_words.small_print(plan), "note")
    return early


def _show_option(title: str, text: str) -> None:
    with st.container(gap="xxsmall"):
        say(title, "heading")
        say(text)
