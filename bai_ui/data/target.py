"""The target: shares typed by the user, or one known mean."""

import html
import math
from typing import Any

import streamlit as st

from bai_core.logs import example
from bai_core.logs.log import Log
from bai_ui import theme
from bai_ui.data.desk import choose, desk, remembered
from bai_ui.data.words import context_value, group_name, percent
from bai_ui.text import markdown_text, say

_GROUPS_IN_SIGHT = 5


def target_controls(log: Log) -> dict[str, Any]:
    """Keywords for `log.answer` and `log.scenario`."""
    say("Who is the decision for?", "heading")
    way = "Shares"
    if log.positions is not None:
        way = remembered(
            st.segmented_control,
            "What you know of the target",
            f"way {log.context}",
            "Known mean" if log.binned else "Shares",
            options=["Shares", "Known mean"],
            required=True,
            width="stretch",
            label_visibility="collapsed",
        )
    return _share_controls(log) if way == "Shares" else _mean_controls(log)


def _share_controls(log: Log) -> dict[str, Any]:
    equal = dict.fromkeys(log.groups, 100 / len(log.groups))
    defaults = equal
    if desk().name is None and set(log.groups) <= set(example.TARGET):
        defaults = {group: 100 * share for group, share in example.TARGET.items()}
    _legend(log)
    typed, slots = {}, []
    with _group_list(log):
        for group in log.groups:
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                slots.append(st.empty())
                typed[group] = remembered(
                    st.number_input,
                    markdown_text(f"Target share of {group}"),
                    f"share {log.context} {group}",
                    defaults[group],
                    min_value=0.0,
                    max_value=1e12,
                    step=5.0,
                    format="%.1f",
                    label_visibility="collapsed",
                )
    total = sum(typed.values())
    _draw_bars(log, slots, log.shares(typed).tolist() if total else [0.0] * len(slots))
    presets = {
        "Equal": equal,
        "As logged": (100 * log.shares()).to_dict(),
        "Clear": dict.fromkeys(log.groups, 0.0),
    }
    with st.container(horizontal=True, gap="xsmall"):
        for name, shares in presets.items():
            st.button(name, on_click=_set_shares, args=(log, shares), width="stretch")
    if total and abs(total - 100) > 0.05:
        say(f"These add up to {total:,.6g}, so they are scaled to 100%.", "note")
    return {"target": typed}


def _set_shares(log: Log, shares: dict[str, float]) -> None:
    for group, share in shares.items():
        choose(f"share {log.context} {group}", share)


def _mean_controls(log: Log) -> dict[str, Any]:
    assert log.positions is not None
    logged, highest = float(log.mix @ log.positions), float(log.positions.max())
    digits = 1 - math.floor(math.log10(highest - logged))
    mean = remembered(
        st.number_input,
        markdown_text(f"Mean {log.context} in the target (the log’s is {context_value(logged)})"),
        f"mean {log.context}",
        round((logged + highest) / 2, digits),
        step=10.0 ** (1 - digits) / 2,
        format=f"%.{min(max(digits + 1, 0), 20)}f",
    )
    shares = log.shares(mean=mean).tolist()
    _legend(log)
    with _group_list(log):
        _draw_bars(log, [st.empty() for _ in log.groups], shares)
    say("The target is taken to be the mix nearest the log’s that has this mean.", "note")
    return {"mean": mean}


def _group_list(log: Log) -> Any:
    long = len(log.groups) > _GROUPS_IN_SIGHT
    return st.container(
        key="many-groups" if long else "groups",
        height=320 if long else "content",
        border=False,
        gap="xsmall",
    )


def _legend(log: Log) -> None:
    hint = f"scroll for all {len(log.groups)}" if len(log.groups) > _GROUPS_IN_SIGHT else ""
    st.html(
        f'<p class="mix-legend"><i style="background:{theme.SOURCE}"></i>Log '
        f'<i style="background:{theme.TARGET}"></i>Target share, %<span>{hint}</span></p>'
    )


def _draw_bars(log: Log, slots: list[Any], target: list[float]) -> None:
    largest = max(*log.mix, *target)
    for slot, group, *shares in zip(slots, log.groups, log.mix, target, strict=True):
        bars = "".join(
            f'<i style="width:{100 * share / largest:.1f}%;background:{colour}"></i>'
            for share, colour in zip(shares, (theme.SOURCE, theme.TARGET), strict=True)
        )
        name = html.escape(group_name(log, group))
        change = " → ".join(percent(share) for share in shares)
        slot.html(
            f'<div class="mix"><p><b title="{name}">{name}</b><span>{change}</span></p>{bars}</div>'
        )
