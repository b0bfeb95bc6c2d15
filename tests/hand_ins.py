"""Homework and hand-ins for tests. The browser's tests check that the page writes the same."""

import io
import json
import textwrap
import zipfile
import zlib
from functools import cache

from bai_core.homework.question import labelled
from bai_core.homework.setting import set_homework


@cache
def homework():
    return set_homework("Week 1", seed="tests")


def right_answers(student, paper=None):
    paper = paper or homework()
    parts = labelled(paper.variants[paper.variant_for(student)])
    return {label: part.answer for label, part in parts.items()}


def wrapped(document, version=1):
    content = json.dumps(document).encode()
    lines = textwrap.fill(f"{content.hex()}{zlib.crc32(content):08x}", 60)
    return f"Week 1\n\nBAI HAND-IN VERSION {version} BEGINS\n{lines}\nBAI HAND-IN ENDS\n".encode()


def hand_in(student, answers=None, paper=None, **more):
    """With every answer right, unless `answers` are given."""
    paper = paper or homework()
    answers = right_answers(student, paper) if answers is None else answers
    return wrapped({"homework": paper.code, "student": student, "answers": answers, **more})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
