"""The race: a row per algorithm, quickest at the top."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from bai_core import Scenario
from bai_core.fitting import columns
from bai_core.scenarios.basis import TRUTH, Basis
from bai_core.studies.race import entrants
from bai_core.words import amount, percent, significant
from bai_ui.figures.error_rates import entrant_colour
from bai_ui.figures.style import (
    LOOK,
    add_marker_line,
    blank_figure,
    chart_labels,
    chart_text,
    count_axis,
)
from bai_ui.look import theme

# A guarantee covers runs that stop by themselves, so it is shown only if nearly all did.
_MOSTLY = 0.95
_PHONE_ROW, _PHONE_FRAME = 56, 100  # pixels
# Heights within a row, which is 1 high and counts downwards.
_ABOVE = 0.52  # a phone's label
_MEDIAN, _DOTS = -0.28, (0.02, 0.22)
_LEGEND_WIDTH, _PHONE_LEGEND_WIDTH = 52, 40  # letters


def _badge(row: pd.Series, basis: Basis) -> str:
    if row["helped"]:
        return "✕ helped with α*"
    proved = f"✓{basis.scope}" if basis.scope else "✓ proved"
    badge = proved if row["has a guarantee"] else "✕ no guarantee"
    if row["has a guarantee"] and row["finished"] < _MOSTLY:
        badge = "✕ out of budget"
    return badge + ", told α*" * entrants()[row["algorithm"]].told_alpha


def _rows_axis(chart: go.Figure, labels: Sequence[str]) -> go.Figure:
    """A phone has no room beside a row, so there labels go above and rows set the height."""
    if not LOOK.get().narrow:
        ticks = {"tickvals": list(range(len(labels))), "ticktext": list(labels)}
        return chart.update_yaxes(ticks, range=[len(labels) - 0.4, -0.6], showgrid=False)
    for row, label in enumerate(labels):
        place = {"x": 0, "xref": "paper", "xanchor": "left", "y": row - _ABOVE}
        chart.add_annotation(place, text=label, showarrow=False)
    chart.update_shapes(opacity=0.4)  # their lines cross the labels
    chart.layout.height = _PHONE_FRAME + _PHONE_ROW * len(labels)
    return chart.update_yaxes(range=[len(labels) - 0.6, -0.8], visible=False)


def _names(standings: pd.DataFrame) -> list[str]:
    pairs = standings[["algorithm", "helped"]].to_numpy()
    return [chart_text(title) + ", helped" * helped for title, helped in pairs]


def _add_runs(chart: go.Figure, own: pd.DataFrame, x: pd.Series, row: int, hover: str) -> None:
    """One algorithm's runs, scattered across its row."""
    title, marks = own["algorithm"].iloc[0], np.where(own["correct"], "circle", "x")
    chart.add_scatter(
        x=x,
        y=row + np.interp(own["seed"] * 0.618 % 1, (0, 1), _DOTS),
        mode="markers",
        name=chart_text(title),
        marker={
            "color": entrant_colour(title),
            "size": 7,
            "opacity": 0.7,
            "symbol": np.where(own["status"] == "budget", np.char.add(marks, "-open"), marks),
        },
        hovertemplate=hover,
    )


def times_figure(
    runs: pd.DataFrame, standings: pd.DataFrame, bound: float | None, basis: Basis = TRUTH
) -> go.Figure:
    """A dot per run, crossed if it was wrong and hollow if it only ran out of budget."""
    chart = blank_figure("sampling time τ")
    narrow = LOOK.get().narrow
    for row, (title, median) in enumerate(standings[["algorithm", "median"]].to_numpy()):
        own = runs[runs["algorithm"] == title]
        _add_runs(chart, own, own["samples"].clip(lower=1), row, "%{x:,} samples")
        text = "unfinished" if math.isnan(median) else amount(median)
        _in_last_column(chart, f"<b>{text}</b>", y=row - _ABOVE * narrow)
    chart.add_scatter(
        x=standings["median"],
        y=np.arange(len(standings)) + _MEDIAN,
        mode="text",
        name="median",
        text="▼",  # as text, it takes the ink of a light or a dark theme
        textfont={"size": 1.15 * chart.layout.font.size},
        hovertemplate="%{x:,} samples",
    )
    _in_last_column(chart, "▼ median", y=1, yref="paper", yanchor="bottom")
    levels = runs["samples"].clip(lower=1).tolist()
    floors = [bound] if bound and math.isfinite(bound) else []
    axis = count_axis(min(levels + floors), max(levels + floors), most=3 if narrow else 4)
    chart.update_xaxes(axis, showgrid=not narrow)
    if not narrow:
        longest = max(len(note.text) - len("<b></b>") for note in chart.layout.annotations)
        chart.layout.margin.r = 20 + 0.56 * chart.layout.font.size * max(longest, 9)
    for floor in floors:
        add_marker_line(
            chart, floor, f"lower bound on the mean: {amount(floor)}", theme.LOWER_BOUND
        )
        if narrow:  # centred on its line, it could run off the screen
            chart.layout.annotations[-1].update(x=0, xref="paper", xanchor="left")
    rows = (row for _, row in standings.iterrows())
    return _rows_axis(
        chart, [f"<b>{chart_text(row['algorithm'])}</b>  {_badge(row, basis)}" for row in rows]
    )


def _in_last_column(chart: go.Figure, text: str, **place: object) -> None:
    """In the margin, where no dot can reach. On a phone, above the row."""
    anchor = {"xanchor": "right"} if LOOK.get().narrow else {"xanchor": "left", "xshift": 8}
    chart.add_annotation(place | anchor, x=1, xref="paper", text=text, showarrow=False)


