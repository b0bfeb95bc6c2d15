"""The lessons' own charts."""

import math
from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from bai_core.arrays import Floats
from bai_core.scenarios import ipass
from bai_core.story import demonstrations
from bai_core.studies.game import Estimate, game_axis
from bai_core.studies.study import Study
from bai_core.words import amount, significant
from bai_ui.figures.style import (
    LOOK,
    Label,
    add_band,
    add_dot,
    add_line,
    add_marker_line,
    blank_figure,
    count_axis,
    label_ends,
    name_at,
)
from bai_ui.look import theme

S_AXIS = "guess α, as s: 0 is no correction"


def _drug_bars(columns: Sequence[str], rates: Floats) -> go.Figure:
    chart = blank_figure("", "patients who respond")
    for drug, row, colour in zip(ipass.DRUGS, rates, theme.ARMS, strict=False):
        text = [f"{drug}<br><b>{rate:.1%}</b>" for rate in row]
        chart.add_bar(
            x=columns,
            y=row,
            text=text,
            textposition="outside",
            marker_color=colour,
            hoverinfo="skip",
        )
    return chart.update_yaxes(range=[0, 0.85], tickformat=".0%")


def trial_figure() -> go.Figure:
    return _drug_bars(["Everyone in the trial"], ipass.response(ipass.TRIAL_SHARE)[:, None])


def subgroups_figure() -> go.Figure:
    shares = (ipass.TRIAL_SHARE, 1 - ipass.TRIAL_SHARE)
    columns = [
        f"{group}<br>{share:.0%} of the trial"
        for group, share in zip(ipass.GROUPS, shares, strict=True)
    ]
    return _drug_bars(columns, ipass.RESPONSE)


def mix_figure(share: float) -> go.Figure:
    chart = blank_figure("patients with the mutation", "patients who respond")
    labels = []
    for drug, rates, here, colour in zip(
        ipass.DRUGS, ipass.RESPONSE, ipass.response(share), theme.ARMS, strict=False
    ):
        add_line(chart, [0, 1], rates[::-1], drug, colour, width=4)
        add_dot(chart, share, here, drug, colour)
        labels.append(Label(drug, rates[0], colour))
    add_marker_line(chart, ipass.TRIAL_SHARE, "trial", theme.SOURCE)
    add_marker_line(chart, ipass.EUROPE_SHARE, "Europe", theme.TARGET)
    add_marker_line(chart, ipass.CHINA_SHARE, "China")
    label_ends(chart, labels, 0.8)
    return chart.update_xaxes(range=[0, 1], tickformat=".0%").update_yaxes(
        range=[0, 0.8], tickformat=".0%"
    )


def pulls_figure(pulls: demonstrations.Pulls, truth: float, weighted: bool) -> go.Figure:
    chart = blank_figure("context", "reward")
    colour = theme.TARGET if weighted else theme.SOURCE
    sizes = 10 * np.sqrt(pulls.weights) if weighted else 10
    marker = {"color": colour, "size": sizes, "opacity": 0.45}
    chart.add_scatter(x=pulls.x, y=pulls.rewards, mode="markers", marker=marker, hoverinfo="skip")
    mean = pulls.weighted_mean if weighted else pulls.plain_mean
    name = "weighted average" if weighted else "plain average"
    add_line(chart, [0, 1], [mean, mean], name, colour, width=4)
    add_line(chart, [0, 1], [truth, truth], "target's true mean", theme.MUTED, dash="dash")
    label_ends(
        chart, [Label(name, mean, colour), Label("target's true mean", truth, theme.MUTED)], 1.2
    )
    return chart.update_xaxes(range=[0, 1]).update_yaxes(range=[-0.1, 1.1])


def worth_figure(distances: Floats, worths: Floats, distance: float, worth: float) -> go.Figure:
    chart = blank_figure(
        "distance between source and target", "what 1,000 source samples are worth"
    )
    add_line(chart, distances, worths, "worth", theme.TARGET, width=4)
    add_dot(chart, distance, worth, "", theme.TARGET)
    name_at(chart, distance + 0.01, worth + 25, amount(round(worth)), theme.TARGET, xanchor="left")
    return chart.update_xaxes(range=[-0.02, 0.66]).update_yaxes(range=[-30, 1120])


def guess_figure(study: Study, s: float) -> go.Figure:
    chart = blank_figure("context", "share of the population")
    x, source = study.scenario.x, study.problem.source
    guess, mean = demonstrations.guessed_population(study, s)
    _, known = demonstrations.guessed_population(study, 1.0)
    add_line(chart, x, source, "source", theme.SOURCE, width=2)
    add_line(chart, x, guess, "your guess", theme.CONTEXTS, width=4)
    chart.data[-1].update(fill="tozeroy", fillcolor=theme.translucent(theme.CONTEXTS, 0.2))
    add_line(chart, [mean, mean], [0, np.interp(mean, x, guess)], "its mean", theme.CONTEXTS)
    name_at(chart, mean, 0, f"its mean: {mean:.2f} ", theme.CONTEXTS, xanchor="right")
    add_marker_line(chart, known, f"the target's known mean: {known:.2f}", theme.TARGET)
    label_ends(
        chart,
        [Label("source", source[-1], theme.SOURCE), Label("your guess", guess[-1], theme.CONTEXTS)],
        0.01,
    )
    return chart.update_yaxes(range=[0, 0.0105], showticklabels=False).update_xaxes(range=[0, 1])


