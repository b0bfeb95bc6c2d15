"""The pictures of why a problem costs what it does or fails, and the way to them."""

from functools import lru_cache, partial
from urllib.parse import urlencode

from bai_core import PRESETS, Scenario
from bai_ui.elements.components import mount
from bai_ui.elements.progress import computed
from bai_ui.payloads.studies import packed, study_of
from bai_ui.payloads.why.difficulty import difficulty_data
from bai_ui.payloads.why.floor import floor_data
from bai_ui.payloads.why.promise import promise_data
from bai_ui.payloads.why.samples import changes, samples_data
from bai_ui.payloads.why.shape import shape_data
from bai_ui.session import address, state

TAB = "complexity-view"
TITLES = {
    "difficulty": "The difficulty",
    "samples": "Where samples go",
    "floor": "The lower bound",
    "promise": "What δ promises",
    "shape": "A wrong shape",
}
_here = lru_cache(maxsize=48)(packed)
# Those that play many runs go to a worker.
_PAYLOADS = {
    "difficulty": partial(_here, difficulty_data),
    "samples": partial(computed, packed, samples_data),
    "floor": partial(_here, floor_data),
    "promise": partial(computed, packed, promise_data),
    "shape": partial(_here, shape_data),
}


def show_why(kind: str, scenario: Scenario) -> None:
    """One of TITLES."""
    data = {"kind": kind, "json": _PAYLOADS[kind](scenario), "live": True}
    mount("why", data, key=f"why-{kind}", change=_try_change)


def ask_why(kind: str) -> None:
    """For a callback. `follow_why` then goes to that picture."""
    study = study_of(state.scenario())
    if study.runs and study.problem.true_index is None:
        kind = "shape"  # the others have nothing to explain
    if kind in TITLES:
        state.visit().places.setdefault("Complexity", {})[TAB] = TITLES[kind]
        state.set_out_for("Complexity")


def follow_why() -> None:
    """As a link would, so that Back returns."""
    visit = state.visit()
    if visit.bound_for == "Complexity" != visit.page:
        mount("jump", f"complexity?{urlencode(address.parameters('Complexity'))}")


def _try_change(step: str) -> None:
    if step == "story":
        state.load(PRESETS["two crowds"].scenario)
    elif change := changes(state.scenario()).get(step):
        state.attempt(change.make)
