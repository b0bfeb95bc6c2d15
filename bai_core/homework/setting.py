"""A homework: the same kinds of question in many variants."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bai_core.homework.kinds import KINDS
from bai_core.homework.question import Question, Variant
from bai_core.homework.stories import TALES, Tale
from bai_core.homework.students import variant_of
from bai_core.messages import listed, printable

VARIANTS = 100
DEFAULT_TITLE = "Homework: best arm identification"
LONGEST_TITLE = 120


@dataclass(frozen=True)
class Homework:
    title: str
    # Names it in the page, the key and each hand-in. It comes from what students see alone.
    code: str
    variants: tuple[Variant, ...]

    def variant_for(self, student: str) -> int:
        return variant_of(student, self.code, len(self.variants))


def set_homework(
    title: str = DEFAULT_TITLE, kinds: Sequence[str] = tuple(KINDS), seed: str | None = None
) -> Homework:
    """New numbers each time, unless there is a `seed`. No table comes up twice."""
    title = printable(title.encode(errors="replace").decode()).strip()
    if not 0 < len(title) <= LONGEST_TITLE:
        raise ValueError(f"the title must have 1 to {LONGEST_TITLE} characters, not {len(title)}")
    if unknown := [kind for kind in kinds if kind not in KINDS]:
        raise ValueError(f"there is no question {listed(unknown)}; choose from {', '.join(KINDS)}")
    if not kinds:
        raise ValueError("a homework needs at least one question")
    rng = Random(ascii(secrets.token_hex() if seed is None else seed))
    used: set[tuple[object, ...]] = set()
    variants = tuple(
        tuple(_draw(kind, rng, TALES[index % len(TALES)], used) for kind in dict.fromkeys(kinds))
        for index in range(VARIANTS)
    )
    public = [title, [[question.public() for question in variant] for variant in variants]]
    return Homework(title, hashlib.sha256(json.dumps(public).encode()).hexdigest()[:8], variants)


def _draw(kind: str, rng: Random, tale: Tale, used: set[tuple[object, ...]]) -> Question:
    while True:
        if question := KINDS[kind](rng, tale):
            numbers = (kind, *(row.cells for row in question.rows))
            if numbers not in used:
                used.add(numbers)
                return question