def misfit_figure(study: Study) -> go.Figure:
    chart = blank_figure(S_AXIS, "misfit ∇")
    problem = study.problem
    s, misfit = study.family.theta(problem.alphas)[:, 0], problem.misfit(problem.weights)
    add_line(chart, s, misfit, "misfit", theme.CONTEXTS, width=4)
    for place, arm in demonstrations.matching_guesses(study):
        colour = theme.ARMS[arm]
        add_dot(chart, place, 0, "", colour)
        name_at(
            chart,
            place,
            -0.04 * misfit.max(),
            f"{study.scenario.names[arm]} is best here",
            colour,
            yanchor="top",
        )
    return chart.update_yaxes(range=[-0.14 * misfit.max(), 1.05 * misfit.max()])


def balance_figure(study: Study, epsilon: float, span: tuple[float, float]) -> go.Figure:
    chart = blank_figure("misfit allowed, ε", "samples, roughly")
    grid = np.geomspace(*span, 200)
    finding, telling = np.array([demonstrations.costs_at(study, value) for value in grid]).T
    axis = count_axis(finding[-1], finding[0])
    top = 10 ** axis["range"][1]
    here = demonstrations.costs_at(study, epsilon)
    for name, costs, cost, colour, end, lift in (
        ("finding α: 1/ε²", finding, here[0], theme.CONTEXTS, 60, 0.02),
        ("telling arms apart: S(ε)", telling, here[1], theme.ARM_PULLS, 52, -0.25),
    ):
        add_line(chart, grid, np.minimum(costs, 10 * top), name, colour, width=4)
        add_dot(chart, epsilon, min(cost, top), name, colour)
        name_at(
            chart,
            math.log10(grid[end]),
            math.log10(costs[end]) + lift,
            name,
            colour,
            xanchor="left",
        )
    chart.update_xaxes(type="log", tickvals=[0.005, 0.01, 0.02, 0.05, 0.1]).update_yaxes(axis)
    add_marker_line(chart, epsilon, f"ε = {significant(epsilon)}")
    return chart


def evidence_figures(
    study: Study, found: Sequence[Estimate | None], reveal: bool
) -> tuple[go.Figure, go.Figure]:
    """What the player has bought: the arms' means, and the moment's error, over α."""
    s = study.family.theta(study.problem.alphas)[:, 0]
    arms, moment = (
        blank_figure("", "estimated mean"),
        blank_figure("guess α", "misfit, with its sign"),
    )
    labels, size = [], arms.layout.font.size
    alpha = game_axis(study.scenario, s)
    for item, estimate in enumerate(found):
        is_arm = item < len(found) - 1
        chart, colour = (arms, theme.ARMS[item]) if is_arm else (moment, theme.CONTEXTS)
        name = study.scenario.names[item] if is_arm else "moment"
        if estimate is not None:
            add_band(
                chart,
                alpha,
                estimate.value - estimate.margin,
                estimate.value + estimate.margin,
                colour,
            )
            add_line(chart, alpha, estimate.value, name, colour)
            labels += [Label(name, float(np.interp(1, alpha, estimate.value)), colour)] * is_arm
    for arm, means in enumerate(study.true_means if reveal else ()):
        add_line(arms, alpha, means, "truth", theme.ARMS[arm], dash="dash", width=2)
        if found[arm] is None:
            labels.append(
                Label(study.scenario.names[arm], float(np.interp(1, alpha, means)), theme.ARMS[arm])
            )
    label_ends(arms, labels, 0.75, gap=0.12)
    add_line(moment, [0, 1], [0, 0], "fits", theme.MUTED, width=2)
    name_at(moment, 0, 0, "α* is where the misfit is 0", theme.MUTED, xanchor="left")
    for chart, empty, hint in (
        (arms, not labels, "Pull an arm to see it here"),
        (moment, found[-1] is None, "Draw contexts to look for α*"),
    ):
        chart.update_layout(
            margin={"l": 5 * size, "r": 10 if LOOK.get().narrow else 6 * size}
        ).update_xaxes(range=[0, 1])
        chart.add_scatter(x=[0], y=[0], mode="none", showlegend=False)
        if empty and not reveal:
            chart.add_annotation(x=0.5, y=0.2, yref="paper", text=hint, showarrow=False)
        if reveal:
            add_marker_line(chart, float(game_axis(study.scenario, np.ones(1))[0]), "α*")
    return arms.update_yaxes(range=[0.05, 0.8]), moment.update_yaxes(range=[-0.6, 0.6])
