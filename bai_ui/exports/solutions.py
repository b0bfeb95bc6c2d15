"""Each student's worked solution, as a page with no script, which a course site will show."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from html import escape

from bai_core.homework.marking import Mark, Marking, Script
from bai_core.homework.question import Part, Question, Row, labels
from bai_core.homework.setting import Homework
from bai_core.homework.students import identity
from bai_core.messages import printable
from bai_ui.exports.homework import TONES
from bai_ui.web import web_file

# How every one begins, by which the command knows a file of its own.
OPENING = "<!doctype html>\n<!-- A worked solution by bai-homework -->\n"
_LONGEST_NAME = 40


def solutions(marking: Marking) -> Iterator[tuple[str, str]]:
    """A file name and a page for each student. No file system takes two of the names as one."""
    taken: set[str] = set()
    for script in marking.scripts:
        stem = _stem(script.student)
        while stem in taken:
            stem += "_"
        taken.add(stem)
        yield f"solution-{stem}.html", _page(marking.homework, script)


def solutions_zip(marking: Marking) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, page in solutions(marking):
            archive.writestr(name, page)
    return packed.getvalue()


def _stem(student: str) -> str:
    """The ID if it is safe in a name, or else what is safe of it and a checksum of the whole."""
    whole = identity(student)
    letters = (c if c == "-" or unicodedata.category(c)[0] in "LMN" else "_" for c in whole)
    safe = "".join(letters)[:_LONGEST_NAME]
    return safe if safe == whole else f"{safe}-{zlib.crc32(whole.encode()):08x}"


def _page(homework: Homework, script: Script) -> str:
    title, student = escape(homework.title), escape(script.student)
    questions = enumerate(homework.variants[script.variant], 1)
    return f"""{OPENING}<html lang="en" class="own-theme">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}: {student}</title>
<style>{web_file("shared/colours.css")}{web_file("homework/sheet.css")}</style>
</head>
<body><main>
<h1 dir="auto">{title}</h1>
<p class="about">A worked solution. Homework {escape(homework.code)}.</p>
<h2><bdi>{student}</bdi>: {script.total} out of {len(script.marks)}</h2>
{"".join(_question(number, question, script) for number, question in questions)}
</main></body>
</html>
"""


def _words(text: str) -> str:
    """With a true subscript in H_ν."""
    return re.sub(r"_(\w)", r"<sub>\1</sub>", escape(text))


def _question(number: int, question: Question, script: Script) -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in question.head)
    parts = zip(labels(number, question), question.parts, strict=True)
    return f"""<section class="question">
<h2><span class="number">{number}</span> {_words(question.title)}</h2>
<p>{_words(question.story)}</p>
<table><thead><tr>{head}</tr></thead><tbody>{"".join(map(_row, question.rows))}</tbody></table>
<p class="reminder">{_words(question.reminder)}</p>
{"".join(_part(label, part, script.marks[label]) for label, part in parts)}
</section>
"""


def _row(row: Row) -> str:
    bars = [""] * len(row.cells) + [f'<i style="--share: {share}"></i>' for share in row.bars]
    figures = zip(row.cells, bars[len(row.bars) :], strict=True)
    cells = "".join(f"<td>{escape(cell)}{bar}</td>" for cell, bar in figures)
    style = f' style="--tone: {TONES[row.tone]}"' if row.tone in TONES else ""
    return f'<tr{style}><th scope="row">{escape(row.label)}</th>{cells}</tr>'


def _part(label: str, part: Part, mark: Mark) -> str:
    verb = "chose" if part.form == "choice" else "typed"
    given = f"You {verb} “<bdi>{escape(printable(mark.typed))}</bdi>”. {escape(mark.said)}"
    answer = f"The answer is <b>{escape(part.answer)}</b>."
    if mark.right:
        tone, verdict = "good", f"<b>✓ Right.</b> {given}"
    elif mark.typed:
        tone, verdict = "problem", f"<b>✗ Not right.</b> {given} {answer}"
    else:
        tone, verdict = "warning", f"<b>Not answered.</b> {answer}"
    return f"""<div class="part">
<p><b class="label">{label}</b> {_words(part.ask)}
<span class="precision">{escape(part.precision)}</span></p>
<p class="notice {tone}">{verdict}</p>
<ul>{"".join(f"<li>{_words(line)}</li>" for line in part.working)}</ul>
</div>
"""
