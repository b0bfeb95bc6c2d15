"""One column, held as its distinct texts, so that each is cleaned once and not once a row."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from bai_core.arrays import Bools, Floats, Ints
from bai_core.labels import as_float, in_order, label_key, tidy
from bai_core.messages import listed, quoted
from bai_core.scenarios.wording import MAX_LABEL
from bai_core.tables.limits import MAX_NUMBER


@dataclass(frozen=True, eq=False)
class Labels:
    names: tuple[str, ...]
    codes: Ints  # each row's place in `names`
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    texts: pd.Series  # distinct, in order of first appearance
    codes: Ints  # each row's place in `texts`
    rows: Ints  # each row's number in the file

    @classmethod
    def of(cls, cells: pd.Series) -> "Column":
        codes, texts = pd.factorize(cells.str.strip())
        return cls(str(cells.name), pd.Series(texts), codes, cells.index.to_numpy())

    @cached_property
    def _lower(self) -> pd.Series:
        return self.texts.str.lower()

    def holds(self, words: Collection[str]) -> Bools:
        """The rows that are one of `words`, in any letter case. −99 is also −99.0 and −99,00."""
        lower = self._lower
        found = lower.isin([*words, *(f"{word}." for word in words if word)])
        for number in (word for word in words if as_float(word) is not None):
            whole, _, fraction = number.replace(",", ".").partition(".")
            digits = fraction.rstrip("0")
            pattern = re.escape(whole) + (f"[.,]{digits}0*" if digits else "([.,]0*)?")
            found |= lower.str.replace("−", "-").str.fullmatch(pattern)
        return found.to_numpy(bool)[self.codes]

    def only(self, kept: Bools) -> "Column":
        if kept.all():
            return self
        codes, used = pd.factorize(self.codes[kept])
        texts = self.texts.iloc[used].reset_index(drop=True)
        return Column(self.name, texts, codes, self.rows[kept])

    def examples(self, among: Bools) -> str:
        """The texts marked in `among`, and the first row that holds one."""
        first = self.rows[among[self.codes].argmax()]
        return f"{listed(self.texts[among].tolist(), 3)}, first in row {first:,}"

    def check_size(self, numbers: Floats) -> None:
        huge = np.abs(numbers) > MAX_NUMBER
        if huge.any():
            raise ValueError(
                f"{quoted(self.name)} holds numbers beyond {MAX_NUMBER:g}: {self.examples(huge)}"
            )

    def labels(self, match_case: bool = False) -> Labels:
        """Spellings of one label become its commonest, with a note."""
        shown = [tidy(text) for text in self.texts]
        too_long = np.array([len(label) > MAX_LABEL for label in shown])
        if too_long.any():
            raise ValueError(
                f"{quoted(self.name)} holds labels of over {MAX_LABEL} characters: "
                f"{self.examples(too_long)}. Shorten them or choose another column"
            )
        key = str if match_case else label_key
        spellings: dict[str, list[str]] = {}
        for index in np.argsort(-np.bincount(self.codes), kind="stable"):
            spellings.setdefault(key(shown[index]), []).append(shown[index])
        names = in_order(found[0] for found in spellings.values())
        places = {key(name): place for place, name in enumerate(names)}
        notes = tuple(
            f"In {quoted(self.name)}, {listed(dict.fromkeys(found))} are read as one label."
            for found in spellings.values()
            if len(set(found)) > 1
        )
        codes = np.array([places[key(label)] for label in shown])[self.codes]
        return Labels(tuple(names), codes, notes)
