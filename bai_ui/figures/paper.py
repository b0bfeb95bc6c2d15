"""The paper's Figure 1, and the charts of the trials."""

import math

import pandas as pd
import plotly.graph_objects as go

from bai_core import Problem
from bai_core.model.paper import toy_contexts
from bai_core.studies.replication import TRIAL_DELTAS
from bai_core.words import percent, significant
from bai_ui.figures.error_rates import rate_figure
from bai_ui.figures.style import (
    add_dot,
    add_line,
    add_marker_line,
    blank_figure,
    count_axis,
    name_at,
)
from bai_ui.look import theme


def toy_figure(problem: Problem) -> go.Figure:
    chart = blank_figure("context", "reward, and density")
    x = toy_contexts()
    sides = (("source", problem.source, theme.SOURCE), ("target", problem.target, theme.TARGET))
    source_is_left = problem.source.argmax() <= problem.target.argmax()
    for (name, shares, colour), left in zip(
        sides, (source_is_left, not source_is_left), strict=True
    ):
        density = shares / (x[1] - x[0])
        add_line(chart, x, density, name, colour)
        chart.data[-1].update(fill="tozeroy", fillcolor=theme.translucent(colour, 0.18))
        name_at(
            chart,
            x[shares.argmax()],
            density.max(),
            name,
            colour,
            xanchor="right" if left else "left",
        )
    for arm, rewards in enumerate(problem.rewards):
        add_line(chart, x, rewards, f"Arm {arm + 1}", theme.ARMS[arm], shape="hvh")
        name_at(chart, (-2, 2)[arm], rewards.max(), f"Arm {arm + 1}", theme.ARMS[arm])
    return chart.update_yaxes(range=[0, 0.9])


def toy_belief_figure(problem: Problem) -> go.Figure:
    """Each arm's reweighted mean, against the source mean that the learner assumes."""
    assert problem.family is not None
    assert problem.true_alpha is not None
    chart = blank_figure("α: the source mean that the learner assumes", "mean after reweighting")
    beliefs = problem.family.theta(problem.alphas)[:, 0]
    for arm, means in enumerate(problem.means(problem.weights)):
        add_line(chart, beliefs, means, f"Arm {arm + 1}", theme.ARMS[arm])
        top = means.argmax()
        name_at(
            chart,
            beliefs[top],
            means[top],
            f"Arm {arm + 1}",
            theme.ARMS[arm],
            xanchor="right" if top else "left",
        )
    add_marker_line(chart, float(problem.family.theta(problem.true_alpha)[0]), "α* = μ<sub>S</sub>")
    return chart.update_yaxes(range=[0, 0.9])


def theorem_1_figure(rates: pd.DataFrame) -> go.Figure:
    top = max(1.15 * rates["high"].max(), 0.3)
    chart = rate_figure(rates, "delta", "δ, the risk that was asked for", top=top)
    promise = [TRIAL_DELTAS[0] * 1.1**step for step in range(56)]
    add_line(chart, promise, promise, "Theorem 1's promise", theme.MUTED, dash="dash", width=2)
    name_at(
        chart,
        math.log10(0.08),
        0.07,
        "Theorem 1's limit",
        theme.MUTED,
        xanchor="right",
    )
    return chart.update_xaxes(
        type="log", tickvals=TRIAL_DELTAS, ticktext=list(map(percent, TRIAL_DELTAS))
    )


def tie_figure(rounds: pd.DataFrame) -> go.Figure:
    chart = blank_figure("samples", "arms still in play")
    styles = ((theme.DIFFICULTY, 3, "dot"), (theme.algorithm_colour("tactic"), 5, "solid"))
    for (_, rows), (colour, width, dash) in zip(rounds.groupby("slack"), styles, strict=True):
        last = rows.iloc[-1]
        name = (
            f"slack {significant(last['slack'])}: stops"
            if last["slack"]
            else "no slack: budget spent"
        )
        add_line(
            chart,
            rows["samples"],
            rows["arms alive"],
            name,
            colour,
            shape="hv",
            width=width,
            dash=dash,
        )
        add_dot(chart, last["samples"], last["arms alive"], name, colour, size=14)
        place = {"xanchor": "left"} if last["slack"] else {"xanchor": "right", "yanchor": "top"}
        lift = 0.25 if last["slack"] else -0.25
        name_at(
            chart, math.log10(last["samples"]), last["arms alive"] + lift, name, colour, **place
        )
    chart.update_xaxes(count_axis(rounds["samples"].min(), rounds["samples"].max()))
    return chart.update_yaxes(range=[0, 11], dtick=2)


def cut_figure(rates: pd.DataFrame) -> go.Figure:
    chart = rate_figure(rates, "slope", "average slope of the misfit ∇ at α*", "runs that lose α*")
    add_marker_line(chart, 2**-0.5, "1/√2")
    return chart.update_xaxes(range=[0, 2.8])
