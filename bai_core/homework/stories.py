"""The made-up stories that questions are told in. A variant keeps to one."""

from typing import NamedTuple


class Tale(NamedTuple):
    source: str
    target: str
    members: str
    groups: tuple[str, str, str]  # each can stand before `members`
    trait: str
    values: tuple[int, int, int]  # of the trait, in each group
    unit: str
    arm: str
    rate: str
    succeeded: str
    measure: str  # an outcome that is not a yes or a no

    def arms(self, count: int) -> tuple[str, ...]:
        return tuple(f"{self.arm.capitalize()} {letter}" for letter in "ABCD"[:count])


TALES = (
    Tale(
        source="the trial",
        target="the clinic",
        members="patients",
        groups=("Young", "Middle-aged", "Old"),
        trait="age",
        values=(30, 50, 70),
        unit="years",
        arm="drug",
        rate="cure rate",
        succeeded="were cured",
        measure="hours of relief",
    ),
    Tale(
        source="the test farm",
        target="the region",
        members="fields",
        groups=("Dry", "Damp", "Wet"),
        trait="rainfall",
        values=(40, 70, 100),
        unit="cm",
        arm="seed",
        rate="success rate",
        succeeded="gave a good crop",
        measure="sacks of grain",
    ),
    Tale(
        source="the pilot",
        target="the college",
        members="students",
        groups=("Novice", "Middling", "Advanced"),
        trait="earlier study",
        values=(10, 30, 50),
        unit="weeks",
        arm="course",
        rate="pass rate",
        succeeded="passed",
        measure="points in a test",
    ),
    Tale(
        source="the test panel",
        target="the shop",
        members="customers",
        groups=("New", "Settled", "Loyal"),
        trait="membership",
        values=(5, 25, 45),
        unit="months",
        arm="offer",
        rate="purchase rate",
        succeeded="bought something",
        measure="euros spent",
    ),
)
