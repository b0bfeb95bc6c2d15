"""The paper's figures and claims, run live."""

from bai_ui.elements.text import say
from bai_ui.experiments import paper
from bai_ui.experiments.paper_summary import summary
from bai_ui.frame import open_page
from bai_ui.session.controls import tabs

open_page("The paper")
say(
    "“Best Arm Identification with Biased Contexts”, by Cheshire and Clémençon, run live",
    "headline",
)
tabs(
    "paper-view",
    {
        "Figure 1": paper.figure_1,
        "Figure 2": paper.figure_2,
        "Theorem 1 on trial": paper.theorem_1,
        "The tie": paper.tie,
        "Cutting α away": paper.cutting,
        "In plain words": summary,
    },
)
say("We worked from the paper's main text alone, without its appendix or its figures.", "note")
