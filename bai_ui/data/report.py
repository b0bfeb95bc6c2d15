"""A printable page that holds the whole decision. It has no script and needs no network."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

import numpy as np
import plotly.graph_objects as go

from bai_core import Target, Units
from bai_core.fitting import columns, one_line
from bai_core.logs.estimates.answer import Answer
from bai_core.logs.log import Log
from bai_core.messages import listed, quoted
from bai_core.words import significant
from bai_ui.data import plan_words, words
from bai_ui.data.balance_figures import margins_in_sight
from bai_ui.data.figure import journey_figure
from bai_ui.data.planning import Request

_MOST_LINES = 8  # in a table or among the notes, so that it stays one page
_CELL = 70  # letters in a name, which its cell wraps
_CELL_ABREAST = 22  # with longer names, the two tables stand one above the other
_FULL_PAGE = 2200  # characters, in type of 9 points
_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _LINE = 900, 290, 70, 24, 17


def report_html(
    name: str | None, log: Log, target: Target | None, answer: Answer, request: Request
) -> str:
    whom = "a target known by " + listed(answer.balance.dropna(subset="target").context.unique(), 8)
    question = (
        f"Which {quoted(log.arm)} gives the {'lowest' if log.lower_is_better else 'highest'} "
        f"{quoted(log.measure)}, for {whom if target else 'the log’s own mix'}?"
    )
    verdicts = [
        _titled(words.verdict_title(place, standing), words.verdict(log, answer, standing))
        for place, _, standing in words.sides(answer, target is not None)
    ]
    notes = [*answer.warnings[:1], *answer.notes, *log.reading_notes, *log.label_notes]
    proviso = [str(answer.shape)] if answer.shape and answer.shape.fragile else []
    notes = [note for note in notes if note not in proviso]
    if not log.rows_left_out:
        notes.insert(0, "The file had no incomplete rows.")
    if len(notes) > _MOST_LINES:
        notes[_MOST_LINES:] = [f"The app lists {len(notes) - _MOST_LINES} more notes."]
    title = words.headline(answer) if target else words.log_headline(answer).split(" Describe")[0]
    names = [*log.arms, *margins_in_sight(answer, _MOST_LINES)["name"]]
    abreast = max(map(columns, names)) <= _CELL_ABREAST
    parts = [
        _titled("The question", f"{question} {words.source_line(log, name)}"),
        f"<h1>{escape(title)}</h1>",
        *(_titled("A doubt", doubt.finding) for doubt in answer.doubts[:_MOST_LINES]),
        *(_titled("A warning", text) for text in proviso),
        f'<div class="pair">{"".join(verdicts)}</div>',
        _svg(journey_figure(log, answer), words.units_of(log.rows)),
        _paragraph(f"{words.flip_sentence(answer)}. {words.worth(log, answer)}."),
        f'<div class="{"pair" * abreast}"><div><h2>The target</h2>{_margins(answer)}</div>',
        f"<div><h2>The arms in the target</h2>{_arms(log, answer)}</div></div>",
        f"<h2>The plan</h2>{_plan(log, target, request)}",
        "<h2>What was left out, and other notes</h2>",
        _paragraph(" ".join(map(words.for_page, notes))),
        f"<h2>Assumptions</h2>{_paragraph(words.small_print(log, answer))}",
    ]
    whole = _whole_target(answer) if target else ""
    if len(whole) <= _FULL_PAGE / 2:
        parts, whole = [*parts, whole], ""
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    # A page holds text in proportion to the square of its type size.
    length = columns(re.sub("<svg.*</svg>|<[^>]*>", "", "".join(parts))) + 2 * columns(title)
    length += 0 if abreast else _CELL * min(len(log.arms), len(answer.balance), _MOST_LINES)
    style += f"body {{font-size: {9 * min(1, _FULL_PAGE / length) ** 0.5:.1f}pt}}"
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{style}</style>{''.join(parts)}{whole}</html>"
    )


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _titled(title: str, text: str) -> str:
    return f"<p><b>{escape(title)}.</b> {escape(text)}</p>"


def _table(head: Sequence[str], rows: Iterable[Sequence[str]], total: int) -> str:
    def line(cells: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    more = _paragraph(f"And {total - _MOST_LINES} more.") * (total > _MOST_LINES)
    return f"<table>{line(head, 'th')}{''.join(line(row, 'td') for row in rows)}</table>{more}"


def _margins(answer: Answer) -> str:
    table = margins_in_sight(answer, _MOST_LINES)
    rows = (
        [name]
        + [words.margin_value(row[mix], row.is_share) for mix in ("log", "weighted", "target")]
        for name, (_, row) in zip(
            one_line(table["name"].tolist(), _CELL), table.iterrows(), strict=True
        )
    )
    return _table(("", "Log", "Weighted", "Target"), rows, len(answer.balance))


def _whole_target(answer: Answer) -> str:
    """Every margin, to enough digits to be used again. A long list runs on to further pages."""
    given = answer.balance.dropna(subset="target")
    texts = [
        f"{label}: {100 * value:.5g}%" if np.isnan(scale) else f"{label}: {value:.7g}"
        for label, value, scale in zip(given.margin, given.target, given.scale, strict=True)
    ]
    by_context = given.assign(text=texts).groupby("context", sort=False).text
    lines = (_titled(str(name), "; ".join(own) + ".") for name, own in by_context)
    return f"<h2>The whole target</h2>{''.join(lines)}"


def _arms(log: Log, answer: Answer) -> str:
    found, rows = answer.target, []
    names = one_line(list(map(words.arm_name, log.arms)), _CELL)
    for arm in np.argsort(-log.sign * found.means, kind="stable")[:_MOST_LINES].tolist():
        mean, low, high = (
            words.amount(log, answer, values[arm])
            for values in (found.means, found.low, found.high)
        )
        rows.append((names[arm], mean, f"{low} to {high}", f"{found.effective_sizes[arm]:,.0f}"))
    return _table(("", "Mean", "Interval", "Effective size"), rows, len(log.arms))


def _plan(log: Log, target: Target | None, request: Request) -> str:
    try:
        plan = request.plan(log, target)
    except ValueError as error:
        return _paragraph(f"There is no plan: {error}.")
    if plan is None:
        return _paragraph("None yet: it needs the smallest difference that matters.")
    size = f"{plan_words.promise(plan)} By arm: {plan_words.by_arm(plan)}"
    return (
        _titled(plan_words.size(plan), size)
        + _titled(*plan_words.early(plan))
        + _titled(*plan_words.oversampling(plan))
        + _paragraph(plan_words.small_print(plan))
    )


def _svg(chart: go.Figure, units: Units) -> str:
    """The page's own chart, redrawn. Plotly cannot write a picture without a browser."""
    xaxis, yaxis = chart.layout.xaxis, chart.layout.yaxis

    def x(value: float) -> float:
        return round(float(np.interp(value, xaxis.range, (_LEFT, _WIDTH))), 1)

    def y(value: float) -> float:
        return round(float(np.interp(value, yaxis.range, (_HEIGHT - _BOTTOM, 8))), 1)

    def text(left: float, top: float, markup: str, anchor: str) -> str:
        """Plotly's text is already escaped, but for its bold tags and line breaks."""
        markup = markup.replace("<b>", '<tspan font-weight="700">').replace("</b>", "</tspan>")
        lines = markup.split("<br>")
        first = top + 5 - _LINE * (len(lines) - 1) / 2
        return "".join(
            f'<text x="{left}" y="{first + _LINE * number}" text-anchor="{anchor}">{line}</text>'
            for number, line in enumerate(lines)
        )

    marks = [
        f'<path d="M{x(band.x0)} 0H{x(band.x1)}V{_HEIGHT - _BOTTOM}H{x(band.x0)}" '
        f'fill="{band.fillcolor}" opacity="{band.opacity}"/>'
        for band in chart.layout.shapes
    ]
    for trace in chart.data:
        points, colour = list(zip(map(x, trace.x), map(y, trace.y), strict=True)), trace.line.color
        dash = ' stroke-dasharray="3"' * bool(trace.line.dash)
        path = " ".join(f"{left},{top}" for left, top in points)
        marks.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" '
            f'stroke-width="{trace.line.width}"{dash}/>'
        )
        for (left, top), size in zip(points, trace.marker.size or (), strict=False):
            paint = f'fill="none" stroke="{colour}"' if trace.line.dash else f'fill="{colour}"'
            marks.append(f'<circle cx="{left}" cy="{top}" r="{size / 2}" {paint}/>')
        if "text" in trace.mode:
            anchor, gap = ("end", -3) if "left" in trace.textposition else ("start", 3)
            marks.append(text(points[-1][0] + gap, points[-1][1], trace.text[-1], anchor))
    for value, label in zip(xaxis.tickvals, xaxis.ticktext, strict=True):
        marks.append(text(x(value), _HEIGHT - _BOTTOM / 2, label, "middle"))
    step = 10 ** np.floor(np.log10(np.ptp(yaxis.range) / 2))
    step *= next(times for times in (1, 2, 5) if np.ptp(yaxis.range) / step / times <= 7)
    for value in step * np.arange(np.ceil(yaxis.range[0] / step), yaxis.range[1] / step):
        label = significant(units.level(value), 7) + units.suffix
        marks.append(text(_LEFT - 8, y(value), label, "end"))
    label = 'role="img" aria-label="Each arm’s mean, from the log to the target"'
    return f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" {label}>{"".join(marks)}</svg>'
