"""A program that draws a sweep again. Users' text appears in it only as string literals."""

from pprint import pformat
from textwrap import indent

from bai_core import ALGORITHMS
from bai_core.studies.overlay import Overlay

_OWN_ALGORITHMS = """\
# An algorithm of your own must be installed, or else loaded here:
# from bai_core.algorithms.files import register_file
# register_file("my_algorithm.py")

"""
_SCRIPT = '''\
"""Plays one sweep of the Complexity page again, and writes sweep.html and sweep.csv."""

from bai_core import Curve, Flag, Scenario, Story, Units
from bai_core.console import print_any_text
from bai_core.scenarios.basis import basis_of
from bai_core.story.sweep_findings import sweep_headline
from bai_core.studies.measures import PREDICTORS
from bai_core.studies.overlay import Overlay
from bai_ui.figures.style import subscripted
from bai_ui.figures.sweeps import sweep_figure

{own_algorithms}scenario = {scenario}
sweep = Overlay(
    scenario,
    knob={sweep.knob!r},
    algorithms={sweep.algorithms!r},
    hold_gaps={sweep.hold_gaps!r},
    runs={sweep.runs!r},
)
per = {per}  # what τ is divided by: one of PREDICTORS, or None

basis = basis_of(scenario)  # a scenario fitted to data says so in both files
table = basis.mark(sweep.table())
headline = basis.stamp(sweep_headline(sweep, table, per))
figure = sweep_figure(sweep, table, per)
figure.update_layout(title=subscripted(headline), template="plotly_white", margin_t=80)
figure.write_html("sweep.html")
table.to_csv("sweep.csv", index=False, encoding="utf-8-sig")
print_any_text()
print(headline)
print(table.pivot(index="value", columns="algorithm", values="τ median"))
'''


def sweep_script(sweep: Overlay, per: str | None) -> str:
    """`per` is a key of PREDICTORS."""
    names = {sweep.scenario.algorithm, *(sweep.played_by(t).algorithm for t in sweep.algorithms)}
    return _SCRIPT.format(
        own_algorithms="" if names <= set(ALGORITHMS.built_in) else _OWN_ALGORITHMS,
        scenario=indent(pformat(sweep.scenario, width=88, compact=True), " " * 11).lstrip(),
        sweep=sweep,
        per=f"PREDICTORS[{per!r}]" if per else None,
    )
