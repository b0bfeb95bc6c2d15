"""A scenario worked out: its problem, its difficulty and its one seeded run."""

from dataclasses import dataclass
from functools import cached_property

from bai_core.algorithms import ALGORITHMS
from bai_core.algorithms.interface import Algorithm
from bai_core.engine.recording import Drawn, record
from bai_core.engine.running import Result, prepare
from bai_core.model.families import Family, WeightTable
from bai_core.model.problem import Problem
from bai_core.scenarios.basis import basis_of
from bai_core.scenarios.dragging import static_in, tips_of
from bai_core.scenarios.flags import Told
from bai_core.scenarios.presets import name_of
from bai_core.scenarios.scenario import Scenario
from bai_core.studies.subject import Fact, Setting, Subject
from bai_core.theory.hardness import Complexity, complexity
from bai_core.theory.tipping import Tips


@dataclass(frozen=True, eq=False)
class Study(Subject):
    """Each part is computed when first asked for, and raises ValueError if it cannot be."""

    scenario: Scenario
    player: Algorithm | None = None  # in place of the one that the scenario names

    @cached_property
    def setting(self) -> Setting:
        scenario = self.scenario
        source, target = (heights / (heights.sum() or 1) for heights in scenario.heights())
        return Setting(
            name=name_of(scenario),
            names=scenario.names,
            units=scenario.units,
            story=scenario.story,
            groups=scenario.groups,
            x=scenario.x,
            source=source,
            target=target,
            rewards=scenario.rewards(),
            facts=tuple(
                Fact(kind, scenario.moment_name(kind), scenario.moment_row(kind))
                for kind in scenario.moments
            ),
            blurred=scenario.strength < 1,
            delta=scenario.delta,
            slack=scenario.slack,
            budget=scenario.budget,
            seed=scenario.seed,
            basis=basis_of(scenario),
            survey=scenario.survey,
        )

    @cached_property
    def problem(self) -> Problem:
        return self.scenario.problem()

    @cached_property
    def family(self) -> Family:
        return self.problem.family or WeightTable(self.problem.weights, "candidate", first=1)

    @property
    def algorithm(self) -> Algorithm:
        return self.player or ALGORITHMS[self.scenario.algorithm]

    @cached_property
    def hardness(self) -> Complexity:
        return complexity(self.problem, self.scenario.slack, self.scenario.delta)

    @cached_property
    def recording(self) -> tuple[Result, list[Drawn]]:
        scenario = self.scenario
        return record(prepare(self.problem, self.algorithm, **scenario.options), scenario.seed)

    @cached_property
    def told(self) -> tuple[Told, ...]:
        def as_read(moment: str) -> Told:
            told, static = self.scenario.told(moment), static_in(self.scenario, moment)
            places = ("truth", "known", "low", "high")
            return told._replace(**{name: getattr(told, name) + static for name in places})

        return tuple(map(as_read, self.scenario.moments))

    @cached_property
    def _tips(self) -> dict[tuple[int, int], Tips]:
        return {}

    def tips(self, index: int, row: int = 0) -> Tips:
        if (index, row) not in self._tips:
            moment = self.scenario.moments[index]
            self._tips[index, row] = tips_of(self.scenario, self.problem, moment, row)
        return self._tips[index, row]

    @property
    def runs(self) -> bool:
        try:
            return self.result is not None
        except ValueError:
            return False
