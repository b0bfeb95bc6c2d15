"""What a scenario's claims are about: a truth that its user set, or a model fitted to a log.

A fitted model stands in for the truth in every run. But it is an estimate, in a family that was
assumed, so nothing that is best, wrong or proved in it need be so in the world.
"""

import re
from typing import NamedTuple

import pandas as pd

from bai_core.scenarios.scenario import Scenario


class Basis(NamedTuple):
    """web/shared/basis.js words the pictures' own labels from the same fields.

    >>> FITTED.tell("It is truly best at the true α") + FITTED.scope
    'It is best at the fitted α in the fitted model'
    """

    name: str = ""
    swaps: tuple[tuple[str, str], ...] = ()  # for each word that would claim more

    @property
    def scope(self) -> str:
        """What follows a claim."""
        return f" in {self.name}" if self.name else ""

    def tell(self, words: str) -> str:
        """The app's own words, before any of the user's are put in."""
        for word, instead in self.swaps:
            words = re.sub(rf"\b{word}\b", instead, words)
        return words

    def stamp(self, title: str) -> str:
        """For a picture or a file that is seen away from its page."""
        return f"Only{self.scope}: {title}" if self.name else title

    def mark(self, table: pd.DataFrame) -> pd.DataFrame:
        """Likewise for a table, in every row, since rows are copied out alone."""
        return table.assign(**{"holds only in": self.name}) if self.name else table


TRUTH = Basis()
FITTED = Basis(
    "the fitted model",
    (("truly ", ""), ("in truth", "in the fit"), ("truth", "fit"), ("true", "fitted")),
)


def basis_of(scenario: Scenario) -> Basis:
    return FITTED if scenario.fitted else TRUTH