def errors_figure(standings: pd.DataFrame, delta: float) -> go.Figure:
    chart = blank_figure("runs that are wrong")
    chart.add_scatter(
        x=standings["rate"],
        y=list(range(len(standings))),
        mode="markers",
        marker={"color": list(map(entrant_colour, standings["algorithm"])), "size": 12},
        error_x={
            "array": standings["high"] - standings["rate"],
            "arrayminus": standings["rate"] - standings["low"],
            "color": theme.MUTED,
        },
        hovertemplate="%{x:.1%}<extra></extra>",
    )
    top = min(max(standings["high"].max(), delta) * 1.3, 1.0)
    chart.update_xaxes(range=[-0.05 * top, 1.05 * top], tickformat=".0%")
    add_marker_line(chart, delta, f"δ = {percent(delta)}")
    return _rows_axis(chart, _names(standings))


def regrets_figure(runs: pd.DataFrame, standings: pd.DataFrame, scenario: Scenario) -> go.Figure:
    """A dot per run. Those with no regret, which a log axis lacks, stand at its left end."""
    units, yes_no = scenario.units, scenario.bernoulli
    chart = blank_figure(_axis_title(f"{_lost(scenario)} in the whole run", 56))
    said = runs["regret"].map(lambda total: chart_text(units.say_total(total, yes_no)))
    runs = runs.assign(regret=units.total(runs["regret"], yes_no), said=said)
    positive = runs["regret"][runs["regret"] > 0]
    low, high = (positive.min(), positive.max()) if len(positive) else (1.0, 1.0)
    low = max(low, 1e-9 * high)
    for row, title in enumerate(standings["algorithm"]):
        own = runs[runs["algorithm"] == title]
        _add_runs(chart, own, own["regret"].clip(lower=low), row, "%{text}")
        chart.data[-1].text = own["said"]
    chart.update_xaxes(count_axis(low, high, most=4), showgrid=not LOOK.get().narrow)
    return _rows_axis(chart, _names(standings))


def _lost(scenario: Scenario) -> str:
    """What regret is measured in."""
    units = scenario.units
    if scenario.bernoulli:
        return units.total_symbol(yes_no=True)
    more = "more" if units.scale < 0 else "less"
    return f"{more} “{units.name}”" + f" ({units.gap_symbol})" * bool(units.symbol)


def _axis_title(text: str, width: int) -> str:
    return chart_labels([text], 36 if LOOK.get().narrow else width, 3)[0]


def regret_rates_figure(standings: pd.DataFrame, scenario: Scenario) -> go.Figure:
    pulls = "in 100 pulls" if scenario.bernoulli else "a pull"
    chart = blank_figure(_axis_title(f"{_lost(scenario)} {pulls}", 28))
    rates = standings["regret per pull"].fillna(0)
    rates = 100 * rates if scenario.bernoulli else scenario.units.gap(rates)
    chart.add_bar(
        x=rates,
        y=list(range(len(standings))),
        orientation="h",
        marker={"color": list(map(entrant_colour, standings["algorithm"]))},
        text=[significant(rate) for rate in rates],
        textposition="outside",
        hoverinfo="skip",
    )
    chart.update_layout(bargap=0.55 if LOOK.get().narrow else 0.35)
    chart.update_xaxes(range=[0, 1.3 * rates.max() or 1], showticklabels=False, showgrid=False)
    return _rows_axis(chart, _names(standings))


def shares_figure(
    shares: pd.DataFrame, standings: pd.DataFrame, names: Sequence[str], colours: Sequence[str]
) -> go.Figure:
    """`names` are those of the arms, and then of a sample that pulls none."""
    chart = blank_figure("share of all samples")
    ordered = shares.loc[standings["algorithm"]]
    keys = chart_labels(names, _PHONE_LEGEND_WIDTH if LOOK.get().narrow else _LEGEND_WIDTH, 2)
    inks = [*colours, theme.translucent(theme.CONTEXTS, 0.4)]
    for column, (name, key, colour) in enumerate(zip(names, keys, inks, strict=True)):
        chart.add_bar(
            x=ordered[column],
            y=list(range(len(ordered))),
            orientation="h",
            name=key,
            showlegend=colour != theme.MUTED,
            text=[chart_text(name) if share > 0.08 else "" for share in ordered[column]],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            marker={
                "color": colour,
                "pattern": {
                    "shape": "/" * (column == len(colours)),
                    "solidity": 0.08,
                    "fillmode": "overlay",
                },
            },
            hovertemplate=f"{key}: %{{x:.0%}}<extra></extra>",
        )
    chart.update_layout(
        showlegend=True,
        legend={
            "traceorder": "normal",
            "x": 0,
            "xref": "container",
            "y": 1,
            "yref": "container",
            "yanchor": "top",
        },
        barmode="stack",
        margin_r=2 * chart.layout.font.size,
        bargap=0.55 if LOOK.get().narrow else 0.2,
        uniformtext={"minsize": chart.layout.font.size - 2, "mode": "hide"},
    )
    _rows_axis(chart.update_xaxes(tickformat=".0%", range=[0, 1]), _names(standings))
    return _with_room_for_legend(chart, len(standings))


def _with_room_for_legend(chart: go.Figure, rows: int) -> go.Figure:
    """Plotly scrolls a legend that would take over half of a chart, so the chart grows instead."""
    keys = [trace.name.split("<br>") for trace in chart.data if trace.showlegend]
    widest = max(columns(line) for key in keys for line in key)
    abreast = max(_PHONE_LEGEND_WIDTH // (widest + 6), 1)
    em = chart.layout.font.size
    legend = sum(1.3 * em * len(key) + 4 for key in keys[::abreast]) + 10
    plot = (chart.layout.height or 0) or em * (6 + 1.9 * rows)
    return chart.update_layout(height=round(legend + max(plot, legend + em)), margin_t=legend)
